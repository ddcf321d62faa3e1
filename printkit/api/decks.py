"""Printing a game's cards, alone or as a whole kit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from printkit.api.press import ACTUAL_SIZE, DEFAULT_DPI, Press
from printkit.api.report import Report
from printkit.decks import advice, inks, pack
from printkit.decks.card_sheets import BACKS, CardSheets
from printkit.decks.design import Design
from printkit.decks.game import Game, load_game, parse_card_size
from printkit.decks.kit import parts as kit
from printkit.errors import InputError
from printkit.files.templates import find
from printkit.geometry.marks import Document
from printkit.geometry.paper import parse_flip, parse_paper
from printkit.geometry.plane import MM, Size
from printkit.geometry.units import parse_points
from printkit.imposition.printer import saved_offsets
from printkit.imposition.slots import Offset
from printkit.names import choose, normalise

Several: TypeAlias = str | Sequence[str] | None


def make_deck(
    game: str | Path,
    *,
    output: str | Path | None = None,
    colours: Several = None,
    size: str | None = None,
    paper: str | None = None,
    backs: str = "duplex",
    flip: str = "long",
    reverse_backs: bool = False,
    only: Several = None,
    face_image: str | Path | None = None,
    back_image: str | Path | None = None,
    bleed: str = "0",
    gap: str = "0",
    low_ink: bool = False,
    layout: str | Path | Sequence[str | Path] | None = None,
    theme: str | Path | None = None,
    font: str | Path | None = None,
    format: str | None = None,
    dpi: int = DEFAULT_DPI,
) -> Report:
    """Write the cards of `game`, a built-in name or a YAML file, as `printkit deck` does.

    `colours` (inks), `only` (cards, suits or ranks) and `layout` take a list, or text with commas. `size` is
    poker, bridge, patience, mini or such as "60x90mm"; `bleed` and `gap` are lengths such as "3mm". `backs`
    is duplex, fold, separate or none; `flip` is long or short; `reverse_backs` puts separate backs last
    sheet first. `face_image` is a picture, or a folder of pictures named after cards, suits or ranks.

    Raises InputError for a wrong option or file.
    """
    return _Order(**locals()).fulfil(whole_kit=False)


def make_kit(
    game: str | Path,
    *,
    output: str | Path | None = None,
    parts: Several = None,
    thickness: str = "0.3mm",
    colours: Several = None,
    size: str | None = None,
    paper: str | None = None,
    backs: str = "duplex",
    flip: str = "long",
    reverse_backs: bool = False,
    only: Several = None,
    face_image: str | Path | None = None,
    back_image: str | Path | None = None,
    bleed: str = "0",
    gap: str = "0",
    low_ink: bool = False,
    layout: str | Path | Sequence[str | Path] | None = None,
    theme: str | Path | None = None,
    font: str | Path | None = None,
    format: str | None = None,
    dpi: int = DEFAULT_DPI,
) -> Report:
    """Write all that is needed to play `game`, as `printkit kit` does.

    `parts` picks among rules, cards, mat, score and box. `thickness` is that of one sheet of the paper, and
    sizes the box. The other options are those of `make_deck`.

    Raises InputError for a wrong option or file.
    """
    return _Order(**locals()).fulfil(whole_kit=True)


@dataclass(frozen=True)
class _Order:
    game: str | Path
    output: str | Path | None
    colours: Several
    size: str | None
    paper: str | None
    backs: str
    flip: str
    reverse_backs: bool
    only: Several
    face_image: str | Path | None
    back_image: str | Path | None
    bleed: str
    gap: str
    low_ink: bool
    layout: str | Path | Sequence[str | Path] | None
    theme: str | Path | None
    font: str | Path | None
    format: str | None
    dpi: int
    parts: Several = "cards"
    thickness: str = "0.3mm"

    def fulfil(self, *, whole_kit: bool) -> Report:
        with Press(self.output, format=self.format, dpi=self.dpi, font=self.font) as press:
            design = self._design(press, whole_kit)
            cards = self._card_sheets(design)
            deck = pack.full_deck(design.game, design.inks)
            if self.face_image is not None:
                deck, warnings = pack.with_pictures(deck, Path(self.face_image).expanduser())
                press.warn(*warnings)
            if self.only is not None:
                deck = pack.picked(deck, _several(self.only, "--only"))
            parts = kit.chosen_parts(design.game, _several(self.parts, "--parts"))
            made = kit.assemble(parts, cards, deck, _length(self.thickness, "--thickness", 0.05, 3))
            title = design.game.title
            press.add(Document(made.pages, title, duplex=cards.flip if made.two_sided else None))
            if made.backs:
                backs = made.backs[::-1] if self.reverse_backs else made.backs
                press.add(Document(backs, f"{title}: backs"), "backs")
            stem = f"{find('games', self.game).stem}-{'kit' if whole_kit else 'deck'}"
            how = advice.printing(made, cards, reverse=self.reverse_backs)
            notes = [*advice.contents(made, cards, len(deck)), f"{ACTUAL_SIZE}, {how}"]
            return press.report(stem, sheets=made.sheets, notes=notes)

    def _design(self, press: Press, whole_kit: bool) -> Design:
        game = _load(self.game)
        style = press.style(self.theme, "low-ink" if self.low_ink else None)
        usual = game.large_print_size if style.theme.large_print else game.kit_size if whole_kit else None
        colours = _several(self.colours, "--colours")
        chosen = inks.choose_inks(game, colours, style.theme)
        design = Design(
            game,
            replace(style, theme=inks.limited_to(chosen, style.theme)) if colours else style,
            card=usual or game.size if self.size is None else parse_card_size(self.size),
            inks=chosen,
            only_these_inks=bool(colours),
            bleed=_length(self.bleed, "--bleed", 0, 10),
            back_picture=None if self.back_image is None else Path(self.back_image).expanduser(),
        )
        layouts = self.layout
        # A file's own name may hold a comma.
        if isinstance(layouts, Path) or (isinstance(layouts, str) and Path(layouts).is_file()):
            layouts = [layouts]
        for name in _several(layouts, "--layout"):
            design.use(name)
        return design

    def _card_sheets(self, design: Design) -> CardSheets:
        backs, flip = choose(self.backs, BACKS, "kind of backs"), parse_flip(self.flip)
        if self.reverse_backs and backs != "separate":
            raise InputError("--reverse-backs orders the file of backs, so it needs --backs separate.")
        if self.back_image is not None and backs == "none":
            raise InputError("--back-image has nowhere to go with --backs none. Leave one of them out.")
        paper = parse_paper(self.paper)
        offset = saved_offsets().get(flip, Offset()) if backs in ("duplex", "separate") else Offset()
        if any(offset):
            # The offset was measured on an upright page, and printers differ in how they turn a wide one.
            paper = Size(*sorted(paper))
        return CardSheets(design, paper, backs, flip, _length(self.gap, "--gap", 0, 50), offset)


def _load(game: str | Path) -> Game:
    try:
        return load_game(game)
    except InputError:
        from printkit.puzzles.kinds import KINDS

        if (name := normalise(str(game))) in KINDS:
            raise InputError(f"{game} is a puzzle. Print it with: printkit puzzles {name}") from None
        raise


def _several(value: str | Sequence[str | Path] | None, option: str) -> list[str]:
    if value is None:
        return []
    entries = re.split("[,;]", value) if isinstance(value, str) else map(str, value)
    if not (names := [entry.strip() for entry in entries if entry.strip()]):
        raise InputError(f"{option} is empty. Give one or more names with commas between them.")
    return names


def _length(text: str, option: str, least_mm: float, most_mm: float) -> float:
    try:
        points = parse_points(str(text))
    except InputError as error:
        raise InputError(f"{option}: {error}") from None
    if not least_mm * MM <= points <= most_mm * MM:
        raise InputError(f"{option} must be from {least_mm:g} mm to {most_mm:g} mm, not {text}.")
    return points
