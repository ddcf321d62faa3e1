"""What is printed for a game's title, suits and ranks. Options, files and art keep the game's own names."""

from printkit.decks.game import Game
from printkit.decks.pack import Face
from printkit.files.yaml.tree import key_of
from printkit.language import current_language
from printkit.layouts.content import Translated

_LETTERED_LOOKS = ("ace", "court")


class PrintedNames:
    def __init__(self, game: Game) -> None:
        self._names, language = game.names, current_language()
        # A J is a jack only if it looks like one. In an alphabet it stays a J.
        self._letters = {
            rank: Translated(rank, letter)
            for cards in game.cards.values()
            if cards and cards.look in _LETTERED_LOOKS
            for rank in cards.ranks
            if (letter := language.rank(rank)) != rank
        }

    def of(self, name: str) -> str | Translated:
        """A name that is the same word in this language keeps the spelling that its game gave it."""
        printed = self._names.get(key_of(name), name)
        return name if key_of(printed) == key_of(name) else Translated(name, printed)

    def of_rank(self, rank: str) -> str | Translated:
        return self._letters.get(rank) or self.of(rank)

    def of_card(self, face: Face) -> tuple[str | Translated, str | Translated]:
        """Its rank and its name. What a table's row holds is the user's own text."""
        if face.row:
            return face.rank, face.name
        rank = self.of_rank(face.rank) if face.look in _LETTERED_LOOKS else self.of(face.rank)
        return rank, rank if face.name == face.rank else self.of(face.name)
