"""Sheets of deals, read back from their PDFs."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from printkit import InputError, PuzzleError, make_deals, make_project
from printkit.api.deals import DEALS_COMMAND, DealOptions
from printkit.games.solitaire.stacking import stacking_code
from tests import paper
from tests.games.solitaires import STEPS, piles
from tests.running import run
from tests.sheets import deal_paper

# Two of each card, so that a card's name does not say which is meant
TWINS = """
extends: freecell
title: Twins
copies: 2
cards: {numbers: {ranks: [2, 3, 4]}, jacks: null, queens: null, kings: null}
table: |
  C C F F F F F F F F
  T T T T T T T T
places:
  columns: {deal: 4, rule: null, play: {empty: any}}
  foundations: {suits: [], rule: null}
"""


def numbers_in(path):
    return list(
        dict.fromkeys(int(each) for text in paper.texts(path) for each in re.findall(r"Deal (\d+)", text))
    )


def as_json(game, **options):
    path = make_deals(game, format="json", **options).files[0]
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def numbers_of(game="nfreecell2", **options):
    return [deal["number"] for deal in as_json(game, no_levels=True, **options)]


@pytest.mark.parametrize("game", deal_paper.DEALS)
def test_a_code_lays_its_deal_out_and_its_printed_solution_wins(game):
    Path("steps.yaml").write_text(STEPS, encoding="utf-8")
    name = "steps.yaml" if game == "steps" else game
    sheets, solutions = make_deals(name, count=1, seed=3, no_levels=True, solutions="separate").files
    (number,), (guide, sheet) = numbers_in(sheets), paper.texts(sheets)

    deck = deal_paper.starting_order(paper.pages(sheets)[0])
    table = deal_paper.deal_out(game, deal_paper.follow_code(deck, deal_paper.code_rows(sheet)))
    dealt = piles(game, number)
    if game == "steps":  # Its moons and leaves have the inks of the other games' drops and trees.
        dealt = json.loads(json.dumps(dealt).replace("moon", "drop").replace("leaf", "tree"))
    assert table == {place: dealt[place] for place in table}
    starters = [card for place in dealt.keys() - table.keys() for pile in dealt[place] for card in pile]
    taken_out = re.search(r"Take out (.*?), and lay", guide)
    assert re.findall(r"(\w+) ?♣", taken_out[1] if taken_out else "") == [card[:-1] for card in starters]

    player = deal_paper.Player(game, dealt, paper.texts(solutions)[0])
    for move in deal_paper.listed_moves(solutions):
        player.follow(move)
    assert player.table.is_won()


@pytest.mark.parametrize("size", [1, 8, 9, 52, 64, 65, 104, 208])
def test_a_code_gives_any_order_of_any_deck(size):
    start = [at // 2 for at in range(size)]
    wanted = Random(size).sample(start, size)
    rows = ["".join(map(str, row)) for row in stacking_code(start, wanted)]
    assert len(rows) == (1 if size <= 8 else 2 if size <= 64 else 3)
    assert deal_paper.follow_code(start, rows) == wanted


def test_an_opening_names_each_covered_card_in_its_column():
    page = paper.pages(make_deals("freecell", number="1", no_levels=True, solutions="none").files[0])[1]
    chars = [char for char in page.chars if char["upright"]]
    size = next(char["size"] for char in chars if char["text"] == "♦")
    assert size >= 10
    columns = {}
    for word in page.filter(lambda each: abs(each.get("size", 0) - size) < 0.01).extract_words(y_tolerance=6):
        columns.setdefault(round(word["x0"]), []).append(
            word["text"].translate(str.maketrans("♠♥♦♣", "SHDC"))
        )
    assert list(columns.values()) == [column[:-1] for column in piles("freecell", 1)["columns"]]


def test_sheets_give_no_hidden_card_or_move_away():
    sheets = make_deals(
        "fours", count=1, seed=1, no_levels=True, solutions="none", theme="large-print"
    ).files[0]
    (number,), texts = numbers_in(sheets), paper.texts(sheets)
    shown = re.findall(r"(10|[2-9AJQK]) ?([♠♥♦♣])", texts[-1])
    dealt = piles("fours", number)
    assert {rank + "SHDC"["♠♥♦♣".index(suit)] for rank, suit in shown} == {
        card for place in ("cross", "corners") for pile in dealt[place] for card in pile
    }
    assert "→" not in " ".join(texts)


def test_a_card_that_the_deck_has_twice_is_named_with_its_pile():
    Path("twins.yaml").write_text(TWINS, encoding="utf-8")
    solutions = make_deals("twins.yaml", count=1, seed=1, no_levels=True, solutions="separate").files[1]
    moves = deal_paper.listed_moves(solutions)
    assert len(moves) >= 32
    for move in moves:
        assert re.fullmatch(r"\w\w( \+\d)? \(\w+ \d\) → ?\w+ \d", move)


@pytest.mark.parametrize(
    ("game", "language", "word"),
    [("nfreecell", "de", "Partie"), ("mazeking", "fr", "Donne"), ("nklondike", "es", "Partida")],
)
def test_large_print_in_one_ink_is_large_and_grey(game, language, word):
    options = {"theme": "large-print,mono", "language": language, "paper": "Letter", "no_levels": True}
    sheets = make_deals(game, count=1, seed=3, **options).files[0]
    assert f"{word} " in paper.texts(sheets)[-1]
    assert min(char["size"] for page in paper.pages(sheets) for char in page.chars if char["upright"]) > 15.9
    assert all(map(paper.is_grey, paper.pictures(sheets, dpi=20)))


def test_per_page_and_the_page_of_each_solution():
    texts = paper.texts(
        make_deals("nfreecell2", count=7, seed=1, no_levels=True, per_page=6, title="Club").files[0]
    )
    assert [text.count("Solution on page") for text in texts[:4]] == [0, 6, 1, 0]
    for number, page in re.findall(r"Deal (\d+).*?Solution on page (\d+)", " ".join(texts[1:3])):
        assert re.search(rf"Deal {number} \d+ steps", texts[int(page) - 1])
    assert all(text.startswith("Club") for text in texts)


def test_a_layout_of_ones_own_changes_the_page():
    Path("mine.yaml").write_text(
        "extends: deal-sheet\nboxes:\n  deal_name: {text: 'Try {deal_name}!'}\n  code: null\n"
    )
    report = make_deals("nfreecell2", number=[7], no_levels=True, layout="mine.yaml")
    assert "Try Deal 7!" in (text := paper.texts(report.files[0])[1])
    assert not deal_paper.code_rows(text) and not report.warnings


def test_a_deal_that_cannot_be_won_is_refused_on_paper_and_judged_in_json():
    deals = as_json("nsolitaire", number="1-2", no_levels=True)
    assert [deal["number"] for deal in deals] == [1, 2]
    lost = next(deal["number"] for deal in deals if deal["verdict"] == "unwinnable")
    done = run("deals", "nsolitaire", "--number", lost, "-o", "no.pdf", status=1)
    assert f"Deal {lost} of nSolitaire is unwinnable" in done.stderr and not Path("no.pdf").exists()
    with pytest.raises(PuzzleError):
        make_deals("nsolitaire", number=[lost])


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("mendicot", {}, "cannot be dealt"),
        ("freecell", {"number": "0-3"}, "no deal 0"),
        ("freecell", {"number": "11,982"}, "Write 11982"),
        ("freecell", {"number": "one"}, "not a deal's number"),
        ("freecell", {"number": "1-2000000000"}, "at most 100,000"),
        ("freecell", {"count": 5000}, "at most 2,000"),
        ("freecell", {"level": "easy", "no_levels": True}, "needs the deals to be graded"),
        ("freecell", {"number": "1-6", "no_levels": True, "paper": "A6", "per_page": 6}, "per_page"),
    ],
)
def test_bad_input_is_named(game, options, message):
    with pytest.raises(InputError, match=message):
        make_deals(game, **options)


def test_a_level_is_printed_and_a_seed_repeats_its_deals():
    deals = as_json("nfreecell2", level="easy", count=2, seed=5)
    sheets = make_deals("nfreecell2", level="easy", count=2, seed=5, solutions="none").files[0]
    assert [deal["level"] for deal in deals] == ["easy"] * 2
    assert re.findall(r"Deal (\d+) (\w+)", paper.texts(sheets)[1]) == [
        (str(each["number"]), "Easy") for each in deals
    ]


def test_exclude_takes_sheets_and_json_however_it_is_saved():
    sheets = make_deals("nfreecell2", count=2, seed=1, no_levels=True, solutions="none").files[0]
    deals = as_json("nfreecell2", count=2, seed=1, no_levels=True, output="lines.jsonl")
    Path("list.json").write_text(json.dumps(deals, indent=2).replace("\n", "\r\n"), encoding="utf-16")
    before = numbers_in(sheets)
    for earlier in (sheets, "lines.jsonl", "list.json"):
        assert not set(numbers_of(count=2, seed=1, exclude=earlier)) & set(before)
    assert numbers_of(number=[before[0], 5], exclude=sheets) == [5]


def test_volumes_share_no_deal_and_each_can_be_made_again():
    first, second = (numbers_of(count=3, seed=1, volume=volume) for volume in (1, 2))
    assert not set(first) & set(second)
    assert numbers_of(count=3, volume=1) == first
    with pytest.raises(InputError, match="volume 3"):
        numbers_of(volume=4)


def test_a_project_keeps_its_deals_when_the_search_would_choose_others(monkeypatch):
    before = numbers_of(count=3, save="kept")
    monkeypatch.setattr("printkit.series.deals.select_deals", None)
    lines = make_project("kept").files[0].read_text("utf-8").splitlines()
    assert [json.loads(line)["number"] for line in lines] == before


def test_building_writes_nothing():
    build = DEALS_COMMAND.build(DealOptions("nfreecell2", count=1, seed=1, volume=1, no_levels=True))
    assert build.pdf(pages=[2]).startswith(b"%PDF") and not list(Path().iterdir())


def test_solutions_drop_pictures_rather_than_end_on_a_nearly_empty_page():
    assert len(paper.texts(make_deals("nklondike", count=2, seed=1).files[0])) == 3


def test_large_print_keeps_clubs_black_where_colours_alternate():
    sheets = make_deals("freecell", number="1", no_levels=True, theme="large-print", solutions="none").files[
        0
    ]
    chars = paper.pages(sheets)[1].chars
    inks = [{char["non_stroking_color"] for char in chars if char["text"] == suit} for suit in "♣♠"]
    assert inks[0] and inks[0] == inks[1]
