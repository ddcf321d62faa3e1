"""Routes whose work a worker does for as long as the browser waits, and refusals as JSON."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from printkit import limits
from printkit.errors import InputError, PrintkitError
from printkit.notices import Notice, Wording
from printkit.run import Run
from printkit.web.notices import Json, language_of, to_json
from printkit.web.pool import WorkerPool
from printkit.web.worker import Handler, Message, WorkOrder

Result = TypeVar("Result")
_DEEPEST_JSON = 20


class RefusedError(Exception):
    """An error to answer with an HTTP status."""

    def __init__(self, status: int, error: Notice) -> None:
        super().__init__(error)
        self.status, self.error = status, error

    def response(self, headers: Headers) -> Response:
        return json_response(headers, {"error": self.error}, self.status)


def json_response(headers: Headers, answer: Json, status: int = 200) -> Response:
    """Answer the request that has these `headers`, in its language."""
    return Response(to_json(answer, language_of(headers)), status, media_type="application/json")


def task_route(path: str, handler: Handler, *, in_background: bool = False) -> Route:
    """Route a POST of JSON to a worker. The answer has a line for each progress report, then the outcome.

    Work `in_background` goes to the thumbnails' workers, so that no preview waits for it or loses its cache.
    """

    async def endpoint(request: Request) -> Response:
        order = WorkOrder(handler, parse_json_object(await _read_body(request)))
        state = request.app.state
        return _TaskResponse(state.thumbnail_workers if in_background else state.workers, order)

    return Route(path, endpoint, methods=["POST"])


def disk_route(path: str, handler: Callable[..., object], folders: Sequence[str] = ("projects",)) -> Route:
    """Route a POST of JSON to quick work on some of the app's `folders`, which must not wait for a worker."""

    def work(opened: list[object], body: Json) -> Message:
        try:
            with Run().active():
                return Message("result", handler(*opened, body))
        except PrintkitError as error:
            return Message("error", error.notice)

    async def endpoint(request: Request) -> Response:
        body = parse_json_object(await _read_body(request))
        message = await asyncio.to_thread(work, [getattr(request.app.state, name) for name in folders], body)
        return json_response(request.headers, {message.kind: message.content})

    return Route(path, endpoint, methods=["POST"])


async def run_task(request: Request, workers: WorkerPool, order: WorkOrder, error_status: int) -> Any:
    """Return a task's result, with no reports of progress. Its error is refused with `error_status`."""
    kind, content = await _while_connected(request.receive, workers.run(order))
    if kind == "error":
        raise RefusedError(error_status, content)
    return content


def parse_json_object(text: str | bytes) -> Json:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or _is_too_deep(body):
        raise RefusedError(400, Notice("web.not_json"))
    return body


async def _answer_error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = RefusedError(error.status_code, Notice("web.http_error", reason=error.detail))
    elif isinstance(error, InputError):
        error = RefusedError(422, error.notice)
    assert isinstance(error, RefusedError)
    return error.response(request.headers)


ERROR_HANDLERS = dict.fromkeys((RefusedError, HTTPException, InputError), _answer_error)


class _TaskResponse(Response):
    """Streams a task's messages. Starlette's stream may see that the browser has gone only as it writes."""

    def __init__(self, workers: WorkerPool, order: WorkOrder) -> None:
        self._workers, self._order = workers, order

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def report(message: Message) -> None:
            more = message.kind == "progress"
            language, content = language_of(Headers(scope=scope)), message.content
            if more:
                content = {**content, "doing": Wording(language).term(content["doing"])}
            line = to_json({message.kind: content}, language) + b"\n"
            await send({"type": "http.response.body", "body": line, "more_body": more})

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await report(await _while_connected(receive, self._workers.run(self._order, report)))


async def _while_connected(receive: Receive, work: Coroutine[Any, Any, Result]) -> Result:
    """Await `work`. If the browser stops waiting, cancel it and raise ClientDisconnect."""

    async def wait_for_disconnect() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(wait_for_disconnect())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def _is_too_deep(body: Json) -> bool:
    level: list[Any] = [body]
    for _ in range(_DEEPEST_JSON):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inner for value in values if isinstance(value, dict | list)]
    return bool(level)


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.REQUEST_BYTES:
            megabytes = limits.REQUEST_BYTES // limits.MEGABYTE
            raise RefusedError(413, Notice("web.request_too_large", megabytes=megabytes))
    return bytes(body)
