"""Deals on loose sheets, with a guide before them and their solutions after."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.decks.deals.files import deal_attachments
from printkit.decks.deals.pages import LAYOUT_PARTS, DealPage, DealPages, number_pages
from printkit.decks.design import build_design
from printkit.decks.lint import warn_of_unused_layouts
from printkit.decks.sides import Sides
from printkit.games.solitaire.deal import Winnable
from printkit.games.solitaire.loading import Solitaire
from printkit.geometry.document import Document
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.language import say
from printkit.layouts.content import Content, printed
from printkit.layouts.theme import Style
from printkit.notices import Notice


def deal_pages(
    solitaire: Solitaire,
    style: Style,
    settings: Content,
    *,
    colours: Sequence[str] = (),
    layouts: Sequence[str] = (),
    nudges: bool = True,
) -> DealPages:
    """Return what plans and draws a game's pages, with its deck in these `colours` and `layouts`."""
    theme = style.theme
    # Large print's blue clubs would hide which suits alternate in the reader's own red and black pack.
    if (
        theme.large_print
        and solitaire.game.alternating
        and theme.colour("hearts") == theme.colour("diamonds")
    ):
        inks = {**theme.colours, "clubs": theme.colours["spades"]}
        style = replace(style, theme=theme.model_copy(update={"colours": inks}))
    size = solitaire.game.default_size(large_print=style.theme.large_print, in_kit=False)
    design = build_design(solitaire.game, style, size, colours=colours, bleed=0, layouts=layouts)
    warn_of_unused_layouts(design, LAYOUT_PARTS)
    return DealPages(Sides(design), solitaire.rules, settings, nudges=nudges, name=solitaire.name)


def deals_job(
    builder: DealPages, deals: Sequence[Winnable], paper: Size, *, per_page: int | None, solutions: str
) -> PrintJob:
    """Build the document, and a second one if the solutions are separate."""
    area = paper.rect
    parts = {"guide": builder.guide(area, deals), "deals": builder.deals(area, deals, per_page)}
    if solutions != "none":
        parts["solutions"] = builder.solutions(area, deals)
    main: list[DealPage] = []
    contents = {}
    for part, pages in parts.items():
        if part != "solutions" or solutions == "end":
            contents[part.capitalize()] = len(main) + 1
            main += pages
    title = say("deals.title", game=printed(builder.design.content["title"]))
    attachments = deal_attachments((builder.name, deal.number) for deal in deals)
    documents = {"": Document(number_pages(main, paper), title, attachments=attachments)}
    if solutions == "separate":
        title = say("sheet_title.solutions_of", title=title)
        documents["solutions"] = Document(number_pages(parts["solutions"], paper), title)
    sheets = sum(map(len, parts.values()))
    counts = [Notice(f"deals.pages_of_{part}", total=len(pages)) for part, pages in parts.items()]
    notes = [
        Notice("deals.handout", total=len(deals), sheets=sheets, paper=paper_name(paper), parts=counts),
        Notice("sheets.single_sided", actual_size=ACTUAL_SIZE),
    ]
    return PrintJob(documents, sheets, notes, {"": contents})
