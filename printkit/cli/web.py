"""`printkit web`."""

import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from printkit.api.options import Options
from printkit.cli.commands import Arguments, subcommand
from printkit.cli.console import Console
from printkit.cli.signals import defer_signals
from printkit.errors import InputError
from printkit.notices import Notice
from printkit.options.fields import About

if TYPE_CHECKING:
    from printkit.web.address import Address


class WebOptions(Options):
    projects: Annotated[
        str | Path | None, About("The folder that holds your projects.", unset="printkit in your Documents")
    ] = None
    port: Annotated[
        int | None,
        Field(ge=0, le=65_535),
        About("The port to listen on, for this computer only.", unset="the last run's, or a free one"),
    ] = None
    no_browser: Annotated[bool, About("Only print the address.")] = False


@subcommand(WebOptions, examples=["web", "web --projects my-projects", "web --port 8123 --no-browser"])
def web(arguments: Arguments, console: Console) -> None:
    """Choose, see and download everything in your browser, and solve puzzles there."""
    from printkit.projects.folder import ProjectsFolder
    from printkit.web.server import running

    options = WebOptions(**arguments)
    projects = ProjectsFolder.at(options.projects)
    with defer_signals() as is_stopped, running(projects, options.port) as (address, is_serving):
        if is_serving:
            print(f"printkit is at {address.url}\nYour projects are kept in {projects.path}")
            print("Keep this window open. Press Ctrl-C to stop.", flush=True)
        else:
            print(f"printkit is already running, at {address.url}", flush=True)
        if address.has_moved:
            console.warn([Notice("web.new_address")])
        # Some browsers do not return until they are closed.
        opening = threading.Thread(target=_open_browser, args=(address, console), daemon=True)
        if not options.no_browser:
            opening.start()
        while (is_serving or opening.is_alive()) and not is_stopped():
            time.sleep(0.2)


def _open_browser(address: "Address", console: Console) -> None:
    import webbrowser

    with suppress(InputError):  # A full disk has no room for a ticket.
        if webbrowser.open(address.ticket_url()):
            return
    console.warn([Notice("terminal.no_browser")])
