"""The commands of the compose prompt, and what it shows after each."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from printkit.api.compose import Draft, compose
from printkit.api.results import Report
from printkit.cards import RANKS
from printkit.cli import grids
from printkit.cli.compose import edits
from printkit.cli.compose.history import DraftHistory
from printkit.cli.console import Console
from printkit.errors import InputError
from printkit.names import suggest
from printkit.notices import Notice
from printkit.puzzles.formats.parsing import find_card, quoted, split_words, tidy
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS

_HELP = """\
  C4 5S             Put a card in a cell. Several pairs may share a line.
  remove C4 6H      Take cards off the grid; they join the cards to place.
  row 2 5H . 3S ... Fill a whole row, or a column: column B ...
{clues}\
  cards 2S 3S ...   Set the cards to place; 'cards all' allows the rest of the deck.
  undo, redo        Go back or forward one change, or more: undo 5
  show, check       Show the grid; say why it is not unique and what would settle it.
  complete [LEVEL]  Make it a unique puzzle, keeping what you chose.
  new [LEVEL]       Start again: empty, or from an easy, medium, hard or expert puzzle.
{sizes}\
  load FILE [N]     Start again from a file, or from puzzle N in it.
  save [FILE]       Save as text or .json, finished or not. save! replaces a file.
  print [FILE]      Write the sheet and its solution as a PDF. print! replaces a file.
  quit              Leave, saving anything unsaved. quit! leaves without."""
_CLUE_HELP = """\
  row 2 two pairs   Set a clue, also for a column: column B a pair. ? unsets it.
  clues             List the clues.
"""
_SIZE_HELP = """\
  new SIZE [LEVEL]  The same on a grid of another size, from {first} to {last}: new 5 easy
"""
_SYNONYMS = {
    **dict.fromkeys(("put", "set", "add"), "place"),
    **dict.fromkeys(("rm", "delete", "del", "erase", "clear"), "remove"),
    **dict.fromkeys(("exit", "q"), "quit"),
    **{"u": "undo", "h": "help", "?": "help", "col": "column", "generate": "new", "open": "load"},
}
_SIZE = re.compile(r"\b([0-9]{1,3})(?:[x×]\1)?\b", re.IGNORECASE)
_COMMAND = re.compile(r"\s*([^\W\d]+|\?)?(!?)(.*)", re.DOTALL)


class Prompt:
    """Executes one line at a time, until `finished`."""

    def __init__(
        self,
        history: DraftHistory,
        printer: Callable[[Draft, str | None], Report],
        seed: int | None,
        console: Console,
    ) -> None:
        self._console = console
        self.finished = False
        self.discarding = False
        self._history = history
        self._printer = printer
        self._seed = seed
        self._forced = False  # whether the current command ended with !
        self._commands: dict[str, Callable[[str], None]] = {
            "place": partial(self._edit, edits.place),
            "remove": partial(self._edit, edits.remove),
            "row": lambda rest: self._edit(edits.set_line, f"row {rest}"),
            "column": lambda rest: self._edit(edits.set_line, f"column {rest}"),
            "clue": partial(self._edit, edits.set_clue),
            "cards": partial(self._edit, edits.set_cards),
            "clues": self._list_clues,
            "undo": partial(self._undo_or_redo, history.undo, "undo"),
            "redo": partial(self._undo_or_redo, history.redo, "redo"),
            "show": lambda _: self.show(),
            "check": self._check,
            "complete": self._complete,
            "new": self.new,
            "load": self._load,
            "save": lambda name: console.report(history.save(_file_name(name), replace=self._forced)),
            "print": lambda name: console.report(
                history.print(_file_name(name), self._printer, replace=self._forced)
            ),
            "help": self._help,
            "quit": self._quit,
        }

    @property
    def _kind(self) -> Kind:
        return _kind_of(self._history.draft)

    def execute(self, line: str) -> None:
        words = _words(line)
        if not words or words[0].startswith("#"):
            return
        parts = _COMMAND.match(line)
        assert parts
        name, self._forced = (parts[1] or "").lower(), bool(parts[2])
        if edits.is_cell(self._history.draft, words[0]) or find_card(words[0]):
            self._edit(edits.place, line)
        elif command := self._commands.get(_SYNONYMS.get(name, name)):
            command(parts[3].strip())
        elif len(words[0]) == 1 and words[0].isalnum():
            self._edit(edits.set_line, line)
        elif any(map(str.isdigit, words[0])):
            self._edit(edits.place, line)
        else:
            suggestion = suggest(words[0], self._commands)
            raise InputError("terminal.unknown_command", name=quoted(words[0]), suggestion=suggestion)

    def show(self) -> None:
        draft = self._history.draft
        self._console.warn(draft.warnings)
        grids.show(["", *draw_draft(draft), ""])
        check = draft.check(settle=False)
        lines = [f"Now {grids.verdict(check)}"]
        if check.problem or check.verdict == "impossible":
            lines += grids.details(check)
        grids.show(lines)

    def new(self, rest: str) -> None:
        """Start again. `rest` may name a level, and a size other than the draft's."""
        sized = _SIZE.search(rest)
        level = _SIZE.sub("", rest, count=1).strip()
        draft = compose(self._kind.name, grid=int(sized[1]) if sized else self._kind.size)
        self._start(draft.complete(level, seed=self._next_seed()) if level else draft, saved=not level)

    def _edit(self, edit: Callable[[Draft, list[str]], Draft], rest: str) -> None:
        self._history.change(edit(self._history.draft, _words(rest)))
        self.show()

    def _undo_or_redo(self, step: Callable[[], bool], name: str, count: str) -> None:
        if not re.fullmatch("([1-9][0-9]{0,8})?", count):
            raise InputError("terminal.give_count", command=name)
        if not step():
            raise InputError("terminal.nothing_to_repeat", command=name)
        for _ in range(int(count or 1) - 1):
            if not step():
                break
        self.show()

    def _check(self, _: str) -> None:
        check = self._history.draft.check()
        grids.show([f"It is {grids.verdict(check)}", *grids.details(check)])

    def _complete(self, level: str) -> None:
        print("Completing...", flush=True)
        self._history.change(self._history.draft.complete(level or None, seed=self._next_seed()))
        self.show()
        if level and self._history.draft.check().level != level.lower():
            print(f"That is as near to {level.lower()} as it came. Undo and try again, or give it more room.")

    def _next_seed(self) -> int | None:
        """Count the seed up, so that it repeats all that is typed, yet each try gives another puzzle."""
        seed = self._seed
        self._seed = None if seed is None else seed + 1
        return seed

    def _load(self, rest: str) -> None:
        parts = re.fullmatch(r"(.+?)(?:\s+([0-9]{1,9}))?", rest)
        if not parts:
            raise InputError("terminal.give_file")
        number = int(parts[2]) if parts[2] else None
        self._start(compose(source=_file_name(parts[1]), number=number), saved=True)

    def _start(self, draft: Draft, *, saved: bool) -> None:
        unsaved = not self._history.is_saved
        self._history.start(draft, saved=saved)
        self.show()
        if unsaved:
            print("The draft before this one is not saved: 'undo' brings it back.")

    def _list_clues(self, _: str) -> None:
        kind = self._kind
        clues = Notice("terminal.clue_list", clues=kind.clues)
        print(grids.wrap(clues if kind.clues else Notice("drafts.no_clues", kind=kind.title)))

    def _help(self, _: str) -> None:
        first, *larger = self._kind.sizes
        sizes = _SIZE_HELP.format(first=first, last=larger[-1]) if larger else ""
        print(_HELP.format(clues=_CLUE_HELP if self._kind.clues else "", sizes=sizes))

    def _quit(self, _: str) -> None:
        self.finished, self.discarding = True, self._forced


def _words(text: str) -> list[str]:
    return split_words(re.sub("[=:|]", " ", tidy(text)))


def _file_name(text: str) -> str:
    """Strip the quotes that terminals put round a file that is dragged in."""
    return text.strip("\"'")


def _kind_of(draft: Draft) -> Kind:
    return KINDS[draft.kind].sized(len(draft.grid))


def draw_draft(draft: Draft) -> Iterator[str]:
    """Draw the grid, with each row's clue beside it, then the columns' clues and the cards to place."""
    kind = _kind_of(draft)
    size = kind.size
    clues = [(name, clue or "?") for name, clue in draft.clues.items()]
    letters, *rows = grids.grid(draft.grid)
    yield letters
    for at, row in enumerate(rows):
        yield f"{row} {clues[at][1]}" if clues else row
    if clues:
        # Each column's clue hangs below it, the last first, so that no two overlap.
        for at in reversed(range(size)):
            yield "     " + "|    " * at + clues[size + at][1]
    empty = sum(row.count(None) for row in draft.grid)
    if empty and len(draft.cards) > empty and len(draft.cards) + size * size - empty >= len(kind.deck):
        code = "terminal.fill_from_deck" if kind.ranks == RANKS else "terminal.fill_from_short_deck"
        yield grids.wrap(Notice(code, empty=empty, lowest=kind.ranks[0], highest=kind.ranks[-1]))
    elif empty or draft.cards:
        yield grids.wrap(Notice("terminal.cards_to_place", empty=empty, cards=len(draft.cards)))
        for _, suit in groupby(draft.cards, key=lambda code: code[-1]):
            yield "    " + " ".join(map(grids.card, suit))
    else:
        yield "  The grid is full: remove cards, or let 'complete' choose which."
