"""The folder that holds all the projects."""

import os
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from printkit import InputError
from printkit.files.locking import lock
from printkit.projects.folder import ProjectsFolder, folder_name
from printkit.projects.listing import matching, newest_first
from printkit.projects.project import Project


@pytest.fixture
def projects():
    return ProjectsFolder.at("Documents/printkit")


def add(projects, title):
    return Project.create(projects.create(title), "deck", {"game": "standard"}).folder


def test_the_usual_folder_is_under_documents_and_comes_with_the_first_project(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.delenv(name, raising=False)
    projects = ProjectsFolder.at()
    assert (newest_first(projects), projects.deleted()) == ([], [])
    with pytest.raises(InputError, match="no project called"), projects.saving("Gran"):
        pass
    assert not list(tmp_path.iterdir())
    assert projects.create("Gran") == tmp_path / "Documents/printkit/Gran"


def test_a_file_cannot_be_the_folder():
    Path("notes").touch()
    for path in ("notes", "notes/projects"):
        with pytest.raises(InputError, match="a file is in its place"):
            ProjectsFolder.at(path)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Gran is 80 🎂", "Gran is 80 🎂"),
        ("../../etc", "etc"),
        ('Week 1/2: "sums"?', "Week 1 2 sums"),
        (" .hidden... ", "hidden"),
        ("nul.txt", "_nul.txt"),
        ("Concert", "Concert"),
        ("\0\n\ud800", "Project"),
        (unicodedata.normalize("NFD", "Café"), "Café"),
        ("ж" * 300, "ж" * 60),
    ],
)
def test_any_title_gives_a_name_that_every_system_takes(title, name):
    assert folder_name(title) == name


@pytest.mark.parametrize("name", ["", ".", "..", "../printkit", "/", "Gran/..", ".deleted", "a\0", "x" * 999])
def test_only_a_project_is_found(projects, name):
    add(projects, "Gran")
    projects.delete(add(projects, "Old").name)
    with pytest.raises(InputError, match="no project called"):
        projects.find(name)


def test_new_projects_never_share_a_folder(projects):
    with ThreadPoolExecutor(6) as threads:
        names = [folder.name.lower() for folder in threads.map(projects.create, ["Gran", "GRAN"] * 3)]
    assert sorted(names) == ["gran", *(f"gran ({number})" for number in range(2, 7))]


def test_a_former_name_leads_to_the_project_and_to_no_new_one(projects):
    add(projects, "Deck")
    projects.rename("Deck", "Gran")
    renamed = projects.rename("Gran", "Gran is 80")
    assert projects.create("Deck").name == "Deck (2)"
    with projects.saving("Deck") as folder:
        assert folder == renamed
    assert projects.rename("Gran", "Deck") == projects.find("Gran is 80") == projects.path / "Deck"
    assert projects.rename("Deck", "DECK").name == "DECK"


def test_locking_a_former_folder_does_not_bring_it_back(projects):
    former = add(projects, "Deck")
    renamed = projects.rename("Deck", "Gran")
    with lock(former):
        assert projects.folders() == [renamed]


def test_a_rename_replaces_nothing(projects):
    add(projects, "Gran")
    add(projects, "Deck")
    for title, reason in (("gran", "Another project is called"), (" ? ", "needs a letter")):
        with pytest.raises(InputError, match=reason):
            projects.rename("Deck", title)
    assert [folder.name for folder in projects.folders()] == ["Deck", "Gran"]


def test_a_deleted_project_waits_until_it_is_restored_saved_to_or_erased(projects):
    text = (add(projects, "Gran") / "project.yaml").read_text()
    projects.delete("Gran")
    with pytest.raises(InputError, match="has been deleted"):
        projects.find("Gran")
    with projects.saving("Gran") as folder:
        assert (folder / "project.yaml").read_text() == text
    key = projects.delete("Gran").parent.name
    projects.rename(add(projects, "Other").name, "Gran")
    assert projects.restore(key).name == "Gran (2)"
    projects.erase(projects.delete("Gran (2)").parent.name)
    assert (projects.deleted(), projects.folders()) == ([], [projects.path / "Gran"])
    for gone in (key, "..", ""):
        with pytest.raises(InputError, match="already been restored"):
            projects.erase(gone)


def test_the_newest_is_the_one_whose_own_files_changed_last(projects):
    for time, title in enumerate(["Café cards", "Week 2", "Week 12"], 1):
        os.utime(add(projects, title) / "project.yaml", (time, time))
    (projects.path / "Tax papers").mkdir()
    (projects.path / "Week 2/output").mkdir()
    (projects.path / "Café cards/cards.csv").touch()
    listed = newest_first(projects)
    assert [each.folder.name for each in listed] == ["Café cards", "Week 12", "Week 2"]
    assert matching(listed, "CARDS, cafe") == listed[:1]
    assert matching(listed, "week - 12") == listed[1:2]
