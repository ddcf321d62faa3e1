"""The app's address, which lasts from run to run, and the claim that lets only one process serve it.

Each folder of projects has an address of its own. Its secret belongs to its port: whatever else has
listened there may have been sent the secret by a bookmark, so a new port means a new secret.
"""

import errno
import hmac
import os
import random
import re
import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_state_dir

from printkit.errors import InputError
from printkit.web.store import digest

HOST = "127.0.0.1"
# Below the ports that systems lend to outgoing connections, one of which might have ours at the next start.
_USUAL_PORTS = range(20_000, 32_000)
_TICKET_SECONDS = 300
_SAVED = re.compile(r"(\d{1,5}) ([\w-]{24})", re.ASCII)


@dataclass(frozen=True)
class Address:
    """Where the app is. `folder` is private to the user, and holds the address, its lock and its tickets."""

    port: int
    secret: str
    folder: Path
    has_moved: bool = field(default=False, compare=False)  # since the last run

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/{self.secret}/"

    def ticket_url(self) -> str:
        """Return a URL that leads to the app once, and soon. Any user can read a browser's command line."""
        ticket = secrets.token_urlsafe(18)
        with _as_input_error(self.folder):
            self._ticket_file(ticket).touch()
        return f"http://{HOST}:{self.port}/open/{ticket}"

    def redeem(self, ticket: str) -> bool:
        """Use a ticket up, and say whether it was good."""
        try:
            age = time.time() - (file := self._ticket_file(ticket)).stat().st_mtime
            file.unlink()
        except OSError:
            return False
        return age < _TICKET_SECONDS

    def proof(self, challenge: str) -> str:
        """Show that this server knows the secret, without telling it."""
        return hmac.new(self.secret.encode(), challenge.encode(errors="replace"), "sha256").hexdigest()

    def _ticket_file(self, ticket: str) -> Path:
        return self.folder / f"{digest(ticket)}.ticket"


@contextmanager
def claim_address(projects: Path, port: int | None) -> Iterator[tuple[Address, socket.socket | None]]:
    """Give the address for a folder of projects, and a socket on it unless another process serves it."""
    state = os.environ.get("PRINTKIT_SETTINGS") or user_state_dir("printkit", appauthor=False)
    folder = Path(state, "app", digest(os.path.normcase(projects))).absolute()
    with ExitStack() as claim:
        with _as_input_error(folder):
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o700)
            # Of two that start at once, the second waits here until the first has saved the address.
            with FileLock(folder / "starting.lock"):
                try:
                    # The system frees this lock however the process ends.
                    claim.enter_context(FileLock(folder / "running.lock", timeout=0))
                except Timeout:
                    address, listener = _running_address(folder, port), None
                else:
                    saved = _load(folder)
                    listener = claim.enter_context(_listen(port, saved))
                    address = _save(folder, listener.getsockname()[1], saved)
        yield address, listener


def _running_address(folder: Path, port: int | None) -> Address:
    if not (address := _load(folder)):
        raise InputError("web.address_lost")
    if port and port != address.port:
        raise InputError("web.running_on_another_port", option="port", port=address.port)
    return address


def _load(folder: Path) -> Address | None:
    with suppress(FileNotFoundError):
        saved = _SAVED.fullmatch((folder / "address").read_text("ascii", errors="replace"))
        if saved and 0 < int(saved[1]) < 2**16:
            return Address(int(saved[1]), saved[2], folder)
    return None


def _save(folder: Path, port: int, saved: Address | None) -> Address:
    for ticket in folder.glob("*.ticket"):
        ticket.unlink(missing_ok=True)
    if saved and saved.port == port:
        return saved
    address = Address(port, secrets.token_urlsafe(18), folder, has_moved=saved is not None)
    (folder / "address").touch(0o600)
    (folder / "address").write_text(f"{port} {address.secret}", "ascii")
    return address


def _listen(chosen: int | None, saved: Address | None) -> socket.socket:
    """Listen on the chosen port. With none, take the last run's if it is free, and else any free one."""
    if chosen is None:
        for port in ([saved.port] if saved else []) + random.sample(_USUAL_PORTS, 10):
            with suppress(OSError):
                return socket.create_server((HOST, port))
    try:
        return socket.create_server((HOST, chosen or 0))
    except OSError as error:
        code = "web.port_in_use" if error.errno == errno.EADDRINUSE else "web.port_not_allowed"
        raise InputError(code, option="port", port=chosen or 0) from None


@contextmanager
def _as_input_error(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("web.cannot_keep_address", folder=folder, reason=error.strerror) from None
