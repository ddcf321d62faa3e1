"""Timing whole processes in turn, so that a busy machine slows every side alike.

Every benchmark measures the printkit that its own Python imports.
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import printkit

# A peer in C: Simon Tatham's Solo making 100 graded Sudoku, each with one solution.
SOLO = [shutil.which("sgt-solo") or "/usr/games/sgt-solo", "--generate", "100", "3x3da"]


class Result(NamedTuple):
    seconds: float
    megabytes: float
    written: int


def command(line):
    """Return the arguments that run printkit with this command line."""
    return [sys.executable, "-m", "printkit", *line.split()]


def race(commands, rounds):
    """Return each command's median CPU time, peak memory and bytes written, on one core."""
    compileall.compile_dir(Path(printkit.__file__).parent, quiet=1)
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runs = [{name: _run_once(each) for name, each in commands.items()} for _ in range(rounds)]
    return {
        name: Result(
            statistics.median(run[name].seconds for run in runs),
            max(run[name].megabytes for run in runs),
            runs[0][name].written,
        )
        for name in commands
    }


def _run_once(arguments):
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime
        if status:
            sys.exit(f"Failed: {arguments}")
        written = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
        return Result(seconds, usage.ru_maxrss / 1000, written)
