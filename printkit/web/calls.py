"""Routes whose work is done by a worker, for as long as the browser waits for it."""

import asyncio
import json
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from printkit import limits
from printkit.web.call import Call, Json, Work
from printkit.web.worker import Message, Task
from printkit.web.workers import Workers

__all__ = ["Call", "RefusedError", "call_route", "json_object", "unless_abandoned"]

Result = TypeVar("Result")
_DEEPEST = 20


@dataclass
class RefusedError(Exception):
    """`error` is a sentence, or an error that is already described."""

    status: int
    error: object

    def response(self) -> Response:
        bare = {"message": self.error, "option": None, "file": None, "line": None}
        error = bare if isinstance(self.error, str) else self.error
        return Response(_line(Message("error", error)), self.status, media_type="application/json")


def call_route(path: str, work: Work) -> Route:
    """A POST of JSON, answered with a line of JSON for each report of progress and one for the outcome."""

    async def endpoint(request: Request) -> Response:
        return _Reports(request.app.state.workers, Task(work, json_object(await _body(request))))

    return Route(path, endpoint, methods=["POST"])


async def unless_abandoned(receive: Receive, work: Coroutine[Any, Any, Result]) -> Result:
    """Cancels `work`, and raises ClientDisconnect, if the browser stops waiting."""

    async def abandonment() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(abandonment())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def json_object(text: str | bytes) -> Json:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict) or _is_too_deep(found):
        raise RefusedError(400, "The request is not a JSON object that printkit can read.")
    return found


def _is_too_deep(body: Json) -> bool:
    level: list[object] = [body]
    for _ in range(_DEEPEST):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inner for value in values if isinstance(value, dict | list)]  # type: ignore[attr-defined]
    return bool(level)


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.REQUEST_BYTES:
            most = limits.REQUEST_BYTES // limits.MEGABYTE
            raise RefusedError(413, f"The choices and texts pass the limit of {most} MB.")
    return bytes(body)


class _Reports(Response):
    """Starlette's streaming response may notice that the browser has gone only when it next writes."""

    def __init__(self, workers: Workers, task: Task) -> None:
        self._workers, self._task = workers, task

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def report(message: Message) -> None:
            more = message.kind == "progress"
            await send({"type": "http.response.body", "body": _line(message), "more_body": more})

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await report(await unless_abandoned(receive, self._workers.run(self._task, report)))


def _line(message: Message) -> bytes:
    return json.dumps({message.kind: message.content}).encode() + b"\n"
