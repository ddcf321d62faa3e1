"""A kit's parts in order, paged so that nothing lands on the back of a part that it does not belong to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from printkit.decks.card_sheets import CardSheets, Sheet
from printkit.decks.game import Game
from printkit.decks.pack import Face
from printkit.errors import InputError
from printkit.geometry.document import Bookmark, Page
from printkit.names import choose, listed, normalise

PARTS = ("rules", "cards", "mat", "score", "box")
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
    wanted = [choose(_ALSO_CALLED.get(normalise(name), name), PARTS, "part") for name in names]
    for part in wanted:
        if part not in has:
            raise InputError(f"The kit for {game.title} has no {part} sheet. Its parts are {listed(has)}.")
    return [part for part in has if part in wanted or not wanted]


def assemble(parts: Sequence[str], cards: CardSheets, deck: Sequence[Face], thickness: float) -> Kit:
    kit = Kit(two_sided=cards.backs == "duplex" and "cards" in parts)
    for part in parts:
        first = None
        for front, back in _sheets(part, cards, deck, thickness, kit.two_sided):
            if kit.two_sided and len(kit.pages) % 2:
                kit.pages.append(Page(kit.pages[-1].size))
            if first is None:
                first = len(kit.pages) + 1
                front = replace(front, bookmarks=(Bookmark(part.title()),) if parts[1:] else ())
            kit.pages.append(front)
            if back:
                (kit.pages if kit.two_sided else kit.backs).append(back)
            kit.sheets += 1
        kit.contents[part] = range(first or 0, len(kit.pages) + 1)
    return kit


def _sheets(
    part: str, cards: CardSheets, deck: Sequence[Face], thickness: float, two_sided: bool
) -> Iterable[Sheet]:
    if part == "cards":
        return cards.sheets(deck)
    # A deck alone has no use for these, and starts sooner without them.
    from printkit.decks.kit import box, mat, rules, score

    design, paper = cards.design, cards.paper
    if part == "rules":
        pages = rules.pages(design, paper)
        each = 2 if two_sided else 1
        return [Sheet(*pages[at : at + each]) for at in range(0, len(pages), each)]
    if part == "box":
        # A folded card is two sheets thick.
        return map(Sheet, box.pages(design, paper, thickness * (2 if cards.backs == "fold" else 1)))
    return map(Sheet, (mat if part == "mat" else score).pages(design, paper))
