"""`--save` writes a folder that `make` turns into the same bytes, wherever it is."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit.projects.project import Project
from tests import paper
from tests.running import call, run


def picture(path, colour="red"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 840), colour).save(path)
    return Path(path)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")
    return Path(path)


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def assert_same_when_moved(report, monkeypatch):
    """The project goes to a computer with other paper and none of the files."""
    made = [file.read_bytes() for file in report.files]
    Path("kept").rename("moved away")
    shutil.rmtree("mine", ignore_errors=True)
    monkeypatch.setenv("PAPERSIZE", "letter")
    again = printkit.make_project("moved away")
    assert [file.read_bytes() for file in again.files] == made
    assert all(file.is_relative_to("moved away/output") for file in again.files)


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (printkit.make_deck, {"game": "nsolitaire", "colours": ["red", "#00f"], "only": "1", "title": "No"}),
        (printkit.make_deck, {"game": "standard", "only": "AS", "export": "cards"}),
        (printkit.make_deck, {"game": "standard", "only": "AS", "output": "a.png", "dpi": 20}),
        (printkit.make_kit, {"game": "fours", "parts": "rules", "title": 'null: "x" # 2027'}),
        (printkit.make_puzzles, {"kind": "cardoku", "grid": 4, "count": 2, "solutions": "separate"}),
        (printkit.make_puzzles, {"kind": "crosscards", "library": "any", "count": 2, "format": "json"}),
        (printkit.make_book, {"book": "pocket"}),
    ],
)
def test_a_project_gives_the_same_bytes(make, options, monkeypatch):
    assert_same_when_moved(make(**options, save="kept"), monkeypatch)


@pytest.mark.parametrize("spell", [str, lambda path: str(Path(path).absolute())], ids=["relative", "full"])
def test_files_still_find_one_another(spell, monkeypatch):
    picture("mine/art/Cat.PNG")
    picture("mine/game/dog.png", "green")
    far, namesake = picture("mine/far/a/owl.png", "blue"), picture("mine/far/b/owl.png", "yellow")
    rows = ["../art/cat.png", "dog.png", far.absolute(), namesake.absolute()]
    write("mine/game/cards.csv", "name,picture\n" + "".join(f"Card,{row}\n" for row in rows))
    write("mine/styles/base.yaml", "extends: mono\n")
    write("mine/styles/dog.yaml", "extends: base.yaml\n")
    back = picture("mine/other/dog.png", "black")
    report = printkit.make_deck(
        spell("mine/game/cards.csv"),
        theme=f"low-ink,{spell('mine/styles/dog.yaml')}",
        back_image=spell(back),
        save="kept",
    )
    assert str(Path.cwd()) not in Path("kept/project.yaml").read_text()
    assert_same_when_moved(report, monkeypatch)


def test_a_folder_of_photos_keeps_its_subfolders_and_its_table(monkeypatch):
    picture("mine/photos/2019/KS.jpg")
    picture("mine/photos/beach.jpg", "blue")
    write("mine/photos/pictures.csv", "picture,caption\nbeach.jpg,Whitby\n")
    report = printkit.make_deck("standard", only="KS,AH", face_image="mine/photos", save="kept")
    assert Path("kept/photos/2019/KS.jpg").is_file()
    assert_same_when_moved(report, monkeypatch)


def test_a_books_own_seed_and_paper_stay_in_its_file():
    write("b.yaml", "title: T\nseed: 4\npaper: A4\nsections: [{kind: cardoku, grid: 4, count: 1}]\n")
    printkit.make_book("b.yaml", save="kept")
    assert Project.load(Path("kept")).options == {"book": "b.yaml"}


def test_the_folder_that_holds_the_files_can_become_the_project():
    write("cards/all.csv", "name\nMill\n")
    call("deck", "cards/all.csv", "--save", ".")
    assert Project.load(Path()).options["game"] == "cards/all.csv"
    write("cards/all.csv", "name\nStorm\n")
    call("make", ".", "-o", "again.pdf")
    assert "Storm" in paper.texts("again.pdf")[0]


@pytest.mark.parametrize("in_the_way", ["project.yaml", "b.csv"])
def test_saving_replaces_nothing_and_a_failure_leaves_nothing(in_the_way):
    picture("a.png")
    write("b.csv", "name,picture\nMill,a.png\n")
    write(f"kept/{in_the_way}", "mine")
    before = tree(".")
    with pytest.raises(printkit.InputError, match="already") as caught:
        printkit.make_deck("b.csv", save="kept")
    assert caught.value.option == "save"
    assert tree(".") == before


def project(options, command="deck", format=1):
    write("theirs/project.yaml", f"format: {format}\ncommand: {command}\noptions:\n  {options}\n")
    return "theirs"


@pytest.mark.parametrize(
    "name", ["../secret.csv", "{here}/secret.csv", "link.csv", "up/secret.csv", "a.yaml"]
)
def test_a_project_reads_nothing_outside_its_folder(name):
    secret = write("secret.csv", "name\nSecret\n").absolute()
    write("theirs/a.yaml", "title: A\ncards: ../secret.csv\n")
    Path("theirs/link.csv").symlink_to(secret)
    Path("theirs/up").symlink_to(Path.cwd())
    with pytest.raises(printkit.InputError, match="outside the project"):
        printkit.make_project(project(f"game: {name.format(here=Path.cwd())}"))


def test_a_project_writes_nothing_outside_its_folder():
    with pytest.raises(printkit.InputError, match="unknown key 'output'"):
        printkit.make_project(project("game: standard\n  output: ../mine.pdf"))
    Path("elsewhere").mkdir()
    Path("theirs/output").symlink_to(Path("elsewhere").absolute())
    with pytest.raises(printkit.InputError, match="outside the project"):
        printkit.make_project(project("game: standard"))
    assert not tree("elsewhere")


@pytest.mark.parametrize(
    ("arguments", "line", "words"),
    [
        (["game: standard\n  copies: many"], 5, "whole number"),
        (["game: standard\n  colors: [red, {a: b}]"], 5, "should be text"),
        (["game: standard\n  size: huge"], 5, "huge"),
        (["title: A"], 2, "'game' is missing"),
        (["game: standard", "dekc"], 2, "Did you mean 'deck'"),
        (["game: standard\nlater: 1", "deck", 2], 1, "newer printkit"),
    ],
)
def test_a_fault_is_named_at_its_line(arguments, line, words):
    with pytest.raises(printkit.InputError, match=words) as caught:
        printkit.make_project(project(*arguments))
    assert (caught.value.file, caught.value.line) == (Path("theirs/project.yaml"), line)


def test_a_folder_that_is_no_project_is_told_apart():
    assert "is not a project" in run("make", ".", status=2).stderr


def test_a_change_keeps_the_users_comments():
    project("game: standard  # the usual\n  # for Gran\n  title: Old\n  jokers: 2")
    Project.load(Path("theirs")).change({"title": "No", "jokers": None, "low_ink": True})
    assert Path("theirs/project.yaml").read_text().splitlines()[3:] == [
        "  game: standard  # the usual",
        "  # for Gran",
        "  title: 'No'",
        "  low_ink: yes",
    ]
