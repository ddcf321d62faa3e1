"""The deck to print: the cards that the user picked, with their photos and their backs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.decks import photos
from printkit.decks.cards import Face, all_cards, jokers, pick_cards
from printkit.decks.design import Design
from printkit.decks.sides import Sides
from printkit.errors import error_location
from printkit.geometry.document import Document, Page, Pages
from printkit.pdf.pictures import Pictures
from printkit.run import warn


class Deck(NamedTuple):
    """Cards in printing order, and what draws them."""

    cards: Sequence[Face]
    sides: Sides

    @property
    def design(self) -> Design:
        return self.sides.design


def build_deck(
    design: Design,
    pictures: Pictures,
    *,
    only: Sequence[str],
    copies: int,
    face_image: Path | None,
    back_image: Path | None,
    framing: photos.Framing,
    captions: bool,
    title_on_backs: bool,
    has_backs: bool,
) -> Deck:
    """Build the whole deck, or `copies` of `only` some cards. Warn of what the cards will not show."""
    cards = all_cards(design.game, design.inks) + jokers(design.game)
    if face_image:
        with error_location(option="face_image"):
            cards = photos.assign_photos(cards, face_image, design.style.files)
    if only:
        with error_location(option="only"):
            cards = pick_cards(cards, only, copies)
    sides = Sides(design, back_image, photos.back_content(framing) if back_image else {})
    if title_on_backs:
        untitled, sides = sides, Sides(design, back_image, {**sides.back_content, "titled": True})
        if untitled.back(cards[0]) == sides.back(cards[0]):
            warn("decks.no_title_on_backs")
    if back_image:
        with error_location(option="back_image"):
            photos.check_back(sides, back_image, pictures)
    if face_image:
        with error_location(option="face_image"):
            cards = photos.frame_faces(sides, cards, face_image, framing, pictures, captions=captions)
    sides.check(cards, backs=has_backs)
    return Deck(cards, sides)


def draw_first_card(deck: Deck) -> Document:
    """Draw the first card alone, as a page for its face and one for its back."""
    first, size = deck.cards[0], deck.design.card
    pages = [Page(size, deck.sides.face(first)), Page(size, deck.sides.back(first))]
    return Document(Pages.of(pages), "Card")
