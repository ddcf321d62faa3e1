"""Merging two changes to one value, entry by entry in a list and key by key in a mapping."""

import json
from collections.abc import Hashable, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from printkit.web.project.values import UNSET

_Entries = dict[Hashable, Any]


class Merged(NamedTuple):
    value: Any
    clashes: bool = False  # whether both changed the same thing, in different ways


def merge(base: Any, present: Any, wanted: Any) -> Merged:
    """Make the change from `base` to `wanted` in the `present` value. Where they clash, `wanted` wins."""
    if is_same(present, base):
        return Merged(wanted)
    if is_same(wanted, base) or is_same(wanted, present):
        return Merged(present)
    if all(isinstance(each, dict) for each in (base, present, wanted)):
        return _merge_keys(base, present, wanted)
    if all(isinstance(each, list) for each in (base, present, wanted)):
        return _merge_lists(base, present, wanted)
    return Merged(wanted, clashes=True)


def is_same(one: Any, other: Any) -> bool:
    """Say whether two values are the same once saved, since a field may hold 12 or "12"."""
    return bool(_as_saved(one) == _as_saved(other))


def _as_saved(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_saved(each) for key, each in value.items()}
    if isinstance(value, list):
        return _as_saved(value[0]) if len(value) == 1 else list(map(_as_saved, value))
    if value is None or value is UNSET:
        return value
    return str(value).removeprefix("\ufeff")


def _merge_keys(base: _Entries, present: _Entries, wanted: _Entries) -> Merged:
    merged = {
        key: merge(*(each.get(key, UNSET) for each in (base, present, wanted))) for key in present | wanted
    }
    kept = {key: each.value for key, each in merged.items() if each.value is not UNSET}
    return Merged(kept, any(each.clashes for each in merged.values()))


def _merge_lists(base: list[Any], present: list[Any], wanted: list[Any]) -> Merged:
    in_present, in_wanted = _identify(present, base), _identify(wanted, base)
    entries, clashes = _merge_keys(dict(enumerate(base)), in_present, in_wanted)
    shared = [key for key in range(len(base)) if key in in_present and key in in_wanted]
    present_order, wanted_order = ([key for key in each if key in shared] for each in (in_present, in_wanted))
    orders_clash = shared != present_order != wanted_order != shared
    leading, other = (in_present, in_wanted) if wanted_order == shared else (in_wanted, in_present)
    keys, place = list(leading), 0
    for key in other:  # Each of the rest goes after the entry that it followed.
        if key not in keys:
            keys.insert(place, key)
        place = keys.index(key) + 1
    return Merged([entries[key] for key in keys if key in entries], clashes or orders_clash)


def _identify(changed: list[Any], base: list[Any]) -> _Entries:
    """Key each entry by its place in `base`, or by its content if it is new.

    Unchanged runs are paired first, so that equal entries keep their order, and then the most alike.
    """
    texts, base_texts = (
        [json.dumps(_as_saved(entry), sort_keys=True) for entry in each] for each in (changed, base)
    )
    runs = SequenceMatcher(None, texts, base_texts, autojunk=False).get_matching_blocks()
    places = {run.a + step: run.b + step for run in runs for step in range(run.size)}
    pairs = sorted(
        (-likeness, abs(at - was_at), at, was_at)
        for at, entry in enumerate(changed)
        if at not in places
        for was_at, earlier in enumerate(base)
        if (likeness := _likeness(entry, earlier)) or (at == was_at and len(changed) == len(base))
    )
    for *_, at, was_at in pairs:
        if at not in places and was_at not in places.values():
            places[at] = was_at
    return {places.get(at, (text, texts[:at].count(text))): changed[at] for at, text in enumerate(texts)}


def _likeness(one: Any, other: Any) -> float:
    """Return 1 for the same value, and for mappings the share of their keys and values that is the same."""
    if not (isinstance(one, Mapping) and isinstance(other, Mapping) and one):
        return is_same(one, other)
    alike = sum(1 + is_same(one[key], other[key]) for key in one.keys() & other.keys())
    return alike / (2 * len(one.keys() | other.keys()))
