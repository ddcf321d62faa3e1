"""Cards, kits and the calibration sheet in a made-up language that is a third longer than English."""

from pathlib import Path

import pypdfium2
import pytest

import printkit
from printkit.api.decks import DECK_COMMAND, KIT_COMMAND, DeckOptions, KitOptions
from printkit.decks import design
from printkit.games.game import built_in_games
from printkit.geometry.marks import Group, Shape, Stamp, Text
from tests import paper
from tests.from_disk import load_game
from tests.language.made_up import LETTERS, escaped, lengthened, made_up

# The made-up language takes its lists from German.
AND, OR = "und", "oder"


def flatten(marks):
    for mark in marks:
        yield from flatten(mark.marks) if isinstance(mark, Group | Stamp) else [mark]


def marks_of(product, kind):
    pages = (page for document in product.job.documents.values() for page in document.pages)
    return [mark for page in pages for mark in flatten(page.marks) if isinstance(mark, kind)]


def words_of(product):
    assert product.warnings == ()
    return " ".join(" ".join(mark.text for mark in marks_of(product, Text)).split())


def save(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


def language():
    """German grammar with English messages, so that a test can say what it expects."""
    Path("own.yaml").write_text("locale: de", encoding="utf-8")
    return "own.yaml"


def key_of(game, **options):
    return paper.texts(printkit.make_kit(save(game), parts="rules", **options).files[0])[0]


@pytest.fixture
def cramped(monkeypatch):
    """The parts that had to leave something out."""
    parts, place = set(), design.place

    def watched(layout, area, content, style):
        marks = place(layout, area, content, style)
        parts.update([layout.part] * content["cramped"])
        return marks

    monkeypatch.setattr(design, "place", watched)
    return parts


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in built_in_games()),
        ("freecell", {"theme": "mono", "paper": "Letter", "jokers": 2, "backs": "separate", "split": True}),
        ("friday13", {"theme": "large-print", "paper": "Letter", "backs": "fold"}),
        ("globalcafe", {"theme": "large-print", "only": "Gentleman United Nations"}),
        ("mendicot", {"size": "30x42mm"}),
    ],
)
def test_a_whole_kit_is_translated_and_leaves_nothing_out(game, options, cramped):
    only = {} if game in ("mendicot", "globalcafe", "mazeking") else {"only": "2"}
    kit = KIT_COMMAND.build(KitOptions(game, language=made_up(), **only | options))
    words, title = words_of(kit), load_game(game).title
    own_name = "" if game in ("standard", "numbers") else title
    assert escaped(words, own_name, AND, OR) == set()
    assert not set("JQK") & set(words.split())
    assert "{" not in words and "**" not in words
    assert cramped == set()


def test_large_print_on_small_paper_runs_on_between_paragraphs():
    options = KitOptions("mendicot", parts="rules", theme="large-print", paper="A5", language=made_up())
    words = words_of(KIT_COMMAND.build(options))
    assert all(lengthened(lead) in words for lead in ("Skip:", "Challenge:", "No stacking:", "Winning"))


@pytest.mark.parametrize("theme", [None, "large-print"])
def test_the_calibration_sheet_keeps_only_its_commands_in_english(theme):
    report = printkit.calibrate(language=made_up(), theme=theme, paper="Letter", flip="short")
    words = " ".join(paper.texts(report.files[0]))
    assert "--flip short" in words and lengthened("short edge") in words
    assert escaped(words, "calibrate ruler down flip short across") == set()


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_command_on_the_calibration_sheet_starts_a_line_and_keeps_values_with_their_flags(language):
    report = printkit.calibrate(language=language, theme="large-print", paper="Letter", flip="long")
    front, back = (page.extract_text().splitlines() for page in paper.pages(report.files[0]))
    assert {"printkit calibrate", "--ruler-down 98.5"} <= set(front)
    assert "printkit calibrate --flip long --across 1.5 --down -0.5" in back


def test_titles_and_bookmarks_are_translated_and_the_terminal_is_not():
    options = {"only": "KS", "backs": "separate"}
    report = printkit.make_kit("standard", language=made_up(), **options)
    assert report.notes == printkit.make_kit("standard", **options).notes
    with pypdfium2.PdfDocument(report.files[0]) as kit, pypdfium2.PdfDocument(report.files[1]) as backs:
        assert kit.get_metadata_value("Title") == lengthened("Playing cards")
        assert escaped(backs.get_metadata_value("Title")) == set()
        assert [mark.get_title() for mark in kit.get_toc()] == [lengthened("Cards"), lengthened("Box")]


def test_cards_keep_their_art_and_are_picked_by_their_english_names():
    options = {"only": "JS,queen of hearts,Red joker", "jokers": 1, "backs": "none"}
    english = DECK_COMMAND.build(DeckOptions("standard", **options))
    other = DECK_COMMAND.build(DeckOptions("standard", language=made_up(), **options))
    assert {LETTERS["J"], LETTERS["Q"]} <= set(words_of(other).split())
    art = [[shape for shape in marks_of(deck, Shape) if shape.fill] for deck in (english, other)]
    assert art[0] == art[1]


def test_a_layout_shows_a_translated_name_but_finds_a_shape_by_the_english_one():
    face = save(
        "extends: face\nshapes: {spades: M 0 0 H 9 V 9 Z}\n"
        "boxes: {own: {text: '{suit}', shape: '{suit}', fill: red}}"
    )
    deck = DECK_COMMAND.build(DeckOptions("standard", only="2S", layout=face, language=made_up()))
    assert lengthened("Spades") in words_of(deck)


@pytest.mark.parametrize(
    "cards", ["{letters: {ranks: [J, Q]}}", "{letters: {rows: [J, Q], look: court}}"], ids=["ranks", "rows"]
)
def test_a_users_own_letters_stay(cards):
    words = words_of(DECK_COMMAND.build(DeckOptions(save(f"cards: {cards}"), language=made_up())))
    assert {"J", "Q"} <= set(words.split())


def test_a_users_own_spelling_of_a_name_stays():
    game = save("extends: standard\ncards: {kings: {name: KING}}")
    assert "KING" in words_of(DECK_COMMAND.build(DeckOptions(game, only="KS", layout="face-text")))


@pytest.mark.parametrize(
    ("place", "english", "german"),
    [
        ("{label: Freie Zelle}", "4 freie zelles:", "4 × Freie Zelle:"),
        ("{label: Zelle, plural: Zellen}", "4 zellen:", "4 Zellen:"),
        ("{plural: Zellen}", "4 zellen:", "4 Zellen:"),
    ],
)
def test_only_english_guesses_the_plural_of_a_users_label(place, english, german):
    game = f"extends: freecell\nplaces: {{cells: {place}}}"
    assert english in key_of(game)
    assert german in key_of(game, language=language())


def test_places_and_cards_are_counted_by_the_languages_own_rules():
    forms = "{one: '{count} karta', few: '{count} karty', many: '{count} kart', other: '{count} karty'}"
    cells = "{few: '{count} pola', other: '{count} pól'}"
    Path("pl.yaml").write_text(
        f"locale: pl\nkit: {{cards: {forms}}}\nplaces: {{cell: {{counted: {cells}}}}}", "utf-8"
    )
    assert "4 pola:" in key_of("extends: freecell", language="pl.yaml")
    assert all(
        words in key_of("extends: 8off", language="pl.yaml") for words in ("8 pól:", "1 karta", "6 kart ")
    )


def test_a_games_own_words_win_in_any_language():
    words = "{and: '{others} & {last}', several_places: '{plural} ({count})', cards_counted: '{count} tiles'}"
    text = key_of(f"extends: nsolitaire\nwords: {words}", language=language())
    assert all(each in text for each in ("5 & 6", "Working stacks (6):", "22 tiles", "1 card,"))


def test_a_lead_is_bold_however_it_is_spaced():
    rules = '["**À la fin de l’entame :** un", "Colonne\\_: deux"]'
    kit = KIT_COMMAND.build(
        KitOptions(save(f"extends: standard\nrules: {{aim: {{heading: But, text: {rules}}}}}"), parts="rules")
    )
    bold = [" ".join(mark.text.split()) for mark in marks_of(kit, Text) if mark.face == "bold"]
    assert {"À la fin de l’entame :", "Colonne :"} <= set(bold)
