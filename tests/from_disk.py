"""printkit's loaders, reading the test's own files from the disk."""

from functools import partial

from printkit.books.spec.loading import load_book as _load_book
from printkit.files.reading import DiskFiles
from printkit.games.game import load_game as _load_game
from printkit.layouts.layout import load_layout as _load_layout
from printkit.layouts.theme import load_theme as _load_theme
from printkit.pdf.pictures import Pictures

DISK = DiskFiles()
PICTURES = Pictures(DISK)

load_book = partial(_load_book, files=DISK)
load_game = partial(_load_game, files=DISK)
load_layout = partial(_load_layout, files=DISK)
load_theme = partial(_load_theme, files=DISK)
