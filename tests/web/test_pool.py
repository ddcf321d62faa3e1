"""Long work holds up nothing else, and stops when nobody waits for it."""

import os
import signal

from tests.web.server import needs_proc, state_of, text_of, wait_until

pytestmark = needs_proc

ONE_CARD = {"game": "nsolitaire", "only": "1 flowers"}
MANY = {"kind": "crosscards", "level": "expert", "count": 5000}
# Minutes of work in one call to a library.
SLOW_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="12">'
    '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="9"/></filter>'
    + '<rect width="9" height="12" filter="url(#f)"/>' * 2000
    + "</svg>"
)


def test_many_puzzles_show_progress_beside_another_tab_and_can_be_cancelled(app):
    with app.streaming("download", command="puzzles", options=MANY) as lines:
        first = next(lines)["progress"]
        assert (first["doing"], first["total"]) == ("Puzzles", 5000)
        assert app.preview("deck", {**ONE_CARD, "title": "Another tab"})["sheets"] == 1
        assert next(lines)["progress"]["done"] > first["done"]
    wait_until(lambda: not app.is_working())


def test_work_that_never_looks_up_is_stopped_too(app):
    options = {**ONE_CARD, "face_image": "slow.svg"}
    with app.streaming("preview", command="deck", options=options, texts={"slow.svg": SLOW_SVG}):
        assert app.preview("deck", {**ONE_CARD, "title": "Meanwhile"})["sheets"] == 1
        assert app.is_working()
    wait_until(lambda: not app.is_working())


def test_a_worker_that_dies_costs_only_its_own_work(app):
    with app.streaming("preview", command="puzzles", options={**MANY, "count": 19, "seed": 1}) as lines:
        next(lines)
        for pid in (workers := app.workers()):
            os.kill(int(pid), signal.SIGKILL)
        assert "stopped unexpectedly" in text_of(list(lines)[-1]["error"])
    wait_until(lambda: not any(map(state_of, workers)))
    assert app.preview("deck", {**ONE_CARD, "title": "Afterwards"})["sheets"] == 1
