"""A page as one HTML file that needs nothing else: the board's modules, styles and font are all inside."""

import hashlib
import json
import re
import string
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from itertools import tee
from pathlib import Path

import uharfbuzz

from printkit.language import current_language, say
from printkit.layouts.theme import Theme
from printkit.pdf.fonts.built_in import built_in_family, fallback_files
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.playable.data import PageData, page_data

_BOARD = Path(__file__).with_name("board")
_STYLE_IMPORT = re.compile(r'@import "(\w+\.css)";')
# The only forms of import and export that the board's modules may use.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:function|async function|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ */\*(?:[^*]|\*(?!/))*\*/\n", re.MULTILINE)

_DOCUMENT = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
</head>
<body>
<main><p>{no_script}</p></main>
<script type="application/json" id="page">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def html_files(
    puzzles: Iterable[Graded], theme: Theme, title: str, solutions: str
) -> Iterator[tuple[str, bytes]]:
    """Yield each file with its name's ending. Hints give answers away, so need solutions at the "end"."""
    puzzles, kept = tee(puzzles)
    page = page_data(puzzles, theme, title, "hints" if solutions == "end" else "none")
    yield ".html", _html(page)
    if solutions == "separate":
        heading = say("sheet_title.solutions_of", title=title) if title else say("sheet_title.solutions")
        yield "-solutions.html", _html(page_data(kept, theme, heading, "shown"))


def _html(page: PageData) -> bytes:
    data = json.dumps(page, ensure_ascii=False, separators=(",", ":"))
    script = "".join(_bundle("main", set()))
    styles = "".join(map(_source, (*_STYLE_IMPORT.findall(_source("board.css")), "file.css")))
    styles += "".join(_font_faces(data + string.printable, page["title"]))
    language = page["look"]["language"]
    names = (kind["name"] for kind in page["kinds"].values())
    return _DOCUMENT.format(
        language=escape(language),
        policy=f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(styles)}; "
        "font-src data:; img-src data:",
        title=escape(page["title"] or current_language().join(dict.fromkeys(names))),
        styles=styles,
        no_script=escape(say("play.no_script")),
        data=data.replace("<", "\\u003c"),
        script=script,
    ).encode(errors="replace")


def _bundle(name: str, done: set[str]) -> Iterator[str]:
    """Yield a module after those that it imports, each in its own scope. A page on disk cannot import."""
    done.add(name)
    source = _source(f"{name}.js")
    for _, imported in _IMPORT.findall(source):
        if imported not in done:
            yield from _bundle(imported, done)
    body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = $\2;", source))
    yield f"const ${name} = (() => {{{body}return {{ {', '.join(_EXPORT.findall(source))} }};\n}})();\n"


def _source(name: str) -> str:
    return _COMMENT.sub("", (_BOARD / name).read_text("utf-8"))


def _font_faces(text: str, title: str) -> Iterator[str]:
    """Yield CSS for the printed pages' typeface, cut down to the characters of `text`."""
    regular, _, bold, _ = built_in_family()
    # A browser tries the last face of a family first, and earlier ones for what that lacks.
    fallbacks = [(weight, path) for path in reversed(fallback_files(title)) for weight in (400, 700)]
    for weight, path in (*fallbacks, (400, regular), (700, bold)):
        wanted = uharfbuzz.SubsetInput()
        if path in (regular, bold):
            wanted.unicode_set.update(map(ord, set(text)))
            wanted.layout_feature_tag_set.clear()
        else:
            wanted.unicode_set.update(map(ord, set(title)))
        wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
        font = uharfbuzz.subset(uharfbuzz.Face(path.read_bytes()), wanted).blob.data
        source = f"url(data:font/ttf;base64,{b64encode(font).decode()})"
        yield f'@font-face {{ font-family: "Source Sans"; font-weight: {weight}; src: {source}; }}\n'


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
