"""Running text, split into the sentences between which a page may end."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.grammar import tie_punctuation
from printkit.layouts.content import Content
from printkit.layouts.text.markup import parse_markup
from printkit.layouts.text.spans import Paragraph, Prose, Span, join_spans, text_of
from printkit.layouts.text.typesetting import unwrap_unspaced

# No-break spaces, and the wide one that indents Chinese and Japanese, stay as they are.
_SPACES = re.compile(r"[^\S\n\u00a0\u2007\u202f\u3000]+")
# Thai, Lao, Burmese and Khmer end a sentence with a space alone; Chinese and Japanese put none after a stop.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;।\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff])(?= )|(?=\n)"
    r"|(?:(?<=[。！？；])|(?<=[。！？][」』”）]))(?=[\w 「『“（])"
)
_HEADING_LINE = re.compile(r"(?m)^(#.*)")  # whose end is no wrap, even in Chinese
_LINE_END = re.compile(r"(?=\n)")
_LONG_ITEM = 300  # characters. A shorter item of a list stays on one page.
_LONGEST_TITLE = 60  # characters
_ENDS_OF_PROSE = tuple(".,:;…。，：")


class Passage(NamedTuple):
    """Text that stays on one page. `form` is the flag that its paragraph has in the layout."""

    paragraph: object  # the same for all the passages of one paragraph or list
    text: str | Paragraph
    form: str = "plain"
    term: str = ""  # what the text defines
    continues: bool = False  # whether it goes on from the passage before

    @property
    def heading(self) -> int:
        """Its level, if it is a heading."""
        return 0 if isinstance(self.text, str) else self.text.heading

    @property
    def words(self) -> str:
        return self.text if isinstance(self.text, str) else text_of([self.text]).strip()


def split_prose(text: str, icons: Container[str] = ()) -> list[Passage]:
    """Read a user's text, and split it into sentences."""
    passages: list[Passage] = []
    parsed = parse_markup("".join(map(unwrap_unspaced, _HEADING_LINE.split(text))), icons, reflow=True)
    for at, paragraph in enumerate(parsed):
        is_same_list = at and paragraph.depth and parsed[at - 1].depth
        group = passages[-1].paragraph if is_same_list else at
        spans = tuple((_tidy(run), style) for run, style in paragraph.spans)
        if paragraph.heading:
            passages.append(Passage(at, paragraph._replace(spans=spans), "subheading"))
            continue
        is_short_item = paragraph.depth and sum(len(run) for run, _ in spans) < _LONG_ITEM
        for number, part in enumerate([spans] if is_short_item else _cut(spans, _SENTENCE_END)):
            sentence = paragraph._replace(spans=part, marker="" if number else paragraph.marker)
            passages.append(Passage(group, sentence, continues=number > 0))
    return passages


def split_at_titles(
    passages: Sequence[Passage], title: str, *, from_file: bool
) -> Iterator[tuple[str, Sequence[Passage]]]:
    """Yield a text's parts with their titles. Each heading of the first level starts a part.

    The first part has `title`, or else the heading that it starts with. In a file a short line will do.
    """
    first, *rest = passages
    is_title = first.heading or (from_file and _looks_like_title(first, rest))
    if is_title and title.casefold() in ("", first.words.casefold()):
        title, passages = title or first.words, rest
    part: list[Passage] = []
    for passage in passages:
        if passage.heading == 1 and part:
            yield title, part
            title, part = passage.words, []
        else:
            part.append(passage)
    yield title, part


def split_lines(text: str, icons: Container[str] = ()) -> list[Passage]:
    """Read a user's text, and give each of its lines a paragraph."""
    lines: list[str | Paragraph] = []
    for paragraph in parse_markup(text.strip(), icons):
        lines += [""] if paragraph.spaced else []
        for number, spans in enumerate(_cut(paragraph.spans, _LINE_END)):
            lines.append(paragraph._replace(spans=spans, marker="" if number else paragraph.marker))
    return [Passage(at, line) for at, line in enumerate(lines)]


def paragraphs(passages: Sequence[Passage]) -> list[Content]:
    """Join passages into paragraphs, as content for a layout."""
    found: list[Content] = []
    for _, group in groupby(passages, lambda passage: passage.paragraph):
        first, *rest = group
        text = first.text if isinstance(first.text, str) else _join([first, *rest])
        forms = {form: form == first.form for form in ("plain", "rule", "subheading", "defined")}
        found.append({"text": text, "term": first.term, **forms})
    return found


def _tidy(text: str) -> str:
    return tie_punctuation(_SPACES.sub(" ", text).replace(" \n", "\n"))


def _looks_like_title(first: Passage, rest: Sequence[Passage]) -> bool:
    """Say whether a text starts with a short line that stands alone and is no sentence."""
    stands_alone = bool(rest) and rest[0].paragraph != first.paragraph
    return stands_alone and len(first.words) <= _LONGEST_TITLE and not first.words.endswith(_ENDS_OF_PROSE)


def _cut(spans: Sequence[Span], places: re.Pattern[str]) -> Iterator[tuple[Span, ...]]:
    """Cut spans wherever their text matches."""
    cuts = [match.start() for match in places.finditer("".join(text for text, _ in spans))][::-1]
    part: list[Span] = []
    start = 0
    for text, style in spans:
        done = 0
        while cuts and cuts[-1] < start + len(text):
            end = cuts.pop() - start
            yield join_spans([*part, (text[done:end], style)])
            part, done = [], end
        part.append((text[done:], style))
        start += len(text)
    yield join_spans(part)


def _join(passages: Sequence[Passage]) -> Prose:
    joined: list[tuple[Paragraph, list[Span]]] = []
    for passage in passages:
        assert isinstance(passage.text, Paragraph)
        if not (joined and passage.continues):
            joined.append((passage.text if joined else passage.text._replace(spaced=False), []))
        joined[-1][1].extend(passage.text.spans)
    return Prose(tuple(paragraph._replace(spans=_trim(spans)) for paragraph, spans in joined))


def _trim(spans: list[Span]) -> tuple[Span, ...]:
    """Remove the space or line break that a paragraph starts with."""
    trimmed = list(join_spans(spans))
    trimmed[:1] = [(text.lstrip(" \n"), style) for text, style in trimmed[:1]]
    return join_spans(trimmed)
