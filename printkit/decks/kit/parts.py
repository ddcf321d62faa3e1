"""A kit's parts in order, paged so that nothing lands on the back of a part that it does not belong to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from printkit.decks.card_sheets import CardSheets, Sheet
from printkit.decks.sides import NO_CARD
from printkit.decks.words.kit_words import KitWords
from printkit.errors import InputError
from printkit.files.yaml.tree import key_of
from printkit.games.game import Game
from printkit.geometry.document import Bookmark, Page
from printkit.language import say
from printkit.layouts.content import Content
from printkit.names import choose, normalise

PARTS = ("rules", "cards", "rules-card", "mat", "deals", "record", "score", "box")

_STOCKS = {"paper": ("rules", "mat", "deals", "record", "score"), "card": ("cards", "rules-card", "box")}
_SOLITAIRE_PARTS = ("rules-card", "deals", "record")
# With duplex, these are printed on both sides of their sheets.
_READ_PARTS = ("rules", "deals")
_ALIASES = {
    "board": "mat",
    "deck": "cards",
    "scoresheet": "score",
    "rulesheet": "rules",
    "tuckbox": "box",
    "starterdeals": "deals",
    "recordsheet": "record",
}
# The keys of a game's `layouts` that each part always uses. The box takes words from the rule sheet's.
KIT_LAYOUTS = {
    "rules": ("rules",),
    "cards": (),
    "mat": ("mat", "pattern", "place", "lane", "sheet", "joins"),
    "rules-card": ("rules_card", "ruler"),
    "deals": ("deals", "deal_card", "pile", "move"),
    "record": ("record",),
    "score": ("score",),
    "box": ("box", "sheet", "joins", "rules"),
}


@dataclass
class KitFile:
    """The pages of one file: a whole kit, or its parts for one stock."""

    pages: list[Page] = field(default_factory=list)
    backs: list[Page] = field(default_factory=list)  # for a file of their own
    contents: dict[str, range] = field(default_factory=dict)  # the page numbers of each part
    attachments: dict[str, bytes] = field(default_factory=dict)
    sheets: int = 0
    two_sided: bool = False

    @property
    def card_pages(self) -> range | None:
        """The pages of cards to cut out."""
        return self.contents.get("cards") or self.contents.get("rules-card")


def require_own_cards(game: Game, option: str) -> None:
    """Refuse an option that changes the cards, if the kit shows a deal that depends on them."""
    if any(game.places.values()):
        raise InputError("kits.needs_own_cards", option=option, title=game.title, name=option)


def choose_parts(game: Game, names: Sequence[str]) -> list[str]:
    """Return the named parts in kit order, or without names all that the game has."""
    from printkit.games.solitaire.loading import reliable_rules

    lacks = {
        **dict.fromkeys(_SOLITAIRE_PARTS, not reliable_rules(game)),
        "rules": not any(game.rules.values()),
        "mat": not any(place and place.on_mat for place in game.places.values()),
        "score": not game.score,
    }
    has = [part for part in PARTS if not lacks.get(part)]
    wanted = [choose(_ALIASES.get(normalise(name), name), PARTS, "unknown.part") for name in names]
    for part in wanted:
        if part not in has:
            code = "kits.needs_play" if part in _SOLITAIRE_PARTS else "kits.lacks_part"
            raise InputError(code, title=game.title, part=part, parts=has)
    return [part for part in has if part in wanted or not wanted]


def layout_parts(parts: Sequence[str], sheets: CardSheets) -> set[str]:
    """Return the keys of the game's `layouts` that it takes to draw these parts of its kit."""
    cards, sides, game = sheets.deck.cards, sheets.deck.sides, sheets.design.game
    used = {key for part in parts for key in KIT_LAYOUTS[part]}
    if "cards" in parts:
        used |= sides.parts("face", cards)
        if sheets.backs != "none":
            used |= sides.parts("back", cards)
        if sheets.grid.strip:
            used.add("ruler")
    if "rules" in parts:
        has_places = any(game.places.values())
        if has_places:
            used.add("pile")
        # Examples show small faces, and so does the deal for cards with icons.
        has_examples = any(rule and rule.examples for rule in game.rules.values())
        if has_examples or (has_places and any(face.icon for face in cards)):
            used |= {"move", *sides.parts("face", cards)}
    if "box" in parts:
        used |= sides.parts("back", [NO_CARD])
    return used


def assemble(parts: Sequence[str], sheets: CardSheets, thickness: float, *, split: bool) -> list[KitFile]:
    """Draw the parts into one file, or with `split` into one for each stock that any of them needs."""
    duplex = sheets.backs == "duplex"
    if list(parts) == ["cards"]:
        return [_collate(parts, {"cards": list(sheets.draw())}, duplex)]
    # A deck needs none of this, and starts sooner without it.
    from printkit.decks.deals.files import deal_attachments
    from printkit.decks.deals.pages import number_pages
    from printkit.decks.kit.drawing import draw_parts
    from printkit.decks.kit.rule_sheet import RuleSheet

    drawn, starters = draw_parts([part for part in parts if part != "rules"], sheets, thickness)
    if not (parts := [part for part in parts if part == "rules" or drawn[part]]):
        raise InputError("kits.nothing_to_print", option="parts")
    groups = [[part for part in parts if part in stock] for stock in (_STOCKS.values() if split else [PARTS])]

    def files_with(rules: Sequence[Page]) -> list[KitFile]:
        return [
            _collate(group, {**drawn, "rules": [*map(Sheet, rules)]}, duplex) for group in groups if group
        ]

    def with_starters(files: list[KitFile]) -> list[KitFile]:
        for file in files:
            if numbers := file.contents.get("deals"):
                pages = number_pages(starters, sheets.paper, numbers.start, len(file.pages))
                for number, page in zip(numbers, pages, strict=True):
                    file.pages[number - 1] = replace(page, bookmarks=file.pages[number - 1].bookmarks)
                game = sheets.design.game.origin.where.file.stem
                deals = (deal for page in starters if page.part == "deals" for deal in page.deals)
                file.attachments = deal_attachments((game, deal.number) for deal in deals)
        return files

    if "rules" not in parts:
        return with_starters(files_with([]))
    words = KitWords(sheets.design)

    def instructions(rule_pages: int) -> Content:
        return _instructions(files_with([Page(sheets.paper)] * rule_pages), sheets, words)

    rules = RuleSheet(sheets.deck, sheets.paper, words)
    plan = rules.plan(instructions(1))
    return with_starters(files_with(rules.draw(plan, instructions(len(plan.pages)))))


def _collate(parts: Sequence[str], sheets: Mapping[str, list[Sheet]], duplex: bool) -> KitFile:
    file = KitFile(two_sided=duplex and ("cards" in parts or "rules-card" in parts))
    each = 2 if file.two_sided else 1
    for part in parts:
        own, first = sheets[part], None
        if part == "rules-card" and "cards" in parts:  # It lies on the deck's last sheets.
            file.contents[part] = file.contents["cards"][-each * len(own) :]
            continue
        if part in _READ_PARTS:
            own = [Sheet(*(sheet.front for sheet in own[at : at + each])) for at in range(0, len(own), each)]
        for front, back in own:
            if file.two_sided and len(file.pages) % 2:
                file.pages.append(Page(file.pages[-1].size))
            if first is None:
                first = len(file.pages) + 1
                front = replace(
                    front, bookmarks=(Bookmark(say(f"bookmarks.{key_of(part)}")),) if parts[1:] else ()
                )
            file.pages.append(front)
            if back:
                (file.pages if file.two_sided else file.backs).append(back)
            file.sheets += 1
        file.contents[part] = range(first or 0, len(file.pages) + 1)
    return file


def _instructions(files: Sequence[KitFile], sheets: CardSheets, words: KitWords) -> Content:
    """Return the content of the panel that opens a kit: what to print on paper, and what on card."""
    contents = {part: pages for file in files for part, pages in file.contents.items()}
    if list(contents) == ["rules"]:
        return {"making": False}

    def with_pages(part: str) -> str:
        pages = contents[part]
        name = "part_on_page" if len(pages) == 1 else "part_on_pages"
        return words.word(name, part=words.word(f"part_{key_of(part)}"), first=pages[0], last=pages[-1])

    def parts_on(stock: str) -> str:
        return words.join([with_pages(part) for part in _STOCKS[stock] if part in contents])

    return {
        "making": True,
        "two_files": len(files) > 1,
        "on_paper": parts_on("paper"),
        "on_card": parts_on("card"),
        "has_cards": any(file.card_pages for file in files),
        "has_more": "mat" in contents or "box" in contents,
        "many_parts": "record" in contents,
        "how_to_print": words.word(f"print_{sheets.backs}", edge=words.word(f"{sheets.flip}_edge")),
    }
