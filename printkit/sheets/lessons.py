"""The pages that teach a kind of puzzle: its cards and rules in pictures, and its techniques."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.cards import RANKS, SUITS
from printkit.geometry.plane import Rect, Size
from printkit.language import current_language
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.theme import Style
from printkit.puzzles.explain.lessons import techniques_needed
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import BEYOND, EASY, LEVELS
from printkit.puzzles.printed_names import kind_name
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.step import Technique
from printkit.sheets import samples
from printkit.sheets.content import glossary
from printkit.sheets.diagram import Diagram
from printkit.sheets.panels import Panel, PanelBuilder, PanelPage, TextLine, sized_for
from printkit.sheets.techniques import pencil_notes_panel, practice_panel, technique_panel, two_reasons_panel

_RANKS_IN_A_NARROW_ROW = 7
_LOOSE_TYPE = 1.2  # times the theme's, as in a child's book
_BOOK: Content = {"book": True}


class LessonBuilder:
    """`layouts` are those of the puzzles, whose words a lesson borrows. `own` is a user's lesson layout."""

    def __init__(
        self,
        layouts: Mapping[str, Layout],
        style: Style,
        own: str | Path | None = None,
        settings: Content = _BOOK,
    ) -> None:
        self.layouts, self.panel_builder = layouts, PanelBuilder(style, own, settings)

    def pages(
        self,
        kind: str,
        area: Rect,
        *,
        sizes: Collection[int] = (),
        techniques: Sequence[Technique] = (),
        known: Collection[int] = (),
        cards: bool = True,
        spares: bool = False,
    ) -> list[PanelPage]:
        """The rules for grids of these `sizes`, and then the `techniques`.

        A reader who has met grids of the `known` sizes is shown only what differs. `cards` is for one who
        has met no puzzle of cards, and so is shown the suits and pencil notes, and given an exercise.
        """
        grids = [KINDS[kind].sized(size) for size in sorted({*sizes} - {*known})]
        panels: list[Panel] = []
        if grids:
            panels += (
                [self._ranks(grids, area), *self._aces(grids)] if known else self._rules(grids, area, cards)
            )
        heading = "techniques_heading" if not panels else "deck_heading" if known else "rules_heading"
        for technique in techniques:
            panels.append(technique_panel(kind, technique, self.panel_builder, spares=spares))
            if technique is Technique.EITHER_WAY:
                panels.append(two_reasons_panel(self.panel_builder))
            if cards and technique is Technique.ONLY_CARD:
                panels.insert(-1, pencil_notes_panel(self.panel_builder))
                if not (
                    KINDS[kind].clues or self.panel_builder.is_narrow(area)
                ):  # Either would take a page more.
                    panels.append(practice_panel(kind, self.panel_builder))
        return self.panel_builder.pages(self.panel_builder.word(heading, kind=kind_name(kind)), panels, area)

    def pages_for(self, puzzles: Sequence[Graded], area: Rect) -> list[PanelPage]:
        """All that these puzzles need, kind by kind."""
        pages: list[PanelPage] = []
        for kind in dict.fromkeys(graded.puzzle.kind for graded in puzzles):
            alike = [graded for graded in puzzles if graded.puzzle.kind == kind]
            hardest = max((graded.level for graded in alike), key=(*LEVELS, BEYOND).index)
            # Only an easy puzzle can need more than its level promises.
            needed = techniques_needed(kind, hardest, (graded.proven for graded in alike if hardest == EASY))
            sizes = {graded.puzzle.size for graded in alike}
            spares = any(graded.puzzle.has_spares for graded in alike)
            pages += self.pages(kind, area, sizes=sizes, techniques=needed, cards=not pages, spares=spares)
        return pages

    def _rules(self, grids: Sequence[Kind], area: Rect, cards: bool) -> Iterator[Panel]:
        kind, words = grids[0], self.layouts[grids[0].name]
        yield Panel(lines=_lines(words.lines("about")))
        if cards:
            suits = [
                Diagram(cells=[suit], width=1, loose=True, caption=self.panel_builder.word(suit))
                for suit in SUITS
            ]
            yield self._panel("suits", suits, beside=True)
        yield self._ranks(grids, area)
        yield self._cells(kind)
        if kind.clues:
            yield from (self._rule(rule, loose=True) for rule in samples.RUNS)
        else:
            yield from (
                replace(self._rule(rule), badge=at) for at, rule in enumerate(samples.CARDOKU_RULES, 1)
            )
            yield from self._aces(grids)
        # The pictures say what the built-in rules do, but a user may have reworded them.
        if words.where() and words.lines("rules") != load_layout(kind.name).lines("rules"):
            yield Panel(title=self.panel_builder.word("own_rules_title"), lines=_lines(words.lines("rules")))
        if advice := words.lines("advice"):
            yield Panel(title=self.panel_builder.word("advice_title"), lines=_lines(advice))
        if kind.clues:
            yield from self._hands(words, area)

    def _ranks(self, grids: Sequence[Kind], area: Rect) -> Panel:
        """The longest deck holds the others, so it alone is drawn."""
        ranks, letter = grids[-1].ranks, current_language().rank
        texts = self.panel_builder.words("all_ranks" if ranks == RANKS else "short_ranks")
        if grids[1:] or ranks != RANKS:
            texts += [
                self.panel_builder.word("top_rank", size=grid.size, top=letter(grid.ranks[-1]))
                for grid in grids
            ]
        width = _RANKS_IN_A_NARROW_ROW if self.panel_builder.is_narrow(area) else len(RANKS)
        strip = Diagram(cells=[*map(letter, ranks), *[None] * (-len(ranks) % width)], width=width, loose=True)
        return Panel(lines=_lines([" ".join(texts)]), figures=[strip])

    def _cells(self, kind: Kind) -> Panel:
        corner = Diagram(cells=[None] * 9, width=3, labelled=True, shaded=(1, 3, 5, 7), ringed=[4])
        return self._panel(f"{kind.name}_cells", figures=[corner], beside=True)

    def _aces(self, grids: Sequence[Kind]) -> Iterator[Panel]:
        """Short decks all treat the ace alike, so the shortest stands for them."""
        for grid in [each for each in grids if each.ranks != RANKS][:1]:
            yield self._rule(samples.low_ace(grid.ranks[-1]), top=grid.ranks[-1])
        yield from (self._rule(samples.RING) for grid in grids if grid.ranks == RANKS)

    def _rule(self, rule: samples.RuleSample, *, loose: bool = False, **blanks: object) -> Panel:
        captions = [*self.panel_builder.words(f"{rule.name}_captions", **blanks), "", ""]
        figures = [
            replace(samples.sample(codes, loose=loose), right=codes is rule.right, caption=caption)
            for codes, caption in zip((rule.right, rule.wrong), captions, strict=False)
        ]
        return replace(self._panel(rule.name, figures, beside=True, **blanks), framed=True)

    def _hands(self, words: Layout, area: Rect) -> Iterator[Panel]:
        hands = [
            samples.sample(hand, loose=True, name=self.panel_builder.word("clue_name", **clue))
            for hand, clue in zip(samples.HANDS.values(), glossary(list(samples.HANDS), words), strict=True)
        ]
        abreast = 1 if self.panel_builder.is_narrow(area) else 2
        yield self._panel("clues", hands[:abreast])
        for at in range(abreast, len(hands), abreast):
            yield Panel(
                figures=hands[at : at + abreast], title_at_top=self.panel_builder.word("more_clues_title")
            )

    def _panel(
        self, name: str, figures: Sequence[Diagram], *, beside: bool = False, **blanks: object
    ) -> Panel:
        title, lines = (
            self.panel_builder.word(f"{name}_title"),
            _lines(self.panel_builder.words(name, **blanks)),
        )
        return Panel(title=title, lines=lines, figures=figures, beside=beside)


def roomy(style: Style, paper: Size) -> Style:
    return sized_for(paper, style, _LOOSE_TYPE)


def _lines(texts: Sequence[str]) -> list[TextLine]:
    return [TextLine(str(text)) for text in texts]
