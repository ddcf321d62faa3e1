"""All that there is to choose from, and the printer's saved settings."""

from dataclasses import asdict
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit.api.calibrate import READINGS, calibrate
from printkit.api.games import deck_sample, list_games
from printkit.books.binding import Binding
from printkit.books.spec.binding_defaults import BASE
from printkit.books.spec.book import Book
from printkit.books.spec.loading import load_book
from printkit.decks.cards import PrintedNames
from printkit.errors import InputError
from printkit.files.templates import built_in
from printkit.games.game import built_in_games, load_game
from printkit.geometry.colours import hex_code
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import MM
from printkit.imposition.printer import RULER_MM, Printer, saved_printer, usual_paper
from printkit.language import describe_template, use_language
from printkit.layouts.content import printed
from printkit.layouts.theme import load_theme
from printkit.notices import NoticeText, Option
from printkit.puzzles.kinds import KINDS
from printkit.run import Run
from printkit.version import VERSION
from printkit.web.forms import form_fields
from printkit.web.notices import Json, language_of
from printkit.web.request import COMMANDS, BuildRequest, options_of
from printkit.web.routing import json_response, run_task, task_route
from printkit.web.worker import Task, WorkOrder

_INKS = ("black", "red", "blue", "green", "orange", "yellow", "purple", "pink", "teal", "brown")
_LAYOUTS = {
    "faces": ("face-numeral", "face-pips", "face-ten-frame", "face-picture"),
    "backs": ("back-lattice", "back-stars", "back-waves", "back-tartan"),
    "covers": ("book-cover", "book-cover-classic", "book-cover-tiles", "book-cover-playful"),
}


def catalogue(task: Task) -> Json:
    language = task.field("language", str)
    built_ins = task.context.cache.get_or_compute(
        f"catalogue {language}", lambda: _built_ins(language), shared=True
    )
    return {**built_ins, "printer": _printer_json()}


def unavailable(task: Task) -> list[Option]:
    """List the options and the choices that a screen should not offer beside those of a request."""
    return BuildRequest.from_json(task.body).unavailable(task.context)


def save_printer(task: Task) -> Json:
    """Save the printer's readings. With none, only say what is saved."""
    arguments = BuildRequest("calibrate", task.field("options", dict, {})).arguments()
    readings = {name: value for name, value in arguments.items() if name in (*READINGS, "flip")}
    notes = calibrate(**readings).notes if readings.keys() - {"flip"} else ()
    return {
        "notes": [note.notice for note in notes if isinstance(note, NoticeText)],
        "printer": _printer_json(),
    }


def _built_ins(language: str) -> Json:
    from printkit.pdf.fonts.installed import installed_family_names

    themes, layouts, book = built_in("themes"), built_in("layouts"), load_book("booklet")
    colours = {name: _theme_colours(name) for name in themes}
    return {
        "version": VERSION,
        "commands": {name: form_fields(options_of(name)) for name in COMMANDS},
        "games": _games(language),
        "grids": {name: {"sizes": kind.sizes, "usual": kind.size} for name, kind in KINDS.items()},
        "bindings": {name: _binding_json(book, binding) for name, binding in book.bindings.items()},
        "themes": [{**_template_json(path), "colours": colours[name]} for name, path in themes.items()],
        "inks": [{"name": name, "colour": colours["classic"][name]} for name in _INKS],
        **{group: [_template_json(layouts[name]) for name in names] for group, names in _LAYOUTS.items()},
        "fonts": installed_family_names(),
        "books": [_template_json(path) for name, path in built_in("books").items() if name != BASE],
        "exports": list(map(_template_json, built_in("exports").values())),
        "starters": list(map(_starter_json, built_in("starters").values())),
        "languages": [
            {"name": name, "title": describe_template(path)} for name, path in built_in("languages").items()
        ],
    }


def _games(language: str) -> list[Json]:
    """List the games, and then the decks that have no rules. Each has the `command` that prints it."""
    samples = {name: deck_sample(name) for name in built_in_games()}  # Any language takes English cards.
    with Run().active():
        use_language(language)
        games = {game.name: {**asdict(game), "command": "puzzles", "cards": ()} for game in list_games()}
        for name, sample in samples.items():
            game = load_game(name)
            games[name] = {
                **games.get(name, {"name": name, "players": ""}),
                **asdict(sample),
                "title": printed(PrintedNames(game).of(game.title)),
                "description": game.description,
                "command": "kit" if name in games else "deck",
            }
    return list(games.values())


def _binding_json(book: Book, binding: Binding) -> Json:
    """Describe a binding. `unused` has the keys and options on which it has no effect."""
    return {
        "title": binding.title,
        "folded": binding.is_folded,
        "least": binding.least_pages,
        "most": binding.most_pages,
        "unused": book.unused_settings(binding),
    }


def _template_json(path: Path) -> Json:
    return {"name": path.stem, "description": describe_template(path)}


def _starter_json(game: Path) -> Json:
    texts = {path.name: path.read_bytes().decode() for path in sorted(game.parent.iterdir())}
    return {**_template_json(game), "game": game.name, "cards": deck_sample(game).cards, "texts": texts}


def _theme_colours(name: str) -> dict[str, str]:
    theme = load_theme(name)
    return {each: hex_code(theme.colour(each)) for each in theme.colours}


def _printer_json() -> Json:
    try:
        printer = saved_printer()
    except InputError:  # Any preview that needs the settings reports this.
        printer = Printer()

    def in_mm(pair: tuple[float, float], unit: float) -> Json:
        return {"across": round(pair[0] * unit, 2), "down": round(pair[1] * unit, 2)}

    return {
        "paper": paper_name(usual_paper()),
        "savedPaper": printer.paper,
        "offsets": {flip: in_mm(printer.offset(flip), 1 / MM) for flip in ("long", "short")},
        "rulers": in_mm(printer.scale, RULER_MM),
    }


async def _get_catalogue(http: Request) -> Response:
    order = WorkOrder(catalogue, {"language": language_of(http.headers)})
    return json_response(http.headers, await run_task(http, http.app.state.workers, order, 500))


ROUTES = [
    Route("/api/catalogue", _get_catalogue),
    task_route("/api/unavailable", unavailable),
    task_route("/api/printer", save_printer),
]
