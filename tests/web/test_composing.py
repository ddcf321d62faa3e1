"""A Compose draft as a project, across a kill, two tabs and an editor."""

from playwright.sync_api import expect

import printkit
from printkit.web.routes.composing import board, set_given
from tests import paper
from tests.running import run
from tests.sheets.playable.pages import button, type_in
from tests.web.handlers import run_handler
from tests.web.server import wait_until


def test_a_draft_outlasts_a_kill_follows_an_editor_and_is_made_by_the_command(own_app, desk, faults):
    def top_row():
        return printkit.compose(source=file).grid[0][:3] if file.exists() else None

    file = own_app.projects / "A puzzle of my own/puzzle.txt"
    desk.goto(f"{own_app.address}#/compose")
    desk.get_by_text("New", exact=True).click()
    desk.get_by_label("Grid", exact=True).and_(desk.locator("select")).select_option("4×4")
    button(desk, "Begin an empty grid").click()
    expect(desk.locator(".pk-cell")).to_have_count(16)
    assert not own_app.projects.exists()

    type_in(desk, "A1", "AS")
    wait_until(lambda: top_row() == ("AS", None, None))
    with faults.allowing("net::ERR_"):
        own_app.kill()
        type_in(desk, "B1", "3H")
        expect(desk.get_by_text("printkit has stopped.").first).to_be_visible()
        own_app.start()
        wait_until(lambda: top_row() == ("AS", "3H", None))

    other = desk.context.new_page()
    other.goto(desk.url)
    expect(other.locator(".pk-cell-card")).to_have_text(["A♠", "3♥"])
    good = "# For Gran\n" + file.read_text()
    file.write_text(good.replace("3H", "3H ZZ"))
    expect(other.locator(".verdict")).to_contain_text("file has a mistake")
    button(other, "Complete for me").click()
    expect(other.locator(".board-notices .error")).to_contain_text("puzzle.txt")
    assert "ZZ" in file.read_text()
    file.write_text(good.replace("3H", "4H"))
    expect(other.locator(".pk-cell-card")).to_have_text(["A♠", "4♥"])
    button(other, "Complete for me").click()
    desk.bring_to_front()
    expect(desk.locator(".verdict")).to_contain_text("Exactly one solution")
    finished = file.read_text()
    assert finished.startswith("# For Gran\n")
    run("make", str(file.parent), "-o", "made.pdf")
    assert "Cards to place" in paper.texts("made.pdf")[0]
    assert printkit.compose(source="made.pdf") == printkit.compose(source=file)

    desk.get_by_text("New", exact=True).click()
    button(desk, "Begin an empty grid").click()
    expect(desk.locator(".verdict")).to_contain_text("An empty grid")
    printkit.make_puzzles("crosscards", library="1", output="theirs.txt")
    desk.locator("input[type=file]").set_input_files("theirs.txt")
    wait_until((own_app.projects / "theirs/puzzle.txt").exists)
    assert sorted(each.name for each in own_app.projects.glob("[!.]*")) == ["A puzzle of my own", "theirs"]
    assert file.read_text() == finished


def test_a_change_keeps_the_files_comments():
    text = "# For Gran\r\ncardoku\r\nAS . . .  # her ace\r\n. . . .\r\n. . . .\r\n. . . .\r\n"
    for cell, card in ("B1", "3H"), ("A2", "4D"):
        text = run_handler(set_given, {"a.txt": text}, source="a.txt", cell=cell, card=card)["text"]
    assert text.startswith("# For Gran\n# her ace\ncardoku\n AS  3H   .   .\n 4D")


def test_the_board_has_the_apps_words_and_the_puzzles_cards():
    files = {"a.txt": "cardoku\n" + ". . . .\n" * 4}
    appearance = run_handler(board, files, source="a.txt", language="fr", app_language="de")["appearance"]
    assert appearance["words"]["tools.undo"] == "Zurück"
    assert "V" in {card["rank"] for card in appearance["deck"]}
