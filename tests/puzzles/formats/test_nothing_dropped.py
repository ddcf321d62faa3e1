"""Each line and key of a puzzle file is read, refused or warned about."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from printkit import InputError
from printkit.puzzles.formats.json_format import draft_to_json, to_json
from printkit.puzzles.formats.parsing import read_card
from printkit.puzzles.formats.text.writer import draft_to_text, to_text
from printkit.puzzles.kinds import kind_of
from printkit.sheets.puzzle_files import load_attempted_puzzles, load_puzzles
from tests.from_disk import DISK
from tests.puzzles.examples import generated
from tests.puzzles.formats.reading import read, refusal, sample
from tests.puzzles.formats.styles import Style, written

CARDOKU, CROSSCARDS = sample("cardoku")[0], sample("crosscards")[0]


@pytest.mark.parametrize(
    "line",
    [
        "and 2H",
        "2H.",
        "also the 2♥!",
        "Spare: 2H",
        "- 2H",
        "(2H)",
        "♥ 2",
        "2 H",
        "and the two of hearts",
        "& 2h",
    ],
)
def test_a_card_after_the_list_joins_it(line):
    (puzzle,), warnings = read(CROSSCARDS + line)
    assert (set(puzzle.cards) - set(sample("crosscards")[1].cards), warnings) == ({read_card("2H")}, [])


@pytest.mark.parametrize("last", ["KC.", "and KC", "King of clubs", "Clubs: K", "K ♣", "**KC**"])
def test_the_last_card_may_be_on_a_line_of_its_own(last):
    assert read(CROSSCARDS.replace(" KC\n", f"\n{last}\n")) == ([sample("crosscards")[1]], [])


@pytest.mark.parametrize("typo", ["KX", "K", "C", "KCC", "1OC", "11C", "7C7", "KC KX"])
@pytest.mark.parametrize("after", ["", "2H\n"])
def test_a_misspelt_card_is_named_with_its_line(typo, after):
    error = refusal(CROSSCARDS.replace(" 7C KC\n", f"\n{typo}\n{after}"))
    assert error.line == 9
    assert f"'{typo.split()[-1]}' is not a card" in str(error)


@pytest.mark.parametrize(
    "note",
    [
        "Start with the 2H in the corner",
        "Queen of Hearts",
        "KX",
        "12",
        "Two Pairs",
        "maybe 2♥ as well",
        "perhaps KX too",
    ],
)
def test_a_note_after_a_puzzle_that_may_matter_draws_a_warning(note):
    puzzles, (warning,) = read(f"{CROSSCARDS}{note}\n")
    assert puzzles == [sample("crosscards")[1]]
    assert warning.startswith(f"mine.txt, line 9: Skipped '{note}'")


@pytest.mark.parametrize(
    "note",
    [
        *("Good luck!", "As played on Tuesday", "Cardoku 2", "Solution on page 5", "Cards are fun", "* * *"),
        *("♠ ♥ ♦ ♣", "-----", "# cardoku", "# cards: 2H", "## Solution", "Name: ______", "Easy"),
    ],
)
def test_titles_and_notes_around_puzzles_are_skipped_quietly(note):
    text = "\n".join([note, CARDOKU, note, CROSSCARDS, note])
    assert read(text) == ([sample("cardoku")[1], sample("crosscards")[1]], [])


@pytest.mark.parametrize("line", [2, 7, 8])
def test_prose_inside_a_puzzle_draws_a_warning_with_its_line(line):
    lines = CROSSCARDS.split("\n")
    lines.insert(line - 1, "Set by Kim")
    puzzles, (warning,) = read("\n".join(lines))
    assert puzzles == [sample("crosscards")[1]]
    assert warning.startswith(f"mine.txt, line {line}: Skipped 'Set by Kim'")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (CARDOKU.replace(" 5H  8D", "Set by Kim\n 5H  8D"), 5, "'Set by Kim' is not a row"),
        (re.sub(r" QD.*\n", "", CARDOKU), 1, "has 6 rows, but a 7×7 Cardoku has 7"),
        (CARDOKU.replace("2H   .   .  5C", "2H"), 2, "has 4 cells, but a 7×7 Cardoku has 7"),
        (re.sub(r"(?m)^(.{23}).{4}$", r"\1", CARDOKU), 8, "has 7 rows, but a 6×6 Cardoku has 6"),
        (CARDOKU.replace("cards:", ""), 9, "Is a label such as cards: missing"),
        (CARDOKU.replace("cardoku", "Cardoku 6×6"), 2, "has 7 cells, but a 6×6"),
        (CARDOKU + CARDOKU.replace("cardoku", "The next one"), 11, "They follow 'The next one' on line 10"),
        (CARDOKU + CARDOKU.replace("cardoku\n", "").partition("cards")[0], 10, "belong to no puzzle"),
        (CARDOKU.partition("cards")[0] + "crads: 2S", 9, "Did you mean 'cards'"),
        (CARDOKU.partition("cards")[0] + "cards: ?", 9, "'?' is not a card"),
        (CROSSCARDS.replace("crosscards", "cardoku"), 7, "A Cardoku has no clues"),
        (
            CROSSCARDS.replace("  .   .  QS   .   . | Quad Sequence", ",,QS,,,Qaud Sequence"),
            3,
            "Unknown clue",
        ),
        (CARDOKU + "solution: on page 5", 10, "Put a grid after solution:"),
        (CARDOKU + "♠ 4 6H", 10, "'6H' is not one of the spades"),
        ("cardoku\nAS 2H 3D\n. . .\n. . .", 2, "but a Cardoku has 4, 5, 6 or 7"),
    ],
)
def test_an_error_gives_the_true_cause_and_its_line(text, line, message):
    error = refusal(text)
    assert (error.line, message in str(error)) == (line, True), error


def test_a_label_between_a_sheets_heading_and_its_grid_is_a_note():
    puzzles, (warning,) = read(CARDOKU.replace("cardoku", "7 Cardoku Easy\nSolution"))
    assert puzzles == [sample("cardoku")[1]]
    assert warning.startswith("mine.txt, line 2: Skipped 'Solution'")


def test_a_heading_from_a_sheet_gives_the_puzzle_its_number():
    Path("copy.txt").write_text(CARDOKU.replace("cardoku", "7 Cardoku Easy") + "Cardoku 9\n" + CARDOKU[8:])
    assert [each.number for each in load_puzzles("copy.txt", DISK)] == [7, 9]
    assert load_puzzles("copy.txt", DISK, 9)[0].graded().number is None  # It need not be the library's.


@pytest.mark.parametrize(
    ("key", "meant"), [("card", "cards"), ("soluton", "solution"), ("atempt", "attempt")]
)
def test_a_key_close_to_a_known_one_draws_one_warning(key, meant):
    record = json.dumps(json.loads(draft_to_json(sample("cardoku")[1])) | {key: None})
    assert read(f"\n{record}\n{record}")[1] == [
        f"mine.txt, line 2: Skipped the key '{key}'. Did you mean '{meant}'?"
    ]


def test_other_keys_are_quiet_unless_they_hold_cards():
    record = json.loads(draft_to_json(sample("cardoku")[1])) | {"author": "Kim", "id": 3, "hand": ["2H"]}
    (warning,) = read(json.dumps(record))[1]
    assert "'hand' and its cards" in warning


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_every_size_is_read_as_it_was_written_without_a_warning(size):
    graded = replace(generated("cardoku", "easy", grid=size)[0], number=3)
    for text in (
        to_text(graded),
        to_json(graded),
        draft_to_text(graded.puzzle),
        draft_to_json(graded.puzzle),
    ):
        assert read(text) == ([graded.puzzle], [])


@pytest.mark.parametrize(("size", "deck"), [(4, 24), (5, 32), (6, 40)])
def test_without_cards_the_rest_of_that_sizes_deck_is_available(size, deck):
    graded = generated("cardoku", "easy", grid=size)[0]
    for text in (re.sub("cards:.*", "", to_text(graded)), re.sub(r'"cards":.*?\],', "", to_json(graded))):
        (puzzle,), _ = read(text)
        assert len({*puzzle.cards, *puzzle.grid} - {None}) == deck


@pytest.mark.parametrize(
    ("lose", "message"), [(lambda rows: rows.pop(), "7 rows"), (lambda rows: rows[0].pop(), "Row 1")]
)
def test_json_with_a_lost_row_or_cell_is_refused(lose, message):
    record = json.loads(draft_to_json(sample("cardoku")[1]))
    lose(record["grid"])
    assert message in str(refusal(json.dumps(record)))


@pytest.mark.parametrize("style", [Style(), Style(",", "{title} 1", empty="", labels="both", cards="table")])
@pytest.mark.parametrize(("kind", "size"), [("cardoku", 4), ("cardoku", 6), ("crosscards", 5)])
def test_an_attempt_may_be_a_filled_in_copy(kind, size, style):
    graded = generated(kind, "easy", grid=size)[0]
    puzzle, cell = graded.puzzle, graded.puzzle.empty_cells[0]
    grid = [card and card.code for card in puzzle.grid]
    grid[cell] = graded.solution[cell].code
    Path("puzzle.txt").write_text(to_text(graded))
    Path("attempt.txt").write_text(written(puzzle, kind_of(puzzle), style, grid=grid), encoding="utf-8")
    (attempted,) = load_attempted_puzzles("puzzle.txt", DISK, None, "attempt.txt")
    assert attempted.answers() == {cell: graded.solution[cell]}


@pytest.mark.parametrize("around", ["```json\n{}```", "// exported on Tuesday\n{}", "# mine\n[{}]\n# end"])
@pytest.mark.parametrize("number", [7, 7.0, "7"])
def test_json_as_other_programs_and_pages_give_it(around, number):
    puzzle = sample("cardoku")[1]
    record = json.loads(draft_to_json(puzzle)) | {"number": number}
    Path("mine.json").write_text(around.format(json.dumps(record) + "\n"))
    assert [(each.number, each.stated.puzzle) for each in load_puzzles("mine.json", DISK)] == [(7, puzzle)]


BY_SUIT = "♠ 2 3 5 J K\n♥ A 4 8 J Q\n♦ 4 5 6 9 10 K\n♣ 2 6 8 9 10 K\n"


@pytest.mark.parametrize(
    ("cards", "warned"),
    [
        (BY_SUIT, []),
        (re.sub("(?<=[♠♥♦♣]) ", "", BY_SUIT), []),
        ("**Cards to place:** " + BY_SUIT.replace("\n", " "), []),
        ("## Cards to place (22)\n" + re.sub("(?m)^(.)", r"- \1:", BY_SUIT), []),
        ("Cards to place\n| Suit | Cards |\n" + BY_SUIT, [10]),
        ("Cards to place\n" + BY_SUIT.replace("♦", "Cross them off\n♦"), [12]),
    ],
)
def test_more_lists_by_suit(cards, warned):
    puzzles, warnings = read(CARDOKU.partition("cards")[0] + cards)
    assert puzzles == [sample("cardoku")[1]]
    assert [int(re.search(r"line (\d+)", warning)[1]) for warning in warnings] == warned


@pytest.mark.parametrize("label", ["cards:", "Cards to place,,How to play", ""])
def test_prose_beside_a_suit_does_not_hide_its_cards(label):
    error = refusal(
        CARDOKU.partition("cards")[0] + label + "\n" + BY_SUIT.replace("\n", ",,Write one in each\n")
    )
    assert (error.line, "'Write' is not one of the spades" in str(error)) == (10, True)


@pytest.mark.parametrize("mark", ".-_?")
def test_an_attempt_may_be_empty_in_any_mark(mark):
    Path("puzzle.txt").write_text(CARDOKU + "attempt:\n" + f"{' '.join(mark * 7)}\n" * 7)
    assert load_puzzles("puzzle.txt", DISK)[0].stated.answers == {}


def test_an_attempt_may_cross_off_its_cards_but_not_misspell_its_label():
    Path("puzzle.txt").write_text(CARDOKU)
    begun = CARDOKU.replace("  .   .  JD", " 9C   .  JD").replace("10D KD", "xx KD")
    Path("attempt.txt").write_text(begun)
    assert load_attempted_puzzles("puzzle.txt", DISK, None, "attempt.txt")[0].answers() == {
        0: read_card("9C")
    }
    Path("attempt.txt").write_text(CARDOKU + begun.replace("cardoku", "atempt:").partition("cards")[0])
    with pytest.raises(InputError, match=r"line 10: .* Did you mean 'attempt'"):
        load_attempted_puzzles("puzzle.txt", DISK, None, "attempt.txt")
