"""Selecting the deals of a book's sections, none of them twice and none from another volume."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.design import PageFrame
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import errors_with_file_keys
from printkit.books.spec.sections import Section
from printkit.cache import Cache
from printkit.decks.deals.choices import DEFAULT_DEALS, PER_PAGE, parse_deal_numbers
from printkit.decks.deals.files import DealName
from printkit.decks.deals.ordinary_cards import needs_own_cards
from printkit.decks.deals.pages import DealPages
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.games.solitaire.deal import RUN_LEVELS, RunLevel, Winnable
from printkit.games.solitaire.loading import Solitaire, load_solitaire
from printkit.games.solitaire.selection import select_deals
from printkit.layouts.content import printed
from printkit.layouts.theme import Style
from printkit.names import choose
from printkit.progress import Progress
from printkit.run import warn
from printkit.series.deals import DealRequest, allowed_numbers, choose_deals, winnable_deals
from printkit.series.volume import Volume
from printkit.sheets.deals import deal_pages


class DealSection(NamedTuple):
    """A section of a book with its game and its deals."""

    section: Section
    solitaire: Solitaire
    deals: Sequence[Winnable]

    def pages(self, frame: PageFrame) -> DealPages:
        """Return what plans and draws this game's pages in a frame's style."""
        return frame.style.memoize(_deal_pages)(self.solitaire, frame.style)

    def game_title(self, frame: PageFrame) -> str:
        return printed(self.pages(frame).design.content["title"])


class _Wanted(NamedTuple):
    """What a section asks for: the `numbers` that it names, or else a `request`."""

    section: Section
    solitaire: Solitaire
    numbers: Sequence[int] = ()
    request: DealRequest | None = None

    @property
    def total(self) -> int:
        return self.request.count if self.request else len(self.numbers)


class DealSelector:
    """Selects a book's deals. Each section is read and checked at once; `select` does the searching."""

    def __init__(self, book: Book, binding: Binding, files: Files, cache: Cache, volume: Volume) -> None:
        self._binding, self._files, self._cache, self._volume = binding, files, cache, volume
        self._games: dict[tuple[str, str], Solitaire] = {}
        self._wanted: list[_Wanted] = []
        for section in book.deal_sections:
            self._add_section(section)
        if not (self._wanted or book.puzzle_sections):
            raise book.deal_sections[0].error("number", "deals.all_ruled_out")

    def placeholders(self) -> list[DealSection]:
        """Return each section filled with one deal that is soon found, so that a book can be measured."""
        sections = []
        for wanted in self._wanted:
            rules = wanted.solitaire.rules
            find = partial(select_deals, rules, 1, seed=0, graded=False)
            one = self._cache.get_or_compute(f"placeholder deal {rules.digest}", find)
            sections.append(DealSection(wanted.section, wanted.solitaire, one * wanted.total))
        return sections

    def select(self, progress: Progress | None) -> list[DealSection]:
        requests = [wanted.request for wanted in self._wanted if wanted.request]
        chosen, sections = choose_deals(self._volume, requests, self._cache, progress), []
        for section, solitaire, numbers, request in self._wanted:
            if request:
                with errors_with_file_keys(section.where()):
                    deals = next(chosen)
            else:
                with errors_with_file_keys(section.where("number")):
                    deals = winnable_deals(solitaire.rules, numbers, True, self._cache, progress)
            sections.append(DealSection(section, solitaire, deals))
        return sections

    def _add_section(self, section: Section) -> None:
        """Add a section, unless other volumes have all the deals that it names."""
        with errors_with_file_keys(section.where("game")):
            loaded = load_solitaire(section.game or "", self._files)
        # The sections of one game share its rules and its solutions' chapter.
        solitaire = self._games.setdefault((loaded.name, loaded.rules.digest), loaded)
        if not (wanted := self._read(section, solitaire)).total:
            return
        if self._binding.cover and needs_own_cards(solitaire.game, solitaire.rules):
            warn("deals.needs_own_cards", section.where("game"), title=solitaire.rules.title)
        self._wanted.append(wanted)
        with errors_with_file_keys(section.where()):
            self._require_room()

    def _read(self, section: Section, solitaire: Solitaire) -> _Wanted:
        if section.number is not None:
            with errors_with_file_keys(where := section.where("number")):
                numbers = parse_deal_numbers(section.number)
            return _Wanted(section, solitaire, allowed_numbers(self._volume, solitaire.name, numbers, where))
        with errors_with_file_keys(section.where("level")):
            name = section.level and choose(section.level, RUN_LEVELS, "unknown.value", key="level")
        level, count = cast("RunLevel | None", name), section.count or DEFAULT_DEALS
        request = DealRequest(solitaire.name, solitaire.rules, count, level, title=str(section.title or ""))
        return _Wanted(section, solitaire, request=request)

    def _require_room(self) -> None:
        """Refuse the deals so far, if they alone are too many for the book."""
        total = sum(each.total for each in self._wanted)
        limits.require_within(total, limits.PRINTED_DEALS, "deals.too_many_to_print")
        pages = sum(each.total // (each.section.deals_per_page or max(PER_PAGE)) for each in self._wanted)
        if pages > (most := self._binding.most_pages):
            raise InputError(self._binding.too_long_notice("books.too_many_puzzles", pages, most))


def deal_names(sections: Sequence[DealSection]) -> Iterator[DealName]:
    return ((each.solitaire.name, deal.number) for each in sections for deal in each.deals)


def by_game(sections: Sequence[DealSection]) -> dict[Solitaire, DealSection]:
    """Join the sections of each game into its first."""
    joined: dict[Solitaire, DealSection] = {}
    for each in sections:
        first = joined.get(each.solitaire)
        joined[each.solitaire] = first._replace(deals=[*first.deals, *each.deals]) if first else each
    return joined


def _deal_pages(solitaire: Solitaire, style: Style) -> DealPages:
    return deal_pages(solitaire, replace(style, background="paper"), {"book": True})
