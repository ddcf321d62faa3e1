"""The compose screen's routes. A draft is a puzzle file in a project, and the browser sends it each time."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from printkit import limits
from printkit.api.compose import ComposeOptions, Draft, draft_file, start_draft
from printkit.language import use_language
from printkit.layouts.theme import load_theme
from printkit.notices import NoticeText
from printkit.puzzles.formats.parsing import cell_names
from printkit.puzzles.kinds import KINDS
from printkit.sheets.playable.data import appearance_data, kind_data
from printkit.web.notices import Json
from printkit.web.request import read_field
from printkit.web.routes.files import download_link
from printkit.web.routing import task_route
from printkit.web.worker import Task

_COMMENT = re.compile(r"#.*\n?")


def board(task: Task) -> Json:
    """Describe a board of the draft's kind and size, with cards in `language` and words in `app_language`."""
    draft = _read_draft(task)
    use_language(task.field("language", str, ""), task.files)
    kind = KINDS[draft.kind].sized(len(draft.grid))
    appearance, rules = appearance_data(load_theme()), kind_data(kind, kind.clues)
    use_language(task.field("app_language", str, ""))
    in_app_language = appearance_data(load_theme())
    return {
        "appearance": appearance | {key: in_app_language[key] for key in ("language", "words")},
        "kind": rules,
    }


def begin(task: Task) -> Json:
    """Start an empty draft, or open the one in a file."""
    kind, source = (task.field(name, str, "") or None for name in ("kind", "source"))
    grid, number = (task.field(name, int, 0) or None for name in ("grid", "number"))
    return _draft_json(start_draft(ComposeOptions(kind, source=source, grid=grid, number=number), task.files))


def set_given(task: Task) -> Json:
    """Put a card in a cell, moving it if it is on the grid already; or with no card, empty the cell."""
    draft, card = _read_draft(task), task.field("card", str, "") or None
    for cell, given in zip(cell_names(len(draft.grid)), _givens(draft), strict=True):
        if card and given == card:
            draft = draft.with_given(cell, None)
    return _changed_json(task, draft.with_given(task.field("cell", str), card))


def add_givens(task: Task) -> Json:
    """Put several cards in their cells, as one change."""
    draft, givens = _read_draft(task), task.field("givens", dict)
    for cell in givens:
        draft = draft.with_given(cell, read_field(givens, cell, str))
    return _changed_json(task, draft)


def set_clue(task: Task) -> Json:
    line, clue = task.field("line", str), task.field("clue", str, "") or None
    return _changed_json(task, _read_draft(task).with_clue(line, clue))


def toggle_card(task: Task) -> Json:
    """Add a card to those to place, or take it away; or with no card, allow the rest of the deck."""
    draft, card = _read_draft(task), task.field("card", str, "")
    return _changed_json(task, draft.with_cards(set(draft.cards) ^ {card} if card else None))


def complete(task: Task) -> Json:
    return _changed_json(task, _read_draft(task).complete(task.field("level", str, "") or None))


def verdict(task: Task) -> Json:
    check = _read_draft(task).check(settle=task.field("settle", bool, False))
    problem = check.problem.notice if isinstance(check.problem, NoticeText) else None
    return asdict(check) | {"passed": check.passed, "problem": problem}


def save(task: Task) -> Json:
    name, content = draft_file(_read_draft(task), "txt")
    return download_link(task.store, task.store.add_download(content), f"{name}.txt")


def _read_draft(task: Task) -> Draft:
    return start_draft(ComposeOptions(source=task.field("source", str)), task.files)


def _givens(draft: Draft) -> list[str | None]:
    return [given for row in draft.grid for given in row]


def _changed_json(task: Task, draft: Draft) -> Json:
    """Describe a changed draft, whose text starts with the comments that its file had."""
    text = task.files.read_text(Path(task.field("source", str)), limits.REQUEST_BYTES)
    return _draft_json(draft, [comment.rstrip() for comment in _COMMENT.findall(text)])


def _draft_json(draft: Draft, comments: Sequence[str] = ()) -> Json:
    return {
        # The writer's own comment calls it unfinished, which it may not be.
        "text": "\n".join([*comments, _COMMENT.sub("", str(draft))]),
        "kind": draft.kind,
        "grid": _givens(draft),
        "cards": draft.cards,
        "clues": list(draft.clues.values()),
        "warnings": [each.notice for each in draft.warnings if isinstance(each, NoticeText)],
    }


ROUTES = [
    task_route(f"/api/composing/{handler.__name__}", handler)
    for handler in (board, begin, set_given, add_givens, set_clue, toggle_card, complete, verdict, save)
]
