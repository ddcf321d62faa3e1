"""Duplicating, zipping and importing projects."""

import io
import random
import stat
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

import printkit
from printkit import InputError, limits
from printkit.projects.archive import duplicate, import_zip, write_zip
from printkit.projects.folder import ProjectsFolder

PROJECT = b"format: 1\ncommand: deck\noptions: {game: standard}\n"


@pytest.fixture
def projects():
    return ProjectsFolder.at("projects")


def files_in(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


def zipped_with_raw_names(entries):
    """Zip files whose names are bytes, with no flag to say their encoding."""
    stand_ins = {name: chr(ord("A") + at) * len(name) for at, name in enumerate(entries)}
    content = zipped({stand_ins[name]: data for name, data in entries.items()})
    for name, stand_in in stand_ins.items():
        content = content.replace(stand_in.encode(), name)
    return content


def imported(projects, content):
    return {each.name: files_in(each) for each in import_zip(projects, io.BytesIO(content), "Sent.zip")}


def test_a_project_makes_the_same_after_its_zip_is_imported(projects):
    Path("words.csv").write_text("front,back\nperro,dog\n")
    made = printkit.make_deck("words.csv", save="Español").files[0].read_bytes()
    write_zip(Path("Español"), Path("sent.zip"))
    assert list(imported(projects, Path("sent.zip").read_bytes())) == ["Español"]
    assert list(imported(projects, Path("sent.zip").read_bytes())) == ["Español (2)"]
    assert printkit.make_project("projects/Español (2)", output="again.pdf").files[0].read_bytes() == made


def test_a_copy_holds_no_removed_photo_and_nothing_from_outside(projects):
    folder = projects.create("Gran")
    removed = (".history/removed.jpg", "output/with-the-removed-photo.pdf")
    for name in ("project.yaml", "photos/a.jpg", *removed, "../../private/diary.txt"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(name)
    (folder / "diary.txt").symlink_to(Path("private/diary.txt").absolute())
    (folder / "private").symlink_to(Path("private").absolute())
    write_zip(folder, Path("sent.zip"))
    with zipfile.ZipFile("sent.zip") as archive:
        assert archive.namelist() == ["Gran/project.yaml", "Gran/photos/a.jpg"]
    copy = duplicate(projects, "Gran")
    assert files_in(copy) == {"project.yaml": b"project.yaml", "photos/a.jpg": b"photos/a.jpg"}
    assert (copy.name, duplicate(projects, copy.name).name) == ("Gran (2)", "Gran (3)")


def from_macos(name):
    return unicodedata.normalize("NFD", name).encode()


@pytest.mark.parametrize(
    "entries",
    [
        {
            from_macos("Für Oma/"): b"",
            from_macos("Für Oma/project.yaml"): PROJECT,
            from_macos("Für Oma/photos/João.jpg"): b"photo",
            from_macos("Für Oma/.DS_Store"): b"x",
            from_macos("__MACOSX/Für Oma/._project.yaml"): b"x",
        },
        {
            "Für Oma/project.yaml".encode("cp850"): PROJECT,
            "Für Oma/photos/João.jpg".encode("cp850"): b"photo",
            "Für Oma/photos/Thumbs.db".encode("cp850"): b"x",
        },
        {
            "Backup\\Für Oma\\photos\\".encode(): b"",
            "Backup\\Für Oma\\project.yaml".encode(): PROJECT,
            "Backup\\Für Oma\\photos\\João.jpg".encode(): b"photo",
        },
    ],
    ids=["Finder", "Explorer", "PowerShell"],
)
def test_a_zip_from_any_system_gives_the_same_project(projects, entries):
    expected = {"Für Oma": {"project.yaml": PROJECT, "photos/João.jpg": b"photo"}}
    assert imported(projects, zipped_with_raw_names(entries)) == expected


def test_a_zip_may_hold_a_projects_files_alone_or_several_projects(projects):
    alone = {"project.yaml": PROJECT, "old/project.yaml": b"old"}
    assert imported(projects, zipped(alone)) == {"Sent": alone}
    several = {"all/A/project.yaml": PROJECT, "all/B/project.yaml": b"format: 2", "all/notes.txt": b"x"}
    assert imported(projects, zipped(several)) == {
        "A": {"project.yaml": PROJECT},
        "B": {"project.yaml": b"format: 2"},
    }


@pytest.mark.parametrize("name", ["../a.txt", "A/../../a.txt", "A\\..\\..\\a.txt", "/a.txt", "C:a.txt"])
def test_a_zip_that_names_a_place_outside_writes_nothing(projects, tmp_path, name):
    with pytest.raises(InputError, match="a place outside the project"):
        imported(projects, zipped({"A/project.yaml": PROJECT, name: b"x"}))
    assert not list(tmp_path.iterdir())


def test_no_link_is_unpacked(projects):
    link = zipfile.ZipInfo("photos")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    content = zipped({"project.yaml": PROJECT, link: b"../..", "photos/a.jpg": b"photo"})
    assert imported(projects, content) == {"Sent": {"project.yaml": PROJECT, "photos/a.jpg": b"photo"}}
    assert not Path("a.jpg").exists()


def test_a_zip_that_cannot_be_imported_is_explained(projects, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_BYTES", 100_000)
    monkeypatch.setattr(limits, "FOLDER_FILES", 3)
    good = zipped({"project.yaml": PROJECT, "a.txt": b"whole"}, zipfile.ZIP_STORED)
    locked = bytearray(good)
    locked[good.index(b"PK\1\2") + 8] |= 1
    for content, reason in (
        (b"", "is damaged"),
        (good[:-30], "is damaged"),
        (good.replace(b"whole", b"wrong"), "is damaged"),
        (locked, "has a password"),
        (zipped({"a.jpg": b"photo"}), "holds no project"),
        (zipped({"project.yaml": PROJECT}, zipfile.ZIP_LZMA), "an unusual way"),
        (zipped({"project.yaml": PROJECT, "a.bmp": bytes(200_000)}), "holds more than .* MB"),
        (zipped(dict.fromkeys(["project.yaml", *"abc"], b"")), "more than 3 files"),
    ):
        with pytest.raises(InputError, match=reason):
            imported(projects, content)
        assert not list(projects.path.glob("*"))


def test_no_damage_to_a_zip_gives_a_traceback_or_half_a_project(projects):
    good, rng = zipped({"A/project.yaml": PROJECT, "A/é.jpg": b"photo" * 20}), random.Random(1)
    for _ in range(300):
        content = bytearray(good)
        content[rng.randrange(len(good))] = rng.randrange(256)
        with suppress(InputError):
            assert [files["project.yaml"] for files in imported(projects, content).values()] == [PROJECT]
    assert not list(projects.path.glob(".adding*"))
