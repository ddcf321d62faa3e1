import re
from dataclasses import replace

import pytest

from printkit.cards import DECK
from printkit.puzzles.crosscards.facts import format_fillings
from printkit.puzzles.explain.demonstrations import demonstrate
from printkit.puzzles.explain.sentences import format_step, format_steps
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Noted, Placement
from printkit.puzzles.reasoning.notation import Wanted
from printkit.puzzles.reasoning.step import Technique
from tests.puzzles.examples import KINDS, LEVELS, cards
from tests.puzzles.explain import english
from tests.puzzles.explain.solved import solved


def with_the_one_before(steps):
    return zip(steps, [None, *steps], strict=False)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_sentences_say_what_their_steps_hold(kind, level):
    for _, steps in solved(kind, level):
        for step, before in with_the_one_before(steps):
            english.read(format_step(step, before, numbered=steps), step, before, steps)
            english.read(format_step(step), step)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("cannot be", "must be"), ("must be", "cannot be"), ("♠", "♦"), ("**B", "**C"), ("row 2", "row 3")],
)
@pytest.mark.parametrize("kind", KINDS)
def test_a_changed_word_is_caught(kind, right, wrong):
    changed = 0
    for _, steps in solved(kind, "hard")[:3]:
        for step in steps:
            lines = format_step(step)
            if (spoiled := [re.sub(re.escape(right), wrong, line, flags=re.I) for line in lines]) != lines:
                changed += 1
                with pytest.raises(AssertionError):
                    english.read(spoiled, step)
    assert changed or (kind, right) == ("cardoku", "row 2")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_lines_are_short_and_do_not_repeat_the_step_before(kind, level):
    for _, steps in solved(kind, level):
        assert all(len(line) <= 160 and "*" not in line for line in format_steps(steps, numbered=True))
        for step, before in with_the_one_before(steps):
            text = " ".join(format_step(step, before))
            assert not re.search(r"(?<!\*)\b[A-G][1-7]\b", text), "a cell's name is not marked as bold"
            if before and not before.links and not step.links:
                needs = re.findall(r"(?:Row|Column) . \(.*?\.", " ".join(format_step(before)))
                assert not any(sentence in text for sentence in needs)


def test_a_sentence_too_long_for_any_line_runs_on():
    step = demonstrate("cardoku", Technique.ONLY_PLACE).steps[0]
    cards_left = tuple(card for card in DECK if card % 4)
    long_winded = replace(step, facts=(Noted(tuple(Placement(1, card) for card in cards_left)),))
    lines = format_steps([long_winded])
    assert max(map(len, lines)) in range(150, 161)
    english.read(format_step(long_winded), long_winded)


def test_a_what_if_has_a_line_for_each_link():
    assert format_steps(demonstrate("cardoku", Technique.WHAT_IF).steps[:1]) == [
        "What if: Suppose that B2 is 4♥.",
        "  A♥ could only go in B1 or C4. B1 touches a heart. Then A♥ would go in C4.",
        "  6♥ could only go in A2, C4 or D4. C4 is now filled. A2 and D4 touch a heart. "
        "Then 6♥ would have nowhere to go.",
        "  That is a dead end, so B2 cannot be 4♥.",
    ]


def test_a_step_points_to_the_one_before_instead_of_restating_it():
    assert format_steps(demonstrate("crosscards", Technique.FORCED_GAP).steps) == [
        "Forced gap: Column B (4 of a suit) needs a club. Row 5 (5 of a suit, not a run of 5) needs ♠ ♠. "
        "In column B, only B2 can take a club. So B2 must be a club.",
        "The step before rules out any other card. So only 6♣ fits B2.",
    ]


def test_notation_keeps_lists_short():
    def fillings(*texts):
        choices = [tuple(Wanted(rank, None) for rank in text.split()) for text in texts]
        return notation.plain(format_fillings(choices, as_need=True))

    assert notation.cards(cards("2S 5H 6H 7H 8H 9H KC")) == "2♠, 5♥–9♥ or K♣"
    assert notation.ranks(cards("AS 8H"), "subject") == "an ace or an 8"
    assert fillings("J J 4", "5 6 7 8 9", "10 J Q K A", "8") == "J J 4, or 5–9, or 10–A, or an 8"
    assert fillings("7 9 10 J", "9 10 J Q") == "9 10 J, plus a 7 or a queen"
    assert notation.lines([0, 2, 6], 5) == "rows 1 and 3 and column B"
