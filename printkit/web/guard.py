"""The check of each request's secret, Host and Origin, and the security headers of each answer."""

import secrets
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from printkit.notices import Notice
from printkit.web.address import Address
from printkit.web.notices import language_of, notice_json
from printkit.web.routing import RefusedError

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
_PAGE = (
    '<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width">'
    "<title>printkit</title>"
    '<p style="max-width: 30em; margin: 20vh auto; padding: 1em; font: 1.25rem/1.4 system-ui">{}</p>'
)


class Guard:
    """Lets in only a request whose path starts with the secret. `app` sees the rest of the path.

    Two paths need no secret: /open/TICKET leads to it once, and /proof/CHALLENGE lets an old tab check that
    it is still printkit that listens here.
    """

    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address
        ending = "" if address.port == _DEFAULT_PORT else f":{address.port}"
        self._hosts = {f"127.0.0.1{ending}", f"localhost{ending}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        first, slash, path = scope["path"].removeprefix("/").partition("/")
        app, headers, secret = self._app, Headers(scope=scope), self._address.secret
        if not self._is_same_origin(headers):
            app = _refusal(Notice("web.foreign_page"), headers)
        elif first == "proof":
            app = PlainTextResponse(self._address.proof(path))
        elif first == "open" and self._address.redeem(path):
            app = RedirectResponse(f"/{secret}/")
        elif not secrets.compare_digest(first.encode(errors="replace"), secret.encode()):
            app = _refusal(Notice("web.no_secret"), headers)
        elif not slash:
            app = RedirectResponse(f"/{secret}/")
        with suppress(ClientDisconnect):
            await app({**scope, "path": f"/{path}"}, receive, send_with_headers)

    def _is_same_origin(self, headers: Headers) -> bool:
        """Check Host and Origin. A site that points its name at this computer still sends that name."""
        host = headers.get("host")
        return host in self._hosts and all(origin == f"http://{host}" for origin in headers.getlist("origin"))


def _refusal(reason: Notice, headers: Headers) -> Response:
    """Refuse a request: in JSON, or with a page for someone who opened an old bookmark."""
    if "text/html" in headers.get("accept", ""):
        language = language_of(headers)
        return HTMLResponse(_PAGE.format(language, *notice_json(reason, language)["parts"]), 403)
    return RefusedError(403, reason).response(headers)
