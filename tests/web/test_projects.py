"""The first screen's list of projects, and their pictures."""

import os
from pathlib import Path

import printkit
from printkit.projects.folder import ProjectsFolder
from printkit.projects.project import Project
from printkit.web.notices import notice_json
from printkit.web.routes.projects import list_projects
from tests.web.server import photo, text_of


def test_a_damaged_project_is_named_and_left_alone_beside_the_others():
    projects = ProjectsFolder.at("projects")
    printkit.make_deck("nsolitaire", only="1", save="projects/Saved")
    damaged = {
        "Empty": b"",
        "Cut": b"format: 1\ncommand: [de",
        "Binary": bytes(range(256)),
        "List": b"- format",
        "Newer": b"format: 2\nwholly: new\n",
        "Unknown": b"format: 1\ncommand: web\n",
        os.fsdecode(b"Caf\xe9"): Path("projects/Saved/project.yaml").read_bytes(),
    }
    for name, content in damaged.items():
        (projects.path / name).mkdir()
        (projects.path / name / "project.yaml").write_bytes(content)
    (projects.path / "Lost/.history").mkdir(parents=True)
    before = {path: path.stat().st_mtime_ns for path in projects.path.rglob("*")}

    listed = {each["name"]: each for each in list_projects(projects, {"count": 20})["projects"]}
    assert {name for name, each in listed.items() if "problem" in each} == {*damaged, "Lost"}
    assert "Upgrade printkit" in text_of(notice_json(listed["Newer"]["problem"]))
    assert (listed["Saved"]["command"], listed["Saved"]["subject"]) == ("deck", "nsolitaire")
    assert {path: path.stat().st_mtime_ns for path in projects.path.rglob("*")} == before


def test_a_projects_picture_follows_its_files_and_shows_none_from_outside(app):
    folder = app.projects / "Pictured"
    Project.create(folder, "kit", {"game": "standard", "back_image": "back.png"})

    for colour, pixel in (("red", (255, 0, 0)), ("blue", (0, 0, 255))):
        (folder / "back.png").write_bytes(photo(colour))
        shown = app.picture("api/projects/picture?name=Pictured&back").convert("RGB")
        assert shown.getpixel((150, 200)) == pixel
    (folder / "back.png").rename(app.folder / "private.png")
    (folder / "back.png").symlink_to(app.folder / "private.png")
    for name in ("Pictured", "..", "Missing"):
        assert app.http.get(f"api/projects/picture?name={name}&back").status_code == 204


def test_a_file_added_in_another_tab_brings_a_deleted_project_back(app):
    folder = app.create("deck", {"game": "standard"})
    app.result("projects/delete", name=folder.name)
    assert not folder.exists()
    app.add_file(folder, "gran.png", photo())
    assert (folder / "gran.png").read_bytes() == photo()
    assert Project.load(folder).options["game"] == "standard"
