"""The rule sheet: on one page if the type can stay a good size, and otherwise on as few as it takes."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printkit.decks import mat_style
from printkit.decks.cards import all_cards
from printkit.decks.deck import Deck
from printkit.decks.kit.examples import Examples
from printkit.decks.tableau.diagram import diagram_key, draw_diagram
from printkit.decks.words.kit_words import KitWords
from printkit.files.migrations import split_bold_lead
from printkit.games.game import Game, RuleSection, is_inherited
from printkit.games.solitaire.loading import rules_of
from printkit.games.solitaire.measurements import printable_odds
from printkit.games.solitaire.odds import Odds
from printkit.games.spots import rows_of, spots_of
from printkit.geometry.document import Page
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Size
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.layouts.place import first_that_fits, fits, paginate, place
from printkit.layouts.text.markup import join_wrapped_lines, parse_markup
from printkit.layouts.text.typesetting import unwrap_unspaced
from printkit.layouts.theme import Style

_PLAIN_LEAD = re.compile(r"[\w ]{1,20}\u00a0?: (?=.)")
_LAST_ICON = re.compile(r":[\w-]{1,41}:\Z")
_TYPE_SCALES = (1.08, 1, 0.92)
_TALL_TABLE, _WIDE_TABLE = 5, 9  # rows; places in a row


class RulePlan(NamedTuple):
    """The sections on each page, and the style that sets the size of type."""

    pages: Sequence[Sequence[Content]]
    style: Style


class RuleSheet:
    """A game's rules. They are planned before they are drawn, as their `instructions` give page numbers."""

    def __init__(self, deck: Deck, paper: Size, words: KitWords) -> None:
        design = deck.design
        self._design, self._sides, self._paper, self._words = design, deck.sides, paper, words
        self._examples = Examples(deck, words)
        odds = printable_odds(design.game)
        written = [*filter(None, design.game.rules.values()), *_tips_and_odds(design.game, odds)]
        sections = [self._section(section) for section in written]
        self._sections = list(_split_examples(sections)) if design.style.theme.large_print else sections
        faces = dict.fromkeys(all_cards(design.game, design.inks))
        self._shared = {
            **design.content,
            **mat_style.shades(design),
            "emblem": mat_style.emblem(design),
            "has_odds": bool(odds),
            "key": diagram_key(design, words),
            "icons": list({face.icon: design.card_content(face) for face in faces if face.icon}.values()),
        }

    def plan(self, instructions: Content) -> RulePlan:
        """Choose the largest type that takes one page, or else two. Failing that, use the theme's size."""
        usual, sections = self._design.style, self._sections

        def fits_page(run: Sequence[Content], style: Style) -> bool:
            return fits(partial(self._page, run, sections, style, instructions))

        def pages_in(style: Style) -> list[Sequence[Content]]:
            return list(paginate(sections, lambda run: self._page(run, sections, style, instructions)))

        # Large print has one size, since its type may not shrink.
        scales = (1,) if usual.theme.large_print else _TYPE_SCALES
        styles = [usual if scale == 1 else usual.scaled(scale) for scale in scales]
        if fits_page(sections, usual):
            return RulePlan([sections], styles[0] if fits_page(sections, styles[0]) else usual)
        if fits_page(sections, styles[-1]):
            return RulePlan([sections], styles[-1])
        for style in styles:
            pages = pages_in(style)
            if len(pages) <= 2 and all(fits_page(run, style) for run in pages):
                return RulePlan(pages, style)
        if usual.theme.large_print:
            sections = [
                piece
                for section in sections
                for piece in ([section] if fits_page([section], usual) else _split_paragraphs(section))
            ]
        return RulePlan(pages_in(usual), usual)

    def draw(self, plan: RulePlan, instructions: Content) -> list[Page]:
        sections = [section for run in plan.pages for section in run]
        return [
            Page(self._paper, self._page(run, sections, plan.style, instructions, final=True))
            for run in plan.pages
        ]

    def _page(
        self,
        run: Sequence[Content],
        sections: Sequence[Content],
        style: Style,
        instructions: Content,
        *,
        final: bool = False,
    ) -> tuple[Mark, ...]:
        """Place one `run` of all the `sections`. A trial leaves out drawings, which do not affect the fit."""
        undrawn = [{**each, "examples": [{**one, "scene": None} for one in each["examples"]]} for each in run]
        content = {
            **self._shared,
            **instructions,
            "sections": run if final else undrawn,
            "first": run[0] is sections[0],
            "last": run[-1] is sections[-1],
            "diagram": final and partial(draw_diagram, self._sides),
        }
        # In a trial, sections that can move to another page do that before anything is left out.
        variants = [content, {**content, "cramped": True}] if final or len(run) == 1 else [content]
        draw = partial(place, self._design.layout("rules"), self._paper.rect, style=style, shrink=final)
        return first_that_fits(draw, variants)

    def _section(self, section: RuleSection) -> Content:
        game = self._design.game
        shows_table = section.show == "table" and bool(game.table.strip())
        rows = rows_of(spots_of(game)) if shows_table else []
        examples = self._examples.content(section)
        return {
            "heading": section.heading,
            "paragraphs": [_paragraph(self._words.fill(text), section) for text in section.text],
            "shows_suits": section.show == "suits",
            "shows_icons": section.show == "icons",
            "shows_table": shows_table,
            "low_table": len(rows) == 1 and all(spot.depth == 1 for spot in rows[0]),
            "tall_table": len(rows) >= _TALL_TABLE,
            "wide_table": len(rows) < _TALL_TABLE and any(len(row) >= _WIDE_TABLE for row in rows),
            "examples": examples,
            "pair_of_examples": len(examples) == 2,
            "trio_of_examples": len(examples) in (3, 5, 6, 9),
        }


def _tips_and_odds(game: Game, odds: Odds | None) -> Iterator[RuleSection]:
    """Yield the last sections. Built-in tips, like odds, hold only for their own rules and deck."""
    if game.tips and (odds or not is_inherited(game, "tips")):
        yield RuleSection.model_construct(heading=say("headings.tips"), text=game.tips)
    if odds:
        names = ("deals", "winnable", "unwinnable", "undecided", "player_wins")
        counts = {name: current_language().number(getattr(odds, name)) for name in names}
        text = say(
            "rule_sheet.odds_hidden" if rules_of(game).hides_cards else "rule_sheet.odds", None, **counts
        )
        yield RuleSection.model_construct(heading=say("headings.odds"), text=(text,))


def _split_examples(sections: Sequence[Content]) -> Iterator[Content]:
    """Let each two examples start a page, since in large print a whole section may outgrow one."""
    for section in sections:
        examples = section["examples"]
        yield {**section, "examples": examples[:2]}
        bare = _empty_section(section)
        yield from ({**bare, "examples": examples[at : at + 2]} for at in range(2, len(examples), 2))


def _split_paragraphs(section: Content) -> Iterator[Content]:
    """Split a section by paragraph. The first piece has its heading, and the last its pictures."""
    heading, paragraphs = section["heading"], section["paragraphs"]
    for paragraph in paragraphs[:-1]:
        yield {**_empty_section(section), "heading": heading, "paragraphs": [paragraph]}
        heading = ""
    yield {**section, "heading": heading, "paragraphs": paragraphs[-1:]}


def _empty_section(section: Content) -> Content:
    return {**dict.fromkeys(section, ""), "paragraphs": []}


def _paragraph(text: str, section: RuleSection) -> Content:
    """Return a paragraph's content. In a list, a few words and a colon are its bold lead.

    A paragraph that ends in a colon introduces a list.
    """
    text = join_wrapped_lines(unwrap_unspaced(text)).strip()
    in_list = bool(section.text[1:]) and not any(each.marker for each in parse_markup(text)[:1])
    lead, rest = split_bold_lead(text)
    if in_list and not lead and (match := _PLAIN_LEAD.match(text)):
        lead, rest = match[0], text[match.end() :]
    return {"lead": lead, "text": rest, "listed": in_list and not _ends_in_colon(text)}


def _ends_in_colon(text: str) -> bool:
    return text.endswith((":", "\uff1a")) and not _LAST_ICON.search(text)
