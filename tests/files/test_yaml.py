"""YAML as people save it, and the errors when it is wrong."""

import codecs
from pathlib import Path

import pytest

from printkit import InputError, limits
from printkit.files.yaml.tree import parse_yaml
from tests.from_disk import load_book, load_game, load_layout, load_theme

BOOK = """\
title: "Zoë: a book"
page: 148.5x210mm
binding: punched
ink: colour
sections:
  - kind: cardoku
    per_page: 2
"""


def save(content, name="mine.yaml"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def meaning(book):
    return book.title, book.page_size, book.binding, book.ink, [(s.kind, s.per_page) for s in book.sections]


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + BOOK.encode(),
        BOOK.encode("utf-16"),
        BOOK.encode("utf-16-be"),
        BOOK.encode("cp1252"),
        BOOK.replace("\n", "\r\n"),
        BOOK.replace("\n", "\r"),
        BOOK.replace(" ", "\u00a0"),
        BOOK.replace('"Zoë: a book"', "“Zoë: a book”"),
        BOOK.replace("  - ", "  – "),
        BOOK.replace("title", "Title").replace("per_page", "Per Page"),
        BOOK.replace("148.5x210mm", "148,5 × 210 MM"),
        BOOK.replace("colour", "Color"),
        f"---\n{BOOK}...\n",
    ],
    ids=range(13),
)
def test_a_file_means_the_same_however_it_was_saved(content):
    assert meaning(load_book(save(content))) == meaning(load_book(save(BOOK, "clean.yaml")))


@pytest.mark.parametrize(
    "title", ["2027", "No", "1.50", "007", "2026-12-25", "12:30", "She said “no”", "It’s"]
)
def test_a_title_is_never_taken_for_a_number_or_a_truth(title):
    assert load_book(save(BOOK.replace('"Zoë: a book"', title))).title == title


def test_american_spelling_names_the_same_key():
    assert load_theme(save('colors:\n  Accent: "#C00"\n')).colour("accent") == (204, 0, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("boxes:\n  title:\n    widht: 3mm\n", r"line 3: unknown key 'widht'. Did you mean 'width'\?"),
        (
            "boxes:\n  titel:\n    top: 3mm\n",
            r"line 2: box 'titel' is new and shows nothing. Did you mean 'title'",
        ),
        ("boxes:\n  title:\n    fill: #c00\n", r'line 3: YAML takes #c00 for a comment.*"#c00"'),
        ("boxes:\n  title: {fill: #c00}\n", "line 2: YAML takes #c00 for a comment"),
        (
            "boxes:\n  title:\n    top: 1mm\n    Top: 2mm\n",
            "line 4: duplicate key 'Top', first given on line 3",
        ),
        ("boxes:\n\ttitle: {top: 1mm}\n", "line 2: a tab is not allowed"),
        ("boxes:\n  title:\n    top: 3\n", "line 3: '3' is not a length"),
        ("boxes:\n  title: {top: 3,5mm}\n", "line 2: .*'5mm'. Inside braces, write decimals with a point"),
        ("boxes:\n  title:\n    align: centr\n", r"line 3: Unknown align 'centr'. Did you mean 'centre'\?"),
        ("boxes:\n  title:\n    wrap: perhaps\n", "line 3: 'wrap' is 'perhaps' but should be yes or no"),
        ("boxes:\n  title:\n    in: paeg\n", r"line 3: there is no box 'paeg'. Did you mean 'page'\?"),
        ("boxes:\n  page:\n    in: title\n", "lies inside itself"),
        ("shapes:\n  star: five points\n", "line 2: 'five points' is not SVG path data"),
        ("boxes: [\n", "this is not valid YAML"),
        ("words:\n  a: !!python/object/apply:os.getcwd []\n", "line 2: YAML tags are not supported"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(content, message):
    with pytest.raises(InputError, match=message) as raised:
        load_layout(save(f"{content}extends: cardoku\n"))
    assert "mine.yaml, line " in str(raised.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "expected one set of 'key: value' lines"),
        ("- a\n- b\n", "expected one set of 'key: value' lines"),
        (b"PK\x03\x04word", "is not a plain text file"),
        ("extends: cardokku\n", r"line 1: Unknown layout 'cardokku'. Did you mean 'cardoku'\?"),
        ("extends: gone.yaml\n", "line 1: there is no file gone.yaml"),
        ("extends: mine.yaml\n", "goes round in a circle"),
        ("words: " + "[" * 5000 + "]" * 5000, "nested deeper than the limit"),
        ("#" * (limits.YAML_BYTES + 1), "larger than the limit of 1 MB"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_layout_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        load_layout(save(content))


def test_a_chain_of_extends_has_a_limit():
    save("extends: cardoku\n", "1.yaml")
    for link in range(2, 19):
        save(f"extends: {link - 1}.yaml\n", f"{link}.yaml")
    assert "grid" in load_layout("17.yaml").boxes
    with pytest.raises(InputError, match="past the limit of 17 files"):
        load_layout("18.yaml")


def test_extends_merges_keys_and_starts_from_its_own_folder():
    save("boxes:\n  a: {fill: red, left: 1pt, width: 5pt}\n  b: {fill: blue}\n", "set/base.yaml")
    layout = load_layout(save("extends: base.yaml\nboxes:\n  a: {right: 2pt}\n  b: null\n", "set/mine.yaml"))
    box = layout.boxes["a"]
    assert (box.fill, box.left, box.right.points, box.width.points) == ("red", None, 2, 5)
    assert [name for name, _ in layout.children[None]] == ["a"]


@pytest.mark.parametrize(
    "comment",
    ["  #add more later", " #add more later", " #2nd batch", "  #bad", " # fine", " #face cards only"],
)
def test_a_comment_after_a_number_is_a_comment(comment):
    assert load_book(save(BOOK.replace("per_page: 2", f"count: 2{comment}"))).sections[0].count == 2


@pytest.mark.parametrize(
    ("line", "author"), [("Ann #add a surname", "Ann"), ("Ann  #1", "Ann"), (" #add me", "")]
)
def test_a_comment_after_text_is_a_comment(line, author):
    assert load_book(save(f"{BOOK}author: {line}\n")).author == author


def test_a_number_sign_that_would_cut_a_title_short_is_refused():
    with pytest.raises(InputError, match="takes #2 for a comment"):
        load_book(save(f"{BOOK}subtitle: Book #2\n"))


@pytest.mark.parametrize(
    "after", ["", "  medal: {fill: red}\n", "\n  medal:\n    fill: red\n  frame: null\n"]
)
@pytest.mark.parametrize("box", ["{fill: #c00}", '{text: "# it", fill: #C00000, line: 1pt}', "{fill: #add}"])
def test_a_colour_without_quotes_is_named_on_its_own_line(box, after):
    with pytest.raises(InputError, match=r"line 3: YAML takes #\w+ for a comment"):
        load_layout(save(f"extends: face-numeral\nboxes:\n  disc: {box}\n{after}"))


@pytest.mark.parametrize("quote", "\"'")
def test_a_no_break_space_in_quotes_is_kept(quote):
    book = load_book(save(f"{BOOK}author: {quote}A.\u00a0N. Other{quote}\nsubtitle:\u00a0Two\u00a0words\n"))
    assert (book.author, book.subtitle) == ("A.\u00a0N. Other", "Two words")


@pytest.mark.parametrize("key", ["cost", "omit", "weight"])
def test_a_key_that_is_close_to_none_gets_the_valid_ones(key):
    with pytest.raises(InputError, match=f"unknown key '{key}'. Choose from: title, .*subtitle"):
        load_book(save(f"{BOOK}{key}: 1\n"))


@pytest.mark.parametrize(
    ("extends", "description"),
    [
        ("suits: []\ncards: {all: {ranks: [1], suited: no}}", ""),
        ("extends: pack-standard", ""),
        ("extends: pack-numbers-4\ndescription: Mine", "Mine"),
        ("extends: freecell", "Every card is in view, and nearly every deal can be won"),
    ],
)
def test_a_game_never_takes_the_description_of_a_file_for_extending(extends, description):
    assert load_game(save(f"{extends}\n", "pack-rat.yaml")).description == description


@pytest.mark.parametrize(
    ("line", "key", "message"),
    [
        ("volume: 1000", "volume", "'volume' is '1000' but should be less than or equal to 999."),
        ("volume: lots", "volume", "'volume' is 'lots' but should be a whole number."),
        ("text_size: 2pt", "text_size", "'text_size' is '2pt' but should be greater than or equal to 4."),
        ("text_size: [9pt]", "text_size", "'text_size': expected a single value."),
        ("sections: []", "sections", "'sections' should be a list of at least 1 item."),
    ],
)
def test_a_wrong_value_is_explained_and_names_its_key(line, key, message):
    with pytest.raises(InputError) as raised:
        load_book(save(f"extends: pocket\n{line}\n"))
    assert str(raised.value).startswith(f"mine.yaml, line 2: {message}")
    assert raised.value.notice.values["key"] == key


@pytest.mark.parametrize("anchored", ["&t {}", "&t [{}]", "[&u {}, &t [*u, *u]]"])
def test_aliases_cannot_multiply_a_long_text(anchored):
    text = f"a: {anchored.format('word ' * 4000)}\nb: [{'*t, ' * 100}]"
    with pytest.raises(InputError, match="line 2: aliases repeat more than the limit"):
        parse_yaml(text, "it.yaml")
