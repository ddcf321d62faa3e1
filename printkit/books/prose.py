"""Running text, split into the sentences between which a page may end."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.language.messages import tie_punctuation
from printkit.layouts.content import Content
from printkit.layouts.text.typesetting import unwrap_unspaced

# No-break spaces, and the wide one that indents Chinese and Japanese, stay as they are.
_SPACES = re.compile(r"[^\S\u00a0\u2007\u202f\u3000]+")
# Thai, Lao, Burmese and Khmer end a sentence with a space alone; Chinese and Japanese put none after a stop.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;।\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff])(?= )"
    r"|(?:(?<=[。！？；])|(?<=[。！？][」』”）]))(?=[\w 「『“（])"
)


class Passage(NamedTuple):
    """Text that stays on one page. `form` is the flag that its paragraph has in the layout."""

    paragraph: object  # the same for all the passages of one paragraph
    text: str
    form: str = "plain"
    term: str = ""  # what the text defines
    separator: str = " "  # what stands between it and the passage before


def split_prose(text: str) -> list[Passage]:
    """Split a user's text into sentences. Each line is a paragraph, unless blank lines mark them out."""
    has_blank_lines = re.search(r"\n *\n", text.strip())
    parts = re.split(r"\n *\n" if has_blank_lines else r"\n", text)
    paragraphs = (_SPACES.sub(" ", unwrap_unspaced(part)).strip(" ") for part in parts if part.strip())
    return [
        Passage(at, sentence.removeprefix(" "), separator=" " if sentence.startswith(" ") else "")
        for at, paragraph in enumerate(paragraphs)
        for sentence in _SENTENCE_END.split(tie_punctuation(paragraph))
    ]


def paragraphs(passages: Sequence[Passage]) -> list[Content]:
    """Join passages into paragraphs, as content for a layout."""
    found: list[Content] = []
    for _, group in groupby(passages, lambda passage: passage.paragraph):
        first, *rest = group
        text = (
            first.text + "".join(passage.separator + passage.text for passage in rest) if rest else first.text
        )
        forms = {form: form == first.form for form in ("plain", "rule", "subheading", "defined")}
        found.append({"text": text, "term": first.term, **forms})
    return found
