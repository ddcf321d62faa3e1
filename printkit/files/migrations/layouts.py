"""Layouts written for release 1.0.0."""

from collections.abc import Container
from pathlib import Path

from printkit.files.reading import Files


def is_variable_default(name: str, word: object, variables: Container[str]) -> bool:
    """Say whether a word only gives a variable an empty default, as 1.0.0's layouts had to."""
    return not word and name in variables


def is_in_working_folder(picture: str, layout_folder: Path, files: Files) -> bool:
    """Say whether a picture is only in the working folder, where 1.0.0 looked for any named with a blank."""
    return not files.is_file(layout_folder / picture) and files.is_file(Path(picture))
