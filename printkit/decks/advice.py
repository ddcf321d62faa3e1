"""What to tell the user about a deck or kit that has been made, and how to print it."""

from collections.abc import Iterator

from printkit.decks import inks
from printkit.decks.card_sheets import CardSheets
from printkit.decks.kit.parts import Kit
from printkit.geometry.paper import paper_name
from printkit.imposition.printer import Scale
from printkit.names import counted, listed


def contents(kit: Kit, cards: CardSheets, count: int) -> Iterator[str]:
    design = cards.design
    named = {part: f"{part} ({_pages(pages)})" for part, pages in kit.contents.items()}
    if "cards" in named:
        named["cards"] = f"{counted(count, 'card')} of {design.card}"
        named["cards"] += f" ({_pages(kit.contents['cards'])})" if len(named) > 1 else ""
    sheets = f"{counted(kit.sheets, 'sheet')} of {paper_name(cards.real_paper)}"
    yield f"{design.game.title}: {listed(named.values())}, on {sheets}."
    if is_scaled := cards.scale != Scale():
        yield f"The pages allow for your saved scale: {cards.scale}."
    if "cards" not in named:
        return
    if any(ink.outlined for ink in design.inks) and design.only_these_inks:
        yield inks.described(design.inks)
    if any(cards.offset):
        yield f"The backs are moved by your saved offset: {cards.offset}."
    if len(cards.grid.slots) < cards.most_to_a_sheet:
        causes = {
            "the bleed": design.bleed,
            "the gap": cards.gap,
            "the saved offset": any(cards.offset),
            "the saved scale": is_scaled,
        }
        yield (
            f"A sheet holds {counted(len(cards.grid.slots), 'card')} instead of {cards.most_to_a_sheet}, "
            f"to leave room for {listed(cause for cause, present in causes.items() if present)}."
        )


def printing(kit: Kit, cards: CardSheets, *, reverse: bool) -> str:
    """The end of a sentence that starts with the scale to print at."""
    if kit.two_sided:
        return f"on both sides, flipping on the {cards.flip} edge."
    if kit.backs:
        which = "the sheets" if len(kit.contents) == 1 else _pages(kit.contents["cards"])
        return (
            f"on one side. Then turn {which} over on the {cards.flip} edge, feed them in again and print "
            f"the backs{', which run from the last sheet to the first' if reverse else ''}."
        )
    if cards.backs == "fold" and "cards" in kit.contents:
        return "on one side. Fold each sheet of cards on its dashed line, print outwards; glue it, then cut."
    return "on one side."


def _pages(pages: range) -> str:
    return f"page {pages[0]}" if len(pages) == 1 else f"pages {pages[0]}-{pages[-1]}"
