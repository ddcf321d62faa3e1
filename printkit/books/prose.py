"""Running text, shared out over as many pages as it needs."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.books.frame import Frame
from printkit.books.plan import Leaf
from printkit.language.messages import tie_punctuation
from printkit.layouts.content import Content
from printkit.layouts.place import paginate
from printkit.layouts.text.typesetting import unwrap_unspaced

# No-break spaces, and the wide one that indents Chinese and Japanese, stay as they are.
_SPACES = re.compile(r"[^\S\u00a0\u2007\u202f\u3000]+")
# Thai, Lao, Burmese and Khmer end a sentence with a space alone; Chinese and Japanese put none after a stop.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;।\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff])(?= )"
    r"|(?:(?<=[。！？；])|(?<=[。！？][」』”）]))(?=[\w 「『“（])"
)


class Piece(NamedTuple):
    """The most that must stay on one page. `form` is the flag that its paragraph has in the layout."""

    paragraph: object
    text: str
    form: str = "plain"
    term: str = ""
    joint: str = " "  # what stands between it and the piece before


def split_prose(text: str) -> list[Piece]:
    """The user's text, in which a line is a paragraph unless blank lines mark them out."""
    spaced = re.search(r"\n *\n", text.strip())
    parts = re.split(r"\n *\n" if spaced else r"\n", text)
    paragraphs = (_SPACES.sub(" ", unwrap_unspaced(part)).strip(" ") for part in parts if part.strip())
    return [
        Piece(at, sentence.removeprefix(" "), joint=" " if sentence.startswith(" ") else "")
        for at, paragraph in enumerate(paragraphs)
        for sentence in _SENTENCE_END.split(tie_punctuation(paragraph))
    ]


def paragraphs(pieces: Sequence[Piece]) -> list[Content]:
    found: list[Content] = []
    for _, group in groupby(pieces, lambda piece: piece.paragraph):
        first, *rest = group
        text = first.text + "".join(piece.joint + piece.text for piece in rest) if rest else first.text
        forms = {form: form == first.form for form in ("plain", "rule", "subheading", "defined")}
        found.append({"text": text, "term": first.term, **forms})
    return found


def flow(frame: Frame, heading: str, pieces: Sequence[Piece]) -> list[Leaf]:
    def content(run: Sequence[Piece]) -> Content:
        return {"heading": heading if run[0] is pieces[0] else "", "paragraphs": paragraphs(run)}

    runs = paginate(pieces, lambda run: frame.page("prose", 1, content(run), shrink=False))
    return [Leaf("prose", content(run)) for run in runs]
