"""Drawing the two sides of each card: which layout draws one, and what it is given."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

from printkit.decks.cards import Face
from printkit.decks.design import SECOND_FACE, Design
from printkit.decks.inks import Ink, card_shades
from printkit.decks.numbers import warn_of_uncounted
from printkit.decks.table_content import (
    COLOUR_VARIABLES,
    Columns,
    back_cell,
    back_picture,
    locate_in_row,
    require_pictures,
    warn_of_missing_backs,
    warn_of_unused_columns,
)
from printkit.errors import InputError
from printkit.files.tables.rows import Row
from printkit.files.templates import built_in
from printkit.games.columns import colour_of
from printkit.geometry.framing import with_cut
from printkit.geometry.marks import Colour, Group, Mark, Picture
from printkit.geometry.plane import Rect, Size, Transform
from printkit.layouts.text.markup import plain_text
from printkit.layouts.text.typesetting import has_unspaced_sentence
from printkit.layouts.theme import Style
from printkit.layouts.variables import variables_of

Side: TypeAlias = Literal["face", "back"]
Marks: TypeAlias = tuple[Mark, ...]

# For a back that belongs to no card, such as the box's.
NO_CARD = Face("", "", None, None, None)

_PALE_COLOURS = ("paper", "tint", "highlight")
_FEW_LETTERS, _FEW_WORDS = 16, 2
# For each side, the columns of a row that frame its picture.
_FRAMING_COLUMNS = {
    "face": {"fit": "fit", "focus": "focus", "caption": "caption"},
    "back": {"fit": "fit", "focus": "back_focus"},
}


class Sides:
    """Draws faces and backs. Sides that look the same are drawn once, and are the same tuple of marks.

    `back_picture` and `back_content` are what the user asks of every back.
    """

    def __init__(
        self, design: Design, back_picture: Path | None = None, back_content: Mapping[str, object] = {}
    ) -> None:
        self.design, self.back_picture, self.back_content = design, back_picture, back_content
        self._checked_columns: dict[str, Columns] = {}
        self._picture_parts: dict[str, bool] = {}
        self._styles: dict[Colour, Style] = {}
        self._drawn: dict[object, Marks] = {}
        self._distinct: dict[Marks, Marks] = {}

    def face(self, face: Face) -> Marks:
        return self._draw("face", face, self.design.card)

    def back(self, face: Face = NO_CARD, size: Size | None = None) -> Marks:
        return self._draw("back", face, size or self.design.card)

    def picture(self, side: Side, face: Face) -> Path | None:
        return face.picture if side == "face" else self._own_back_picture(face) or self.back_picture

    def has_picture_box(self, side: Side, face: Face) -> bool:
        return self._has_picture_box(self._part(side, face))

    def reads(self, side: Side, face: Face, variable: str) -> bool:
        """Say whether the layout that draws a side reads a variable."""
        return variable in self._columns(self._part(side, face)).variables

    def framing_columns(self, side: Side, face: Face) -> dict[str, str]:
        """Return the columns that frame a side's picture, apart from any that the card shows as its own."""
        if not (face.row and self.has_picture_box(side, face)) or (
            side == "back" and not self._own_back_picture(face)
        ):
            return {}
        shown = self._columns(self._part("face", face)).shown(face.row, on_face=True)
        return {name: column for name, column in _FRAMING_COLUMNS[side].items() if column not in shown}

    def parts(self, side: Side, faces: Sequence[Face]) -> set[str]:
        """Return the parts whose layouts decide how this side of the cards looks."""
        return {self._part(side, face) for face in set(faces)}

    def have_answers(self, faces: Sequence[Face]) -> bool:
        """Say whether any card has words from its row that only its back shows."""
        return any(
            face.row
            and self._has_text("back", face)
            and "back" not in self._columns(self._part("face", face)).shown(face.row, on_face=True)
            for face in faces
        )

    def check(self, faces: Sequence[Face], *, backs: bool) -> None:
        """Warn of numbers that a counting face cannot count, and of columns that no side shows."""
        parts = {face: self._part("face", face) for face in dict.fromkeys(faces)}
        for part in dict.fromkeys([*parts.values(), *self.design.chosen.keys() & {SECOND_FACE}]):
            if "uncounted" in self._columns(part).variables:
                ranks = (face.rank for face in parts if part in (parts[face], SECOND_FACE))
                warn_of_uncounted(ranks, self.design.layout(part))
        if backs:
            warn_of_missing_backs(parts, self.design.style.files)
        warn_of_unused_columns({f.row: self._columns_used(f, f.row, backs) for f in parts if f.row})

    def _draw(self, side: Side, face: Face, size: Size) -> Marks:
        part = self._part(side, face)
        side = "face" if part == SECOND_FACE else side
        try:
            return self._draw_part(side, part, face, size)
        except InputError as error:
            if not face.row:
                raise
            raise locate_in_row(
                error, face, face.row, lambda other: self._draw_part(side, part, other, size)
            ) from None

    def _draw_part(self, side: Side, part: str, face: Face, size: Size) -> Marks:
        content, style = self._content(side, part, face), self._style(face.ink if side == "face" else None)
        variables = self._columns(part).variables
        key = part, size, style, content.get("framing"), *(repr(content.get(name)) for name in variables)
        if key not in self._drawn:
            marks = self.design.draw(part, size.rect, content, style)
            if self._has_picture_box(part):
                marks = _with_cut(marks, size.rect)
            if face.row:
                require_pictures(marks, self.design.style.files)
            self._drawn[key] = self._distinct.setdefault(marks, marks)
        return self._drawn[key]

    def _part(self, side: Side, face: Face) -> str:
        """Choose the part that draws a side. If the usual one has no box for its picture, another does."""
        if side == "back" and SECOND_FACE in self.design.chosen and face is not NO_CARD:
            return SECOND_FACE
        part = self._text_part(side, face)
        if not self.picture(side, face) or (side == "back" and self._has_text(side, face)):
            return part
        columns = self._columns(part)
        # A face that shows columns decides for itself whether there is a picture.
        shows_columns = side == "face" and columns.by_variable
        return part if shows_columns or self._has_picture_box(part) else f"{side}_with_picture"

    def _text_part(self, side: Side, face: Face) -> str:
        """Choose the part as if there were no picture. A row's text may need the part `SIDE_with_text`."""
        return f"{side}_with_text" if self._has_text(side, face) and not self._takes_rows(side) else side

    def _has_text(self, side: Side, face: Face) -> bool:
        """Say whether a side shows text from a table's row."""
        return bool(face.row if side == "face" else back_cell(face) and not self._own_back_picture(face))

    def _own_back_picture(self, face: Face) -> Path | None:
        return back_picture(face, self.design.style.files)

    def _takes_rows(self, side: Side) -> bool:
        """Say whether a side's usual layout draws rows: one of the user's own, or a face that they chose."""
        is_chosen = side in self.design.chosen
        if not is_chosen and f"{side}_with_text" in self._users_parts:
            return False
        return side in self._users_parts or (side == "face" and is_chosen)

    @cached_property
    def _users_parts(self) -> set[str]:
        ours = built_in("layouts").values()
        parts = ("face", "face_with_text", "back", "back_with_text")
        return {part for part in parts if self.design.layout_file(part) not in ours}

    def _has_picture_box(self, part: str) -> bool:
        if part not in self._picture_parts:
            self._picture_parts[part] = any(box.picture for box in self.design.layout(part).all_forms())
        return self._picture_parts[part]

    def _content(self, side: Side, part: str, face: Face) -> dict[str, Any]:
        design, columns = self.design, self._columns(part)
        layout = design.layout(part)
        text = face.name if side == "face" else plain_text(back_cell(face))
        content = {
            **design.card_content(face),
            **design.numbers.content(face.rank, layout),
            **columns.content(face),
            "picture": self.picture(side, face),
            **(face.framing if side == "face" else {**self.back_content, **face.back_framing}),
            "wordy": (len(text) > _FEW_LETTERS and len(text.split()) > _FEW_WORDS)
            or has_unspaced_sentence(text),
        }
        if face.row and columns.variables & COLOUR_VARIABLES:
            colour = colour_of(face.row) or (content["colour"] if face.ink else "accent")
            content |= {"colour": colour, "fill": "paper" if content["outlined"] else colour}
        content |= card_shades(design.style.theme.colour(content["colour"]))
        overridden = {
            name for name in layout.words.keys() & variables_of(side).overridable if layout.word(name)
        }
        return {name: value for name, value in content.items() if name not in overridden}

    def _columns(self, part: str) -> Columns:
        """Return the columns that a part's layout reads, once they are checked against the game's rows."""
        if part not in self._checked_columns:
            columns = Columns(self.design.layout(part))
            columns.check([card.row for card in self.design.game.card_types if card.row])
            self._checked_columns[part] = columns
        return self._checked_columns[part]

    def _columns_used(self, face: Face, row: Row, backs: bool) -> set[str]:
        used = {"copies"}
        if face.ink:
            used.add("suit")
        if not backs or self._own_back_picture(face):
            used.add("back")
        for side in ("face", "back"):
            used |= self._columns(self._part(side, face)).shown(row, on_face=side == "face")
            used.update(self.framing_columns(side, face).values())
        return used

    def _style(self, ink: Ink | None) -> Style:
        """Return a card's style. With the user's own inks it has only its suit's, whatever a layout names."""
        design = self.design
        if not design.only_these_inks:
            return design.style
        theme, colour = design.style.theme, (ink or design.inks[0]).colour
        if colour not in self._styles:
            colours = {
                name: theme.colour("paper") if name in _PALE_COLOURS else colour for name in theme.colours
            }
            self._styles[colour] = replace(design.style, theme=theme.model_copy(update={"colours": colours}))
        return self._styles[colour]


def _with_cut(marks: Marks, card: Rect) -> Marks:
    """Tell the pictures among a side's marks where the card is cut."""

    def cut(mark: Mark) -> Mark:
        if isinstance(mark, Group) and mark.transform == Transform():
            return mark._replace(marks=_with_cut(mark.marks, card))
        return with_cut(mark, card) if isinstance(mark, Picture) and mark.fit != "contain" else mark

    return tuple(map(cut, marks))
