"""`printkit web`."""

import threading
import time

from printkit.api.options.model import Option, Options, option
from printkit.cli.commands import Arguments, command
from printkit.cli.console import show_warnings
from printkit.cli.stopping import stopping_calmly
from printkit.errors import InputError

_LAST_PORT = 65_535


class WebOptions(Options):
    port: Option[int | None, int | None] = option(
        default=None, help="The port to listen on, for this computer only.", unset="a free one"
    )
    no_browser: Option[bool, bool] = option(default=False, help="Only print the address.")


@command(WebOptions, examples=["web", "web --port 8123 --no-browser"])
def web(arguments: Arguments) -> None:
    """Choose, see and download everything in your browser, and solve puzzles there."""
    from printkit.web.server import running

    port = arguments["port"]
    if not 0 <= (port or 0) <= _LAST_PORT:
        raise InputError(f"`port` must be from 1 to {_LAST_PORT}, not {port}.", option="port")
    with stopping_calmly() as is_stopped, running(port) as address:
        print(f"printkit is at {address}\nKeep this window open. Press Ctrl-C to stop.", flush=True)
        if not arguments["no_browser"]:
            # Some browsers do not return until they are closed.
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()
        while not is_stopped():
            time.sleep(0.2)


def _open_browser(address: str) -> None:
    import webbrowser

    if not webbrowser.open(address):
        show_warnings(["found no browser. Open that address yourself."])
