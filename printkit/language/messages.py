"""A language: its messages, and how they are looked up and filled."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from printkit.cards import DECK, SUIT_SYMBOLS, Card
from printkit.errors import InputError
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, key_of
from printkit.grammar import ENGLISH, PLURAL_FORMS, Conjunction, Grammar, grammar_of
from printkit.names import suggest

LETTERED_RANKS = ("A", "J", "Q", "K")
# In the English file, it lists blanks that translations of the messages beside it may use too.
MAY_USE = "may_use"

BLANK = re.compile(r"\{([^{}]*)\}")
_LETTER = re.compile(r"\{([AJQK])\}")
# As French sets them. A colon or a guillemet that opens a word is an icon's name or a German quote.
_SPACE_AT_PUNCTUATION = re.compile(r" (?=[:;!?»](?![\w{*]))|(?<=«)(?<!\S«) ")


def tie_punctuation(text: str) -> str:
    """`text` with no-break spaces where a space sets its punctuation off."""
    return _SPACE_AT_PUNCTUATION.sub("\u00a0", text)


def is_plural(node: YamlNode) -> bool:
    """Whether this is one message with a form for each kind of number."""
    return isinstance(node, YamlMap) and "other" in node and node.keys() <= PLURAL_FORMS


def is_group(node: YamlNode) -> bool:
    return isinstance(node, YamlMap) and not is_plural(node)


class Language:
    """`layers` are its file and those that it extends, down to English. The first to have a message wins."""

    def __init__(self, layers: Sequence[Mapping[str, YamlNode]]) -> None:
        self._layers = layers
        self._found: dict[str, Scalar | YamlList | YamlMap] = {}

    @cached_property
    def tag(self) -> str:
        """Such as de or pt-BR."""
        return str(self._written("locale")[0]).replace("_", "-")

    @property
    def is_english(self) -> bool:
        return self.tag.partition("-")[0] == ENGLISH

    @cached_property
    def letters(self) -> Mapping[str, str]:
        """What a card shows for each of the ranks A, J, Q and K."""
        return {rank: str(self._written(f"letters.{rank}")[0]) for rank in LETTERED_RANKS}

    @property
    def spine_reads_up(self) -> bool:
        return str(self._written("spine")[0]).lower() == "up"

    def rank(self, rank: str) -> str:
        return self.letters.get(rank, rank)

    def card(self, card: Card) -> str:
        """Such as 10♠, or B♥ in German."""
        return self._cards[card]

    def listed(self, items: Iterable[str], joint: Conjunction = "and") -> str:
        entries = list(items)
        return entries[0] if len(entries) == 1 else self._grammar.join(entries, joint)

    def plural_form(self, count: int) -> str:
        """Such as one, few or other."""
        return self._grammar.plural_form(count)

    def number(self, value: float) -> str:
        return self._grammar.number(value)

    def say(self, key: str, count: int | None = None, /, **blanks: object) -> str:
        """The message at a path such as 'sheet.name', in its form for `count`, which also fills {count}.

        Blanks are filled once, so what goes into them stays text. Any that is not given is left as it is.
        """
        message = self.messages(key)
        if isinstance(message, YamlMap):
            form = "other" if count is None else self.plural_form(count)
            message = message.get(form) or message["other"]  # type: ignore[assignment]
        text, pieces = _pieces(str(message))
        for name, after in pieces:
            if name in blanks:
                text += f"{blanks[name]}{after}"
            elif name == "count" and count is not None:
                text += self.number(count) + after
            else:
                text += f"{{{name}}}{after}"
        return text

    def messages(self, key: str) -> Scalar | YamlList | YamlMap:
        """Whatever stands at a path: a message, a list of them or a whole group. It must not be changed."""
        if key not in self._found:
            self._found[key] = self._finished(self._written(key))
        return self._found[key]

    @cached_property
    def _cards(self) -> list[str]:
        return [self.rank(card.rank) + SUIT_SYMBOLS[card.suit] for card in DECK]

    @cached_property
    def _grammar(self) -> Grammar:
        return grammar_of(self.tag)

    def _written(self, key: str) -> Sequence[Scalar | YamlList | YamlMap]:
        """What each layer has at a path."""
        nodes: Sequence[object] = self._layers
        for name in key.split("."):
            groups = [node for node in nodes if isinstance(node, Mapping)]
            found = _under(groups, key_of(name))
            if not found:
                raise InputError(
                    f"no message is called '{key}'. {suggest(name, groups[-1] if groups else ())}"
                )
            nodes = found
        return found

    def _finished(self, written: Sequence[Scalar | YamlList | YamlMap]) -> Scalar | YamlList | YamlMap:
        own, english = written[0], written[-1]
        if isinstance(own, Scalar):
            text = _LETTER.sub(lambda blank: self.letters[blank[1]], own)
            message = Scalar(tie_punctuation(text))
            message.where, message.quoted = own.where, True
            return message
        if isinstance(own, YamlList):
            return own.holding(self._finished([item]) for item in own if item is not None)
        groups = [own] if is_plural(own) else [node for node in written if isinstance(node, YamlMap)]
        keys = YamlMap(english.where)
        for name, where in groups[-1].lines.items():
            if name != MAY_USE and (found := _under(groups, name)):
                keys.put(name, self._finished(found), where)
        return keys


def _under(groups: Iterable[Mapping[str, YamlNode]], name: str) -> list[Scalar | YamlList | YamlMap]:
    return [node for group in groups if (node := group.get(name)) is not None]


@lru_cache(maxsize=1024)
def _pieces(message: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The text before the first blank; then each blank's name, with the text after it."""
    first, *rest = BLANK.split(message)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))
