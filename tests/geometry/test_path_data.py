"""The quick reader of plain path data gives what svg.path gives."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit import InputError
from printkit.geometry.path_data import parse_path_data

NUMBER = st.integers(-999, 999).map(lambda tenths: f"{tenths / 10:g}")
COMMAND = st.one_of(
    st.tuples(st.just(letter), *[NUMBER] * count).map(" ".join)
    for letter, count in (("M", 2), ("l", 2), ("c", 6), ("z", 0))
)


@given(st.lists(COMMAND, max_size=12))
def test_plain_data_reads_as_it_does_with_commas(commands):
    plain = " ".join(["M 1 2", *commands])
    assert parse_path_data(plain) == parse_path_data(plain.replace("1 2", "1,2", 1))


@pytest.mark.parametrize("text", ["", "l 1 2", "M 1", "M - .", "M 0 0 l 9999999 0", "M 0 0 L 1e999 0"])
def test_what_cannot_be_drawn_is_refused(text):
    with pytest.raises(InputError, match="is not SVG path data"):
        parse_path_data(text)
