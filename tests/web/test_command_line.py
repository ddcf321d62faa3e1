"""The shown command passes any text on as it is."""

import subprocess

import pytest

from printkit.web.command_line import command_line, quote_for_cmd, quote_for_powershell, quote_for_sh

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
    line = " ".join(["printf '%s\\n'", *map(quote_for_sh, AWKWARD)])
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
    assert (quote_for_powershell(word), quote_for_cmd(word)) == (in_powershell, in_cmd)


def spelt(command, arguments):
    return " ".join(piece["text"] for piece in command_line(command, arguments, quote_for_sh))


def test_no_value_passes_for_a_flag():
    arguments = {"source": "-a.pdf", "binding": "--help", "reverse_backs": True}
    assert spelt("bind", arguments) == "printkit bind --binding=--help --reverse-backs -- -a.pdf"


def test_a_flag_is_spelt_and_repeated_as_it_is_declared():
    arguments = {"source": "a.txt", "exclude": ["b,c.pdf", "d.pdf"]}
    assert spelt("puzzles", arguments) == "printkit puzzles --from a.txt --exclude b,c.pdf --exclude d.pdf"
