"""`printkit templates`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit.api.command import format_notices, running, write_files
from printkit.api.options import LanguageOptions, Options, takes
from printkit.api.results import Report
from printkit.errors import error_location
from printkit.files.reading import DiskFiles
from printkit.files.spec import json_schema
from printkit.files.templates import (
    TEMPLATE_GROUPS,
    built_in,
    find_in_any_group,
    find_template,
    group_of,
)
from printkit.files.writing import FolderWriter
from printkit.language import current_language, describe_template
from printkit.language.loading import language_schema
from printkit.language.templates import TRANSLATED_GROUPS, copy_text
from printkit.layouts.copies import explain_layout
from printkit.notices import Notice
from printkit.options import common
from printkit.options.fields import About
from printkit.run import warn


@dataclass(frozen=True, kw_only=True)
class Template:
    """A built-in YAML file. `group` is games, layouts, themes, books, exports, starters or languages."""

    group: str
    name: str
    description: str


def list_templates() -> list[Template]:
    """List every built-in YAML file."""
    return [
        Template(group=group, name=name, description=describe_template(path))
        for group in TEMPLATE_GROUPS
        for name, path in built_in(group).items()
    ]


class SchemaOptions(Options):
    output: common.Output = None


class CopyOptions(LanguageOptions, SchemaOptions):
    name: Annotated[str, About("Such as cardoku, de or books/large-print.")] = Field(kw_only=False)


@takes(CopyOptions)
def copy_template(options: CopyOptions) -> Report:
    """Copy a built-in YAML file out to edit. A starter comes as a folder, with all that it needs.

    Its words are in `language`. In an English copy, those left unchanged follow the language of each run.
    """
    with error_location(option="name"):
        path = find_in_any_group(options.name)
    group = group_of(path)
    comment, notes = "", list[Notice]()
    with running(options, files := DiskFiles()) as run:
        if options.language and group not in TRANSLATED_GROUPS:
            warn("options.no_effect", name="language")
        if group == "layouts":
            comment, notes = explain_layout(path)
        elif group == "games" and options.language:
            notes = [Notice("templates.add_language", language=options.language)]
        if group == "starters":
            written = _copy_starter(path, options.output)
        else:
            language_file = find_template("languages", options.language, files) if options.language else None
            text = copy_text(path, current_language(), language_file) + comment
            written = write_files(
                options.output, path.stem, [(".yaml", text.encode())], files.inputs, replace=False
            )
    how_to_use = Notice(f"templates.use_{group}", file=written[0])
    return Report(
        files=written, notes=format_notices([how_to_use, *notes]), warnings=format_notices(run.warnings)
    )


def _copy_starter(game: Path, output: str | Path | None) -> tuple[Path, ...]:
    """Copy a starter's folder, with its `game` first."""
    with FolderWriter(output, replace=False) as writer:
        for path in sorted(game.parent.iterdir(), key=lambda path: (path != game, path)):
            writer.write(path.name, path.read_bytes())
        return writer.finish(game.stem)


@takes(SchemaOptions)
def write_schemas(options: SchemaOptions) -> Report:
    """Write a JSON Schema for each group of templates, so that an editor can complete and check keys."""
    from printkit.books.spec.book import Book
    from printkit.games.game import Game
    from printkit.layouts.layout import Layout
    from printkit.layouts.theme import Theme

    schemas = {spec.__name__.lower(): json_schema(spec) for spec in (Game, Layout, Theme, Book)}
    schemas["language"] = language_schema()
    files = ((f"-{name}.json", json.dumps(schema, indent=2).encode()) for name, schema in schemas.items())
    return Report(files=write_files(options.output, "schema", files))
