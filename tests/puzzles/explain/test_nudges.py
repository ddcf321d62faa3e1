"""Nudges, read as English. The outside judge is given only the evidence that they name."""

import re
from collections import Counter
from functools import cache
from itertools import groupby

import pytest

from printkit.puzzles import library
from printkit.puzzles.explain.demonstrations import demonstrate
from printkit.puzzles.explain.hints import choose_nudges, plan_route, word_nudge
from printkit.puzzles.explain.steps import explain, next_hint
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning.notation import plain
from printkit.puzzles.reasoning.step import Technique
from tests import judge
from tests.puzzles.examples import KINDS, LEVELS
from tests.puzzles.explain.board import Board, as_plain
from tests.puzzles.explain.solved import solved

EACH = pytest.mark.parametrize(("kind", "level"), [(kind, level) for kind in KINDS for level in LEVELS])


@cache
def nudged(kind, level):
    """Puzzles with their steps, and the text of their nudges by stop."""
    first = 5000 * LEVELS.index(level) + 101
    more = [(graded, explain(graded.proven)) for graded in library.fetch(kind, range(first, first + 25))]
    return [
        (graded, steps, {nudge.stop: plain(" ".join(nudge.paragraphs)) for nudge in choose_nudges(steps)})
        for graded, steps in solved(kind, level) + more
    ]


def chains(steps):
    """The steps that lead to each stop, by its number."""
    ends = [0, *(at + 1 for at, step in enumerate(steps) if step.placement)]
    return {stop: steps[ends[stop - 1] : ends[stop]] for stop in range(1, len(ends))}


def cells_named(text, size):
    return {"ABCDEFG".index(x) + size * (int(y) - 1) for x, y in re.findall(r"\b([A-G])([1-7])\b", text)}


def listed_after(word, item, text):
    lists = re.findall(rf"\b{word}s? ({item}\b(?:(?:, | and ){item}\b)*)", text)
    return {name for each in lists for name in re.findall(item, each)}


def lines_named(text):
    rows, columns = listed_after("row", "[1-5]", text), listed_after("column", "[A-E]", text)
    return {int(row) - 1 for row in rows} | {5 + "ABCDE".index(column) for column in columns}


def notes_named(text, by_stop):
    """What the hints that a nudge builds on have ruled out, as the steps' checker confirms."""
    earlier = (by_stop[int(stop)] for stop in listed_after("hint", r"\d+", text))
    return {(cell, card.code) for chain in earlier for step in chain for cell, card in step.ruled_out}


def is_forced(puzzle, chain, text, notes):
    """Whether the stop can hold no other card, by the rules that bear on the named cells and lines alone."""
    step = as_plain(chain[0])
    cell, card = as_plain(chain[-1].placement)
    named = cells_named(text, puzzle.size)
    assert cell in named
    clues = [clue if line in lines_named(text) else None for line, clue in enumerate(puzzle.clues)]
    grid, ruled_out = list(step.grid), notes | {(cell, card)}
    return not judge.solutions(
        puzzle.kind, grid, step.left, clues[:5], clues[5:], limit=1, ruled_out=ruled_out, watched=named
    )


@EACH
def test_the_evidence_that_a_nudge_names_forces_its_card(kind, level):
    for graded, steps, texts in nudged(kind, level):
        by_stop = chains(steps)
        for stop, text in texts.items():
            assert is_forced(graded.puzzle, by_stop[stop], text, notes_named(text, by_stop)), text


@pytest.mark.parametrize(
    ("kind", "technique", "evidence"),
    [
        ("crosscards", "only_card", "column A"),
        ("crosscards", "forced_gap", "row 5"),
        ("cardoku", "either_way", "A3"),
    ],
)
def test_the_judge_refuses_a_nudge_that_leaves_out_evidence(kind, technique, evidence):
    proven, steps = demonstrate(kind, Technique(technique))
    text = plain(" ".join(word_nudge(steps)))
    assert evidence in text and is_forced(proven.puzzle, steps, text, set())
    assert not is_forced(proven.puzzle, steps, text.replace(evidence, ""), set())


@EACH
def test_every_marked_stop_has_a_nudge_that_names_its_techniques_and_no_card(kind, level):
    for _, steps, texts in nudged(kind, level):
        assert texts and {stop.number for stop in plan_route(steps) if stop.technique != "only_card"} <= {
            *texts
        }
        for stop, text in texts.items():
            chain = chains(steps)[stop]
            in_turn = groupby(technique_name(step.technique) for step in chain[:-1] or chain)
            assert re.findall(r"([A-Z][a-z]+ [a-z]+): ", text) == [name for name, _ in in_turn]
            assert not re.search(r"[\dAJQK][♠♥♦♣]", text)
            assert set(map(int, listed_after("hint", r"\d+", text))) <= {
                each for each in texts if each < stop
            }


@EACH
def test_a_nudge_says_nothing_twice_and_gives_each_deduction_a_short_paragraph(kind, level):
    for _, steps, texts in nudged(kind, level):
        for stop, paragraphs in choose_nudges(steps):
            sentences = re.split(r"(?<=[.?]) ", re.sub(r"[A-Z][a-z]+ [a-z]+: ", "", texts[stop]))
            assert len(set(sentences)) == len(sentences), texts[stop]
            assert max(map(len, sentences)) <= 160, texts[stop]
            assert len(paragraphs) <= max(1, len(chains(steps)[stop]) - 1)
            assert all(len(plain(paragraph)) <= 330 for paragraph in paragraphs)
            # The evidence comes first, so the last sentence is the one about the stop's own cell.
            assert chains(steps)[stop][-1].placement.cell in cells_named(sentences[-1], steps[0].size)


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_only_place_names_every_other_gap_unless_it_says_all_of_them(level):
    checked = 0
    for _, steps, texts in nudged("cardoku", level):
        for stop, text in texts.items():
            if text.startswith("Only place: Find") and "other gaps" not in text:
                step = chains(steps)[stop][-1]
                rows, columns = listed_after("row", "[1-7]", text), listed_after("column", "[A-G]", text)
                for cell in set(range(len(step.grid))) - cells_named(text, step.size):
                    row, column = divmod(cell, step.size)
                    assert step.grid[cell] is not None or str(row + 1) in rows or "ABCDEFG"[column] in columns
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_count_of_cards_is_true_and_a_suit_leaves_a_choice(level):
    seen = Counter()
    for _, steps, texts in nudged("cardoku", level):
        for stop, text in texts.items():
            step = as_plain(chains(steps)[stop][-1])
            (cell, card), board = step.placement, Board(step.grid, step.left, ())
            fitting = [each for each in board.left if board.fits(cell, each)]
            if count := re.search(r"Only place: Find the (\d+) cards that fit", text):
                assert int(count[1]) == len(fitting) > 1
                seen["count"] += 1
            if suit := re.search("each ([♠♥♦♣])", text):
                assert judge.SUITS["♠♥♦♣".index(suit[1])] == card[-1]
                assert sum(each[-1] == card[-1] for each in fitting) > 1
                seen["suit"] += 1
    assert len(seen) == 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_nudge_from_the_answers_so_far_stands_alone(kind):
    graded, placed = solved(kind, "expert")[0][0], {}
    while steps := next_hint(graded.proven, placed):
        assert is_forced(graded.puzzle, steps, plain(" ".join(word_nudge(steps))), set())
        placed.update([steps[-1].placement])


@pytest.mark.parametrize("kind", KINDS)
def test_easy_nudges_differ_in_more_than_their_cells(kind):
    firsts = [text for _, _, texts in nudged(kind, "easy") for text in list(texts.values())[:1]]
    forms = Counter(re.sub(r"\b[A-G][1-7]\b|(row|column) \w\b", "", text) for text in firsts)
    assert max(forms.values()) <= len(firsts) / 4
