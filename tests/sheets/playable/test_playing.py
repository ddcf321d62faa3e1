"""Solving in the HTML file, opened from the disk with no server."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

import printkit
from printkit.cards import DECK
from tests.browser import DESK, PHONE, assert_accessible
from tests.sheets.playable.pages import answers, button, card, cell, data_of, marked, message, put, type_in

SMALL = {"grid": 4, "level": "easy", "seed": 1, "count": 1}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def opened(page, kind="cardoku", **options):
    """Write a file and open it. Gives the first puzzle's answers."""
    printkit.make_puzzles(kind, output="a.html", **options)
    page.goto(Path("a.html").absolute().as_uri())
    return answers(data_of("a.html")["puzzles"][0])


def test_by_mouse_through_to_the_next_puzzle_and_over_a_reload(desk):
    (first, one), (second, two), (third, three), *rest = opened(desk, **SMALL | {"count": 2}).items()
    put(desk, second, one)
    cell(desk, first).click()
    card(desk, one).click()
    expect(cell(desk, second)).to_have_accessible_name(f"{second}, empty")

    button(desk, "Notes").click()
    cell(desk, second).click()
    card(desk, two).click()
    card(desk, three).click()
    button(desk, "Notes").click()
    desk.reload()
    expect(cell(desk, second).locator(".pk-face")).to_have_count(2)
    button(desk, "Undo").click()
    expect(cell(desk, second).locator(".pk-face")).to_have_count(1)
    button(desk, "Redo").click()

    cell(desk, second).click(button="right")
    card(desk, two, "dialog").click()
    for name, code in (third, three), *rest:
        put(desk, name, code)
    expect(desk.get_by_text("you needed no hint")).to_be_visible()
    button(desk, "Next puzzle").click()
    expect(desk.get_by_role("heading", name="2 Cardoku")).to_be_visible()
    button(desk, "1 of 2 solved").click()
    expect(desk.get_by_role("button", name="Puzzle 1")).to_contain_text("Solved!")

    opened(desk, **SMALL | {"count": 3, "title": "Another set with the same puzzle"})
    expect(button(desk, "1 of 3 solved")).to_be_visible()
    opened(desk, **SMALL | {"count": 2, "seed": 2})
    expect(button(desk, "0 of 2 solved")).to_be_visible()


def test_two_tabs_keep_each_others_moves_even_if_one_was_asleep(desk):
    (first, one), (second, two), (third, three), *_ = opened(desk, **SMALL).items()
    asleep = desk.context.new_page()
    asleep.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    asleep.goto(desk.url)
    put(desk, first, one)
    button(desk, "Notes").click()
    type_in(desk, third, three)
    put(asleep, second, two)
    for tab in asleep, desk:
        expect(tab.locator(".pk-cell:not([data-given]) .pk-cell-card")).to_have_count(2)
        expect(cell(tab, third).locator(".pk-notes .pk-face")).to_have_count(1)


def test_progress_from_a_released_file_is_found_and_goes_to_other_sets(desk):
    right = opened(desk, library="1-2", title="4B")
    assert data_of("a.html")["puzzles"][0]["id"] == "8964eab41dcc9c0a"  # What later releases must find.
    at = data_of("a.html")["puzzles"][0]["grid"].index(None)
    name, code = next(iter(right.items()))
    placed = {at: [each.code for each in DECK].index(code)}
    stored = {"states": [{"cards": {}, "notes": {}}, {"cards": placed, "notes": {}}], "at": 1}
    # The key that 1.1.0 and 1.2.0 gave this file.
    desk.evaluate("it => localStorage.setItem('printkit.bd413e8b4b2baad9.0', it)", json.dumps(stored))
    desk.reload()
    expect(cell(desk, name).locator(".pk-cell-card")).to_be_visible()
    opened(desk, library="1")
    expect(cell(desk, name).locator(".pk-cell-card")).to_be_visible()


def test_the_praise_tells_of_a_look_at_the_solution_or_of_a_hint_about_a_wrong_card(desk):
    right = opened(desk, **SMALL)
    button(desk, "Colours and more").click()
    button(desk, "Show the solution").click()
    button(desk, "Undo").click()
    for name, code in right.items():
        type_in(desk, name, code)
    desk.reload()
    expect(desk.locator(".pk-finish")).to_contain_text("after a look at the solution")

    right = opened(desk, **SMALL | {"seed": 2})
    type_in(desk, min(right), right[max(right)])
    button(desk, "Hint").click()
    for name, code in right.items():
        type_in(desk, name, code)
    expect(desk.locator(".pk-finish")).to_contain_text("with 1 hint")


def test_typing_goes_to_the_cell_after_a_button_is_used(desk):
    (first, one), (_, two), (_, three), *_ = opened(desk, **SMALL).items()
    notes = cell(desk, first).locator(".pk-notes .pk-face")
    cell(desk, first).click()
    button(desk, "Notes").click()
    desk.keyboard.type(one)
    card(desk, two).click()
    desk.keyboard.type(three)
    expect(notes).to_have_count(3)
    button(desk, "Undo").click()
    desk.keyboard.press("Delete")
    expect(notes).to_have_count(0)
    cell(desk, first).click()
    button(desk, "Notes").press("Enter")
    desk.keyboard.type(one)
    expect(cell(desk, first).locator(".pk-cell-card")).to_be_visible()


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["mouse", "finger"])
def test_a_card_is_dragged_to_a_cell_then_to_another_then_back(new_page, device):
    page = new_page(**device)
    (first, one), (second, _), *_ = opened(page, **SMALL).items()
    page.keyboard.press("Escape")
    finger = page.context.new_cdp_session(page)

    def drag(source, target):
        if device is DESK:
            source.drag_to(target)
            return
        (x, y), (to_x, to_y) = (
            (it["x"] + 15, it["y"] + 15) for it in map(Locator.bounding_box, (source, target))
        )
        way = [{"x": x + (to_x - x) * part, "y": y + (to_y - y) * part} for part in (0, 0.3, 0.6, 1)]
        for step, points in ("Start", way[:1]), *(("Move", [point]) for point in way[1:]), ("End", []):
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points})

    drag(card(page, one), page.locator(".pk-cell[data-given]").first)
    expect(card(page, one)).not_to_have_attribute("data-used", "")
    drag(card(page, one), cell(page, first))
    expect(card(page, one)).to_have_accessible_name(re.compile(f"in {first}"))
    drag(cell(page, first), cell(page, second))
    expect(card(page, one)).to_have_accessible_name(re.compile(f"in {second}"))
    drag(cell(page, second), card(page, one))
    expect(cell(page, second)).to_have_accessible_name(f"{second}, empty")
    expect(page.locator(".pk-dragged, dialog")).to_have_count(0)


def test_every_clue_stays_beside_its_own_row_on_a_small_screen(desk):
    misfits = """() => {
        const { clues } = Object.values(JSON.parse(document.getElementById("page").textContent).kinds)[0];
        const clue = document.querySelector(".pk-row-clues > :nth-child(3)");
        const cell = document.querySelector("[data-cell=A3]");
        const [meaning, name] = clue.querySelectorAll("strong, em");
        const misfits = Object.values(clues).filter((each) => {
            [meaning.textContent, name.textContent] = [each.meaning, each.name];
            const [row, ...texts] = [cell, meaning, name].map((it) => it.getBoundingClientRect());
            return texts.some((it) => it.height && (it.top < row.top - 2 || it.bottom > row.bottom + 2));
        });
        return [Object.keys(clues).length, misfits.map(({ name }) => name)];
    }"""
    for language in "es", "fr":
        opened(desk, "crosscards", library="1-25", language=language, solutions="none")
        for width, height in (360, 640), (800, 360), (320, 740), (640, 360):
            desk.set_viewport_size({"width": width, "height": height})
            assert desk.evaluate(misfits) == [14, []], (language, width)


def test_by_keyboard_in_german_letters_with_no_answers_in_the_file(desk):
    right = opened(desk, "crosscards", library="2", language="de", solutions="none")
    ranks, suits = {"J": "b", "Q": "d"}, {"S": "p", "H": "h", "D": "ka", "C": "kr"}
    expect(button(desk, "Tipp")).to_have_count(0)
    while not cell(desk, "A1").evaluate("it => it === document.activeElement"):
        desk.keyboard.press("Tab")
    at = "A1"
    for name, code in right.items():
        for way, back, forth in (0, "ArrowLeft", "ArrowRight"), (1, "ArrowUp", "ArrowDown"):
            distance = ord(name[way]) - ord(at[way])
            for _ in range(abs(distance)):
                desk.keyboard.press(forth if distance > 0 else back)
        at, keys = name, ranks.get(code[:-1], code[:-1]) + suits[code[-1]]
        desk.keyboard.type(keys)
    expect(desk.locator(".pk-finish")).to_be_visible()
    desk.keyboard.press("Control+z")
    expect(desk.locator(".pk-finish")).to_have_count(0)
    desk.keyboard.type(f"n{keys}n")
    expect(cell(desk, at).locator(".pk-notes .pk-face")).to_have_count(1)
    desk.keyboard.press("Delete")
    expect(cell(desk, at).locator(".pk-face")).to_have_count(0)
    desk.keyboard.press("Enter")
    desk.keyboard.press("Enter")
    expect(desk.locator(".pk-clue[data-met]")).to_have_count(10)


def test_by_touch_on_a_small_phone(new_page):
    phone = new_page(**SMALL_PHONE)
    fullest = opened(phone, library="15003,1", title="Class 4B", theme="four-colour")
    expect(phone.get_by_role("dialog", name="How to play")).to_contain_text("same suit")
    button(phone, "Play").tap()
    boxes = phone.locator(".pk-cell, .pk-card, .pk-tool").evaluate_all(
        "all => all.map(it => it.getBoundingClientRect().toJSON())"
    )
    assert len(fullest) > 26 and min(min(box["width"], box["height"]) for box in boxes) > 30
    assert phone.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    assert_accessible(phone)

    (first, one), *rest = opened(phone, **SMALL).items()
    finger, box = phone.context.new_cdp_session(phone), cell(phone, first).bounding_box()
    touch = {"x": box["x"] + 20, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [touch]})
    expect(phone.get_by_role("dialog", name=f"Card for {first}")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    card(phone, one, "dialog").tap()
    for name, code in rest:
        cell(phone, name).tap()
        card(phone, code).tap()
    expect(phone.get_by_role("heading", name="Solved!")).to_be_in_viewport()


def test_a_hint_points_out_wrong_cards_then_shades_its_evidence_then_gives_the_card(desk):
    right = opened(desk, library="5001")
    type_in(desk, "G4", "qc")
    expect(message(desk)).to_contain_text("G3 and G4 have the same rank")
    assert marked(desk, "broken") == ["G3", "F4", "G4"]
    type_in(desk, "G1", right["G1"])
    button(desk, "Hint").click()
    expect(message(desk)).to_have_text("The card in G4 is wrong.")
    button(desk, "Take it back").click()
    button(desk, "Check").click()
    expect(message(desk)).to_have_text("Your card is right.")

    button(desk, "Hint").click()
    expect(message(desk)).to_contain_text("E3 touches ♥ and ♣")
    assert (marked(desk, "shaded"), marked(desk, "faded")) == (["A3", "F3", "E4", "E5"], ["G1"])
    assert "5♠" not in message(desk).text_content() + cell(desk, "E3").text_content()
    assert_accessible(desk)
    fill = button(desk, "Show the answer").evaluate("it => getComputedStyle(it).backgroundColor")
    button(desk, "Show the answer").click()
    expect(message(desk)).to_contain_text("only 5♠ fits E3")
    expect(button(desk, "Place the card")).to_have_css("background-color", fill)  # under the pointer too
    button(desk, "Place the card").click()
    expect(cell(desk, "E3")).to_have_accessible_name("E3, 5 of spades")
    desk.keyboard.type("???")
    expect(cell(desk, "D4")).to_have_accessible_name("D4, jack of diamonds")
    button(desk, "Colours and more").click()
    button(desk, "Show the solution").click()
    expect(desk.locator(".pk-finish")).to_have_text(re.compile("This is the solution.$"))


def test_a_full_grid_that_breaks_a_clue_is_not_solved(desk):
    right = opened(desk, "crosscards", library="1", solutions="separate")
    codes = list(right.values())
    for name, code in zip(right, codes[1:] + codes[:1], strict=True):
        type_in(desk, name, code)
    button(desk, "Check").click()
    expect(message(desk)).to_contain_text("cannot meet the clue of")
    expect(desk.locator(".pk-finish")).to_have_count(0)

    Path("a-solutions.html").replace("a.html")
    desk.reload()
    expect(desk.locator(".pk-clue[data-met]")).to_have_count(10)


def test_a_title_stays_text_and_play_goes_on_where_storage_is_refused(desk):
    desk.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('No.') }})")
    title = '</script></title><!--<img src=x> "Tom" & {Jo} **4B**'
    right = opened(desk, title=title, **SMALL)
    expect(desk).to_have_title(title)
    expect(desk.get_by_role("heading", level=1)).to_have_text(title)

    button(desk, "Colours and more").click()
    desk.get_by_label("Black and white").check()
    expect(desk.locator(".pk-sheet .pk-hearts svg").first).to_have_css("fill-opacity", "0")
    assert_accessible(desk)
    desk.keyboard.press("Escape")
    for name, code in right.items():
        type_in(desk, name, code)
    expect(desk.get_by_text("will not keep your progress")).to_be_visible()
    expect(desk.get_by_role("heading", name="Solved!")).to_be_visible()
