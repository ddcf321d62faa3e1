"""Copies of a release's templates print, and so do users' files that extend the built-in ones."""

import csv
import re
import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image

import printkit
from tests import paper
from tests.releases import RELEASES, stored


def text_of(report):
    assert report.warnings == ()
    return " ".join(paper.texts(report.files[0]))


def has_colour(report, colour):
    return colour in {found for _, found in paper.pictures(report.files[0])[0].getcolors(1 << 20)}


def link_copies(folder):
    """Point each `extends` at the copy beside it, where there is one."""

    def link(name):
        return f"{name[0]}.yaml" if (folder / f"{name[0]}.yaml").exists() else name[0]

    for path in folder.iterdir():
        text = path.read_text("utf-8")
        text = re.sub(r"(?m)(?<=^extends: ).*", lambda line: re.sub(r"[\w-]+", link, line[0]), text)
        path.write_text(text, "utf-8")


@pytest.fixture(params=[("1.0.0", "alone"), ("1.0.0", "linked"), ("1.1.0", "alone")], ids=" ".join)
def copies(request):
    """Return a function that lists a release's copies that match a pattern such as "layouts/kit-*".

    A copy that stands alone extends the built-in files. Someone who copied them all has linked them.
    """
    version, state = request.param

    def find(pattern):
        folder = Path(pattern).parent
        if not folder.exists():
            shutil.copytree(RELEASES / version / "templates" / folder, folder)
            if state == "linked":
                link_copies(folder)
        found = sorted(Path().glob(f"{pattern}.yaml"))
        assert found, pattern
        return found

    return find


@pytest.mark.parametrize("theme", [None, "large-print"])
@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_a_copied_sheet(copies, kind, theme):
    (layout,) = copies(f"layouts/{kind}")
    report = printkit.make_puzzles(kind, library="10001", hints=True, layout=layout, theme=theme)
    puzzle, hints, solution = paper.texts(report.files[0])
    cards = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
    assert set(cards.findall(puzzle)) >= set(cards.findall(solution))
    assert len(set(cards.findall(solution))) == {"cardoku": 49, "crosscards": 25}[kind]
    assert re.search(r"\b[A-G][1-7]\b", hints)
    assert report.warnings == ()


def test_copied_faces_and_backs(copies):
    decks = {
        "face-standard": {"game": "freecell", "only": "hearts"},
        "face-mendicot": {"game": "mendicot"},
        "face-guest": {"game": "globalcafe"},
    }
    for layout in (*copies("layouts/face*"), *copies("layouts/back-*"), *copies("layouts/card-ruler")):
        deck = decks.get(layout.stem, {"game": "nsolitaire", "only": "drops"})
        assert "sheet 1 of" in text_of(printkit.make_deck(**deck, layout=layout)), layout


@pytest.mark.parametrize("game", ["mendicot", "globalcafe"])
def test_copied_kit_layouts(copies, game):
    layouts = [path for path in copies("layouts/kit-*") if path.stem != "kit-page"]
    text = text_of(printkit.make_kit(game, layout=layouts, parts="rules,mat,score,box"))
    assert all(words in text for words in ("Set up", "Score sheet", "Glue"))


def test_a_copied_calibration_sheet(release):
    report = printkit.calibrate(layout=release / "templates/layouts/calibration.yaml")
    assert "Line up your card backs" in text_of(report)


@pytest.mark.parametrize("name", stored("templates/layouts/lesson.yaml"))
def test_a_copied_lesson(name):
    def lesson(**options):
        return text_of(printkit.make_puzzles("cardoku", library="1", lesson=True, **options))

    assert lesson(layout=RELEASES / name) == lesson()


def test_copied_games(copies):
    for game in copies("games/*"):
        if not game.stem.startswith(("defaults", "base-", "pack-")):
            text = text_of(printkit.make_kit(game, parts="rules,mat"))
            assert "Aim" in text and "{" not in text, game


@pytest.mark.parametrize("name", stored("templates/themes/*"))
def test_a_copied_theme(name):
    report = printkit.make_puzzles("crosscards", library="1", solutions="none", theme=RELEASES / name)
    assert "Cards to place" in text_of(report)


def shorten_book(path):
    """Write a copy of a book with one puzzle in each section, from the library where it has the size."""
    book = yaml.safe_load(path.read_text("utf-8"))
    for section in book["sections"]:
        section |= {"count": 1} if "grid" in section else {"count": 1, "library": "any"}
    Path("mine.yaml").write_text(yaml.safe_dump(book), "utf-8")
    return "mine.yaml"


@pytest.mark.parametrize(
    ("name", "copies"),
    [
        ("booklet", ("1.0.0", "linked")),
        ("pocket", ("1.0.0", "alone")),
        ("large-print", ("1.0.0", "linked")),
        ("paperback", ("1.0.0", "alone")),
        ("paperback", ("1.1.0", "alone")),
    ],
    indirect=["copies"],
)
def test_a_copied_book(copies, name):
    (book,), (layout,) = copies(f"books/{name}"), copies("layouts/book")
    text = text_of(printkit.make_book(shorten_book(book), seed=1, layout=layout))
    assert all(words in text for words in ("Contents", "How to play", "Solutions"))


@pytest.mark.parametrize("name", stored("templates/exports/*"))
def test_a_copied_export(name):
    def export(to):
        files = printkit.make_deck("nsolitaire", only="red 5", size="poker", export=to).files
        return {path.name: Image.open(path).size for path in files if path.suffix == ".png"}

    assert export(RELEASES / name) == export(Path(name).stem) != {}


@pytest.mark.parametrize("name", stored("templates/starters/*"))
def test_a_copied_starter(name):
    folder = RELEASES / name
    text = text_of(printkit.make_kit(folder / f"{folder.name}.yaml", parts="rules,cards"))
    _, *rows = csv.reader((folder / f"{folder.name}.csv").read_text("utf-8").splitlines())
    assert [front for front, *_ in rows if front not in text] == []


@pytest.mark.parametrize("name", stored("mine/edited-copy.yaml"))
def test_an_english_copy_keeps_its_edits_and_translates_the_rest(name):
    text = text_of(printkit.make_kit(RELEASES / name, parts="rules", language="de"))
    assert "Clear the table before tea." in text
    assert "Mische gut" in text and "Shuffle" not in text


@pytest.mark.parametrize("name", stored("templates/german"))
def test_german_copies_keep_their_words(name):
    rules = text_of(printkit.make_kit(RELEASES / name / "fours.yaml", parts="rules"))
    book = text_of(printkit.make_book(shorten_book(RELEASES / name / "pocket.yaml"), seed=1))
    assert "Spielziel Bringe alle Karten" in rules
    assert "Lösungen" in book


@pytest.mark.parametrize("name", stored("mine/italiano.yaml"))
def test_a_users_language(name):
    report = printkit.make_puzzles("cardoku", library="1", language=RELEASES / name)
    puzzle, solution = paper.texts(report.files[0])
    assert all(words in puzzle for words in ("Facile", "Carte da sistemare", "How to play"))
    assert "R♠" in solution and "K♠" not in solution
    assert len(report.warnings) == 1  # It counts the messages that are left in English.


def test_a_word_sets_a_look():
    Path("mine.yaml").write_text(
        "extends: face-numeral\nwords: {court: yes}\nboxes: {title: {when: court, top: 2cm, text: Royal}}"
    )
    assert "Royal" in text_of(printkit.make_deck("nsolitaire", only="red 5", layout="mine.yaml"))


def test_overridden_sheet_boxes(release):
    report = printkit.make_puzzles("cardoku", library="7", layout=release / "mine/sheet.yaml")
    puzzle, solution = paper.texts(report.files[0])
    wanted = ("Puzzle of the day", "Still to place", "Mind the neighbours.", "Oak Class", "with number 7")
    assert [words for words in wanted if words not in puzzle] == []
    assert "Easy" not in puzzle
    assert "Answers" in solution and "Solutions" not in solution
    assert has_colour(report, (0xA0, 0x30, 0x30))


def test_overridden_clues(release):
    report = printkit.make_puzzles("crosscards", library="1-3", layout=release / "mine/clues.yaml")
    assert all(words in text_of(report) for words in ("What to do", "twins", "(Triple"))
    assert has_colour(report, (255, 255, 0))


def test_an_overridden_face(release):
    report = printkit.make_deck("nsolitaire", only="red 5", layout=release / "mine/face.yaml")
    assert "Our Flowers" in text_of(report)
    assert has_colour(report, (0, 0xC0, 0xC0))


def test_an_extended_game_with_its_own_rule_sheet_and_theme(release):
    report = printkit.make_kit(
        release / "mine/game.yaml", layout=release / "mine/rules.yaml", theme=release / "mine/theme.yaml"
    )
    text = text_of(report)
    assert all(words in text for words in ("House Roomy Freecell", "5 parking spaces", "makes the tea"))
    assert has_colour(report, (0x5B, 0x2A, 0x5E))


def test_an_extended_book(release):
    copy = shutil.copytree(release, Path("release"))  # A book leaves its record beside its file.
    text = text_of(printkit.make_book(copy / "mine/book.yaml"))
    wanted = ("The Fireside Puzzles", "Inside", "Checked twice over.", "Puzzle of the day", "From a file")
    assert [words for words in wanted if words not in text] == []
