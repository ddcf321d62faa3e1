"""The pages that teach a kind of puzzle: its cards and rules in pictures, and then its techniques."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.cards import RANKS, SUITS
from printkit.geometry.plane import Rect
from printkit.language import current_language
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.theme import Style
from printkit.puzzles.explain.demonstrations import demonstrate, techniques_needed
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.formats.parsing import Letters
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, kind_name
from printkit.puzzles.model import EASY, GRADES
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Placement
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import Graded
from printkit.puzzles.teaching import Mistakes, RuleSample, parse_sample
from printkit.sheets.content import glossary
from printkit.sheets.teaching.diagram import Diagram, card_content, cards_left, sample_diagram, step_diagram
from printkit.sheets.teaching.panels import Panel, PanelBuilder, PanelPage, TextLine, text_lines

_RANKS_IN_A_NARROW_ROW = 7
_IN_A_BOOK: Content = {"book": True}
_NEED_EVERY_CARD = (Technique.ONLY_PLACE, Technique.PARTNER_CARDS)
_NEED_NO_NOTES = (Technique.ONLY_CARD, Technique.ONLY_PLACE)


class LessonBuilder:
    """Plans lessons. They borrow words from the puzzles' `layouts`. `own` is a user's lesson layout."""

    def __init__(
        self,
        layouts: Mapping[str, Layout],
        style: Style,
        own: str | Path | None = None,
        settings: Content = _IN_A_BOOK,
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
        is_first_kind: bool = True,
        spares: bool = False,
        pieces: bool = False,
    ) -> list[PanelPage]:
        """Teach the rules for grids of these `sizes`, and then the `techniques`.

        A reader who has met grids of the `known` sizes is shown what differs. The reader's first kind
        of puzzle also shows the suits and pencil notes.
        `spares` says that a puzzle has more cards than empty cells, and `pieces` that the cards are cut out.
        """
        grids = [KINDS[kind].sized(size) for size in sorted({*sizes} - {*known})]
        narrow, lesson = self.panel_builder.is_narrow(area), KINDS[kind].lesson
        panels: list[Panel]
        if not grids:
            heading, panels = "techniques_heading", []
        elif known:
            heading, panels = "deck_heading", [self._ranks(grids, narrow), *self._size_rules(grids)]
        else:
            heading, panels = "rules_heading", list(self._rules(grids, narrow, is_first_kind))
        if grids and not known:
            panels.append(self._panel("pieces" if pieces else "writing", [], values=Letters.current().suits))
        # With pieces the pencil can wait for the first technique that rules cards out.
        ruling_out = (each for each in KINDS[kind].techniques if each not in _NEED_NO_NOTES)
        first_with_notes = next(ruling_out) if pieces else Technique.ONLY_CARD
        for technique in techniques:
            is_introduction = technique is Technique.ONLY_CARD
            if technique is first_with_notes and (is_first_kind or pieces):
                panels.append(self._pencil_notes())
            panels.append(self._technique(kind, technique, spares))
            if technique in lesson.mistakes:
                panels.append(self._mistakes(lesson.mistakes[technique]))
            if is_introduction and lesson.has_exercise and not narrow:  # It would take a narrow page more.
                panels.append(self._exercise(kind, pieces))
        title = self._word(heading, kind=kind_name(kind))
        if grids and known and not techniques:  # So little is new that the page may have room for a reminder.
            reminded = [panels[0], *map(self._rule, lesson.rules), *panels[1:]]
            panels = panels if self.panel_builder.pages(title, reminded, area)[1:] else reminded
        return self.panel_builder.full_pages(title, panels, area)

    def pages_for(
        self, puzzles: Sequence[Graded], area: Rect, *, rules_only: bool = False, pieces: bool = False
    ) -> list[PanelPage]:
        """Teach all that these puzzles need, or only their rules, kind by kind."""
        pages: list[PanelPage] = []
        for kind in dict.fromkeys(graded.puzzle.kind for graded in puzzles):
            alike = [graded for graded in puzzles if graded.puzzle.kind == kind]
            hardest = max((graded.level for graded in alike), key=GRADES.index)
            # Only an easy puzzle can need more than its level promises.
            needed = techniques_needed(kind, hardest, (graded.proven for graded in alike if hardest == EASY))
            sizes = {graded.puzzle.size for graded in alike}
            spares = any(graded.puzzle.has_spares for graded in alike)
            pages += self.pages(
                kind,
                area,
                sizes=sizes,
                techniques=() if rules_only else needed,
                is_first_kind=not pages,
                spares=spares,
                pieces=pieces,
            )
        return pages

    def _word(self, name: str, /, **blanks: object) -> str:
        return self.panel_builder.layout.word(name, **blanks)

    def _word_list(self, name: str, /, **blanks: object) -> list[str]:
        return self.panel_builder.layout.word_list(name, **blanks)

    def _rules(self, grids: Sequence[Kind], narrow: bool, is_first_kind: bool) -> Iterator[Panel]:
        kind, lesson, layout = grids[0], grids[0].lesson, self.layouts[grids[0].name]
        yield Panel(lines=text_lines(layout.word_list("about")))
        if is_first_kind:
            suits = [Diagram(cells=[suit], width=1, loose=True, caption=self._word(suit)) for suit in SUITS]
            yield self._panel("suits", suits, beside=True)
        yield self._ranks(grids, narrow)
        if related := lesson.related_cells:
            corner = Diagram(cells=[None] * 9, width=3, labelled=True, shaded=related, ringed=[4])
            yield self._panel(f"{kind.name}_cells", [corner], beside=True)
        yield from map(self._rule, lesson.rules)
        yield from self._size_rules(grids)
        # The pictures say what the built-in rules do, but a user may have reworded them.
        if layout.where() and layout.word_list("rules") != load_layout(kind.name).word_list("rules"):
            yield Panel(title=self._word("own_rules_title"), lines=text_lines(layout.word_list("rules")))
        if advice := layout.word_list("advice"):
            yield Panel(title=self._word("advice_title"), lines=text_lines(advice))
        yield from self._hands(lesson.hands, layout, 1 if narrow else 2)

    def _ranks(self, grids: Sequence[Kind], narrow: bool) -> Panel:
        """Show the ranks of the longest deck, which holds the others."""
        ranks, letter = grids[-1].ranks, current_language().rank
        texts = self._word_list("all_ranks" if ranks == RANKS else "short_ranks")
        if grids[1:] or ranks != RANKS:
            texts += [self._word("top_rank", size=grid.size, top=letter(grid.ranks[-1])) for grid in grids]
        width = _RANKS_IN_A_NARROW_ROW if narrow else len(RANKS)
        strip = Diagram(cells=[*map(letter, ranks), *[None] * (-len(ranks) % width)], width=width, loose=True)
        return Panel(lines=text_lines([" ".join(texts)]), figures=[strip])

    def _size_rules(self, grids: Sequence[Kind]) -> Iterator[Panel]:
        """Show each rule that only some sizes have, for the smallest grid that has it."""
        rules: dict[str, RuleSample] = {}
        # They are all about the ace, which a pack that shows it as a 1 does not have.
        for grid in () if "A" in current_language().pack.letters else grids:
            for rule in grid.lesson.size_rules:
                rules.setdefault(rule.name, rule)
        return map(self._rule, rules.values())

    def _rule(self, rule: RuleSample) -> Panel:
        captions = [*self._word_list(f"{rule.name}_captions", **rule.values), "", ""]
        figures = [
            replace(sample_diagram(rule.right, right=True), loose=rule.is_hand, caption=captions[0]),
            replace(sample_diagram(rule.wrong, right=False), loose=rule.is_hand, caption=captions[1]),
        ]
        panel = self._panel(rule.name, figures, beside=True, values=rule.values)
        return replace(panel, badge=rule.number, framed=True)

    def _hands(self, hands: Mapping[str, str], layout: Layout, per_row: int) -> Iterator[Panel]:
        """Show a sample hand for each clue, in a panel for each row of them."""
        figures = [
            replace(
                sample_diagram(hand, right=True), right=None, loose=True, name=self._word("clue_name", **clue)
            )
            for hand, clue in zip(hands.values(), glossary(list(hands), layout), strict=True)
        ]
        for start in range(0, len(figures), per_row):
            row = figures[start : start + per_row]
            if start == 0:
                yield self._panel("clues", row)
            else:
                yield Panel(figures=row, title_at_top=self._word("more_clues_title"))

    def _pencil_notes(self) -> Panel:
        kept, struck = filter(None, parse_sample("4H 6C").cards)
        noted = Diagram(cells=[None], width=1, notes={0: (kept, struck)})
        stages = (noted, replace(noted, struck=[Placement(0, struck)]), Diagram(cells=[kept], width=1))
        captioned = zip(stages, self._word_list("notes_captions"), strict=False)
        return self._panel("notes", [replace(stage, caption=caption) for stage, caption in captioned])

    def _technique(self, kind: str, technique: Technique, spares: bool) -> Panel:
        def word(name: str) -> str:
            return self._word(f"{kind}_{technique}_{name}") or self._word(f"{technique}_{name}")

        proven, steps = demonstrate(kind, technique)
        caveat = self._word_list("spares_note") if spares and technique in _NEED_EVERY_CARD else []
        return Panel(
            title=self._word("technique_title", technique=technique_name(technique)),
            level=KINDS[kind].techniques[technique],
            lines=[TextLine(text, at) for at, text in enumerate(self._word_list(f"{kind}_{technique}"), 1)],
            numbered=True,
            figures=[replace(step_diagram(proven.puzzle, steps), caption=word("caption"))],
            beside=True,
            cards=cards_left(steps, tried=technique is Technique.ONLY_CARD),
            tip=" ".join([word("tip"), *caveat]),
            framed=True,
        )

    def _mistakes(self, mistakes: Mistakes) -> Panel:
        captioned = zip(mistakes.samples, self._word_list(f"{mistakes.name}_captions"), strict=False)
        figures = [replace(sample_diagram(codes, right=False), caption=text) for codes, text in captioned]
        return replace(self._panel(mistakes.name, figures, beside=True), framed=True)

    def _exercise(self, kind: str, pieces: bool) -> Panel:
        """Ask for the rest of the puzzle on which the first technique is shown."""
        proven = demonstrate(kind, Technique.ONLY_CARD).proven
        puzzle, (_, *steps) = proven.puzzle, explain(proven)
        placements = [step.placement for step in steps if step.placement]
        placed = {notation.cells([cell], puzzle.size): notation.card(card) for cell, card in placements}
        answers = (self._word("practice_card", cell=cell, card=card) for cell, card in placed.items())
        grid = Diagram(cells=steps[0].grid, width=puzzle.size, labelled=True, clues=puzzle.clues)
        words = self._word_list("practice_aloud" if pieces else "practice", cell=next(iter(placed)))
        return Panel(
            title=self._word("practice_title"),
            lines=text_lines(words),
            figures=[grid],
            beside=True,
            cards=list(map(card_content, steps[0].left)),
            answer=self._word("practice_answer", answers=current_language().join(answers)),
            framed=True,
        )

    def _panel(
        self, name: str, figures: Sequence[Diagram], *, beside: bool = False, values: Mapping[str, str] = {}
    ) -> Panel:
        """Build a panel from the layout's words `name` and `name`_title."""
        lines = text_lines(self._word_list(name, **values))
        return Panel(title=self._word(f"{name}_title"), lines=lines, figures=figures, beside=beside)
