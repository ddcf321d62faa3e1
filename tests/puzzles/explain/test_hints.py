import re
from itertools import groupby, pairwise

import pytest

from printkit.puzzles.explain.demonstrations import demonstrate
from printkit.puzzles.explain.hints import choose_nudges, group_scenes, plan_route
from printkit.puzzles.model import cell_name
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning.notation import plain
from printkit.puzzles.reasoning.step import Technique
from tests.puzzles.examples import KINDS, LEVELS
from tests.puzzles.explain.solved import solved


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_route_numbers_each_empty_cell_and_nudges_stand_at_its_marks(kind, level):
    for graded, steps in solved(kind, level):
        stops, found = plan_route(steps), choose_nudges(steps)
        assert [stop.cell for stop in stops] == [step.placement.cell for step in steps if step.placement]
        assert [stop.number for stop in stops] == list(range(1, len(graded.puzzle.cards) + 1))
        after_ruling_out = {
            step.placement.cell for before, step in pairwise(steps) if before.ruled_out and step.placement
        }
        assert after_ruling_out == {stop.cell for stop in stops if stop.marked}
        assert 1 <= len(found) <= 3 and [nudge.stop for nudge in found] == sorted(
            nudge.stop for nudge in found
        )
        hard = [stop for stop in stops if stop.marked or (level == "medium" and stop.level != "easy")]
        assert level == "easy" or found[0].stop == hard[0].number
        for nudge in found:
            assert (
                nudge.text.startswith(f"**{technique_name(nudge.technique)}**: ")
                and len(plain(nudge.text)) <= 160
            )


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_nudges_of_a_stop_name_every_technique_on_the_way_and_end_at_its_cell(kind, level):
    for graded, steps in solved(kind, level):
        ends = [0, *(at + 1 for at, step in enumerate(steps) if step.placement)]
        for stop, lines in groupby(choose_nudges(steps), lambda nudge: nudge.stop):
            *ruling_out, last = steps[ends[stop - 1] : ends[stop]]
            text = plain(" ".join(nudge.text for nudge in lines))
            in_turn = [
                technique_name(technique) for technique, _ in groupby(step.technique for step in ruling_out)
            ]
            assert [name for name, _ in groupby(re.findall(r"([A-Z]\w+ \w+): ", text))] == in_turn
            cell, card = cell_name(last.placement.cell, graded.puzzle.size), last.placement.card.label
            assert text.endswith((f"Then one card fits {cell}.", f"Then {card} has one place."))


def test_an_easy_puzzle_gets_its_first_card_and_why():
    for graded, steps in solved("cardoku", "easy"):
        (nudge,), cell = choose_nudges(steps), plan_route(steps)[0].cell
        name, card = cell_name(cell, graded.puzzle.size), graded.solution[cell].label
        assert f"Start at **{name}**, where only {card} fits" in nudge.text
        assert "clashes with a neighbour" in nudge.text


@pytest.mark.parametrize(
    ("kind", "technique", "text"),
    [
        (
            "crosscards",
            "only_card",
            "Start at A2. Of the cards left, only 10♥ fits the clues of row 2 and column A.",
        ),
        ("cardoku", "only_place", "Find the one cell where 4♦ can go."),
        ("crosscards", "forced_gap", "See what column B needs, and what that forces in B2."),
        ("cardoku", "either_way", "List what fits A3, and see what they all forbid in A4."),
        (
            "crosscards",
            "reserved_cards",
            "Find the cards that column B must use.",
        ),
        ("cardoku", "partner_cells", "List what fits D2 and A4. No other cell can have those."),
        ("cardoku", "partner_cards", "Find where 5♥ and 5♣ can go. They fill those cells."),
        ("cardoku", "what_if", "Suppose that B2 is 4♥. Find the dead end, and cross it out."),
    ],
)
def test_a_nudge_says_where_to_use_its_technique(kind, technique, text):
    (nudge,) = choose_nudges(demonstrate(kind, Technique(technique)).steps)
    assert plain(nudge.text).split(" Then ")[0] == f"{technique_name(nudge.technique)}: {text}"


@pytest.mark.parametrize("kind", KINDS)
def test_a_walkthrough_groups_only_plain_steps(kind):
    for graded, steps in solved(kind, "easy") + solved(kind, "expert"):
        scenes = group_scenes(steps, longest_run=3)
        assert [step for scene in scenes for step in scene.steps] == steps
        assert (scenes[0].grid, len(scenes[0].steps)) == (graded.puzzle.grid, 1)
        assert 1 < max(len(scene.steps) for scene in scenes) <= 3
        for scene in scenes:
            assert steps[scene.first] is scene.steps[0]
            assert len(scene.steps) == 1 or {step.technique for step in scene.steps} == {Technique.ONLY_CARD}
