"""A book, as its file describes it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from printkit.books.binding import COLOUR_STOCKS, Binding, PageInk, Stock
from printkit.books.isbn import check_isbn, without_label
from printkit.books.spec.binding_defaults import BindingDefaults
from printkit.books.spec.choices import parse_copies, parse_days, parse_hints
from printkit.books.spec.sections import OwnPages, Section, as_own_pages
from printkit.books.spec.settings import (
    ABOUT_BINDING,
    BACK_HELP,
    CONTENTS_HELP,
    FRONT_HELP,
    HINTS_HELP,
    NOTES_HELP,
    OPENERS_HELP,
    BookSettings,
    Lessons,
    Title,
)
from printkit.cards import PACKS
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.spec import LocalPath, Located, as_list, parsed_by
from printkit.files.templates import local_path
from printkit.files.yaml.tree import unfold
from printkit.geometry.fields import Points
from printkit.geometry.framing import FitOption, Framing, parse_focus
from printkit.geometry.paper import parse_page
from printkit.geometry.plane import Size
from printkit.notices import Where
from printkit.options.fields import About
from printkit.puzzles.kinds import KINDS
from printkit.series.excluded import EXCLUDED_FILES

_CLASS_DEFAULTS = {"binding": "loose", "lessons": "no"}  # Each of its sheets has the rules.
# A class pack has no cover or title pages.
_BOUND_KEYS = (
    *("subtitle", "author", "blurb", "dedication", "introduction", "about_author", "also_by", "copyright"),
    *("isbn", "cover", "cover_colour", "cover_picture", "made_with", "paper_thickness"),
)
PROSE_KEYS = ("dedication", "introduction", "about_author", "blurb")
_ONE_OR_MORE = BeforeValidator(as_list), WithJsonSchema({"type": ["string", "array"]})


def _check_focus(text: str) -> str:
    parse_focus(text)
    return str(text)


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
    lessons: Lessons = "yes"
    hints: Annotated[
        bool | tuple[str, ...],
        PlainValidator(parse_hints),
        WithJsonSchema({"type": ["string", "boolean", "array"]}),
        About(HINTS_HELP),
    ] = False
    contents: Annotated[bool, About(CONTENTS_HELP)] = True
    openers: Annotated[bool, About(OPENERS_HELP)] = True
    notes: Annotated[bool, About(NOTES_HELP)] = True
    front: Annotated[tuple[OwnPages, ...], BeforeValidator(as_own_pages), About(FRONT_HELP)] = ()  # type: ignore[assignment]
    back: Annotated[tuple[OwnPages, ...], BeforeValidator(as_own_pages), About(BACK_HELP)] = ()  # type: ignore[assignment]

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

    binding: Annotated[str, ABOUT_BINDING] = "booklet"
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

    def unavailable_settings(self) -> list[str]:
        """List the keys and options that a form should not offer beside this book's others."""
        binding = self.bindings.get(self.binding)
        return [
            *(self.unused_settings(binding) if binding else ()),
            *(_BOUND_KEYS if self.days else ("days",)),
            *(() if self.cover_picture else ("cover_picture_fills", "cover_fit", "cover_focus")),
            *(("cover_text",) if self.cover_picture_fills == "frame" else ()),
        ]
