"""Using printkit as a library leaves the host program's imports and settings as they were."""

import os
import subprocess
import sys
from pathlib import Path

import printkit

HOST = """
import importlib.metadata, importlib.util, sys, types
import logging, warnings
from PIL import Image
from reportlab import rl_config


def settings():
    handlers = [logging.getLogger(name).handlers[:] for name in ("", "PIL", "pypdf", "fontTools")]
    return warnings.filters[:], handlers, rl_config.useA85


before = settings()
import printkit

Image.new("RGB", (900, 900)).save("photo.png")
printkit.bind_pdf(printkit.make_deck("nsolitaire", only="red 5", back_image="photo.png").files[0])

assert settings() == before

assert importlib.util.find_spec("uharfbuzz").origin
for name in sys.modules.keys() & importlib.metadata.packages_distributions().keys():
    assert type(sys.modules[name]) is types.ModuleType, name
    assert importlib.util.find_spec(name).name == name
    print(name)
"""


def test_making_a_deck_changes_no_setting_and_leaves_only_real_modules():
    environment = {**os.environ, "PYTHONPATH": str(Path(printkit.__file__).parent.parent)}
    host = subprocess.run([sys.executable, "-c", HOST], env=environment, capture_output=True, text=True)
    assert host.returncode == 0, host.stderr
    assert "reportlab" in host.stdout.split()
