"""Work is kept: across a restart, a kill, two tabs and other programs."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printkit
from printkit.projects.project import Project
from tests import paper
from tests.browser import assert_accessible, download
from tests.web.browser.actions import (
    add_files,
    command,
    download_button,
    downloaded,
    field,
    pick,
    picture,
    png,
    project_bar,
    project_folder,
    ready,
    undo,
    visit,
)


def title(page):
    return page.get_by_role("textbox", name="Title", exact=True)


def assert_made_again(page):
    """The download is in the project, and is what `make` gives once the folder has moved."""
    file, folder = downloaded(page), project_folder(page)
    assert (folder / "output" / file.name).read_bytes() == file.read_bytes()
    moved = shutil.copytree(folder, f"moved/{folder.name}", ignore=shutil.ignore_patterns("output"))
    assert printkit.make_project(moved).files[0].read_bytes() == file.read_bytes()
    shutil.rmtree(moved)
    return file


def test_work_outlives_a_kill_a_stop_and_its_tab(own_app, desk, faults):
    desk.add_init_script("IntersectionObserver.prototype.observe = () => {}")
    desk.goto(f"{own_app.address}#/game/nsolitaire")
    ready(desk)
    desk.get_by_role("button", name="Next page").click()
    assert not own_app.projects.exists()

    title(desk).fill("Gran is 80")
    Path("image.png").write_bytes(png("red"))
    add_files(desk, "Photos for the faces", "image.png")
    folder = project_folder(desk)
    with faults.allowing("net::ERR_"):
        own_app.kill()
        assert Project.load(folder).options["title"] == "Gran is 80"
        title(desk).fill("Gran is 81")
        Path("image.png").write_bytes(png("blue"))
        field(desk, "Photos for the faces").locator("[type=file]").set_input_files("image.png")
        expect(project_bar(desk)).to_contain_text("start printkit again")
        assert_accessible(desk)
        own_app.start()
        expect(desk.locator(".files li")).to_have_text(["image (2).png", "image.png"])
        ready(desk)
    assert Project.load(project_folder(desk)).options["title"] == "Gran is 81"

    desk.get_by_text("More choices").click()
    desk.get_by_role("button", name="Start again").click()
    assert not list(project_folder(desk).glob("photos/*"))
    address, context = desk.url, desk.context
    with faults.allowing("net::ERR_"):
        desk.close()
        own_app.restart()
        later = context.new_page()
        later.add_init_script("IntersectionObserver.prototype.observe = () => {}")
        later.goto(address)
    undo(later)
    expect(title(later)).to_have_value("Gran is 81")
    assert (folder / "photos/image.png").read_bytes() == png("red")
    later.close()


def test_two_tabs_merge_and_a_clash_keeps_both(tab):
    visit(tab, "game/nsolitaire")
    title(tab).fill("One")
    folder = project_folder(tab)
    other = tab.context.new_page()
    other.goto(tab.url)
    pick(other, "Colours", "Pink")
    expect(field(tab, "Colours").get_by_label("Pink")).to_be_checked()

    held = []
    tab.route("**/api/project/sync", lambda call: held.append(call))
    title(tab).fill("Mine")
    title(other).fill("Theirs")
    project_folder(other)
    tab.unroute("**/api/project/sync")
    expect(project_bar(tab)).to_contain_text("Another tab or program changed the same thing")
    expect(title(tab)).to_have_value("Theirs")
    expect(project_bar(other)).to_contain_text("Title: Mine")
    expect(project_bar(other)).not_to_contain_text("Use mine")
    undo(tab, "Use mine")
    expect(title(other)).to_have_value("Mine")
    assert Project.load(folder).options["colours"] == ["pink"]

    # What is typed as a tab closes is saved too.
    title(other).fill("Last words")
    other.close()
    expect(title(tab)).to_have_value("Last words")


def test_a_change_that_cannot_be_saved_is_told_and_outlives_a_reload(tab):
    visit(tab, "numbers")
    (numbers := tab.get_by_label("Numbers", exact=True)).fill("1-2")
    folder = project_folder(tab)
    (folder / ".lock").unlink(missing_ok=True)
    (folder / ".lock").mkdir()  # Nothing can be written, as on a full disk.
    numbers.fill("1-3")
    expect(project_bar(tab)).to_contain_text("Not saved")
    tab.once("dialog", lambda warning: warning.accept())
    tab.reload()
    expect(numbers).to_have_value("1-3")
    expect(project_bar(tab)).to_contain_text("only in this tab")
    assert Project.load(folder).options["ranks"] == "1-2"
    (folder / ".lock").rmdir()
    assert Project.load(project_folder(tab)).options["ranks"] == "1-3"


def test_a_saved_run_opens_whole_and_follows_other_programs(tab, browser_app):
    Path("set/art").mkdir(parents=True)
    Path("set/pets.csv").write_text("front,picture\nCat,art/cat.png\n")
    Path("set/art/cat.png").write_bytes(png("red"))
    folder = browser_app.projects / "Pets & 100%"
    made = printkit.make_deck("set/pets.csv", theme="mono,large-print", copies=2, low_ink=True, save=folder)
    saved = (folder / "project.yaml").read_text()
    visit(tab, "project/Pets%20%26%20100%25")
    expect(field(tab, "Theme").first.get_by_label("Mono")).to_be_checked()
    expect(tab.get_by_label("Save ink")).to_be_checked()
    assert downloaded(tab).read_bytes() == made.files[0].read_bytes()
    assert (folder / "project.yaml").read_text() == saved

    for name, content in {"art/cat.png": png("blue"), "pets.csv": b"front\nOwl\n"}.items():
        shown = picture(tab).get_attribute("src")
        next(folder.rglob(name)).write_bytes(content)
        expect(picture(tab)).not_to_have_attribute("src", shown)
    (folder / "project.yaml").write_text(saved.replace("copies: 2", "cpoies: 3"))
    expect(tab.locator(".download-error")).to_contain_text("project.yaml, line")
    (folder / "project.yaml").write_text(saved.replace("copies: 2", "copies: 3"))
    expect(command(tab)).to_contain_text("--copies 3")
    pick(tab, "Start from", "Flash cards")
    expect(command(tab)).to_contain_text("flash-cards.yaml")
    undo(tab)
    expect(command(tab)).to_contain_text("pets.csv")
    assert paper.texts(assert_made_again(tab))[0].count("Owl") == 3


def test_the_next_sheets_are_one_press_and_new_puzzles_can_be_undone(tab):
    def grids():
        return {solution.grid for solution in printkit.solve(assert_made_again(tab))}

    visit(tab, "puzzles/cardoku")
    pick(tab, "Grid", "4×4")
    first = grids()
    seed = Project.load(project_folder(tab)).options["seed"]
    tab.get_by_role("button", name="New puzzles").click()
    expect(command(tab)).not_to_contain_text(seed)
    undo(tab)
    expect(command(tab)).to_contain_text(seed)
    tab.get_by_role("button", name="Next volume").click()
    second = download(download_button(tab))  # It is pressed at once, and waits for the next volume.
    expect(command(tab)).to_contain_text("--volume 2")
    assert {solution.grid for solution in printkit.solve(second)}.isdisjoint(first)


def test_a_saved_starter_opens_as_a_book_and_goes_on_to_its_next_volume(tab, browser_app):
    folder = browser_app.projects / "Teatime"
    Path("small.yaml").write_text("extends: booklet\nsections: [{kind: cardoku, grid: 4, count: 2}]\n")
    made = printkit.make_book("small.yaml", title="Teatime", binding="screen", save=folder)
    visit(tab, "project/Teatime")
    expect(title(tab)).to_have_value("Teatime")
    assert downloaded(tab).read_bytes() == made.files[0].read_bytes()
    title(tab).fill("Supper")
    tab.get_by_role("button", name="Next volume").click()
    expect(project_bar(tab)).to_contain_text("You went on to volume 2.")
    second = assert_made_again(tab)
    assert "supper" in second.name.lower() and "2" in second.name
    (book := folder / "small.yaml").write_text(f"{book.read_text()}author: Gran\n")
    expect(tab.get_by_label("Author", exact=True)).to_have_value("Gran")


@pytest.mark.parametrize("route", ["cards", "editor/back"])
def test_what_a_screen_opens_with_is_kept_once_it_is_downloaded(tab, route):
    visit(tab, route)
    assert_made_again(tab)
