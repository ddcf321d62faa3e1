"""`printkit deck` and `printkit kit`."""

from collections.abc import Sequence
from pathlib import Path

from printkit.api.delivering import deliver
from printkit.api.options.decks import DeckOptions, KitOptions
from printkit.api.options.model import takes
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.decks import pack
from printkit.decks.card_sheets import CardSheets
from printkit.decks.design import Design
from printkit.decks.game import Game, load_game
from printkit.decks.kit.parts import chosen_parts
from printkit.decks.printing import print_job
from printkit.errors import InputError, blaming
from printkit.files.templates import find
from printkit.names import normalise


@takes(DeckOptions)
def make_deck(options: DeckOptions) -> Report:
    """Write the cards of a game. Options with commas also take a list."""
    return deliver(build_deck, options)


@takes(KitOptions)
def make_kit(options: KitOptions) -> Report:
    """Write all that is needed to play a game. Options with commas also take a list."""
    return deliver(build_kit, options)


@builder
def build_deck(options: DeckOptions) -> Product:
    return _product(options, _design(options, in_kit=False), "deck", ["cards"], thickness=0)


@builder
def build_kit(options: KitOptions) -> Product:
    design = _design(options, in_kit=True)
    with blaming(option="parts"):
        parts = chosen_parts(design.game, options.parts or ())
    return _product(options, design, "kit", parts, thickness=options.thickness if "box" in parts else 0)


def _design(options: DeckOptions, *, in_kit: bool) -> Design:
    game = _load_game(options.game)
    with blaming(option="jokers"):
        game = game if options.jokers is None else game.with_jokers(options.jokers)
    style = options.style("low-ink") if options.low_ink else options.style()
    card = options.size or game.usual_size(large_print=style.theme.large_print, in_kit=in_kit)
    design = Design.in_colours(game, style, card, options.colours or (), options.bleed, options.back_image)
    with blaming(option="layout"):
        for name in options.layout or ():
            design.use(name)
    if game.where():
        from printkit.decks.game_checks import warn_of_idle_parts

        warn_of_idle_parts(design)
    return design


def _product(
    options: DeckOptions, design: Design, what: str, parts: Sequence[str], thickness: float
) -> Product:
    cards = CardSheets.for_printer(design, options.paper_size, options.backs, options.flip, options.gap)
    deck = pack.full_deck(design.game, design.inks) + pack.jokers(design.game)
    with blaming(option="face_image"):
        deck = pack.with_pictures(deck, options.face_image) if options.face_image else deck
    with blaming(option="only"):
        deck = pack.picked(deck, options.only) if options.only else deck
    job = print_job(parts, cards, deck, thickness=thickness, reverse_backs=options.reverse_backs)
    return Product(f"{find('games', options.game).stem}-{what}", job, options.fonts)


def _load_game(game: str | Path) -> Game:
    try:
        with blaming(option="game"):
            return load_game(game)
    except InputError:
        from printkit.puzzles.kinds import KINDS

        if (name := normalise(str(game))) in KINDS:
            raise InputError(
                f"The game {game} is a puzzle. Print it with: printkit puzzles {name}", option="game"
            ) from None
        raise
