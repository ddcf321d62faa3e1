"""Playing the solitaires through the page."""

from itertools import chain
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from printkit.games.game import load_game
from printkit.games.solitaire.engine import is_redeal, is_turn, is_won
from printkit.games.solitaire.game_in_progress import GameInProgress
from printkit.games.solitaire.hints import find_hint
from printkit.games.solitaire.measurements import starter_deals
from tests.browser import assert_accessible, download
from tests.games.solitaires import STEPS
from tests.paper import texts
from tests.web.browser.actions import drop
from tests.web.browser.playing import (
    button,
    by_clicks,
    by_dragging,
    by_keyboard,
    by_tapping,
    card,
    cards_in,
    deal,
    drag,
    facts,
    message,
    open_game,
    slow_saves,
    unpainted,
)

WAYS = {
    **dict.fromkeys(["8off", "nfreecell2"], by_dragging),
    "nfreecell": by_tapping,
    **dict.fromkeys(["freecelllight", "freenumcell"], by_keyboard),
    **dict.fromkeys(
        ["mazeking", "freecell", "broken", "fours", "friday13", "nklondike", "nsolitaire"], by_clicks
    ),
}
CELL, COLUMN = 0, 8  # Freecell's first of each


def follow_hints(starter):
    """Play a deal as its hints say. They must not lead in circles, though safe cards move by themselves."""
    history, known = GameInProgress(starter.rules, starter.number), starter.moves
    while not is_won(starter.rules, history.position):
        assert len(history.steps) < 2 * len(starter.moves)
        moves = find_hint(history, known).moves
        known = [*chain(*history.steps), *moves]
        history.play(moves[0], with_safe_moves=True)
    return history


@pytest.mark.parametrize("name", WAYS)
def test_a_deal_of_every_solitaire_is_won(phone_tab, app_address, name):
    page, game = phone_tab, load_game(name)
    games = {starter.number: follow_hints(starter) for starter in starter_deals(game)}
    number, won = min(games.items(), key=lambda each: len(each[1].steps))
    rules = won.rules
    stock_tap = rules.stock and (rules.stock.pile, None, 1)
    steps = [stock_tap if is_turn(rules, move) or is_redeal(rules, move) else move for move, *_ in won.steps]
    with unpainted(page), slow_saves(page):
        page.goto(f"{app_address}#/play/{name}")
        expect(page.get_by_role("heading", level=1)).to_have_text(game.title)
        deal(page, number)
        WAYS[name](page, steps)
    moves = won.position.moves
    ending = f"The score is {100 - moves}." if name == "mazeking" else f"It took {moves} moves."
    expect(page.get_by_role("status").filter(has_text="You have won!")).to_contain_text(ending)
    expect(facts(page)).to_contain_text("Wins: 1")
    expect(page.locator(".play-result button")).to_be_focused()


def test_moves_are_refused_told_undone_and_kept(desk, own_app, faults):
    with unpainted(desk):
        open_game(desk, own_app.address, "freecell")
        deal(desk, 1)
        first_column = cards_in(desk, COLUMN)
        assert first_column[::6] == ["Jack of Diamonds", "6 of Spades"]

        lay = card(desk, "6 of Spades").bounding_box()
        drag(desk, COLUMN, COLUMN + 1)
        expect(message(desk)).to_have_text("The next card there must have the rank 8.")
        assert card(desk, "6 of Spades").bounding_box() == lay

        card(desk, "6 of Spades").press("Enter")
        desk.keyboard.press("Escape")
        expect(desk.locator("#announcements")).to_have_text("Put back: 6 of Spades.")
        expect(desk.locator(".place").nth(4)).to_have_attribute("aria-label", "Empty, for: Spades")

        card(desk, "6 of Spades").click(button="right")
        expect(desk.locator("#announcements")).to_have_text("6 of Spades: from Column 1 to Cell 1.")
        card(desk, "6 of Diamonds").dblclick()
        assert cards_in(desk, CELL + 1) == ["6 of Diamonds"]
    assert_accessible(desk)

    with unpainted(desk):
        other = desk.context.new_page()
        open_game(other, own_app.address, "freecell")
        button(other, "Undo").click()
        expect(facts(desk)).to_contain_text("Moves: 1")
        other.close()

        with faults.allowing("ERR_"):
            own_app.kill()
            expect(desk.locator("#connection")).to_contain_text("stopped")
            drag(desk, COLUMN, CELL + 3)
            expect(message(desk)).to_contain_text("not running")
            assert cards_in(desk, COLUMN) == first_column[:-1]
            own_app.start()
            expect(desk.locator("#connection")).to_be_empty()
        desk.keyboard.press("Control+y")
        assert cards_in(desk, CELL + 1) == ["6 of Diamonds"]

    deal(desk, 2)
    desk.reload()
    button(desk, "New game").click()
    desk.get_by_role("button", name="Back to deal 1").click()
    expect(facts(desk)).to_contain_text("Moves: 2")
    button(desk, "Restart this deal").click()
    assert cards_in(desk, COLUMN) == first_column


def test_a_project_plays_its_own_game_with_hints_and_prints_it(tab, browser_app):
    values = {"text/steps.yaml": STEPS, "app/documents": ["steps.yaml"]}
    folder = browser_app.create("kit", {"game": "steps.yaml", "title": "Stairs"}, values)
    tab.goto(f"{browser_app.address}#/project/{quote(folder.name)}")
    tab.get_by_role("button", name="Play", exact=True).click()
    expect(tab.locator(".play-table.drawn")).to_be_visible()
    button(tab, "Rules").click()
    expect(tab.get_by_role("dialog", name="The rules of Stairs").locator("img").first).to_be_visible()
    tab.keyboard.press("Escape")

    button(tab, "Hint").click()
    expect(tab.locator(".hinted").first).to_be_visible()
    button(tab, "Show me").click()
    expect(facts(tab)).to_contain_text("Moves: 2")
    button(tab, "Stop").click()
    expect(button(tab, "Show me")).to_be_visible()

    number = facts(tab).get_by_role("listitem").first.inner_text()
    assert number in "".join(texts(download(button(tab, "Print this deal"))))
    assert download(button(tab, "Print this deck")).name == "steps-deck.pdf"
    expect(tab.locator("#announcements")).to_have_text("The file steps-deck.pdf is ready.")
    kept = {each["game"]: each for each in browser_app.result("kept-games")["games"]}
    assert (kept["steps"]["project"], kept["steps"]["inHand"]) == (folder.name, True)

    deal(tab, 1)
    button(tab, "Print this deal").click()
    expect(message(tab)).to_contain_text("Only deals with a known win are printed. New game gives one")
    drop(tab, "steps.yaml", STEPS.encode())
    expect(message(tab)).to_contain_text("drop its file on the list of games")


def test_a_refusal_names_the_cards_that_a_gap_takes(phone_tab, app_address):
    with unpainted(phone_tab):
        open_game(phone_tab, app_address, "mazeking")
        deal(phone_tab, 1)
        by_tapping(phone_tab, [(2, 14, 1)])  # the king, to the gap between the 7 and the 3 of spades
        expect(message(phone_tab)).to_contain_text("The gap takes 2 of Spades or 8 of Spades.")


def test_a_game_that_is_dropped_on_the_list_opens_ready_to_play(tab, app_address):
    tab.goto(f"{app_address}#/play")
    tab.locator(".game-list").wait_for()
    drop(tab, "steps.yaml", STEPS.encode())
    expect(tab.locator(".play-button")).to_be_visible()


def test_quick_taps_all_count_while_cards_fly_and_a_lost_game_leads_back(phone_tab, app_address):
    page = phone_tab
    with unpainted(page), slow_saves(page):
        open_game(page, app_address, "fours")
        deal(page, 11)
        stock = page.locator(".pile").first.bounding_box()
        for motion, taps in (("no-preference", 8), ("reduce", 38)):
            page.emulate_media(reduced_motion=motion)
            for _ in range(taps):
                page.touchscreen.tap(stock["x"] + 20, stock["y"] + 40)
        assert cards_in(page, 0) == []
        page.touchscreen.tap(stock["x"] + 20, stock["y"] + 40)
        expect(message(page)).to_have_text("You cannot go through the stock again.")
        button(page, "Hint").tap()
        expect(message(page)).to_contain_text("This game can no longer be won.")
        button(page, "Go back to where it could").tap()
        assert set(cards_in(page, 0)) == {"Face down"}
        button(page, "Hint").tap()
        expect(page.locator(".hinted").first).to_be_visible()
