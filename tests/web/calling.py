"""Doing a call's work in this process."""

import json

from printkit.api.command import Context
from printkit.files.reading import MemoryFiles
from printkit.run import Run
from printkit.web.call import Call

SEED = 123456


def called(work, texts=None, **body):
    """What the browser would get, with `texts` as the only files."""
    files = MemoryFiles({name: text.encode() for name, text in (texts or {}).items()})
    with Run().active():
        return json.loads(json.dumps(work(Call(body, None, None, Context(files, seed=SEED)))))
