"""Make the manual's pictures and ready-made PDFs from real output: python -m scripts.gallery [PART ...]

The parts are pages, screens and ready_made. The screens need Chromium on the PATH.
"""

import os
import sys
from contextlib import chdir
from tempfile import TemporaryDirectory

from scripts.gallery import pages, ready_made, screens

PARTS = {"pages": pages.make, "screens": screens.make, "ready_made": ready_made.make}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"There is no part called {unknown.pop()}. Choose from {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as scratch, chdir(scratch):
            # This computer's paper and printer's corrections must not reach other people's pages.
            os.environ.update(PRINTKIT_SETTINGS=scratch, PAPERSIZE="a4")
            PARTS[part]()
