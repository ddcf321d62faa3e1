"""A book's own prose: its paragraphs in every YAML style, its markup, and how it flows over pages."""

import re
from pathlib import Path

import pytest

from printkit.books.chapters.prose import paragraphs, split_at_titles, split_prose
from printkit.books.spec.loading import load_book
from printkit.geometry.colours import contrast
from tests import paper
from tests.books.helpers import SMALL, built, rendered
from tests.from_disk import DISK

LINES = "  One sentence is\n  wrapped. It has\n  - an item\n  that goes on\n  - another\n\n  The end.\n"
ON_SCREEN = f"extends: booklet\nbinding: screen\n{SMALL}"


def texts(prose):
    return [str(paragraph["text"]) for paragraph in paragraphs(split_prose(prose))]


def introduction(yaml):
    Path("book.yaml").write_text(f"extends: booklet\nintroduction: {yaml}\n{SMALL}")
    return load_book("book.yaml", DISK).introduction


def page_with(product, words):
    return next(page for page in paper.pages(rendered(product)) if words in page.extract_text())


@pytest.mark.parametrize(
    "yaml", [f"|\n{LINES}", f">\n{LINES}", f">- # note\n{LINES}", f"\n{LINES}", f"'{LINES.strip()}'"]
)
def test_every_yaml_style_gives_the_same_paragraphs(yaml):
    first, items, last = "One sentence is wrapped. It has", "• an item that goes on\n• another", "The end."
    assert texts(introduction(yaml)) == [first, items, last]


def test_double_quotes_keep_their_blank_lines_and_escapes():
    assert introduction('"One\n  line.\n\n  Two\\n\\nThree"') == "One line.\n\nTwo\n\nThree"


def test_a_wrapped_line_that_starts_with_a_dash_is_no_item():
    assert texts("Try it\n- or not.\n\nWin\n- or lose.") == ["Try it - or not.", "Win - or lose."]


def test_a_blurb_and_a_dedication_take_markup():
    product = built(
        f"{ON_SCREEN}cover_colour: '#f80'\ndedication: |\n  For **Zoë**,\n  *who* knew\n"
        "blurb: |\n  The **Q** and <font color=yellow>X</font>:\n  - big\n  - clear\n"
    )
    back = paper.pages(rendered(product))[-1]
    assert "The Q and X:\n• big\n• clear" in back.extract_text()
    letters = {char["text"]: char for char in reversed(back.chars)}
    assert "Bold" in letters["Q"]["fontname"]
    assert letters["X"]["size"] >= 18  # Large type needs less contrast.
    assert contrast([round(255 * part) for part in letters["X"]["non_stroking_color"]], (255, 136, 0)) >= 3
    dedication = page_with(product, "For Zoë,\nwho knew")
    faces = {char["text"]: char["fontname"].partition("-")[2] for char in dedication.chars}
    assert (faces["F"], faces["Z"], faces["h"]) == ("It", "BoldIt", "Regular")


def test_prose_has_the_common_icons_and_an_unknown_one_is_located():
    product = built(f"{ON_SCREEN}blurb: 'Fun :star:'\nintroduction: 'Win :coin: :haert:'\n")
    text = "".join(page.extract_text() for page in paper.pages(rendered(product)))
    assert ":haert:" in text and ":star:" not in text and ":coin:" not in text
    (warning,) = map(str, product.run.warnings)
    assert f"book.yaml, line {ON_SCREEN.count(chr(10)) + 2}" in warning and "'heart'" in warning


def test_bold_text_and_a_list_flow_over_pages():
    sentences = " ".join(f"Quiz {n} is a sentence of some length." for n in range(150))
    items = "".join(f"  {n}. Step\n" for n in range(1, 61))
    product = built(f"{ON_SCREEN}introduction: |\n  **{sentences}**\n\n{items}")
    pages = paper.pages(rendered(product))
    bold = [page for page in pages if "Quiz" in page.extract_text()]
    faces = {
        char["fontname"].partition("-")[2] for page in bold for char in page.chars if char["text"] == "Q"
    }
    assert len(bold) > 1 and faces == {"Bold"}
    steps = [[line for line in page.extract_text().splitlines() if "Step" in line[-4:]] for page in pages]
    assert sum(map(bool, steps)) > 1
    assert [line for page in steps for line in page] == [f"{n}. Step" for n in range(1, 61)]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Margaret Hale\nYork, 2027", "Margaret Hale\nYork, 2027"),
        ("With love,\n*Ann*\nann@example.com", "With love,\nAnn\nann@example.com"),
        ("one,  \ntwo", "one,\ntwo"),
        (
            "This line is long enough to be wrapped by\nMargaret",
            "This line is long enough to be wrapped by Margaret",
        ),
        ("#1 and # 2", "#1 and # 2"),
    ],
)
def test_a_line_break_stays_where_it_was_meant(typed, printed):
    assert texts(typed) == [printed]


@pytest.mark.parametrize(
    ("typed", "title", "titles"),
    [
        ("Preface\n\nHello.\n\n# Thanks\nTo Tom.", "", ["Preface", "Thanks"]),
        ("## *My* preface\nHello.\n## Thanks\nTo Tom.", "", ["My preface"]),
        ("Preface\n=======\nHello.\n\n<h1>Thanks</h1>To Tom.", "", ["Preface", "Thanks"]),
        ("# Preface\nHello.", "PREFACE", ["PREFACE"]),
        ("# 前言\n你好 Hello.", "", ["前言"]),
        ("Dear reader,\n\nHello.", "", [""]),
    ],
)
def test_a_files_headings_title_its_parts(typed, title, titles):
    parts = list(split_at_titles(split_prose(typed), title, from_file=True))
    assert [title for title, _ in parts] == titles
    words = " ".join(passage.words for _, part in parts for passage in part)
    assert "Hello." in words and not re.search("[#=]|reface", words)
