"""What `puzzles --format html` writes, read without a browser."""

import re
from pathlib import Path

import pytest

import printkit
from printkit.cards import DECK
from printkit.puzzles.library import fetch
from printkit.puzzles.model import cell_name
from printkit.puzzles.validator import Proven
from printkit.sheets.playable.html_file import html_files
from tests.from_disk import load_theme
from tests.language.made_up import escaped, made_up
from tests.running import call, run
from tests.sheets.playable.pages import answers, data_of

ALL_LEVELS = "7,5007,10007,15007"


def test_the_same_command_writes_the_same_small_file_in_any_process():
    command = ("puzzles", "crosscards", "--seed", 4, "--jobs", 1, "--format", "html")
    call(*command)
    run(*command, "-o", "again.html", env={"PYTHONHASHSEED": "7"})
    content = Path("output/crosscards-medium-4.html").read_bytes()
    assert content == Path("again.html").read_bytes()
    assert len(content) < 200_000
    assert b"<main><p>This puzzle needs JavaScript." in content
    assert len(data_of("again.html")["puzzles"]) == 6


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_hints_give_the_one_solution_and_keep_it_back_until_their_conclusion(kind):
    printkit.make_puzzles(kind, library=ALL_LEVELS, output="a.html")
    page = data_of("a.html")
    (size,) = (each["size"] for each in page["kinds"].values())
    for puzzle in page["puzzles"]:
        given = {cell_name(hint["cell"], size): DECK[hint["card"]].code for hint in puzzle["hints"]}
        assert given == answers(puzzle)
        for hint in puzzle["hints"]:
            assert DECK[hint["card"]].label in hint["conclusion"]
            first, last = hint["steps"][0], hint["steps"][-1]
            assert not re.search(r"[\dAJQK][♠♥♦♣]", first["text"] + last["text"])
            assert first["ringed"] == [hint["cell"]]
            # A player may have skipped every earlier hint.
            assert not re.search("earlier|step before", hint["steps"][0]["text"])


def test_without_solutions_nothing_in_the_file_depends_on_them(monkeypatch):
    printkit.make_puzzles("cardoku", library=ALL_LEVELS, solutions="none", output="a.html")
    for puzzle in data_of("a.html")["puzzles"]:
        assert puzzle.keys() == {"id", "kind", "number", "level", "meter", "grid", "cards", "clues"}
        assert puzzle["cards"] == sorted(puzzle["cards"])

    puzzles = list(fetch("cardoku", [7, 5007, 10007, 15007]))
    monkeypatch.setattr(
        Proven, "solution", property(lambda _: pytest.fail("It read a solution.")), raising=False
    )
    assert dict(html_files(puzzles, load_theme(), "", "none")) == {".html": Path("a.html").read_bytes()}


def test_separate_solutions_leave_the_puzzles_without_answers():
    both = printkit.make_puzzles("cardoku", library="3", title="4B", solutions="separate", output="a.html")
    printkit.make_puzzles("cardoku", library="3", title="4B", solutions="none", output="none.html")
    assert [file.name for file in both.files] == ["a.html", "a-solutions.html"]
    assert Path("a.html").read_bytes() == Path("none.html").read_bytes()
    key = data_of("a-solutions.html")
    assert (key["title"], key["revealed"]) == ("4B: solutions", True)
    assert key["id"] != data_of("a.html")["id"]


def test_only_a_proven_puzzle_is_written():
    Path("open.txt").write_text(str(printkit.compose("cardoku", grid=4).with_given("A1", "5S")))
    with pytest.raises(printkit.PuzzleError, match="more than one solution"):
        printkit.make_puzzles(source="open.txt", output="a.html")
    assert not Path("a.html").exists()


def test_too_many_puzzles_are_refused():
    with pytest.raises(printkit.InputError, match="in one HTML file must be from 1 to 200, not 201"):
        printkit.make_puzzles("cardoku", count=201, format="html")


def test_options_for_paper_draw_a_warning_and_the_others_do_not():
    idle = {"per_page": 2, "paper": "A5", "hints": True, "lesson": True, "fillable": True, "name_line": True}
    idle |= {"bare": True, "dpi": 300, "layout": "cardoku", "font": "Arial"}
    report = printkit.make_puzzles(
        "cardoku", library="1", format="html", title="T", theme="mono", language="de", **idle
    )
    assert {re.match(r"`(\w+)` has no effect", each)[1] for each in report.warnings} == idle.keys()


def test_a_users_theme_joins_the_built_in_ones():
    Path("pink.yaml").write_text('colours: {hearts: "#ff99cc"}')
    printkit.make_puzzles("cardoku", library="1", theme="pink.yaml", output="a.html")
    look = data_of("a.html")["look"]
    own = look["themes"][-1]
    assert (look["theme"], own["name"], len(look["themes"])) == ("own", "own", 5)
    assert own["colours"]["hearts"] == "#ff99cc" != own["colours"]["hearts-text"]


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_every_word_is_in_the_chosen_language(kind):
    printkit.make_puzzles(kind, library="15007", language=made_up(), output="a.html")
    page = data_of("a.html")
    identifiers = {"id", "kind", "name", "code", "outline", "colours", "rule", "theme", "language", "keys"}

    def words(node, key=""):
        if isinstance(node, dict):
            return [
                word for name, each in node.items() if name not in identifiers for word in words(each, name)
            ]
        if isinstance(node, list):
            return [] if key == "clues" else [word for each in node for word in words(each)]
        return [re.sub(r"\{\w+\}", "", node)] if isinstance(node, str) else []

    assert not escaped(" ".join(words(page)), "und oder")  # Its lists are German.
