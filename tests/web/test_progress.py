"""Progress in puzzles, kept on disk by the app across a stop, a kill and two tabs."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printkit
from printkit.errors import InputError
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecords
from printkit.web.notices import notice_json
from printkit.web.routes.kept_puzzles import KeptPuzzle, list_puzzles
from tests.browser import assert_accessible, download
from tests.sheets.playable.pages import answers, button, cell, data_of, type_in
from tests.web.server import text_of, wait_until

# As format 1 has it. Every later release must read this.
STORED = {
    "format": 1,
    "puzzle": "cardoku easy\n AS 3H . .\n . . . .\n . . . .\n . . . .\n",
    "level": "easy",
    "progress": {
        "states": [{"cards": {}, "notes": {}}, {"cards": {"2": 4}, "notes": {"3": [1, 2]}}],
        "at": 1,
        "hinted": [2],
        "sawSolution": False,
    },
}


def placed(page):
    return page.locator(".pk-cell:not([data-given]) .pk-cell-card")


def placed_on_disk(app):
    return [len(each["placed"]) for each in list_puzzles(ProjectsFolder(app.projects), {})["puzzles"]]


def open_file(page, app, seed=1):
    """Open a small puzzle from a file, which is then deleted. Gives its answers."""
    printkit.make_puzzles("cardoku", grid=4, level="medium", seed=seed, count=1, output="mine.txt")
    puzzle = data_of(printkit.make_puzzles(source="mine.txt", format="html").files[0])["puzzles"][0]
    page.goto(f"{app.address}#/solve")
    page.locator("input[type=file]").set_input_files("mine.txt")
    expect(page.locator(".pk-cell")).to_have_count(16)
    Path("mine.txt").unlink()
    return list(answers(puzzle).items())


def test_moves_outlast_a_kill_a_stop_and_the_browser(own_app, new_page, faults):
    page = new_page()
    first, second, third, *rest = open_file(page, own_app)
    assert not own_app.projects.exists()

    with faults.allowing("net::ERR_"):
        type_in(page, *first)
        wait_until(lambda: placed_on_disk(own_app) == [1])
        own_app.kill()
        type_in(page, *second)
        expect(page.get_by_text("will be saved when printkit is back")).to_be_visible()
        own_app.start()
        expect(page.get_by_text("will be saved when printkit is back")).to_have_count(0)
        assert placed_on_disk(own_app) == [2]

        own_app.stop()
        type_in(page, *third)
        context = page.context
        page.close()
        own_app.start()
    page = context.new_page()
    page.goto(f"{own_app.address}#/solve")
    expect(placed(page)).to_have_count(3)
    button(page, "New puzzle").click()
    expect(page.get_by_text("is kept under “Your puzzles”")).to_be_visible()
    expect(placed(page)).to_have_count(0)
    assert placed_on_disk(own_app) == [3]

    other = new_page()
    other.goto(f"{own_app.address}#/solve/all")
    assert_accessible(other)
    other.get_by_role("link", name="4×4 · Medium 3 of").click()
    button(other, "Undo").click()
    expect(placed(other)).to_have_count(2)
    for move in third, *rest:
        type_in(other, *move)
    assert len(printkit.solve(download(button(other, "Print")))[0].grid) == 4
    other.get_by_role("link", name="Your puzzles").click()
    expect(other.locator(".puzzle-list h2")).to_have_text(["Solved 1"])


def test_two_browsers_keep_each_others_moves_and_a_damaged_record_is_left_alone(browser_app, new_page):
    shutil.rmtree(browser_app.projects / ".progress", ignore_errors=True)
    older, newer = new_page(), new_page()
    first, second, third, fourth, *_ = open_file(older, browser_app)
    open_file(newer, browser_app)
    type_in(newer, *first)
    type_in(newer, *second)
    wait_until(lambda: placed_on_disk(browser_app) == [2])
    beside = older.context.new_page()
    beside.goto(older.url)
    expect(placed(beside)).to_have_count(2)
    type_in(older, *third)
    for tab in older, beside:
        expect(placed(tab)).to_have_count(3)
    assert placed_on_disk(browser_app) == [3]

    (file,) = browser_app.projects.glob(".progress/puzzles/*.json")
    file.write_text('{"format": 1, "puz')
    type_in(older, *fourth)
    expect(older.get_by_role("alert").filter(has_text=f"{file.name} is damaged")).to_be_visible()
    beside.get_by_role("link", name="Your puzzles").click()
    expect(beside.locator(".puzzle-list .error")).to_contain_text(file.name)
    assert file.read_text() == '{"format": 1, "puz'
    file.unlink()
    expect(older.get_by_text("is damaged")).to_have_count(0)
    expect(cell(older, fourth[0]).locator(".pk-cell-card")).to_be_visible()
    assert placed_on_disk(browser_app) == [4]
    file.unlink()


@pytest.fixture
def records(tmp_path):
    records = ProgressRecords(ProjectsFolder(tmp_path), "puzzles", KeptPuzzle)
    records.write("good", KeptPuzzle(**STORED), None)
    return records


@pytest.mark.parametrize(
    "damaged",
    [
        "",
        "[]",
        json.dumps(STORED | {"format": 2}),
        json.dumps(STORED | {"puzzle": "cardoku\nAS"}),
        json.dumps(STORED | {"puzzle": ""}),
        json.dumps(STORED | {"progress": STORED["progress"] | {"at": 2}}),
        json.dumps(STORED).replace('"2": 4', '"0": 4'),
        json.dumps(STORED).replace('"2": 4', '"2": 52'),
    ],
    ids=range(8),
)
def test_a_damaged_record_is_named_and_the_others_are_listed(records, damaged):
    (file := records.folder / "bad.json").write_text(damaged)
    listed = list_puzzles(records.projects, {})
    assert [(each["id"], each["status"], each["placed"]) for each in listed["puzzles"]] == [
        ("good", "in hand", {2: 4})
    ]
    assert ["bad.json is damaged" in text_of(notice_json(each)) for each in listed["problems"]] == [True]
    with pytest.raises(InputError, match="is damaged"):
        records.write("bad", KeptPuzzle(**STORED), None)
    assert file.read_text() == damaged


def test_a_full_disk_a_stale_version_or_a_bad_key_harms_nothing(records, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before, changed = records.read("good"), KeptPuzzle(**STORED | {"level": "hard"})
    assert records.write("good", changed, "stale") is None
    with pytest.raises(InputError, match="cannot be the key"):
        records.write("../good", changed, None)
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(InputError, match="No space left"):
        records.write("good", changed, before.version)
    assert records.read_all() == ([before], [])
