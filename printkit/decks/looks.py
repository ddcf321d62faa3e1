"""A card's or a place's look, as the flag that its layouts are given."""

from printkit.layouts.variables import variables_of

_PARTS = ("face", "pile", "place")
_CONTENT = ("blanks", "lists", "drawings")


def look_flag(look: str | None) -> dict[str, bool]:
    return {look: True} if look and not is_taken(look) else {}


def is_taken(look: str) -> bool:
    """Whether its flag would overwrite content, such as the rank."""
    if look in variables_of("face").kinds["looks"]:
        return False
    return any(look in variables_of(part).kinds[kind] for part in _PARTS for kind in _CONTENT)
