"""Finding the records that belong to a volume's own series."""

import re
from collections.abc import Collection, Iterable, Sequence, Set

from printkit.files.file_names import fold_name
from printkit.series.record import Key, VolumeRecord


def fold_names(names: Iterable[str], volume: int) -> set[str]:
    """Reduce a volume's names for comparing, with and without its number: volume 2 of Week 2 is also Week."""
    number = re.compile(rf"(?<![0-9])0*{volume}(?![0-9])")
    return {fold_name(form) for name in names for form in (name, number.sub(" ", name))}


def find_series(
    records: Sequence[VolumeRecord], names: Set[str], excluded: Collection[Set[Key]], volume: int
) -> list[VolumeRecord]:
    """Return the records that share a name with a volume or with one another, or whose file it excludes."""
    known = set(names)
    for _, header, _ in records:
        if header.volume < volume and any(keys <= header.contents for keys in excluded):
            known |= header.series_names
    while True:
        found = [record for record in records if record.header.series_names & known]
        if (more := known.union(*(record.header.series_names for record in found))) == known:
            return found
        known = more


def count_unknown(excluded: Collection[Set[Key]], known: Set[Key]) -> int:
    """Count the excluded files that add something, so that a book and its list count as one volume."""
    seen, count = set(known), 0
    for keys in sorted(excluded, key=len):
        count += not keys <= seen
        seen |= keys
    return count
