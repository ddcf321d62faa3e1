"""What a solitaire's kit has besides its rule sheet and cards."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import InputError, make_deals, make_kit
from printkit.api.decks import KIT_COMMAND, KitOptions
from printkit.decks.kit.box import BoxOutline
from printkit.games.game import load_game
from printkit.games.solitaire.deal import LEVELS, opening_of
from printkit.games.solitaire.engine import longest_run
from printkit.games.solitaire.measurements import printable_odds, starter_deals
from printkit.games.solitaire.safe_moves import dependants
from tests import paper
from tests.games.solitaires import STEPS, rules
from tests.paper import MM


def text_of(game, parts, **options):
    report = make_kit(game, parts=parts, **options)
    assert report.warnings == ()
    return " ".join(paper.texts(report.files[0]))


def mine(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


@pytest.mark.parametrize(
    ("game", "cards"),
    [("freecell", 7), ("8off", 6), ("nfreecell", 5), ("nfreecell2", 6), ("nklondike", 7), ("nsolitaire", 6)],
)
def test_the_longest_column_lies_on_the_mat_with_every_rank_showing(game, cards):
    (page,) = paper.pages(make_kit(game, parts="mat", paper="600x600mm", low_ink=True).files[0])
    cloth = max(page.curves, key=lambda shape: shape["width"] * shape["height"])
    places = [shape for shape in page.curves if round(shape["width"] / MM) == 46]
    first_card = max(shape["top"] for shape in places) + 1 * MM
    # A rank and the symbol opposite it end within the top fifth of a card.
    assert first_card + 63.5 * MM * (1 + (cards - 1) / 5) < max(shape["bottom"] for shape in places)
    assert max(shape["bottom"] for shape in places) < cloth["bottom"]


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        ("freecell", ["Alternate red and black", "Start with A", "doubles that", "Each holds one card"]),
        ("8off", ["An empty one takes only K", "Keep to one suit"]),
        (
            "broken",
            [
                "Start with A, 2, 3 and 4",
                "up by 1, 2, 3 and 4",
                "from the stock",
                "top card to the foundations.",
            ],
        ),
        ("fours", ["rank dealt here", "from K to A", "Go through it once"]),
        ("friday13", ["Stop at 4 cards", "in that order", "2 passes"]),
        ("mazeking", ["first or last place", "A just after K", "Score 100"]),
        ("nsolitaire", ["Keep to one colour", "Runs move as one.", "as often as you like", "hidden card"]),
    ],
)
def test_the_rules_card_states_the_rules_within_one_card(game, phrases):
    path = make_kit(game, parts="rules-card", backs="none", paper="200x82mm").files[0]
    (page,), (text,) = paper.pages(path), paper.texts(path)
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert "1/" not in text
    assert min(char["size"] for char in page.chars) > 6.99


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_every_rules_card_is_one_card_in_every_language(language):
    for game in ("freecell", "broken", "fours", "mazeking", "nklondike"):
        assert "1/" not in text_of(game, "rules-card", backs="none", language=language), game


def test_large_print_takes_more_rules_cards_and_the_box_holds_them(monkeypatch):
    counts, around = [], BoxOutline.around
    monkeypatch.setattr(BoxOutline, "around", lambda *args: counts.append(args[1]) or around(*args))
    path = make_kit("broken", parts="rules-card", theme="large-print", backs="none").files[0]
    total = int(re.search(r"1/(\d)", paper.texts(path)[0])[1])
    assert total > 1 and f"{total}/{total}" in paper.texts(path)[-1]
    KIT_COMMAND.build(KitOptions("broken", parts="box", theme="large-print"))
    assert counts == [52 + total]


def test_cards_too_small_for_rules_have_none():
    report = make_kit("fours", parts="cards,rules-card", only="2H", size="14x20mm")
    assert "no rules card" in report.warnings[-1]
    with pytest.raises(InputError, match="None of those"):
        make_kit("fours", parts="rules-card", size="14x20mm")


@pytest.mark.parametrize("backs", ["duplex", "separate", "fold", "none"])
@pytest.mark.parametrize("parts", ["rules-card", "cards,rules-card"])
def test_the_rules_card_has_a_back_of_its_own_wherever_backs_go(backs, parts):
    report = make_kit("nfreecell", parts=parts, backs=backs, only="red 5")
    pages = [text for path in report.files for text in paper.texts(path)]
    assert report.sheets == 1 and "Solution stacks" in pages[0]
    with_back = [at for at, text in enumerate(pages) if "Rules" in text]
    assert with_back == {"duplex": [1], "separate": [1], "fold": [0], "none": []}[backs]


@pytest.mark.parametrize("game", ["freecell", "broken", "mazeking", "nklondike"])
def test_the_starter_deals_run_from_easy_to_hard_with_solutions_on_later_pages(game):
    pages = paper.texts(make_kit(game, parts="deals", paper="Letter").files[0])
    deals = starter_deals(load_game(game))
    assert len(deals) == 6 and sorted(deals, key=lambda deal: LEVELS.index(deal.level)) == deals
    guide, openings = pages[:2]
    assert "Laying out a deal" in guide and "reading the solutions" in pages[2]
    assert re.findall(r"Deal (\d+) (\w+)", openings) == [(str(d.number), d.level.title()) for d in deals]
    for deal, number in zip(deals, re.findall(r"Solution on page (\d+)", openings), strict=True):
        assert f"Deal {deal.number} {deal.level.title()} · " in pages[int(number) - 1]


def test_a_starter_deal_has_the_code_that_its_number_has():
    def codes(text):
        return re.findall(r"\b[1-8]{5}\b", text)

    number = starter_deals(load_game("nsolitaire"))[0].number
    alone = codes(" ".join(paper.texts(make_deals("nsolitaire", number=str(number)).files[0])))
    assert len(alone) == 16 and codes(text_of("nsolitaire", "deals"))[:16] == alone


def test_the_record_sheet_starts_with_the_starter_deals():
    rows = " ".join(f"{deal.number} {deal.level.title()}" for deal in starter_deals(load_game("fours")))
    assert f"Won Notes {rows} Games played" in text_of("fours", "record")


def test_a_split_kit_puts_each_new_part_on_its_stock():
    on_paper, on_card = map(PdfReader, make_kit("nsolitaire", split=True, only="red 5").files)
    assert [mark.title for mark in on_paper.outline] == ["Rules", "Mat", "Starter deals", "Record sheet"]
    assert "Solution stacks" in on_card.pages[0].extract_text()


def test_paper_too_small_for_the_starter_deals_loses_only_those():
    report = make_kit("mazeking", parts="deals,score", paper="A5", theme="large-print")
    assert "has no 'deals'" in report.warnings[0] and len(paper.texts(report.files[0])) == 1


@pytest.mark.parametrize("game", ["freecell", "fours"])
def test_the_rule_sheet_gives_tips_and_the_measured_odds(game):
    text, odds = text_of(game, "rules"), printable_odds(load_game(game))
    assert (
        f"won {odds.winnable:,}, proved {odds.unwinnable:,} impossible and left {odds.undecided:,} undec"
        in text
    )
    assert f"Of {odds.deals:,} deals" in text and text.partition("Tips")[2].count("•") == 2
    assert (f"what you see won {odds.player_wins}" in text) == (game == "fours")


def test_the_fullest_rule_sheet_is_one_page_in_a_whole_kit():
    kit = KIT_COMMAND.build(KitOptions("mazeking", paper="Letter", language="de", only="2H", backs="none"))
    assert kit.job.contents[""]["Cards"] == 2


def test_the_tips_on_foundations_and_columns_are_true():
    for game in ("8off", "nfreecell", "freenumcell", "nfreecell2", "nklondike", "nsolitaire"):
        # Whatever could be built on a card is on its foundation before it.
        needs = dependants(rules(game))
        assert needs and all(
            o.suit == card.suit and o.value < card.value for card in needs for o in needs[card]
        )
    freecell = rules("freecell")
    assert {o.rank for card, others in dependants(freecell).items() if card.value < 2 for o in others} == {
        "A"
    }
    opening = opening_of(freecell, 1)
    emptied = opening._replace(piles=(*opening.piles[:-1], ()))
    assert longest_run(freecell, emptied, 8) == 2 * longest_run(freecell, opening, 8)


def test_a_users_solitaire_has_its_own_card_deals_and_tips_and_no_odds():
    game = mine(f"{STEPS}tips: [Mind the gap.]\n")
    text = text_of(game, "rules,deals,record") + text_of(game, "rules-card", backs="none", paper="200x82mm")
    for phrase in ("Mind the gap.", "Build up or down by 1", "Clear these to win", "reading the solutions"):
        assert phrase in text
    assert "Odds" not in text


def test_a_variation_loses_the_tips_and_odds_that_may_not_hold_for_it():
    assert "Tips" in text_of(mine("extends: freecell\ntitle: Mine"), "rules")
    text = text_of(mine("extends: freecell\nplaces: {columns: {play: {runs: never}}}"), "rules")
    assert "Tips" not in text and "Odds" not in text


def test_a_solitaire_that_the_model_player_never_wins_has_no_starter_deals():
    game = mine(STEPS.replace("deal: 4", "deal: 5").replace("both_ways: yes", "suit: same, wrap: no"))
    report = make_kit(game, parts="deals,record")
    assert "no starter deals" in report.warnings[0] and len(paper.texts(report.files[0])) == 1


def test_a_kit_cites_its_own_pages_and_can_be_excluded():
    path = make_kit("broken", parts="rules,deals").files[0]
    pages, numbers = paper.texts(path), [deal.number for deal in starter_deals(load_game("broken"))]
    assert "nothing to deal" in pages[1] and pages[2].endswith(f"3 / {len(pages)}")
    for number, page in zip(numbers, re.findall(r"Solution on page (\d+)", pages[2]), strict=True):
        assert re.search(rf"Deal {number} \w+ · ", pages[int(page) - 1])
    with pytest.raises(InputError, match="Each of these deals is excluded"):
        make_deals("broken", number=numbers, exclude=path)
