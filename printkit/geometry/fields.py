"""Types for the keys of a spec that hold a length or an outline."""

from typing import Annotated, TypeAlias

from printkit.files.reading import is_built_in
from printkit.files.spec import parsed_by
from printkit.files.yaml.tree import where_of
from printkit.geometry.outlines import parse_path_data
from printkit.geometry.units import Length, parse_length, parse_points


def _check_path_data(text: str) -> str:
    """Check a user's outline at once. Built-in art is large, and is parsed only if it is drawn."""
    if not ((where := where_of(text)) and is_built_in(where.file)):
        parse_path_data(text)
    return str(text)


Distance: TypeAlias = Annotated[Length, parsed_by(parse_length)]
Points: TypeAlias = Annotated[float, parsed_by(parse_points)]
PathData: TypeAlias = Annotated[str, parsed_by(_check_path_data)]
