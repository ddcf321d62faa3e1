"""Keeping a screen's work in a project: merging, undoing, a full disk, and a project from someone else."""

import errno
import io
import json
import os
import zipfile
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.errors import InputError
from printkit.projects.folder import ProjectsFolder
from printkit.projects.history import Step
from printkit.run import Run
from printkit.web.project.book_keys import inherited_keys
from printkit.web.project.changes import ProjectWriter
from printkit.web.project.files import ProjectFiles
from printkit.web.routes import saving
from tests import paper
from tests.web.server import photo, text_of

ONE_CARD = {"command": "deck", "options/game": "nsolitaire", "options/only": "1 flowers"}
BOOK = """# For Gran
extends: booklet
binding: screen
title: First  # for now
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 1}
"""


class Tab:
    """Changes a project as a screen does, each time against the values that it last read."""

    def __init__(self, project=None, first=ONE_CARD):
        self.state = {"id": project, "values": {}}
        self.sync() if project else self.set(first)
        self.folder = Path(self.state["folder"])

    def sync(self, *changes):
        body = {"project": self.state["id"], "name": "Mine", "changes": list(changes)}
        with Run().active():
            self.state = json.loads(json.dumps(saving.sync(ProjectsFolder.at("projects"), body)))
        return self.state["values"]

    def change(self, values, words=None):
        before = {key: self.state["values"][key] for key in values if key in self.state["values"]}
        after = {key: value for key, value in values.items() if value is not None}
        step = words and Step(words=words).model_dump()
        return {"keys": list(values), "before": before, "after": after, "step": step}

    def set(self, values, words=None):
        return self.sync(self.change(values, words))

    def undo(self, at=0):
        return self.sync({"undo": self.state["steps"][at]["id"]})

    def add(self, path, content, step=None):
        (received := self.folder / ".received").write_bytes(content)
        kept = ProjectWriter(self.folder).add_file(received, Path(path), step)
        self.sync()
        return kept.as_posix()


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_two_tabs_and_an_editor_keep_each_others_keys_and_comments():
    one = Tab()
    other, file = Tab(one.state["id"]), one.folder / "project.yaml"
    one.set({"options/title": "No", "options/low_ink": True})
    file.write_text(f"# Mine\n{file.read_text()}  copies: 3  # for the twins\n")
    values = other.set({"command": "kit", "options/colours": ["red", "#05a"]})
    assert [values[f"options/{name}"] for name in ("title", "low_ink", "copies")] == ["No", True, 3]
    assert (values["command"], other.state["steps"]) == ("kit", [])
    assert file.read_text().startswith("# Mine\n") and "copies: 3  # for the twins" in file.read_text()


@pytest.mark.parametrize("key", ["options/title", "text/mine.yaml", "book/book.yaml/title"])
def test_the_same_thing_changed_twice_stays_the_newer_with_the_other_one_step_away(key):
    first = {"app/documents": ["mine.yaml"], "text/mine.yaml": "a: b", "text/book.yaml": BOOK}
    one = Tab(first={"command": "book", "options/book": "book.yaml", **first})
    other = Tab(one.state["id"])
    one.set({key: "Newer"})
    assert other.set({key: "Mine"})[key] == "Newer"
    assert (other.state["conflicts"], other.state["steps"][0]["conflict"]) == ([key], True)
    assert other.undo()[key] == "Mine"
    assert other.undo()[key] == "Newer"


SECTIONS = "book/b.yaml/sections"
LETTER = {"text": "Dear Gran"}


def booklet():
    """Begin a book that only inherits its sections, and return its tab and those."""
    tab = Tab(first={"command": "book", "options/book": "b.yaml", "book/b.yaml/extends": "booklet"})
    return tab, inherited_keys(Path("b.yaml"), ProjectFiles(tab.folder))["sections"]


def test_undoing_and_redoing_a_removed_section_keep_later_work():
    tab, (first, *middle, last) = booklet()
    tab.set({SECTIONS: [first, *middle]}, "Removed.")
    first |= {"count": 5, "title": "Mine"}
    tab.set({SECTIONS: [first, *middle, LETTER]})
    assert tab.undo()[SECTIONS] == [first, *middle, last, LETTER]
    tab.set({SECTIONS: [first := first | {"count": 3}, *middle, last, LETTER]})
    assert tab.undo()[SECTIONS] == [first, *middle, LETTER]
    assert tab.state["steps"][0]["overwritten"] == []


def test_an_earlier_step_brings_back_only_its_own_section():
    tab, (*others, sixth, seventh, last) = booklet()
    tab.set({SECTIONS: [*others, sixth, last]}, "Seventh.")
    tab.set({SECTIONS: [*others, last]}, "Sixth.")
    assert tab.undo(1)[SECTIONS] == [*others, seventh, last]
    assert tab.undo(1)[SECTIONS] == [*others, sixth, seventh, last]


def test_a_removed_section_comes_back_among_equal_ones_in_their_later_order():
    easy, hard, other = ({"kind": "cardoku", "level": level} for level in ("easy", "hard", "medium"))
    tab = booklet()[0]
    tab.set({SECTIONS: [other, easy, easy, hard, LETTER]})
    tab.set({SECTIONS: [easy, easy, hard, LETTER]}, "Removed.")
    tab.set({SECTIONS: [easy, easy, LETTER, hard]})
    assert tab.undo()[SECTIONS] == [other, easy, easy, LETTER, hard]


def test_two_tabs_change_different_sections_even_if_a_change_comes_twice():
    one, (first, second, *rest) = booklet()
    other = Tab(one.state["id"])
    one.set({SECTIONS: [second, first | {"count": 9}, *rest]})
    change = other.change({SECTIONS: [first, second | {"count": 7}, *rest, LETTER]})
    for _ in range(2):
        assert other.sync(change)[SECTIONS] == [second | {"count": 7}, first | {"count": 9}, *rest, LETTER]
        assert (other.state["merged"], other.state["steps"]) == ([SECTIONS], [])
    one.set({SECTIONS: [second | {"count": 8}, first | {"count": 9}, *rest]})
    assert one.state["conflicts"] == [SECTIONS]


@pytest.mark.parametrize(("key", "named"), [("options/title",) * 2, ("text/a.yaml", "file/a.yaml")])
def test_an_undo_names_the_later_work_that_it_replaces_and_redo_has_it(key, named):
    tab = Tab(first=ONE_CARD | {"app/documents": ["a.yaml"], "text/a.yaml": "a", key: "Old"})
    tab.set({key: "New"}, "Started again.")
    for expected in ("Old", "New"):
        assert (tab.undo()[key], tab.state["steps"][0]["overwritten"]) == (expected, [])
    tab.set({key: "Later"})
    assert (tab.undo()[key], tab.state["steps"][0]["overwritten"]) == ("Old", [named])
    assert tab.undo()[key] == "Later"


def test_undoing_another_starter_brings_back_a_books_comments():
    text = BOOK.replace("count: 1}", "count: 1}  # her favourite")
    tab = Tab(first={"command": "book", "options/book": "b.yaml", "text/b.yaml": text})
    tab.set({"book/b.yaml/extends": "pocket", SECTIONS: None}, "Another starter.")
    tab.set({"book/b.yaml/author": "Ann"})
    assert tab.undo()["text/b.yaml"] == f"{text}author: Ann\n"


def test_a_spreadsheet_programs_lock_file_is_no_change():
    tab = Tab()
    before = tab.state
    for name in ("~$cards.xlsx", ".~lock.cards.ods#"):
        (tab.folder / name).touch()
    tab.sync()
    assert tab.state == before


def test_changes_that_come_twice_are_made_once():
    tab = Tab()
    first = tab.change({"options/copies": "2"}, "Two.")
    second = tab.change({"options/copies": "3"}) | {"before": {"options/copies": "2"}}
    assert tab.sync(first, second) == tab.sync(first, second)
    assert [step["words"] for step in tab.state["steps"]] == ["Two."]


def test_a_books_keys_merge_with_an_editors_and_keep_its_comments():
    tab = Tab(first={"command": "book", "options/book": "my/book.yaml", "text/my/book.yaml": BOOK})
    (file := tab.folder / "my/book.yaml").write_text(edited := BOOK.replace("count: 1", "count: 2"))
    tab.set({"book/my/book.yaml/title": "2027", "book/my/book.yaml/bindings": "kdp: ["})
    tab.set({"book/my/book.yaml/bindings": None})
    assert file.read_text() == edited.replace("First ", "'2027'")


def test_a_second_file_of_a_name_is_kept_beside_the_first_or_replaces_it_as_a_step():
    tab = Tab()
    assert [tab.add("image.jpg", each) for each in (b"1", b"2", b"1")] == [
        "image.jpg",
        "image (2).jpg",
        "image.jpg",
    ]
    assert tab.add("image.jpg", b"3", Step(words="Replaced.")) == "image.jpg"
    for expected in (b"1", b"3"):
        tab.undo()
        assert (tab.folder / "image.jpg").read_bytes() == expected


def test_a_removed_photo_takes_its_row_and_comes_back_with_it():
    tab = Tab(first=ONE_CARD | {"options/face_image": "photos"})
    for name in ("a.png", "b.png"):
        tab.add(f"photos/{name}", photo())
    tab.add("photos/pictures.csv", b"picture,caption\na,Gran\n")
    tab.set({"crop/photos/a.png": {"fit": "whole"}, "crop/photos/b.png": {"focus": "top"}})
    before = contents(tab.folder / "photos")
    assert "crop/photos/a.png" not in tab.set({"file/photos/a.png": None})
    printkit.make_project(tab.folder)
    assert Tab(tab.state["id"]).undo()["crop/photos/a.png"] == {"fit": "whole"}
    assert contents(tab.folder / "photos") == before


def test_only_the_latest_steps_are_kept(monkeypatch):
    monkeypatch.setattr("printkit.limits.UNDO_STEPS", 2)
    tab = Tab()
    for title in "ABC":
        tab.set({"options/title": title}, title)
    assert [step["words"] for step in tab.state["steps"]] == ["C", "B"]


@pytest.mark.parametrize("writes_left", range(4))
def test_a_disk_that_fills_at_any_moment_harms_nothing(monkeypatch, writes_left):
    tab = Tab(first=ONE_CARD | {"app/documents": ["a.yaml"], "text/a.yaml": "a: old"})
    change, fsync = tab.change({"text/a.yaml": "a: new", "options/title": "New"}, "Both."), os.fsync
    left = iter(range(writes_left))

    def filling(file):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(file)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", filling)
        for attempt in (lambda: tab.sync(change), Tab):
            with pytest.raises(InputError, match="No space left"):
                attempt()
    assert [path.name for path in Path("projects").glob("[!.]*")] == ["Mine"]
    assert tab.sync()["text/a.yaml"] in ("a: old", "a: new")
    assert tab.sync(change)["options/title"] == "New"
    values = tab.undo()
    assert (values["text/a.yaml"], values.get("options/title")) == ("a: old", None)


@pytest.mark.parametrize(
    "damaged",
    [
        "command: [deck\n",
        "format: 1\ncommand: deck\noptions: {cuont: 4}\n",
        "format: 1\ncommand: deck\noptions: {face_image: [a, b]}\n",
    ],
)
def test_a_damaged_project_is_named_and_left_alone(damaged):
    tab = Tab()
    (file := tab.folder / "project.yaml").write_text(damaged)
    with pytest.raises(InputError, match=r"project\.yaml"):
        tab.set({"options/title": "Mine"})
    assert file.read_text() == damaged


def test_a_project_from_someone_else_reaches_nothing_outside():
    (private := Path("private").absolute()).mkdir()
    (private / "mine.yaml").write_text("title: Private\n")
    before, tab = contents(private), Tab()
    (tab.folder / "link").symlink_to(private)
    for name in ("../../private/mine.yaml", f"{private}/mine.yaml", "link/mine.yaml"):
        step = Step(keys=[f"book/{name}/title"], files=[name])
        (step_folder := tab.folder / ".history" / step.id).mkdir(parents=True)
        (step_folder / "step.json").write_text(step.model_dump_json())
        changes = [{f"text/{name}": "a: b"}, {f"file/{name}": None}, {f"book/{name}/title": "Mine"}]
        for change in [*map(tab.change, changes), {"undo": step.id}]:
            with pytest.raises(InputError):
                tab.sync(change)
        stranger = Tab()
        (stranger.folder / "link").symlink_to(private)
        with pytest.raises(InputError):
            stranger.set({"app/documents": [name]})
    linked = Tab()
    (linked.folder / ".history").symlink_to(private)
    with pytest.raises(InputError):
        linked.set({"options/title": "Mine"}, "A step.")
    assert contents(private) == before


def test_a_download_goes_only_into_the_projects_own_output(app):
    (private := app.folder / "elsewhere").mkdir()
    options = {"game": "nsolitaire", "only": "1 flowers"}
    linked, directed = app.create("deck", options), app.create("deck", options | {"output": str(private)})
    (linked / "output").symlink_to(private)
    errors = [app.outcome("project/download", project=each.name)["error"] for each in (linked, directed)]
    assert all("output" in text_of(error) for error in errors)
    assert not list(private.iterdir())


def test_volumes_are_named_for_their_title_and_repeat_nothing(app):
    book = BOOK.replace("First", "Teatime").replace("count: 1", "count: 3") + "seed: 1\n"
    project = app.create("book", {"book": "my-book.yaml", "backs": "duplex"}, {"text/my-book.yaml": book})
    names, grids = [], []
    for number in (2, 3):
        names.append((made := app.result("project/download", project=project.name))["name"])
        assert app.fetch(made["url"]) == (project / "output" / made["name"]).read_bytes()
        grids += [solution.grid for solution in printkit.solve(project / "output" / made["name"])]
        assert app.result("project/next-volume", project=project.name) == number
    assert len(set(grids)) == 6
    assert len(set(names)) == 2 and all("teatime" in name.lower() for name in names) and "2" in names[1]
    assert yaml.safe_load((project / "my-book.yaml").read_text())["volume"] == 3


def test_several_files_download_as_one_zip_of_what_make_makes(app):
    project = app.create("deck", {"game": "nsolitaire", "only": "1", "backs": "separate", "paper": "A5"})
    made = app.result("project/download", project=project.name)
    with zipfile.ZipFile(io.BytesIO(app.fetch(made["url"]))) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    again = printkit.make_project(project, output="again/").files
    assert (made["name"], zipped) == ("nsolitaire-deck.zip", {path.name: path.read_bytes() for path in again})
    assert len(paper.texts(again[1])) == 1


def test_a_book_with_a_mistake_opens_and_no_change_keeps_it_from_being_mended(app):
    folder = app.create("book", {"book": "b.yaml"}, {"book/b.yaml/extends": "pocket"})
    wrong, right = "extends: pocket\ntitel: Ours\n", "extends: pocket\ntitle: Ours\n"
    (folder / "b.yaml").write_text(wrong)
    assert app.result("project/sync", project=folder.name)["values"]["mistake/b.yaml"]["line"] == 2
    changes = [
        {"keys": ["book/b.yaml/seed"], "after": {"book/b.yaml/seed": 1}},
        {"keys": ["text/b.yaml"], "before": {"text/b.yaml": wrong}, "after": {"text/b.yaml": right}},
    ]
    state = app.result("project/sync", project=folder.name, changes=changes)
    assert (state["values"]["book/b.yaml/title"], state["conflicts"]) == ("Ours", ["book/b.yaml/seed"])


def test_a_week_that_skips_others_is_refused_in_a_weeks_words(app):
    folder = app.create(
        "book", {"book": "b.yaml"}, {"text/b.yaml": "extends: class-week\nvolume: 3\ntitle: 4b\n"}
    )
    text = text_of(app.outcome("project/download", project=folder.name)["error"])
    assert text.startswith("Week 3 might repeat") and "printkit-series" not in text
    listed = app.result("projects/list", count=99)["projects"]
    assert [each["title"] for each in listed if each["name"] == folder.name] == ["4b"]
