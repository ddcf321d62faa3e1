"""`printkit deck` and `printkit kit`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit import limits
from printkit.api.build import PngFiles, Product
from printkit.api.command import Command
from printkit.api.context import Context
from printkit.api.options import LanguageOptions, PaperOptions, SaveOptions, StyleOptions, takes
from printkit.api.results import Report
from printkit.decks.card_sheets import CardSheets
from printkit.decks.deck import Deck, build_deck, draw_first_card, draw_picture_cards
from printkit.decks.design import build_design
from printkit.decks.export import export_deck, load_export
from printkit.decks.kit.parts import PARTS, choose_parts, require_own_cards
from printkit.decks.lint import lint_deck_theme, lint_game
from printkit.decks.photos import PhotoOptions
from printkit.decks.printing import print_job
from printkit.decks.table_content import columns_in_layouts
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.tables.headings import ColumnNames, parse_columns
from printkit.files.tables.text_files import ENCODINGS, parse_encoding
from printkit.files.templates import built_in, find_template
from printkit.games.card_rows import is_table
from printkit.games.game import ColumnFinder, Game, built_in_games, game_from_table, load_game
from printkit.games.ranks import parse_ranks
from printkit.games.variations import vary_game
from printkit.geometry.framing import FitOption, Framing, parse_focus, pictures_in
from printkit.geometry.marks import Flip, Mark
from printkit.geometry.paper import CARD_SIZES, parse_card_size
from printkit.imposition.job import PrintJob
from printkit.imposition.printer import saved_printer
from printkit.imposition.slots import Backs, Guides
from printkit.names import normalise
from printkit.notices import Option
from printkit.options import common
from printkit.options.fields import About, Millimetres, Several, SeveralFiles, split_files, split_names
from printkit.run import warn

_BLEED, _GAP, _THICKNESS = Millimetres(0, 10), Millimetres(0, 50), Millimetres(0.05, 3)
_BACK_OPTIONS = ("back_image", "back_fit", "back_focus", "title_on_backs")
_PICTURE_OPTIONS = ("fit", "focus", "captions")
_TRIED_CARDS = 20  # of the user's own, drawn to see what they take


def _parse_ranks(given: Several) -> list[str]:
    return parse_ranks(split_names(given))


def _parse_columns(given: Several) -> ColumnNames:
    return parse_columns(split_names(given))


class CardOptions(PaperOptions, LanguageOptions, StyleOptions, SaveOptions):
    """The options of both a deck and a kit."""

    game: Annotated[
        str | Path,
        About(
            "The name of a built-in game, standard or numbers; a spreadsheet (.csv, .tsv, .xlsx, .ods); "
            "Anki's or Quizlet's .txt; or a YAML file.",
            suggestions=built_in_games,
            accepts=suffixes.CARD_TABLES + suffixes.YAML,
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
            f"{', '.join(CARD_SIZES)}, a paper such as A5, or a size such as 60x90mm.",
            suggestions=CARD_SIZES,
            check=parse_card_size,
            unset="the game's own",
        ),
    ] = None
    ranks: Annotated[
        Several,
        About(
            "Ranks and ranges in place of the game's own: 0-100, '0-100 by 5', '-10 to 10' or A-Z.",
            check=_parse_ranks,
        ),
    ] = None
    copies: Annotated[int, Field(ge=1, le=limits.CARDS), About("How many of every card.")] = 1
    sheet: Annotated[
        str | None, About("Which sheet of a workbook holds the cards.", applies="is_from_table")
    ] = None
    columns: Annotated[
        Several,
        About(
            "What a table's headings mean: Spanish=front,English=back. If it has none, its columns in "
            "order: front,back.",
            check=_parse_columns,
            applies="is_from_table",
        ),
    ] = None
    encoding: Annotated[
        str | None,
        About(
            "The encoding of a table in plain text, such as windows-1250 or mac-roman.",
            suggestions=ENCODINGS,
            check=parse_encoding,
            applies="is_from_table",
            unset="detected",
        ),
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
    back_image: Annotated[
        str | Path | None,
        About("A picture for the backs.", accepts=suffixes.PICTURES),
    ] = None
    fit: Annotated[
        FitOption,
        About(
            "Pictures fill their window, or are shown whole; auto fills it if that crops only a sliver.",
            applies="has_pictures",
        ),
    ] = "auto"
    focus: Annotated[
        str | None,
        About(
            "Crop pictures round this point, with any zoom: top, '50% 30%' or '50% 30% 2x'.",
            check=parse_focus,
            applies="has_pictures",
            placeholder="POINT",
        ),
    ] = None
    back_fit: Annotated[
        FitOption | None,
        About("How the backs' picture fits its window.", applies="back_image", unset="like the others"),
    ] = None
    back_focus: Annotated[
        str | None,
        About(
            "Crop the backs' picture round this point, with any zoom.",
            check=parse_focus,
            applies="back_image",
            placeholder="POINT",
        ),
    ] = None
    captions: Annotated[bool, About("Caption each picture with its file's name.", applies="has_pictures")] = (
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
            "back-lattice, back-stars, back-waves, back-tartan. A second face goes on the back.",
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
        """Whether the cards may have pictures, which the user's own table, game or layout can name too."""
        return bool(self.face_image or self.back_image or self.layout or Path(self.game).suffix)

    @property
    def turns_sheets(self) -> bool:
        return self.is_on_paper and self.backs in ("duplex", "separate")

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        yield Option("encoding" if Path(self.game).suffix.lower() in suffixes.WORKBOOKS else "sheet")
        if self.backs != "separate":
            yield Option("reverse_backs")
        if self.backs == "none":
            yield from map(Option, _BACK_OPTIONS)
        if self.back_image:
            yield Option("backs", "none")
        # Only the options that decide the answer are kept, so that it is worked out once.
        deciding = self.model_dump(include={"game", "sheet", "columns", "encoding", "layout", "size"})
        if not self.is_from_table:
            deciding |= dict.fromkeys(("sheet", "columns", "encoding"))
        plain, in_kit = CardOptions(**deciding), isinstance(self, KitOptions)
        for option in context.cache.get_or_compute(
            f"unavailable {deciding} {in_kit} {context.files.version()}",
            lambda: list(_unavailable_for_cards(plain, context, in_kit=in_kit)),
            shared=True,
        ):
            if option.name not in _PICTURE_OPTIONS or not (self.face_image or self.back_image):
                yield option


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

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        if self.export:
            yield from (Option("backs", way) for way in ("separate", "fold"))
            with suppress(InputError):
                if load_export(self.export, context.files).bleed is not None:
                    yield Option("bleed")


class KitOptions(CardOptions):
    parts: Annotated[
        Several,
        About(
            "Any of rules, cards, rules-card, mat, deals, record, score and box.",
            suggestions=PARTS,
            check=split_names,
            unset="all",
        ),
    ] = None
    split: Annotated[bool, About("Write two files: one for paper, and one for card.")] = False
    thickness: Annotated[
        str, About("Of one sheet, to size the box. Office paper is 0.1mm.", check=_THICKNESS)
    ] = "0.3mm"

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        if self.parts and "box" not in split_names(self.parts):
            yield Option("thickness")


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
        return _build_export(options, context, game, options.export)
    deck = _deck(options, context, game, _BLEED(options.bleed))
    job = _print_job(options, deck, ["cards"])
    return Product(_file_name(options, "deck", context.files), job, deck.design.style.measurer)


def _build_export(options: DeckOptions, context: Context, game: Game, name: str | Path) -> Product:
    export = load_export(name, context.files)
    if export.bleed is not None and "bleed" in options.given():
        warn("options.no_effect", name="bleed")
    deck = _deck(options, context, game, _BLEED(options.bleed) if export.bleed is None else export.bleed)
    folder = export_deck(deck, export, options.backs)
    return Product(
        _file_name(options, find_template("exports", name, context.files).stem, context.files),
        PrintJob({}, notes=[*folder.notes, *deck.notes]),
        deck.design.style.measurer,
        pngs=PngFiles(folder.pictures, export.dpi, "Cards"),
        exports=[(name, text.encode()) for name, text in folder.texts.items()],
    )


def _build_sample_card(options: DeckOptions, context: Context) -> Product:
    deck = _deck(options, context, _game(options, context.files), bleed=0)
    return Product("card", PrintJob({"": draw_first_card(deck)}), deck.design.style.measurer)


def _build_picture_cards(options: CardOptions, context: Context) -> Product:
    """Build the cards that have pictures, with the size and the bleed that they have in their deck or kit."""
    bleed = _BLEED(options.bleed)
    if isinstance(options, DeckOptions) and options.export:
        exported = load_export(options.export, context.files).bleed
        bleed = bleed if exported is None else exported
    game = _game(options, context.files)
    deck = _deck(options, context, game, bleed, in_kit=isinstance(options, KitOptions))
    return Product("cards", PrintJob({"": draw_picture_cards(deck)}), deck.design.style.measurer)


def build_whole_deck(options: CardOptions, context: Context) -> Deck:
    """Build every card of a game, as its kit has them, to be played with on the screen."""
    whole = options.model_copy(update={"only": None})
    return _deck(whole, context, _game(options, context.files), bleed=0, in_kit=True)


def _build_kit(options: KitOptions, context: Context) -> Product:
    game = _game(options, context.files)
    for name in ("ranks", "copies"):
        if name in options.given():
            require_own_cards(game, name)
    with error_location(option="parts"):
        parts = choose_parts(game, split_names(options.parts))
    if "box" not in parts and "thickness" in options.given():
        warn("options.no_effect", name="thickness")
    deck = _deck(options, context, game, _BLEED(options.bleed), in_kit=True)
    job = _print_job(options, deck, parts, _THICKNESS(options.thickness), split=options.split)
    return Product(_file_name(options, "kit", context.files), job, deck.design.style.measurer)


def _game(options: CardOptions, files: Files) -> Game:
    find_columns = partial(columns_in_layouts, split_files(options.layout, files), files)
    with error_location(option="game"):
        if options.is_from_table:
            columns, encoding = split_names(options.columns), options.encoding
            game = game_from_table(
                Path(options.game),
                files,
                find_columns,
                sheet=options.sheet,
                columns=columns,
                encoding=encoding,
            )
        else:
            game = _load(options.game, files, find_columns)
    return vary_game(
        game,
        title=options.title,
        suits=len(split_names(options.colours)),
        ranks=split_names(options.ranks),
        copies=options.copies,
        jokers=options.jokers,
    )


def _load(name: str | Path, files: Files, find_columns: ColumnFinder) -> Game:
    """Load a game. If the name belongs to another command, the error says which."""
    try:
        game = load_game(name, files, find_columns)
    except InputError:
        from printkit.puzzles.kinds import KINDS

        if name in built_in("starters"):
            raise InputError("games.is_starter", name=name) from None
        if (kind := normalise(str(name))) in KINDS:
            raise InputError("games.is_puzzle", name=name, kind=kind) from None
        raise
    # A fault in the user's own `play` is an error. A game that only inherits unsuitable rules still prints.
    if game.has_own_play:
        from printkit.games.solitaire.loading import rules_of

        rules_of(game)
    return game


def _deck(options: CardOptions, context: Context, game: Game, bleed: float, *, in_kit: bool = False) -> Deck:
    files = context.files
    style = options.style(files, *["low-ink"] * options.low_ink)
    default_size = game.default_size(large_print=style.theme.large_print, in_kit=in_kit)
    design = build_design(
        game,
        style,
        parse_card_size(options.size) if options.size else default_size,
        colours=split_names(options.colours),
        bleed=bleed,
        layouts=split_files(options.layout, files),
    )
    lint_game(design)
    lint_deck_theme(design, style.theme, split_names(options.colours))
    return build_deck(
        design,
        context.pictures,
        only=split_names(options.only),
        photo_options=_photo_options(options, files),
        title_on_backs=options.title_on_backs,
        has_backs=options.backs != "none",
    )


def _unavailable_for_cards(options: CardOptions, context: Context, *, in_kit: bool) -> Iterator[Option]:
    """Yield what a game's cards rule out. A fault in them ends the list, and is left for a build to tell."""
    with suppress(InputError):
        game = _game(options, context.files)
        takes = {
            "jokers": game.jokers,
            "colours": game.recolour and game.suits,
            "ranks": any(cards and cards.ranks for cards in game.cards.values()),
        }
        yield from (Option(name) for name, is_taken in takes.items() if not is_taken)
        if in_kit:
            yield from (Option("parts", part) for part in {*PARTS} - {*choose_parts(game, [])})
            if any(game.places.values()):
                yield from map(Option, ("ranks", "copies"))
        if any(Path(name).suffix for name in [options.game, *split_files(options.layout, context.files)]):
            yield from _unavailable_for_own_cards(options, context, game, in_kit=in_kit)
        else:
            yield from map(Option, _PICTURE_OPTIONS)


def _unavailable_for_own_cards(
    options: CardOptions, context: Context, game: Game, *, in_kit: bool
) -> Iterator[Option]:
    """Draw some cards from the user's own files, and yield what they rule out."""

    def draw(deck: Deck) -> list[Mark]:
        tried = list(dict.fromkeys(deck.cards))[:_TRIED_CARDS]
        return [mark for face in tried for mark in (*deck.sides.face(face), *deck.sides.back(face))]

    deck = _deck(options, context, game, 0, in_kit=in_kit)
    if deck.sides.have_answers(deck.cards):
        yield Option("backs", "none")
    named = (deck.sides.picture(side, face) for face in deck.cards for side in ("face", "back"))
    if not (any(pictures_in(draw(deck))) or any(named)):
        yield from map(Option, _PICTURE_OPTIONS)
    try:
        draw(_deck(options.model_copy(update={"theme": "large-print"}), context, game, 0, in_kit=in_kit))
    except InputError:
        yield Option("theme", "large-print")


def _photo_options(options: CardOptions, files: Files) -> PhotoOptions:
    face_image, back_image = (
        files.find(files.expand_home(name)) if name else None
        for name in (options.face_image, options.back_image)
    )
    framing = Framing(options.fit, parse_focus(options.focus or ""))
    return PhotoOptions(
        face_image,
        back_image,
        framing,
        options.back_fit,
        parse_focus(options.back_focus or ""),
        options.captions,
    )


def _print_job(
    options: CardOptions, deck: Deck, parts: Sequence[str], thickness: float = 0, *, split: bool = False
) -> PrintJob:
    flip = options.flip if options.turns_sheets else "long"
    gap = _GAP(options.gap)
    sheets = CardSheets.for_printer(
        saved_printer(), deck, options.paper_size, options.backs, flip, gap, options.guides
    )
    return print_job(parts, sheets, thickness=thickness, reverse_backs=options.reverse_backs, split=split)


def _file_name(options: CardOptions, ending: str, files: Files) -> str:
    return f"{find_template('games', options.game, files).stem}-{ending}"


DECK_COMMAND = Command(DeckOptions, _build_deck, "deck")
KIT_COMMAND = Command(KitOptions, _build_kit, "kit")
SAMPLE_CARD_COMMAND = Command(DeckOptions, _build_sample_card)
PICTURE_CARDS_COMMAND = Command(CardOptions, _build_picture_cards)
