"""`printkit deals`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from printkit import limits
from printkit.api.build import Product
from printkit.api.command import Command
from printkit.api.context import Context
from printkit.api.options import PAGE_FORMATS, PageOptions, ProgressOptions, SaveOptions, takes
from printkit.api.results import Report
from printkit.api.volumes import open_volume
from printkit.decks.deals.choices import DEFAULT_DEALS, PER_PAGE, parse_deal_numbers
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.file_names import file_stem
from printkit.games.solitaire.deal import LEVELS, Deal, RunLevel, Winnable, json_line
from printkit.games.solitaire.loading import Solitaire, built_in_solitaires, load_solitaire
from printkit.games.solitaire.selection import judge_deals
from printkit.imposition.job import PrintJob
from printkit.notices import Notice, Option
from printkit.options.fields import About, Several, split_files, split_names
from printkit.series.deals import DealRequest, allowed_numbers, choose_deals, winnable_deals
from printkit.series.excluded import Exclude
from printkit.series.volume import Volume

if TYPE_CHECKING:
    from printkit.decks.deals.pages import DealPages


class DealOptions(PageOptions, ProgressOptions, SaveOptions):
    game: Annotated[
        str | Path,
        About(
            "A built-in solitaire, or a YAML file.", suggestions=built_in_solitaires, accepts=suffixes.YAML
        ),
    ] = Field(kw_only=False)
    level: Annotated[
        RunLevel | None,
        About("How hard the deals are. mixed has as many of each level.", applies="is_chosen", unset="any"),
    ] = None
    count: Annotated[
        int | None,
        Field(ge=1, le=limits.DEALS),
        About("How many deals.", applies="is_chosen", unset=DEFAULT_DEALS),
    ] = None
    seed: Annotated[
        int | None,
        Field(ge=0, le=limits.SEED),
        About("Repeats a run's deals, within one version of printkit.", applies="is_chosen"),
    ] = None
    number: Annotated[
        str | Sequence[int] | None,
        About(
            "Take the deals with these numbers, such as 1-20,617.",
            check=parse_deal_numbers,
            placeholder="NUMBERS",
        ),
    ] = None
    no_levels: Annotated[bool, About("Do not grade the deals, which is quicker.")] = False
    per_page: Annotated[
        int | None,
        Field(ge=1, le=max(PER_PAGE)),
        About("Deals on a page.", suggestions=PER_PAGE, applies="is_drawn", unset="as many as suit the game"),
    ] = None
    solutions: Annotated[
        Literal["end", "separate", "none"],
        About("end, separate (a second file, NAME-solutions) or none.", applies="is_drawn"),
    ] = "end"
    title: Annotated[
        str | None, About("A heading, in place of the game's name.", applies="is_drawn", placeholder="TEXT")
    ] = None
    colours: Annotated[
        Several,
        About(
            "The inks of your deck, as names or hex codes.",
            check=split_names,
            applies="is_drawn",
            flags=("--colours", "--colors", "--colour", "--color"),
        ),
    ] = None
    volume: Annotated[
        int | None,
        Field(ge=1, le=limits.VOLUMES),
        About("Its number in a series. No volume repeats another's deals."),
    ] = None
    exclude: Exclude = None
    format: Annotated[
        str | None,
        About("pdf, png (a file a page) or json.", choices=(*PAGE_FORMATS, "json"), unset="pdf"),
    ] = None

    @property
    def is_chosen(self) -> bool:
        """Whether the seed chooses the deals."""
        return self.number is None

    @property
    def is_drawn(self) -> bool:
        return self.file_format != "json"

    def unavailable(self, context: Context) -> Iterator[Option]:
        from printkit.games.solitaire.measurements import printable_odds

        yield from super().unavailable(context)
        if self.level and self.is_chosen:
            yield Option("no_levels")
        with suppress(InputError):
            game = load_solitaire(self.game, context.files).game
            if not (game.recolour and game.suits):
                yield Option("colours")
            if odds := printable_odds(game):
                yield from (Option("level", level) for level in LEVELS if level not in odds.levels)
                if len(odds.levels) == 1:
                    yield Option("level", "mixed")


@takes(DealOptions)
def make_deals(options: DealOptions) -> Report:
    """Write numbered deals of a solitaire that can be won, as sheets (pdf, png) or as JSON Lines.

    If a deal that `number` names has no known win, sheets raise PuzzleError. JSON gives its verdict.
    """
    return DEALS_COMMAND.write(options)


def _build_deals(options: DealOptions, context: Context) -> Product:
    if options.no_levels and options.level and options.is_chosen:
        raise InputError("deals.level_without_levels", option="no_levels")
    solitaire = load_solitaire(options.game, context.files)
    volume = open_volume(options.title or f"{solitaire.name} deals", options, context)
    seed = volume.seed if options.is_chosen else None
    is_recorded = options.volume or context.is_project or options.save
    product = Product(
        _file_name(options, solitaire, seed, context),
        PrintJob({}),
        seed=seed,
        volume=volume if is_recorded else None,
    )
    seed_notes = [] if seed is None else [Notice("deals.seed", seed=seed)]
    if not options.is_drawn:
        summary, deals = _deals_for_json(options, context, solitaire, volume)
        lines = ((".jsonl", f"{json_line(deal, solitaire.name)}\n".encode()) for deal in deals)
        return replace(product, job=PrintJob({}, notes=[summary, *seed_notes]), exports=lines)

    from printkit.sheets.deals import deals_job  # JSON never needs the page code.

    pages = _deal_pages(options, context, solitaire, seed)
    job = deals_job(
        pages,
        _winnable_deals(options, context, solitaire, volume),
        options.paper_size,
        per_page=options.per_page,
        solutions=options.solutions,
    )
    job = replace(job, notes=[*job.notes, *seed_notes])
    return replace(product, job=job, fonts=pages.design.style.measurer)


def _file_name(options: DealOptions, solitaire: Solitaire, seed: int | None, context: Context) -> str:
    name = file_stem(options.title or "") or f"{file_stem(solitaire.name)}-deals"
    # A project's deals are its volume 1 until it has another.
    if options.volume or (options.title and options.is_chosen and context.is_project):
        return f"{name}-volume-{options.volume or 1}"
    if options.number is not None:
        first, *others = parse_deal_numbers(options.number)
        return f"{name}-{first}-{others[-1]}" if others else f"{name}-{first}"
    return f"{name}-{options.level}-{seed}" if options.level else f"{name}-{seed}"


def _named_numbers(options: DealOptions, solitaire: Solitaire, volume: Volume) -> list[int]:
    with error_location(option="number"):
        if numbers := allowed_numbers(volume, solitaire.name, parse_deal_numbers(options.number or "")):
            return numbers
        raise InputError("deals.all_ruled_out")


def _winnable_deals(
    options: DealOptions, context: Context, solitaire: Solitaire, volume: Volume
) -> list[Winnable]:
    graded, cache = not options.no_levels, context.cache
    numbers = [] if options.is_chosen else _named_numbers(options, solitaire, volume)
    count = len(numbers) or options.count or DEFAULT_DEALS
    if options.is_drawn:
        limits.require_within(count, limits.PRINTED_DEALS, "deals.too_many_to_print")
    if numbers:
        return winnable_deals(solitaire.rules, numbers, graded, cache, options.progress)
    request = DealRequest(solitaire.name, solitaire.rules, count, options.level, graded)
    (deals,) = choose_deals(volume, [request], cache, options.progress)
    return deals


def _deals_for_json(
    options: DealOptions, context: Context, solitaire: Solitaire, volume: Volume
) -> tuple[Notice, Iterable[Deal]]:
    """Return a summary and the deals. Named ones are solved as they are written, whatever their verdict."""
    if options.is_chosen:
        deals = _winnable_deals(options, context, solitaire, volume)
        return Notice("deals.winnable", total=len(deals)), deals
    numbers = _named_numbers(options, solitaire, volume)
    judged = judge_deals(solitaire.rules, numbers, graded=not options.no_levels, progress=options.progress)
    return Notice("deals.judged", total=len(numbers)), judged


def _deal_pages(
    options: DealOptions, context: Context, solitaire: Solitaire, seed: int | None
) -> "DealPages":
    from printkit.sheets.deals import deal_pages

    settings = {"own_title": options.title or "", "seed": "" if seed is None else str(seed)}
    return deal_pages(
        solitaire,
        options.style(context.files),
        settings,
        colours=split_names(options.colours),
        layouts=split_files(options.layout, context.files),
        nudges=options.solutions != "none",
    )


DEALS_COMMAND = Command(DealOptions, _build_deals, "deals")
