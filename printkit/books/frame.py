"""A book's page: its size and mirrored margins, and the layout that fills it."""

from dataclasses import dataclass
from functools import cached_property, partial

from printkit.errors import error_location
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.content import Content, fill
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.layouts.place import place, room_of
from printkit.layouts.theme import Style

# Added to the margins that a binding asks for, since half of a line's width lies outside its box.
CLEARANCE = 2.0


@dataclass(frozen=True)
class Frame:
    """`facts` is content for every page, such as the title. `reworded` names the user's own `words`."""

    size: Size
    outer: float
    inner: float
    layout: Layout
    style: Style
    facts: Content
    reworded: frozenset[str]

    def text_block(self, number: int) -> Rect:
        left, right = (self.inner, self.outer) if number % 2 else (self.outer, self.inner)
        return self.size.rect.inset(self.outer, right, self.outer, left)

    def draw(self, role: str, area: Rect, content: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        everything = {**self.facts, role: True, **content}
        return place(self.layout, area, everything, self.style, shrink=shrink)

    def page(self, role: str, number: int, content: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        position = {"page": number, "verso": number % 2 == 0}
        return self.draw(role, self.text_block(number), {**position, **content}, shrink=shrink)

    @cached_property
    def body(self) -> Rect:
        """The room that the layout leaves for a sheet of puzzles."""
        return room_of("body", partial(self.page, "sheet", 1))

    def fits_head(self, text: str) -> bool:
        try:
            self.page("sheet", 2, {"head": text}, shrink=False)
        except DoesNotFitError:
            return False
        return True

    def word(self, name: str, **blanks: object) -> str:
        """One of the layout's `words`, such as the name of a chapter. It may hold others, and `blanks`."""
        word = self.layout.words.get(name, name)
        with error_location(self.layout.where("words")):
            return fill(str(word), {**self.layout.words, **blanks}) if blanks else str(word)
