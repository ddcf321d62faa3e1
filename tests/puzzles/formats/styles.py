"""Writing a puzzle as a person might type it or copy it from a sheet. This shares no code with the reader."""

import csv
import io
from dataclasses import dataclass, fields
from functools import cache

from printkit.files.yaml.tree import key_of
from tests.from_disk import load_layout
from tests.paper import CLUES

SUITS = "SHDC"
SYMBOLS = {"letters": "SHDC", "lower": "shdc", "solid": "♠♥♦♣", "hollow": "♠♡♢♣"}
CHOICES = {
    "container": ["spaces", ",", ";", "\t", "|", "quoted", "markdown"],
    "heading": [
        "{kind}",
        "7/{title}/Easy",
        "{title} 1",
        "# {title}",
        "12/{title}/Hard/◆◆◆◇",
        "{title} {n}×{n}",
    ],
    "suits": list(SYMBOLS),
    "empty": ["", "", "", ".", "?", "-", "_"],
    "labels": ["none", "letters", "numbers", "both"],
    "margin": [0, 0, 1, 2],
    "padded": [True, False],
    "spacers": [True, False],
    "meanings": ["none", "brackets", "own cell", "own line"],
    "columns": ["columns:", ""],
    "label": ["cards:", "Cards to place", "Cards to place (some are left over)"],
    "cards": [
        "run",
        "wrapped",
        "one a line",
        "by suit",
        "ranks by suit",
        "named suits",
        "table",
        "rank table",
    ],
    "ranks": [True, False],
    "notes": [True, False],
}


@dataclass(frozen=True)
class Style:
    container: str = "spaces"
    heading: str = "{kind}"
    suits: str = "letters"
    empty: str = "."
    labels: str = "none"
    margin: int = 0
    padded: bool = True
    spacers: bool = False
    meanings: str = "none"
    columns: str = "columns:"
    label: str = "cards:"
    cards: str = "run"
    ranks: bool = False
    notes: bool = False

    @classmethod
    def random(cls, rng):
        return cls(**{field.name: rng.choice(CHOICES[field.name]) for field in fields(cls)})

    def card(self, code):
        return code[:-1] + SYMBOLS[self.suits][SUITS.index(code[-1])] if code[-1] in SUITS else code


@cache
def sheet_words():
    """The meaning of each clue as a CrossCards sheet prints it, on one line."""
    words = load_layout("crosscards").words
    return {clue: words[key_of(clue)].replace("\n", " ") for clue in CLUES}


def written(puzzle, kind, style, *, grid=None, cards=None):
    """The text of `puzzle`, or of the same with another `grid` or other `cards`, which may be misspelt."""
    grid = grid or [card and card.code for card in puzzle.grid]
    cards = [card.code for card in puzzle.cards] if cards is None else cards
    heading = style.heading.format(kind=kind.name, title=kind.title, n=kind.size).split("/")
    tables = [[heading], _grid(puzzle, grid, style), _cards(cards, kind.ranks, style)]
    if style.ranks:
        tables.append([["Order of ranks", *kind.ranks]])
    if style.notes:
        tables = [[["As played on Tuesday"]], *tables, [["Good luck, and have fun"]]]
    return _markdown(tables) if style.container == "markdown" else _plain(tables, style)


def _grid(puzzle, grid, style):
    size = puzzle.size
    empty = style.empty or "." * (style.container == "spaces")
    rows = [
        [style.card(code) if code else empty for code in grid[at : at + size]]
        for at in range(0, size**2, size)
    ]
    for row, clue in zip(rows, puzzle.rows, strict=False):
        row += _clue(clue, style)
    corner = [""] * (style.labels in ("numbers", "both"))
    if corner:
        rows = [[str(number), *row] for number, row in enumerate(rows, 1)]
    if style.labels in ("letters", "both"):
        rows.insert(0, [*corner, *"ABCDEFG"[:size]])
    if puzzle.columns:
        names, *meanings = zip(*(_clue(clue, style) for clue in puzzle.columns), strict=True)
        rows.append([*([style.columns] if style.columns else corner), *names])
        rows += [[*corner, *line] for line in meanings]
    return rows


def _clue(name, style):
    meaning = sheet_words()[name]
    on_two_lines = f"{meaning}\n{name}" if style.container != "spaces" else f"{name} - {meaning}"
    forms = {"brackets": [f"{name} ({meaning})"], "own cell": [name, meaning], "own line": [on_two_lines]}
    return forms.get(style.meanings, [name])


def _cards(codes, ranks, style):
    shown = [style.card(code) for code in codes]
    if style.cards == "run":
        return [[style.label, *shown]]
    if style.cards in ("wrapped", "one a line"):
        step = 6 if style.cards == "wrapped" else 1
        return [[style.label], *(shown[at : at + step] for at in range(0, len(shown), step))]
    rows = [[style.label], *[["", *ranks]] * ("table" in style.cards)]
    for suit, symbol, name in zip(
        SUITS, SYMBOLS["hollow"], ("Spades", "Hearts", "Diamonds", "Clubs"), strict=True
    ):
        held = [code for code in codes if code[-1] == suit or (suit == "C" and code[-1] not in SUITS)]
        if "table" in style.cards:
            odd = [
                code
                for at, code in enumerate(held)
                if code[:-1] not in ranks or code[-1] != suit or code in held[:at]
            ]
            held = [rank + suit if rank + suit in held else "" for rank in ranks] + odd
        bare = style.cards in ("ranks by suit", "named suits", "rank table")
        cells = [code and (code[:-1] if bare and code[-1] == suit else style.card(code)) for code in held]
        rows.append({"by suit": [], "named suits": [f"{name}:"]}.get(style.cards, [symbol]) + cells)
    return rows


def _plain(tables, style):
    rows = [row for table in tables for row in [*table, *[[]] * style.spacers]]
    if style.container == "spaces":
        return "".join(" ".join(row) + "\n" for row in rows)
    width = max(map(len, rows)) * style.padded
    text = io.StringIO()
    quoting = csv.QUOTE_ALL if style.container == "quoted" else csv.QUOTE_MINIMAL
    writer = csv.writer(
        text, delimiter=style.container.replace("quoted", ","), quoting=quoting, lineterminator="\n"
    )
    margin = [""] * style.margin * (style.container != "|")
    writer.writerows([*margin, *row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue()


def _markdown(tables):
    lines = []
    for table in tables:
        if len(table[0]) == 1 or len(table) == 1:
            lines += [" ".join(table[0]), ""]
            table = table[1:]
        width = max(map(len, table), default=0)
        for at, row in enumerate(table):
            cells = [*row, *[""] * (width - len(row))]
            lines.append("| " + " | ".join(cell.replace("\n", "<br>") for cell in cells) + " |")
            lines += ["|" + "---|" * width] * (at == 0)
        lines.append("")
    return "\n".join(lines)
