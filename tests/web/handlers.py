"""Running a route's handler in this process."""

import json

from printkit.api.context import Context
from printkit.files.reading import MemoryFiles
from printkit.projects.folder import ProjectsFolder
from printkit.run import Run
from printkit.web.notices import to_json
from printkit.web.worker import Task

SEED = 123456


def run_handler(handler, texts=None, **body):
    """Return what the browser would get, with `texts` as the only files."""
    files = MemoryFiles({name: text.encode() for name, text in (texts or {}).items()})
    with Run().active():
        return json.loads(
            to_json(handler(Task(body, None, None, Context(files, seed=SEED), ProjectsFolder.at("projects"))))
        )
