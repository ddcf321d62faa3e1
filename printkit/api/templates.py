"""`printkit templates`."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit.api.command import as_texts, running, write_files
from printkit.api.options import (
    LanguageOptions,
    Options,
    takes,
)
from printkit.api.results import Report
from printkit.errors import error_location
from printkit.files.lazy_tree import LazyTree
from printkit.files.reading import DiskFiles, Files, is_built_in
from printkit.files.templates import (
    TEMPLATE_GROUPS,
    WORDS_FROM,
    built_in,
    find_in_any_group,
    find_template,
    merge_templates,
)
from printkit.files.yaml.tree import MessageRef, YamlMap
from printkit.language import current_language, in_current_language, say
from printkit.language.loading import load_language
from printkit.options import common
from printkit.options.fields import About
from printkit.run import warn

_WORDED = ("games", "books", "layouts")
_USES = {
    "games": "printkit kit {}",
    "layouts": "the option `layout={}`",
    "themes": "the option `theme={}`",
    "books": "printkit book {}",
    "languages": "the option `language={}`",
    "exports": "the option `export={}`",
}


@dataclass(frozen=True, kw_only=True)
class Template:
    """A built-in YAML file. `group` is games, layouts, themes, books, exports, starters or languages."""

    group: str
    name: str
    description: str


def list_templates() -> list[Template]:
    """Every built-in YAML file."""
    return [
        Template(group=group, name=name, description=description_of(path))
        for group in TEMPLATE_GROUPS
        for name, path in built_in(group).items()
    ]


def description_of(path: Path) -> str:
    description = LazyTree(path).get("description")
    return say(description) if isinstance(description, MessageRef) else str(description or "")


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
    group = "starters" if path.parent.parent.name == "starters" else path.parent.name
    with running(options, files := DiskFiles()) as run:
        if options.language and group not in _WORDED:
            warn("options.no_effect", name="language")
        report = (
            _copy_starter(path, options.output) if group == "starters" else _copy_file(path, options, files)
        )
    return replace(report, warnings=as_texts(run.warnings))


def _copy_file(path: Path, options: CopyOptions, files: DiskFiles) -> Report:
    group, notes = path.parent.name, []
    text = _worded(path, options.language, files) if group in _WORDED else path.read_text("utf-8")
    if group in ("games", "layouts") and options.language:
        notes = [f"Add `language={options.language}` for the words that it takes from other files."]
    if group == "layouts":
        tree = merge_templates("layouts", [path], wording=in_current_language)
        notes = _boxes_by_file(tree, path)
        if part := tree.get("part"):
            text += _given_as_comment(str(part))
            notes.append("The blanks and flags that it is given are listed at its end.")
    written = write_files(options.output, path.stem, [(".yaml", text.encode())], files.inputs)
    return Report(
        files=written, notes=as_texts([f"Edit it, then use {_USES[group].format(written[0])}", *notes])
    )


def _worded(path: Path, language: str | Path | None, files: Files) -> str:
    """Plain YAML. Its first lines say how its words relate to the languages."""
    from printkit.language.copying import with_words

    template = path.read_text("utf-8")
    text = with_words(template, current_language())
    if language and path.parent.name == "books":
        # A path in a book starts from the book's folder, wherever that will be.
        source = find_template("languages", language, files)
        name = source.stem if is_built_in(source) else json.dumps(str(source.resolve()), ensure_ascii=False)
        return f"language: {name}\n{text}"
    if text == template or current_language() is not load_language():
        return text
    original = f"{path.parent.name}/{path.stem}"
    return f"{WORDS_FROM}: {original}  # Words that you leave unchanged follow the run's language.\n{text}"


def _copy_starter(game: Path, output: str | Path | None) -> Report:
    from printkit.files.writing import FolderWriter

    with FolderWriter(output, replace=False) as delivery:
        for path in sorted(game.parent.iterdir(), key=lambda path: (path != game, path)):
            delivery.write(path.name, path.read_bytes())
        files = delivery.finish(game.stem)
    return Report(files=files, notes=as_texts([f"Edit them, then use printkit kit {files[0]}"]))


def _boxes_by_file(tree: YamlMap, own: Path) -> list[str]:
    """Which of the templates that a layout extends have keys for which of its boxes."""
    held: dict[Path, dict[str, None]] = {}
    boxes = tree.get("boxes")
    for name, box in boxes.items() if isinstance(boxes, YamlMap) else ():
        for where in box.lines.values() if isinstance(box, YamlMap) else ():
            held.setdefault(where.file, {})[name] = None
    lines = [f"  {file.stem}: {', '.join(names)}" for file, names in held.items() if file != own]
    return (
        ["It takes boxes from these templates. Change one by writing its name in your copy.", *lines]
        if lines
        else []
    )


def _given_as_comment(part: str) -> str:
    from printkit.layouts.variables import describe_part, variables_of

    given = variables_of(part)
    lines = [f"A layout for {describe_part(part)} is given:", *given.listing("  ")]
    return "\n" + "".join(f"# {line}\n" for line in lines)


@takes(SchemaOptions)
def write_schemas(options: SchemaOptions) -> Report:
    """Write a JSON Schema for each group of templates, so that an editor can complete and check keys."""
    from printkit.books.spec import Book
    from printkit.decks.game import Game
    from printkit.files.spec import json_schema
    from printkit.language.schema import language_schema
    from printkit.layouts.layout import Layout
    from printkit.layouts.theme import Theme

    schemas = {spec.__name__.lower(): json_schema(spec) for spec in (Game, Layout, Theme, Book)}
    schemas["language"] = language_schema()
    files = ((f"-{name}.json", json.dumps(schema, indent=2).encode()) for name, schema in schemas.items())
    return Report(files=write_files(options.output, "schema", files))
