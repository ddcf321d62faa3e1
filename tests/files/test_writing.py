"""A run never damages what was there."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Barrier

import pytest
from PIL import Image

from printkit import InputError, bind_pdf, copy_template, make_book, make_deck, make_puzzles, write_schemas
from printkit.files.reading import DiskFiles
from printkit.files.writing import AtomicWriter

OURS = b"/Creator (printkit)"


def write(content, output=None):
    with AtomicWriter(output) as writer:
        writer.write(".txt", content)
        return writer.finish("made")[0]


def test_a_default_name_never_replaces_different_content():
    names = [write(content).as_posix() for content in (b"one", b"one", b"two")]
    assert names == ["output/made.txt", "output/made.txt", "output/made-2.txt"]
    assert Path("output/made.txt").read_bytes() == b"one"


@pytest.mark.parametrize(
    ("output", "name"), [("a.txt", "a.txt"), ("a", "a.txt"), ("v1.2", "v1.2.txt"), ("x/y/", "x/y/made.txt")]
)
def test_output_is_a_file_or_a_folder(output, name):
    assert write(b"new", output) == Path(name)
    assert Path(name).read_bytes() == b"new"


def test_a_chosen_name_is_replaced():
    write(b"old", "a.txt")
    assert write(b"new", "a.txt").read_bytes() == b"new"


@pytest.mark.parametrize("output", ["input.txt", "link.txt"])
def test_an_input_is_never_replaced(output):
    Path("input.txt").write_bytes(b"mine")
    os.link("input.txt", "link.txt")
    with (
        pytest.raises(InputError, match="one of this run's inputs"),
        AtomicWriter(output, (files := DiskFiles()).inputs) as writer,
    ):
        writer.write(".txt", files.read(Path("input.txt"), 100).upper())
        writer.finish("made")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {
        "input.txt": b"mine",
        "link.txt": b"mine",
    }


@pytest.mark.parametrize("output", ["kept.txt", "new/folder/a.txt"])
def test_an_interrupted_run_leaves_what_was_there(output):
    Path("kept.txt").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), AtomicWriter(output) as writer:
        writer.write(".txt", b"new")
        raise KeyboardInterrupt
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"kept.txt": b"old"}


def test_a_read_only_folder_is_refused_before_any_work(monkeypatch):
    # No folder is read-only to an administrator, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="the folder is read-only"), AtomicWriter("a.txt"):
        pytest.fail("the work began")


def test_a_file_in_the_way_of_a_folder_is_named():
    Path("output").write_bytes(b"mine")
    with pytest.raises(InputError, match="Cannot write output"):
        write(b"new")
    assert Path("output").read_bytes() == b"mine"


def write_set(content, output):
    with AtomicWriter(output) as writer:
        for ending in (".pdf", "-new.pdf", "-cover.pdf"):
            writer.write(ending, content)
        return writer.finish("made")


def test_runs_that_finish_at_once_never_share_a_default_name():
    ready = Barrier(8)

    def finish(content):
        with AtomicWriter("out/") as writer:
            writer.write(".pdf", content)
            writer.write("-cover.pdf", content)
            ready.wait()
            return writer.finish("made")

    Path("out").mkdir()
    contents = [str(number).encode() for number in range(160)]
    with ThreadPoolExecutor(8) as pool:
        sets = list(pool.map(finish, contents))
    assert [[path.read_bytes() for path in paths] for paths in sets] == [[each, each] for each in contents]
    assert len(list(Path("out").iterdir())) == 320


@pytest.mark.parametrize("fault", [PermissionError(13, "Permission denied"), KeyboardInterrupt()])
@pytest.mark.parametrize("output", ["book.pdf", "./"])
def test_a_set_of_files_is_replaced_whole_or_not_at_all(monkeypatch, fault, output):
    before = {"book.pdf": b"old", "book-cover.pdf": OURS}
    for name, content in before.items():
        Path(name).write_bytes(content)
    replace = Path.replace

    def unless_it_is_the_cover(source, target):
        if "cover" in source.name + Path(target).name:
            raise fault
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_it_is_the_cover)
    with pytest.raises((InputError, KeyboardInterrupt)) as raised:
        write_set(b"new", output)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == before
    if raised.type is InputError:
        assert raised.value.file.name.endswith("-cover.pdf")
        assert "close it" in str(raised.value)


@pytest.mark.parametrize("locked", ["book.pdf", "book-cover.pdf"])
def test_a_read_only_file_is_refused(locked):
    Path(locked).write_bytes(b"old")
    Path(locked).chmod(0o444)
    with pytest.raises(InputError, match=f"{locked} is read-only"):
        write_set(b"new", "book.pdf")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {locked: b"old"}


def test_replaced_files_keep_their_modes_and_leave_nothing_behind():
    for path in write_set(OURS, "book.pdf"):
        path.chmod(0o640)
    write_set(b"new", "book.pdf")
    assert [(path.read_bytes(), path.stat().st_mode & 0o777) for path in Path().iterdir()] == [
        (b"new", 0o640)
    ] * 3


def test_a_copy_never_replaces_one_that_was_edited():
    for _ in range(2):
        (copy,) = copy_template("paperback", output="mine.yaml").files
    copy.write_text("title: Mine")
    with pytest.raises(InputError, match=r"mine\.yaml is there already"):
        copy_template("paperback", output="mine.yaml")
    assert copy.read_text() == "title: Mine"


def service_book(run):
    sections = f"sections: [{{kind: cardoku, library: {run}-20}}]"
    Path("book.yaml").write_text(f"title: T{run}\nbinding: kdp\n{sections}")
    make_book("book.yaml", output="out.pdf")


def bound_pdf(run):
    sheet = make_puzzles("cardoku", library=str(run)).files[0]
    bind_pdf(sheet, backs="separate", output="out.pdf")


def exported_card(run):
    make_deck(
        "nsolitaire", only="red 5", layout=["back-stars", "back-waves"][run % 2], export="cards", output="."
    )


@pytest.mark.parametrize(
    ("make", "name"),
    [(service_book, "out-cover.pdf"), (bound_pdf, "out-backs.pdf"), (exported_card, "back.png")],
)
def test_a_file_that_was_not_named_is_replaced_only_if_printkit_made_it(make, name):
    make(1)
    first = Path(name).read_bytes()
    make(2)
    assert Path(name).read_bytes() != first
    Image.new("1", (9, 9)).save(name)
    own = Path(name).read_bytes()
    with pytest.raises(InputError, match=f"would replace {name}"):
        make(1)
    assert Path(name).read_bytes() == own


def test_old_solutions_are_not_left_beside_new_puzzles():
    for number in "12":
        files = make_puzzles("cardoku", library=number, solutions="separate", output="week.pdf").files
    before = [path.read_bytes() for path in files]
    with pytest.raises(InputError, match=r"week-solutions\.pdf would stay"):
        make_puzzles("cardoku", library="3", solutions="none", output="week.pdf")
    assert [path.read_bytes() for path in files] == before


def text_sheets(run, form):
    make_puzzles("crosscards", library=str(run), solutions="separate", output=f"week.{form}")


def listed_puzzles(run):
    (listed,) = make_puzzles("cardoku", library=str(run), format="json").files
    with AtomicWriter("out.pdf") as writer:
        writer.write("-puzzles.jsonl", listed.read_bytes())
        writer.finish("made")


def counted_cards(run, export="cards"):
    make_deck("nsolitaire", only=["red 5", "red 5,red 6"][run % 2], export=export, output=".")


@pytest.mark.parametrize(
    ("make", "name"),
    [
        *((partial(text_sheets, form=form), f"week-solutions.{form}") for form in ("txt", "json", "html")),
        (listed_puzzles, "out-puzzles.jsonl"),
        (counted_cards, "counts.csv"),
        (partial(counted_cards, export="tts"), "import.txt"),
    ],
)
def test_a_text_file_that_was_not_named_is_replaced_only_as_printkit_wrote_it(make, name):
    make(1)
    first = Path(name).read_text("utf-8")
    make(2)
    assert Path(name).read_text("utf-8") != first
    for own in ("My own notes\n", first + "Order these by Friday\n"):
        Path(name).write_text(own, "utf-8")
        with pytest.raises(InputError, match=f"would replace {name}"):
            make(1)
        assert Path(name).read_text("utf-8") == own


def test_schemas_are_written_over_older_ones():
    for path in write_schemas(output="mine").files:
        path.write_text(path.read_text().replace('"object"', '"array"'))
    assert all('"object"' in path.read_text() for path in write_schemas(output="mine").files)


def test_an_old_cover_is_not_left_beside_another_book():
    write_set(OURS, "out.pdf")
    with pytest.raises(InputError, match=r"out-cover\.pdf would stay"):
        make_puzzles("cardoku", library="1", output="out.pdf")


def test_pages_left_from_a_longer_run_are_named():
    for numbers in ("1-3", "4-5"):
        report = make_puzzles("cardoku", library=numbers, solutions="none", dpi=10, output="week.png")
    assert "week-3.png" in report.warnings[0]
