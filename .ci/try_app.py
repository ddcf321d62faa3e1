"""Start the installed `printkit web`, and fetch its page, the files that it names, and a preview."""

import json
import os
import re
import subprocess
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

DECK = {"command": "deck", "options": {"game": "nsolitaire"}, "view": {"page": 1, "width": 300}}


def fetch(address, body=None):
    with build_opener(ProxyHandler({})).open(address, body, timeout=120) as answer:
        return answer.headers.get_content_type(), answer.read()


with (
    TemporaryDirectory() as folder,
    subprocess.Popen(
        ["printkit", "web", "--no-browser", "--projects", f"{folder}/projects"],
        env=os.environ | {"PRINTKIT_SETTINGS": folder},
        stdout=subprocess.PIPE,
        text=True,
    ) as server,
):
    try:
        app = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
        names = re.findall(r'(?:src|href)="(static/[^"]+)"', fetch(app)[1].decode())
        assert {fetch(app + name)[0] for name in names} >= {"text/javascript", "text/css"}, names
        outcome = json.loads(fetch(f"{app}api/preview", json.dumps(DECK).encode())[1].splitlines()[-1])
        assert "result" in outcome, outcome
        assert fetch(app + outcome["result"]["image"]["url"])[1].startswith(b"\x89PNG")
    finally:
        server.terminate()
