"""A language: its messages, and how they are looked up and filled."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeAlias, TypeVar

from printkit.cards import DECK, PACKS, STANDARD, SUIT_SYMBOLS, Card
from printkit.direction import isolate_values
from printkit.errors import InputError
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, key_of
from printkit.grammar import ENGLISH, PLURAL_FORMS, Conjunction, Grammar, grammar_of, tie_punctuation
from printkit.names import suggest

LETTERED_RANKS = ("A", "J", "Q", "K")
# In the English file, it lists blanks that translations of the messages beside it may use too.
MAY_USE = "may_use"

_Value: TypeAlias = Scalar | YamlList | YamlMap
_Form = TypeVar("_Form")

BLANK = re.compile(r"\{([^{}]*)\}")
_LETTER = re.compile(r"\{([AJQK])\}")


def is_plural(node: YamlNode) -> bool:
    """Say whether this is one message with a form for each kind of number."""
    return isinstance(node, YamlMap) and "other" in node and node.keys() <= PLURAL_FORMS


def is_group(node: YamlNode) -> bool:
    """Say whether this holds several messages, each under its name."""
    return isinstance(node, YamlMap) and not is_plural(node)


class Language:
    """A language's messages and grammar.

    `layers` are its file and those that it extends, down to English. The first to have a message wins.
    Cards are named as in the `pack` called `pack_name`, whose own messages come before all others.
    """

    def __init__(self, layers: Sequence[YamlMap], pack_name: str = STANDARD) -> None:
        self._layers, self.pack_name, self.pack = layers, pack_name, PACKS[pack_name]
        self._pack_layers = _values_at(_groups_at(layers, "packs"), pack_name)
        self._symbols = {ord(SUIT_SYMBOLS[suit]): symbol for suit, symbol in self.pack.symbols.items()}
        self._in_packs = {pack_name: self}
        self._messages: dict[str, _Value] = {}

    def with_pack(self, name: str) -> "Language":
        """Return the same language for the cards of another pack."""
        if name not in self._in_packs:
            other = Language(self._layers, name)
            other._in_packs = self._in_packs
            self._in_packs.setdefault(name, other)
        return self._in_packs[name]

    @cached_property
    def tag(self) -> str:
        """The code of its locale, such as de or pt-BR."""
        return str(self._look_up("locale")[0]).replace("_", "-")

    @property
    def is_english(self) -> bool:
        """Whether it follows English grammar, as a user's file with no `locale` does."""
        return self.tag.partition("-")[0] == ENGLISH

    @property
    def is_translation(self) -> bool:
        """Whether any file lies over our own English words, whatever its locale."""
        return len(self._layers) > 1

    @cached_property
    def letters(self) -> Mapping[str, str]:
        """What a card shows for each of the ranks A, J, Q and K."""
        own = {rank: str(self._look_up(f"letters.{rank}")[0]) for rank in LETTERED_RANKS}
        return {**own, **self.pack.letters}

    @property
    def spine_reads_up(self) -> bool:
        return str(self._look_up("spine")[0]).lower() == "up"

    def rank(self, rank: str) -> str:
        """Return what a card shows for a rank."""
        return self.letters.get(rank, rank)

    def card(self, card: Card) -> str:
        """Return a card's short name, such as 10♠, or B♥ in German."""
        return self._cards[card]

    def join(self, items: Iterable[str], conjunction: Conjunction = "and") -> str:
        """Join items as a list in a sentence."""
        entries = list(items)
        return entries[0] if len(entries) == 1 else self._grammar.join(entries, conjunction)

    def plural_form(self, count: int) -> str:
        """Return the plural form for a number, such as one, few or other."""
        return self._grammar.plural_form(count)

    def choose_form(self, forms: Mapping[str, _Form], count: int | None) -> _Form:
        """Return the one of a text's plural `forms` that suits a number."""
        return forms.get("other" if count is None else self.plural_form(count)) or forms["other"]

    def number(self, value: float) -> str:
        return self._grammar.number(value)

    def say(self, key: str, count: int | None = None, /, **blanks: object) -> str:
        """Return the message at a key such as 'sheet.name', in its form for `count`, which fills {count}.

        Blanks are filled once, so what goes into them stays text. Any that is not given is left as it is.
        """
        found = self.messages(key)
        message = self.choose_form(found, count) if isinstance(found, YamlMap) else found
        text, pieces = _split_at_blanks(str(message))
        values = {name: f"{blanks[name]}" for name, _ in pieces if name in blanks}
        if values:
            values |= isolate_values(text + "".join([after for _, after in pieces]), values)
        for name, after in pieces:
            if name in values:
                text += values[name] + after
            elif name == "count" and count is not None:
                text += self.number(count) + after
            else:
                text += f"{{{name}}}{after}"
        return text

    def messages(self, key: str) -> _Value:
        """Return the message, the list or the whole group at a key. It must not be changed."""
        if key not in self._messages:
            self._messages[key] = self._merge(self._look_up(key))
        return self._messages[key]

    @cached_property
    def _cards(self) -> list[str]:
        return [self.rank(card.rank) + self.pack.symbols[card.suit] for card in DECK]

    @cached_property
    def _grammar(self) -> Grammar:
        return grammar_of(self.tag)

    def _look_up(self, key: str) -> Sequence[_Value]:
        """Return what each layer has at a key."""
        nodes: Sequence[object] = [*self._pack_layers, *self._layers]
        for name in key.split("."):
            groups = [node for node in nodes if isinstance(node, Mapping)]
            found = _values_at(groups, key_of(name))
            if not found:
                suggestion = suggest(name, groups[-1] if groups else ())
                raise InputError("language.no_message", name=key, suggestion=suggestion)
            nodes = found
        return found

    def _merge(self, written: Sequence[_Value]) -> _Value:
        """Merge the layers' values for one key, with the cards' letters and symbols, and tied punctuation."""
        own, english = written[0], written[-1]
        if isinstance(own, Scalar):
            text = _LETTER.sub(lambda blank: self.letters[blank[1]], own).translate(self._symbols)
            message = Scalar(tie_punctuation(text))
            message.where, message.quoted = own.where, True
            return message
        if isinstance(own, YamlList):
            return own.with_values(self._merge([item]) for item in own if item is not None)
        groups = [own] if is_plural(own) else [node for node in written if isinstance(node, YamlMap)]
        keys = YamlMap(english.where)
        for name, where in groups[-1].lines.items():
            if name != MAY_USE and (found := _values_at(groups, name)):
                keys.put(name, self._merge(found), where)
        return keys


def _values_at(groups: Iterable[Mapping[str, YamlNode]], name: str) -> list[_Value]:
    return [node for group in groups if (node := group.get(name)) is not None]


def _groups_at(groups: Iterable[Mapping[str, YamlNode]], name: str) -> list[YamlMap]:
    return [node for node in _values_at(groups, name) if isinstance(node, YamlMap)]


@lru_cache(maxsize=1024)
def _split_at_blanks(message: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """Return the text before the first blank, and each blank's name, with the text after it."""
    first, *rest = BLANK.split(message)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))
