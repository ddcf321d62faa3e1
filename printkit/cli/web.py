"""`printkit web`."""

import threading
import time
from typing import Annotated

from pydantic import Field

from printkit.api.options import Options
from printkit.cli.commands import Arguments, subcommand
from printkit.cli.console import Console
from printkit.cli.signals import defer_signals
from printkit.notices import Notice
from printkit.options.fields import About


class WebOptions(Options):
    port: Annotated[
        int | None,
        Field(ge=0, le=65_535),
        About("The port to listen on, for this computer only.", unset="a free one"),
    ] = None
    no_browser: Annotated[bool, About("Only print the address.")] = False


@subcommand(WebOptions, examples=["web", "web --port 8123 --no-browser"])
def web(arguments: Arguments, console: Console) -> None:
    """Choose, see and download everything in your browser, and solve puzzles there."""
    from printkit.web.server import running

    options = WebOptions(**arguments)
    with defer_signals() as is_stopped, running(options.port) as address:
        print(f"printkit is at {address}\nKeep this window open. Press Ctrl-C to stop.", flush=True)
        if not options.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=_open_browser, args=(address, console), daemon=True).start()
        while not is_stopped():
            time.sleep(0.2)


def _open_browser(address: str, console: Console) -> None:
    import webbrowser

    if not webbrowser.open(address):
        console.warn([Notice("terminal.no_browser")])
