"""A reader of the steps' English. It holds each sentence to its step, by the forms in claims.py."""

import re

from tests.puzzles.explain.board import as_plain
from tests.puzzles.explain.claims import CASES, CLASHES, FORMS, MEANINGS, StepReading
from tests.puzzles.explain.notation import ITEM

_CELL = r"\*\*[A-G][1-7]\*\*"
_BLANKS = {
    "cells": rf"{_CELL}(?:(?:, | and | or ){_CELL})*",
    "cards": rf"{ITEM}(?:(?:, or |, plus |, | and | or | other than | ){ITEM})*",
    "lines": r"(?:[Rr]ows?|[Cc]olumns?) [1-7A-G](?:(?:, | and )(?:columns? )?[1-7A-G])*",
    "steps": r"[Ss]teps? \d+(?:(?:, | and )\d+)*",
    "clue": "|".join(MEANINGS),
    "case": "|".join(CASES),
    "clash": "|".join(CLASHES),
}
_BLANK = re.compile(r"{(\w+)}")
_PATTERNS = {
    form: re.compile(_BLANK.sub(lambda blank: f"({_BLANKS[blank[1]]})", form) + "[.?]") for form in FORMS
}


def read(lines, step, before=None, steps=()):
    """Raises AssertionError unless the lines say only what the step holds, and all of its effect."""
    step = as_plain(step)
    said = StepReading(step, before and as_plain(before), steps)
    forms = [
        _read(sentence, said) for sentence in re.split(r"(?<=[.?]) ", " ".join(lines).replace("\u00a0", " "))
    ]
    effect = {("is", *step.placement)} if step.placement else {("is not", *each) for each in step.ruled_out}
    assert said.effect == effect, lines
    assert said.chain == [link.placement for link in step.links], lines
    return forms


def _read(sentence, said):
    for form, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(sentence):
            blanks = zip(_BLANK.findall(form), found.groups(), strict=True)
            assert FORMS[form](said, *(_value(name, text, said.size) for name, text in blanks)), sentence
            return form
    raise AssertionError(f"Not a known form of sentence: {sentence}")


def _value(blank, text, size):
    if blank == "cells":
        return {"ABCDEFG".index(x) + size * (int(y) - 1) for x, y in re.findall(r"([A-G])(\d)", text)}
    if blank == "steps":
        return [int(number) - 1 for number in re.findall(r"\d+", text)]
    if blank == "lines":
        names = re.findall(r"\b[1-7A-G]\b", text)
        return {int(name) - 1 if name.isdigit() else size + "ABCDEFG".index(name) for name in names}
    return text
