"""A real `printkit web`, and talking to it as its pages do."""

import base64
import io
import json
import os
import re
import signal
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
    """It runs in `folder`, which also holds its home, settings, temporary files and `projects`."""

    def __init__(self, folder, arguments, environment):
        self.folder, self.projects = folder, folder / "projects"
        self.arguments = ["web", "--projects", str(self.projects), *arguments]
        self.environment = private_environment(folder) | environment

    def start(self):
        """Start it, or start it again after `stop` or `kill`."""
        with (self.folder / "errors.txt").open("a") as errors:
            self.process = subprocess.Popen(
                [*PRINTKIT, *self.arguments],
                cwd=self.folder,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                preexec_fn=heed_ctrl_c,
            )
        address = re.search(r"http://\S+", self.process.stdout.readline())
        assert address, (self.folder / "errors.txt").read_text()
        self.address = address[0]
        self.http = httpx.Client(base_url=self.address, trust_env=False, timeout=120)

    def stop(self, how=signal.SIGTERM):
        self.http.close()
        with self.process:
            self.process.send_signal(how)
            self.process.wait()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.stop()
        self.start()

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

    def create(self, command, options={}, values={}):  # noqa: B006
        """Create a project as a screen does, and return its folder."""
        values = {"command": command, **{f"options/{name}": each for name, each in options.items()}, **values}
        changes = [{"keys": list(values), "after": values}]
        return Path(self.result("project/sync", name="Test", changes=changes)["folder"])

    def add_file(self, project, path, content, **step):
        """Add a file to the project in a folder, and return the answer."""
        query = {"project": project.name, "path": path, **step}
        return self.http.post("api/project/file", params=query, content=content)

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


def private_environment(folder):
    """Return an environment in which printkit's home, settings and temporary files all lie in `folder`."""
    (folder / "temporary").mkdir(parents=True, exist_ok=True)
    return {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {
        "LC_ALL": "C.UTF-8",
        "PAPERSIZE": "a4",
        "PRINTKIT_SETTINGS": str(folder / "settings"),
        "HOME": str(folder),
        "TMPDIR": str(folder / "temporary"),
    }


@contextmanager
def serving(folder, *arguments, **environment):
    server = Server(folder, arguments, environment)
    server.start()
    try:
        yield server
    finally:
        server.stop()
    assert (folder / "errors.txt").read_text() == ""


def attached(content):
    return base64.b64encode(content).decode()


def photo(colour="red"):
    Image.new("RGB", (900, 1200), colour).save(content := io.BytesIO(), "PNG")
    return content.getvalue()
