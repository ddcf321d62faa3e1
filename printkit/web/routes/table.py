"""The table of any game: its pictures, where its piles lie, and its rules in words."""

from dataclasses import replace
from pathlib import Path

from printkit.api.table import TableProduct
from printkit.decks.kit.mat import MatPlan
from printkit.decks.kit.screen_table import FIRST_MAT_PAGE, SHEET_PAGE, ScreenTable
from printkit.decks.mat_style import shades
from printkit.decks.words.kit_words import KitWords
from printkit.files.templates import find_template
from printkit.games.game import load_game
from printkit.games.solitaire.loading import is_playable
from printkit.games.spots import name_in_grid
from printkit.geometry.plane import Size
from printkit.layouts.content import printed
from printkit.layouts.text.markup import plain_text
from printkit.names import choose
from printkit.web.notices import Json
from printkit.web.request import BuildRequest
from printkit.web.routes.matches import open_match
from printkit.web.routes.previews import build_for_preview, remember_request
from printkit.web.routes.solitaire import open_solitaire
from printkit.web.routing import task_route
from printkit.web.worker import Task

_SHORT_RANK = 2  # letters, which fit in a corner


def open_table(task: Task) -> Json:
    """Describe the table for the game of a deck's or kit's request, as `Design` in play/table/types.js."""
    choose(task.field("command", str), ("deck", "kit"), "unknown.command")
    request = replace(BuildRequest.from_json(task.body), table=True)
    job_id = request.cache_key(task.files)
    build, _ = build_for_preview(task, request, job_id)
    remember_request(task, request, job_id)
    assert isinstance(build.product, TableProduct)
    table, url = build.product.table, f"api/jobs/{job_id}/page?page="
    design, game = table.deck.design, table.deck.design.game
    file = find_template("games", build.options.given()["game"], task.files)
    with build.run.active():
        return {
            "title": printed(design.names.of(game.title)),
            "card": design.card._asdict(),
            "sheet": {"url": f"{url}{SHEET_PAGE}", "columns": table.columns, "rows": table.rows},
            "faces": _faces_json(table),
            "hasShortRanks": all(len(face.rank) <= _SHORT_RANK for face in table.faces if face.ink),
            "colour": shades(design)["cloth"],
            "mats": [
                _mat_json(mat, f"{url}{page}", design.card)
                for page, mat in enumerate(table.mats, FIRST_MAT_PAGE)
            ],
            "spots": _spots_json(table),
            "rules": _rules_json(table),
            "kind": game.multiplayer or "solitaire",
            "game": file.stem,
            **(open_match(task, design, file) if game.multiplayer else open_solitaire(task, game, file)),
        }


def can_play(task: Task) -> bool:
    """Say whether one of the user's own games has rules to play by."""
    game = load_game(Path(task.field("game", str)), task.files)
    return bool(game.multiplayer) or is_playable(game)


def _faces_json(table: ScreenTable) -> list[Json]:
    names = table.deck.design.names
    return [
        {
            "name": printed(names.of_card(face)[1]),
            "suit": printed(names.of(face.ink.suit.name)) if face.ink else "",
        }
        for face in table.faces
    ]


def _mat_json(mat: MatPlan, url: str, card: Size) -> Json:
    """Describe a mat, with the area that each pile's cards may take."""
    areas = [each.with_lane.grown((card.width - each.rect.width) / 2)._asdict() for each in mat.places]
    # Without its title, a mat keeps a narrow edge above its places.
    top = min(each.with_note.y for each in mat.places) - min(each.rect.x for each in mat.places) / 3
    return {"url": url, **mat.size._asdict(), "titleHeight": top, "areas": areas}


def _spots_json(table: ScreenTable) -> list[Json]:
    game, names = table.deck.design.game, table.deck.design.names
    keys = {place.letter: key for key, place in game.places.items() if place}
    spots = []
    for at, spot in enumerate(table.spots):
        letter = spot.place.letter
        number = sum(other.place.letter == letter for other in table.spots[: at + 1])
        label = f"{spot.place.name} {number}" if game.table.count(letter) > 1 else spot.place.name
        is_in_grid = spot.place.play and spot.place.play.gaps
        spots.append(
            {
                "place": keys[letter],
                "number": number,
                "label": name_in_grid(table.spots, spot) if is_in_grid else label,
                "rank": spot.rank and printed(names.of_rank(spot.rank)),
                "suit": spot.suit and printed(names.of(spot.suit)),
                "spread": spot.place.spread,
            }
        )
    return spots


def _rules_json(table: ScreenTable) -> list[Json]:
    words, game = KitWords(table.deck.design), table.deck.design.game
    return [
        {"heading": section.heading, "paragraphs": [plain_text(words.fill(text)) for text in section.text]}
        for section in game.rules.values()
        if section
    ]


ROUTES = [task_route("/api/table", open_table), task_route("/api/table/can-play", can_play)]
