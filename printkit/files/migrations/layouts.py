"""Layouts written for release 1.0.0."""

import re
from collections.abc import Container
from pathlib import Path

from printkit.files.reading import Files


def is_variable_default(name: str, word: object, variables: Container[str]) -> bool:
    """Say whether a word only gives a variable an empty default, as 1.0.0's layouts had to."""
    return not word and name in variables


def is_in_working_folder(picture: str, layout_folder: Path, files: Files) -> bool:
    """Say whether a picture is only in the working folder, where 1.0.0 looked for any named with a blank."""
    return not files.is_file(layout_folder / picture) and files.is_file(Path(picture))


def move_spaces_out_of_bold(text: str) -> str:
    """Turn `**Cost: **3` into `**Cost:** 3`. In a layout's own text, 1.0.0 and 1.1.0 took either for bold."""
    parts = text.split("**")
    for at in range(1, len(parts) - 1, 2):
        if bold := parts[at].strip():
            before, _, after = parts[at].partition(bold)
            parts[at - 1 : at + 2] = parts[at - 1] + before, bold, after + parts[at + 1]
    return "**".join(parts)


def drop_text_after_numbers(path_data: str) -> str:
    """Remove such as `;` or `px` from the end of a path command's numbers, as 1.1.0 did."""
    return re.sub(
        r"(?i)(?<=[0-9]) *[^-+.,0-9\smzlhvcsqtae][^0-9mzlhvcsqta]*(?=[mzlhvcsqta]|$)", " ", path_data
    )
