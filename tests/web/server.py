"""A real `printkit web`, and talking to it as its pages do."""

import io
import json
import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from PIL import Image

from tests.running import PRINTKIT, heed_ctrl_c

needs_proc = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="It watches processes in /proc.")


class Server:
    """It runs in `folder`, which also holds its home, its settings and its temporary files."""

    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.address = re.search(r"http://\S+", process.stdout.readline())[0]
        self.http = httpx.Client(base_url=self.address, trust_env=False, timeout=120)

    def outcome(self, path, **body):
        answer = self.http.post(f"api/{path}", content=json.dumps(body))
        return json.loads(answer.text.splitlines()[-1])

    def result(self, path, **body):
        outcome = self.outcome(path, **body)
        assert "result" in outcome, outcome
        return outcome["result"]

    def preview(self, command, options, **more):
        return self.result("preview", command=command, options=options, **{"view": {"width": 100}, **more})

    def error(self, command, options, **more):
        """Return a preview's error, with its sentence as `text`."""
        error = self.outcome("preview", command=command, options=options, **more)["error"]
        return error | {"text": text_of(error)}

    def upload(self, name, content):
        return self.http.post("api/uploads", params={"name": name}, content=content).json()["result"]["id"]

    def fetch(self, url):
        return self.http.get(url).raise_for_status().content

    def picture(self, url):
        return Image.open(io.BytesIO(self.fetch(url)))

    @contextmanager
    def streaming(self, path, **body):
        """Give the lines of a task's answer, and then abandon it."""
        with self.http.stream("POST", f"api/{path}", json=body) as response:
            yield map(json.loads, response.iter_lines())

    def workers(self):
        """List the ids of all the processes below the server."""

        def below(pid):
            try:
                lists = [each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children")]
            except OSError:
                return []
            return [each for child in " ".join(lists).split() for each in (child, *below(child))]

        return below(self.process.pid)

    def is_working(self):
        return any(state_of(pid) == "R" for pid in self.workers())


def text_of(notice):
    """Join a notice's parts, showing each option or key as its data."""
    return "".join(map(str, notice["parts"]))


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return None


def wait_until(condition):
    """Wait until it holds several times running."""
    deadline, held = time.monotonic() + 30, 0
    while held < 4:
        assert time.monotonic() < deadline
        held = held + 1 if condition() else 0
        time.sleep(0.05)


@contextmanager
def serving(folder, *arguments, **environment):
    (folder / "temporary").mkdir()
    environment |= {
        "PAPERSIZE": "a4",
        "PRINTKIT_SETTINGS": str(folder / "settings"),
        "HOME": str(folder),
        "TMPDIR": str(folder / "temporary"),
    }
    with (
        (folder / "errors.txt").open("w") as errors,
        subprocess.Popen(
            [*PRINTKIT, "web", *arguments],
            cwd=folder,
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            preexec_fn=heed_ctrl_c,
        ) as process,
    ):
        try:
            served = Server(folder, process)
            with served.http:
                yield served
        finally:
            process.terminate()
    assert (folder / "errors.txt").read_text() == ""


def photo(colour="red"):
    Image.new("RGB", (900, 1200), colour).save(content := io.BytesIO(), "PNG")
    return content.getvalue()
