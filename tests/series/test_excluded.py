"""What `exclude` takes, for sheets and books alike."""

import zipfile
from pathlib import Path

import pytest

from printkit import InputError, limits, make_book, make_puzzles, solve
from tests.series.volumes import build, save


def left(exclude):
    report = make_puzzles("cardoku", library="19-22", exclude=exclude, format="txt")
    return [each.number for each in solve(report.files[0])]


def zipped(name, *paths):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in paths:
            archive.write(path, f"Volume 1/{path}")
        archive.writestr("__MACOSX/._one.pdf", b"\0")
    return name


def test_a_zip_with_backslashes_keeps_its_hidden_files_hidden():
    (sheet,) = make_puzzles("cardoku", library="19-20", format="txt").files
    with zipfile.ZipFile("one.zip", "w") as archive:
        archive.writestr("Volume 1\\one.txt", sheet.read_bytes())
        archive.writestr("Volume 1\\._one.txt", b"\0")
    assert left("one.zip") == [21, 22]


def test_a_print_services_interior_and_its_zip_are_taken():
    Path("b.yaml").write_text("title: T\nbinding: kdp\nsections: [{kind: cardoku, library: 1-20}]")
    report = make_book("b.yaml", output="one.pdf")
    assert left("one.pdf") == left(zipped("one.zip", *report.files, report.puzzle_list)) == [21, 22]
    assert left([]) == [19, 20, 21, 22]
    report.puzzle_list.unlink()
    with pytest.raises(InputError, match=r"they are in one-puzzles\.jsonl"):
        left("one.pdf")
    with pytest.raises(InputError, match="holds no puzzles"):
        left(zipped("bare.zip", *report.files))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gone.pdf", r"There is no file gone\.pdf"),
        ("bad.txt", r"bad\.txt, line 2"),
        ("bad.zip", r"In bad\.zip: .*bad\.txt, line 2"),
        ("no.zip", "cannot be read as a zip"),
        ("large.zip", "unpacks to more than"),
    ],
)
def test_an_error_names_the_line_of_its_entry(name, message, monkeypatch):
    monkeypatch.setattr(limits, "EXCLUDED_ZIP_BYTES", 1000)
    make_puzzles("cardoku", library="1", output="good.txt")
    Path("bad.txt").write_text(Path("good.txt").read_text().replace("\n", "\n ZZ", 1))
    Path("no.zip").write_text("No zip")
    Path("large.txt").write_text(" " * 1001)
    zipped("bad.zip", "good.txt", "bad.txt"), zipped("large.zip", "large.txt")
    with pytest.raises(InputError, match=rf"b\.yaml, line 4: .*{message}"):
        build(save(keys=f"title: T\nexclude:\n  - good.txt\n  - {name}\n"))
    with pytest.raises(InputError, match=message) as raised:
        left(["good.txt", name])
    assert raised.value.option == "exclude"
