"""The deck to print: the cards that the user picked, with their photos and their backs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from printkit.decks import photos
from printkit.decks.cards import Face, all_cards, jokers, pick_cards
from printkit.decks.design import SECOND_FACE, Design
from printkit.decks.sides import Marks, Side, Sides
from printkit.errors import InputError, error_location
from printkit.geometry.document import Document, Page, Pages
from printkit.notices import Notice
from printkit.pdf.pictures import Pictures
from printkit.run import warn


class Deck(NamedTuple):
    """Cards in printing order, and what draws them."""

    cards: Sequence[Face]
    sides: Sides
    notes: Sequence[Notice] = ()  # on which card got which photo

    @property
    def design(self) -> Design:
        return self.sides.design


def build_deck(
    design: Design,
    pictures: Pictures,
    *,
    only: Sequence[str],
    photo_options: photos.PhotoOptions,
    title_on_backs: bool,
    has_backs: bool,
) -> Deck:
    """Build the whole deck, or `only` some cards. Warn of what the cards will not show."""
    cards = all_cards(design.game, design.inks) + jokers(design.game)
    face_image, back_image = photo_options.face_image, photo_options.back_image
    is_only_picture = not (face_image or any(face.picture for face in cards))
    sides = Sides(design, back_image, photos.back_content(photo_options, is_only_picture=is_only_picture))
    notes: list[Notice] = []
    if face_image:
        with error_location(option="face_image"):
            cards, notes = photos.give_photos(cards, sides, face_image)
    if only:
        with error_location(option="only"):
            cards = pick_cards(cards, only)
    if back_image:
        if second := design.chosen.get(SECOND_FACE):
            raise InputError("decks.second_face_and_back_image", name=second.name)
        with error_location(option="back_image"):
            pictures.aspect(back_image)  # Refuses a missing or unreadable file.
    if title_on_backs:
        untitled, sides = sides, Sides(design, back_image, {**sides.back_content, "titled": True})
        if untitled.back(cards[0]) == sides.back(cards[0]):
            warn("decks.no_title_on_backs")
    with error_location(option="face_image" if face_image else None):
        cards = photos.frame_photos(cards, sides, photo_options, pictures)
    photos.warn_of_unshown(cards, sides, photo_options)
    sides.check(cards, backs=has_backs)
    return Deck(cards, sides, notes)


def draw_picture_cards(deck: Deck) -> Document:
    """Draw a page for each picture: the first face or back that is given it."""
    sides = deck.sides
    drawn: dict[Path, Marks] = {}
    for face in dict.fromkeys(deck.cards):
        for side in get_args(Side):
            if (path := sides.picture(side, face)) and path not in drawn:
                drawn[path] = sides.face(face) if side == "face" else sides.back(face)
    return Document(Pages.of([Page(deck.design.card, marks) for marks in drawn.values()]), "Cards")


def draw_first_card(deck: Deck) -> Document:
    """Draw the first card alone, as a page for its face and one for its back."""
    first, size = deck.cards[0], deck.design.card
    pages = [Page(size, deck.sides.face(first)), Page(size, deck.sides.back(first))]
    return Document(Pages.of(pages), "Card")
