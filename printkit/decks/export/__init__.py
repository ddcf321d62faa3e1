"""A deck as pictures, for card services and virtual tables."""

from collections.abc import Sequence

from printkit.decks.design import Design
from printkit.decks.export.service import Export, Folder
from printkit.decks.export.singles import single_pictures
from printkit.decks.export.tabletop import tabletop_sheets
from printkit.decks.pack import Face
from printkit.imposition.slots import Backs
from printkit.run import warn


def folder_for(export: Export, design: Design, deck: Sequence[Face], backs: Backs) -> Folder:
    if backs != "duplex" and (backs != "none" or export.sheet):
        warn(f"`backs={backs}` has no effect with this `export`, so it was ignored.")
    if export.sheet:
        return tabletop_sheets(design, deck, export, export.sheet)
    return single_pictures(design, deck, export, backs=backs != "none")
