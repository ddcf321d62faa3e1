"""`printkit deck` and `printkit kit`."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, cast

from pydantic import Field

from printkit import limits
from printkit.api.command import Command, Context, Product
from printkit.api.options import (
    LanguageOptions,
    OutputOptions,
    PaperOptions,
    StyleOptions,
    takes,
)
from printkit.api.results import Report
from printkit.decks import pack, variations
from printkit.decks.card_sheets import CardSheets
from printkit.decks.design import Design
from printkit.decks.game import Game, built_in_games, load_game, table_game
from printkit.decks.kit.parts import PARTS, chosen_parts
from printkit.decks.printing import print_job
from printkit.decks.ranks import typed_ranks
from printkit.decks.rows import is_table
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.templates import built_in, find_template
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Flip
from printkit.geometry.paper import CARD_SIZES, parse_card_size
from printkit.imposition.job import PrintJob
from printkit.imposition.slots import Backs, Guides
from printkit.layouts.fields import parse_focus
from printkit.layouts.lint.theme import lint_theme
from printkit.names import normalise
from printkit.options import common
from printkit.options.fields import About, Millimetres, Several, SeveralFiles, split_files, split_names
from printkit.pdf.fonts.fallback import Fonts
from printkit.run import warn

_BLEED, _GAP, _THICKNESS = Millimetres(0, 10), Millimetres(0, 50), Millimetres(0.05, 3)


def _parse_ranks(given: Several) -> list[str]:
    return typed_ranks(split_names(given))


class CardOptions(PaperOptions, LanguageOptions, StyleOptions, OutputOptions):
    """The options of both a deck and a kit."""

    game: Annotated[
        str | Path,
        About(
            "The name of a built-in game, standard or numbers; a spreadsheet (.csv, .tsv, .xlsx, .ods); "
            "or a YAML file.",
            suggestions=built_in_games,
            accepts=suffixes.TABLES + suffixes.YAML,
        ),
    ] = Field(kw_only=False)
    colours: Annotated[
        Several,
        About(
            "The inks, as names or hex codes. With fewer inks than suits, some suits are outlined.",
            check=split_names,
            flags=("--colours", "--colors", "--colour", "--color"),
        ),
    ] = None
    size: Annotated[
        str | None,
        About(
            f"{', '.join(CARD_SIZES)}, or a size such as 60x90mm.",
            suggestions=CARD_SIZES,
            check=parse_card_size,
            unset="the game's own",
        ),
    ] = None
    ranks: Annotated[
        Several,
        About(
            "Ranks and ranges to print in place of the game's own: 0-100, '0-100 by 5' or '-10 to 10'.",
            check=_parse_ranks,
        ),
    ] = None
    copies: Annotated[int, Field(ge=1, le=limits.CARDS), About("How many of every card.")] = 1
    sheet: Annotated[
        str | None, About("Which sheet of a workbook holds the cards.", applies="is_from_table")
    ] = None
    jokers: Annotated[
        int | None,
        Field(ge=0, le=limits.CARDS),
        About("Jokers to add to a standard pack. They take no part in the deal.", unset="none"),
    ] = None
    only: Annotated[
        Several,
        About(
            "Print only these cards, suits or ranks: '7H,KS' or 'red 5'.",
            check=split_names,
            placeholder="CARDS",
        ),
    ] = None
    face_image: Annotated[
        str | Path | None,
        About(
            "A picture for every face, or a folder of them, dealt out or named such as KS.jpg.",
            accepts=suffixes.PICTURES,
            placeholder="PATH",
        ),
    ] = None
    back_image: Annotated[str | Path | None, About("A picture for the backs.", accepts=suffixes.PICTURES)] = (
        None
    )
    fit: Annotated[
        str,
        About(
            "Pictures fill their window, or are shown whole; auto fills it unless that crops too much.",
            choices=pack.FITS,
            applies="has_pictures",
        ),
    ] = "auto"
    focus: Annotated[
        str | None,
        About(
            "The part of a picture to keep when it is cropped: top, 'top left' or '50% 30%'.",
            check=parse_focus,
            applies="has_pictures",
            placeholder="POINT",
        ),
    ] = None
    captions: Annotated[bool, About("Caption each picture with its file's name.", applies="face_image")] = (
        False
    )
    title: Annotated[
        str | None, About("A name of your own for the box, the rule sheet and the mat.", placeholder="TEXT")
    ] = None
    title_on_backs: Annotated[bool, About("Print the title on the backs too.")] = False
    layout: Annotated[
        SeveralFiles,
        About(
            "YAML files, or face-numeral, face-pips, face-ten-frame, face-picture, face-text, "
            "back-lattice, back-stars, back-waves, back-tartan.",
            templates="layouts",
        ),
    ] = None
    low_ink: Annotated[bool, About("Outlines in place of solid areas.")] = False
    bleed: Annotated[str, About("Run the art past the cut, by such as 3mm.", check=_BLEED)] = "0"
    gap: Annotated[
        str, About("Space between cards. Without it they share cuts.", check=_GAP, applies="is_on_paper")
    ] = "0"
    guides: Annotated[
        Guides, About("lines for scissors, crosses for a trimmer, or none.", applies="is_on_paper")
    ] = "lines"
    backs: Annotated[
        Backs, About("duplex; or, for a one-sided printer, separate (a second file), fold or none.")
    ] = "duplex"
    flip: Annotated[Flip, common.SHEET_FLIP] = "long"
    reverse_backs: common.ReverseBacks = False

    @property
    def is_from_table(self) -> bool:
        return is_table(self.game)

    @property
    def has_pictures(self) -> bool:
        return bool(self.face_image or self.back_image)

    @property
    def turns_sheets(self) -> bool:
        return self.is_on_paper and self.backs in ("duplex", "separate")


class DeckOptions(CardOptions):
    export: Annotated[
        str | Path | None,
        About(
            "Write a folder of pictures in place of sheets: cards, mpc, gamecrafter or tts.",
            templates="exports",
            placeholder="FOR",
        ),
    ] = None

    @property
    def writes_documents(self) -> bool:
        return not self.export

    @property
    def is_on_paper(self) -> bool:
        return not self.export


class KitOptions(CardOptions):
    parts: Annotated[
        Several,
        About("Any of rules, cards, mat, score and box.", suggestions=PARTS, check=split_names, unset="all"),
    ] = None
    split: Annotated[bool, About("Write two files: one for paper, and one for card.")] = False
    thickness: Annotated[
        str, About("Of one sheet, to size the box. Office paper is 0.1mm.", check=_THICKNESS)
    ] = "0.3mm"


@takes(DeckOptions)
def make_deck(options: DeckOptions) -> Report:
    """Write the cards of a game. Options with commas also take a list."""
    return DECK_COMMAND.write(options)


@takes(KitOptions)
def make_kit(options: KitOptions) -> Report:
    """Write all that is needed to play a game. Options with commas also take a list."""
    return KIT_COMMAND.write(options)


def _build_deck(options: DeckOptions, context: Context) -> Product:
    game = _game(options, context.files)
    if options.export:
        return _exported(options, context, game, options.export)
    design = _design(options, context, game, _BLEED(options.bleed), in_kit=False)
    return _printed(options, context, design, "deck", ["cards"], thickness=0)


def _build_card(options: DeckOptions, context: Context) -> Product:
    """The deck's first card alone, as a page for its face and one for its back."""
    design = _design(options, context, _game(options, context.files), 0, in_kit=False)
    first = _deck(options, context, design)[0]
    pages = [Page(design.card, marks) for marks in (design.face(first), design.back(design.card, first))]
    return Product("card", PrintJob({"": Document(Pages.of(pages), "Card")}), design.style.measurer)


def _build_kit(options: KitOptions, context: Context) -> Product:
    game = _game(options, context.files)
    for name, is_given in (("ranks", options.ranks), ("copies", options.copies > 1)):
        if is_given and any(game.places.values()):
            raise InputError(
                f"The deal of {game.title} needs its own cards, so its kit takes no `{name}`. A deck does.",
                option=name,
            )
    design = _design(options, context, game, _BLEED(options.bleed), in_kit=True)
    with error_location(option="parts"):
        parts = chosen_parts(design.game, split_names(options.parts))
    if "box" not in parts and "thickness" in options.given():
        warn("options.no_effect", name="thickness")
    return _printed(
        options,
        context,
        design,
        "kit",
        parts,
        thickness=_THICKNESS(options.thickness) if "box" in parts else 0,
        split=options.split,
    )


def _game(options: CardOptions, files: Files) -> Game:
    with error_location(option="game"):
        path = options.game
        game = table_game(Path(path), options.sheet, files) if is_table(path) else _load_game(path, files)
    game = game.model_copy(update={"title": options.title}) if options.title else game
    game = variations.with_suits_for(game, split_names(options.colours))
    with error_location(option="ranks"):
        game = variations.with_ranks(game, _parse_ranks(options.ranks)) if options.ranks else game
    with error_location(option="copies"):
        game = variations.with_copies(game, options.copies) if options.copies > 1 else game
    with error_location(option="jokers"):
        return game if options.jokers is None else game.with_jokers(options.jokers)


def _design(options: CardOptions, context: Context, game: Game, bleed: float, *, in_kit: bool) -> Design:
    style = options.style(context.files, *["low-ink"] * options.low_ink)
    back = context.files.expand_home(options.back_image) if options.back_image else None
    card = (
        parse_card_size(options.size)
        if options.size
        else game.usual_size(large_print=style.theme.large_print, in_kit=in_kit)
    )
    design = Design.in_colours(game, style, card, split_names(options.colours), bleed, back)
    with error_location(option="layout"):
        for name in split_files(options.layout, context.files):
            design.use(name)
    cells = (cell for card in game.card_types if card.row for cell in card.row.cells.values())
    colours = chain(split_names(options.colours), (suit.name for suit in game.suits), cells)
    lint_theme(style.theme, context.files, [*game.layouts.values(), *design.chosen.values()], game, colours)
    if game.where():
        from printkit.decks.game_checks import warn_of_idle_parts

        warn_of_idle_parts(design)
    return design


def _deck(options: CardOptions, context: Context, design: Design) -> list[pack.Face]:
    deck = pack.full_deck(design.game, design.inks) + pack.jokers(design.game)
    with error_location(option="face_image"):
        deck = (
            pack.with_pictures(deck, context.files.expand_home(options.face_image), context.files)
            if options.face_image
            else deck
        )
    with error_location(option="only"):
        deck = pack.picked(deck, split_names(options.only), options.copies) if options.only else deck
    deck = _personalised(options, context, design, deck)
    design.sides.check(deck, backs=options.backs != "none")
    return deck


def _personalised(
    options: CardOptions, context: Context, design: Design, deck: list[pack.Face]
) -> list[pack.Face]:
    """The deck with the user's pictures framed, and its backs set up likewise."""
    if options.title_on_backs:
        plain = design.back(design.card, deck[0])
        design.back_content["titled"] = True
        if plain == design.back(design.card, deck[0]):
            warn("`title_on_backs` has no effect, since the back's layout has no box for the flag 'titled'.")
    if not options.has_pictures:
        return deck
    from printkit.decks import photos

    framing = photos.Framing(options.fit, options.focus or "")
    if options.back_image:
        with error_location(option="back_image"):
            photos.frame_back(
                design, context.files.expand_home(options.back_image), framing, context.pictures
            )
    if not options.face_image:
        return deck
    with error_location(option="face_image"):
        return photos.framed(
            design,
            deck,
            context.files.expand_home(options.face_image),
            framing,
            context.pictures,
            captions=options.captions,
        )


def _printed(
    options: CardOptions,
    context: Context,
    design: Design,
    what: str,
    parts: Sequence[str],
    thickness: float,
    split: bool = False,
) -> Product:
    flip = options.flip if options.turns_sheets else "long"
    cards = CardSheets.for_printer(
        design, options.paper_size, options.backs, flip, _GAP(options.gap), options.guides
    )
    deck = _deck(options, context, design)
    job = print_job(parts, cards, deck, thickness=thickness, reverse_backs=options.reverse_backs, split=split)
    return Product(
        f"{find_template('games', options.game, context.files).stem}-{what}", job, design.style.measurer
    )


def _exported(options: DeckOptions, context: Context, game: Game, name: str | Path) -> Product:
    from printkit.decks.export import folder_for
    from printkit.decks.export.service import Rendered, load_export

    export = load_export(name, context.files)
    if export.bleed is not None and "bleed" in options.given():
        warn("options.no_effect", name="bleed")
    design = _design(
        options, context, game, _BLEED(options.bleed) if export.bleed is None else export.bleed, in_kit=False
    )
    folder = folder_for(export, design, _deck(options, context, design), options.backs)
    return Product(
        f"{find_template('games', options.game, context.files).stem}-"
        f"{find_template('exports', name, context.files).stem}",
        PrintJob({}, notes=folder.notes),
        exports=Rendered(folder, export.dpi, cast(Fonts, design.style.measurer), context.pictures),
    )


def _load_game(game: str | Path, files: Files) -> Game:
    try:
        return load_game(game, files)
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


DECK_COMMAND = Command(DeckOptions, _build_deck)
KIT_COMMAND = Command(KitOptions, _build_kit)
SAMPLE_CARD_COMMAND = Command(DeckOptions, _build_card)
