"""A finished book held against its print service's rules. Services change them, so a breach only warns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printkit.books.binding import Binding, same_size
from printkit.books.cover import Wrap
from printkit.books.spec import Book
from printkit.geometry.marks import Group, Mark, Picture, Shape, Text
from printkit.geometry.plane import INCH, Size
from printkit.names import listed
from printkit.pdf.pictures import Pictures
from printkit.run import warn


class Finding(NamedTuple):
    """What the book has, and what is wrong with that, if anything."""

    fact: str
    breach: str = ""


@dataclass(frozen=True)
class Checklist:
    """`marks` are those of the cover, and of enough pages to show every size of type and every picture."""

    book: Book
    rules: Binding
    size: Size
    pages: int
    wrap: Wrap
    marks: Iterable[Mark]
    pictures: Pictures

    def checked(self) -> list[tuple[str, bool]]:
        """Each fact, and whether it meets the rules. Warns of each breach."""
        marks = list(_flattened(self.marks))
        findings = [
            self._trim_size(),
            self._length(),
            self._margins(),
            self._type(mark for mark in marks if isinstance(mark, Text)),
            self._inks(mark for mark in marks if isinstance(mark, Shape)),
            *self._pictures([mark for mark in marks if isinstance(mark, Picture)]),
            self._cover(),
        ]
        for finding in findings:
            if finding.breach:
                warn(finding.breach)
        return [(fact, not breach) for fact, breach in findings]

    def notes(self, checked: Iterable[tuple[str, bool]]) -> list[str]:
        """The lines with which the run ends."""
        lines = [f"  {'met' if is_met else 'NOT MET'}: {fact}" for fact, is_met in checked]
        form = f"On its form, choose: {inches(self.size)}, {self._paper()}, no bleed, paperback."
        return [f"The rules of {self.rules.title}:", *lines, form]

    def _paper(self) -> str:
        stock = self.book.stock_for(self.rules)
        if stock in ("white", "cream"):
            return f"{self.book.ink_for(self.rules)} ink on {stock} paper"
        return f"{stock.replace('_', ' ')} on white paper"

    def _trim_size(self) -> Finding:
        rules, size = self.rules, self.size
        fact, wrong = f"pages of {inches(size)}", f"{rules.title} does not print pages of {inches(size)}."
        if rules.sizes and not any(same_size(size, each) for each in rules.sizes):
            nearest = sorted(rules.sizes, key=lambda each: abs(each[0] - size[0]) + abs(each[1] - size[1]))
            return Finding(fact, f"{wrong} Its nearest sizes are {listed(map(inches, nearest[:2]))}.")
        if span := rules.size_range:
            sides = zip(span.smallest, size, span.largest, strict=True)
            if not all(least - 0.5 <= side <= most + 0.5 for least, side, most in sides):
                return Finding(fact, f"{wrong} It takes {inches(span.smallest)} to {inches(span.largest)}.")
        return Finding(fact)

    def _length(self) -> Finding:
        rules, stock = self.rules, self.book.stock_for(self.rules)
        limits = [
            limit
            for limit in rules.stock_limits
            if limit.stock == stock and same_size(limit.page or self.size, self.size)
        ]
        least = max([rules.least_pages, *(limit.least_pages for limit in limits)])
        most = min([rules.most_pages_of(self.size), *(limit.most_pages for limit in limits)])
        fact = f"{self.pages:,} pages, where it takes {least} to {most:,}"
        if stock == "cream" and self.book.ink_for(rules) == "colour":
            return Finding(
                "colour on cream paper",
                f"{rules.title} prints colour only on white paper. "
                "Use 'stock: premium colour', or 'ink: black'.",
            )
        if least <= self.pages <= most:
            return Finding(fact)
        return Finding(
            fact,
            f"This book has {self.pages:,} pages, and {rules.title} takes {least} to {most:,} of "
            f"{inches(self.size)} with {self._paper()}. Change its length, or its 'stock'.",
        )

    def _margins(self) -> Finding:
        outer, inner = self.rules.margin, max(self.rules.margin, self.rules.inside_margin(self.pages))
        return Finding(f"margins of {outer / INCH:g} in or more, and {inner / INCH:g} in at the spine")

    def _type(self, texts: Iterable[Text]) -> Finding:
        least, smallest = self.rules.smallest_text, min((text.size for text in texts), default=0)
        fact = f"embedded fonts, with no type under {smallest:.3g} pt"
        breach = (
            f"Some type is {smallest:.3g} pt, and {self.rules.title} asks for at least {least:g} pt. "
            "Raise the theme's 'smallest_text'."
        )
        return Finding(fact, breach if round(smallest, 2) < least else "")

    def _inks(self, shapes: Iterable[Shape]) -> Finding:
        """Lines, and the theme's greys, were drawn to the rules. A grey that a layout spells out was not."""
        rules = self.rules
        fact = f"lines from {rules.thinnest_line:g} pt, and greys from {rules.lightest_grey:g}%"
        inks = {ink for shape in shapes for ink in (shape.fill, shape.stroke) if ink}
        if pale := [ink for ink in inks if rules.printable(ink) != ink]:
            return Finding(
                fact,
                f"A layout uses the grey #{bytes(max(pale)).hex()}, and {rules.title} asks for greys of "
                f"{rules.lightest_grey:g}% or more. Darken it, or use the theme's 'tint'.",
            )
        return Finding(fact)

    def _pictures(self, pictures: list[Picture]) -> Iterator[Finding]:
        if not (pictures and self.rules.picture_dpi):
            return
        wanted = self.rules.picture_dpi
        for path, size, fit in dict.fromkeys((each.path, each.rect.size, each.fit) for each in pictures):
            dpi = round(self.pictures.prepare(path, size, cover=fit == "cover", grey=True, opaque=True).dpi)
            pixels = " x ".join(f"{side / INCH * wanted:,.0f}" for side in size)
            breach = f"{path} prints at {dpi} dpi, and {self.rules.title} asks for {wanted}: {pixels} pixels."
            yield Finding(f"{path.name} at {dpi} dpi", breach if dpi < wanted else "")

    def _cover(self) -> Finding:
        plain = "" if self.wrap.spine_has_text else " (left plain)"
        return Finding(
            f"a cover of {inches(self.wrap.page.size)} with a spine of {self.wrap.spine / INCH:.3f} in{plain}"
        )


def inches(size: Size) -> str:
    return f"{round(size.width / INCH, 3):g} x {round(size.height / INCH, 3):g} in"


def telling_marks(marks: Iterable[Mark]) -> list[Mark]:
    """Few of `marks`, from which a checklist learns as much as from all."""
    kept: dict[object, Mark] = {}
    for mark in _flattened(marks):
        if isinstance(mark, Text):
            kept[mark.size] = mark
        elif isinstance(mark, Shape):
            kept[mark.fill, mark.stroke] = mark
        elif isinstance(mark, Picture):
            kept[mark] = mark
    return list(kept.values())


def _flattened(marks: Iterable[Mark]) -> Iterator[Mark]:
    for mark in marks:
        yield from _flattened(mark.marks) if isinstance(mark, Group) else (mark,)
