import json
import os
from pathlib import Path

import pexpect
import pytest
from typer.main import get_command
from typer.testing import CliRunner

import printkit
from printkit.cli.app import make_app
from tests.running import PRINTKIT, run

COMMANDS = [
    "web",
    "games",
    "deck",
    "kit",
    "calibrate",
    "puzzles",
    "check",
    "solve",
    "hint",
    "compose",
    "deals",
    "odds",
    "book",
    "bind",
    "make",
    "templates",
]


def test_every_command_has_examples_in_its_help():
    assert list(get_command(make_app()).commands) == COMMANDS
    for command in COMMANDS:
        assert (
            f"Examples:\n    printkit {command}" in CliRunner().invoke(make_app(), [command, "--help"]).output
        )


def test_version():
    assert run("--version").stdout == f"printkit {printkit.__version__}\n"


def test_the_shell_completes_games():
    asked = {"_PRINTKIT_COMPLETE": "complete_bash", "COMP_WORDS": "printkit deck nf", "COMP_CWORD": "2"}
    assert run(env=asked).stdout.split() == ["nfreecell", "nfreecell2"]


def test_options_forgive_case_spaces_and_spelling():
    run("deck", "nsolitaire", "--colours", "red,blue", "--paper", "a4", "-o", "plain.pdf")
    run(
        "Deck",
        "nSolitaire",
        "--Color",
        "Red, Blue",
        "--paper",
        "A4",
        "--size",
        "63,5 x 88,9 mm",
        "-o",
        "typed.pdf",
    )
    assert Path("plain.pdf").read_bytes() == Path("typed.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "nearest"),
    [
        ("puzzles cardoko", "cardoku"),
        ("puzzles cardoku --level hrad", "hard"),
        ("kit fours --theme moon", "mono"),
        ("dekc", "deck"),
    ],
)
def test_a_misspelt_name_gets_the_nearest(arguments, nearest):
    assert f"Did you mean '{nearest}'" in run(*arguments.split(), status=2).stderr


def test_the_public_names():
    """Each is a promise to every later release."""
    assert set(printkit.__all__) == {
        *("make_deck", "make_kit", "make_puzzles", "make_book", "bind_pdf", "calibrate", "Report"),
        *("make_solutions", "make_project", "make_deals", "odds", "Odds"),
        *("check", "solve", "hint", "compose", "Check", "Marks", "Solution", "Hint", "Draft"),
        *("list_games", "list_templates", "copy_template", "write_schemas", "GameInfo", "Template"),
        *("PrintkitError", "InputError", "PuzzleError", "__version__"),
    }
    assert all(getattr(printkit, name).__doc__ for name in printkit.__all__)


def test_a_copied_template_prints_the_same_as_the_built_in_one():
    assert all(template.description for template in printkit.list_templates())
    copied = printkit.copy_template("face-numeral").files[0]
    decks = (printkit.make_deck("nsolitaire", layout=layout, only="red") for layout in (None, copied))
    assert len({report.files[0].read_bytes() for report in decks}) == 1


def test_the_schemas_name_every_key():
    schemas = {path.stem: json.loads(path.read_text()) for path in printkit.write_schemas().files}
    assert {"title", "sections", "extends"} <= schemas["schema-book"]["properties"].keys()
    assert "left" in schemas["schema-layout"]["$defs"]["Box"]["properties"]
    assert "table" in schemas["schema-game"]["properties"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("kit Cardoku", "printkit puzzles cardoku"),
        ("deck fours --layout cardoku", "no part of a deck or kit"),
        ("puzzles cardoku --layout face-pips", "Use one that extends cardoku"),
        ("book --layout cardoku", "puzzle_layouts"),
    ],
)
def test_a_name_given_to_the_wrong_command_is_explained(arguments, message):
    assert message in run(*arguments.split(), status=2).stderr


def test_long_work_shows_progress_on_a_terminal():
    arguments = ["puzzles", "cardoku", "--level", "easy", "--count", "20", "--format", "json"]
    shown = pexpect.spawn(
        PRINTKIT[0], [*PRINTKIT[1:], *arguments], env={**os.environ, "TERM": "xterm"}
    ).read()
    assert b"20/20" in shown
