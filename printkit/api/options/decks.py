"""The options of `deck` and `kit`."""

from collections.abc import Sequence
from pathlib import Path

from printkit import limits
from printkit.api.options.groups import (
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
    several,
    several_files,
    template_names,
    user_path,
)
from printkit.geometry.marks import Flip
from printkit.geometry.paper import CARD_SIZES, FLIPS, parse_card_size, parse_flip
from printkit.geometry.plane import Size
from printkit.imposition.slots import BACKS, Backs

Several = str | Sequence[str] | None


def _games() -> list[str]:
    from printkit.decks.game import built_in_games

    return built_in_games()


class FlipOptions(Options):
    flip: Option[str, Flip] = option(
        default="long",
        read=Parsed(parse_flip, lambda: FLIPS),
        placeholder="long|short",
        help="The edge on which the sheet is turned over.",
    )


class DeckOptions(FlipOptions, ReverseBacksOptions, PaperOptions, LookOptions, OutputOptions):
    game: Option[str | Path, str | Path] = option(
        kw_only=False,
        read=Parsed(names=_games),
        placeholder="GAME",
        help="The name of a built-in game, standard for a plain pack, or a YAML file.",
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
        help="A picture for every face, or a folder of them: KS.jpg, hearts.jpg...",
    )
    back_image: Option[str | Path | None, Path | None] = option(
        default=None, read=Parsed(user_path), placeholder="FILE", help="A picture for the backs."
    )
    layout: Option[str | Path | Sequence[str | Path] | None, list[str] | None] = option(
        default=None,
        read=Parsed(several_files, template_names("layouts")),
        placeholder="A,B,...",
        help="YAML files, or face-numeral, face-pips, face-picture, back-lattice, back-stars, back-waves, "
        "back-tartan.",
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
    backs: Option[str, Backs] = option(
        default="duplex",
        read=OneOf(lambda: BACKS, "kind of backs"),
        placeholder="HOW",
        help="duplex; or, for a one-sided printer, separate (a second file), fold or none.",
    )


class KitOptions(DeckOptions):
    parts: Option[Several, list[str] | None] = option(
        default=None,
        read=Parsed(several),
        placeholder="A,B,...",
        help="Any of rules, cards, mat, score and box.",
        unset="all",
    )
    thickness: Option[str, float] = option(
        default="0.3mm",
        read=Millimetres(0.05, 3),
        placeholder="LENGTH",
        help="Of one sheet, to size the box. Office paper is 0.1mm.",
    )
