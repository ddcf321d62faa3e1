"""Keeping the starters' ready-made words true of the book that they end up in."""

import re
from collections.abc import Collection, Mapping, Sequence

from printkit.books.spec.book import Book
from printkit.language import current_language, say
from printkit.puzzles.kinds import KINDS, kind_name
from printkit.puzzles.model import LEVELS
from printkit.puzzles.solve.grading import Graded

_WORDED_KEYS = ("title", "subtitle", "introduction", "blurb")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_BOTH_KINDS = ("cardoku", "crosscards")

# For each paragraph that claims something, by its message in `books` and its place there: what the book must
# hold, and else the sentences of `books.instead` that replace it.
_CLAIMS: Mapping[tuple[str, int], tuple[Sequence[str], Sequence[str]]] = {
    ("both_kinds", 0): ([*_BOTH_KINDS, "no_deals"], ["kinds"]),
    ("blurb", 0): (_BOTH_KINDS, ["one_cousin"]),
    ("blurb", 1): (_BOTH_KINDS, ["one_kind", "deals"]),
    ("large_print.title", 0): (["large_print"], ["title"]),
    ("children.title", 0): (["cardoku"], ["title"]),
    ("children.introduction", 1): (["rules"], ["pencil_and_eraser"]),
    ("children.introduction", 2): (["growing", "no_guessing"], ["one_answer"]),
    ("children.introduction", 3): (["all_hinted"], ["stuck", "some_hints", "answers"]),
    ("children.blurb", 1): (["growing", "rules", "all_hinted"], ["pictures", "some_hints", "answers"]),
    ("paperback.title", 0): (_BOTH_KINDS, ["kinds"]),
    ("paperback.introduction", 1): (["growing", "gentlest_first", "techniques"], ["lessons"]),
    ("paperback.introduction", 2): (["no_guessing", "all_hinted"], ["one_solution", "hints", "solutions"]),
    ("paperback.blurb", 0): (_BOTH_KINDS, ["one_cousin"]),
    ("paperback.blurb", 1): (_BOTH_KINDS, [*_BOTH_KINDS, "deals"]),
    ("paperback.subtitle", 0): (["puzzles"], []),
    ("paperback.introduction", 0): (["no_deals"], ["pencil_for_puzzles", "deals"]),
    ("children.subtitle", 0): (["puzzles"], []),
    ("children.introduction", 0): (["puzzles"], ["deals"]),
    ("children.blurb", 0): (["puzzles"], ["deals"]),
    ("solitaire.title", 0): (["deals"], ["title"]),
    ("solitaire.subtitle", 0): (["deals"], ["kinds"]),
    ("solitaire.blurb", 0): (["deals"], []),
    ("solitaire.blurb", 1): (["deals"], ["solutions"]),
}
# What the book must hold for each of those sentences that is not always true.
_NEEDS = {
    **dict.fromkeys(("one_cousin", "one_kind", "one_solution", "one_answer"), "puzzles"),
    **dict.fromkeys(("pencil_and_eraser", "pencil_for_puzzles"), "puzzles"),
    "deals": "deals",
    "lessons": "techniques",
    "pictures": "rules",
    "hints": "hints",
    "some_hints": "hints",
    **{kind: kind for kind in _BOTH_KINDS},
}
# Likewise for the back cover's selling points, in their order.
_PROMISES = ("no_guessing", "techniques", "solutions")


def find_features(
    book: Book, puzzles: Sequence[Graded], *, has_deals: bool, large_print: bool
) -> frozenset[str]:
    """Name what a book holds, of all that its words might claim."""
    of_any_book = {
        "deals" if has_deals else "no_deals": True,
        "solutions": True,
        "large_print": large_print,
    }
    features = frozenset(name for name, held in of_any_book.items() if held)
    if not puzzles:
        return features
    levels, first = {graded.level for graded in puzzles}, puzzles[0].puzzle
    sizes = {graded.puzzle.size for graded in puzzles if graded.puzzle.kind == first.kind}
    holds = {
        "growing": first.size == min(sizes) < max(sizes) and first.size < KINDS[first.kind].default_size,
        "gentlest_first": not any(section.names_its_puzzles for section in book.sections),
        "no_guessing": levels <= set(LEVELS),
        "rules": book.lessons != "no",
        "techniques": book.lessons == "yes",
        "hints": any(map(book.has_hints_for, levels)),
        "all_hinted": all(map(book.has_hints_for, levels)),
        "puzzles": True,
    }
    return features.union(
        {name for name, held in holds.items() if held} | {each.puzzle.kind for each in puzzles}
    )


def with_true_words(
    book: Book, features: Collection[str], games: Sequence[str], options_given: Collection[str]
) -> Book:
    """Replace each paragraph of a starter's that promises what the book lacks. The maker's own words stay."""
    kinds = current_language().join([*(kind_name(kind) for kind in KINDS if kind in features), *games])
    replacements = {}
    for (message, at), (needs, sentences) in _CLAIMS.items():
        original = _PARAGRAPH_BREAK.split(say(f"books.{message}"))[at : at + 1]
        if original and not all(need in features for need in needs):
            true = (name for name in sentences if name not in _NEEDS or _NEEDS[name] in features)
            words = (kinds if name == "kinds" else say(f"books.instead.{name}") for name in true)
            replacements[tuple(original[0].split())] = " ".join(words)

    def reword(text: str) -> str:
        before = _PARAGRAPH_BREAK.split(text)
        after = [replacements.get(tuple(paragraph.split()), paragraph) for paragraph in before]
        return text if after == before else "\n\n".join(filter(None, after))

    keys = (key for key in _WORDED_KEYS if key not in options_given)
    return book.model_copy(update={key: reword(getattr(book, key)) for key in keys})


def true_promises(promises: Sequence[str], features: Collection[str]) -> list[str]:
    """Keep those of the back cover's ready-made selling points that the book makes good."""
    kept = [promise for promise, need in zip(promises, _PROMISES, strict=False) if need in features]
    if "deals" in features:
        kept = [*kept[:-1][:1], say("books.instead.deals_promise"), *kept[-1:]]
    if "hints" in features and len(kept) < len(_PROMISES):
        promise = "hints_promise" if "all_hinted" in features else "some_hints_promise"
        kept.insert(-1, say(f"books.instead.{promise}"))
    return kept
