"""The answer to a move in Play, against the preview of a deck whose colour has changed. Both go over HTTP.

    python benchmarks/moves.py

Each solitaire's first deal is played to its end, and Freecell's again while a worker seeks a hint.
Mendicot and GlobalCafe are timed over the last moves of a match, when there is most to replay.
It needs Linux.
"""

import statistics
import time

from previews import CHANGES, running_app, time_change

from printkit.games.game import load_game
from printkit.games.multiplayer.match import Settings
from printkit.games.multiplayer.players import choose_move
from printkit.games.multiplayer.replay import replay
from printkit.games.solitaire.loading import built_in_solitaires

IMPOSSIBLE_DEAL = 11982  # Freecell's, which takes a long search


def open_table(app, game):
    return app.call("table", {"command": "kit", "options": {"game": game}})


def time_moves(app, design):
    """Return the median time waited for a move, and the mean CPU time of all the app's processes."""
    piles = {f"{spot['place']} {spot['number']}": at for at, spot in enumerate(design["spots"])}
    question = {"rules": design["rulesId"], "number": design["firstDeal"]["number"], "steps": []}
    waited, cpu = [], app.cpu_seconds()
    for source, target, cards in design["firstDeal"]["solution"]:
        move, start = {"source": piles[source], "target": piles[target], "cards": cards}, time.perf_counter()
        question["steps"].append(app.call("solitaire/position", {**question, "move": move})["step"])
        waited.append(time.perf_counter() - start)
    return statistics.median(waited), (app.cpu_seconds() - cpu) / len(waited)


def time_match(app, design):
    """Return the same for the last moves of a match between a person and three computer players."""
    match = replay(load_game(design["game"]), Settings(seed=1, players=4))
    while not match.is_over:
        match.make(choose_move(match.view(match.turn)))
    moves = [move._asdict() for move in match.moves]
    players = [{"name": "", "computer": seat > 0} for seat in match.seats]
    kept = {"began": 0, "seed": 1, "players": players, "one_round": False}
    waited, cpu = [], app.cpu_seconds()
    for done in range(len(moves))[-40:]:
        start = time.perf_counter()
        app.call("match/position", {"rules": design["rulesId"], "match": {**kept, "steps": [moves[:done]]}})
        waited.append(time.perf_counter() - start)
    return statistics.median(waited), (app.cpu_seconds() - cpu) / len(waited)


def main():
    with running_app() as app:
        preview, preview_cpu = time_change(app, CHANGES["deck, colour"])
        print(f"A deck's preview: {preview * 1000:.0f} ms, {preview_cpu * 1000:.0f} of CPU. Target: 0.2")
        for game in (*built_in_solitaires(), "mendicot", "globalcafe"):
            design = open_table(app, game)
            waited, used = (time_moves if design["kind"] == "solitaire" else time_match)(app, design)
            shares = f"waited {waited / preview:.2f}  CPU {used / preview_cpu:.2f}"
            print(f"{game:16}{waited * 1000:5.1f} ms  {shares}")
        design = open_table(app, "freecell")
        hint = {"rules": design["rulesId"], "number": IMPOSSIBLE_DEAL, "steps": []}
        with app.abandoned("solitaire/hint", hint):
            waited, _ = time_moves(app, design)
        print(f"{'during a hint':16}{waited * 1000:5.1f} ms  waited {waited / preview:.2f}")


main()
