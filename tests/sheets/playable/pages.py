"""Reading an HTML file of puzzles back, and playing on a board as a person does."""

import json
import re
from pathlib import Path

from printkit.cards import DECK
from printkit.puzzles.model import cell_name
from tests.judge import solutions


def data_of(path):
    return json.loads(re.search(r'id="page">(.*?)</script>', Path(path).read_text("utf-8"), re.DOTALL)[1])


def answers(puzzle):
    """The card for each empty cell of one of a page's puzzles, as the outside judge finds them."""
    kind, size = puzzle["kind"].split("-")
    size, clues = int(size), puzzle["clues"]
    grid = [None if card is None else DECK[card].code for card in puzzle["grid"]]
    (found,) = solutions(
        kind, grid, [DECK[card].code for card in puzzle["cards"]], clues[:size], clues[size:]
    )
    return {cell_name(at, size): found[at] for at, given in enumerate(grid) if not given}


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def card(page, code, within=".pk-cards"):
    return page.locator(f"{within} [data-card='{code}']")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def message(page):
    return page.locator(".pk-dock .pk-message-text")


def marked(page, state):
    return page.locator(f".pk-cell[data-{state}]").evaluate_all("all => all.map(it => it.dataset.cell)")


def put(page, name, code):
    card(page, code).click()
    cell(page, name).click()


def type_in(page, name, keys):
    cell(page, name).focus()
    page.keyboard.type(keys)
