"""The rule sheet: on one page if the type can stay a good size, and otherwise on as few as it takes."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from printkit.decks.design import Design
from printkit.decks.game import RuleSection
from printkit.decks.kit import cloth, diagram
from printkit.decks.kit.examples import Examples
from printkit.decks.kit.table import rows_of, spots
from printkit.decks.kit.wording import Wording
from printkit.decks.pack import Face, full_deck
from printkit.geometry.document import Page
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Size
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.place import paginate, place
from printkit.layouts.theme import Style

_BOLD_LEAD = re.compile(r"\*\*([^*]+)\*\*( ?)")
_PLAIN_LEAD = re.compile(r"[\w ]{1,20}\u00a0?: (?=.)")
_TYPE_SCALES = (1.08, 1, 0.92)
_TALL_TABLE, _WIDE_TABLE = 5, 9  # rows; places in a row


class RuleSheet:
    """Its pages can be counted before the rest of the kit has page numbers for its opening panel."""

    def __init__(self, design: Design, paper: Size, wording: Wording, deck: Sequence[Face]) -> None:
        self._design, self._paper, self._wording = design, paper, wording
        self._examples = Examples(design, wording, deck)
        sections = [self._section(section) for section in design.game.rules.values() if section]
        self._sections = list(_in_pieces(sections)) if design.style.theme.large_print else sections
        faces = dict.fromkeys(full_deck(design.game, design.inks))
        self._shared = {
            **design.content,
            **cloth.shades(design),
            "emblem": cloth.emblem(design),
            "key": diagram.key(design, wording),
            "icons": list({face.icon: design.card_content(face) for face in faces if face.icon}.values()),
        }

    def plan(self, making: Content) -> tuple[list[Sequence[Content]], Style]:
        """The sections of each page, and the size of type."""
        usual, sections = self._design.style, self._sections
        # Large print has one size, since its type may not shrink.
        scales = (1,) if usual.theme.large_print else _TYPE_SCALES
        styles = [usual if scale == 1 else usual.scaled(scale) for scale in scales]
        if self._fits(sections, usual, making):
            larger = styles[0]
            return [sections], larger if self._fits(sections, larger, making) else usual
        if self._fits(sections, styles[-1], making):
            return [sections], styles[-1]
        for style in styles:
            runs = list(paginate(sections, partial(self._page, style=style, making=making)))
            if len(runs) <= 2 and all(self._fits(run, style, making) for run in runs):
                return runs, style
        if usual.theme.large_print:
            self._sections = sections = [
                piece
                for section in sections
                for piece in ([section] if self._fits([section], usual, making) else _by_paragraph(section))
            ]
        return list(paginate(sections, partial(self._page, style=usual, making=making))), usual

    def pages(self, runs: Sequence[Sequence[Content]], style: Style, making: Content) -> list[Page]:
        return [Page(self._paper, self._page(run, style, making, drawn=True)) for run in runs]

    def _fits(self, run: Sequence[Content], style: Style, making: Content) -> bool:
        try:
            self._page(run, style, making)
        except DoesNotFitError:
            return False
        return True

    def _page(
        self, run: Sequence[Content], style: Style, making: Content, *, drawn: bool = False
    ) -> tuple[Mark, ...]:
        """Drawings take no part in the fit, so a trial leaves them out."""
        undrawn = [{**each, "examples": [{**one, "scene": None} for one in each["examples"]]} for each in run]
        content = {
            **self._shared,
            **making,
            "sections": run if drawn else undrawn,
            "first": run[0] is self._sections[0],
            "last": run[-1] is self._sections[-1],
            "diagram": drawn and partial(diagram.draw, self._design),
        }
        attempt = partial(place, self._design.layout("rules"), self._paper.rect, style=style, shrink=drawn)
        try:
            return attempt(content)
        except DoesNotFitError:
            if run[1:] and not drawn:
                raise
            return attempt({**content, "cramped": True})

    def _section(self, section: RuleSection) -> Content:
        game = self._design.game
        shows_table = section.show == "table" and bool(game.table.strip())
        rows = rows_of(spots(game)) if shows_table else []
        examples = self._examples.content(section)
        return {
            "heading": section.heading,
            "paragraphs": [_paragraph(self._wording.filled(text), section) for text in section.text],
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


def _in_pieces(sections: Sequence[Content]) -> Iterator[Content]:
    """In large print a section and its examples may outgrow a page, so each two examples can start one."""
    for section in sections:
        examples = section["examples"]
        yield {**section, "examples": examples[:2]}
        bare = _emptied(section)
        yield from ({**bare, "examples": examples[at : at + 2]} for at in range(2, len(examples), 2))


def _by_paragraph(section: Content) -> Iterator[Content]:
    """The heading goes with the first piece, and whatever the section shows with the last."""
    heading, paragraphs = section["heading"], section["paragraphs"]
    for paragraph in paragraphs[:-1]:
        yield {**_emptied(section), "heading": heading, "paragraphs": [paragraph]}
        heading = ""
    yield {**section, "heading": heading, "paragraphs": paragraphs[-1:]}


def _emptied(section: Content) -> Content:
    return {**dict.fromkeys(section, ""), "paragraphs": []}


def _paragraph(text: str, section: RuleSection) -> Content:
    """It may open with `**words**` in bold; in a list, a few words and a colon will do.

    One that ends in a colon introduces a list.
    """
    in_list, lead = bool(section.text[1:]), ""
    if match := _BOLD_LEAD.match(text):
        lead = match[1] + match[2]
    elif in_list and (match := _PLAIN_LEAD.match(text)):
        lead = match[0]
    return {
        "lead": lead,
        "text": text[match.end() :] if match else text,
        "listed": in_list and not text.endswith((":", "\uff1a")),
    }
