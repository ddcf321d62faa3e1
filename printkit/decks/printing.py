"""A deck or a kit as documents for the user's printer, with notes on what they hold and how to print them."""

from collections.abc import Iterator, Sequence

from printkit.decks.card_sheets import CardSheets
from printkit.decks.inks import describe_inks
from printkit.decks.kit.parts import KitFile, assemble, layout_parts
from printkit.decks.lint import warn_of_unused_layouts
from printkit.errors import InputError
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.paper import paper_name
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.imposition.printer import Scale
from printkit.language import say
from printkit.layouts.content import printed
from printkit.notices import Notice
from printkit.run import warn


def print_job(
    parts: Sequence[str], sheets: CardSheets, *, thickness: float, reverse_backs: bool, split: bool
) -> PrintJob:
    """Lay out some `parts` of a kit. A deck is a kit whose only part is "cards"."""
    if reverse_backs and sheets.backs != "separate":
        raise InputError("decks.reverse_needs_separate", option="reverse_backs")
    if sheets.deck.sides.back_picture and sheets.backs == "none":
        raise InputError("decks.back_image_needs_backs", option="back_image")
    if sheets.backs == "none" and "cards" in parts and sheets.deck.sides.have_answers(sheets.deck.cards):
        raise InputError("decks.answers_need_backs", option="backs")
    warn_of_unused_layouts(sheets.design, layout_parts(parts, sheets))

    def corrected(pages: Sequence[Page]) -> Pages:
        return Pages.of([sheets.scale.corrected(page, sheets.real_paper) for page in pages])

    files = assemble(parts, sheets, thickness, split=split)
    if split and len(files) == 1:
        warn("decks.nothing_to_split")
    title = printed(sheets.design.content["title"])
    documents, contents, notes = {}, {}, []
    # The file for paper keeps the kit's plain name.
    for name, file in zip(("", "card"), files, strict=False):
        duplex = sheets.flip if file.two_sided else None
        documents[name] = Document(corrected(file.pages), title, duplex=duplex, attachments=file.attachments)
        contents[name] = {
            part.replace("-", " ").capitalize(): pages.start for part, pages in file.contents.items()
        }
        if file.backs:
            backs = corrected(file.backs[::-1] if reverse_backs else file.backs)
            documents["backs"] = Document(backs, say("deck.backs_title", title=title))
        stock = "any" if len(files) == 1 else name or "paper"
        notes += [*_describe(file, sheets), _how_to_print(file, sheets, stock, reverse=reverse_backs)]
    return PrintJob(documents, sum(file.sheets for file in files), list(dict.fromkeys(notes)), contents)


def _describe(file: KitFile, sheets: CardSheets) -> Iterator[Notice]:
    design = sheets.design
    cards = Notice("decks.cards_of_size", cards=len(sheets.deck.cards), size=design.card)
    parts = [
        Notice("decks.part_on_pages", part=cards if part == "cards" else part, pages=_page_span(pages))
        for part, pages in file.contents.items()
    ]
    yield Notice(
        "decks.summary",
        title=design.game.title,
        parts=[cards] if list(file.contents) == ["cards"] else parts,
        sheets=file.sheets,
        paper=paper_name(sheets.real_paper),
    )
    if is_scaled := sheets.scale != Scale():
        yield Notice("decks.scaled", scale=sheets.scale.notice)
    if "cards" not in file.contents:
        return
    yield from sheets.deck.notes
    if design.only_these_inks and any(ink.outlined for ink in design.inks):
        yield describe_inks(design.inks)
    if is_offset := any(sheets.offset):
        yield Notice("decks.backs_moved", offset=sheets.offset.notice)
    if (cards_to_a_sheet := len(sheets.grid.slots)) < sheets.most_to_a_sheet:
        causes = {"bleed": design.bleed, "gap": sheets.gap, "offset": is_offset, "scale": is_scaled}
        yield Notice(
            "decks.fewer_to_a_sheet",
            cards=cards_to_a_sheet,
            most=sheets.most_to_a_sheet,
            causes=[Notice(f"decks.cause_{cause}") for cause, is_present in causes.items() if is_present],
        )


def _how_to_print(file: KitFile, sheets: CardSheets, stock: str, *, reverse: bool) -> Notice:
    """Word the printer's settings, and what to do next. `stock` is "any" unless the kit has two files."""
    sides = "both_sides" if file.two_sided else "one_side"
    printing = Notice(f"decks.print_{sides}_{stock}", actual_size=ACTUAL_SIZE, flip=sheets.flip)
    if file.backs and file.card_pages:
        pages = _page_span(file.card_pages) if len(file.contents) > 1 else Notice("decks.the_sheets")
        then = Notice(
            "decks.then_reversed_backs" if reverse else "decks.then_backs", pages=pages, flip=sheets.flip
        )
    elif sheets.backs == "fold" and file.card_pages:
        then = Notice("decks.then_fold")
    else:
        return printing
    return Notice("decks.print_then", printing=printing, then=then)


def _page_span(pages: range) -> Notice:
    return Notice("decks.page_span", count=len(pages), first=pages[0], last=pages[-1])
