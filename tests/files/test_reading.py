"""Turning a user's bytes into text."""

import pytest

from printkit import InputError
from printkit.files.reading import decode

WESTERN = "name;text\nÉpée;Piochez une carte à côté\nKönig;Zieh zwei Karten für 3 €\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((WESTERN, each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        ("", "utf-8"),
        ("A♠", "utf-8"),
    ],
)
def test_text_is_read_in_the_encoding_that_it_was_saved_in(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding), "it.csv") == text


def test_utf_8_is_known_by_an_accent_far_down_a_long_file():
    text = "Knight,1\n" * 40_000 + WESTERN
    assert decode(text.encode(), "it.csv") == text


@pytest.mark.parametrize("content", [b"{\\rtf1 Hello}", b"PK\x03\x04word", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_what_is_not_plain_text_is_refused(content):
    with pytest.raises(InputError, match=r"it\.csv is not a plain text file"):
        decode(content, "it.csv")
