"""A language is one file: the built-in ones are whole, and a user's is checked."""

from pathlib import Path

import pytest
from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

import printkit
from printkit.files.templates import built_in
from printkit.language import current_language, say, use_language
from printkit.run import Run
from tests import paper
from tests.from_disk import DISK

LANGUAGES = built_in("languages")


def save(text, name="mine.yaml"):
    Path(name).write_text(text, "utf-8")
    return name


def load_with_warnings(name):
    with Run().active() as run:
        use_language(name, DISK)
        return current_language(), tuple(map(str, run.warnings))


def print_sheet(language):
    report = printkit.make_puzzles("cardoku", library="1", name_line=True, language=language)
    return " ".join(paper.texts(report.files[0])), report.warnings


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_built_in_language_has_every_message_with_its_blanks(name):
    language, warnings = load_with_warnings(save(LANGUAGES[name].read_text("utf-8")))
    assert (language.tag, warnings) == (name, ())


def test_english_rules_are_babels():
    english, _ = load_with_warnings("en")
    for count in range(25):
        assert english.plural_form(count) == Locale("en", "GB").plural_form(count)
    for items in ("", "a", "ab", "abc", "abcd"):
        assert english.join(items) == format_list(list(items), locale="en_GB")
        assert english.join(items, "or") == format_list(list(items), "or", "en_GB")
    for number in (0, 10, 1000, 20_000, 1.5, -0.5):
        assert english.number(number) == format_decimal(number, locale="en_GB")


def test_plurals_lists_and_numbers_follow_the_locale():
    polish, _ = load_with_warnings(
        save(
            "locale: pl\nkit:\n"
            "  cards: {one: karta, few: '{count} karty', many: '{count} kart', other: '{count} karty'}\n"
        )
    )
    said = [polish.say("kit.cards", count) for count in (1, 2, 5, 22, 10_000)]
    assert said == ["karta", "2 karty", "5 kart", "22 karty", "10\u00a0000 kart"]
    assert (polish.join("abc"), polish.join("ab", "or")) == ("a, b i c", "a lub b")


@pytest.mark.parametrize("locale", ["es", "es-MX"])
def test_a_spanish_joint_changes_before_a_like_sound(locale):
    spanish, _ = load_with_warnings(save(f"locale: {locale}"))
    for ending in ("u 8♠", "u 11", "u Ocho", "u hojas", "o 9", "o 110", "o un 8", "o India"):
        assert spanish.join(["6 o 8", "7", ending[2:]], "or") == f"6 o 8, 7 {ending}"
    for ending in ("e India", "e hijos", "y hielo", "y 8"):
        assert spanish.join(["7", ending[2:]]) == f"7 {ending}"
    assert (spanish.join(["8"], "or"), spanish.join([])) == ("8", "")


def test_a_form_is_never_taken_from_the_language_below():
    japanese, _ = load_with_warnings(save("locale: ja\nkit: {cards: '{count}枚'}"))
    assert japanese.say("kit.cards", 1) == "1枚"
    english, _ = load_with_warnings(save("kit: {cards: {other: 'cards: {count}'}}"))
    assert english.say("kit.cards", 1) == "cards: 1"


def test_what_fills_a_blank_stays_text():
    assert say("sheet.numbered", kind="{number} {K} :", number=1) == "{number} {K} : 1"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Oui ! « Non » ; et : quoi ?", "Oui~! «~Non~»~; et~: quoi~?"),
        ("Ein »Wort« und :star: mehr", "Ein »Wort« und :star: mehr"),
    ],
)
def test_no_line_breaks_at_a_space_that_belongs_to_punctuation(typed, printed):
    language, _ = load_with_warnings(save(f'sheet: {{name: "{typed}"}}'))
    assert language.say("sheet.name") == printed.replace("~", "\u00a0")


def test_missing_messages_come_from_the_extended_file_with_one_warning():
    save("locale: it\nsheet: {name: Nome, date: Data}", "base.yaml")
    text, (warning,) = print_sheet(save("extends: base.yaml\nsheet: {date: Giorno}\nlevel: {easy: Facile}"))
    assert all(word in text for word in ("Nome", "Giorno", "Facile", "Cards to place"))
    missing, every = (int(word.replace(",", "")) for word in warning.split() if word[0].isdigit())
    assert missing == every - 3
    assert warning.endswith("taken from en.")


def test_new_letters_reach_the_cards_and_the_rules():
    text, _ = print_sheet(save("letters: {A: E, K: R}"))
    assert "E may not touch 2 or R" in text
    assert "R♠" in text
    assert "K♠" not in text


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("sheet:\n  name: x\n  numbered: '{kind} {numbr}'", 3, "no blank {numbr}. Did you mean '{number}'?"),
        ("sheet:\n  name: '{name}'", 2, "no blank {name}. It has none at all."),
        ("sheet:\n  numbered: '{kind.__class__} {number}'", 2, "no blank {kind.__class__}"),
        ("sheet:\n  numbered: '{kind} {number'", 2, "a brace has no partner"),
        ("sheet:\n  numbered: {kind}", 2, "put it in quotes"),
        ("sheet:\n  name: [a, b]", 2, "should be text"),
        ("kit:\n  cards:\n    one: x\n    other: '{n} x'", 4, "no blank {n}"),
        ("kit:\n  cards: {one: x, plural: y}", 2, "needs the form 'other'"),
        ("kit:\n  cards:\n    one: x\n    other:", 2, "needs the form 'other'"),
        ("kit:\n  cards:\n    other: x\n    several: y", 4, "'several' is not a plural form"),
        ("lesson:\n  plain_steps_title: {one: x, few: y}", 2, "has no plural forms"),
        ("locale: it\nspine: sideways", 2, "should be down or up"),
        ("cardoku:\n  tips:\n    - a\n    - '{b}'", 4, "no blank {b}"),
        ("cardoku:\n  tips: [a]", 2, "a list of 2"),
        ("locale: it\nsheet: Foglio", 2, "should hold messages"),
        ("sheet: {name: x}\nlocale: elvish", 2, "not a known locale"),
        ("letters: B D K", 1, "should be like"),
        ("letters:\n  J: Bube", 2, "one or two letters"),
        ("locale: de\nletters: {Q: K}", 2, "a letter of its own"),
        ("extends: klingon", 1, "Unknown language"),
        ("sheet:\n  name: !say sheet.date", 2, "only games, layouts and books"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(text, line, problem):
    with pytest.raises(printkit.InputError) as raised:
        print_sheet(save(text))
    error = raised.value
    assert (error.file, error.line, error.option) == (Path("mine.yaml"), line, "language")
    assert problem in str(error)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("sheet:\n  nmae: Nome", "mine.yaml, line 2: nothing prints 'nmae'. Did you mean 'name'?"),
        ("sheet: {name: Nome, cognome}", "mine.yaml, line 1: nothing prints 'cognome'."),
        ("sheet:\n  numbered: '{kind}'", "mine.yaml, line 2: 'numbered' leaves out {number}"),
    ],
)
def test_what_would_be_lost_is_warned_of(text, warning):
    assert load_with_warnings(save(text))[1][0].startswith(warning)


def test_a_layout_may_use_a_message_and_a_wrong_key_names_its_line():
    layout = "extends: cardoku\nboxes:\n  source:\n    text: !say sheet.{}\n    cases: null"
    language = save("sheet: {hints: Aiuti}", "it.yaml")
    report = printkit.make_puzzles(
        library="1", kind="cardoku", layout=save(layout.format("hints")), language=language
    )
    assert "Aiuti" in paper.texts(report.files[0])[0]
    with pytest.raises(printkit.InputError, match=r"mine.yaml, line 4: .*Did you mean 'hints'"):
        printkit.make_puzzles("cardoku", library="1", layout=save(layout.format("hinst")))


def test_a_theme_cannot_use_a_message():
    with pytest.raises(printkit.InputError, match="line 1: only games, layouts and books"):
        printkit.make_deck("nsolitaire", theme=save("description: !say sheet.name"))


def test_a_language_ends_with_its_run():
    print_sheet(save("sheet: {name: Nome}"))
    assert "Nome" not in print_sheet(None)[0]
