"""Being told to stop, or losing the terminal, clears up just as Ctrl-C does."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# What must be done when a Windows console closes, even if the main thread is stuck waiting for input.
last_acts: list[Callable[[], object]] = []

_CONSOLE_CLOSES = (2, 5, 6)  # its window closes, the user logs off, the system shuts down
_GRACE = 4  # of the five seconds that Windows allows
_handlers: list[object] = []  # Windows holds no reference of its own.


def stop_as_for_ctrl_c() -> None:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # A signal that is ignored already, as under nohup, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    if sys.platform == "win32":
        import ctypes

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)


@contextmanager
def stopping_calmly() -> Iterator[Callable[[], bool]]:
    """Gives whether Ctrl-C or the like has come. In here it interrupts nothing, however often it comes."""
    come: list[int] = []
    heeded = [each for each in signal.valid_signals() if signal.getsignal(each) is signal.default_int_handler]
    for each in heeded:
        signal.signal(each, lambda number, _: come.append(number))
    try:
        yield lambda: bool(come)
    finally:
        for each in heeded:
            signal.signal(each, signal.SIG_IGN if come else signal.default_int_handler)


def on_console_event(event: int) -> bool:
    """Windows calls this in a thread of its own, and ends the process as soon as it returns."""
    if event not in _CONSOLE_CLOSES:
        return False
    for act in last_acts:
        act()
    _thread.interrupt_main()
    threading.main_thread().join(_GRACE)
    return True
