"""Using printkit as a library leaves the host program's imports working."""

import os
import subprocess
import sys
from pathlib import Path

import printkit

HOST = """
import importlib.metadata, importlib.util, sys, types
import printkit

printkit.make_deck("nsolitaire", only="red 5")

assert importlib.util.find_spec("uharfbuzz").origin
for name in sys.modules.keys() & importlib.metadata.packages_distributions().keys():
    assert type(sys.modules[name]) is types.ModuleType, name
    assert importlib.util.find_spec(name).name == name
    print(name)
"""


def test_making_a_deck_leaves_only_real_modules_imported():
    environment = {**os.environ, "PYTHONPATH": str(Path(printkit.__file__).parent.parent)}
    host = subprocess.run([sys.executable, "-c", HOST], env=environment, capture_output=True, text=True)
    assert host.returncode == 0, host.stderr
    assert "reportlab" in host.stdout.split()
