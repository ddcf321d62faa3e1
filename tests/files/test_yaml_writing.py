"""Writing YAML that printkit reads back as the same."""

import random

import pytest

from printkit.files.yaml.tree import parse_yaml, to_plain
from printkit.files.yaml.writing import change_keys, dump_yaml

PIECES = [
    *(
        "No",
        "2027",
        "null",
        "~",
        "a: b",
        " #2",
        "#c00",
        "!say x",
        "*a",
        "&a",
        "- ",
        "“Hi”",
        "‘a’",
        "'",
        '"',
        "\\",
    ),
    *(
        "\n",
        "\n\n",
        "\t",
        " ",
        "\u00a0",
        "\u2028",
        "\x85",
        "\r",
        "\ufeff",
        "😀",
        "é",
        "{",
        "]",
        ",",
        "---",
        "• ",
        "?",
    ),
]


def read(text):
    return to_plain(parse_yaml(text, "it.yaml"))


def test_any_text_stays_as_it_is():
    chance = random.Random(1)
    for text in [*PIECES, *("".join(chance.choices(PIECES, k=chance.randint(2, 5))) for _ in range(500))]:
        keys = {"title": text, "also_by": [text, "x"], "sections": [{"title": text}], "last": text}
        assert read(dump_yaml(keys)) == keys


def test_it_is_written_as_a_person_would():
    keys = {
        "title": "No",
        "hints": True,
        "blurb": "One\ntwo",
        "sections": [{"title": {"!say": "a.b"}, "count": 2}],
    }
    written = "title: 'No'\nhints: yes\nblurb: |-\n  One\n  two\nsections:\n  - {title: !say a.b, count: 2}\n"
    assert dump_yaml(keys) == written


def test_a_change_leaves_the_other_lines_alone():
    text = "# Mine\ntitle: |\n  Old\n  one\n\n# Who\nAuthor:   Me  # really\nhints: yes"
    changed = change_keys(text, {"title": "New", "seed": 7}, {"hints"})
    assert changed == "# Mine\ntitle: New\n\n# Who\nAuthor:   Me  # really\nseed: 7\n"


@pytest.mark.parametrize(
    "text",
    [
        "title: &t Old\nauthor: *t\n",
        "{title: Old, author: Old}",
        "  title: Old\n  author: Old\n",
        "title: Old\nauthor: Old\n...\n",
    ],
)
def test_any_style_of_file_can_be_changed(text):
    changed = change_keys(text, {"title": "New", "seed": 7}, set())
    assert read(changed) == {"title": "New", "author": "Old", "seed": "7"}


def test_an_untouched_entry_keeps_its_spacing_and_line_breaks():
    text = "boxes:\n    a: {left:   010,\n        top: ~}   # mine\n\n# Words\nday: 2027-13-45\n"
    added = change_keys(text, {"b": {"fill": "#c00"}}, under="boxes")
    assert added == text.replace("mine\n", 'mine\n    b:\n        fill: "#c00"\n')


def test_the_comments_of_changed_and_removed_keys_stay():
    text = "# Top\nhints: yes\n# Name\nTitle: Old  # short\nsections:\n- {count: 1}\n# End\n"
    changed = change_keys(text, {"title": "New", "sections": [{"count": 1}, {"count": 2}]}, {"hints"})
    assert changed == "# Top\n# Name\nTitle: New  # short\nsections:\n- {count: 1}\n- {count: 2}\n# End\n"


@pytest.mark.parametrize("line", ["author:\tMe", "author: “Me: I”", "author:\u00a0Me"])
def test_a_file_that_only_printkit_reads_keeps_its_comments(line):
    text = f"# Mine\n{line}\n# Name\ntitle: Old\n"
    changed = change_keys(text, {"title": "New"})
    assert read(changed) == read(text) | {"title": "New"}
    assert changed.startswith("# Mine\n") and "# Name\n" in changed
