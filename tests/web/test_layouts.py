"""What the layout editor asks about a file."""

import pytest

from printkit.files.reading import MemoryFiles
from printkit.files.templates import merge_templates
from printkit.files.yaml.tree import to_plain
from printkit.web.routes.layouts import copy_entry, list_names, read_layout
from tests.web.handlers import run_handler


def ask(handler, text, base="kit-box", **body):
    return run_handler(handler, {"it.yaml": text}, name="it.yaml", base=base, **body)


def merged(text):
    return to_plain(
        merge_templates("layouts", ["kit-box", "it.yaml"], MemoryFiles({"it.yaml": text.encode()}))
    )


def test_adding_every_box_changes_nothing():
    text = first = "extends: kit-box\n"
    for box in ask(list_names, text)["entries"]:
        text = ask(copy_entry, text, entry=box["name"])["text"]
    assert "    text: !say box.first_tab\n" in text
    assert all(box["written"] for box in ask(list_names, text)["entries"])
    assert merged(text) == merged(first)


@pytest.mark.parametrize(
    "text",
    [
        "# Mine\nboxes:\n    title: {size: 9%}  # small\n\n# Words\nwords: {a: b}\n",
        "# Mine\nboxes: {title: {size: 9%}}",
        "# Mine\nboxes:\n",
        "# Mine\nwords: {a: b}",
    ],
)
def test_a_box_is_added_to_any_style_of_file(text):
    added = ask(copy_entry, text, entry="edge")
    assert added["text"].startswith("# Mine\n")
    assert added["text"].split("\n")[added["line"] - 1].strip().startswith("edge:")
    assert merged(added["text"]) == merged(text.removesuffix("boxes:\n") + "\npart: box")
    assert ask(copy_entry, added["text"], entry="edge") == added


def test_a_layout_lists_its_blanks_and_a_theme_its_colours():
    variables = ask(list_names, "extends: face-numeral")["variables"]
    assert {"kind": "blanks", "name": "rank", "about": "the card's rank", "within": ""} in variables
    listed = ask(list_names, "text_size: 9pt", base="classic", group="themes")["entries"]
    assert {"name": "paper", "written": False, "colour": "#ffffff"} in listed


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("extends: back-stars", "back"),
        ("colours: {accent: red}", "theme"),
        ("extends: mono", "theme"),
        ("boxes: {a: null}", None),
        ("boxes: [", None),
    ],
)
def test_a_file_opens_with_what_it_is_for(text, part):
    read = ask(read_layout, text)
    assert (read["text"], read["part"]) == (text, part)
