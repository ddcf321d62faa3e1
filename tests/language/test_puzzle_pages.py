"""Every kind of loose puzzle page, and every explanation, in a language that is a third longer."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import hint, make_puzzles, make_solutions, solve
from printkit.api.compose import compose
from printkit.cards import DECK
from printkit.files.templates import built_in
from printkit.language import use_language
from printkit.language.loading import load_language
from printkit.puzzles.explain.hints import choose_nudges
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.reasoning.facts import Barred, FactContext, Placement
from printkit.run import Run
from tests import paper
from tests.from_disk import DISK
from tests.language.made_up import escaped, lengthened, made_up
from tests.puzzles.examples import KINDS, LEVELS
from tests.puzzles.explain.solved import solved
from tests.running import SAMPLES, call

ALL_CLUES = "1,2,3,14"  # library numbers


def assert_translated(report):
    assert [each for each in report.warnings if "is crowded" not in each] == []
    for path in report.files:
        reader = PdfReader(path)
        tooltips = [field["/TU"] for field in (reader.get_fields() or {}).values()]
        text = " ".join([*paper.texts(path), reader.metadata.title, *tooltips])
        assert escaped(text, "und oder") == set()
        assert not re.search(r"[{}*]|\b[JQK]\b", text)
        assert reader.root_object["/Lang"] == "de"


@pytest.mark.parametrize("kind", KINDS)
def test_no_word_escapes_from_lessons_sheets_hints_or_solutions(kind):
    extras = dict.fromkeys(["lesson", "hints", "fillable", "name_line"], True)
    assert_translated(
        make_puzzles(kind, library="1,15001", solutions="separate", language=made_up(), **extras)
    )


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("cardoku", {"grid": 4, "per_page": 6}),
        ("cardoku", {"per_page": 2, "theme": "large-print", "hints": True}),
        ("crosscards", {"per_page": 6, "paper": "letter"}),
        ("crosscards", {"per_page": 2, "paper": "letter", "theme": "large-print"}),
        ("crosscards", {"bare": True}),
    ],
)
def test_the_tightest_sheets_hold_longer_words(kind, options):
    assert_translated(make_puzzles(kind, level="easy", count=1, seed=1, language=made_up(), **options))


FULL = {"title": "Zoë", "fillable": True}


@pytest.mark.parametrize(
    ("kind", "options", "language"),
    [
        ("cardoku", {"library": "1", "per_page": 2}, "de"),
        ("cardoku", {"library": "15001", "paper": "a5", **FULL}, "es"),
        ("cardoku", {"library": "1", "paper": "210x148mm"}, "made-up.yaml"),
        ("crosscards", {"library": "1"}, "fr"),
        ("crosscards", {"library": "1", "paper": "letter", **FULL}, "made-up.yaml"),
        ("crosscards", {"library": "15001", "paper": "a5", **FULL}, "made-up.yaml"),
    ],
)
def test_the_fullest_english_sheets_print_in_longer_languages_with_all_their_rules(kind, options, language):
    made_up()
    options = {**options, "theme": "large-print", "name_line": True, "solutions": "none"}
    for name in ("en", language):
        *before, page = paper.pages(make_puzzles(kind, language=name, **options).files[0])
        assert min(char["size"] for char in page.chars if char["upright"]) > 15.99
        if before:  # The rules have pages of their own, with their pictures.
            heading = load_language(name, DISK).say("lesson.rules_heading", kind="").split()[0]
            assert heading in before[0].extract_text()
            continue
        printed = "".join("".join(char["text"] for char in page.chars).split())
        for rule in load_language(name, DISK).messages(f"{kind}.brief_rules"):
            assert "".join(rule.replace("**", "").split()) in printed


def test_a_lessons_page_leaves_room_for_a_footer_that_its_number_makes_wrap():
    options = {"library": "1,15001", "paper": "a5", "theme": "large-print", "solutions": "none"}
    assert_translated(make_puzzles("crosscards", lesson=True, language=made_up(), **options))


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_long_clue_beside_a_small_grid_takes_more_lines_and_not_narrower_letters(language):
    path = make_solutions(SAMPLES / "crosscards.txt", explain=True, language=language).files[0]
    assert min(char["matrix"][0] for char in paper.pages(path)[0].chars if char["text"].islower()) >= 0.9


def test_no_word_escapes_from_a_walkthrough_or_a_composed_puzzle():
    source = SAMPLES / "crosscards.txt"
    assert_translated(make_solutions(source, explain=True, language=made_up()))
    assert_translated(compose(source=source).print(language=made_up()))


def test_long_clues_keep_the_rules_pictures_and_share_one_size():
    options = {"library": ALL_CLUES, "solutions": "none", "paper": "letter", "language": made_up()}
    halves = make_puzzles("crosscards", per_page=2, **options).files[0]
    assert all("Ä♥2♣3♦" in text.replace(" ", "") for text in paper.texts(halves))
    for page in paper.pages(make_puzzles("crosscards", **options).files[0]):
        top, bottom = next((line["top"], line["bottom"]) for line in page.lines if line["x0"] == line["x1"])
        (size,) = {round(char["size"], 1) for char in page.chars if top < char["top"] + 2 < bottom}
        assert size >= 9


@pytest.mark.parametrize("name", [*sorted(set(built_in("languages")) - {"en"}), "made-up.yaml"])
def test_every_language_has_the_same_nudges_and_names_the_same_cells(name):
    def cells(text):
        return sorted(set(re.findall(r"\*\*([A-G][1-7])\*\*", text)))

    def outline(steps):
        said = [" ".join(format_step(step, numbered=steps)) for step in steps]
        nudged = choose_nudges(steps)
        assert not re.search(
            "[{}]", "".join([*said, *(line for nudge in nudged for line in nudge.paragraphs)])
        )
        return list(map(cells, said)), [(nudge.stop, cells(" ".join(nudge.paragraphs))) for nudge in nudged]

    made_up()
    solutions = [steps for kind in KINDS for level in LEVELS for _, steps in solved(kind, level)[:4]]
    english = list(map(outline, solutions))
    with Run().active():
        use_language(name, DISK)
        assert list(map(outline, solutions)) == english


def test_a_noun_and_a_lines_name_take_the_form_that_their_place_needs():
    Path("forms.yaml").write_text(
        "notation:\n"
        "  sort: {clubs: {subject: ein Kreuz, object: einen Klee}}\n"
        "  column: {other: 'die Spalte {names}'}\n"
        "  opening_column: {other: 'Die Spalte {names}'}\n"
        "reasoning:\n"
        "  line:\n"
        "    needs: 'Nun braucht {line} ({clue}) {fillings}.'\n"
        "    takers: {one: '{opening_line} hat nur {cells} für {wanted}.', other: '{line}{cells}{wanted}'}\n"
    )
    Path("gap.txt").write_text(
        "crosscards\nQC 8C 8H 7D 7C | Two Pairs\n9S . 8S 7H . | Straight Sequence\n"
        "9H 10C JH 7S 3H | Triple Sequence\n9D AC 8D AD 4D | Quad Suit\nQS . JS AS . | Straight Suit\n"
        "columns: Full House Value, Quad Suit, Full House Value, Full House Value, Straight Sequence\n"
        "cards: 5S 6S 10S 6C"
    )
    said = " ".join(" ".join(hint("gap.txt", language="forms.yaml").steps).split())
    assert "Nun braucht die Spalte B (4 of a suit) einen Klee." in said
    assert "Die Spalte B hat nur B2 für einen Klee. So B2 must be ein Kreuz." in said


def test_in_a_terminal_only_the_level_the_steps_and_their_grid_follow_the_language():
    source = SAMPLES / "cardoku.txt"
    heading, _, rest = call("solve", source, "--explain", "--language", made_up()).output.partition("\n")
    assert heading == "Cardoku 1, Médíúmmé"
    assert escaped(rest, "und oder") == set() and "Ĵ" in "".join(rest.splitlines()[-7:])
    assert solve(source, language=made_up())[0].grid == solve(source)[0].grid


@pytest.mark.parametrize("form", ["txt", "json"])
def test_puzzle_files_stay_english_and_say_so(form):
    english, other = (
        make_puzzles("crosscards", count=1, seed=1, format=form, language=name) for name in (None, "de")
    )
    assert other.files[0].read_bytes() == english.files[0].read_bytes()
    for report in other, make_solutions(english.files[0], format=form, language="de"):
        assert report.warnings == ("`language` has no effect with the other options, so it was ignored.",)


def test_a_layouts_own_words_win_and_draw_no_warning():
    Path("mine.yaml").write_text(
        "extends: crosscards\nwords: {Two Pairs: twins}\nboxes: {tray_heading: {text: Mine}}"
    )
    Path("lesson.yaml").write_text("extends: lesson\nwords: {right_word: Hooray}")
    for layout, words in (("mine.yaml", {"twins", "Mine"}), ("lesson.yaml", {"Hooray"})):
        report = make_puzzles("crosscards", library="1", lesson=True, layout=layout, language=made_up())
        text = " ".join(paper.texts(report.files[0]))
        assert escaped(text, "und oder") == words and not report.warnings
        assert lengthened("How to play") in text


def test_french_punctuation_stays_with_its_word_in_plain_text():
    source = make_puzzles("cardoku", library="10001", format="txt").files[0]
    (solution,) = solve(source, explain=True, language="fr")
    assert set(re.findall(r"(.)[:?]", "".join(solution.steps))) == {"\u00a0"}


@pytest.mark.parametrize(
    ("name", "denials"),
    [
        ("en", ["be A, 4 or 6", "be a 4 or a jack", "be a 4", "be 5–8"]),
        (
            "de",
            ["kann weder A, 4 noch 6 sein", "weder eine 4 noch ein Bube", "kann keine 4 sein", "nicht 5–8"],
        ),
        ("es", ["ser A, 4 ni 6", "un 4 ni una", "no puede ser un 4", "no puede ser 5–8"]),
        ("fr", ["être A, 4 ni 6", "un 4 ni un valet", "pas être un 4", "pas être 5–8"]),
    ],
)
def test_a_denied_list_is_joined_as_its_language_does(name, denials):
    with Run().active():
        use_language(name, DISK)
        for ranks, denial in zip(["A 4 6", "4 J", "4", "5 6 7 8"], denials, strict=True):
            cards = tuple(card for card in DECK if card.rank in ranks.split())
            (said,) = Barred("same_rank", (0,), cards, (Placement(1, cards[0]),)).sentences(FactContext(7))
            assert denial in said


@pytest.mark.parametrize(
    ("name", "wrong"), [("de", r"(kann|geht)[^.:]* oder "), ("es", r"no pueden? ser [^.:,]* [ou] ")]
)
def test_no_step_denies_a_list_with_or(name, wrong):
    with Run().active():
        use_language(name, DISK)
        for _, steps in (each for kind in KINDS for each in solved(kind, "expert")):
            assert not re.search(wrong, " ".join(line for step in steps for line in format_step(step)))
