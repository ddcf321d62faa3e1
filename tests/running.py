"""Running printkit as a user does."""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
PRINTKIT = [sys.executable, "-m", "printkit"]


def heed_ctrl_c():
    """For `preexec_fn`: tests that run as a background job would pass on its deafness to Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run(*arguments, status=0, env=None, **options):
    """Run the command in a process of its own, expecting `status` and never a traceback."""
    done = subprocess.run(
        [*PRINTKIT, *map(str, arguments)],
        capture_output=True,
        text=True,
        env={**os.environ, **(env or {})},
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done
