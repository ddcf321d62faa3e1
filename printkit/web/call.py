"""One piece of work for the browser, as the function that does it sees it."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar
from urllib.parse import urlencode

from printkit.api.command import Context
from printkit.errors import InputError
from printkit.progress import Progress
from printkit.web.store import Store
from printkit.web.user_files import plain_name

Value = TypeVar("Value")
Json: TypeAlias = dict[str, Any]
_REQUIRED: Any = object()
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


def field_of(body: Mapping[str, Any], name: str, kind: type[Value], default: Value = _REQUIRED) -> Value:
    """One value of a JSON object. Null counts as not given."""
    value = body.get(name)
    if value is None and default is not _REQUIRED:
        return default
    if type(value) is not kind:
        raise InputError(f"The request's '{name}' should be {_KINDS.get(kind, kind.__name__)}.")
    return value


class Offered(NamedTuple):
    """A file that waits to be downloaded."""

    name: str
    key: str


@dataclass(frozen=True)
class Call:
    """`progress` raises when the call has been cancelled."""

    body: Json
    store: Store
    progress: Progress
    context: Context

    def field(self, name: str, kind: type[Value], default: Value = _REQUIRED) -> Value:
        return field_of(self.body, name, kind, default)

    def offer(self, name: str, content: bytes) -> Json:
        """Keep a file for download."""
        return self.link(Offered(name, self.keep(content)))

    def keep(self, content: bytes) -> str:
        """The key of a new file among the downloads."""
        self.store.downloads.put(key := secrets.token_hex(8), content)
        return key

    def link(self, offered: Offered) -> Json:
        name = plain_name(offered.name)
        return {
            "name": name,
            "url": f"api/files/{offered.key}?{urlencode({'name': name})}",
            "size": self.store.downloads.path(offered.key).stat().st_size,
        }


# It is sent to a worker by its name, so it stands at the top level of a module.
Work: TypeAlias = Callable[[Call], object]
