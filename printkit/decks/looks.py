"""A card's or a place's look, as the flag that its layouts are given."""

from printkit.layouts.given import given_to

_PARTS = ("face", "pile", "place")
_CONTENT = ("blanks", "lists", "drawings")


def look_flag(look: str | None) -> dict[str, bool]:
    return {look: True} if look and not is_taken(look) else {}


def is_taken(look: str) -> bool:
    """Whether its flag would overwrite content, such as the rank."""
    if look in given_to("face").kinds["looks"]:
        return False
    return any(look in given_to(part).kinds[kind] for part in _PARTS for kind in _CONTENT)
