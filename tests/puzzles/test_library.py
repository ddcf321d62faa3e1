import hashlib
import json

import pytest

from printkit import InputError, make_puzzles
from printkit.puzzles import library
from printkit.puzzles.solve.grading import grade
from tests import judge, paper
from tests.puzzles.examples import KINDS, LEVELS, codes
from tests.running import ROOT

# People cite these puzzles by number, so the files never change.
DIGESTS = {
    "cardoku": "be235920ceb835f3137aaeb549afd18dac20202e920bc281411f6d7b32ad03ac",
    "crosscards": "89f45bd6d52efa05ccad2ca977e1439986245529b8cc3faa70564c4dba80a4ed",
}


def test_the_numbers_are_fixed_for_good_in_under_4_mb():
    contents = {kind: (ROOT / "puzzles" / f"{kind}.bin").read_bytes() for kind in KINDS}
    assert {kind: hashlib.sha256(content).hexdigest() for kind, content in contents.items()} == DIGESTS
    assert sum(map(len, contents.values())) < 4_000_000


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_share_a_solution(kind):
    assert len({library.stored(kind, number)[1] for number in range(1, 20_001)}) == 20_000


@pytest.mark.parametrize("kind", KINDS)
def test_a_seeded_sample_is_unique_and_of_its_level(kind):
    numbers = [
        1,
        5000,
        5001,
        10_000,
        10_001,
        15_000,
        15_001,
        20_000,
        *library.draw(kind, "mixed", 120, seed=1),
    ]
    for graded in library.fetch(kind, numbers):
        assert judge.solutions_of(graded.puzzle) == [codes(graded.solution)]
        assert grade(graded.proven).level == graded.level == LEVELS[(graded.number - 1) // 5000]


def test_a_sheet_and_an_export_show_the_library_numbers():
    texts = paper.texts(make_puzzles("cardoku", library="7-8, 15073").files[0])
    assert [text.split()[:3] for text in texts[:3]] == [
        ["7", "Cardoku", "Easy"],
        ["8", "Cardoku", "Easy"],
        ["15073", "Cardoku", "Expert"],
    ]
    saved = make_puzzles("crosscards", library="any", level="hard", count=3, seed=1, format="json").files[0]
    assert all(10_000 < json.loads(line)["number"] <= 15_000 for line in saved.read_text().splitlines())


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ("0", "no puzzle 0"),
        ("1-20001", "no puzzle 20001"),
        ("9-3", "backwards"),
        ("5,001", "as 5001"),
        ("x", "'x'"),
    ],
)
def test_wrong_numbers_are_refused(numbers, message):
    with pytest.raises(InputError, match=message):
        make_puzzles("cardoku", library=numbers)
