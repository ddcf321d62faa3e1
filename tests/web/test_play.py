"""The routes that Play uses."""

import json

import pytest

from tests.games.solitaires import STEPS, piles
from tests.web.server import attached, photo, text_of


def table(app, game, texts=None, files=None, **options):
    return app.result("table", command="deck", options={"game": game, **options}, texts=texts, files=files)


def position(app, design, number, steps=(), **more):
    return app.result("solitaire/position", rules=design["rulesId"], number=number, steps=steps, **more)


def test_the_page_is_told_no_hidden_card(app):
    design = table(app, "nklondike")
    first, second = (position(app, design, number)["piles"] for number in (1, 2))
    assert [card["face"] is None for card in first[-1]] == [True] * 6 + [False]
    assert all(card["face"] is None for card in first[0])
    assert [[card["key"] for card in pile] for pile in first] == [
        [card["key"] for card in pile] for pile in second
    ]
    rank, symbol = piles("nklondike", 1)["stacks"][-1][-1].split()
    assert design["faces"][first[-1][-1]["face"]] == {"name": rank, "suit": f"{symbol.title()}s"}


def test_the_cards_have_the_decks_choices(app):
    files = {"me.png": attached(photo("lime"))}
    design = table(
        app, "freecell", None, files, back_image="me.png", only="AS", language="de", colours="blue"
    )
    assert len(design["faces"]) == 52
    assert design["faces"][11] == {"name": "Dame", "suit": "Pik"}
    url, columns, rows = design["sheet"].values()
    sheet = app.picture(f"{url}&width={columns * 100}").convert("RGB")

    def middle(cell):
        return sheet.getpixel((cell % columns * 100 + 50, (cell // columns + 0.5) * sheet.height / rows))

    red, green, blue = middle(52)
    assert green > 200 > red + blue
    red, _, blue = middle(39 + 2)  # the 3 of clubs
    assert blue > red + 50


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_new_deal_of_a_level_can_be_won(app, level):
    design = table(app, "freecelllight")
    deal = app.result("solitaire/deal", rules=design["rulesId"], level=level)
    assert deal["level"] == level
    assert position(app, design, deal["number"], [deal["solution"]])["won"]


def test_an_own_game_opens_on_a_winnable_deal_and_keeps_its_record_when_a_rule_changes(app):
    design = table(app, "steps.yaml", {"steps.yaml": STEPS})
    first = design["firstDeal"]
    steps = [[move] for move in first["solution"]]
    assert position(app, design, first["number"], steps)["won"]
    stricter = table(app, "steps.yaml", {"steps.yaml": STEPS.replace(", both_ways: yes", "")})
    assert stricter["record"] == design["record"] != "steps"
    assert position(app, stricter, first["number"], steps)["done"] < len(steps)


def test_a_pack_with_no_rules_says_so(app):
    error = app.outcome("table", command="deck", options={"game": "standard"})["error"]
    assert error["code"] == "play.no_rules"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ({"source": 8, "target": 4, "cards": 1}, "must have the rank A"),
        ({"source": 8, "target": None, "cards": 3}, "no legal move"),
        ({"source": 99, "target": None, "cards": 1}, "must move to another pile"),
    ],
)
def test_an_illegal_move_names_its_rule(app, move, words):
    assert words in text_of(position(app, table(app, "freecell"), 1, move=move)["illegal"])


def test_a_move_is_answered_while_a_hint_is_sought(app):
    design = table(app, "freecell")
    with app.streaming("solitaire/hint", rules=design["rulesId"], number=11982, steps=[]) as lines:
        assert "progress" in next(lines)
        answer = position(app, design, 1, move={"source": 8, "target": 0, "cards": 1})
    assert answer["step"] == [["columns 1", "cells 1", 1]]


def test_a_kept_game_of_format_1_opens(app):
    """Later releases must go on opening this."""
    steps = [[["columns 1", "cells 1", 1]], [["columns 2", "cells 2", 1]]]
    current = {
        "began": 2,
        "number": 1,
        "level": "medium",
        "steps": steps,
        "done": 1,
        "solution": [],
        "shown": False,
    }
    wins = [{"began": 1, "number": 617}]
    kept = {
        "format": 1,
        "game": "freecell",
        "title": "Freecell",
        "current": current,
        "wins": wins,
        "safe_moves": True,
    }
    (folder := app.projects / ".progress" / "solitaires").mkdir(parents=True, exist_ok=True)
    (folder / "freecell.json").write_text(json.dumps(kept))
    assert app.result("records/solitaires/read", keys=["freecell"])["freecell"]["content"] == kept
    (listed,) = (game for game in app.result("kept-games")["games"] if game["record"] == "freecell")
    assert (listed["number"], listed["inHand"], listed["wins"]) == (1, True, 1)
    assert position(app, table(app, "freecell"), 1, steps)["done"] == 2


def test_piles_are_named_with_what_the_mat_shows(app):
    design = table(app, "mazeking")
    assert (design["spots"][13]["label"], design["hasShortRanks"]) == ("row 2, no. 5", True)
    assert [spot["suit"] for spot in table(app, "freecell", language="de")["spots"][3:5]] == ["", "Pik"]
    assert [spot["rank"] for spot in table(app, "friday13")["spots"][:3]] == ["", "J", "Q"]


@pytest.mark.parametrize(("over", "listed"), [(False, (7, True)), (True, (8, False))])
def test_the_list_has_the_last_game_if_it_is_unfinished(app, over, listed):
    previous = {"began": 1, "number": 7, "steps": [[["columns 1", "cells 1", 1]]], "done": 1, "over": over}
    current = {"began": 2, "number": 8, "steps": [], "done": 0}
    kept = {"format": 1, "game": "8off", "title": "8off", "wins": [], "safe_moves": True}
    (folder := app.projects / ".progress" / "solitaires").mkdir(parents=True, exist_ok=True)
    (folder / "8off.json").write_text(json.dumps({**kept, "current": current, "previous": previous}))
    (game,) = (game for game in app.result("kept-games")["games"] if game["record"] == "8off")
    assert (game["number"], game["inHand"]) == listed
