"""Names, arguments and flags may be added, but none may go or change its default."""

import dataclasses
import inspect
import json
from functools import reduce

import pytest
from typer.main import get_command

import printkit
from printkit.cli.app import make_app
from tests.release_1_0_0 import FILES
from tests.running import SAMPLES, run

RELEASED = json.loads((FILES / "interface.json").read_text())


def written(parameter):
    """A star marks an argument that can only be given by name."""
    star = "*" if parameter.kind == parameter.KEYWORD_ONLY else ""
    return star + str(parameter.replace(annotation=parameter.empty))


@pytest.mark.parametrize(("name", "released"), RELEASED["functions"].items())
def test_every_call_still_binds(name, released):
    function = reduce(getattr, name.split("."), printkit)
    now = list(map(written, inspect.signature(function).parameters.values()))
    positional = [each for each in released if not each.startswith("*")]
    assert now[: len(positional)] == positional
    assert set(released) <= set(now)
    assert all("=" in added for added in set(now) - set(released))


@pytest.mark.parametrize(("name", "members"), RELEASED["classes"].items())
def test_every_class_keeps_its_members(name, members):
    found = getattr(printkit, name)
    fields = [field.name for field in dataclasses.fields(found)] if dataclasses.is_dataclass(found) else []
    assert name in printkit.__all__
    assert set(members) <= {*dir(found), *fields}


@pytest.mark.parametrize("error", [printkit.InputError, printkit.PuzzleError])
def test_errors_are_still_plain_exceptions(error):
    assert issubclass(error, printkit.PrintkitError)
    assert (str(error("Wrong.")), error("Wrong.").args, error().args) == ("Wrong.", ("Wrong.",), ())


@pytest.mark.parametrize(("command", "released"), RELEASED["commands"].items())
def test_every_flag_keeps_its_default(command, released):
    now = {
        flag if each.param_type_name == "option" else "ARGUMENT": "required"
        if each.required
        else each.default
        for each in get_command(make_app()).commands[command].params
        for flag in each.opts
    }
    assert {flag: now.get(flag, "gone") for flag in released} == released
    assert all(now[added] != "required" for added in now.keys() - released.keys())


@pytest.mark.parametrize(
    ("name", "status"), [("cardoku.txt", 0), ("cardoku-two-solutions.txt", 1), ("missing.txt", 2)]
)
def test_exit_statuses(name, status):
    assert run("check", SAMPLES / name, status=status).returncode == status


@pytest.mark.parametrize(
    "call",
    [
        lambda: printkit.make_deck(
            "nSolitaire", only=["flowers 5"], colours="Red; Blue", bleed=0, flip="Long edge"
        ),
        lambda: printkit.make_deck("nsolitaire", only="red 5", theme="", font="", format="", dpi=150.0),
        lambda: printkit.make_puzzles("Cardoku", level="", count=1, title="", layout=""),
        lambda: printkit.make_puzzles("cardoku", library="1", format="json", paper="none", theme="none"),
        lambda: printkit.make_puzzles("", source=SAMPLES / "cardoku.txt", format="txt"),
        lambda: printkit.make_book(FILES / "mine" / "book.yaml", binding="", flip="", page="", title=""),
        lambda: printkit.calibrate(across="1,5", down=-1),
    ],
)
def test_loose_arguments_that_it_accepted_are_not_refused(call):
    assert call().files[0].stat().st_size
