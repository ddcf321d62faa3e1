"""The keys of a book's file that are also options of `printkit book`."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
)

from printkit import limits
from printkit.books.spec.binding_defaults import load_binding_defaults
from printkit.books.spec.choices import YES_OR_NO, as_yes_or_no, parse_copies, parse_days, parse_hints
from printkit.books.spec.sections import OWN_FILES
from printkit.geometry.marks import Flip
from printkit.geometry.paper import PAPERS, parse_flip, parse_page
from printkit.options import common
from printkit.options.fields import About, SeveralFiles
from printkit.puzzles.model import LEVELS

DEFAULT_SHEETS = 4  # in a signature


def _binding_names() -> list[str]:
    return list(load_binding_defaults().bindings)


def _page_names() -> list[str]:
    """List the papers, and the sizes of the print services."""
    bindings = load_binding_defaults().bindings.values()
    sizes = (str(size) for binding in bindings for size in binding.origin.get("sizes", ()))
    return list(dict.fromkeys([*PAPERS, *sizes]))


Title: TypeAlias = Annotated[str, About("The book's title.", placeholder="TEXT")]
ABOUT_BINDING = About("booklet, signatures, punched, loose, screen, kdp or lulu.", suggestions=_binding_names)
SignatureSheets: TypeAlias = Annotated[
    int | None,
    Field(ge=1, le=limits.SIGNATURE_SHEETS),
    About("Sheets in each signature.", unset=DEFAULT_SHEETS),
]
BookFlip: TypeAlias = Annotated[
    Flip | None,
    About("The edge on which the printer turns the paper.", respell=parse_flip, unset="short when folding"),
]
HINTS_HELP = "Hints before the solutions: yes, no, or the levels that have them, such as hard,expert."
CONTENTS_HELP = "A table of contents."
OPENERS_HELP = "A page that opens each chapter."
NOTES_HELP = "Pages for notes, which put each opener on the right and fill the last sheet."
FRONT_HELP = "Pages of your own before the contents, from a PDF or a text file."
BACK_HELP = "Pages of your own at the end, from a PDF or a text file."
_SWITCH: dict[str, Any] = {"choices": YES_OR_NO, "respell": as_yes_or_no, "unset": "yes"}
_FILES: dict[str, Any] = {"accepts": OWN_FILES, "repeatable": True, "placeholder": "FILE"}
Lessons: TypeAlias = Annotated[
    bool | str | None,
    BeforeValidator(lambda given: given if given is None else as_yes_or_no(given)),
    About(
        "yes teaches the rules and each technique, rules the rules alone, and no nothing.",
        choices=("yes", "rules", "no"),
        respell=as_yes_or_no,
        unset="yes",
    ),
]


class BookSettings(BaseModel):
    """The settings as options. `Book` declares again those that a file gives in another form."""

    model_config = ConfigDict(defer_build=True)

    title: Title | None = None
    binding: Annotated[str | None, ABOUT_BINDING] = None
    page: Annotated[
        str | None,
        About(
            "The book's page, such as A5 or 6x9in.",
            suggestions=_page_names,
            check=parse_page,
            placeholder="SIZE",
        ),
    ] = None
    fillable: Annotated[bool, About("Make the empty cells of a book for the screen into form fields.")] = (
        False
    )
    seed: common.Seed = None
    volume: Annotated[
        int | None,
        Field(ge=1, le=limits.VOLUMES),
        About("Its number in a series. No volume repeats another's puzzles."),
    ] = None
    first_volume: Annotated[
        int | None,
        Field(ge=1, le=limits.VOLUMES),
        About("If the volumes before this one are lost, go on without them. Their puzzles may be repeated."),
    ] = None
    sheets: SignatureSheets = None
    flip: BookFlip = None
    paper: common.Paper = None
    layout: common.Layout = None
    theme: common.Theme = None
    font: common.Font = None
    language: common.Language = None
    lessons: Lessons = None
    hints: Annotated[
        bool | str | Sequence[str] | None,
        About(HINTS_HELP, suggestions=(*YES_OR_NO, *LEVELS), check=parse_hints, placeholder="LEVELS"),
    ] = None
    contents: Annotated[bool | None, About(CONTENTS_HELP, **_SWITCH)] = None
    openers: Annotated[bool | None, About(OPENERS_HELP, **_SWITCH)] = None
    notes: Annotated[bool | None, About(NOTES_HELP, **_SWITCH)] = None
    front: Annotated[SeveralFiles, About(FRONT_HELP, **_FILES)] = None
    back: Annotated[SeveralFiles, About(BACK_HELP, **_FILES)] = None
    days: Annotated[
        str | Sequence[str] | None,
        About(
            "The days of a class pack, whose sections are its groups: a number from Monday, or names.",
            check=parse_days,
            placeholder="DAYS",
        ),
    ] = None
    copies: Annotated[
        str | Sequence[str] | None,
        About(
            "The copies of each sheet in a class pack: one number, or one for each group.",
            check=parse_copies,
            placeholder="NUMBERS",
        ),
    ] = None
    order: Annotated[
        Literal["days", "groups"] | None,
        About("Whether a class pack's sheets come day by day, or group by group.", unset="days"),
    ] = None
