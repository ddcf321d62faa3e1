"""A solitaire's starter deals: a few that can be won, from easy to hard, with their solutions."""

from collections.abc import Sequence
from itertools import islice

from printkit.decks.deals.pages import DealPage, DealPages
from printkit.decks.deck import Deck
from printkit.games.game import Game
from printkit.games.solitaire.deal import Winnable, easiest_first, opening_of, replay
from printkit.games.solitaire.measurements import starter_deals
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.model_player import grade
from printkit.geometry.plane import Size
from printkit.layouts.place import first_that_fits
from printkit.run import warn

_STARTERS, _MOST_TRIED = 6, 24


def choose_starters(game: Game, rules: Rules) -> list[Winnable]:
    """Return the deals that come with printkit, or else the first that the model player wins."""
    if measured := starter_deals(game):
        return measured
    grades = ((number, grade(rules, opening_of(rules, number))) for number in range(1, _MOST_TRIED + 1))
    won = (replay(rules, number, moves, level) for number, (level, moves, _) in grades if moves and level)
    return easiest_first(islice(won, _STARTERS))


def plan_starters(deck: Deck, paper: Size, deals: Sequence[Winnable]) -> list[DealPage]:
    """Plan a guide to laying the deals out, the deals on as few pages as they take, and their solutions."""
    if not deals:
        warn("kits.no_starter_deals", tried=_MOST_TRIED, title=deck.design.game.title)
        return []
    builder, area = DealPages(deck.sides, deals[0].rules, {"own_title": "", "seed": ""}), paper.rect
    guide, solutions = builder.guide(area), builder.solutions(area, deals, pictures=False)

    def plan(per_page: int | None) -> list[DealPage]:
        pages = [*guide, *builder.deals(area, deals, per_page), *solutions]
        references = {deal.number: {"solution_page": len(pages)} for deal in deals}
        for page in pages:
            if page.may_not_fit:
                page.draw(area, {"page": 1, "pages": 1}, references)
        return pages

    return first_that_fits(plan, (_STARTERS, None))
