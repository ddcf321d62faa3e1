"""The address that lasts, a second start, and who may learn the secret."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from printkit import InputError
from printkit.web import address as addresses
from printkit.web.address import claim_address
from tests.running import run


def address_of(projects="projects", port=None):
    with claim_address(Path(projects), port) as (address, listener):
        assert listener
        return address


def test_a_killed_app_comes_back_at_its_address_and_clears_its_temporary_files(own_app):
    first = own_app.address
    (left,) = (own_app.folder / "temporary").iterdir()
    own_app.kill()
    own_app.start()
    assert own_app.address == first
    assert own_app.http.get("").status_code == 200
    (kept,) = (own_app.folder / "temporary").iterdir()
    assert kept != left
    assert not own_app.projects.exists()


def test_a_second_start_opens_the_running_app_by_a_ticket_that_works_once(app):
    Path("browser").write_text('#!/bin/sh\necho "$@" > opened.txt\n')
    Path("browser").chmod(0o755)
    environment = app.environment | {"BROWSER": str(Path("browser").absolute())}
    said = run("web", "--projects", app.projects, env=environment).stdout
    assert said == f"printkit is already running, at {app.address}\n"
    ticket = Path("opened.txt").read_text().strip()
    assert app.address.split("/")[-2] not in ticket
    assert app.http.get(ticket, headers={"origin": "http://printkit.example"}).status_code == 403
    assert app.http.get(ticket, follow_redirects=True).url == app.address
    assert app.http.get(ticket).status_code == 403


def test_a_ticket_does_not_last(monkeypatch):
    address = address_of()
    early, late = (address.ticket_url().split("/")[-1] for _ in range(2))
    assert [address.redeem(each) for each in ("", "../address", early)] == [False, False, True]
    monkeypatch.setattr(addresses, "_TICKET_SECONDS", -1)
    assert not address.redeem(late)


def test_of_many_starts_at_once_one_serves_and_all_agree():
    with ExitStack() as claims, ThreadPoolExecutor(4) as threads:
        starts = [claim_address(Path("projects"), None) for _ in range(4)]
        claimed = list(threads.map(claims.enter_context, starts))
        assert sum(listener is not None for _, listener in claimed) == 1
        assert len({address.url for address, _ in claimed}) == 1


def test_other_projects_have_another_app_but_another_port_is_refused():
    with claim_address(Path("projects"), None) as (running, _):
        other = address_of("other")
        assert other.port != running.port and other.secret != running.secret
        with claim_address(Path("projects"), running.port) as again:
            assert again == (running, None)
        with pytest.raises(InputError, match=f"already running for these projects, on port {running.port}"):
            address_of(port=other.port)


def test_a_program_that_has_the_port_is_sent_nothing_and_the_secret_changes():
    first = address_of()
    with socket.create_server(("127.0.0.1", first.port)) as other:
        second = address_of()
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
    assert second.port != first.port and second.secret != first.secret
    assert second.has_moved and not first.has_moved
    assert address_of() == second


def test_the_saved_address_is_private_and_is_replaced_if_it_is_damaged():
    first = address_of()
    (saved,) = (path for path in first.folder.iterdir() if first.secret in path.read_text())
    assert saved.stat().st_mode & 0o077 == saved.parent.stat().st_mode & 0o077 == 0
    for damage in (b"", b"\xff", f"{first.port} short".encode(), f"99999 {first.secret}".encode()):
        saved.write_bytes(damage)
        assert re.fullmatch(r"[\w-]{24}", secret := address_of().secret) and secret != first.secret


def test_the_proof_for_an_old_tab_tells_nothing_of_the_secret(app):
    root = httpx.URL(app.address).copy_with(path="/")
    one, other = (app.http.get(f"{root}proof/{challenge}").text for challenge in "ab")
    assert one != other and re.fullmatch("[0-9a-f]{64}", one)
    assert app.http.get(f"{root}proof/a", headers={"host": "printkit.example"}).status_code == 403
