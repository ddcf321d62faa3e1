"""Reading layouts, games and books as older releases stored them."""

import re
from collections.abc import Collection, Container
from pathlib import Path

from printkit.files.reading import Files


def is_variable_default(name: str, word: object, variables: Container[str]) -> bool:
    """Say whether a word only gives a variable an empty default, as 1.0.0's layouts had to."""
    return not word and name in variables


def is_in_working_folder(picture: str, layout_folder: Path, files: Files) -> bool:
    """Say whether a picture is only in the working folder, where 1.0.0 looked for any named with a blank."""
    return not files.is_file(layout_folder / picture) and files.is_file(Path(picture))


def keep_loose_bold(text: str) -> str:
    """Keep `**Cost: **3` and `No**{n}**` bold in a layout's own text, as they were in 1.0.0 and 1.1.0."""

    def rewrite(match: re.Match[str]) -> str:
        before, bold, after = match[1].partition(match[1].strip() or match[1])
        starts_in_word = re.match(r"[\w)\]]", text[match.start() - 1 : match.start()])
        is_power = "{" not in bold and text[match.end() : match.end() + 1].isalnum()  # as in a**2 + b**2
        start, end = ("<b>", "</b>") if starts_in_word and not is_power and "*" not in bold else ("**", "**")
        return before + start + bold + end + after

    return re.sub(r"(?s)\*\*(.+?)\*\*", rewrite, text) if "**" in text else text


def drop_text_after_numbers(path_data: str) -> str:
    """Remove such as `;` or `px` from the end of a path command's numbers, as 1.1.0 did."""
    return re.sub(
        r"(?i)(?<=[0-9]) *[^-+.,0-9\smzlhvcsqtae][^0-9mzlhvcsqta]*(?=[mzlhvcsqta]|$)", " ", path_data
    )


def route_as_step(plain_text: str, markup: str) -> dict[str, object]:
    """Return the route in words, as the first of a hint page's `steps`.

    Layouts copied from 1.0.0 have no `route` box, and show only the steps. Later ones leave this entry out.
    """
    return {"n": "", "item": plain_text, "nudge": markup, "whole_route": True}


# Messages of 1.1.0 and 1.2.0 that nothing prints, since a nudge names no card. A stored translation has them.
RETIRED_MESSAGES = frozenset(
    f"nudge.{name}"
    for name in (
        *("first_card", "first_card_by_neighbours", "first_card_by_clues"),
        *("only_place", "then_only_place", "partner_cards", "what_if", "brief"),
    )
)

# 1.0.0 built lists and plurals from these words, so a game or rule sheet copied from it has them.
# Where they are missing or empty, the language's own grammar does their work.
KIT_GRAMMAR_WORDS = ("and", "several_places", "one_card", "cards_counted")


def split_bold_lead(rule: str) -> tuple[str, str]:
    """Split off a rule's opening `**words**`, as rule sheets copied from 1.0.0 and 1.1.0 read no markup."""
    match = re.match(r"\*\*([^*]+)\*\*( ?)", rule)
    return (match[1] + match[2], rule[match.end() :]) if match else ("", rule)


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
