"""The answer to a move in Play, against the preview of a deck whose colour has changed. Both go over HTTP.

    python benchmarks/moves.py

Each solitaire's first deal is played to its end, and Freecell's again while a worker seeks a hint.
It needs Linux.
"""

import statistics
import time

from previews import CHANGES, running_app, time_change

from printkit.games.solitaire.rules import built_in_solitaires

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


def main():
    with running_app() as app:
        preview, preview_cpu = time_change(app, CHANGES["deck, colour"])
        print(f"A deck's preview: {preview * 1000:.0f} ms, {preview_cpu * 1000:.0f} of CPU. Target: 0.2")
        for game in built_in_solitaires():
            waited, used = time_moves(app, open_table(app, game))
            shares = f"waited {waited / preview:.2f}  CPU {used / preview_cpu:.2f}"
            print(f"{game:16}{waited * 1000:5.1f} ms  {shares}")
        design = open_table(app, "freecell")
        hint = {"rules": design["rulesId"], "number": IMPOSSIBLE_DEAL, "steps": []}
        with app.abandoned("solitaire/hint", hint):
            waited, _ = time_moves(app, design)
        print(f"{'during a hint':16}{waited * 1000:5.1f} ms  waited {waited / preview:.2f}")


main()
