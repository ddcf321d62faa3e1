"""What the browser is told that there is to choose from."""

import pytest
from typer.main import get_command

from printkit.api.context import Context
from printkit.api.decks import SAMPLE_CARD_COMMAND, DeckOptions
from printkit.cli.app import make_app
from printkit.files.reading import MemoryFiles
from printkit.files.suffixes import PICTURES


@pytest.fixture(scope="module")
def catalogue(app):
    return app.http.get("api/catalogue").json()


def test_each_form_has_the_options_of_its_command(catalogue):
    flags = {
        name: {each.name for each in command.params}
        for name, command in get_command(make_app()).commands.items()
    }
    for name, options in catalogue["commands"].items():
        assert {each["name"] for each in options} == flags[name] - {
            "output",
            "save",
            "jobs",
            "open",
            "watch",
        }


def test_a_field_has_its_declarations_type_and_limits(catalogue):
    def field(command, name, *keys):
        (found,) = (each for each in catalogue["commands"][command] if each["name"] == name)
        return [found[key] for key in keys]

    assert field("puzzles", "per_page", "type", "default", "choices") == ["integer", 1, [1, 2, 4, 6]]
    assert field("kit", "thickness", "type", "least", "most") == ["length", 0.05, 3]
    assert field("kit", "flip", "type", "choices") == ["choice", ["long", "short"]]
    parts = ["rules", "cards", "rules-card", "mat", "deals", "record", "score", "box"]
    assert field("kit", "parts", "several", "choices") == [True, parts]
    assert field("bind", "binding", "choices") == [["booklet", "signatures"]]
    assert field("bind", "source", "required", "accept") == [True, [".pdf"]]
    assert PICTURES == PICTURES


def test_a_limit_that_a_browser_cannot_hold_is_left_out(catalogue):
    (seed,) = (each for each in catalogue["commands"]["puzzles"] if each["name"] == "seed")
    assert seed["most"] is None


def test_each_binding_lists_the_options_that_it_has_no_use_for(catalogue):
    assert "sheets" in catalogue["bindings"]["booklet"]["unused"]
    assert "sheets" not in catalogue["bindings"]["signatures"]["unused"]


def test_sample_cards_can_be_shown(catalogue):
    decks = [each for each in catalogue["games"] if each["name"] in ("numbers", "globalcafe", "mendicot")]
    for each in (*decks, *catalogue["starters"]):
        files = {name: text.encode() for name, text in each.get("texts", {}).items()}
        assert len(each["cards"]) == 4
        assert not SAMPLE_CARD_COMMAND.build(
            DeckOptions(each.get("game", each["name"]), only=each["cards"]), Context(MemoryFiles(files))
        ).warnings


def test_games_are_described_in_the_browsers_language(app):
    games = app.http.get("api/catalogue", headers={"accept-language": "de"}).json()["games"]
    (mendicot,) = (game for game in games if game["name"] == "mendicot")
    assert mendicot["players"].startswith("2 bis 10")
    assert "ablegen" in mendicot["description"]
    assert "Spielkarten" in {game["title"] for game in games}
