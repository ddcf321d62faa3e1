"""Copies of its templates still print, and so do files that extend them and override their boxes."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.layouts.given import given_to
from printkit.layouts.layout import load_layout
from tests import paper
from tests.release_1_0_0 import FILES
from tests.running import ROOT

COPIES, MINE = FILES / "templates", FILES / "mine"
NAMED = ("boxes", "words", "places", "rules", "cards", "layouts", "colours", "bindings")


def stems(group, pattern="*"):
    return sorted(path.stem for path in (COPIES / group).glob(f"{pattern}.yaml"))


def names(folder, name):
    """What a file that extends this template can override."""
    tree = yaml.load((folder / f"{name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    parents = tree.get("extends", [])
    own = {
        (key, entry.lower().replace(" ", "_"))
        for key in NAMED
        if isinstance(tree.get(key), dict)
        for entry in tree[key]
    }
    return own.union(*(names(folder, each) for each in ([parents] if isinstance(parents, str) else parents)))


def text_of(report):
    assert report.warnings == ()
    return " ".join(paper.texts(report.files[0]))


def has_colour(report, colour):
    return colour in {found for _, found in paper.pictures(report.files[0])[0].getcolors(1 << 20)}


@pytest.fixture(params=["one copy", "all copied"])
def copy_of(request):
    """One copy extends today's built-in files. Someone who copied them all has pointed each at the others."""

    def copy(group, name):
        shutil.copytree(COPIES / group, group, dirs_exist_ok=True)
        for path in Path(group).iterdir() if request.param == "all copied" else ():
            text = path.read_text(encoding="utf-8")
            text = re.sub(
                r"(?m)(?<=^extends: ).*", lambda line: re.sub(r"([\w-]+)", r"\1.yaml", line[0]), text
            )
            path.write_text(text, encoding="utf-8")
        return Path(group, f"{name}.yaml")

    return copy


@pytest.mark.parametrize("group", ["games", "layouts", "themes", "books"])
def test_every_template_and_every_name_in_it_is_still_there(group):
    for name in stems(group):
        missing = names(COPIES / group, name) - names(ROOT / "templates" / group, name)
        assert missing - (declared_words(name) if group == "layouts" else set()) == set(), name


def declared_words(layout):
    """Empty words once gave flags their defaults. The part now declares those names."""
    return {("words", name) for name in given_to(load_layout(layout).part).defaults()}


def test_a_word_still_sets_a_look():
    Path("mine.yaml").write_text(
        "extends: face-numeral\nwords: {court: yes}\nboxes: {title: {when: court, top: 2cm, text: Royal}}"
    )
    assert "Royal" in text_of(printkit.make_deck("nsolitaire", only="red 5", layout="mine.yaml"))


@pytest.mark.parametrize("theme", [None, "large-print"])
@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_a_copied_sheet(copy_of, kind, theme):
    layout = copy_of("layouts", kind)
    report = printkit.make_puzzles(kind, library="10001", hints=True, layout=layout, theme=theme)
    puzzle, hints, solution = paper.texts(report.files[0])
    cards = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
    assert set(cards.findall(puzzle)) >= set(cards.findall(solution))
    assert len(set(cards.findall(solution))) == {"cardoku": 49, "crosscards": 25}[kind]
    assert re.search(r"\b[A-G][1-7]\b", hints)
    assert report.warnings == ()


def test_copied_faces_and_backs(copy_of):
    games = {"face-standard": "freecell", "face-mendicot": "mendicot", "face-guest": "globalcafe"}
    for name in (*stems("layouts", "face*"), *stems("layouts", "back-*"), "card-ruler"):
        report = printkit.make_deck(games.get(name, "nsolitaire"), layout=copy_of("layouts", name))
        assert "sheet 1 of" in text_of(report), name


@pytest.mark.parametrize("game", ["mendicot", "globalcafe"])
def test_copied_kit_layouts(copy_of, game):
    layouts = [copy_of("layouts", name) for name in stems("layouts", "kit-*") if name != "kit-page"]
    text = text_of(printkit.make_kit(game, layout=layouts, parts="rules,mat,score,box"))
    assert all(words in text for words in ("Set up", "Score sheet", "Glue"))


def test_a_copied_calibration_sheet():
    assert "Line up your card backs" in text_of(
        printkit.calibrate(layout=COPIES / "layouts/calibration.yaml")
    )


def test_copied_games(copy_of):
    for name in set(stems("games")) - {"defaults", *stems("games", "base-*"), *stems("games", "pack-*")}:
        text = text_of(printkit.make_kit(copy_of("games", name), parts="rules,mat"))
        assert "Aim" in text and "{" not in text, name


@pytest.mark.parametrize("name", stems("themes"))
def test_a_copied_theme(name):
    report = printkit.make_puzzles("crosscards", library="1", theme=COPIES / "themes" / f"{name}.yaml")
    assert "Cards to place" in text_of(report)


@pytest.mark.parametrize(
    ("name", "copy_of"),
    [
        ("booklet", "all copied"),
        ("pocket", "one copy"),
        ("large-print", "all copied"),
        ("paperback", "one copy"),
    ],
    indirect=["copy_of"],
)
def test_a_copied_book(copy_of, name):
    text = (COPIES / "books" / f"{name}.yaml").read_text(encoding="utf-8")
    Path("mine.yaml").write_text(re.sub(r"count: \d+", "count: 1, library: any", text), encoding="utf-8")
    text = text_of(printkit.make_book("mine.yaml", seed=1, layout=copy_of("layouts", "book")))
    assert all(words in text for words in ("Contents", "How to play", "Solutions"))


def test_overridden_sheet_boxes():
    report = printkit.make_puzzles("cardoku", library="7", layout=MINE / "sheet.yaml")
    puzzle, solution = paper.texts(report.files[0])
    wanted = ("Puzzle of the day", "Still to place", "Mind the neighbours.", "Oak Class", "with number 7")
    assert [words for words in wanted if words not in puzzle] == []
    assert "Easy" not in puzzle
    assert "Answers" in solution and "Solutions" not in solution
    assert has_colour(report, (0xA0, 0x30, 0x30))


def test_overridden_clues():
    report = printkit.make_puzzles("crosscards", library="1-3", layout=MINE / "clues.yaml")
    assert all(words in text_of(report) for words in ("What to do", "twins", "(Triple"))
    assert has_colour(report, (255, 255, 0))


def test_an_overridden_face():
    report = printkit.make_deck("nsolitaire", only="red 5", layout=MINE / "face.yaml")
    assert "Our Flowers" in text_of(report)
    assert has_colour(report, (0, 0xC0, 0xC0))


def test_an_extended_game_with_its_own_rule_sheet_and_theme():
    report = printkit.make_kit(MINE / "game.yaml", layout=MINE / "rules.yaml", theme=MINE / "theme.yaml")
    text = text_of(report)
    assert all(words in text for words in ("House Roomy Freecell", "5 parking spaces", "makes the tea"))
    assert has_colour(report, (0x5B, 0x2A, 0x5E))


def test_an_extended_book():
    text = text_of(printkit.make_book(MINE / "book.yaml"))
    wanted = ("The Fireside Puzzles", "Inside", "Checked twice over.", "Puzzle of the day", "From a file")
    assert [words for words in wanted if words not in text] == []
