"""Planning and drawing the pages of a solitaire: its rules, its guide, its deals and their solutions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, product
from math import ceil, inf
from typing import Literal, NamedTuple, TypeAlias

from printkit.decks import mat_style
from printkit.decks.deals.content import DealContent
from printkit.decks.deals.ordinary_cards import describe_deck
from printkit.decks.sides import Marks, Sides
from printkit.decks.tableau.diagram import diagram_key, draw_diagram
from printkit.decks.words.kit_words import KitWords
from printkit.games.game import RuleSection, is_inherited
from printkit.games.solitaire.deal import Winnable
from printkit.games.solitaire.rules import Rules
from printkit.games.spots import spots_of
from printkit.geometry.document import Page, Pages
from printkit.geometry.plane import MM, Rect, Size
from printkit.language import say
from printkit.layouts.content import Content, printed
from printkit.layouts.place import first_that_fits, fits, measure_drawing, paginate, place, split_evenly
from printkit.layouts.text.markup import escape, join_wrapped_lines
from printkit.layouts.theme import Style
from printkit.layouts.variables import variables_of
from printkit.version import VERSION

DealPart: TypeAlias = Literal["guide", "deals", "solutions"]
Entries: TypeAlias = Sequence[Content]

# The keys of a game's `layouts` that these pages use
LAYOUT_PARTS = ("deals", "deal_card", "pile", "move", "face", "back")
_LISTS = ("notes", "deals", "stages")
# Widths of a card. A fair one may be narrower, with this share of the width that a whole page would give.
_GOOD_CARD, _FAIR_CARD, _FAIR_SHARE = 13.5 * MM, 10 * MM, 0.6
_LEAST_CARD = 2.8  # as a multiple of the smallest type
_NEARLY = 0.82  # of its width, which a picture may shrink to if that makes room for something
_SIDE_BY_SIDE = 4  # deals on a page
_LONGEST_RUN = 60  # moves, where there are no pictures
_STAGE = 30  # moves between two pictures, at most
_MOVE_WIDTH = 9.8  # in ems
_MOST_IN_RECORD = 60
_GUIDE_SCALES = (1.12, 1)
_NOTE_LINES, _NOTE_LINE = 7, 2.6  # under a lone deal; in ems
_SHORT_PAGES = (0.25, 0.4, 0.55)  # shares of a page that leave too much of it empty


class DealPage(NamedTuple):
    """One planned page. `deals` are those that it shows, or whose solutions start on it."""

    builder: "DealPages"
    part: DealPart
    content: Content
    style: Style
    deals: Sequence[Winnable] = ()

    def draw(self, area: Rect, content: Content, references: Mapping[int, Content] = {}) -> Marks:
        """Draw it. `references` has more content for each deal, by its number."""
        return self.builder.draw(self, area, content, references)

    @property
    def may_not_fit(self) -> bool:
        """Whether planning left its fit untried, as it does for deals and for a page with a single entry."""
        return sum(len(self.content.get(name, ())) for name in _LISTS) <= 1


class DealPages:
    """Plans the pages of one game. `settings` are content for every page, and files call the game `name`."""

    def __init__(
        self, sides: Sides, rules: Rules, settings: Content, *, nudges: bool = True, name: str = ""
    ) -> None:
        self.design = design = sides.design
        self.name, self._sides, self._nudges = name, sides, nudges
        self.content = DealContent(sides, rules)
        shades, emblem = mat_style.shades(design), mat_style.emblem(design)
        self._shared = {**design.content, **shades, "emblem": emblem, "version": VERSION, **settings}

    def guide(self, area: Rect, deals: Sequence[Winnable] = (), *, rules: bool = False) -> list[DealPage]:
        """Plan the pages on laying deals out, after any `rules`. A record of `deals` takes spare room."""
        steps = [{**step, "number": at} for at, step in enumerate(self.content.laying_out(), 1)]
        opening = "deals.with_open_cards" if self.content.shows_every_card else "deals.with_hidden_cards"
        notes = [
            *(self._rules() if rules else ()),
            *(describe_deck(self.content.positions, self.content.rules) if self._shared.get("book") else ()),
            {"heading": say("deals.laying_out"), "text": say(opening)},
            *steps,
        ]
        endings: list[Entries] = [[]]
        if self._nudges:
            brief = {"heading": say("deals.stuck"), "text": say("deals.about_nudges_briefly")}
            endings = [self._key(say("deals.stuck"), say("deals.about_nudges")), [brief]]

        def content(run: Entries) -> Content:
            return {"notes": run, "first": run[0] is notes[0]}

        def pages_in(style: Style, ending: Entries) -> list[Content]:
            return list(
                map(content, paginate([*notes, *ending], lambda run: self._try(content(run), area, style)))
            )

        usual = self.design.style
        styles = [usual] if usual.theme.large_print else [usual.scaled(scale) for scale in _GUIDE_SCALES]
        record = list(map(self.content.caption, deals)) if len(deals) <= _MOST_IN_RECORD else []
        plans = []
        for ending, style in product(endings, styles):
            pages = pages_in(style, ending)
            variants = (
                {**pages[-1], "record": record, "short_record": short} for short in (True, False) if record
            )
            pages[-1] = next(
                (each for each in variants if fits(partial(self._try, each, area, style))), pages[-1]
            )
            lacks_record = bool(record) and "record" not in pages[-1]
            plans.append((style, pages, lacks_record))
            if len(pages) == 1 and not lacks_record:
                break
        # The fewest pages, with the record if possible; then the fullest ending, and the largest type
        style, pages, _ = min(plans, key=lambda plan: (len(plan[1]), plan[2]))
        if "record" not in pages[-1]:
            pages[-1] = self._with_lines_for_notes(pages[-1], area, style)
        return [DealPage(self, "guide", page, style) for page in pages]

    def deals(self, area: Rect, deals: Sequence[Winnable], per_page: int | None = None) -> list[DealPage]:
        """Plan the deals' pages. Without `per_page`, each has as many as leaves the cards a good size."""
        width = partial(self._card_width, area, deals[0])
        if per_page:
            runs = [deals[at : at + per_page] for at in range(0, len(deals), per_page)]
        else:
            runs = split_evenly(deals, ceil(len(deals) / self._best_per_page(width)))
        # Lines for notes take the room that a lone deal has no use for.
        has_spare_room = width(1, with_notes=True) >= _NEARLY * width(1) > 0
        if self.design.style.theme.large_print and any(spot.depth > 1 for spot in spots_of(self.design.game)):
            has_spare_room = False  # It goes to the names of the covered cards.

        def content(count: int) -> Content:
            # With `two_up`, an error for want of room suggests fewer to a page.
            return {
                "two_up": count > 1,
                "side_by_side": count >= _SIDE_BY_SIDE,
                "with_notes": count == 1 and has_spare_room,
                "note_lines": _NOTE_LINES,
            }

        return [DealPage(self, "deals", content(len(run)), self.design.style, run) for run in runs]

    def solutions(self, area: Rect, deals: Sequence[Winnable], *, pictures: bool = True) -> list[DealPage]:
        """Plan the solutions' pages, after the key to their notation."""
        usual, positions = self.design.style, self.content.positions
        room = measure_drawing("room", lambda more: self._try(more, area, usual)).width
        picture, move = positions.small_size(deals[0].opening).width, _MOVE_WIDTH * usual.theme.text_size
        if _NEARLY * picture <= room - 2 * move < picture:
            picture = room - 2 * move
        beside, across = int((room - picture + 1) / move), max(int(room / move), 1)
        is_stacked = beside < 2
        style = usual.with_lengths([("picture_width", f"{min(picture, room):.1f}pt")])
        key = self._key(
            say("deals.reading", game=printed(self.design.content["title"])), say("deals.about_columns")
        )
        stages = [
            each
            for deal in deals
            for each in self._stages(deal, across if is_stacked or not pictures else beside, across, pictures)
        ]

        if is_stacked:
            stages = [part for each in stages for part in _with_picture_apart(each)]

        def content(run: Entries) -> Content:
            blocks = [each for each in run if "columns" in each]
            if blocks and not blocks[0]["begins"]:
                blocks[0] = {**blocks[0], "continued": True}
            notes = [each for each in run if "columns" not in each]
            return {"notes": notes, "stages": blocks, "stacked": is_stacked, "of_solutions": True}

        runs = list(_paginate_solutions([*key, *stages], lambda run: self._try(content(run), area, style)))
        # A few pictures are not worth a page that is mostly empty.
        if runs[1:] and self._share_used(content(runs[-1]), area, style):
            shorter = _with_fewer_pictures([*runs[-2], *runs[-1]], across)
            if joined := next(
                (run for run in shorter if fits(partial(self._try, content(run), area, style))), None
            ):
                runs[-2:] = [joined]
        pages = list(map(content, runs))
        pages[-1] = self._with_lines_for_notes(pages[-1], area, style)
        return [
            DealPage(self, "solutions", page, style, [each["deal"] for each in run if each.get("begins")])
            for page, run in zip(pages, runs, strict=True)
        ]

    def draw(self, page: DealPage, area: Rect, content: Content, references: Mapping[int, Content]) -> Marks:
        whole = {**page.content, **content}
        if page.part == "deals":
            whole["deals"] = [self._deal(deal, references.get(deal.number, {})) for deal in page.deals]
            if page.content["side_by_side"]:  # Fewer to a page are better than places without their names.
                for each in whole["deals"]:
                    each["opening"] = partial(each["opening"], all_headings=True)
        whole["stages"] = [
            {**each, **references.get(each["deal"].number, {})} for each in whole.get("stages", ())
        ]
        return first_that_fits(
            partial(self._place, area=area, style=page.style), [whole, {**whole, "cramped": True}]
        )

    def _try(self, content: Content, area: Rect, style: Style) -> Marks:
        """Place a page without shrinking its type, and without its pictures, which do not affect the fit."""
        undrawn = {
            name: [{**each, "picture": each.get("picture") and _draw_nothing} for each in content[name]]
            for name in ("notes", "stages")
            if name in content
        }
        return self._place({**content, **undrawn}, area, style, shrink=False)

    def _place(self, content: Content, area: Rect, style: Style, *, shrink: bool = True) -> Marks:
        defaults = {name: entry.defaults() for name, entry in variables_of("deals").entries.items()}
        lists = {name: [{**defaults[name], **each} for each in content.get(name, ())] for name in _LISTS}
        return place(
            self.design.layout("deals"), area, {**self._shared, **content, **lists}, style, shrink=shrink
        )

    def _share_used(self, content: Content, area: Rect, style: Style) -> float | None:
        """Return roughly the share of a page that its content takes, if it leaves too much empty."""

        def fits_in(share: float) -> bool:
            return fits(partial(self._try, content, area._replace(height=share * area.height), style))

        return next(filter(fits_in, _SHORT_PAGES)) if fits_in(_SHORT_PAGES[-1]) else None

    def _with_lines_for_notes(self, content: Content, area: Rect, style: Style) -> Content:
        """Rule the rest of a page that would be half empty."""
        if not (share := self._share_used(content, area, style)):
            return content
        lines = int((1 - share) * area.height / (_NOTE_LINE * style.theme.text_size))
        ruled = {**content, "with_notes": True, "note_lines": lines}
        return ruled if fits(partial(self._try, ruled, area, style)) else content

    def _deal(self, deal: Winnable, references: Content) -> Content:
        return {**self.content.deal(deal), **references, **({} if self._nudges else {"nudge": ""})}

    def _best_per_page(self, width: Callable[[int], float]) -> int:
        """Choose three deals to a page if their cards are a good size, or two if they are a fair one."""
        least = _LEAST_CARD * self.design.style.theme.smallest_text
        good, fair = max(_GOOD_CARD, least), max(min(_FAIR_CARD, _FAIR_SHARE * width(1)), least)
        return 3 if width(3) >= good else 2 if width(2) >= fair else 1

    def _card_width(self, area: Rect, deal: Winnable, count: int, *, with_notes: bool = False) -> float:
        """Measure whole cards on a page of `count` deals. All of a game's openings have one shape."""
        widths: list[float] = []

        def measure(room: Rect) -> Marks:
            widths.append(self.content.positions.card_width(deal.opening, room))
            return ()

        # Any line will do for the nudge, so that the answer does not depend on the deal.
        entry = {**self.content.deal(deal), "opening": measure, "nudge": self._nudges and say("deals.stuck")}
        content = {
            "deals": [{**entry, "solution_page": 1}] * count,
            "with_notes": with_notes,
            "note_lines": _NOTE_LINES,
        }
        return min(widths, default=inf) if fits(partial(self._try, content, area, self.design.style)) else 0

    def _rules(self) -> Iterator[Content]:
        """Yield the game's rules, a paragraph at a time."""
        words = KitWords(self.design)
        for section in filter(None, self.design.game.rules.values()):
            texts = self._set_up(section) if section.show == "table" else section.text
            for at, text in enumerate(texts):
                yield {"heading": "" if at else section.heading, "text": join_wrapped_lines(words.fill(text))}
            if section.show == "table":
                yield {"picture": partial(draw_diagram, self._sides)}
                for each in diagram_key(self.design, words):
                    key = {**each, "label": escape(each["label"])}
                    yield {"text": say("rule_sheet.key", **key), "listed": True}

    def _set_up(self, section: RuleSection) -> Sequence[str]:
        """Word the set-up for a book, which has no mat and no shuffling. A grid's own text holds a rule."""
        if is_inherited(section, "text") and self.content.rules.goal != "in_runs":
            return [say("deals.set_up")]
        return [*section.text, say("deals.no_shuffling")]

    def _key(self, heading: str, text: str) -> list[Content]:
        lines = ({"text": line, "listed": True} for line in self.content.notation())
        return [{"heading": heading, "text": text}, *lines]

    def _stages(self, deal: Winnable, beside: int, across: int, pictures: bool) -> Iterator[Content]:
        """Yield a solution in runs of moves. With `pictures`, one follows each run but the last."""
        steps, positions = self.content.steps(deal), self.content.positions
        count = max(ceil(len(steps) / (_STAGE if pictures else _LONGEST_RUN)), 1)
        size = ceil(len(steps) / count / beside) * beside or 1
        for start in range(0, len(steps) or 1, size):
            run, is_last = steps[start : start + size], start + size >= len(steps)
            moves = [
                {"number": at, "move": self.content.move(step)} for at, step in enumerate(run, start + 1)
            ]
            stage = {
                **self.content.caption(deal),
                "deal": deal,
                "begins": not start,
                "length": say("deals.steps", len(steps)),
                "columns": _in_columns(moves, across if is_last else beside),
            }
            if pictures and not is_last:
                after = run[-1].after
                stage["picture"] = partial(positions.draw_small, after)
                stage["picture_lines"] = ceil(positions.small_size(after).height / MM / 2)
                stage["picture_caption"] = say("deals.after", number=start + len(run))
            yield stage


def number_pages(pages: Sequence[DealPage], paper: Size, first: int = 1, total: int | None = None) -> Pages:
    """Put pages on loose sheets, from page `first` of `total`. Each deal says which has its solution."""
    references = {
        deal.number: {"solution_page": number}
        for number, page in enumerate(pages, first)
        if page.part == "solutions"
        for deal in page.deals
    }

    def page(number: int) -> Page:
        footer = {"page": first + number - 1, "pages": total or len(pages)}
        return Page(paper, pages[number - 1].draw(paper.rect, footer, references))

    return Pages(len(pages), page)


def _paginate_solutions(entries: Entries, attempt: Callable[[Entries], object]) -> Iterator[Entries]:
    """Split solutions into pages. A picture with no room below its moves is left out, and leaves no gap."""
    while entries:
        for run in paginate(entries, attempt):
            rest = entries[len(run) :]
            if rest and rest[0].get("columns") == []:
                entries = [*run, *rest[1:]]
                break
            yield run
            entries = rest


def _with_fewer_pictures(entries: Entries, across: int) -> Iterator[Entries]:
    """Yield the entries with the last solution as one run with no picture, then the last two, and so on."""
    groups = [list(group) for _, group in groupby(entries, lambda entry: entry.get("deal"))]
    for stages in reversed(groups):
        if moves := [
            move for each in stages for column in each.get("columns", ()) for move in column["moves"]
        ]:
            stages[:] = [{**stages[0], "picture": None, "columns": _in_columns(moves, across)}]
            yield [entry for group in groups for entry in group]


def _in_columns(moves: Entries, count: int) -> Entries:
    rows = ceil(len(moves) / count)
    return [{"moves": moves[at * rows : (at + 1) * rows]} for at in range(count)]


def _with_picture_apart(stage: Content) -> Iterator[Content]:
    """Make an entry of a picture that lies below its moves, so that they can fit a page without it."""
    yield {**stage, "picture": None}
    if "picture" in stage:
        yield {**stage, "begins": False, "columns": []}


def _draw_nothing(room: Rect) -> Marks:
    return ()
