"""The options that several commands share with each other, or with a book's file."""

from pathlib import Path
from typing import Annotated, TypeAlias

from pydantic import Field

from printkit import limits
from printkit.files.suffixes import FONTS
from printkit.geometry.paper import PAPERS, parse_flip, parse_paper
from printkit.options.fields import About, SeveralFiles

Output: TypeAlias = Annotated[
    str | Path | None,
    About("A file or a folder.", flags=("--output", "-o"), placeholder="PATH", unset="under ./output/"),
]
Paper: TypeAlias = Annotated[
    str | None,
    About(
        "A4, Letter, A3, Legal... or a size such as 6x9in.",
        suggestions=PAPERS,
        check=parse_paper,
        applies="is_on_paper",
        unset="your usual paper",
    ),
]
Language: TypeAlias = Annotated[
    str | Path | None,
    About(
        "The language of the printed words: en, de, es, fr or a YAML file.",
        templates="languages",
        applies="is_styled",
        unset="en",
    ),
]
Theme: TypeAlias = Annotated[
    str | Path | None,
    About(
        "classic, four-colour, colour-blind, mono, low-ink, large-print, a file, or several: A,B.",
        templates="themes",
        several=True,
        applies="is_styled",
        unset="classic",
    ),
]
Font: TypeAlias = Annotated[
    SeveralFiles,
    About(
        "A font's file, or an installed font's name. With several, what one lacks comes from the next.",
        accepts=FONTS,
        applies="is_drawn",
        repeatable=True,
    ),
]
ShowBoxes: TypeAlias = Annotated[
    bool,
    About(
        "Draw each box's outline and name over the page, to help with editing a layout.", applies="is_drawn"
    ),
]
Layout: TypeAlias = Annotated[
    str | Path | None, About("A built-in layout or a YAML file.", templates="layouts", applies="is_drawn")
]
Seed: TypeAlias = Annotated[
    int | None,
    Field(ge=0, le=limits.SEED),
    About("Repeats a run's puzzles, within one version of printkit."),
]
ReverseBacks: TypeAlias = Annotated[
    bool, About("Put separate backs in reverse order.", applies="is_on_paper")
]
SHEET_FLIP = About("The edge on which the sheet is turned over.", respell=parse_flip, applies="turns_sheets")
