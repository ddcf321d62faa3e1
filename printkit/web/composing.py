"""Composing on screen. The browser keeps the draft as a puzzle file, and sends it with each call."""

from dataclasses import asdict

from printkit.api.compose import ComposeOptions, Draft, draft_file, start_draft
from printkit.language import use_language
from printkit.layouts.theme import load_theme
from printkit.puzzles.formats.notation import cell_names
from printkit.puzzles.kinds import KINDS
from printkit.web.call import Call, Json
from printkit.web.calls import call_route
from printkit.web.wording import described_warning


def board(call: Call) -> Json:
    """The words, colours and rules for a board of the draft's kind and size."""
    from printkit.sheets.playable.data import appearance_data, kind_data

    draft = _draft(call)
    use_language(call.field("language", str, ""), call.context.files)
    kind = KINDS[draft.kind].sized(len(draft.grid))
    return {"look": appearance_data(load_theme()), "kind": kind_data(kind, kind.clues)}


def begin(call: Call) -> Json:
    """An empty draft, or the one in a file."""
    kind, source = (call.field(name, str, "") or None for name in ("kind", "source"))
    grid, number = (call.field(name, int, 0) or None for name in ("grid", "number"))
    return _described(
        start_draft(ComposeOptions(kind, source=source, grid=grid, number=number), call.context.files)
    )


def give(call: Call) -> Json:
    """Put a card in a cell, moving it if it is on the grid already; or with no card, empty the cell."""
    draft, card = _draft(call), call.field("card", str, "") or None
    for cell, given in zip(cell_names(len(draft.grid)), _flat(draft), strict=True):
        if card and given == card:
            draft = draft.with_given(cell, None)
    return _described(draft.with_given(call.field("cell", str), card))


def set_clue(call: Call) -> Json:
    return _described(_draft(call).with_clue(call.field("line", str), call.field("clue", str, "") or None))


def toggle_card(call: Call) -> Json:
    """Add a card to those to place, or take it away; or with no card, allow the rest of the deck."""
    draft, card = _draft(call), call.field("card", str, "")
    return _described(draft.with_cards(set(draft.cards) ^ {card} if card else None))


def complete(call: Call) -> Json:
    return _described(_draft(call).complete(call.field("level", str, "") or None))


def verdict(call: Call) -> Json:
    check = _draft(call).check(settle=call.field("settle", bool, False))
    return asdict(check) | {"passed": check.passed}


def save(call: Call) -> Json:
    name, content = draft_file(_draft(call), "txt")
    return call.offer(f"{name}.txt", content)


def _draft(call: Call) -> Draft:
    return start_draft(ComposeOptions(source=call.field("source", str)), call.context.files)


def _flat(draft: Draft) -> list[str | None]:
    return [given for row in draft.grid for given in row]


def _described(draft: Draft) -> Json:
    return {
        "text": str(draft),
        "kind": draft.kind,
        "grid": _flat(draft),
        "cards": draft.cards,
        "clues": list(draft.clues.values()),
        "warnings": list(map(described_warning, draft.warnings)),
    }


ROUTES = [
    call_route(f"/api/composing/{work.__name__}", work)
    for work in (board, begin, give, set_clue, toggle_card, complete, verdict, save)
]
