"""An option is declared once, and an error says in fields where it lies."""

import inspect
import pickle
import typing
from pathlib import Path, PurePath

import pytest
from typer.main import get_command

import printkit
from printkit import InputError, make_book, make_deck, make_kit, make_puzzles
from printkit.api.options import signature_of
from printkit.api.puzzles import HandoutOptions
from printkit.cli.app import make_app
from tests.running import SAMPLES, run

FUNCTIONS = {
    "deck": "make_deck",
    "kit": "make_kit",
    "calibrate": "calibrate",
    "puzzles": "make_puzzles",
    "book": "make_book",
    "bind": "bind_pdf",
    "check": "check",
    "hint": "hint",
}


@pytest.mark.parametrize(("command", "name"), FUNCTIONS.items())
def test_a_function_and_its_command_take_the_same_typed_and_described_options(command, name):
    function = getattr(printkit, name)
    arguments = set(inspect.signature(function).parameters)
    flags = {each.name for each in get_command(make_app()).commands[command].params}
    assert flags - {"open", "watch"} == arguments - {"progress"}
    assert set(typing.get_type_hints(function)) == arguments | {"return"}
    assert all(f"\n    {argument}: " in function.__doc__ for argument in arguments)


def test_a_drafts_print_agrees_with_the_options_of_a_sheet():
    _, *parameters = inspect.signature(printkit.Draft.print).parameters.values()
    declared = signature_of(HandoutOptions).parameters
    for each in parameters:
        assert (each.default, each.annotation) == (
            declared[each.name].default,
            declared[each.name].annotation,
        )


def test_a_wrong_call_is_a_type_error():
    with pytest.raises(TypeError, match="colour"):
        make_deck("nsolitaire", colour="red")
    with pytest.raises(TypeError, match="game"):
        make_deck()


@pytest.mark.parametrize(
    ("function", "first", "option", "value"),
    [
        (make_deck, "nsolitaire", "paper", "A9"),
        (make_deck, "nsolitaire", "bleed", "3"),
        (make_deck, "nsolitaire", "gap", "9cm"),
        (make_deck, "nsolitaire", "backs", "both"),
        (make_deck, "nsolitaire", "colours", "rde"),
        (make_deck, "nsolitaire", "only", "mauve 3"),
        (make_deck, "nsolitaire", "size", "300x400mm"),
        (make_deck, "nsolitaire", "theme", "moon"),
        (make_deck, "nsolitaire", "layout", "fcae"),
        (make_deck, "nsolitaire", "font", "missing.ttf"),
        (make_deck, "nsolitaire", "face_image", "missing.png"),
        (make_deck, "nsolitaire", "back_image", "missing.png"),
        (make_deck, "nsolitaire", "reverse_backs", True),
        (make_deck, "nsolitaire", "dpi", 5),
        (make_deck, "nsolitaire", "output", "-"),
        (make_kit, "fours", "parts", "score"),
        (make_puzzles, "cardoku", "level", "tough"),
        (make_puzzles, "cardoku", "count", 0),
        (make_puzzles, "cardoku", "seed", -1),
        (make_puzzles, "cardoku", "library", "0"),
        (make_puzzles, "cardoku", "layout", "cardoko"),
        (make_puzzles, "cardoku", "format", "doc"),
        (make_book, "pocket", "binding", "glue"),
        (make_book, "pocket", "sheets", 2),
        (make_book, "pocket", "page", "A9"),
        (make_book, "pocket", "theme", "moon"),
        (make_book, "pocket", "layout", "boko"),
    ],
)
def test_an_error_knows_its_option_and_names_no_flag(function, first, option, value):
    with pytest.raises(InputError) as raised:
        function(first, **{option: value})
    assert (raised.value.option, raised.value.line) == (option, None)
    assert "--" not in str(raised.value)


def test_an_error_in_a_file_knows_the_file_and_the_line_even_after_pickling():
    Path("mine.yaml").write_text("extends: face-numeral\nboxes:\n  disc: {width: wide}\n")
    with pytest.raises(InputError, match=r"^mine\.yaml, line 3: 'wide'") as raised:
        make_deck("nsolitaire", layout="mine.yaml")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.file, error.line, error.option) == (Path("mine.yaml"), 3, "layout")
    assert str(error) == str(raised.value)


def test_the_command_line_words_options_as_flags():
    done = run("deck", "nsolitaire", "--reverse-backs", status=2)
    assert done.stderr == "Error: --reverse-backs orders the file of backs, so it needs --backs separate.\n"
    assert (
        "--from already says"
        in run("puzzles", "--from", SAMPLES / "cardoku.txt", "--count", 2, status=2).stderr
    )


def test_an_option_that_has_no_effect_draws_a_warning():
    report = make_puzzles("cardoku", library="1", format="txt", title="Monday", paper="Letter", dpi=150)
    assert [warning.split()[0] for warning in report.warnings] == ["`title`", "`paper`"]
    assert "`thickness`" in make_kit("fours", parts="rules", thickness="1mm").warnings[0]
    assert "--dpi has no effect" in run("deck", "nsolitaire", "--only", "red 5", "--dpi", 300).stderr


def test_none_is_the_default_and_any_collection_is_a_list():
    first = make_puzzles("cardoku", library="1-2", format="txt", output=PurePath("first.txt"), hints=None)
    (second,) = make_puzzles("cardoku", library="1-3", format="txt", exclude=Path().glob("*.txt")).files
    assert first.files == (Path("first.txt"),)
    assert len(printkit.check(second)) == 1
    assert make_kit("fours", parts={"rules"}, dpi=None).sheets == 1


def test_a_functions_help_shows_plain_types():
    assert "About" not in str(inspect.signature(make_book))
