import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import InputError
from printkit.puzzles.drafts import with_cell, with_clue
from printkit.puzzles.formats.json_format import draft_to_json, from_json, to_json
from printkit.puzzles.formats.stated import prove_and_grade
from printkit.puzzles.formats.text.reader import from_text
from printkit.puzzles.formats.text.writer import draft_to_text, to_text
from printkit.puzzles.kinds import KINDS as RULES
from printkit.sheets.puzzle_files import load_puzzles
from tests.from_disk import DISK
from tests.puzzles.examples import KINDS, LEVELS, generated
from tests.running import SAMPLES

FILE = Path("file")
FORMATS = [(to_text, draft_to_text, from_text), (to_json, draft_to_json, from_json)]
graded_puzzles = st.builds(
    lambda kind, level, at, number: replace(generated(kind, level)[at], number=number),
    st.sampled_from(KINDS),
    st.sampled_from(LEVELS),
    st.integers(0, 5),
    st.none() | st.integers(1, 20_000),
)


def suits(symbols):
    return lambda text: re.sub(r"(?<=[\dAJQK])[SHDC]\b", lambda suit: symbols["SHDC".index(suit[0])], text)


def between_cells(separator):
    return lambda text: re.sub(r"(?m)(?<=[SHDC.]) +(?=[\dAJQK.][\dSHDC\s])", separator, text)


def empty_as(mark):
    return lambda text: re.sub(r"(?<= )\.(?=\s)", mark, text)


RETYPINGS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "1 for an ace": lambda text: re.sub(r"\bA(?=[SHDC]\b)", "1", text),
    "T for ten": lambda text: text.replace("10", "T"),
    "solid suits": suits("♠♥♦♣"),
    "hollow suits": suits("♤♡♢♧"),
    "emoji suits": suits([suit + "\ufe0f" for suit in "♠♥♦♣"]),
    "commas": between_cells(", "),
    "semicolons": between_cells(";"),
    "tabs": between_cells("\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "question marks": empty_as("?"),
    "dashes": empty_as("-"),
    "underscores": empty_as("_"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "a title": lambda text: "As played on Tuesday, 2 May\n" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
}


@pytest.mark.parametrize(("write", "_", "read"), FORMATS)
@given(puzzles=st.lists(graded_puzzles, min_size=1, max_size=3), solution=st.booleans())
def test_save_then_load_is_the_identity(write, _, read, puzzles, solution):
    text = "".join(write(graded, solution=solution) for graded in puzzles)
    assert text.isascii()
    assert [prove_and_grade(entry) for entry in read(text, FILE)] == puzzles


@pytest.mark.parametrize(("_", "write", "read"), FORMATS)
@given(kind=st.sampled_from(KINDS), rng=st.randoms())
def test_any_draft_loads_as_it_was_saved(_, write, read, kind, rng):
    draft = RULES[kind].blank()
    for _ in range(rng.randrange(20)):
        draft = with_cell(draft, rng.randrange(25), rng.choice([None, *draft.cards]))
        if draft.rows:
            draft = with_clue(draft, rng.randrange(10), rng.choice(RULES[kind].clues))
    assert [entry.puzzle for entry in read(write(draft), FILE)] == [draft]


@pytest.mark.parametrize("form", RETYPINGS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_retyped_is_the_same_puzzle(kind, form):
    clean = (SAMPLES / f"{kind}.txt").read_text()
    retyped = RETYPINGS[form](clean)
    assert retyped != clean
    Path("typed.txt").write_bytes(retyped.encode())
    assert load_puzzles("typed.txt", DISK) == load_puzzles(SAMPLES / f"{kind}.txt", DISK)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_windows_encodings(encoding):
    Path("typed.txt").write_bytes(("Zoë’s puzzle\n" + (SAMPLES / "cardoku.txt").read_text()).encode(encoding))
    assert load_puzzles("typed.txt", DISK) == load_puzzles(SAMPLES / "cardoku.txt", DISK)


def test_without_cards_the_rest_of_the_deck_is_available():
    (entry,) = from_text(re.sub("cards:.*", "", (SAMPLES / "cardoku.txt").read_text()), FILE)
    assert len(entry.puzzle.cards) == 52 - 27


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("cardoku", "QC   .   .  KH", "QC   .   .  KX", "line 4: 'KX' in cell E2 is not a card"),
        ("cardoku", "QD   . 10H   .", "QD 10H   .", r"line 5: Row 3 \(A3 to G3\) has 6 cells"),
        ("cardoku", "cardoku", "cardoko", "line 2: Unknown kind of puzzle 'cardoko'. Did you mean 'cardoku'"),
        (
            "cardoku",
            "cards:",
            "crads:",
            "line 10: 'crads' is not a label of a puzzle here. Did you mean 'cards'",
        ),
        ("crosscards", "| Quad Sequence", "| Quad Sequins", "line 4: Unknown clue .* 'Quad Sequence'"),
        ("crosscards", ", Quad Values", "", "line 8: There must be 5 column clues, not 4"),
    ],
)
def test_an_error_names_the_line_and_the_cell(kind, old, new, message):
    with pytest.raises(InputError, match=message):
        list(from_text((SAMPLES / f"{kind}.txt").read_text().replace(old, new, 1), FILE))


@pytest.mark.parametrize(("write", "_", "read"), FORMATS)
@settings(max_examples=400)
@given(graded=graded_puzzles, rng=st.randoms(), noise=st.lists(st.text(max_size=4), max_size=3))
def test_a_damaged_file_gives_only_clear_errors(write, _, read, graded, rng, noise):
    text = write(graded)
    scraps = [
        "",
        "\n",
        "|",
        ":",
        "cards:",
        "null",
        "[",
        '"',
        "{",
        "10S",
        ".",
        "crosscards\n",
        "1e999",
        *noise,
    ]
    for _ in range(rng.randrange(1, 5)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 4, 30]) :]
    with suppress(InputError):
        assert all(len(entry.puzzle.grid) in (16, 25, 36, 49) for entry in read(text, FILE))
