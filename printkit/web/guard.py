"""Letting in only the browser that was given the address."""

import secrets
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from printkit.web.calls import RefusedError

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
    "font-src 'self' blob: data:; connect-src 'self' blob:; frame-src 'self' blob:; "
    "frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",  # The address holds the secret.
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_DEFAULT_PORT = 80
_NO_SECRET = (
    "This address is incomplete or out of date: printkit has a new one each time it starts. "
    "Open the whole address that is shown in the window where printkit is running."
)
_PAGE = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
    "<title>printkit</title>"
    '<p style="max-width: 30em; margin: 20vh auto; padding: 1em; font: 1.25rem/1.4 system-ui">{}</p>'
)


class Guard:
    """The secret is the first step of every path, and `app` sees only the rest."""

    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app, self._secret = app, secret
        ending = "" if port == _DEFAULT_PORT else f":{port}"
        self._hosts = {f"127.0.0.1{ending}", f"localhost{ending}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        secret, slash, path = scope["path"].removeprefix("/").partition("/")
        app, asked = self._app, Headers(scope=scope)
        if not self._is_own(asked):
            app = _refusal("printkit answers only its own pages.", asked)
        elif not secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode()):
            app = _refusal(_NO_SECRET, asked)
        elif not slash:
            app = RedirectResponse(f"/{self._secret}/")
        with suppress(ClientDisconnect):
            await app({**scope, "path": f"/{path}"}, receive, send_with_headers)

    def _is_own(self, headers: Headers) -> bool:
        """Another site can make its name stand for this computer, but the browser still sends that name."""
        host = headers.get("host")
        return host in self._hosts and all(origin == f"http://{host}" for origin in headers.getlist("origin"))


def _refusal(reason: str, asked: Headers) -> Response:
    """Someone who opens an old bookmark is to read a sentence, not JSON."""
    if "text/html" in asked.get("accept", ""):
        return HTMLResponse(_PAGE.format(reason), 403)
    return RefusedError(403, reason).response()
