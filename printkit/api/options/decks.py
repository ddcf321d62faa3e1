"""The options of `deck` and `kit`."""

from collections.abc import Sequence
from pathlib import Path

from printkit import limits
from printkit.api.options.groups import (
    LanguageOptions,
    LookOptions,
    OutputOptions,
    PaperOptions,
    ReverseBacksOptions,
)
from printkit.api.options.model import Option, Options, option
from printkit.api.options.readers import (
    Between,
    Millimetres,
    OneOf,
    Parsed,
    Templates,
    several,
    several_files,
    template_names,
    user_path,
)
from printkit.geometry.marks import Flip
from printkit.geometry.paper import CARD_SIZES, FLIPS, parse_card_size, parse_flip
from printkit.geometry.plane import Size
from printkit.imposition.slots import BACKS, GUIDES, Backs, Guides

Several = str | Sequence[str] | None


def _games() -> list[str]:
    from printkit.decks.game import built_in_games

    return built_in_games()


def _ranks(given: str | Sequence[str]) -> list[str]:
    from printkit.decks.ranks import typed_ranks

    return typed_ranks(several(given))


def _fits() -> Sequence[str]:
    from printkit.decks.pack import FITS

    return FITS


def _parts() -> Sequence[str]:
    from printkit.decks.kit.parts import PARTS

    return PARTS


def _focus(text: str) -> str:
    from printkit.layouts.fields import parse_focus

    parse_focus(text)
    return text


class FlipOptions(Options):
    flip: Option[str, Flip] = option(
        default="long",
        read=Parsed(parse_flip, lambda: FLIPS),
        placeholder="long|short",
        help="The edge on which the sheet is turned over.",
    )


class CardOptions(
    FlipOptions, ReverseBacksOptions, PaperOptions, LanguageOptions, LookOptions, OutputOptions
):
    game: Option[str | Path, str | Path] = option(
        kw_only=False,
        read=Parsed(names=_games),
        placeholder="GAME",
        help="The name of a built-in game, standard or numbers; a spreadsheet (.csv, .tsv, .xlsx, .ods); "
        "or a YAML file.",
    )
    colours: Option[Several, list[str] | None] = option(
        default=None,
        read=Parsed(several),
        flags=("--colours", "--colors", "--colour", "--color"),
        placeholder="A,B,...",
        help="The inks, as names or hex codes. With fewer inks than suits, some suits are outlined.",
    )
    size: Option[str | None, Size | None] = option(
        default=None,
        read=Parsed(parse_card_size, lambda: CARD_SIZES),
        placeholder="NAME",
        help=f"{', '.join(CARD_SIZES)}, or a size such as 60x90mm.",
        unset="the game's own",
    )
    ranks: Option[Several, list[str] | None] = option(
        default=None,
        read=Parsed(_ranks),
        placeholder="A,B,...",
        help="Ranks and ranges to print in place of the game's own: 0-100, '0-100 by 5' or '-10 to 10'.",
    )
    copies: Option[int, int] = option(
        default=1, read=Between(1, limits.CARDS, "copies"), help="How many of every card."
    )
    sheet: Option[str | None, str | None] = option(
        default=None, placeholder="NAME", help="Which sheet of a workbook holds the cards."
    )
    jokers: Option[int | None, int | None] = option(
        default=None,
        read=Between(0, limits.CARDS, "jokers"),
        placeholder="N",
        help="Jokers to add to a standard pack. They take no part in the deal.",
        unset="none",
    )
    only: Option[Several, list[str] | None] = option(
        default=None,
        read=Parsed(several),
        placeholder="CARDS",
        help="Print only these cards, suits or ranks: '7H,KS' or 'red 5'.",
    )
    face_image: Option[str | Path | None, Path | None] = option(
        default=None,
        read=Parsed(user_path),
        placeholder="PATH",
        help="A picture for every face, or a folder of them, dealt out or named such as KS.jpg.",
    )
    back_image: Option[str | Path | None, Path | None] = option(
        default=None, read=Parsed(user_path), placeholder="FILE", help="A picture for the backs."
    )
    fit: Option[str, str] = option(
        default="auto",
        read=OneOf(_fits, "fit"),
        placeholder="HOW",
        help="Pictures fill their window, or are shown whole; auto fills it unless that crops too much.",
    )
    focus: Option[str | None, str | None] = option(
        default=None,
        read=Parsed(_focus),
        placeholder="POINT",
        help="The part of a picture to keep when it is cropped: top, 'top left' or '50% 30%'.",
    )
    captions: Option[bool, bool] = option(default=False, help="Caption each picture with its file's name.")
    title: Option[str | None, str | None] = option(
        default=None, placeholder="TEXT", help="A name of your own for the box, the rule sheet and the mat."
    )
    title_on_backs: Option[bool, bool] = option(default=False, help="Print the title on the backs too.")
    layout: Option[str | Path | Sequence[str | Path] | None, list[str] | None] = option(
        default=None,
        read=Parsed(several_files, template_names("layouts")),
        placeholder="A,B,...",
        help="YAML files, or face-numeral, face-pips, face-ten-frame, face-picture, face-text, "
        "back-lattice, back-stars, back-waves, back-tartan.",
    )
    low_ink: Option[bool, bool] = option(default=False, help="Outlines in place of solid areas.")
    bleed: Option[str, float] = option(
        default="0",
        read=Millimetres(0, 10),
        placeholder="LENGTH",
        help="Run the art past the cut, by such as 3mm.",
    )
    gap: Option[str, float] = option(
        default="0",
        read=Millimetres(0, 50),
        placeholder="LENGTH",
        help="Space between cards. Without it they share cuts.",
    )
    guides: Option[str, Guides] = option(
        default="lines",
        read=OneOf(lambda: GUIDES, "kind of guides"),
        placeholder="HOW",
        help="lines for scissors, crosses for a trimmer, or none.",
    )
    backs: Option[str, Backs] = option(
        default="duplex",
        read=OneOf(lambda: BACKS, "kind of backs"),
        placeholder="HOW",
        help="duplex; or, for a one-sided printer, separate (a second file), fold or none.",
    )


class DeckOptions(CardOptions):
    export: Option[str | Path | None, str | Path | None] = option(
        default=None,
        read=Templates("exports"),
        placeholder="FOR",
        help="Write a folder of pictures in place of sheets: cards, mpc, gamecrafter or tts.",
    )


class KitOptions(CardOptions):
    parts: Option[Several, list[str] | None] = option(
        default=None,
        read=Parsed(several, _parts),
        placeholder="A,B,...",
        help="Any of rules, cards, mat, score and box.",
        unset="all",
    )
    split: Option[bool, bool] = option(
        default=False, help="Write two files: one for paper, and one for card."
    )
    thickness: Option[str, float] = option(
        default="0.3mm",
        read=Millimetres(0.05, 3),
        placeholder="LENGTH",
        help="Of one sheet, to size the box. Office paper is 0.1mm.",
    )
