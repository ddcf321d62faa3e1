"""Drawing the parts of a kit that follow its rule sheet."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from printkit.decks.card_sheets import CardSheets, Sheet
from printkit.decks.deals.pages import DealPage
from printkit.decks.kit.box import draw_box
from printkit.decks.kit.mat import draw_mat
from printkit.decks.kit.record_sheet import draw_record_sheet
from printkit.decks.kit.rules_card import draw_rules_cards
from printkit.decks.kit.score import draw_score_sheet
from printkit.decks.kit.starter_deals import choose_starters, plan_starters
from printkit.games.solitaire.loading import reliable_rules
from printkit.geometry.document import Page
from printkit.layouts.errors import DoesNotFitError
from printkit.run import warn

AnyPage = TypeVar("AnyPage")


def draw_parts(
    parts: Sequence[str], sheets: CardSheets, thickness: float
) -> tuple[dict[str, list[Sheet]], list[DealPage]]:
    """Draw the sheets of each part. One that cannot be made has none, and draws a warning.

    Starter deals cite the kit's page numbers, so their sheets are blank, and their plan is returned too.
    """
    design, paper, wanted = sheets.design, sheets.paper, set(parts)
    rules = reliable_rules(design.game)
    # The box has room for the rules card, even if that is printed another day.
    rules_cards = draw_rules_cards(design, rules) if rules and wanted & {"rules-card", "box"} else []
    starters = choose_starters(design.game, rules) if rules and wanted & {"deals", "record"} else []
    # A folded card is two sheets thick.
    card_thickness = thickness * (2 if sheets.backs == "fold" else 1)
    planned = (
        _if_it_fits("deals", lambda: plan_starters(sheets.deck, paper, starters)) if "deals" in wanted else []
    )
    one_sided = {
        "mat": lambda: draw_mat(design, paper),
        "deals": lambda: [Page(paper)] * len(planned),
        "record": lambda: _if_it_fits("record", lambda: draw_record_sheet(design, paper, starters)),
        "score": lambda: draw_score_sheet(design, paper),
        "box": lambda: draw_box(sheets.deck.sides, paper, card_thickness, len(rules_cards)),
    }
    drawn = {part: [*map(Sheet, one_sided[part]())] for part in parts if part in one_sided}
    extras = rules_cards if "rules-card" in wanted else []
    if "rules-card" in wanted and not extras:
        warn("kits.no_rules_card", size=design.card)
    cards = list(sheets.draw(extras, with_deck="cards" in wanted)) if extras or "cards" in wanted else []
    first_extra = len(sheets.deck.cards) // len(sheets.grid.slots) if "cards" in wanted else 0
    return {**drawn, "cards": cards, "rules-card": cards[first_extra:] if extras else []}, planned


def _if_it_fits(part: str, draw: Callable[[], list[AnyPage]]) -> list[AnyPage]:
    """Draw a part that the game can be played without. On small paper the rest of the kit still prints."""
    try:
        return draw()
    except DoesNotFitError as error:
        warn("kits.part_left_out", part=part, reason=error.notice)
        return []
