"""Lessons, read back from the paper and held against the outside judge."""

import re
from pathlib import Path

import pytest

from printkit import InputError, make_puzzles
from printkit.api.options import StyleOptions
from printkit.cards import DECK
from printkit.geometry.marks import Stamp, Text
from printkit.geometry.plane import MM, Rect
from printkit.layouts.theme import Style
from printkit.puzzles.explain.demonstrations import demonstrate
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import cell_name
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning.facts import Placement
from printkit.puzzles.reasoning.step import Technique
from printkit.sheets.kind_layouts import KindLayouts
from printkit.sheets.teaching.diagram import Diagram
from printkit.sheets.teaching.lessons import LessonBuilder
from tests import judge, paper
from tests.from_disk import DISK, load_layout, load_theme
from tests.sheets import drawings

NAMES = "|".join(map(technique_name, Technique))


def lesson(*kind, **options):
    report = make_puzzles(*kind, lesson=True, solutions="none", **options)
    assert report.warnings == ()
    texts = paper.texts(report.files[0])
    return report.files[0], [text for text in texts if "· How to play" in text]


def flattened(marks, x=0, y=0):
    for mark in marks:
        if isinstance(mark, Stamp):
            yield from flattened(mark.marks, x + mark.x, y + mark.y)
        elif isinstance(mark, Text):
            yield mark._replace(x=x + mark.x, y=y + mark.y)


def taught(texts):
    return re.findall(f"Technique: ({NAMES})", " ".join(texts))


def can_lie_in_a_row(cards, size):
    """Whether any whole Cardoku begins with these cards."""
    deck = [rank + suit for rank in judge.CARDOKU_RANKS[size] for suit in judge.SUITS]
    assert set(cards) <= set(deck)
    grid = [*cards, *[None] * (size * size - len(cards))]
    return bool(judge.solutions("cardoku", grid, [card for card in deck if card not in cards], limit=1))


def keeps(clue, hand):
    """The hand is a top row; the cards under it have no clue."""
    rest = [rank + suit for rank in judge.RANKS for suit in judge.SUITS if rank + suit not in hand]
    return bool(judge.solutions("crosscards", [*hand, *rest[:20]], [], [clue], limit=1))


@pytest.mark.parametrize("size", [4, 5, 7])
def test_each_rule_has_a_picture_that_keeps_it_and_one_that_breaks_it(size):
    path, (text, *_) = lesson("cardoku", grid=size, level="easy", count=1, seed=1)
    (page,) = drawings.pages(path, [0])
    verdicts = []
    for cells in drawings.grids(page):
        if cards := [card for cell in cells for card in cell.cards]:
            left, _, _, bottom = cells[0].box
            verdicts.append(drawings.text_in(page, (left, bottom, cells[-1].box[2], bottom + 18)))
            assert can_lie_in_a_row(cards, size) == (verdicts[-1] == "Right"), cards
    assert verdicts == ["Right", "Wrong"] * 4
    assert f"{' '.join(judge.CARDOKU_RANKS[size])} Cells that touch" in text
    assert ("king" in text, "the ace is a 1" in text) == (size == 7, size < 7)


def test_each_clue_has_a_hand_that_keeps_it_and_each_run_is_judged_rightly():
    text = " ".join(lesson("crosscards", library="1")[1])
    for clue in paper.CLUES:
        hand = drawings.cards_in(text.split(f"· {clue} ")[1])[:5]
        assert keeps(clue, hand), clue
    runs = re.findall(r"((?:\S+[♠♥♦♣] ){3})(Right|Wrong)", text)
    assert len(runs) == 4
    for cards, verdict in runs:
        assert keeps("Triple Sequence", [*drawings.cards_in(cards), "5S", "5H"]) == (verdict == "Right")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("numbers", ["1-6", "5001-5003", "10001-10003", "15001-15002"])
def test_each_technique_that_a_nudge_names_is_taught(kind, numbers):
    path, pages = lesson(kind, library=numbers, hints=True)
    hints = " ".join(text for text in paper.texts(path) if "They say where to look" in text)
    named = set(re.findall(f"({NAMES}):", hints))
    assert named and named <= set(taught(pages))
    assert ("What if" in taught(pages)) == numbers.startswith("15001")


@pytest.mark.parametrize("kind", KINDS)
def test_a_technique_is_drawn_and_worded_as_the_solver_takes_it(kind):
    path, texts = lesson(kind, library="15001")
    size = {"cardoku": 4, "crosscards": 5}[kind]
    pages = drawings.pages(path, range(len(texts)))
    grids = [cells for page in pages for cells in drawings.grids(page) if len(cells) == size * size]
    grids = [cells for cells in grids if any(cell.filled for cell in cells)]  # and so not the exercise
    words = load_layout("lesson")
    for cells, technique in zip(grids, KINDS[kind].techniques, strict=True):
        proven, steps = demonstrate(kind, technique)
        (solution,) = judge.solutions_of(proven.puzzle)
        lines = words.word_list(f"{kind}_{technique}")
        for cell, given in zip(cells, proven.puzzle.grid, strict=True):
            assert not given or cell.cards == [given.code]
        looked_at = steps[0].pencil_notes if technique == "partner_cards" else steps[0].evidence.cells
        assert all(cells[at].filled for at in looked_at)
        assert all(cells[at].strikes for at, _ in steps[0].ruled_out)
        at, card = steps[-1].placement
        assert solution[at] == card.code
        assert card.label in lines[-1] and f"**{cell_name(at, size)}**" in lines[-1]
        if technique is not Technique.WHAT_IF:  # whose cell shows the card that was supposed
            assert [each for each, cell in enumerate(cells) if cell.ringed] == [at]
            assert card.code in cells[at].cards
        in_play = {card.code for card in (*filter(None, proven.puzzle.grid), *proven.puzzle.cards)}
        assert set(drawings.cards_in(" ".join(lines))) <= in_play


def test_the_exercise_has_one_solution_which_is_printed_and_needs_only_what_was_taught():
    path, (_, text) = lesson("cardoku", grid=4, level="easy", count=1, seed=1)
    (page,) = drawings.pages(path, [1])
    grid = [next(iter(cell.cards), None) for cell in drawings.grids(page)[-1]]
    cards = drawings.cards_in(text.split("Your turn")[1].split("Here is")[0])
    (solution,) = judge.solutions("cardoku", grid, cards)
    upside_down = "".join(char["text"] for char in page.chars).split("Answer")[1]
    answers = {
        cell: drawings.cards_in(card)[0] for card, cell in re.findall(r"(\S+) in ([A-D]\d)", upside_down)
    }
    assert answers == {cell_name(at, 4): solution[at] for at, given in enumerate(grid) if not given}
    steps = explain(demonstrate("cardoku", Technique.ONLY_CARD).proven)
    assert {step.technique for step in steps} == {Technique.ONLY_CARD}


def test_a_file_of_mixed_kinds_and_sizes_is_taught_each_once():
    runs = [{"kind": "cardoku", "grid": 4, "level": "easy", "count": 1, "seed": 1}]
    runs += [{"kind": "crosscards", "library": "5001"}, {"kind": "cardoku", "library": "5001"}]
    Path("mixed.txt").write_text(
        "\n".join(make_puzzles(**run, format="txt").files[0].read_text() for run in runs)
    )
    pages = lesson(source="mixed.txt")[1]
    assert taught(pages) == ["Only card", "Only place", "Only card", "Only place", "Forced gap"]
    text = " ".join(pages)
    for once in ("Ranks and suits", "Keep pencil notes", "the ace is a 1", "next to the king", "The clues"):
        assert text.count(once) == 1, once


@pytest.mark.parametrize(("theme", "smallest"), [("mono", 7), ("large-print", 16)])
@pytest.mark.parametrize("size", [(90, 138), (184, 255)])
def test_every_lesson_fits_a_book_of_any_size(size, theme, smallest):
    area, builder = (
        Rect(0, 0, size[0] * MM, size[1] * MM),
        LessonBuilder(KindLayouts({}), StyleOptions(theme=theme).style(DISK)),
    )
    for name, kind in KINDS.items():
        pages = builder.pages(name, area, sizes=kind.sizes, techniques=list(kind.techniques))
        texts = [
            mark
            for page in pages
            for mark in flattened(builder.panel_builder.draw(page, area, {}))
            if isinstance(mark, Text)
        ]
        assert len(taught(mark.text for mark in texts)) == len(kind.techniques)
        assert min(mark.size for mark in texts) >= smallest
        assert all(-1 < mark.x < area.width and 0 < mark.y < area.height for mark in texts)


def test_a_font_with_wide_signs_loses_no_lesson():
    class Wide:
        has_user_font = False

        def width(self, text, face):
            return sum(1 if letter in "♠♥♦♣" else 0.6 for letter in text)

        def cap_height(self, face):
            return 0.7

    area, builder = (
        Rect(0, 0, 180 * MM, 250 * MM),
        LessonBuilder(KindLayouts({}), Style(load_theme(), Wide())),
    )
    for name, kind in KINDS.items():
        pages = builder.pages(name, area, sizes=kind.sizes, techniques=list(kind.techniques))
        texts = [
            mark.text
            for page in pages
            for mark in flattened(builder.panel_builder.draw(page, area, {}))
            if isinstance(mark, Text)
        ]
        assert len(taught(texts)) == len(kind.techniques)


def test_a_layout_changes_the_lesson_or_lends_it_words():
    Path("lesson.yaml").write_text("extends: lesson\nwords: {right_word: Goed}\nboxes: {tip: null}")
    text = " ".join(lesson("cardoku", library="1", layout="lesson.yaml")[1])
    assert "Goed" in text and "Spot it" not in text and "The rules in short" not in text
    Path("mine.yaml").write_text("extends: cardoku\nwords: {rules: [Mind **them**.], advice: [Go slowly.]}")
    text = " ".join(lesson("cardoku", library="1", layout="mine.yaml")[1])
    assert "The rules in short Mind them." in text and "Go slowly." in text


def test_a_lesson_cannot_go_in_a_text_file():
    with pytest.raises(InputError, match="`lesson` is pages") as refusal:
        make_puzzles("cardoku", lesson=True, format="txt")
    assert refusal.value.option == "lesson"


@pytest.mark.parametrize(
    ("kept", "struck", "shown"),
    [("6♣", "5♠ 6♠", ["♠"]), ("7♠", "5♠ 6♠", ["5♠"]), ("6♣", "5♠ 5♥ 6♠", ["5♠", "5♥"])],
)
def test_struck_notes_that_do_not_fit_are_a_suit_or_real_cards(kept, struck, shown):
    cards = {card.label: card for card in DECK}
    out = [Placement(0, cards[label]) for label in struck.split()]
    diagram = Diagram(cells=[None], width=1, notes={0: [cards[kept]]}, struck=out)
    first, second = diagram.content(2)["rows"][0]["cells"][0]["notes"]
    assert first["card"] == kept and second["struck"] and second["card"] in shown


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_first_lesson_in_crosscards_takes_three_pages_at_most(size):
    report = make_puzzles("crosscards", library="1", lesson=True, paper=size)
    assert re.search("[23] pages of lessons", report.notes[0])


def test_a_child_with_pieces_is_taught_to_lay_them_and_not_to_write():
    options = {"pack": "numbers", "level": "easy", "count": 1, "seed": 1, "pieces": True}
    path, pages = lesson("cardoku", **options)
    text = " ".join(paper.texts(path))
    assert len(pages) == 2 and "Lay one in an empty cell" in text and "Say it out loud" in text
    assert not re.search("pencil|Writ|go round|cross it off", text)
    assert "Keep pencil notes" in " ".join(lesson("cardoku", **options | {"level": "hard"})[1])


def test_in_black_ink_a_wrong_card_is_crossed_out_and_never_grey():
    path, _ = lesson("cardoku", library="1", theme="mono")
    (page,) = drawings.pages(path, [0])
    samples = [cells for cells in drawings.grids(page) if any(cell.cards for cell in cells)]
    assert [bool(cells[-1].strikes) for cells in samples] == [False, True] * 4
    top = samples[0][0].box[1] - 1
    fills = [box for box in paper.pages(path)[0].rects if box["fill"] and box["top"] > top]
    assert all(box["non_stroking_color"] in (1, (1,), (1, 1, 1)) for box in fills)
