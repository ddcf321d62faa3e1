"""The solve and compose screens, driven through to a file that is read back."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfWriter

import printkit
from printkit.puzzles.model import cell_name
from tests import paper
from tests.browser import assert_accessible, download
from tests.sheets.playable.pages import answers, button, card, cell, data_of, marked, message, put, type_in


@pytest.fixture(autouse=True)
def _no_puzzle_in_hand(browser_app):
    shutil.rmtree(browser_app.projects / ".progress", ignore_errors=True)


def givens(page):
    return page.locator(".pk-cell").evaluate_all("all => all.map(it => it.lastChild.textContent)")


def as_shown(rows):
    symbols = str.maketrans("SHDC", "♠♥♦♣")
    return [(code or "").translate(symbols) for row in rows for code in row]


def test_solving_and_downloading_a_new_puzzle_then_opening_others(desk, app_address):
    desk.goto(f"{app_address}#/solve")
    desk.get_by_label("Grid", exact=True).and_(desk.locator("select")).select_option("4×4")
    expect(desk.locator(".pk-cell")).to_have_count(16)
    expect(desk.get_by_label("Level", exact=True).locator(":checked")).to_have_text("Easy")
    start = givens(desk)
    assert as_shown(printkit.compose(source=download(button(desk, "Print"))).grid) == start
    (first, code), *rest = answers(
        data_of(download(button(desk, "Download as a web page")))["puzzles"][0]
    ).items()
    put(desk, first, code)
    assert_accessible(desk)
    desk.reload()
    for name, code in rest:
        type_in(desk, name, code)
    expect(desk.get_by_role("heading", name="Solved!")).to_be_visible()
    button(desk, "New puzzle").click()
    expect(desk.get_by_text("0 of")).to_be_visible()
    assert givens(desk) != start

    printkit.make_puzzles("crosscards", library="8-9", output="mine.txt")
    desk.get_by_text("Open", exact=True).click()
    desk.get_by_label("by number").fill("5001")
    expect(desk.get_by_role("heading", name="5001 Cardoku")).to_be_visible()
    desk.get_by_label("by number").fill("50010")
    expect(desk.locator(".field.invalid")).to_contain_text("no puzzle 50010")
    expect(desk.get_by_role("heading", name="5001 Cardoku")).to_be_visible()
    desk.locator("input[type=file]").set_input_files("mine.txt")
    expect(desk.get_by_role("heading", name="8 CrossCards")).to_be_visible()
    expect(button(desk, "0 of 2 solved")).to_be_visible()


def test_a_filled_in_pdf_is_marked_and_hints_go_on_from_its_answers(desk, app_address):
    sheet = printkit.make_puzzles("cardoku", library="1-2", fillable=True).files[0]
    puzzle = data_of(printkit.make_puzzles(source=sheet, format="html").files[0])["puzzles"][1]
    right = answers(puzzle)
    # The last cells of the route that the page holds, so that its hints know nothing of them.
    wrong, typo, *others = (cell_name(hint["cell"], 7) for hint in puzzle["hints"][::-1][:6])
    typed = {name: right[name] for name in others}

    def open_with(fields):
        writer = PdfWriter(clone_from=sheet)
        writer.update_page_form_field_values(None, {f"puzzle2_{name}": text for name, text in fields.items()})
        writer.write("filled.pdf")
        desk.locator("input[type=file]").set_input_files("filled.pdf")

    desk.goto(f"{app_address}#/solve")
    open_with({**typed, wrong: right[others[0]], typo: "<b>"})
    expect(desk.get_by_role("heading", name="2 Cardoku")).to_be_visible()
    expect(desk.get_by_role("alert").filter(has_text=f"“<b>” in {typo}")).to_be_visible()
    assert marked(desk, "wrong") == [wrong]

    button(desk, "Take it back").click()
    button(desk, "Hint").click()
    expect(desk.locator(".pk-dock .pk-message")).to_have_attribute("data-tone", "hint")
    assert not marked(desk, "faded")
    while not button(desk, "Place the card").is_visible():
        button(desk, "Hint").click()
    (offered,) = marked(desk, "ringed")
    open_with(typed)
    expect(message(desk)).to_contain_text("right")
    assert offered == printkit.hint("filled.pdf").cell

    open_with(right)
    expect(desk.get_by_role("heading", name="Solved!")).to_be_visible()


def test_composing_from_an_ambiguous_draft_to_a_printed_puzzle(desk, app_address):
    draft = printkit.compose("cardoku", grid=4).complete("expert", seed=3)
    name = next(f"{'ABCD'[at % 4]}{at // 4 + 1}" for at, shown in enumerate(as_shown(draft.grid)) if shown)
    loose = draft.with_given(name, None)
    assert loose.check().verdict == "ambiguous"
    draft.save("mine.txt")
    verdict = desk.locator(".verdict")
    desk.goto(f"{app_address}#/compose")
    desk.locator(".pk-grid").dispatch_event("dragenter")
    expect(desk.get_by_text("or drop it here")).to_be_visible()
    desk.locator("input[type=file]").set_input_files("mine.txt")
    expect(verdict).to_contain_text("Level: Expert")

    cell(desk, name).click()
    button(desk, "Empty the cell").click()
    expect(verdict).to_contain_text("would settle it")
    assert marked(desk, "shaded") == list(loose.check().differences)
    assert_accessible(desk)
    assert printkit.compose(source=download(button(desk, "Text file"))) == loose
    button(desk, "Print").click()
    expect(desk.get_by_role("alert").filter(has_text="more than one solution")).to_be_visible()

    desk.reload()
    verdict.get_by_role("button").click()
    expect(verdict).to_contain_text("Exactly one solution")
    printed = download(button(desk, "Print"))
    assert as_shown(printkit.compose(source=printed).grid) == givens(desk)
    assert "Cards to place" in paper.texts(printed)[0]
    button(desk, "Undo").click()
    expect(verdict).to_contain_text("More than one solution")


def test_composing_clues_and_cards_while_a_verdict_is_held_up(phone, app_address):
    verdict, held = phone.locator(".verdict"), []
    phone.goto(f"{app_address}#/compose")
    button(phone, "Choices").tap()
    phone.get_by_text("New", exact=True).tap()
    phone.get_by_label("Puzzle", exact=True).select_option("CrossCards")
    button(phone, "Begin an empty grid").tap()
    phone.get_by_role("button", name="Row 1").tap()
    phone.get_by_role("button", name="Quad Values").tap()
    expect(verdict).to_contain_text("More than one solution")

    phone.route("**/verdict", lambda route: held.append(route))
    for name, code in ("A1", "5S"), ("B1", "6S"), ("C1", "7S"):
        type_in(phone, name, code)
    expect(phone.locator(".pk-clue[data-broken]")).to_have_count(1)
    expect(verdict).to_contain_text("Checking")
    phone.unroute("**/verdict")
    type_in(phone, "C2", "7S")
    expect(verdict).to_contain_text("More than one solution")
    assert held and givens(phone)[:8] == ["5♠", "6♠", "", "", "", "", "", "7♠"]

    button(phone, "Choose cards to place").tap()
    card(phone, "KH").tap()
    expect(phone.get_by_text("48 for 22 empty cells")).to_be_visible()
    card(phone, "7S").tap()  # It is on the grid, and comes off it.
    expect(phone.get_by_text("49 for 23 empty cells")).to_be_visible()
    button(phone, "Complete for me").tap()
    expect(verdict).to_contain_text("Exactly one solution")
    saved = download(button(phone, "Text file"))
    composed = printkit.compose(source=saved)
    assert composed.check().passed and "KH" not in Path(saved).read_text()
    assert (composed.grid[0][:2], composed.clues["row 1"]) == (("5S", "6S"), "Quad Values")


def test_adding_what_settles_a_draft_is_one_step_and_a_refusal_goes_with_its_cause(desk, app_address):
    verdict = desk.locator(".verdict")
    desk.goto(f"{app_address}#/compose")
    for kind, grid in ("Cardoku", "4×4"), ("CrossCards", None):
        desk.get_by_text("New", exact=True).click()
        desk.get_by_label("Puzzle", exact=True).select_option(kind)
        if grid:
            desk.get_by_label("Grid", exact=True).and_(desk.locator("select")).select_option(grid)
        button(desk, "Begin an empty grid").click()
        expect(desk.locator(".pk-cell")).to_have_count(16 if grid else 25)
        type_in(desk, "A1", "AS")
        button(desk, "Add them").click()
        expect(verdict).to_contain_text("Exactly one solution")
        button(desk, "Undo").click()
        expect(desk.locator(".pk-cell-card")).to_have_text(["A♠"])

    button(desk, "Print").click()
    expect(desk.locator(".board-notices .error")).to_be_visible()
    button(desk, "Undo").click()
    expect(desk.locator(".board-notices .error")).to_have_count(0)
