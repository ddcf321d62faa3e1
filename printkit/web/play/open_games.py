"""The rules of each game whose table is open, which are all that the server keeps between moves.

A request holds the whole game so far. If a restart has lost the rules, the page opens its table again.
"""

import pickle
from typing import TypeVar

from printkit.errors import InputError
from printkit.web.store import Store, digest

Rules = TypeVar("Rules")


def store_rules(store: Store, rules: object) -> str:
    """Keep what a game is played by, and return the id that the page sends with each move."""
    stored = pickle.dumps(rules)
    rules_id = digest(stored.hex())
    store.cache.put(f"{type(rules).__name__} {rules_id}", stored)
    return rules_id


def load_rules(store: Store, kind: type[Rules], rules_id: str) -> Rules:
    if not (stored := store.cache.get(f"{kind.__name__} {rules_id}")):
        raise InputError("moves.table_closed")
    rules: Rules = pickle.loads(stored)
    return rules
