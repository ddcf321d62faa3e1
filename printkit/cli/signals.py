"""Signals. Being told to stop, or losing the terminal, clears up just as Ctrl-C does."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# What must be done when a Windows console closes, even if the main thread is stuck waiting for input.
exit_hooks: list[Callable[[], object]] = []

_CONSOLE_CLOSES = (2, 5, 6)  # its window closes, the user logs off, the system shuts down
_GRACE = 4  # of the five seconds that Windows allows
_handlers: list[object] = []  # Windows holds no reference of its own.


def treat_signals_as_ctrl_c() -> None:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # A signal that is ignored already, as under nohup, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    if sys.platform == "win32":
        import ctypes

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)


@contextmanager
def defer_signals() -> Iterator[Callable[[], bool]]:
    """Keep Ctrl-C and the like from interrupting. Yield a function that says whether one has come."""
    received: list[int] = []
    handled = [
        each for each in signal.valid_signals() if signal.getsignal(each) is signal.default_int_handler
    ]
    for each in handled:
        signal.signal(each, lambda number, _: received.append(number))
    try:
        yield lambda: bool(received)
    finally:
        for each in handled:
            signal.signal(each, signal.SIG_IGN if received else signal.default_int_handler)


def on_console_event(event: int) -> bool:
    """Clear up as a Windows console closes. It calls this in a thread, and ends the process on return."""
    if event not in _CONSOLE_CLOSES:
        return False
    for hook in exit_hooks:
        hook()
    _thread.interrupt_main()
    threading.main_thread().join(_GRACE)
    return True
