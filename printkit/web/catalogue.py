"""All that there is to choose from, and the printer's saved settings."""

from dataclasses import asdict
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printkit.api.calibrate import READINGS, calibrate
from printkit.api.games import deck_sample, list_games
from printkit.decks.game import built_in_games
from printkit.errors import InputError
from printkit.files.templates import built_in
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import MM
from printkit.imposition.printer import RULER_MM, Printer, saved_printer, usual_paper
from printkit.language import describe_template
from printkit.layouts.theme import load_theme
from printkit.version import VERSION
from printkit.web.call import Call, Json
from printkit.web.calls import RefusedError, call_route, unless_abandoned
from printkit.web.forms import form_field
from printkit.web.makers import MAKERS
from printkit.web.wording import worded
from printkit.web.worker import Task

_INKS = ("black", "red", "blue", "green", "orange", "yellow", "purple", "pink", "teal", "brown")
_LAYOUTS = {
    "faces": ("face-numeral", "face-pips", "face-ten-frame", "face-picture"),
    "backs": ("back-lattice", "back-stars", "back-waves", "back-tartan"),
    "covers": ("book-cover", "book-cover-classic", "book-cover-tiles", "book-cover-playful"),
}


def catalogue(call: Call) -> Json:
    return {**_built_ins(), "printer": _printer()}


def save_printer(call: Call) -> Json:
    """The only call that changes anything on the computer."""
    arguments = MAKERS["calibrate"].arguments(call.field("options", dict, {}))
    readings = {name: value for name, value in arguments.items() if name in (*READINGS, "flip")}
    notes = calibrate(**readings).notes if readings.keys() - {"flip"} else ()
    return {"notes": list(map(worded, notes)), "printer": _printer()}


@cache
def _built_ins() -> Json:
    colours = {name: _colours(name) for name in built_in("themes")}
    books = [name for name in built_in("books") if name != "bindings"]
    return {
        "version": VERSION,
        "makers": {
            name: {"options": list(map(form_field, maker.offered.values()))} for name, maker in MAKERS.items()
        },
        "games": _games(),
        "themes": [{**_pick(path), "colours": colours[name]} for name, path in built_in("themes").items()],
        "inks": [{"name": name, "colour": colours["classic"][name]} for name in _INKS],
        **{group: [_pick(built_in("layouts")[name]) for name in names] for group, names in _LAYOUTS.items()},
        "books": [_pick(built_in("books")[name]) for name in books],
        "exports": list(map(_pick, built_in("exports").values())),
        "starters": list(map(_starter, built_in("starters").values())),
        "languages": [
            {"name": name, "title": _pick(path)["description"]}
            for name, path in built_in("languages").items()
        ],
    }


def _games() -> list[Json]:
    """The games, and then the decks that have no rules."""
    games = {game.name: {**asdict(game), "maker": "puzzles", "cards": ()} for game in list_games()}
    for name in built_in_games():
        listed = (
            {**games[name], "maker": "kit"}
            if name in games
            else {"name": name, "players": "", "maker": "deck"}
        )
        games[name] = {**listed, **asdict(deck_sample(name))}
    return list(games.values())


def _pick(path: Path) -> Json:
    return {"name": path.stem, "description": describe_template(path)}


def _starter(game: Path) -> Json:
    texts = {path.name: path.read_bytes().decode() for path in sorted(game.parent.iterdir())}
    return {**_pick(game), "game": game.name, "cards": deck_sample(game).cards, "texts": texts}


def _colours(name: str) -> dict[str, str]:
    theme = load_theme(name)
    return {each: "#" + bytes(theme.colour(each)).hex() for each in theme.colours}


def _printer() -> Json:
    try:
        printer = saved_printer()
    except InputError:  # Whatever needs it says so.
        printer = Printer()

    def in_mm(pair: tuple[float, float], unit: float) -> Json:
        return {"across": round(pair[0] * unit, 2), "down": round(pair[1] * unit, 2)}

    return {
        "paper": paper_name(usual_paper()),
        "offsets": {flip: in_mm(printer.offset(flip), 1 / MM) for flip in ("long", "short")},
        "rulers": in_mm(printer.scale, RULER_MM),
    }


async def _makers(request: Request) -> Response:
    kind, content = await unless_abandoned(
        request.receive, request.app.state.workers.run(Task(catalogue, {}))
    )
    if kind == "error":
        raise RefusedError(500, content)
    return JSONResponse(content)


ROUTES = [Route("/api/makers", _makers), call_route("/api/printer", save_printer)]
