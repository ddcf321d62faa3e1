"""The data that the board shows: puzzles, their rules and hints, and its words and colours.

board/types.js describes each piece.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from string import ascii_uppercase
from typing import Any, Literal, TypeAlias

from printkit.cards import DECK, SUITS, Card
from printkit.files.yaml.tree import YamlMap
from printkit.geometry.colours import hex_code, mix_until_readable
from printkit.geometry.marks import Colour
from printkit.language import current_language, say
from printkit.language.messages import LETTERED_RANKS, is_group
from printkit.layouts.icons import common_shapes
from printkit.layouts.layout import load_layout
from printkit.layouts.theme import Theme, load_theme
from printkit.puzzles.bits import CardSet, members
from printkit.puzzles.explain.hints import word_nudge
from printkit.puzzles.explain.sentences import format_step, state_conclusion, state_reasons
from printkit.puzzles.explain.steps import next_hint
from printkit.puzzles.formats.parsing import Letters
from printkit.puzzles.kind import Kind, Pattern
from printkit.puzzles.kinds import kind_name, kind_of
from printkit.puzzles.model import Cell, Puzzle, cell_name, cells_of_line, lines_of
from printkit.puzzles.pair_rules import lines_first
from printkit.puzzles.printed_names import clue_meaning, clue_name, technique_name
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.step import Step
from printkit.puzzles.solve.grading import Graded
from printkit.puzzles.validator import Proven
from printkit.sheets.content import level_content, rules_content

PageData: TypeAlias = dict[str, Any]
# What a page knows of the solutions: nothing, a hint for each card, or the cards to show from the start.
Answers: TypeAlias = Literal["none", "hints", "shown"]


def page_data(puzzles: Iterable[Graded], theme: Theme, title: str, answers: Answers) -> PageData:
    """Return a whole `Page`."""
    appearance = appearance_data(theme)
    entries = [(graded.puzzle, _puzzle_entry(graded, at, answers)) for at, graded in enumerate(puzzles, 1)]
    plain = [puzzle for puzzle, _ in entries]
    clues = {clue for puzzle in plain for clue in puzzle.clues}
    return {
        # Files from 1.2.0 and before stored their progress under this, so it must not change.
        "id": hashlib.sha256(ascii((title, answers, plain)).encode()).hexdigest()[:16],
        "title": title,
        "revealed": answers == "shown",
        "look": appearance,
        "kinds": {
            _kind_key(kind): kind_data(kind, filter(clues.__contains__, kind.clues))
            for kind in dict.fromkeys(map(kind_of, plain))
        },
        "puzzles": [entry for _, entry in entries],
    }


def puzzle_id(puzzle: Puzzle) -> str:
    """Return the key under which a puzzle's progress is stored. It must be the same in every release."""
    codes = (card.code if card else "." for card in (*puzzle.grid, *puzzle.cards))
    text = " ".join((puzzle.kind, *codes, *map(str, puzzle.clues)))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def puzzle_data(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle_id(puzzle),
        "kind": _kind_key(kind_of(puzzle)),
        "grid": puzzle.grid,
        "cards": puzzle.cards,
        "clues": puzzle.clues,
    }


def level_data(level: str) -> dict[str, object]:
    content = level_content(level)
    return {"level": content["level"], "meter": [mark["reached"] for mark in content["meter"]]}


def _puzzle_entry(graded: Graded, place: int, answers: Answers) -> dict[str, object]:
    entry = {"number": graded.number or place, **level_data(graded.level), **puzzle_data(graded.puzzle)}
    if answers != "none":
        entry["hints"] = list(_all_hints(graded.proven) if answers == "hints" else _answers_alone(graded))
    return entry


def _answers_alone(graded: Graded) -> Iterator[dict[str, object]]:
    return ({"cell": cell, "card": graded.solution[cell]} for cell in graded.puzzle.empty_cells)


def _kind_key(kind: Kind) -> str:
    return f"{kind.name}-{kind.size}"


# The others are about paper and ink.
_SCREEN_THEMES = ("classic", "four-colour", "colour-blind", "mono")
_SHEET_WORDS = ("cards_to_place", "cards_with_spares", "how_to_play")
_SURFACES = ("paper", "ink", "line", "highlight", "tint", "shade", "red", "green", "blue", *SUITS)
_LEAST_CONTRAST = 4.6  # WCAG asks 4.5 of small type


def appearance_data(theme: Theme) -> dict[str, object]:
    """Return the `Appearance`: the board's words, cards and colours."""
    letters = Letters.current()
    themes = {name: _palette(load_theme(name)) for name in _SCREEN_THEMES}
    own = _palette(theme)
    chosen = next((name for name, palette in themes.items() if palette == own), "own")
    pack, shapes = current_language().pack, common_shapes()
    return {
        "language": current_language().tag,
        "words": dict(_messages("play")) | {key: say(f"sheet.{key}") for key in _SHEET_WORDS},
        "deck": [_card(card, letters) for card in DECK],
        "suits": [
            {
                "name": suit,
                "symbol": symbol,
                "outline": shapes[pack.shapes[suit]],
                "key": letters.suits[suit],
            }
            for suit, symbol in pack.symbols.items()
        ],
        "themes": [
            {"name": name, "label": say(f"play.themes.{name}"), **palette}
            for name, palette in (themes | {chosen: own}).items()
        ],
        "theme": chosen,
        "largePrint": theme.large_print,
    }


def _messages(path: str) -> Iterator[tuple[str, object]]:
    """Yield each message under `path`, with its path less the first name."""
    found = current_language().messages(path)
    if isinstance(found, YamlMap) and is_group(found):
        for name in found:
            yield from _messages(f"{path}.{name}")
    else:
        yield path.partition(".")[2], found


def _card(card: Card, letters: Letters) -> dict[str, object]:
    keys = [letters.spelling(card), *(["1" + letters.suits[card.suit]] if card.rank == "A" else [])]
    rank = say(f"play.spoken.courts.{card.rank}") if card.rank in LETTERED_RANKS else card.rank
    return {
        "code": card.code,
        "rank": current_language().rank(card.rank),
        "suit": SUITS.index(card.suit),
        "keys": list(dict.fromkeys(key.upper() for key in keys)),
        "spoken": say(f"play.spoken.card.{card.suit}", rank=rank),
    }


def _palette(theme: Theme) -> dict[str, object]:
    pack = current_language().pack
    inks = {suit: theme.colour(name) for suit, name in pack.colours.items()}
    theme = theme.model_copy(update={"colours": theme.colours | inks})
    colours = {name: theme.colour(name) for name in _SURFACES}
    colours |= {name: _readable(theme, name) for name in ("accent", "muted")}
    colours |= {f"{name}-text": _readable(theme, name) for name in ("red", *SUITS)}
    return {
        "colours": {name: hex_code(colour) for name, colour in colours.items()},
        "hollow": theme.one_ink and not pack.framed,
    }


def _readable(theme: Theme, name: str) -> Colour:
    """Return a colour with enough ink in it to be read in any cell. Screens need more than paper."""
    backgrounds = [theme.colour(background) for background in ("paper", "tint", "shade")]
    return mix_until_readable(theme.colour(name), theme.colour("ink"), backgrounds, _LEAST_CONTRAST)


def kind_data(kind: Kind, clues: Iterable[str]) -> dict[str, object]:
    """Return a `Kind`, with only these of its `clues`. The board has no rules of its own."""
    size = kind.size
    labels = [*range(1, size + 1), *ascii_uppercase[:size]]
    layout = load_layout(kind.name)
    notes = [note for name in kind.lesson.size_notes for note in layout.word_list(name)]
    return {
        "name": kind_name(kind.name),
        "size": size,
        "deck": kind.deck,
        "cells": [cell_name(cell, size) for cell in range(size * size)],
        "lines": [
            {
                "name": name,
                "label": labels[at],
                "spoken": notation.lines([at], size, opening=True),
                "cells": [*cells],
            }
            for at, (name, cells) in enumerate(lines_of(size).items())
        ],
        "clashes": list(_clashes(kind)),
        "clues": {clue: _clue(kind, clue) for clue in clues},
        "rules": [
            *(
                {
                    "text": rule["item"],
                    "sketch": [cell["card"] for cell in rule["sketch"]],
                    "right": rule["allowed"],
                }
                for rule in rules_content(layout, roomy=True, spares=True)
            ),
            *({"text": note, "sketch": [], "right": False} for note in notes),
        ],
        "tips": [*layout.word_list("tips"), say("sheet.stuck")],
    }


def _clashes(kind: Kind) -> Iterator[dict[str, object]]:
    def clash(
        rule: str, groups: Iterable[Sequence[Cell]], against: Callable[[Card], CardSet]
    ) -> dict[str, object]:
        return {
            "rule": rule,
            "groups": list(map(list, groups)),
            "against": [members(against(card)) for card in DECK],
        }

    yield clash("twice", [range(kind.size**2)], lambda card: 1 << card)
    for rule in lines_first(kind.pair_rules):
        yield clash(rule.name, rule.groups(kind.size), rule.bars)


def _clue(kind: Kind, clue: str) -> dict[str, object]:
    def listed(patterns: Iterable[Pattern]) -> list[object]:
        return [[(count, members(cards)) for cards, count in pattern] for pattern in patterns]

    ways, unless = map(listed, kind.clue_patterns(clue))
    return {"name": clue_name(clue), "meaning": clue_meaning(clue), "ways": ways, "unless": unless}


def _all_hints(proven: Proven) -> Iterator[dict[str, Any]]:
    """Yield a hint for each card, since a file has no solver. Each stands alone: a player may skip some."""
    placed: dict[Cell, Card] = {}
    while hint := hint_data(proven, placed):
        placed[hint["cell"]] = hint["card"]
        yield hint


def hint_data(proven: Proven, placed: Mapping[Cell, Card]) -> dict[str, Any] | None:
    """Return the next `Hint`, or None if the grid is full."""
    if not (steps := next_hint(proven, placed)):
        return None
    *ruling_out, last = steps
    assert last.placement
    cell, card = last.placement
    befores = (None, *ruling_out)
    shown = [
        _step([step], format_step(step, before), {cell for cell, _ in step.ruled_out})
        for step, before in zip(ruling_out, befores, strict=False)
    ]
    if ruling_out:
        shown.insert(0, _step(steps, word_nudge(steps, named=False), {cell}))
    nudge = word_nudge([last], is_first=not ruling_out, named=False)
    shown.append(_step([last], nudge, {cell}))
    # The reasons for a card may name it, so they wait for the conclusion.
    reasons = [reason for reason in state_reasons(last, befores[-1]) if reason not in " ".join(nudge)]
    return {
        "cell": cell,
        "card": card,
        "steps": shown,
        "conclusion": " ".join(reasons + state_conclusion(last)),
    }


def _step(steps: Sequence[Step], text: Sequence[str], ringed: Set[Cell]) -> dict[str, object]:
    """Describe one view of a hint: its text, and the evidence of the steps that it is about."""
    lines = sorted({line for step in steps for line in (*step.evidence.lines, *step.clued_lines)})
    shaded = {cell for step in steps for cell in step.evidence.cells}
    shaded.update(cell for line in lines for cell in cells_of_line(line, steps[0].size))
    return {
        "technique": technique_name(steps[0].technique),
        "text": " ".join(text),
        "shaded": sorted(shaded or ringed),
        "ringed": sorted(ringed),
        "lines": lines,
    }
