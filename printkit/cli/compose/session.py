"""Running the compose prompt so that no way of leaving it loses work."""

import io
import signal
import sys
from contextlib import suppress
from types import FrameType

from printkit.cli.compose.desk import Desk
from printkit.cli.compose.prompt import Prompt
from printkit.cli.console import Console
from printkit.cli.stopping import last_acts
from printkit.errors import PrintkitError

_ENDINGS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


def converse(desk: Desk, prompt: Prompt, console: Console) -> None:
    """Read and obey lines until quit, Ctrl-D, Ctrl-C, a hang-up or a fault, then save what is unsaved."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` history and editing.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for ending in _ENDINGS:
        signal.signal(ending, _stop)
    last_acts.append(lambda: _keep(desk, prompt))
    try:
        while not prompt.finished:
            _obey(prompt, input(f"{desk.draft.kind}> "), console)
    except EOFError:
        pass
    finally:
        # A closing terminal may signal twice, and people press Ctrl-C twice.
        for ending in (*_ENDINGS, signal.SIGINT):
            signal.signal(ending, signal.SIG_IGN)
        farewell = _keep(desk, prompt)
        with suppress(OSError):
            print(farewell if prompt.finished else f"\n{farewell}", end="", flush=True)


def _obey(prompt: Prompt, line: str, console: Console) -> None:
    try:
        prompt.obey(line)
    except PrintkitError as error:
        print(console.word(error.notice), file=sys.stderr)
    except KeyboardInterrupt:
        print("\nStopped. Press Ctrl-C again to leave.")


def _keep(desk: Desk, prompt: Prompt) -> str:
    if desk.is_kept:
        return ""
    if prompt.discarding:
        return "Left without saving.\n"
    if path := desk.rescue():
        return f'Saved your work in {path}. To go on: printkit compose --from "{path}"\n'
    return f"No file could be written. Copy your work from here:\n{desk.draft}"


def _stop(number: int, _: FrameType | None) -> None:
    sys.exit(128 + number)
