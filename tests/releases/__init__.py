"""Files that each release made or accepted, in a folder named after it. Never edit them."""

from pathlib import Path

RELEASES = Path(__file__).parent
VERSIONS = ["1.0.0", "1.1.0"]  # those with files of every kind; the others hold only what was new


def stored(pattern):
    """Return the matching files of every release, such as 1.0.0/printer.json, to parametrise a test with."""
    found = sorted(RELEASES.glob(f"[0-9]*/{pattern}"))
    assert found, pattern
    return [path.relative_to(RELEASES).as_posix() for path in found]
