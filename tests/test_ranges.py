"""One reader serves every range that a user types."""

import pytest

from printkit.errors import InputError
from printkit.ranges import parse_range, parse_whole_numbers, split_ranges


@pytest.mark.parametrize("text", ["1-3", "1 – 3", "1‑3", "1..3", "1…3", "1 TO 3", "#1-#3", " 1-3 by 1 "])
def test_a_range_has_many_spellings(text):
    assert parse_whole_numbers(text) == range(1, 4)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("08-10", "08 09 10"), ("1 to -1", "1 0 -1"), ("0-1 by 0.5", "0.0 0.5 1.0"), ("0-11/5", "0 5 10")],
)
def test_numbers_are_written_as_they_were_typed(text, numbers):
    assert list(parse_range(text).texts()) == numbers.split()


@pytest.mark.parametrize("text", ["", "ace", "1-", "1-2-3", "1.5", "0-1 by 0.5"])
def test_other_text_holds_no_whole_numbers(text):
    assert parse_whole_numbers(text) is None


def test_a_step_of_zero_is_refused():
    with pytest.raises(InputError, match="never ends"):
        parse_range("1-5 by 0")


def test_a_list_is_split_between_its_ranges():
    entries = split_ranges("#7, 1 to 5;9 3 - 1 0-10 by 5")
    assert [list(parse_whole_numbers(entry)) for entry in entries] == [
        [7],
        [1, 2, 3, 4, 5],
        [9],
        [3, 2, 1],
        [0, 5, 10],
    ]
