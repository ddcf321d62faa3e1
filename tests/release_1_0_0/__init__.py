"""The two promises, held against release 1.0.0. It made or accepted everything in files/: never edit them."""

from pathlib import Path

FILES = Path(__file__).with_name("files")
