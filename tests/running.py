"""Running printkit as a user does."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from printkit.cli.app import make_app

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


def call(*arguments):
    """Run a command that should succeed in this process, which spares starting Python and printkit."""
    words = list(map(str, arguments))
    done = CliRunner().invoke(make_app(words[0]), words, prog_name="printkit", catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done
