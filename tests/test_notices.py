"""Notices are data, and every code in the source has a message that its values can fill."""

import ast
import pickle
import re
from pathlib import Path

import pytest

from printkit.notices import Notice, Option, Where, messages
from tests.running import ROOT

FOLDER = ROOT / "printkit" / "notices" / "en"
MESSAGES = {
    f"{file.stem}.{name}": text
    for file in FOLDER.glob("*.yaml")
    for name, text in messages(file.stem).items()
}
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
