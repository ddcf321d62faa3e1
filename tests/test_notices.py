"""Notices are data, and every code in the source has a message that its values can fill, in each language."""

import ast
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml

from printkit.geometry.plane import MM, Size
from printkit.notices import Notice, Option, Where, Wording, messages
from printkit.puzzles.crosscards.clues import CLUES
from printkit.puzzles.formats.parsing import quoted
from tests.running import ROOT

LANGUAGES = ("de", "es", "fr")


def read_messages(language):
    files = (ROOT / "printkit" / "notices" / language).glob("*.yaml")
    return {
        f"{file.stem}.{name}": text for file in files for name, text in messages(file.stem, language).items()
    }


MESSAGES = read_messages("en")
# The command line is in English, so what it alone says has no translation.
SHOWN_IN_APP = {code: text for code, text in MESSAGES.items() if not code.startswith(("terminal.", "odds."))}
SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "printkit").rglob("*.py")}
# The calls that make a notice, and the values that each adds by itself.
MAKERS = {
    **dict.fromkeys(
        ("Notice", "InputError", "PuzzleError", "DoesNotFitError", "warn", "error", "note"), frozenset()
    ),
    "choose": {"name", "suggestion"},
    "require_within": {"count", "least", "most"},
}


def blanks(message):
    forms = [message] if isinstance(message, str) else ["{count}", *message.values()]
    return {name for form in forms for name in re.findall(r"(?<!\{)\{(\w+)", form.replace("{{", ""))}


def calls():
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name in MAKERS:
                yield f"{path.relative_to(ROOT)}:{node.lineno}", name, node


def test_each_code_has_a_message_and_is_given_its_values():
    faults = []
    for place, name, call in calls():
        texts = (each.value for each in call.args if isinstance(each, ast.Constant))
        for code in (text for text in texts if re.fullmatch(r"\w+\.\w+", str(text))):
            given = {each.arg for each in call.keywords} | MAKERS[name]
            if code not in MESSAGES:
                faults.append(f"{place}: no message {code}")
            elif None not in given and (lacking := blanks(MESSAGES[code]) - given):
                faults.append(f"{place}: {code} lacks {lacking}")
    assert not faults


def test_each_message_is_used():
    texts = {
        node.value for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)
    }
    texts |= {
        f"counts.{noun}" for message in MESSAGES.values() for noun in re.findall(r":#(\w+)", str(message))
    }
    # A code may be put together from a start such as "where.".
    starts = tuple(text for text in texts if re.fullmatch(r"\w+\.\w*", str(text)) and str(text)[-1] in "._")
    assert [
        code for code in MESSAGES if code not in texts and not code.startswith((*starts, "counts.", "app."))
    ] == []


def test_a_users_text_is_never_taken_for_an_option_or_a_blank():
    notice = Notice("unknown.did_you_mean", name="`paper` {name}")
    assert notice.text(lambda option: "--flag") == "Did you mean '`paper` {name}'?"


@pytest.mark.parametrize(
    ("notice", "text"),
    [
        (Notice("options.no_effect", name="gap", option="gap"), "--gap has no effect"),
        (Notice("options.empty_list", option="only"), "--only: It is empty."),
        (
            Notice("options.empty_list", where=Where(Path("a.yaml"), 3), option="only"),
            "a.yaml, line 3: It is",
        ),
        (
            Notice("options.empty_list", where=Where(Path("a.csv"), 3, "row", "Cost")),
            "a.csv, row 3, column 'Cost': It",
        ),
        (
            Notice("reading.missing", where=Where(Path("a.csv")), file=Path("a.csv")),
            "There is no file a.csv.",
        ),
        (Notice("options.no_effect", name="source").replace(option_keys={"source": "from"}), "'from' has no"),
        (Notice("commands.with_solutions", total=1), "1 puzzle with"),
        (Notice("commands.with_solutions", total=2000), "2,000 puzzles with"),
        (Notice("unknown.choose_from", names=iter(["a", Option("b")])), "Choose from: a, --b."),
    ],
)
def test_a_front_end_words_a_notice_even_after_pickling(notice, text):
    copy = pickle.loads(pickle.dumps(notice))
    assert copy == notice
    assert copy.text(lambda option: f"--{option.name}").startswith(text)


def forms(message):
    return [message] if isinstance(message, str) else list(message.values())


def fields(message):
    """Return a message's blanks, each with its format. The blanks within its options are among them."""
    return {(name, spec) for form in forms(message) for _, name, spec, _ in Formatter().parse(form) if name}


def outline(message):
    """Return what a translation must keep: the blanks, the options, and how lists and long texts are set."""
    kept = {
        (name, spec.lstrip("@")) for name, spec in fields(message) if re.search(r"\.|and$|or$|commas", spec)
    }
    options = {option for form in forms(message) for option in re.findall("`[^`]+`", form)}
    return blanks(message), kept, options, isinstance(message, str) or sorted(message)


def sample(specs):
    """Make up a value that suits each of these formats."""
    if any(spec.strip("'@") in ("and", "or", "commas") for spec in specs):
        return ["a", "b"]
    return 1234 if any(re.search(r"[#,gfX%]", spec) for spec in specs) else "text"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_each_message_with_the_same_blanks_and_options(language):
    translated = dict(read_messages(language))
    translated["yaml.syntax"] += (
        "{problem}"  # The parser's own words are English, so a translation leaves them out.
    )
    assert sorted(translated.keys() ^ SHOWN_IN_APP.keys()) == []
    assert [code for code, text in translated.items() if outline(text) != outline(MESSAGES[code])] == []


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_each_message_can_be_worded_with_the_values_that_suit_the_english(language):
    for code, message in SHOWN_IN_APP.items():
        specs = fields(message)
        values = {name: sample([spec for each, spec in specs if each == name]) for name, _ in specs}
        wording = Wording(language, overrides="app" if code.startswith("app.") else "")
        for count in (1, 2):
            text = Notice(code.removeprefix("app."), **{**values, "count": count}).text(wording=wording)
            assert text.strip(), code
            assert "['a'" not in text, code


@pytest.mark.parametrize(
    ("language", "notice", "text"),
    [
        (
            "de",
            Notice("library.too_few", found=1200, level="hard", wanted=2000),
            "Die Sammlung hat 1.200 Rätsel der Stufe Schwer, nicht 2.000.",
        ),
        (
            "de",
            Notice("decks.cards_of_size", cards=52, size=Size(63.5 * MM, 88.9 * MM)),
            "52 Karten von 63,5 × 88,9 mm",
        ),
        ("de", Notice("books.unused_key", key="ink", binding="my 1.5 rings"), "„ink“ hat für my 1.5 rings"),
        ("de", Notice("lint.already_placed", others=["left", "easy"]), "„left“ und „easy“ legen"),
        ("de", Notice("puzzle_files.key_twice", key=quoted("grid")), "Der Schlüssel „grid“ kommt"),
        (
            "es",
            Notice("books.no_hinted_puzzles", levels=["easy", "hard"]),
            "El libro no tiene pasatiempos de nivel fácil o difícil,",
        ),
        (
            "fr",
            Notice("unknown.did_you_mean", where=Where(Path("a.yaml"), 3), name="a : b"),
            "a.yaml, ligne 3\xa0: Vouliez-vous dire «\xa0a : b\xa0»\xa0?",
        ),
    ],
)
def test_a_translation_words_our_values_and_leaves_the_users_alone(language, notice, text):
    assert notice.text(wording=Wording(language)).startswith(text)


def test_the_bindings_and_the_labels_of_progress_are_among_the_terms():
    bindings = yaml.safe_load((ROOT / "templates" / "books" / "bindings.yaml").read_text("utf-8"))["bindings"]
    texts = {each.get(key) for each in bindings.values() for key in ("title", "instructions", "too_long")}
    labels = {
        argument.value
        for tree in SOURCES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("tracked", "progress"))
        for argument in node.args
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }
    assert "Puzzles" in labels
    assert (texts | labels) - set(messages("terms").values()) == {None, "Amazon KDP", "Lulu"}
    assert Wording("de").term("Puzzles") == "Rätsel"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_notice_names_a_clue_as_the_sheet_does(language):
    printed = yaml.load(
        (ROOT / "templates" / "languages" / f"{language}.yaml").read_bytes(), yaml.CBaseLoader
    )
    assert {Wording(language).term(clue) for clue in CLUES} == set(printed["clue_name"].values())
