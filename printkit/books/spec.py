"""A book's file: its keys, and how it is loaded."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from printkit import limits
from printkit.books.binding import COLOUR_STOCKS, Binding, PageInk, Stock
from printkit.books.choices import YES_OR_NO, as_yes_or_no, parse_copies, parse_days, parse_hints
from printkit.books.isbn import check_isbn, without_label
from printkit.books.sections import OWN_FILES, OwnPages, Section, as_own_pages
from printkit.cards import PACKS
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import BUILT_IN, Files
from printkit.files.spec import LocalPath, Located, Spec, as_list, load_spec, parsed_by
from printkit.files.templates import find_template, local_path, merge_templates
from printkit.files.yaml.tree import Scalar, unfold
from printkit.geometry.fields import Distance, Points
from printkit.geometry.framing import FitOption, Framing, parse_focus
from printkit.geometry.marks import Flip
from printkit.geometry.paper import PAPERS, parse_flip, parse_page
from printkit.geometry.plane import Size
from printkit.language import in_current_language, use_language
from printkit.notices import Notice, Where
from printkit.options import common
from printkit.options.fields import About, SeveralFiles
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS
from printkit.series.excluded import EXCLUDED_FILES

BASE = "bindings"  # the template that every book is laid over
DEFAULT_SHEETS = 4  # in a signature
_CLASS_DEFAULTS = {"binding": "loose", "lessons": "no"}  # Each of its sheets has the rules.
PROSE_KEYS = ("dedication", "introduction", "about_author", "blurb")
_ONE_OR_MORE = BeforeValidator(as_list), WithJsonSchema({"type": ["string", "array"]})


def _check_focus(text: str) -> str:
    parse_focus(text)
    return str(text)


def _binding_names() -> list[str]:
    return list(load_binding_defaults().bindings)


def _page_names() -> list[str]:
    """List the papers, and the sizes of the print services."""
    bindings = load_binding_defaults().bindings.values()
    sizes = (str(size) for binding in bindings for size in binding.origin.get("sizes", ()))
    return list(dict.fromkeys([*PAPERS, *sizes]))


Title: TypeAlias = Annotated[str, About("The book's title.", placeholder="TEXT")]
_ABOUT_BINDING = About(
    "booklet, signatures, punched, loose, screen, kdp or lulu.", suggestions=_binding_names
)
SignatureSheets: TypeAlias = Annotated[
    int | None,
    Field(ge=1, le=limits.SIGNATURE_SHEETS),
    About("Sheets in each signature.", unset=DEFAULT_SHEETS),
]
BookFlip: TypeAlias = Annotated[
    Flip | None,
    About("The edge on which the printer turns the paper.", respell=parse_flip, unset="short when folding"),
]
_HINTS = "Hints before the solutions: yes, no, or the levels that have them, such as hard,expert."
_CONTENTS = "A table of contents."
_OPENERS = "A page that opens each chapter."
_NOTES = "Pages for notes, which put each opener on the right and fill the last sheet."
_FRONT = "Pages of your own before the contents, from a PDF or a text file."
_BACK = "Pages of your own at the end, from a PDF or a text file."
_SWITCH: dict[str, Any] = {"choices": YES_OR_NO, "respell": as_yes_or_no, "unset": "yes"}
_FILES: dict[str, Any] = {"accepts": OWN_FILES, "repeatable": True, "placeholder": "FILE"}
_Lessons: TypeAlias = Annotated[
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
    """The keys of a book's file that are also options of `printkit book`."""

    model_config = ConfigDict(defer_build=True)

    title: Title | None = None
    binding: Annotated[str | None, _ABOUT_BINDING] = None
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
    lessons: _Lessons = None
    hints: Annotated[
        bool | str | Sequence[str] | None,
        About(_HINTS, suggestions=(*YES_OR_NO, *LEVELS), check=parse_hints, placeholder="LEVELS"),
    ] = None
    contents: Annotated[bool | None, About(_CONTENTS, **_SWITCH)] = None
    openers: Annotated[bool | None, About(_OPENERS, **_SWITCH)] = None
    notes: Annotated[bool | None, About(_NOTES, **_SWITCH)] = None
    front: Annotated[SeveralFiles, About(_FRONT, **_FILES)] = None
    back: Annotated[SeveralFiles, About(_BACK, **_FILES)] = None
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


class BindingDefaults(Spec):
    """The figures of every binding, which each book is laid over and may change."""

    description: Annotated[str, About("A note about this file. It is not printed.")] = ""
    paper_thickness: Annotated[
        Points, Field(ge=0, le=3), About("The thickness of one sheet, by which folded pages move inward.")
    ]
    margin: Annotated[Distance, About("The outer margin: a length, or a share of the page's shorter side.")]
    bindings: Annotated[dict[str, Binding], About("Changes to a binding's figures, such as its most pages.")]


class Book(BindingDefaults, BookSettings):
    """A puzzle book."""

    title: Annotated[Title, Field(min_length=1)]
    subtitle: Annotated[str, About("A line under the title.")] = ""
    author: Annotated[str, About("The name on the cover and the title page.")] = ""
    copyright: Annotated[str, About("The notice on the page behind the title page.")] = ""
    isbn: Annotated[str, parsed_by(check_isbn), About("The book's ISBN, of 13 or 10 digits.")] = ""
    made_with: Annotated[bool, About("Print a small line that names printkit and the seed.")] = True
    dedication: Annotated[str, About("Words for a page of their own, which keep their lines.")] = ""
    introduction: Annotated[str, About("Text to go before the puzzles.")] = ""
    about_author: Annotated[str, About("Text about the author, to go after the solutions.")] = ""
    also_by: Annotated[
        tuple[str, ...], *_ONE_OR_MORE, About("Titles of other books, to list at the end.")
    ] = ()

    cover: Annotated[Literal["bold", "classic", "tiles", "playful"], About("The cover's design.")] = "bold"
    cover_colour: Annotated[Located | None, About("The cover's main colour: a name or a hex code.")] = None
    cover_picture: Annotated[
        LocalPath | None, About("A picture for the cover.", accepts=suffixes.PICTURES)
    ] = None
    cover_picture_fills: Annotated[
        Literal["frame", "front", "wrap"],
        About("What the picture fills: the puzzle's frame, the front, or the whole cover."),
    ] = "frame"
    cover_fit: Annotated[
        FitOption, About("The picture fills its place, or is shown whole; auto crops only a sliver.")
    ] = "auto"
    cover_focus: Annotated[
        str,
        parsed_by(_check_focus),
        About("Crops the picture round this point, with any zoom: top, '50% 30%' or '50% 30% 2x'."),
    ] = ""
    cover_text: Annotated[bool, About("Print the cover's words over a picture that fills it.")] = True
    blurb: Annotated[str, About("Text for the back cover.")] = ""

    _unfold_prose = field_validator(*PROSE_KEYS, mode="before")(unfold)

    sections: Annotated[
        tuple[Section, ...], Field(min_length=1, max_length=500), About("The book's puzzles, in order.")
    ]
    exclude: Annotated[
        tuple[LocalPath, ...],
        *_ONE_OR_MORE,
        About("Earlier books or puzzle files, whose puzzles are left out.", accepts=EXCLUDED_FILES),
    ] = ()
    lessons: _Lessons = "yes"
    hints: Annotated[
        bool | tuple[str, ...],
        PlainValidator(parse_hints),
        WithJsonSchema({"type": ["string", "boolean", "array"]}),
        About(_HINTS),
    ] = False
    contents: Annotated[bool, About(_CONTENTS)] = True
    openers: Annotated[bool, About(_OPENERS)] = True
    notes: Annotated[bool, About(_NOTES)] = True
    front: Annotated[tuple[OwnPages, ...], BeforeValidator(as_own_pages), About(_FRONT)] = ()  # type: ignore[assignment]
    back: Annotated[tuple[OwnPages, ...], BeforeValidator(as_own_pages), About(_BACK)] = ()  # type: ignore[assignment]

    pack: Annotated[
        Located | None,
        About(
            "The cards: standard, or numbers with pictures for young children's Cardoku.", suggestions=PACKS
        ),
    ] = None
    text_size: Annotated[
        Annotated[Points, Field(ge=4, le=72)] | None,
        About("The size of type, which otherwise suits the page."),
    ] = None
    puzzle_layouts: Annotated[
        dict[str, Located],
        About(
            "A layout for each kind of puzzle, and one for lessons.",
            suggestions=lambda: (*KINDS, "lesson"),
            accepts=suffixes.YAML,
        ),
    ] = {}
    ink: Annotated[PageInk | None, About("Whether the pages inside are black or in colour.")] = None

    binding: Annotated[str, _ABOUT_BINDING] = "booklet"
    stock: Annotated[Stock, About("The paper that a print service uses.")] = "white"

    @model_validator(mode="after")
    def _check_cover_picture(self) -> Self:
        for key in ("cover_picture_fills", "cover_fit", "cover_focus"):
            if getattr(self, key) != Book.model_fields[key].default and not self.cover_picture:
                raise self.error(key, "books.no_cover_picture")
        if not self.cover_text and self.cover_picture_fills == "frame":
            raise self.error("cover_text", "books.empty_cover")
        return self

    @model_validator(mode="after")
    def _check_sections(self) -> Self:
        if not (self.puzzle_sections or self.deal_sections):
            raise self.error("sections", "books.no_puzzles")
        return self

    def with_options(self, options: Mapping[str, Any]) -> Self:
        """Lay options over the file's keys. A class pack has defaults of its own."""
        update = dict(options)
        if "hints" in options:
            update["hints"] = parse_hints(options["hints"])
        for key in {"front", "back"} & options.keys():
            with error_location(option=key):
                update[key] = tuple(map(OwnPages.model_validate, as_own_pages(options[key])))
        if self.days or "days" in options:
            update = {
                key: value for key, value in _CLASS_DEFAULTS.items() if key not in self.model_fields_set
            } | update
        return self.model_copy(update=update)

    def line_of(self, key: str) -> Where | None:
        """Return where the user's own file has a key, if it does."""
        where = self.origin.lines.get(key)
        return where if where == self.where(key) else None

    @property
    def puzzle_sections(self) -> list[Section]:
        return [section for section in self.sections if not (section.is_own or section.game)]

    @property
    def deal_sections(self) -> list[Section]:
        return [section for section in self.sections if section.game]

    @property
    def chosen_pack(self) -> str | None:
        """Its `pack`. One that it only inherits from a starter gives way to puzzles that need more cards."""
        if not self.pack or self.line_of("pack"):
            return self.pack
        pack = PACKS[self.pack]
        return (
            self.pack
            if all(section.pack or section.suits(pack) for section in self.puzzle_sections)
            else None
        )

    @property
    def day_names(self) -> tuple[str, ...]:
        """The days of a class pack. Any other book has none."""
        return parse_days(self.days) if self.days else ()

    def with_puzzles_alone(self) -> Self:
        """Return the book as it is for selecting puzzles. A group's `count` becomes that of all its days."""
        days = len(self.day_names)

        def for_all_days(section: Section) -> Section:
            if not days or section.names_its_puzzles:
                return section
            return section.model_copy(update={"count": days * (section.count or section.per_page)})

        return self.model_copy(update={"sections": tuple(map(for_all_days, self.puzzle_sections))})

    def copies_by_group(self) -> tuple[int, ...]:
        copies, groups = parse_copies(self.copies or 1), len(self.puzzle_sections)
        if len(copies) not in (1, groups):
            raise InputError("books.copies_for_groups", option="copies", given=len(copies), groups=groups)
        return copies if copies[1:] else copies * groups

    def has_hints_for(self, level: str) -> bool:
        return self.hints if isinstance(self.hints, bool) else level in self.hints

    @property
    def cover_framing(self) -> Framing:
        return Framing(self.cover_fit, parse_focus(self.cover_focus))

    @property
    def page_size(self) -> Size | None:
        return parse_page(self.page) if self.page else None

    @property
    def isbn_number(self) -> str:
        return without_label(self.isbn)

    @property
    def fonts(self) -> list[str | Path]:
        """The path of each font's file, or the name of an installed font."""
        names = [self.font] if isinstance(self.font, str | Path) else self.font or ()
        return [local_path(name) if Path(name).suffix else name for name in names]

    def ink_for(self, binding: Binding) -> PageInk:
        """Return the ink of the pages inside."""
        return self.ink or ("colour" if self.stock in COLOUR_STOCKS else binding.ink)

    def stock_for(self, binding: Binding) -> Stock:
        """Return the stock to order. Colour on white paper is a stock of its own."""
        in_colour = self.stock == "white" and self.ink_for(binding) == "colour"
        return "standard_colour" if in_colour else self.stock

    def unused_settings(self, binding: Binding) -> list[str]:
        """List the keys and options that have no effect on this book in `binding`."""
        has_effect = {
            "flip": binding.is_printed_at_home and not binding.is_loose,
            "paper": binding.is_printed_at_home or not (self.page or binding.page),
            "sheets": binding.in_signatures,
            "stock": bool(binding.cover) or self.stock in COLOUR_STOCKS,
            "fillable": binding.is_for_screen,
            "backs": binding.is_printed_at_home and not binding.is_loose,
            "reverse_backs": binding.is_printed_at_home and not binding.is_loose,
            **dict.fromkeys(("copies", "order"), bool(self.days)),
            **dict.fromkeys(("contents", "openers"), not self.days),
            "notes": not (binding.is_loose or self.days),
        }
        return [name for name, is_used in has_effect.items() if not is_used]


# The settings that only a book's file can give, each with its key there.
_FILE_KEYS = {
    name: field.alias or name
    for name, field in (Book.model_fields | Section.model_fields).items()
    if name not in BookSettings.model_fields
}


def with_file_keys(notice: Notice) -> Notice:
    """Make a warning name the settings that only a book's file can give as keys, and not as options."""
    return notice.replace(option_keys=_FILE_KEYS)


@contextmanager
def errors_with_file_keys(where: Where | None = None) -> Iterator[None]:
    """Do the same for any error that is raised inside, and give it a place unless it has one."""
    try:
        with error_location(where, option_keys=_FILE_KEYS):
            yield
    except InputError as error:
        if error.option in _FILE_KEYS:  # The command has no such option to blame.
            error.notice = error.notice.replace(option=None)
        raise


def use_language_of(name: str | Path, files: Files = BUILT_IN) -> None:
    """Switch to the language that a book names. This comes before loading, which translates a starter."""
    language = merge_templates("books", [name], files).get("language")
    if isinstance(language, Scalar):
        with error_location(language.where):
            if not files.is_file(path := find_template("languages", language, files)):
                raise InputError("books.no_language_file", file=path)
            use_language(language, files)


def load_book(name: str | Path, files: Files = BUILT_IN) -> Book:
    """Load a starter or a user's file, laid over the bindings' figures."""
    with errors_with_file_keys():
        return load_spec(Book, "books", BASE, name, files=files, translate=in_current_language)


def load_binding_defaults() -> BindingDefaults:
    return load_spec(BindingDefaults, "books", BASE)
