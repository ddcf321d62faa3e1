"""Who is let in, and what is sent with every answer."""

import json
from pathlib import Path

import httpx
import pytest

import printkit.web
from printkit.web.routes.files import MEDIA_TYPES
from tests.web.server import text_of

STATIC = Path(printkit.web.__file__).with_name("static")


def test_nothing_is_served_without_the_secret(app):
    root, secret, _ = app.address.rsplit("/", 2)
    assert len(secret) >= 24
    for start in ("", secret[:-1], f"{secret}x", secret.swapcase(), "%C3%A9%FF", f"x/{secret}"):
        for path in ("", "static/main.js", "api/catalogue"):
            refusal = app.http.get(f"{root}/{start}/{path}")
            assert refusal.status_code == 403
            assert secret not in refusal.text
    bookmark = app.http.get(f"{root}/old/", headers={"accept": "text/html,*/*"})
    assert bookmark.status_code == 403 and ">This address is" in bookmark.text
    assert app.http.post(f"{root}/api/project/file", content=b"x").status_code == 403
    assert app.http.get(f"{root}/{secret}", follow_redirects=True).url == app.address


def test_a_foreign_host_or_origin_is_refused(app):
    port = httpx.URL(app.address).port
    foreign = [
        {"host": f"printkit.example:{port}"},
        {"host": f"127.0.0.1.example:{port}"},
        {"host": "127.0.0.1"},
        {"origin": "null"},
        {"origin": "http://printkit.example"},
        {"origin": f"http://127.0.0.1:{port + 1}"},
    ]
    for headers in foreign:
        assert app.http.get("", headers=headers).status_code == 403
        assert app.http.post("api/printer", json={}, headers=headers).status_code == 403
    for host in (f"127.0.0.1:{port}", f"localhost:{port}"):
        assert app.http.get("", headers={"host": host, "origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize("path", ["", "static/main.js", "api/project/file", "nowhere", "../other"])
def test_every_answer_keeps_the_browser_strict(app, path):
    headers = app.http.get(path).headers
    assert "default-src 'none'; script-src 'self';" in headers["content-security-policy"]
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")
    assert "set-cookie" not in headers


def test_every_static_file_is_served_as_its_own_type(app):
    for file in (each for each in STATIC.rglob("*") if each.is_file()):
        answer = app.http.get(f"static/{file.relative_to(STATIC).as_posix()}")
        assert (answer.content, answer.headers["content-type"]) == (
            file.read_bytes(),
            MEDIA_TYPES[file.suffix],
        )
    assert app.http.get("fonts/SourceSansPro-Bold.ttf").headers["content-type"] == "font/ttf"


@pytest.mark.parametrize(
    "path", ["static/%2e%2e/server.py", "fonts/%2e%2e/__init__.py", "static/a%00", "static/"]
)
def test_only_the_static_files_are_served(app, path):
    assert app.http.get(path).status_code == 404


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b"[" * 5000, b'{"a":' * 30 + b"1" + b"}" * 30])
def test_a_body_that_is_no_request_is_refused(app, body):
    refusal = app.http.post("api/preview", content=body)
    assert refusal.status_code == 400
    assert "JSON" in text_of(refusal.json()["error"])


def test_a_huge_request_is_refused(app):
    refusal = app.http.post("api/preview", content=json.dumps({"texts": {"a.yaml": "x" * 64_000_000}}))
    assert (refusal.status_code, "64 MB" in text_of(refusal.json()["error"])) == (413, True)
