"""Running text, shared out over as many pages as it needs."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.books.frame import Frame
from printkit.books.plan import Leaf
from printkit.layouts.content import Content
from printkit.layouts.place import paginate


class Piece(NamedTuple):
    """The most that must stay on one page. `form` is the flag that its paragraph has in the layout."""

    paragraph: object
    text: str
    form: str = "plain"
    term: str = ""


def split_prose(text: str) -> list[Piece]:
    """The user's text, in which a line is a paragraph unless blank lines mark them out."""
    spaced = re.search(r"\n *\n", text.strip())
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n *\n" if spaced else r"\n", text))
    return [
        Piece(at, sentence)
        for at, paragraph in enumerate(filter(None, paragraphs))
        for sentence in re.split(r"(?<=[.!?;]) ", paragraph)
    ]


def paragraphs(pieces: Sequence[Piece]) -> list[Content]:
    found: list[Content] = []
    for _, group in groupby(pieces, lambda piece: piece.paragraph):
        first, *rest = group
        text = " ".join(piece.text for piece in (first, *rest)) if rest else first.text
        forms = {form: form == first.form for form in ("plain", "rule", "subheading", "defined")}
        found.append({"text": text, "term": first.term, **forms})
    return found


def flow(frame: Frame, heading: str, pieces: Sequence[Piece]) -> list[Leaf]:
    def content(run: Sequence[Piece]) -> Content:
        return {"heading": heading if run[0] is pieces[0] else "", "paragraphs": paragraphs(run)}

    runs = paginate(pieces, lambda run: frame.page("prose", 1, content(run), shrink=False))
    return [Leaf("prose", content(run)) for run in runs]
