"""A deck or a kit as documents for the user's printer."""

from collections.abc import Sequence

from printkit.decks import advice
from printkit.decks.card_sheets import CardSheets
from printkit.decks.kit.parts import assemble
from printkit.decks.pack import Face
from printkit.errors import InputError
from printkit.geometry.document import Document, Page, Pages
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.language import say
from printkit.layouts.content import printed
from printkit.run import warn


def print_job(
    parts: Sequence[str],
    cards: CardSheets,
    deck: Sequence[Face],
    *,
    thickness: float,
    reverse_backs: bool,
    split: bool,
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

    kits = assemble(parts, cards, deck, thickness, split=split)
    title = printed(cards.design.content["title"])
    documents, contents, notes = {}, {}, []
    # The file for paper keeps the kit's plain name.
    for name, kit in zip(("", "card"), kits, strict=False):
        documents[name] = Document(corrected(kit.pages), title, duplex=cards.flip if kit.two_sided else None)
        contents[name] = {part.capitalize(): pages.start for part, pages in kit.contents.items()}
        if kit.backs:
            backs = corrected(kit.backs[:: -1 if reverse_backs else 1])
            documents["backs"] = Document(backs, say("deck.backs_title", title=title))
        stock = "" if not kits[1:] else " the second file on card," if name else " the first file on paper,"
        how = advice.printing(kit, cards, reverse=reverse_backs)
        notes += [*advice.contents(kit, cards, len(deck)), f"{ACTUAL_SIZE},{stock} {how}"]
    if split and not kits[1:]:
        warn("These parts all take the same stock, so `split` makes just one file.")
    return PrintJob(documents, sum(kit.sheets for kit in kits), list(dict.fromkeys(notes)), contents)
