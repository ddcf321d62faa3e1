"""Puzzles typed or copied from a sheet, in any combination of styles."""

import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from printkit import InputError
from printkit.puzzles.formats.parsing import read_card
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.library import stored
from tests.puzzles.examples import generated
from tests.puzzles.formats.reading import read, refusal, sample
from tests.puzzles.formats.styles import Style, sheet_words, written

SOURCES = [("crosscards", 5), ("cardoku", 7), ("cardoku", 6), ("cardoku", 5), ("cardoku", 4)]


def styled_puzzles(kind, size, count):
    rng = random.Random(f"{kind} {size}")
    for _ in range(count):
        if size == KINDS[kind].size:
            puzzle = stored(kind, rng.randint(1, 20_000))[0]
        else:
            puzzle = rng.choice(generated(kind, rng.choice(["easy", "medium"]), grid=size)).puzzle
        style = Style.random(rng)
        rows = (puzzle.grid[at : at + size] for at in range(0, size * size, size))
        if not all(map(any, rows)):
            style = replace(style, labels="both")  # Unnumbered, an empty row could be a spacer.
        yield puzzle, style, rng


@pytest.mark.parametrize(("kind", "size"), SOURCES)
def test_any_combination_of_styles_reads_back_the_same(kind, size):
    for puzzle, style, _ in styled_puzzles(kind, size, 150):
        text = written(puzzle, kind_of(puzzle), style)
        assert read(text) == ([puzzle], []), text


def test_copies_of_every_kind_and_size_can_share_a_file():
    for _, style, _ in styled_puzzles("cardoku", 7, 30):
        puzzles = [next(styled_puzzles(kind, size, 1))[0] for kind, size in SOURCES]
        text = "\n".join(written(each, kind_of(each), replace(style, labels="both")) for each in puzzles)
        assert read(text) == (puzzles, []), text


@pytest.mark.parametrize(("kind", "size"), SOURCES)
def test_a_card_added_lost_or_misspelt_never_goes_unnoticed(kind, size):
    for puzzle, style, rng in styled_puzzles(kind, size, 200):
        grid, cards = [card and card.code for card in puzzle.grid], [card.code for card in puzzle.cards]
        change, among = rng.choice(["add", "lose", "misspell"]), rng.choice([grid, cards])
        at = rng.choice(
            [at for at, code in enumerate(among) if bool(code) != (change == "add") or among is cards]
        )
        if change == "misspell":
            code = among[at]
            among[at] = rng.choice([code[:-1] + "X", "X" + code[-1], code + "X", "11" + code[-1]])
        elif among is grid:
            grid[at] = rng.choice(cards) if change == "add" else None
        elif change == "add":
            cards.insert(rng.choice([at, len(cards)]), rng.choice([code for code in grid if code]))
        else:
            del cards[at]
        text = written(puzzle, kind_of(puzzle), style, grid=grid, cards=cards)
        with suppress(InputError):
            found, _ = read(text)
            assert change != "misspell", text
            as_written = replace(
                puzzle,
                grid=tuple(code and read_card(code) for code in grid),
                cards=tuple(sorted(map(read_card, cards))),
            )
            assert found == [as_written], text


@pytest.mark.parametrize(("kind", "size"), SOURCES)
def test_a_lost_row_is_an_error_and_never_a_smaller_puzzle(kind, size):
    for puzzle, style, rng in styled_puzzles(kind, size, 60):
        style = replace(style, meanings="none", notes=False, spacers=style.spacers and style.container != "|")
        lines = written(puzzle, kind_of(puzzle), style).split("\n")
        given = style.card(rng.choice([card for card in puzzle.grid if card]).code)
        del lines[next(at for at, line in enumerate(lines) if given in line)]
        assert "row" in str(refusal("\n".join(lines))).lower()


@pytest.mark.parametrize("clue", KINDS["crosscards"].clues)
@pytest.mark.parametrize("form", ["{name} ({meaning})", "{name}: {meaning}", "{meaning} / {name}"])
def test_every_meaning_on_the_sheet_is_read_beside_its_name(clue, form):
    """A new wording in the sheet's layout must also be added to the kind's `clue_meanings`."""
    text, _ = sample("crosscards")
    copied = form.format(name=clue, meaning=sheet_words()[clue])
    (puzzle,), warnings = read(re.sub("Straight Suit|Quad Values", copied, text))
    assert (puzzle.rows[0], puzzle.columns[-1], warnings) == (clue, clue, [])


def test_a_meaning_may_stand_for_its_name_but_not_contradict_it():
    text, puzzle = sample("crosscards")
    assert read(text.replace("Quad Sequence", "run of 4").replace("Triple Suit", "3 of a suit")) == (
        [puzzle],
        [],
    )
    assert refusal(text.replace("Quad Sequence", "Quad Sequence (run of 3)")).line == 3
    assert "Did you mean 'Two Pairs'" in str(refusal(text.replace("Quad Sequence", "To Pairs")))


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_empty_first_and_last_columns_keep_their_places(separator):
    _, puzzle = sample("cardoku")
    for column in (0, 6):
        emptied = replace(
            puzzle, grid=tuple(None if at % 7 == column else c for at, c in enumerate(puzzle.grid))
        )
        for margin in (0, 2):
            style = Style(container=separator, empty="", margin=margin)
            assert read(written(emptied, KINDS["cardoku"], style)) == ([emptied], [])


def test_empty_cells_may_be_trimmed_from_the_ends_of_rows():
    _, puzzle = sample("cardoku")
    lines = written(puzzle, KINDS["cardoku"], Style(container="\t", empty="")).split("\n")
    assert read("\n".join(line.rstrip() for line in lines)) == ([puzzle], [])


def test_padding_does_not_hide_a_lost_cell():
    _, puzzle = sample("cardoku")
    for empty, row, short in (("", "QD,,10H", "QD,10H"), (".", "QD,.,10H", "QD,10H")):
        _, (warning,) = read(written(puzzle, KINDS["cardoku"], Style(",", empty=empty)).replace(row, short))
        assert warning.startswith("mine.txt, line 4: This row's cells do not line up")
