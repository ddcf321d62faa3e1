"""Each puzzle and each solution cropped in a file of its own."""

import pytest
from PIL import Image

from printkit import InputError, check, make_puzzles
from tests import paper
from tests.paper import MM


@pytest.mark.parametrize(
    "options", [{"kind": "cardoku", "grid": 4}, {"kind": "crosscards", "theme": "large-print,mono"}]
)
def test_a_bare_puzzle_is_cropped_and_can_be_solved(options):
    sheet, key = make_puzzles(**options, count=1, seed=1, bare=True).files
    (puzzle,), (solution,) = (paper.grids(*paper.pages(path)) for path in (sheet, key))
    assert puzzle.solutions() == [solution.cells]
    for path in (sheet, key):
        assert all(1 * MM < side < 3.5 * MM for side in paper.margins(*paper.pictures(path, 144), 144))
        assert not any(words in paper.texts(path)[0] for words in ("How to play", "printkit", "Medium"))
    assert len(check(sheet)) == 1


def test_the_files_sort_in_pairs():
    files = make_puzzles("cardoku", library="9-10", bare=True, format="png", dpi=50, output="news").files
    names = ["news-09-puzzle.png", "news-09-solution.png", "news-10-puzzle.png", "news-10-solution.png"]
    assert [file.name for file in files] == sorted(names) == names
    with Image.open(files[0]) as first, Image.open(files[2]) as second:
        assert first.size == second.size


def test_solutions_can_be_left_out():
    files = make_puzzles("cardoku", library="1", bare=True, solutions="none", output="news.pdf").files
    assert [file.name for file in files] == ["news-1-puzzle.pdf"]


def test_what_belongs_to_a_sheet_is_warned_of_or_refused():
    (warning,) = make_puzzles("cardoku", library="1", bare=True, title="News").warnings
    assert "`title` has no effect" in warning
    with pytest.raises(InputError, match="Leave out `hints`"):
        make_puzzles("cardoku", library="1", bare=True, hints=True)
