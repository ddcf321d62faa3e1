"""What to print on paper and what on card, for the panel that opens a kit."""

from collections.abc import Mapping, Sequence

from printkit.decks.card_sheets import CardSheets
from printkit.decks.kit.wording import Wording
from printkit.layouts.content import Content


def content(
    wording: Wording,
    cards: CardSheets,
    contents: Mapping[str, range],
    stocks: Mapping[str, Sequence[str]],
    *,
    split: bool,
) -> Content:
    """`contents` has each part's pages, and `stocks` the parts for each stock."""
    if list(contents) == ["rules"]:
        return {"making": False}

    def on(stock: str) -> str:
        parts = [part for part in stocks[stock] if part in contents]
        named = [_with_pages(wording, part, contents[part]) for part in parts]
        return wording.listed(named) if named else ""

    return {
        "making": True,
        "two_files": split,
        "on_paper": on("paper"),
        "on_card": on("card"),
        "has_cards": "cards" in contents,
        "has_more": "mat" in contents or "box" in contents,
        "how_to_print": wording.say(f"print_{cards.backs}", edge=wording.say(f"{cards.flip}_edge")),
    }


def _with_pages(wording: Wording, part: str, pages: range) -> str:
    word = "part_on_page" if len(pages) == 1 else "part_on_pages"
    return wording.say(word, part=wording.say(f"part_{part}"), first=pages[0], last=pages[-1])
