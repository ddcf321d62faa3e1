"""The two sides of each card: which layout draws one, and what it is given."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from printkit.decks import rows
from printkit.decks.columns import Columns, blamed, require_pictures, warn_of_unused
from printkit.decks.inks import Ink, shades
from printkit.decks.numbers import Numbers, warn_of_uncounted
from printkit.decks.pack import PICTURE_SUFFIXES, Face
from printkit.errors import InputError
from printkit.files.templates import built_in
from printkit.geometry.marks import Colour, Mark
from printkit.geometry.plane import Size
from printkit.layouts.theme import Style
from printkit.layouts.variables import variables_of

if TYPE_CHECKING:
    from printkit.decks.design import Design

Side: TypeAlias = Literal["face", "back"]
Marks: TypeAlias = tuple[Mark, ...]

# For a back that belongs to no card, such as the box's.
NO_CARD = Face("", "", None, None, None)

_PALE_COLOURS = ("paper", "tint", "highlight")
_FEW_LETTERS, _FEW_WORDS = 16, 2
_WINDOWS = ("tall_picture", "square_picture", "wide_picture", "whole_and_tall")
_UNFRAMED: dict[Side, dict[str, object]] = {
    "face": dict.fromkeys(("whole_picture", "picture_focus", "picture_caption", *_WINDOWS), ""),
    "back": dict.fromkeys(("whole_picture", "picture_focus", "titled"), ""),
}
_COLOURED = frozenset(("colour", "fill", "on_colour", "deep", "wash"))


class Sides:
    """Sides that look the same are drawn once, and are one and the same tuple of marks."""

    def __init__(self, design: "Design") -> None:
        self._design = design
        self._names: dict[str, tuple[set[str], Columns]] = {}
        self._styles: dict[Colour, Style] = {}
        self._drawn: dict[object, Marks] = {}
        self._distinct: dict[Marks, Marks] = {}

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(card.rank for card in self._design.game.card_types)

    def marks(self, side: Side, face: Face, size: Size) -> Marks:
        try:
            return self._marks(side, face, size)
        except InputError as error:
            if not face.row:
                raise
            part = self._part(side, face)
            raise blamed(error, face, face.row, lambda other: self._marks(side, other, size, part)) from None

    def check(self, deck: Sequence[Face], *, backs: bool) -> None:
        """Warn of columns that no side shows, and of numbers that a counting face cannot count."""
        faces = {face: self._part("face", face) for face in dict.fromkeys(deck)}
        for part in dict.fromkeys(faces.values()):
            if "uncounted" in self._read(part)[0]:
                warn_of_uncounted(
                    (face.rank for face in faces if faces[face] == part), self._design.layout(part)
                )
        used = {face.row: self._columns_used(face, backs) for face in faces if face.row}
        warn_of_unused(used)

    def _marks(self, side: Side, face: Face, size: Size, part: str | None = None) -> Marks:
        part = part or self._part(side, face)
        content, style = self._content(side, part, face), self._style(face.ink if side == "face" else None)
        key = part, size, style, *(repr(content.get(name)) for name in self._read(part)[0])
        if key not in self._drawn:
            marks = self._design.draw(part, size.rect, content, style)
            if face.row:
                require_pictures(marks, self._design.style.files)
            self._drawn[key] = self._distinct.setdefault(marks, marks)
        return self._drawn[key]

    def _part(self, side: Side, face: Face) -> str:
        """A side's usual layout gives way for a row's text or a picture that it has no place for."""
        design, part = self._design, str(side)
        has_text = face.row and (side == "face" or (face.row.cells.get("back") and not _back_picture(face)))
        if has_text and not self._takes_rows(side):
            part += "_with_text"
        if self._picture(side, face) and not (has_text and side == "back"):
            boxes = design.layout(part).boxes.values()
            # A layout that shows columns has its own idea of what goes on the card.
            shows = self._read(part)[1].names and side == "face"
            if not (shows or any(form.picture for box in boxes if box for form in box.forms())):
                return f"{side}_with_picture"
        return part

    def _takes_rows(self, side: Side) -> bool:
        """A layout of the user's own does, and so does a face that they chose for this run."""
        design = self._design
        if side not in design.chosen and f"{side}_with_text" in self._users_parts:
            return False
        return side in self._users_parts or (side == "face" and side in design.chosen)

    @cached_property
    def _users_parts(self) -> set[str]:
        ours = built_in("layouts").values()
        parts = ("face", "face_with_text", "back", "back_with_text")
        return {part for part in parts if self._design.layout_file(part) not in ours}

    def _picture(self, side: Side, face: Face) -> Path | None:
        return face.picture if side == "face" else _back_picture(face) or self._design.back_picture

    def _content(self, side: Side, part: str, face: Face) -> dict[str, Any]:
        design, (names, columns) = self._design, self._read(part)
        layout = design.layout(part)
        text = face.name if side == "face" else face.row.cells.get("back", "") if face.row else ""
        content = {
            **design.card_content(face),
            **self.numbers.content(face.rank, layout),
            **columns.content(face),
            "picture": self._picture(side, face),
            **_UNFRAMED[side],
            **(face.framing if side == "face" else design.back_content),
            "wordy": len(text) > _FEW_LETTERS and len(text.split()) > _FEW_WORDS,
        }
        if face.row and names & _COLOURED:
            colour = face.row.cells.get("colour") or (content["colour"] if face.ink else "accent")
            content |= {"colour": colour, "fill": "paper" if content["outlined"] else colour}
        content |= shades(design.style.theme.colour(content["colour"]))
        worded = {name for name in variables_of(side).overridable if layout.words.get(name)}
        return {name: value for name, value in content.items() if name not in worded}

    def _read(self, part: str) -> tuple[set[str], Columns]:
        if part not in self._names:
            layout = self._design.layout(part)
            table = [card.row for card in self._design.game.card_types if card.row]
            names = layout.all_names_read()
            self._names[part] = names, Columns(layout, names, table)
        return self._names[part]

    def _columns_used(self, face: Face, backs: bool) -> set[str]:
        assert face.row
        used = {"copies", *["suit"] * bool(face.ink), *["back"] * (not backs or bool(_back_picture(face)))}
        for side in ("face", "back"):
            names, columns = self._read(self._part(side, face))
            used.update(columns.columns.values())
            if names & {"name", "rank", "card.front"}:
                used.add(rows.front_column(face.row) or "")
            used.update(
                ["colour"] * bool(names & _COLOURED), ["picture"] * (side == "face" and "picture" in names)
            )
        return used

    def _style(self, ink: Ink | None) -> Style:
        """With the user's own inks, a card takes none but its suit's, whatever colours its layout names."""
        design = self._design
        if not design.only_these_inks:
            return design.style
        theme, colour = design.style.theme, (ink or design.inks[0]).colour
        if colour not in self._styles:
            colours = {
                name: theme.colour("paper") if name in _PALE_COLOURS else colour for name in theme.colours
            }
            self._styles[colour] = replace(design.style, theme=theme.model_copy(update={"colours": colours}))
        return self._styles[colour]


def _back_picture(face: Face) -> Path | None:
    """A `back` cell holds text, or else the name of a picture."""
    is_picture = face.row and face.row.cells.get("back", "").lower().endswith(PICTURE_SUFFIXES)
    return rows.file_in(face.row, "back") if face.row and is_picture else None
