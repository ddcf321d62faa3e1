"""The shown command passes any text on as it is."""

import subprocess

import pytest

from printkit.web.command_text import command_text, for_cmd, for_powershell, for_sh
from printkit.web.makers import MAKERS

AWKWARD = [
    "a b",
    "it's",
    "'\\'",
    '"x"',
    "$(echo x)`echo x`",
    "*",
    "~",
    "#05a",
    "=ls",
    "a;b|c&d",
    "é ’",
    "!!",
    "\\",
]


def test_a_shell_reads_each_word_back():
    line = " ".join(["printf '%s\\n'", *map(for_sh, AWKWARD)])
    assert subprocess.check_output(["sh", "-c", line], text=True).splitlines() == AWKWARD


@pytest.mark.parametrize(
    ("word", "in_powershell", "in_cmd"),
    [
        ("--title", "--title", "--title"),
        ("red,blue", "'red,blue'", "red,blue"),
        ("Zoë’s $x & y's", "'Zoë’’s $x & y''s'", '"Zoë’s $x & y\'s"'),
        ("a b\\", "'a b\\'", '"a b\\\\"'),
        ('%x% "&"', "'%x% \"&\"'", '^"^%x^% \\^"^&\\^"^"'),
    ],
)
def test_the_shells_of_windows_have_their_own_quotes(word, in_powershell, in_cmd):
    assert (for_powershell(word), for_cmd(word)) == (in_powershell, in_cmd)


def test_no_value_passes_for_a_flag():
    arguments = {"source": "-a.pdf", "binding": "--help", "reverse_backs": True}
    shown = command_text(MAKERS["bind"], arguments, for_sh)
    assert shown == "printkit bind --binding=--help --reverse-backs -- -a.pdf"


def test_a_flag_is_spelt_and_repeated_as_it_is_declared():
    shown = command_text(MAKERS["puzzles"], {"source": "a.txt", "exclude": ["b,c.pdf", "d.pdf"]}, for_sh)
    assert shown == "printkit puzzles --from a.txt --exclude b,c.pdf --exclude d.pdf"
