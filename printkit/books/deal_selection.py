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


class DealSelector:
    """Selects a book's deals. Each section is read and checked at once; `select` does the searching."""

    def __init__(self, book: Book, binding: Binding, files: Files, cache: Cache, volume: Volume) -> None:
        self._cache, self._volume = cache, volume
        self._wanted: list[tuple[Section, Solitaire, list[int] | DealRequest]] = []
        games: dict[str, Solitaire] = {}
        total = pages = 0
        for section in book.deal_sections:
            with errors_with_file_keys(section.where("game")):
                loaded = load_solitaire(section.game or "", files)
                solitaire = games.setdefault(f"{loaded.name} {loaded.rules.digest}", loaded)
            if not (wanted := self._read(section, solitaire)):
                continue
            if binding.cover and needs_own_cards(solitaire.game, solitaire.rules):
                warn("deals.needs_own_cards", section.where("game"), title=solitaire.rules.title)
            count = wanted.count if isinstance(wanted, DealRequest) else len(wanted)
            total, pages = total + count, pages + count // (section.deals_per_page or max(PER_PAGE))
            with errors_with_file_keys(section.where()):
                limits.require_within(total, limits.PRINTED_DEALS, "deals.too_many_to_print")
                if pages > (most := binding.most_pages):
                    raise InputError(binding.too_long_notice("books.too_many_puzzles", pages, most))
            self._wanted.append((section, solitaire, wanted))
        if (
            book.deal_sections
            and not self._wanted
            and all(each.game or each.is_own for each in book.sections)
        ):
            raise book.deal_sections[0].error("number", "deals.all_ruled_out")

    def placeholders(self) -> list[DealSection]:
        """Return each section filled with one deal that is soon found, so that a book can be measured."""
        sections = []
        for section, solitaire, wanted in self._wanted:
            find = partial(select_deals, solitaire.rules, 1, seed=0, graded=False)
            one = self._cache.get_or_compute(f"placeholder deal {solitaire.rules.digest}", find)
            count = wanted.count if isinstance(wanted, DealRequest) else len(wanted)
            sections.append(DealSection(section, solitaire, one * count))
        return sections

    def select(self, progress: Progress | None) -> list[DealSection]:
        requests = [wanted for _, _, wanted in self._wanted if isinstance(wanted, DealRequest)]
        chosen, sections = choose_deals(self._volume, requests, self._cache, progress), []
        for section, solitaire, wanted in self._wanted:
            is_chosen = isinstance(wanted, DealRequest)
            with errors_with_file_keys(section.where() if is_chosen else section.where("number")):
                if isinstance(wanted, DealRequest):
                    deals = next(chosen)
                else:
                    deals = winnable_deals(solitaire.rules, wanted, True, self._cache, progress)
            sections.append(DealSection(section, solitaire, deals))
        return sections

    def _read(self, section: Section, solitaire: Solitaire) -> list[int] | DealRequest:
        """Return the numbers that a section names, or else its request."""
        if section.number is not None:
            with errors_with_file_keys(section.where("number")):
                numbers = parse_deal_numbers(section.number)
            return allowed_numbers(self._volume, solitaire.name, numbers, section.where("number"))
        with errors_with_file_keys(section.where("level")):
            level = section.level and choose(section.level, RUN_LEVELS, "unknown.value", key="level")
        count, title = section.count or DEFAULT_DEALS, str(section.title or "")
        return DealRequest(
            solitaire.name, solitaire.rules, count, cast("RunLevel | None", level), title=title
        )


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
