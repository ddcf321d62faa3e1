"""Finding clues in a line of text: by name, by the plain meaning that a sheet prints beside it, or both."""

import re
from collections.abc import Sequence
from functools import cache

from printkit.puzzles.formats.parsing import BLANKS, clue_key, split_words
from printkit.puzzles.kind import Kind

# Meanings that differ only in order, in small words or in spelling out a number count as the same.
_SYNONYMS = {"two": "2", "three": "3", "four": "4", "five": "5", "ten": "10", "no": "not", "row": "run"}
_SYNONYMS |= {"kind": "rank", "value": "rank", "ranks": "rank", "suits": "suit", "pairs": "pair"}
_SMALL_WORDS = frozenset(
    {"a", "ace", "all", "and", "another", "at", "but", "cards", "each", "in", "least", "of", "one", "1"}
    | {"more", "or", "other", "same", "the", "to", "with"}
)
_LONGEST_MEANING = 14  # in words
_BRACKETS = str.maketrans("():/", "    ")


class ClueFinder:
    """Knows the clues of some kinds of puzzle. Get one from `clue_finder`."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self._by_name = {clue_key(clue): clue for kind in kinds for clue in kind.clues}
        self._by_meaning = {
            _meaning_key(meaning): clue
            for kind in kinds
            for clue, meanings in kind.clue_meanings.items()
            for meaning in meanings
        }
        self._meaning_words = {word for key in self._by_meaning for word in key}
        self._longest_name = max((len(clue.split()) for clue in self._by_name.values()), default=0)

    def find(self, text: str) -> str | None:
        """Return the one clue that `text` gives, if it does."""
        if clue := self._by_name.get(clue_key(text)):
            return clue
        clues = self.split(text)
        return clues[0] if len(clues) == 1 else self._find_by_meaning(text)

    def split(self, text: str) -> list[str | None]:
        """Return the clues that `text` names, with None for a blank; or none, if it holds anything else."""
        words, clues = _words(text), list[str | None]()
        while words:
            clue, length = (None, 1) if words[0] in BLANKS else self._match_clue(words)
            if not length:
                return []
            clues.append(clue)
            del words[:length]
        return clues

    def begins(self, text: str, first_field: str) -> bool:
        """Say whether `text` begins with a clue."""
        return bool(self._match_clue(_words(text[:200]))[0] or self._find_by_meaning(first_field))

    def restates(self, text: str, clues: Sequence[str | None]) -> bool:
        """Say whether `text` holds only the names or the meanings of `clues`, in their order."""
        words = _words(text)
        for clue in filter(None, clues):
            name, length = self._match_name(words)
            length = length if name == clue else self._match_meaning(words, clue)
            if not length:
                break
            del words[:length]
        return not words

    def is_glossary(self, text: str) -> bool:
        """Say whether `text` holds only names, each followed by its meaning."""
        words = _words(text)
        while words:
            clue, length = self._match_name(words)
            if not (clue and (meaning := self._match_meaning(words[length:], clue))):
                return False
            del words[: length + meaning]
        return True

    def _find_by_meaning(self, text: str) -> str | None:
        # Two words, such as 'to pairs', are more likely a misspelt name.
        return self._by_meaning.get(_meaning_key(text)) if len(text.split()) > 2 else None

    def _match_clue(self, words: list[str]) -> tuple[str | None, int]:
        """Return the clue whose name comes first, or just after its meaning, and the words that it takes."""
        clue, length = self._match_name(words)
        if clue:
            rest = words[length:]
            return clue, length + (0 if self._match_name(rest)[0] else self._match_meaning(rest, clue))
        for start in range(1, min(len(words), _LONGEST_MEANING)):
            key = _meaning_key(" ".join(words[:start]))
            if not self._meaning_words.issuperset(key):
                break
            if meant := self._by_meaning.get(key):
                clue, length = self._match_name(words[start:])
                if clue == meant:
                    return clue, start + length
        return None, 0

    def _match_name(self, words: list[str]) -> tuple[str | None, int]:
        for length in range(1, self._longest_name + 1):
            if clue := self._by_name.get(clue_key(" ".join(words[:length]).strip(".*"))):
                return clue, length
        return None, 0

    def _match_meaning(self, words: list[str], clue: str) -> int:
        """Count the first words that say what `clue` means."""
        for length in range(min(len(words), _LONGEST_MEANING), 0, -1):
            meant = self._by_meaning.get(_meaning_key(" ".join(words[:length])))
            if meant == clue and words[length - 1] not in BLANKS:
                return length
        return 0


@cache
def clue_finder(*kinds: Kind) -> ClueFinder:
    return ClueFinder(kinds)


def _words(text: str) -> list[str]:
    return split_words(text.translate(_BRACKETS))


def _meaning_key(text: str) -> tuple[str, ...]:
    words = (_SYNONYMS.get(word, word) for word in re.findall(r"[^\W_]+", text.lower()))
    return tuple(sorted(word for word in words if word not in _SMALL_WORDS))
