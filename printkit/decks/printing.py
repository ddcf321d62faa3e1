"""A deck or a kit as documents for the user's printer."""

from collections.abc import Sequence

from printkit.decks import advice
from printkit.decks.card_sheets import CardSheets
from printkit.decks.kit.parts import assemble
from printkit.decks.pack import Face
from printkit.errors import InputError
from printkit.geometry.document import Document, Page, Pages
from printkit.imposition.job import ACTUAL_SIZE, PrintJob


def print_job(
    parts: Sequence[str], cards: CardSheets, deck: Sequence[Face], *, thickness: float, reverse_backs: bool
) -> PrintJob:
    if reverse_backs and cards.backs != "separate":
        raise InputError(
            "`reverse_backs` orders the file of backs, so it needs `backs=separate`.", option="reverse_backs"
        )
    if cards.design.back_picture and cards.backs == "none":
        raise InputError(
            "`back_image` has nowhere to go with `backs=none`. Leave one of them out.", option="back_image"
        )

    def corrected(pages: Sequence[Page]) -> Pages:
        return Pages.of([cards.scale.corrected(page, cards.real_paper) for page in pages])

    kit, title = assemble(parts, cards, deck, thickness), cards.design.game.title
    documents = {"": Document(corrected(kit.pages), title, duplex=cards.flip if kit.two_sided else None)}
    if kit.backs:
        documents["backs"] = Document(corrected(kit.backs[:: -1 if reverse_backs else 1]), f"{title}: backs")
    how = advice.printing(kit, cards, reverse=reverse_backs)
    return PrintJob(documents, kit.sheets, [*advice.contents(kit, cards, len(deck)), f"{ACTUAL_SIZE}, {how}"])
