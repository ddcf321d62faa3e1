"""Help for someone who copies a built-in layout to edit it."""

from pathlib import Path

from printkit.files.templates import entries_by_file, merge_templates
from printkit.language import in_current_language
from printkit.layouts.variables import describe_part, variables_of
from printkit.notices import Notice


def explain_layout(path: Path) -> tuple[str, list[Notice]]:
    """Return a comment for the end of a copy, listing its variables, and notes on the boxes it inherits."""
    layout = merge_templates("layouts", [path], translate=in_current_language)
    inherited = [
        Notice("templates.boxes_of", template=file.stem, names=names)
        for file, names in entries_by_file(layout, "boxes").items()
        if file != path
    ]
    notes = [Notice("templates.inherited_boxes"), *inherited] if inherited else []
    if not (part := layout.get("part")):
        return "", notes
    return _variables_comment(str(part)), [*notes, Notice("templates.variables_listed")]


def _variables_comment(part: str) -> str:
    lines = [f"A layout for {describe_part(part)} is given:", *variables_of(part).listing("  ")]
    return "\n" + "".join(f"# {line}\n" for line in lines)
