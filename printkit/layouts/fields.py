"""Types for the keys of a spec that hold a length."""

from typing import Annotated

from printkit.files.spec import parsed_by
from printkit.geometry.units import Length, parse_length, parse_points

Distance = Annotated[Length, parsed_by(parse_length)]
Points = Annotated[float, parsed_by(parse_points)]
