"""Long words in narrow boxes. Each letter is half as wide as its size."""

import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit.files.templates import built_in, merge_templates
from printkit.language import in_current_language, use_language
from printkit.run import Run
from tests import paper
from tests.books.helpers import SMALL, built, rendered
from tests.from_disk import DISK
from tests.layouts.test_placing import marks
from tests.running import ROOT


def lines(text, letters, locale="de", size=10, keys=""):
    """The lines and their size, in a box that is so many `letters` wide."""
    Path("language.yaml").write_text(f"locale: {locale}")
    with Run().active():
        use_language("language.yaml", DISK)
        box = f"a: {{text: '{{words}}', width: {letters * size / 2}pt, size: {size}pt, {keys}}}"
        found = marks(box, words=text)
    return [mark.text for mark in found], found[0].size


@pytest.mark.parametrize(
    ("locale", "text", "letters", "expected"),
    [
        ("de", "Der Grundstapel", 9, ["Der", "Grund-", "stapel"]),
        ("de", "Inhaltsverzeichnis", 12, ["Inhalts-", "verzeichnis"]),
        ("de", "Donaudampfschifffahrt", 8, ["Donau-", "dampf-", "schiff-", "fahrt"]),
        ("de-CH", "Cardoku-Rätsel", 10, ["Cardoku-", "Rätsel"]),
        ("de", "5er-Folge", 6, ["5er-", "Folge"]),
        ("es", "¡Rompecabezas!", 10, ["¡Rompe-", "cabezas!"]),
        ("fr", "le raisonnement", 10, ["le raison-", "nement"]),
        ("en", "foun\u00addations", 9, ["foun-", "dations"]),
    ],
)
def test_a_long_word_breaks_and_keeps_its_size(locale, text, letters, expected):
    assert lines(text, letters, locale) == (expected, 10)


def test_a_word_that_fits_a_line_is_left_whole():
    assert lines("Der Grundstapel", 12) == (["Der", "Grundstapel"], 10)


@pytest.mark.parametrize(
    ("text", "locale", "keys"),
    [
        ("foundations", "en", ""),
        ("built-up-to", "en-GB", ""),
        ("Grundstapel", "fi", ""),
        ("Grundstapel", "de", "wrap: no"),
        ("Grundstapel", "de", "height: 13pt"),
        ("CrossCards!", "de", ""),
        ("10-B-D-K-A♠", "de", ""),
    ],
)
def test_others_shrink(text, locale, keys):
    found, size = lines(text, 9, locale, keys=keys)
    assert found == [text] and size < 9


def test_no_games_name_is_broken():
    titles = {
        merge_templates("games", [name], translate=in_current_language).get("title")
        for name in built_in("games")
    }
    for name in ("Cardoku", *(title for title in titles if title and " " not in title)):
        assert lines(name, len(name) * 0.75)[0] == [name]


def test_a_heading_shrinks_a_little_before_it_breaks():
    assert lines("Kartenrätsel", 11, size=30)[0] == ["Kartenrätsel"]
    assert lines("Kartenrätsel", 7, size=30) == (["Karten-", "rätsel"], 30)


def test_a_soft_hyphen_that_is_not_needed_leaves_no_trace():
    text = 'title: "Rainy\\u00addays"\nbinding: screen\n' + SMALL.replace("{", '{title: "Warm\\u00adups", ')
    path = rendered(built(text))
    reader = PdfReader(path)
    assert "Rainydays" in paper.texts(path)[2] and "\u00ad" not in "".join(paper.texts(path))
    assert reader.metadata.title == "Rainydays"
    assert "Warmups" in [entry.title for entry in reader.outline if not isinstance(entry, list)]


def test_english_loads_no_dictionary():
    script = (
        "import sys, printkit; printkit.make_puzzles('crosscards', library='1', title='Extraordinarily' * 4);"
        "sys.exit('pyphen' in sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r}); {script}"], check=True
    )
