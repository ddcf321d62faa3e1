"""The rule sheet: on one page if the type can stay a good size, and otherwise on as many as it takes."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from printkit.decks.design import Design
from printkit.decks.game import RuleSection
from printkit.decks.kit import diagram
from printkit.decks.pack import full_deck
from printkit.geometry.document import Page
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Size
from printkit.layouts.arrange import DoesNotFitError
from printkit.layouts.content import Content
from printkit.layouts.place import paginate, place
from printkit.layouts.style import Style

_LEAD = re.compile(r"[\w ]{1,20}: (?=.)")
_TYPE_SCALES = (1.15, 1.07, 1, 0.93, 0.86)


def pages(design: Design, paper: Size) -> list[Page]:
    sections = [_section_content(design, section) for section in design.game.rules.values() if section]
    icons = {
        face.icon: design.card_content(face) for face in full_deck(design.game, design.inks) if face.icon
    }
    shared = {**design.content, "key": diagram.key(design), "icons": list(icons.values())}

    def page(run: Sequence[Content], style: Style, *, drawn: bool = False) -> tuple[Mark, ...]:
        own = {"sections": run, "first": run[0] is sections[0], "last": run[-1] is sections[-1]}
        content = {**shared, **own, "diagram": drawn and partial(diagram.draw, design)}
        return place(design.layout("rules"), paper.rect, content, style, shrink=drawn)

    for style in (design.style.scaled(scale) for scale in _TYPE_SCALES):
        with suppress(DoesNotFitError):
            page(sections, style)
            return [Page(paper, page(sections, style, drawn=True))]
    runs = paginate(sections, lambda run: page(run, design.style))
    return [Page(paper, page(run, design.style, drawn=True)) for run in runs]


def _section_content(design: Design, section: RuleSection) -> Content:
    return {
        "heading": section.heading,
        "paragraphs": [_paragraph_content(design.worded(text), section) for text in section.text],
        "shows_suits": section.show == "suits",
        "shows_icons": section.show == "icons",
        "shows_table": section.show == "table" and bool(design.game.table.strip()),
    }


def _paragraph_content(text: str, section: RuleSection) -> Content:
    """A few words and a colon lead a paragraph in bold. One that ends in a colon introduces a list."""
    lead = match[0] if (match := _LEAD.match(text)) and section.text[1:] else ""
    return {
        "lead": lead,
        "text": text.removeprefix(lead),
        "listed": section.text[1:] and not text.endswith(":"),
    }
