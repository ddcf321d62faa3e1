"""Writing YAML that printkit reads back as the same."""

import random

import pytest

from printkit.web.yaml_text import as_json, as_yaml, tree_of, with_changes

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
    return as_json(tree_of(text, "it.yaml"))


def test_any_text_stays_as_it_is():
    chance = random.Random(1)
    for text in [*PIECES, *("".join(chance.choices(PIECES, k=chance.randint(2, 5))) for _ in range(500))]:
        keys = {"title": text, "also_by": [text, "x"], "sections": [{"title": text}], "last": text}
        assert read(as_yaml(keys)) == keys


def test_it_is_written_as_a_person_would():
    keys = {
        "title": "No",
        "hints": True,
        "blurb": "One\ntwo",
        "sections": [{"title": {"!say": "a.b"}, "count": 2}],
    }
    written = "title: 'No'\nhints: yes\nblurb: |-\n  One\n  two\nsections:\n  - {title: !say a.b, count: 2}\n"
    assert as_yaml(keys) == written


def test_a_change_leaves_the_other_lines_alone():
    text = "# Mine\ntitle: |\n  Old\n  one\n\n# Who\nAuthor:   Me  # really\nhints: yes"
    changed = with_changes(text, {"title": "New", "seed": 7}, {"hints"})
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
    changed = with_changes(text, {"title": "New", "seed": 7}, set())
    assert read(changed) == {"title": "New", "author": "Old", "seed": "7"}
