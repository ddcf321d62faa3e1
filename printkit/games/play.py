"""The spec of a solitaire's rules: what `play` allows at each place, and how to `win`."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from printkit.files.spec import Key, KeyList, Spec, as_list, parse_located, parsed_by
from printkit.games.card_sets import ONE_OR_MORE
from printkit.names import choose, normalise
from printkit.notices import Notice

SuitRule: TypeAlias = Literal["any", "same", "alternate"]
Runs: TypeAlias = Literal["never", "any", "by_free_space"]

GAP_RULES = ("after_lower", "before_higher", "lowest_after_highest", "beside_gap", "at_ends")
GOALS = ("all_on", "clear", "in_runs")
UNLIMITED = -1

# Each of these keys means nothing without the other.
_NEEDS = {"runs": "build", "redeals": "turn"}


def _parse_redeals(text: str) -> int:
    if normalise(text) == "unlimited":
        return UNLIMITED
    if not (text.isdecimal() and len(text) <= 2):
        raise ValueError(Notice("play.wrong_redeals"))
    return int(text)


def _parse_gap_rule(text: str) -> str:
    return choose(text, GAP_RULES, "unknown.value", key="gaps")


def _expand_any(value: Any) -> Any:
    """Let the word `any` stand for a rule that asks nothing."""
    if isinstance(value, str):
        parse_located(lambda text: choose(text, ["any"], "play.wrong_build"), value)
        return {}
    return value


class Build(Spec):
    """Which card may go on another. With no `step`, any rank may."""

    step: Annotated[tuple[int, ...], BeforeValidator(as_list), ONE_OR_MORE] = ()
    suit: SuitRule = "any"
    wrap: bool = False
    both_ways: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        for key in ("wrap", "both_ways"):
            if getattr(self, key) and not self.step:
                raise self.error(key, "play.needs_key", name=key, other="step")
        return self


class Play(Spec):
    """What may be put on one kind of place, and taken from it."""

    build: Annotated[
        Build | None, BeforeValidator(_expand_any, json_schema_input_type=Build | Literal["any"] | None)
    ] = None
    empty: str | None = None
    capacity: Annotated[int, Field(ge=1)] | None = None
    sources: Annotated[KeyList, Field(alias="from")] = ()
    in_order: bool = False
    take: Literal["top", "never"] = "top"
    runs: Runs = "never"
    turn: Key | None = None
    redeals: Annotated[int, parsed_by(_parse_redeals)] = 0
    gaps: Annotated[
        tuple[Annotated[str, parsed_by(_parse_gap_rule)], ...], BeforeValidator(as_list), ONE_OR_MORE
    ] = ()
    remove: str | None = None

    @property
    def used_keys(self) -> list[str]:
        """The keys that differ from their defaults, as a file spells them."""
        fields = type(self).model_fields.items()
        return [
            field.alias or name
            for name, field in fields
            if name != "origin" and getattr(self, name) != field.default
        ]

    @model_validator(mode="after")
    def _check(self) -> Self:
        used = self.used_keys
        for key, other in _NEEDS.items():
            if key in used and other not in used:
                raise self.error(key, "play.needs_key", name=key, other=other)
        clashes = [
            *(("turn", key) for key in used if key not in ("turn", "redeals", "remove")),
            *(("gaps", key) for key in used if key not in ("gaps", "remove")),
            ("runs", "take"),
        ]
        if self.capacity == 1:
            clashes.append(("build", "capacity"))
        if self.build and len(set(self.build.step)) > 1:
            clashes.append(("runs", "build"))
        for clash in clashes:
            if set(clash) <= set(used):
                key, other = clash if self._is_own(clash[0]) else reversed(clash)
                raise self.error(key, "play.contradiction", name=key, other=other)
        return self

    def _is_own(self, key: str) -> bool:
        """Say whether the user wrote a key, so that an error may point at it."""
        return bool(self.where(key) == self.origin.lines.get(key))


class Win(Spec):
    """When the game is won. A `score` falls by one with each move, and at 0 the game is lost."""

    all_on: KeyList = ()
    clear: KeyList = ()
    in_runs: KeyList = ()
    score: Annotated[int, Field(ge=2)] | None = None

    @property
    def goal(self) -> str:
        return next(key for key in GOALS if getattr(self, key))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(bool(getattr(self, key)) for key in GOALS) != 1:
            raise self.error("", "play.one_goal", keys=GOALS)
        return self
