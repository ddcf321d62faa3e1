"""A picture for each different face and back, and a list of how many of each to order."""

import re
from collections import Counter
from collections.abc import Sequence

from printkit.decks.design import Design
from printkit.decks.export.service import Export, Folder
from printkit.decks.pack import Face
from printkit.geometry.marks import Group
from printkit.geometry.paper import CARD_SIZES
from printkit.geometry.plane import MM, Size, shift
from printkit.names import counted
from printkit.run import warn

_COUNTS = "counts.csv"
_LONGEST_NAME = 40


def single_pictures(design: Design, deck: Sequence[Face], export: Export, *, backs: bool) -> Folder:
    card = design.card
    width, height = export.pixels(Size(card.width + 2 * design.bleed, card.height + 2 * design.bleed))
    centred = shift((export.points(width) - card.width) / 2, (export.points(height) - card.height) / 2)
    # Equal sides are one and the same tuple of marks.
    sides = {face: (design.face(face), design.back(card, face) if backs else None) for face in deck}
    pairs = {face: (id(front), id(back)) for face, (front, back) in sides.items()}
    counts, firsts = Counter(map(pairs.get, deck)), {pairs[face]: face for face in reversed(deck)}
    one_back = len({back for _, back in firsts}) == 1
    files: dict[tuple[str, int], str] = {}
    pictures, lines = {}, ["face,back,copies"]
    for number, (pair, copies) in enumerate(counts.items(), 1):
        assert pair
        stem = f"{number:0{max(3, len(str(len(counts))))}}{_file_name(firsts[pair].label)}"
        names = {"face": f"{stem}-face.png", "back": "back.png" if one_back else f"{stem}-back.png"}
        for side, marks in zip(("face", "back"), sides[firsts[pair]], strict=True):
            if marks is None:
                names[side] = ""
                continue
            names[side] = files.setdefault((side, id(marks)), names[side])
            pictures[names[side]] = export.page(width, height, [Group(marks, centred, reused=True)])
        lines.append(f"{names['face']},{names['back']},{copies}")
    if export.service and sorted(card) != sorted(CARD_SIZES["poker"]):
        warn(
            f"The bleed is that of a poker card at {export.service}. Check its template for cards of {card}."
        )
    bleed = f"{design.bleed / MM:.3g} mm of bleed" if design.bleed else "no bleed"
    kinds = Counter(side for side, _ in files)
    notes = [
        f"{design.game.title}: {counted(len(deck), 'card')} of {card}, "
        f"as {counted(kinds['face'], 'face')} and "
        f"{counted(kinds['back'], 'back')} of {width} x {height} pixels at {export.dpi} dpi, with {bleed}.",
        f"{_COUNTS} gives each face's back and its number of copies."
        + (f" Check the cards in the preview at {export.service} before you order." * bool(export.service)),
    ]
    return Folder(dict(sorted(pictures.items())), {_COUNTS: "\n".join(lines) + "\n"}, notes)


def _file_name(label: str) -> str:
    """The words of a label, each after a dash."""
    words = re.findall(r"[^\W_]+", label.casefold().replace("−", "minus "))
    return "".join(f"-{word}" for word in words)[:_LONGEST_NAME].rstrip("-")
