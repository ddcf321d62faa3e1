"""A box fitted to a size. All but its position is settled, so it can be put down anywhere, on any page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from printkit.errors import InputError
from printkit.files.yaml.tree import where_of
from printkit.geometry.marks import FormField, Group, Link, Mark, Picture
from printkit.geometry.plane import Rect, Size, turn
from printkit.geometry.units import Length
from printkit.layouts.arrange import Arranger, shaped
from printkit.layouts.content import Drawing, blanks_in, look_up
from printkit.layouts.expand import Node
from printkit.layouts.fields import parse_focus
from printkit.layouts.figure import figure_of
from printkit.layouts.layout import Layout
from printkit.layouts.text_block import TextBlock
from printkit.notices import Notice
from printkit.run import warn

# A box, and how far its slot lies across and down its parent.
Slotted: TypeAlias = tuple["FittedBox", float, float]


def fitted(
    nodes: Sequence[Node], slots: Sequence[Rect], parent: Size, layout: Layout, arranger: Arranger
) -> list[Slotted]:
    fit = arranger.style.memoize(FittedBox)
    return [
        (fit(node, width, height, parent, layout, arranger), x, y)
        for node, (x, y, width, height) in zip(nodes, slots, strict=True)
    ]


def marks_of(boxes: Iterable[Slotted], left: float, top: float) -> list[Mark]:
    """The marks of `boxes` when the inside of their parent starts at this point."""
    marks: list[Mark] = []
    for box, across, down in boxes:
        own = box.marks_at(left + across, top + down)
        marks += own
        if box.twin:
            marks.append(Group(tuple(own), turn(180, Rect(left, top, *box.parent).centre)))
    return marks


def _with_size(node: Node, points: float) -> Node:
    return replace(node, box=node.box.model_copy(update={"size": Length(points)}))


class FittedBox:
    """What `node` shows in a slot of this width and height, in a parent of size `parent`."""

    def __init__(
        self, node: Node, width: float, height: float, parent: Size, layout: Layout, arranger: Arranger
    ) -> None:
        box = node.box
        self.node, self.parent, self.arranger, self.twin = node, parent, arranger, box.twin
        self.opacity = box.opacity
        self.degrees = box.turn + (180 if node.spot and node.spot[1] > 50 else 0)
        self.in_slot = shaped(Rect(0, 0, width, height), box)
        # A box turned on its side keeps its place on the page, and its content is set along its height.
        self.on_its_side = box.turn % 180 == 90
        self.size = self.in_slot.size.turned() if self.on_its_side else self.in_slot.size
        self.inner = self.size.rect.inset(*arranger.padding(box, parent))
        room = self.inner.size
        self.picture = self._picture() if box.picture else None
        self.focus = self._focus() if isinstance(box.focus, str) else box.focus
        self.drawing = self._drawing(box.drawing) if box.drawing else None
        self.text = TextBlock(node, room, parent, layout, arranger) if node.spans else None
        self.field = node.filled("field") if box.field else ""
        self.link = node.filled("link") if box.link else ""
        self.figure = figure_of(node, parent, layout, arranger)
        slots = arranger.arrange(node, room, parent) if node.children else ()
        self.children = fitted(node.children, slots, room, layout, arranger) if slots else ()
        if box.even and len(sizes := {child.text.size for child, _, _ in self.children if child.text}) > 1:
            evened = [_with_size(child, min(sizes)) for child in node.children]
            self.children = fitted(evened, slots, room, layout, arranger)

    def marks_at(self, x: float, y: float) -> list[Mark]:
        """The marks when the slot's top left corner is at this point."""
        across, down, width, height = self.in_slot
        x, y = x + across, y + down
        centre = x + width / 2, y + height / 2
        if self.on_its_side:
            x, y = centre[0] - height / 2, centre[1] - width / 2
        left, top = x + self.inner.x, y + self.inner.y
        marks = self._art(Rect(left, top, *self.inner.size)) if self.picture or self.drawing else []
        if self.text:
            marks += self.text.marks_at(left, top)
        if self.field:
            size = self.arranger.length(self.node.box.size, self.parent)
            tooltip = self.node.filled("tooltip") if self.node.box.tooltip else self.field.replace("_", " ")
            marks.append(FormField(Rect(left, top, *self.inner.size), self.field, size, tooltip))
        if self.link.isdecimal():
            marks.append(Link(Rect(x, y, *self.size), int(self.link)))
        if self.children:
            marks += marks_of(self.children, left, top)
        if self.figure:
            marks = self.figure.around(marks, Rect(x, y, *self.size))
        if self.opacity < 1:
            marks = [Group(tuple(marks), opacity=self.opacity)]
        return [Group(tuple(marks), turn(self.degrees, centre))] if self.degrees else marks

    def _art(self, room: Rect) -> list[Mark]:
        grey = self.arranger.style.theme.greyscale
        marks: list[Mark] = (
            [Picture(self.picture, room, self.node.box.fit, grey, self.focus)] if self.picture else []
        )
        return [*marks, *self.drawing(room)] if self.drawing else marks

    def _picture(self) -> Path | None:
        written, name = self.node.box.picture, self.node.filled("picture")
        if not (written and name):
            return None
        first = next(iter(blanks_in(written)), "") if written.startswith("{") else ""
        where = where_of(written)
        # A path that printkit gives already starts from the right folder.
        if not where or first == "picture" or isinstance(self.node.content.get(first), Path):
            return Path(name)
        files, beside = self.arranger.style.files, where.file.parent / name
        if name != written and not files.is_file(beside) and files.is_file(Path(name)):
            warn("layouts.pictures_in_working_folder", self.node.box.where("picture"), name=str(written))
            return Path(name)
        return beside

    def _focus(self) -> tuple[float, float]:
        text = self.node.filled("focus")
        try:
            return parse_focus(text)
        except InputError as error:
            raise self.node.error(error.notice, "focus") from None

    def _drawing(self, name: str) -> Drawing | None:
        try:
            drawing = look_up(name, self.node.content)
        except InputError as error:
            raise self.node.error(error.notice, "drawing") from None
        if drawing and not callable(drawing):
            raise self.node.error(Notice("layouts.not_a_drawing", name=name), "drawing")
        return drawing or None
