"""A kit's parts in order, paged so that nothing lands on the back of a part that it does not belong to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from printkit.decks.card_sheets import CardSheets, Sheet
from printkit.decks.game import Game
from printkit.decks.pack import Face
from printkit.errors import InputError
from printkit.geometry.document import Bookmark, Page
from printkit.language import say
from printkit.layouts.content import Content
from printkit.names import choose, listed, normalise

PARTS = ("rules", "cards", "mat", "score", "box")
STOCKS = {"paper": ("rules", "mat", "score"), "card": ("cards", "box")}
_ALSO_CALLED = {
    "board": "mat",
    "deck": "cards",
    "scoresheet": "score",
    "rulesheet": "rules",
    "tuckbox": "box",
}


@dataclass
class Kit:
    pages: list[Page] = field(default_factory=list)
    backs: list[Page] = field(default_factory=list)  # for a file of their own
    contents: dict[str, range] = field(default_factory=dict)  # the page numbers of each part
    sheets: int = 0
    two_sided: bool = False


def chosen_parts(game: Game, names: Sequence[str]) -> list[str]:
    """The named parts in kit order; without names, all that the game has."""
    lacks = {
        "rules": not any(game.rules.values()),
        "mat": not any(place and place.on_mat for place in game.places.values()),
        "score": not game.score,
    }
    has = [part for part in PARTS if not lacks.get(part)]
    wanted = [choose(_ALSO_CALLED.get(normalise(name), name), PARTS, "unknown.part") for name in names]
    for part in wanted:
        if part not in has:
            raise InputError(f"The kit for {game.title} has no {part} sheet. Its parts are {listed(has)}.")
    return [part for part in has if part in wanted or not wanted]


def assemble(
    parts: Sequence[str], cards: CardSheets, deck: Sequence[Face], thickness: float, *, split: bool = False
) -> list[Kit]:
    """One kit, or with `split` one for each stock that any of the parts needs."""
    files = [[part for part in parts if part in stock] for stock in (STOCKS.values() if split else [PARTS])]
    sheets = {part: list(_sheets(part, cards, deck, thickness)) for part in parts if part != "rules"}

    def kits(rules: Sequence[Page]) -> list[Kit]:
        return [_paged(names, sheets, rules, cards.backs == "duplex") for names in files if names]

    if "rules" not in parts:
        return kits([])
    from printkit.decks.kit import making
    from printkit.decks.kit.rules import RuleSheet
    from printkit.decks.kit.wording import Wording

    wording = Wording(cards.design)

    def panel(rule_pages: int) -> Content:
        found = kits([Page(cards.paper)] * rule_pages)
        contents = {part: pages for kit in found for part, pages in kit.contents.items()}
        return making.content(wording, cards, contents, STOCKS, split=len(found) > 1)

    rules = RuleSheet(cards.design, cards.paper, wording, deck)
    runs, style = rules.plan(panel(1))
    return kits(rules.pages(runs, style, panel(len(runs))))


def _paged(
    parts: Sequence[str], sheets: Mapping[str, list[Sheet]], rules: Sequence[Page], duplex: bool
) -> Kit:
    kit = Kit(two_sided=duplex and "cards" in parts)
    each = 2 if kit.two_sided else 1
    sheets = {**sheets, "rules": [Sheet(*rules[at : at + each]) for at in range(0, len(rules), each)]}
    for part in parts:
        first = None
        for front, back in sheets[part]:
            if kit.two_sided and len(kit.pages) % 2:
                kit.pages.append(Page(kit.pages[-1].size))
            if first is None:
                first = len(kit.pages) + 1
                front = replace(front, bookmarks=(Bookmark(say(f"bookmarks.{part}")),) if parts[1:] else ())
            kit.pages.append(front)
            if back:
                (kit.pages if kit.two_sided else kit.backs).append(back)
            kit.sheets += 1
        kit.contents[part] = range(first or 0, len(kit.pages) + 1)
    return kit


def _sheets(part: str, cards: CardSheets, deck: Sequence[Face], thickness: float) -> Iterable[Sheet]:
    if part == "cards":
        return cards.sheets(deck)
    # A deck alone has no use for these, and starts sooner without them.
    from printkit.decks.kit import box, mat, score

    design, paper = cards.design, cards.paper
    if part == "box":
        # A folded card is two sheets thick.
        return map(Sheet, box.pages(design, paper, thickness * (2 if cards.backs == "fold" else 1)))
    return map(Sheet, (mat if part == "mat" else score).pages(design, paper))
