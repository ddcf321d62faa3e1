"""The markup of all prose: stars, simple HTML, lists and icons. Anything else stays as typed.

Text is cut into tokens, the tags and stars that have a partner are kept, the tokens fill lines, and the lines
are joined into paragraphs. Each step takes linear time. "Markup" in docs/layouts.md has the syntax.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

from printkit.files.yaml.tree import key_of
from printkit.geometry.colours import hex_code
from printkit.geometry.marks import FontFace, Typeface
from printkit.layouts.text.spans import ICON, Paragraph, Span, TextStyle, join_spans, text_of

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_PARAGRAPHS = {"p", "blockquote", "pre", "hr", *_HEADINGS}
_TABLE_PARTS = ("table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr")
_BLOCKS = {*_PARAGRAPHS, *_TABLE_PARTS, "div", "center", "ul", "ol", "li", "dl", "dt", "dd"}
_CELLS = ("td", "th")
_CODE = ("code", "pre", "kbd", "tt")
_RUBY = ("ruby", "rb", "rt", "rp")
_EFFECTS = {
    **dict.fromkeys(("b", "strong", "mark", "th", *_HEADINGS), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
}
_WRAPPERS = ("span", "font", "a", "abbr", "small", "big")  # Only their attributes can change a style.
_TAGS = {*_BLOCKS, *_CELLS, *_CODE, *_RUBY, *_EFFECTS, *_WRAPPERS, "sup", "sub", "br"}
# The end of each of these ends its items too, so they need not be closed.
_ITEMS = {"ul": "li", "ol": "li", "colgroup": "col"}
# What prints for the tags around a ruby's reading, and between the cells of a row.
_BRACKETS, _CELL_SEPARATOR = "()", " | "

# Most runs need few of these patterns, so `re` is left to compile each when it is first used.
_CSS_EFFECTS = {
    "bold": r"font-weight: *(bold|[6-9]00)",
    "italic": r"font-style: *italic",
    "underline": r"text-decoration(-line)?:[^;]{0,40}underline",
    "strikethrough": r"text-decoration(-line)?:[^;]{0,40}line-through",
}
# An attribute must have a value, which keeps `a<b and c>d` from being a tag.
_ATTRIBUTE = r"""\s++([a-zA-Z][\w:-]*+)=("[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++)"""
_TAG = rf"<(?P<slash>/?)(?P<tag>\w++)(?P<attributes>(?:{_ATTRIBUTE})*+) *+/?>"
_ICON_NAME = r"[^\W\d_][\w-]{0,40}"
_TOKENS = rf"(?P<stars>\*+)|:(?P<icon>{_ICON_NAME}):|(?P<entity>&#?\w{{1,32}};)|(?P<escape>\\[*:<])|{_TAG}"
_SPECIAL = r"[*:&<\\\n]"
# In a text that has a path or a formula, no backslash is an escape.
_OTHER_BACKSLASH = r"\\(?![*:<])|\\\*\.\w|\b[A-Z]:\\"
_LONE_ICON = rf"(?<![\w:\\]):({_ICON_NAME}):(?![\w:])"
_CSS_COLOUR = r"(?<![\w-])color: *+([^;!]+)"
_RGB = r"rgba?\( *(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})\b"
_MARKER = r"([ \t]*+)([-*•]|[0-9]{1,3}[.)])[ \t]++"
_HASHES, _UNDERLINE = r" {0,3}(#{1,6})[ \t]++", r" {0,3}(?:(=){3,}+|-{3,}+) *+"
_ADDRESS = r"\S*\w[@.]\w\S*"
_WORD, _FIGURE = r"[^\W\d_]{2}", r"[\d+=^/×÷]"

_MAY_BE_MARKUP = re.compile(r"[*&<\n]|:\w|^#")
_PLAIN = TextStyle()
# By whether text is bold, and whether it is italic.
_FACES: dict[tuple[bool, bool], FontFace] = {
    (False, False): "regular",
    (False, True): "italic",
    (True, False): "bold",
    (True, True): "bold-italic",
}
_BULLETS = "•–"  # by turns, for lists within lists
_MOST_LEVELS = 3  # for lists, and for raised or lowered type
_SHORT_LINE = 40  # characters. Nobody wraps running text so narrow.


class _Literal(str):
    """Text from an entity or an escape, which starts no list or paragraph."""


class _Icon(NamedTuple):
    name: str


class _Stars(NamedTuple):
    """A run of asterisks. It opens before a word and closes after one, so 2*3 and 2 * 3 stay text."""

    typed: str
    opens: bool
    closes: bool
    starts_in_word: bool = False


class _Tag(NamedTuple):
    """An HTML tag. Paired stars become tags too, named *, ** or ***, which switch a style on or off."""

    typed: str
    name: str
    closes: bool = False
    attributes: str = ""

    def attribute(self, name: str) -> str:
        found = re.findall(_ATTRIBUTE, self.attributes.lower())
        return next((value.strip("\"'") for key, value in found if key == name), "")


_Token: TypeAlias = str | _Icon | _Stars | _Tag


@dataclass(slots=True)
class _Line:
    """What lies between two line breaks."""

    spans: list[Span] = field(default_factory=list)
    spaced: bool = False
    depth: int = 0
    marker: str = ""
    after_tag: bool = False  # whether a tag began it, or a typed line break that is kept like one
    starts_styled: bool = False  # as in **1. Cut**, which is no item of a list
    heading: int = 0

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.spans)

    def is_blank(self) -> bool:
        return not any(isinstance(text, _Literal) or text.strip(" \t") for text, _ in self.spans)

    def opening(self) -> str:
        """Return the text before the first markup."""
        text = self.spans[0][0] if self.spans and not self.starts_styled else ""
        return "" if isinstance(text, _Literal) else text

    def drop(self, count: int) -> None:
        """Remove the first `count` characters of the opening."""
        text, style = self.spans[0]
        self.spans[0] = text[count:] if count else text, style


def parse_markup(text: str, icons: Container[str] = (), *, reflow: bool = False) -> tuple[Paragraph, ...]:
    """Read text into paragraphs. With `reflow` it is running text, with wrapped lines and typed headings."""
    if not _MAY_BE_MARKUP.search(text):
        return (Paragraph(((text, _PLAIN),)),) if text else ()
    tokens = _pair_stars(_pair_tags(list(_tokenise(text, icons))))
    lines = _LineWriter().write(_join_text(tokens))
    if reflow:
        _mark_typed_headings(lines)
    _mark_typed_lists(lines)
    if reflow:
        _keep_intended_breaks(lines)
    return _join_lines(lines, reflow)


def join_wrapped_lines(text: str) -> str:
    """Return markup in which a typed line break within a paragraph is a space."""
    if "\n" not in text:
        return text
    has_list = any(paragraph.depth for paragraph in parse_markup(text))
    lines = text.split("\n")
    parts = lines[:1]
    for above, line in pairwise(lines):
        tags = re.search(rf"{_TAG} *\Z", above), re.match(_TAG, line.lstrip())
        is_break = (
            not (above.strip() and line.strip())
            or (has_list and re.match(_MARKER, line))
            or any(tag["tag"].lower() in ("br", *_BLOCKS) for tag in tags if tag)
        )
        parts[-1:] = (parts[-1], "\n", line) if is_break else (parts[-1].rstrip(" "), " ", line.lstrip(" "))
    return "".join(parts)


def plain_text(markup: str) -> str:
    """Return the text that markup prints, without its styles. An icon stays as typed."""
    return text_of(parse_markup(markup))


def escape(text: str) -> str:
    """Return markup that prints `text` as it is."""
    return re.sub(_SPECIAL, lambda special: f"&#{ord(special[0])};", text)


def emphasise(face: FontFace, emphasis: Typeface) -> FontFace:
    """Return the face for text that markup gave the face `emphasis`, in a box whose own is `face`."""
    if emphasis == "regular":
        return face
    bold = emphasis != "italic" or face not in ("regular", "italic")
    # Within italics, emphasis is upright.
    if (emphasis != "bold") != (face in ("italic", "bold-italic")):
        return "bold-italic" if bold else "italic"
    return "black" if face in ("bold", "black") else "bold" if bold else "regular"


def unknown_icons(text: str, icons: Container[str]) -> list[str]:
    """Return the names that stand alone between colons, and are not among `icons`."""
    names = re.findall(_LONE_ICON, text) if text.count(":") > 1 else []
    return [name for name in names if key_of(name) not in icons]


def _tokenise(text: str, icons: Container[str]) -> Iterator[_Token]:
    has_escapes = "\\" in text and not re.search(_OTHER_BACKSLASH, text)
    done = at = 0
    search = re.compile(_TOKENS).search
    while match := search(text, at):
        token: _Token | None = None
        if match["stars"]:
            token = _read_stars(match)
        elif match["tag"]:
            token = _read_tag(match)
        elif match["entity"]:
            token = _read_entity(match[0])
        elif match["escape"]:
            token = _Literal(match[0][1]) if has_escapes else None
        elif key_of(match["icon"]) in icons:
            token = _Icon(key_of(match["icon"]))
        if token is None:
            at = match.start() + 1
            continue
        if done < match.start():
            yield text[done : match.start()]
        yield token
        done = at = match.end()
    yield text[done:]


def _read_stars(match: re.Match[str]) -> _Stars:
    stars, (start, end) = match[0], match.span()
    before, after = match.string[start - 1 : start] or " ", match.string[end : end + 2].ljust(2)
    if len(stars) > 3:
        return _Stars(stars, opens=False, closes=False)
    # Two stars may mark part of a word, but between figures they are a power.
    if len(stars) > 1 and not (before.isdigit() and after[0].isdigit()):
        # Scripts without capitals, such as Japanese and Hebrew, may have no space where a word starts.
        has_no_case = any(each.isalpha() and each.lower() == each.upper() for each in (before, after[0]))
        starts_in_word = (before.isalnum() or before in ")]") and not has_no_case
        return _Stars(stars, not after[0].isspace(), not before.isspace(), starts_in_word)
    is_wildcard = after[0] in ".,;)]/" and after != ".."  # as in *.txt and count(*)
    opens = not (after[0].isspace() or is_wildcard or before.isalnum() or before in ")\\")
    return _Stars(stars, opens, not (before.isspace() or before in "([" or after[0].isalnum()))


def _read_tag(match: re.Match[str]) -> _Tag | None:
    name, (start, end) = match["tag"].lower(), match.span()
    # <hr> has no closing tag to show that it is markup. Beside a space, a sentence is naming the tag.
    is_in_sentence = name == "hr" and " " in match.string[start - 1 : start] + match.string[end : end + 1]
    if name not in _TAGS or is_in_sentence:
        return None
    return _Tag(match[0], name, bool(match["slash"]), match["attributes"])


def _read_entity(typed: str) -> _Literal | None:
    import html.entities  # Its tables are large.

    if typed[1] != "#":
        text = html.entities.html5.get(typed[1:], "")
    else:
        text = html.unescape(typed) if re.fullmatch(r"&#([0-9]+|[xX][0-9a-fA-F]+);", typed) else ""
    is_printable = text not in ("", "\ufffd") and (text == "\n" or unicodedata.category(text[0]) != "Cc")
    return _Literal(text) if is_printable else None


def _pair_tags(tokens: list[_Token]) -> list[_Token]:
    """Turn the tags that have no partner back into text."""
    paired: set[int] = set()
    waiting: dict[str, list[int]] = defaultdict(list)
    for at, token in enumerate(tokens):
        if not isinstance(token, _Tag):
            continue
        if token.name in ("br", "hr") and not token.closes:
            paired.add(at)
        elif not token.closes:
            waiting[token.name].append(at)
        elif waiting[token.name]:
            start = waiting[token.name].pop()
            paired.update((start, at))
            items = waiting[_ITEMS.get(token.name, "")]
            while items and items[-1] > start:
                paired.add(items.pop())
    return [
        token.typed if isinstance(token, _Tag) and at not in paired else token
        for at, token in enumerate(tokens)
    ]


def _pair_stars(tokens: list[_Token]) -> list[str | _Icon | _Tag]:
    """Turn stars that have a partner into tags, and others into text.

    Three may close both one and two, as in **very *bold***. Stars that start within a word mark only a part
    of that word, as in un**happy**, so a**2 + b**2 stays text. So do all the stars in code.
    """
    waiting: dict[int, int] = {}  # by the number of stars
    in_code = 0
    for at, token in enumerate(tokens):
        if isinstance(token, _Tag) and token.name in _CODE:
            in_code += -1 if token.closes else 1
        if in_code or not isinstance(token, _Stars):
            continue
        count = len(token.typed)
        waiting = {each: start for each, start in waiting.items() if _can_reach(tokens, start, at)}
        closed = [count] if count in waiting or count < 3 else [2, 1]
        if token.closes and all(each in waiting for each in closed):
            for each in closed:
                tokens[waiting.pop(each)] = _Tag("", "*" * each)
            tokens[at] = _Tag("", token.typed)
        elif token.opens:
            waiting[count] = at
    return [token.typed if isinstance(token, _Stars) else token for token in tokens]


def _can_reach(tokens: list[_Token], start: int, end: int) -> bool:
    """Say whether the stars at `start` may mark all that lies before `end`."""
    stars = tokens[start]
    if not (isinstance(stars, _Stars) and stars.starts_in_word):
        return True
    between = tokens[start + 1 : end]
    letters = "".join(token for token in between if isinstance(token, str))
    is_word = all(unicodedata.category(letter)[0] in "LMN" for letter in letters)
    return is_word and not any(isinstance(token, _Stars) for token in between)


def _join_text(tokens: Iterable[str | _Icon | _Tag]) -> Iterator[str | _Icon | _Tag]:
    """Join neighbouring texts, apart from a `_Literal`."""
    for is_typed, group in groupby(tokens, lambda token: type(token) is str):
        run = list(group)
        yield from ["".join(map(str, run))] if is_typed else run


@dataclass(slots=True)
class _Element:
    """What a tag does to the text up to its end."""

    effects: list[str]
    colour: str
    is_open: bool = True


class _LineWriter:
    """Fills lines with spans, each in the style of the tags that are open. Tags may overlap."""

    def __init__(self) -> None:
        self.style = _PLAIN
        self.lines = [_Line()]
        self.elements: dict[str, list[_Element]] = defaultdict(list)
        self.coloured: list[_Element] = []
        self.effects: Counter[str] = Counter()
        self.shifts: list[str] = []
        self.numbers: list[int | None] = []  # for each open list, its next number if it has numbers
        self.has_text = False  # whether the last line has any
        self.last_tag = ""  # the last line break or block tag, until text follows it

    def write(self, tokens: Iterable[str | _Icon | _Tag]) -> list[_Line]:
        for token in tokens:
            if isinstance(token, _Tag):
                self._add_tag(token)
            elif self.elements["rp"]:  # It holds a ruby's brackets, and we add our own.
                continue
            elif isinstance(token, _Icon):
                self._add_icon(token.name)
            elif isinstance(token, _Literal):
                self._add_span(token, self.style)
            else:
                self._add_text(token)
        return self.lines[:-1] if self.last_tag in _BLOCKS and not self.has_text else self.lines

    def _add_text(self, text: str) -> None:
        if self.elements["table"]:
            text = re.sub(r"[ \t\n]+", " ", text)
        # Exported HTML often has a line end after such a tag, which must not break the line again.
        if self.last_tag == "pre" and self.elements["pre"]:
            text = text.removeprefix("\n")
        elif self.last_tag in _BLOCKS or self.last_tag in _CELLS:
            text = text.lstrip(" \t\n")
        elif self.last_tag == "br":
            text = text.removeprefix("\n")
        for at, part in enumerate(text.split("\n")):
            if at:
                self._break_line(after_tag=bool(self.elements["pre"]))
            if part:
                self._add_span(part, self.style)

    def _add_span(self, text: str, style: TextStyle) -> None:
        self.lines[-1].spans.append((text, style))
        self.has_text = self.has_text or not text.isspace() or isinstance(text, _Literal)
        self.last_tag = ""

    def _add_icon(self, name: str) -> None:
        spans = self.lines[-1].spans
        last = "".join(text for text, _ in spans[-2:])
        if last.endswith(" ") and last[-2:-1].isdigit():  # An amount stays with its icon.
            text, style = spans.pop()
            spans.append((text[:-1] + "\u00a0", style))
        self._add_span(ICON, self.style._replace(icon=name))

    def _break_line(self, *, after_tag: bool) -> None:
        # A style that goes on into the next line, as over a whole cell, does not keep this one from a list.
        if (line := self.lines[-1]).spans and line.spans[0][1] == self.style != _PLAIN:
            line.starts_styled = False
        self.lines.append(_Line(depth=min(len(self.numbers), _MOST_LEVELS), after_tag=after_tag))
        self.has_text = False

    def _add_tag(self, tag: _Tag) -> None:
        if tag.name == "br":
            self._break_line(after_tag=True)
            self.last_tag = tag.name
            return
        if tag.name in _BLOCKS:
            self._start_block(tag)
        elif tag.name in _CELLS:
            if self.has_text and not tag.closes:
                self._add_span(_CELL_SEPARATOR, self.style)
            self.last_tag = tag.name
        elif tag.name == "rt":
            self._add_span(_BRACKETS[tag.closes], self.style)
        elif not self.lines[-1].spans:
            self.lines[-1].starts_styled = True
        if tag.name[0] == "*":
            for stars in ("*", "**") if tag.name == "***" else (tag.name,):
                self.effects[stars] ^= 1
        elif tag.name in ("hr", *_ITEMS.values()):  # These may have no end, so they can have no style.
            return
        elif tag.closes:
            self._close(tag.name)
        else:
            self._open(tag)
        bold, italic = self.effects["bold"] + self.effects["**"], self.effects["italic"] + self.effects["*"]
        self.style = TextStyle(
            _FACES[bool(bold), bool(italic)],
            self.coloured[-1].colour if self.coloured else "",
            bool(self.effects["underline"]),
            bool(self.effects["strikethrough"]),
            tuple(self.shifts[:_MOST_LEVELS]),
        )

    def _open(self, tag: _Tag) -> None:
        css = tag.attribute("style")
        effects = [effect for effect, pattern in _CSS_EFFECTS.items() if re.search(pattern, css)]
        element = _Element([*effects, _EFFECTS.get(tag.name, "")], _read_colour(tag))
        self.elements[tag.name].append(element)
        self.effects.update(element.effects)
        if element.colour:
            self.coloured.append(element)
        if tag.name in ("sup", "sub"):
            self.shifts.append(tag.name)

    def _close(self, name: str) -> None:
        element = self.elements[name].pop()
        element.is_open = False
        self.effects.subtract(element.effects)
        while self.coloured and not self.coloured[-1].is_open:
            self.coloured.pop()
        if name in ("sup", "sub"):
            self.shifts.pop()

    def _start_block(self, tag: _Tag) -> None:
        """Start a line for a block's tag, unless the last is empty, and give it any spacing and marker."""
        if self.has_text:
            self._break_line(after_tag=True)
        line = self.lines[-1]
        line.spans, line.after_tag, self.last_tag = [], True, tag.name
        if tag.name in _PARAGRAPHS:
            line.spaced = line.spaced or not self.numbers
            line.heading = int(tag.name[1]) if tag.name in _HEADINGS and not tag.closes else 0
        elif tag.name in ("ul", "ol") and tag.closes:
            self.numbers.pop()
        elif tag.name in ("ul", "ol"):
            start = tag.attribute("start")[:6]
            self.numbers.append(None if tag.name == "ul" else int(start) if start.isdecimal() else 1)
        line.depth = min(len(self.numbers), _MOST_LEVELS)
        if tag.name == "li" and not tag.closes:
            line.depth = line.depth or 1
            line.marker = _bullet(line.depth)
            if self.numbers and (number := self.numbers[-1]) is not None:
                line.marker, self.numbers[-1] = f"{number}.", number + 1
        elif tag.closes:
            line.marker = ""


def _read_colour(tag: _Tag) -> str:
    in_css = re.search(_CSS_COLOUR, tag.attribute("style"))
    name = (in_css[1] if in_css else tag.attribute("color")).strip()
    if rgb := re.match(_RGB, name):
        red, green, blue = (min(int(part), 255) for part in rgb.groups())
        return hex_code((red, green, blue))
    return "" if name in ("inherit", "initial", "currentcolor") or name.startswith("var(") else name


def _bullet(depth: int) -> str:
    return _BULLETS[(depth - 1) % len(_BULLETS)]


def _mark_typed_headings(lines: list[_Line]) -> None:
    """Make headings of the lines that start with hashes, or that stand alone over === or ---."""
    for above, line, below in zip([_Line(), *lines], lines, [*lines[1:], _Line()], strict=False):
        if (hashes := re.match(_HASHES, line.opening())) and line.text[hashes.end() :].strip():
            line.heading = len(hashes[1])
            line.drop(hashes.end())
        elif above.is_blank() and not line.is_blank() and (rule := re.fullmatch(_UNDERLINE, below.text)):
            line.heading, below.spans = 1 if rule[1] else 2, []
        else:
            continue
        line.spaced = below.spaced = line.starts_styled = True
        line.spans = [
            (text, style._replace(face=_FACES[True, _is_italic(style)])) for text, style in line.spans
        ]


def _is_italic(style: TextStyle) -> bool:
    return style.face in ("italic", "bold-italic")


def _keep_intended_breaks(lines: list[_Line]) -> None:
    """Keep the line breaks of a signature or a verse, and any that follows two spaces, as Markdown does."""
    for is_text, group in groupby(lines, lambda line: not (line.is_blank() or line.heading)):
        block = list(group) if is_text else []
        is_short = all(len(line.text.strip()) <= _SHORT_LINE and not line.depth for line in block)
        is_verse = is_short and all(_starts_afresh(line.text.strip()) for line in block[1:])
        for above, line in pairwise(block):
            line.after_tag |= is_verse or (above.text.endswith("  ") and not above.depth)


def _starts_afresh(text: str) -> bool:
    """Say whether a line starts with a capital or a figure, or is an address, and so may not be wrapped."""
    first = next(filter(str.isalnum, text), "")
    is_figure = first.isdigit() and not re.match(_MARKER, text)  # which may be the end of a sentence
    return first.isupper() or is_figure or bool(re.fullmatch(_ADDRESS, text))


def _mark_typed_lists(lines: list[_Line]) -> None:
    """Make items of the lines that start with a bullet or a number, where neighbours start alike."""
    found: dict[tuple[int, str], list[tuple[_Line, re.Match[str]]]] = defaultdict(list)
    stretch, after_blank = 0, False
    for line in lines:
        if not line.depth and (match := re.match(_MARKER, line.opening())):
            found[stretch, match[2][-1]].append((line, match))
        elif after_blank and not (line.is_blank() or line.opening().startswith(" ")):
            stretch += 1  # A plain paragraph ends any list.
        after_blank = line.is_blank()
    items = [
        item
        for (_, sign), alike in found.items()
        if len(alike) > 1 and not (sign in "-*" and any(_is_arithmetic(line) for line, _ in alike))
        for item in alike
    ]
    indents = sorted({len(match[1]) for _, match in items})[:_MOST_LEVELS]
    for line, match in items:
        line.depth = sum(indent <= len(match[1]) for indent in indents)
        line.marker = match[2] if match[2][0].isdigit() else _bullet(line.depth)
        line.drop(match.end())


def _is_arithmetic(line: _Line) -> bool:
    """Say whether a line has figures and no word or icon, so that a dash before it may be a minus."""
    text = line.text
    return bool(re.search(_FIGURE, text)) and not (re.search(_WORD, text) or ICON in text)


def _join_lines(lines: list[_Line], reflow: bool) -> tuple[Paragraph, ...]:
    """Join lines into paragraphs. One blank line parts two paragraphs, and any more stay as empty lines."""
    paragraphs: list[_Line] = []
    blanks: list[_Line] = []
    for line in lines:
        if line.is_blank() and not line.marker:
            blanks.append(line)
            continue
        last = paragraphs[-1] if paragraphs else None
        if last and (blanks or line.spaced):
            line.spaced = True
            if not reflow:
                last.spans.append(("\n" * len(blanks[1:]), _PLAIN))
        elif last and not line.marker and _continues(last, line, reflow):
            if last.depth:
                line.drop(len(line.opening()) - len(line.opening().lstrip(" \t")))
            last.spans += [
                (" " if reflow and not line.after_tag else "\n", _joining_style(last, line)),
                *line.spans,
            ]
            continue
        elif not last:
            line.spaced = False
            if not (reflow or line.depth):
                line.spans.insert(0, ("\n" * len(blanks), _PLAIN))
        paragraphs.append(line)
        blanks = []
    if not paragraphs:
        text = "\n".join(line.text for line in blanks)
        return (Paragraph(((text, _PLAIN),)),) if text and not reflow else ()
    if not reflow:
        paragraphs[-1].spans.append(("\n" * len(blanks), _PLAIN))
    return tuple(
        Paragraph(join_spans(each.spans), each.spaced, each.depth, each.marker, heading=each.heading)
        for each in paragraphs
    )


def _continues(paragraph: _Line, line: _Line, reflow: bool) -> bool:
    """Say whether a line belongs to the paragraph above. An indented one belongs to an item."""
    if line.depth == paragraph.depth:
        return True
    return not line.depth and (line.opening()[:1] in (" ", "\t") or (reflow and not line.after_tag))


def _joining_style(paragraph: _Line, line: _Line) -> TextStyle:
    """Return the style of the space or line break that joins a line to its paragraph."""
    before, after = (paragraph.spans or line.spans)[-1][1], line.spans[0][1]
    return before._replace(
        icon="",
        underline=before.underline and after.underline,
        strikethrough=before.strikethrough and after.strikethrough,
    )
