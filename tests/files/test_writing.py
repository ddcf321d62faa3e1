"""A run never damages what was there."""

import os
from pathlib import Path

import pytest

from printkit import InputError
from printkit.files.reading import read_bytes
from printkit.files.writing import Delivery
from printkit.run import Run


def deliver(content, output=None):
    with Delivery(output) as delivery:
        delivery.write(".txt", content)
        return delivery.finish("made")[0]


def test_a_default_name_never_replaces_different_content():
    names = [deliver(content).as_posix() for content in (b"one", b"one", b"two")]
    assert names == ["output/made.txt", "output/made.txt", "output/made-2.txt"]
    assert Path("output/made.txt").read_bytes() == b"one"


@pytest.mark.parametrize(
    ("output", "name"), [("a.txt", "a.txt"), ("a", "a.txt"), ("v1.2", "v1.2.txt"), ("x/y/", "x/y/made.txt")]
)
def test_output_is_a_file_or_a_folder(output, name):
    assert deliver(b"new", output) == Path(name)
    assert Path(name).read_bytes() == b"new"


def test_a_chosen_name_is_replaced():
    deliver(b"old", "a.txt")
    assert deliver(b"new", "a.txt").read_bytes() == b"new"


@pytest.mark.parametrize("output", ["input.txt", "link.txt"])
def test_an_input_is_never_replaced(output):
    Path("input.txt").write_bytes(b"mine")
    os.link("input.txt", "link.txt")
    with (
        pytest.raises(InputError, match="one of this run's inputs"),
        Run().active(),
        Delivery(output) as delivery,
    ):
        delivery.write(".txt", read_bytes(Path("input.txt"), 100).upper())
        delivery.finish("made")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {
        "input.txt": b"mine",
        "link.txt": b"mine",
    }


@pytest.mark.parametrize("output", ["kept.txt", "new/folder/a.txt"])
def test_an_interrupted_run_leaves_what_was_there(output):
    Path("kept.txt").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), Delivery(output) as delivery:
        delivery.write(".txt", b"new")
        raise KeyboardInterrupt
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"kept.txt": b"old"}


def test_a_read_only_folder_is_refused_before_any_work(monkeypatch):
    # No folder is read-only to an administrator, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="the folder is read-only"), Delivery("a.txt"):
        pytest.fail("the work began")


def test_a_file_in_the_way_of_a_folder_is_named():
    Path("output").write_bytes(b"mine")
    with pytest.raises(InputError, match="Cannot write output"):
        deliver(b"new")
    assert Path("output").read_bytes() == b"mine"
