"""The command line: parse options, call the API, report."""

import atexit
import codecs
import gc
import io
import os
import sys
from contextlib import suppress

from printkit.cli.signals import treat_signals_as_ctrl_c
from printkit.names import printable
from printkit.pdf import silence_libraries

_BAD_INPUT, _INTERRUPTED, _CLOSED_PIPE = 2, 130, 141
_PLAIN = dict(zip("♠♥♦♣×–—−’‘“”·", "SHDCx---''\"\"-", strict=True))


def main() -> None:
    """Run printkit, turning whatever a user can cause into a message and an exit status."""
    _collect_garbage_seldom()
    _tolerate_any_console()
    silence_libraries()
    treat_signals_as_ctrl_c()
    try:
        try:
            from printkit.cli.app import make_app

            make_app("".join(sys.argv[1:2]))(prog_name="printkit")
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        _leave(_INTERRUPTED)
    except BrokenPipeError:
        _leave(_CLOSED_PIPE)
    except MemoryError:
        _leave(_BAD_INPUT, "Error: out of memory. Try fewer puzzles or smaller pictures.")
    except OSError as error:
        file = f": {error.filename}" if error.filename else ""
        _leave(_BAD_INPUT, f"Error: {error.strerror or error}{file}.")
    except SystemExit as leaving:
        # Typer answers a closed pipe with 1, which here means a failed check.
        if isinstance(leaving.__context__, BrokenPipeError):
            _leave(_CLOSED_PIPE)
        raise


def _leave(status: int, message: str = "") -> None:
    with suppress(OSError):
        if message:
            print(printable(message), file=sys.stderr)
    # Python flushes once more on the way out, which would fail again on a broken stream.
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def _collect_garbage_seldom() -> None:
    """A short run otherwise spends a fifth of its time looking for garbage in vain."""
    gc.set_threshold(1_500_000)
    atexit.register(gc.freeze)


def _tolerate_any_console() -> None:
    """Show S for ♠, and so on, where the console lacks the character."""

    def plain(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return "".join(_PLAIN.get(char, "?") for char in error.object[error.start : error.end]), error.end

    codecs.register_error("printkit-plain", plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="printkit-plain")
