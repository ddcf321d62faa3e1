"""Mendicot and GlobalCafe, played to the end through the page."""

import json
import math
import re
import shutil
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from printkit.games.game import load_game
from printkit.games.multiplayer.match import Move, Settings
from printkit.games.multiplayer.players import choose_move
from printkit.games.multiplayer.replay import replay
from tests.browser import PHONE, assert_accessible
from tests.games.referees import BESIDE, CHAIRS, STOOLS, TABLES, play_refereed
from tests.web.browser.playing import open_game, slow_saves, unpainted
from tests.web.server import wait_until

SEED, KEPT_SEED = 18, 15  # chosen for their short rounds
# Waits until a person must act, and says what they can see and press.
TABLE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const prompt = all(".prompt")[0].textContent;
  const result = all(".play-result:not([hidden]) h2")[0]?.textContent ?? "";
  if (all("[aria-busy]").length || (!result && /^(It is the turn|No card fits)/.test(prompt))) return false;
  return {
    result,
    buttons: all(".decision button.button").map((button) => button.textContent),
    playable: all(".playable").length,
    shown: all(".seat:has(.card:not(.face-down)) b").map((name) => name.textContent),
  };
}"""


@pytest.fixture
def records(browser_app):
    yield (folder := browser_app.projects / ".progress" / "matches")
    shutil.rmtree(folder, ignore_errors=True)


def fix_next_shuffle(page):
    page.evaluate(
        f"""() => {{
          crypto.getRandomValues = (it) => (delete crypto.getRandomValues, it.fill({SEED}));
        }}"""
    )


def look(page):
    return page.wait_for_function(TABLE).json_value()


def turns(page):
    """Yield the table whenever a person must act, until the game is won."""
    with unpainted(page), slow_saves(page):
        for _ in range(400):
            if (table := look(page))["result"].endswith(("wins!", "win!")):
                return
            yield table
    pytest.fail("The game does not end.")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def store(records, name, kinds, until):
    """Keep a match that computer players have played up to some point."""
    match = replay(load_game(name), Settings(KEPT_SEED, len(kinds)))
    while not until(match):
        match.make(choose_move(match.view(match.turn)))
    current = {
        "began": 1,
        "seed": KEPT_SEED,
        "players": [{"name": "", "computer": kind == "c"} for kind in kinds],
        "one_round": False,
        "steps": [[move._asdict() for move in match.moves]],
    }
    records.mkdir(parents=True, exist_ok=True)
    kept = {"format": 1, "game": name, "title": name, "current": current, "wins": [], "quick": True}
    (records / f"{name}.json").write_text(json.dumps(kept))
    return match


def finished(records, name):
    """Return the match on disk, once it is over."""
    wait_until(lambda: json.loads((records / f"{name}.json").read_text())["current"]["over"])
    kept = json.loads((records / f"{name}.json").read_text())["current"]
    settings = Settings(kept["seed"], len(kept["players"]), kept["one_round"])
    return settings, [Move(**move) for step in kept["steps"] for move in step]


def assert_scores(page, scores):
    expect(page.locator(".play-result .score-line span")).to_have_text(
        [str(score).replace("-", "−") for score in sorted(scores, reverse=True)]
    )


def take_mendicot_turn(page, table):
    if "Last card!" in table["buttons"]:
        press(page, "Last card!")
    elif table["playable"]:
        page.locator(".playable").last.press("Shift+Enter")
    elif table["buttons"]:
        press(page, table["buttons"][0])
    else:
        page.locator(".mat .pile").first.locator(".card").last.click()


def test_two_people_pass_a_phone_round_for_mendicot(records, phone_tab, app_address):
    phone = phone_tab
    open_game(phone, app_address, "mendicot")
    press(phone, "New game")
    press(phone, "Remove player 3")
    phone.get_by_label("Who plays as player 2").select_option("Person")
    for number, name in enumerate(("Ann", "<b>Ben"), 1):
        phone.get_by_label(f"Name of player {number}").fill(name)
    phone.get_by_label("Play only one round").check()
    assert_accessible(phone)
    fix_next_shuffle(phone)
    press(phone, "Start")
    holder = None
    for table in turns(phone):
        if table["result"]:
            assert table["shown"] == []
            holder = table["result"].removeprefix("Pass the device to ")
            phone.keyboard.press("Enter")
        else:
            assert table["shown"] == [holder]
            take_mendicot_turn(phone, table)
    match = replay(load_game("mendicot"), *finished(records, "mendicot"))
    assert look(phone)["result"] == f"{('Ann', '<b>Ben')[match.winners[0]]} wins!"
    assert_scores(phone, match.scores)
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_kept_match_of_mendicot_goes_on_past_500(records, tab, app_address):
    store(records, "mendicot", "pcc", lambda match: match.is_between_rounds and max(match.scores) > 460)
    open_game(tab, app_address, "mendicot")
    expect(tab.locator(".play-result details[open]")).to_contain_text("for the hand of")
    for table in turns(tab):
        if table["result"]:
            press(tab, "Next round")
        else:
            assert table["shown"] == ["Player 1"]
            take_mendicot_turn(tab, table)
    settings, moves = finished(records, "mendicot")
    match, moves = replay(load_game("mendicot"), settings), iter(moves)
    play_refereed("mendicot", match, lambda _: next(moves), check_moves=False)
    assert_scores(tab, match.scores)
    expect(tab.locator(".play-facts")).to_contain_text("Wins: 1")


def test_globalcafe_against_a_computer_player(records, tab, app_address):
    kept = store(records, "globalcafe", "pc", lambda match: match.turn == 0 and len(match.bar) >= 14)
    open_game(tab, app_address, "globalcafe")
    hand, stools = tab.locator(".own-seat .card"), tab.get_by_role("group", name="Bar stool")
    hand.first.drag_to(stools.last)
    expect(tab.locator(".play-message")).to_have_text(
        "A guest goes on a chair, or on the next free bar stool."
    )
    hand.first.drag_to(stools.nth(len(kept.bar)))
    look(tab)
    expect(tab.locator(".own-seat .score")).to_have_text(str(kept.scores[0] + STOOLS[len(kept.bar)]))
    press(tab, "Undo")
    expect(tab.locator(".own-seat .score")).to_have_text(str(kept.scores[0]))
    press(tab, "Hint")
    expect(tab.locator(".hinted")).to_have_count(2)
    assert_accessible(tab)
    for table in turns(tab):
        if table["buttons"] and table["buttons"] != ["End turn"]:  # the nations that a joker may take
            press(tab, table["buttons"][-1])
        else:
            tab.locator(".playable").first.click()
            tab.locator(".open").first.click()
    settings, moves = finished(records, "globalcafe")
    match, moves = replay(load_game("globalcafe"), settings), iter(moves)
    play_refereed("globalcafe", match, lambda _: next(moves), check_moves=False)
    assert_scores(tab, match.scores)
    expect(tab.locator("#announcements")).to_contain_text("The game ends, since")


def test_a_joker_between_two_tables_is_turned_to_the_nation_that_is_chosen(records, tab, app_address):
    def choices(match):
        moves = [move for move in match.legal_moves(0) if move.suit]
        return [move for move in moves if sum(move._replace(suit=each.suit) == each for each in moves) == 2]

    kept = store(records, "globalcafe", "pp", choices)
    move = choices(kept)[-1]
    open_game(tab, app_address, "globalcafe")
    chair = tab.get_by_role("group", name=f"Chair {move.chair + 1} (")
    tab.locator(".own-seat").get_by_label(move.card.replace(" ", " of ", 1)).first.drag_to(chair)
    press(tab, move.suit)
    expect(chair.locator(".card")).to_have_accessible_name(re.compile(rf"United Nations \({move.suit}\)"))
    here = CHAIRS[move.chair]
    row, column = next(table for table in BESIDE[move.chair] if TABLES[table] == move.suit)
    degrees = round(math.degrees(math.atan2(column - here[1], here[0] - row))) % 360
    expect(chair.locator(".card")).to_have_css("rotate", f"{degrees}deg")
    chair.locator(".card").press("Enter")
    expect(tab.locator(".play-message")).to_have_text("You can play only a card from your own hand.")
    tab.locator(".playable").first.press("Shift+Enter")
    look(tab)
    assert chair.locator(".card").get_attribute("aria-label").count("(") == 1


def test_a_small_german_phone_shows_the_cafe_with_its_hand_and_message(records, new_page, app_address):
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 640}}, locale="de-DE")
    open_game(page, app_address, "globalcafe")
    guest = page.locator(".own-seat .card").first
    assert re.fullmatch(r"(Dame|Herr) \(.+\)", guest.get_attribute("aria-label"))
    assert page.locator(".own-seat p").text_content() == "Person 1, Punkte: 0"
    guest.tap()
    page.locator(".mat .pile").last.tap()
    parts = [page.locator(each) for each in (".mat", ".own-seat", ".play-message .notice", ".play-controls")]
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    for upper, lower in pairwise(part.bounding_box() for part in parts):
        assert upper["y"] + upper["height"] <= lower["y"] + 1
    wait_until((records / "globalcafe.json").exists)  # though no move has been made


def test_an_untouched_match_in_another_tab_does_not_replace_the_last_game(tab):
    merged = tab.evaluate(
        """async () => {
          const { matchRecords } = await import("./static/play/kept-games.js");
          const kept = (began) => ({ current: { began, steps: [[]] }, wins: [] });
          return matchRecords.merge(kept(1), { ...kept(2), previous: "unfinished" }, kept(3));
        }"""
    )
    assert (merged["current"]["began"], merged["previous"]) == (2, "unfinished")
