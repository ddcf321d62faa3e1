"""From a changed colour or title to the new page's picture, over HTTP, against a whole `printkit deck`.

    python benchmarks/previews.py [PREVIEWS]

It also watches the memory of the server and its workers over 1,000 previews, or so many. It needs Linux.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from timing import command, race

ROUNDS, WIDTH = 15, 1000
PREVIEWS = int(sys.argv[1]) if sys.argv[1:] else 1000
THEMES = ("classic", "four-colour", "colour-blind", "mono")


def colour(turn):
    return f"#{turn % 128:02x}{turn // 128:02x}80"


def paperback(line):
    texts = {"my.yaml": f"extends: paperback\n{line}\n"}
    return {"command": "book", "options": {"book": "my.yaml"}, "texts": texts, "view": {"part": "cover"}}


def sheet(**options):
    return {"command": "puzzles", "options": {"kind": "crosscards", "hints": True, **options}}


def deck(**options):
    return {"command": "deck", "options": {"game": "nsolitaire", **options}}


CHANGES = {
    "deck, colour": lambda turn: deck(colours=[colour(turn), "black"]),
    "deck, title": lambda turn: deck(title=f"Game {turn}", title_on_backs=True) | {"view": {"page": 2}},
    "puzzles with hints, theme": lambda turn: sheet(theme=THEMES[turn % len(THEMES)]),
    "puzzles with hints, title": lambda turn: sheet(title=f"Class {turn}"),
    "200-puzzle cover, colour": lambda turn: paperback(f"cover_colour: '{colour(turn)}'"),
    "200-puzzle cover, title": lambda turn: paperback(f"title: Book {turn}"),
}


class App:
    def __init__(self, server):
        address = urlsplit(re.search(r"http://\S+", server.stdout.readline())[0])
        self._pid, self._root, self._http = server.pid, address.path, HTTPConnection(address.netloc)

    def call(self, path, body):
        self._http.request("POST", f"{self._root}api/{path}", json.dumps(body).encode())
        outcome = json.loads(self._http.getresponse().read().splitlines()[-1])
        if "error" in outcome:
            sys.exit(f"Failed: {outcome}")
        return outcome["result"]

    @contextmanager
    def abandoned(self, path, body):
        """Have a worker busy with a task, and then cancel it."""
        with closing(HTTPConnection(self._http.host, self._http.port)) as other:
            other.request("POST", f"{self._root}api/{path}", json.dumps(body).encode())
            yield

    def picture(self, request):
        self._http.request("GET", self._root + self.call("preview", _at_full_width(request))["image"]["url"])
        assert self._http.getresponse().read().startswith(b"\x89PNG")

    def processes(self):
        children = (path.read_text() for path in Path(f"/proc/{self._pid}/task").glob("*/children"))
        return [Path(f"/proc/{pid}") for pid in (self._pid, *" ".join(children).split())]

    def cpu_seconds(self):
        threads = (path for process in self.processes() for path in process.glob("task/*/schedstat"))
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    def megabytes(self):
        pages = sum(int((process / "statm").read_text().split()[1]) for process in self.processes())
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _at_full_width(request):
    return {**request, "view": {**request.get("view", {}), "width": WIDTH}}


def time_change(app, change):
    """Return the median of the time waited, and of the CPU time of all the app's processes."""
    app.picture(change(0))  # The first picture of all, for which the puzzles are made.
    waited, used = [], []
    for turn in range(1, ROUNDS + 1):
        cpu, start = app.cpu_seconds(), time.perf_counter()
        app.picture(change(turn))
        waited.append(time.perf_counter() - start)
        used.append(app.cpu_seconds() - cpu)
    return statistics.median(waited), statistics.median(used)


@contextmanager
def running_app():
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            command("web --no-browser --projects projects"),
            cwd=folder,
            env=os.environ | {"PRINTKIT_SETTINGS": folder},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            yield App(server)
        finally:
            server.terminate()


def main():
    whole = race({"deck": command("deck nsolitaire")}, rounds=5)["deck"].seconds
    print(f"printkit deck nsolitaire: {whole:.2f} s of CPU. The target is 0.5 of that.")
    with running_app() as app:
        for name, change in CHANGES.items():
            waited, used = time_change(app, change)
            print(f"{name:28}{waited * 1000:5.0f} ms  waited {waited / whole:.2f}  CPU {used / whole:.2f}")
        changes, sizes = list(CHANGES.values()), []
        for turn in range(1, PREVIEWS + 1):
            app.picture(changes[turn % len(changes)](ROUNDS + turn))
            if turn % (PREVIEWS // 10) == 0:
                sizes.append(app.megabytes())
                print(f"After {turn:5,}: {sizes[-1]:.0f} MB, {sizes[-1] / sizes[0]:.2f} of the first")


if __name__ == "__main__":
    main()
