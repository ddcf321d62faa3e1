"""Books' layouts that older releases stored."""

from collections.abc import Collection

# In 1.0.0 a layout could change only the opening of these phrases, by a word of its own.
# Each phrase has that word, and the form that the phrase then takes.
_OPENINGS = {
    "lesson_heading": ("lesson_title", "{lesson_title} {kind}"),
    "puzzle_name": ("one_puzzle", "{one_puzzle} {number}"),
    "puzzle_range": ("many_puzzles", "{many_puzzles} {first}–{last}"),
}


def phrases_for_changed_openings(changed_words: Collection[str]) -> dict[str, str]:
    """Return each phrase whose opening word a layout changes, unless it changes the whole phrase too."""
    return {
        name: phrase
        for name, (opening, phrase) in _OPENINGS.items()
        if opening in changed_words and name not in changed_words
    }
