"""`printkit deck` and `printkit kit`."""

from collections.abc import Sequence
from pathlib import Path

from printkit.api.delivering import deliver
from printkit.api.options.decks import CardOptions, DeckOptions, KitOptions
from printkit.api.options.model import takes
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.decks import pack, variations
from printkit.decks.card_sheets import CardSheets
from printkit.decks.design import Design
from printkit.decks.game import Game, load_game, table_game
from printkit.decks.kit.parts import chosen_parts
from printkit.decks.printing import print_job
from printkit.decks.rows import is_table
from printkit.errors import InputError, blaming
from printkit.files.templates import built_in, find
from printkit.geometry.document import Document, Page, Pages
from printkit.imposition.job import PrintJob
from printkit.names import normalise
from printkit.run import warn


@takes(DeckOptions)
def make_deck(options: DeckOptions) -> Report:
    """Write the cards of a game. Options with commas also take a list."""
    return deliver(build_deck, options, as_folder=bool(options.export))


@takes(KitOptions)
def make_kit(options: KitOptions) -> Report:
    """Write all that is needed to play a game. Options with commas also take a list."""
    return deliver(build_kit, options)


@builder
def build_deck(options: DeckOptions) -> Product:
    game = _game(options)
    if options.export:
        return _exported(options, game, options.export)
    design = _design(options, game, options.bleed, in_kit=False)
    return _printed(options, design, "deck", ["cards"], thickness=0)


@builder
def build_card(options: DeckOptions) -> Product:
    """The deck's first card alone, as a page for its face and one for its back."""
    design = _design(options, _game(options), 0, in_kit=False)
    first = _deck(options, design)[0]
    pages = [Page(design.card, marks) for marks in (design.face(first), design.back(design.card, first))]
    return Product("card", PrintJob({"": Document(Pages.of(pages), "Card")}), options.fonts)


@builder
def build_kit(options: KitOptions) -> Product:
    game = _game(options)
    for name, is_given in (("ranks", options.ranks), ("copies", options.copies > 1)):
        if is_given and any(game.places.values()):
            raise InputError(
                f"The deal of {game.title} needs its own cards, so its kit takes no `{name}`. A deck does.",
                option=name,
            )
    design = _design(options, game, options.bleed, in_kit=True)
    with blaming(option="parts"):
        parts = chosen_parts(design.game, options.parts or ())
    return _printed(
        options,
        design,
        "kit",
        parts,
        thickness=options.thickness if "box" in parts else 0,
        split=options.split,
    )


def _game(options: CardOptions) -> Game:
    with blaming(option="game"):
        path = options.game
        game = table_game(Path(path), options.sheet) if is_table(path) else _load_game(path)
    game = game.model_copy(update={"title": options.title}) if options.title else game
    game = variations.with_suits_for(game, options.colours or ())
    with blaming(option="ranks"):
        game = variations.with_ranks(game, options.ranks) if options.ranks else game
    with blaming(option="copies"):
        game = variations.with_copies(game, options.copies) if options.copies > 1 else game
    with blaming(option="jokers"):
        return game if options.jokers is None else game.with_jokers(options.jokers)


def _design(options: CardOptions, game: Game, bleed: float, *, in_kit: bool) -> Design:
    style = options.style("low-ink") if options.low_ink else options.style()
    card = options.size or game.usual_size(large_print=style.theme.large_print, in_kit=in_kit)
    design = Design.in_colours(game, style, card, options.colours or (), bleed, options.back_image)
    with blaming(option="layout"):
        for name in options.layout or ():
            design.use(name)
    if game.where():
        from printkit.decks.game_checks import warn_of_idle_parts

        warn_of_idle_parts(design)
    return design


def _deck(options: CardOptions, design: Design) -> list[pack.Face]:
    deck = pack.full_deck(design.game, design.inks) + pack.jokers(design.game)
    with blaming(option="face_image"):
        deck = pack.with_pictures(deck, options.face_image) if options.face_image else deck
    with blaming(option="only"):
        deck = pack.picked(deck, options.only, options.copies) if options.only else deck
    deck = _personalised(options, design, deck)
    design.sides.check(deck, backs=options.backs != "none")
    return deck


def _personalised(options: CardOptions, design: Design, deck: list[pack.Face]) -> list[pack.Face]:
    """The deck with the user's pictures framed, and its backs set up likewise."""
    if options.title_on_backs:
        plain = design.back(design.card, deck[0])
        design.back_content["titled"] = True
        if plain == design.back(design.card, deck[0]):
            warn("`title_on_backs` has no effect, since the back's layout has no box for the flag 'titled'.")
    if not (options.face_image or options.back_image):
        return deck
    from printkit.decks import photos

    framing = photos.Framing(options.fit, options.focus or "")
    if options.back_image:
        with blaming(option="back_image"):
            photos.frame_back(design, options.back_image, framing)
    if not options.face_image:
        return deck
    with blaming(option="face_image"):
        return photos.framed(design, deck, options.face_image, framing, captions=options.captions)


def _printed(
    options: CardOptions,
    design: Design,
    what: str,
    parts: Sequence[str],
    thickness: float,
    split: bool = False,
) -> Product:
    flip = options.flip if options.backs in ("duplex", "separate") else "long"
    cards = CardSheets.for_printer(
        design, options.paper_size, options.backs, flip, options.gap, options.guides
    )
    deck = _deck(options, design)
    job = print_job(parts, cards, deck, thickness=thickness, reverse_backs=options.reverse_backs, split=split)
    return Product(f"{find('games', options.game).stem}-{what}", job, options.fonts)


def _exported(options: DeckOptions, game: Game, name: str | Path) -> Product:
    from printkit.decks.export import folder_for
    from printkit.decks.export.service import Rendered, load_export

    export = load_export(name)
    design = _design(options, game, options.bleed if export.bleed is None else export.bleed, in_kit=False)
    folder = folder_for(export, design, _deck(options, design), options.backs)
    return Product(
        f"{find('games', options.game).stem}-{find('exports', name).stem}",
        PrintJob({}, notes=folder.notes),
        exports=Rendered(folder, export.dpi, options.fonts),
    )


def _load_game(game: str | Path) -> Game:
    try:
        return load_game(game)
    except InputError:
        from printkit.puzzles.kinds import KINDS

        if game in built_in("starters"):
            raise InputError(
                f"The game {game} is a starter. Copy it out to edit with: printkit templates {game}",
                option="game",
            ) from None
        if (name := normalise(str(game))) in KINDS:
            raise InputError(
                f"The game {game} is a puzzle. Print it with: printkit puzzles {name}", option="game"
            ) from None
        raise
