"""What reaches the terminal, and what happens when it goes away."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from printkit import Report
from printkit.cli import console, signals
from tests.running import PRINTKIT, run


def test_an_escape_code_is_shown_as_text():
    Path("b.yaml").write_text('title: x\nbinding: "\\e[31mred"\nsections: [{kind: cardoku}]\n')
    Path("g.yaml").write_text('extends: nsolitaire\ntitle: "\\e]0;x"\n')
    assert r"'\x1b[31mred'" in run("book", "b.yaml", status=2).stderr
    assert "\x1b" not in run("deck", "g.yaml", status=2).stderr
    assert run("templates", "mono", "-o", "\x1b[31m.yaml").stdout.count(r"\x1b[31m.yaml") == 2


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_being_stopped_leaves_no_temporary_file(ending):
    arguments = [
        "puzzles",
        "cardoku",
        "--level",
        "easy",
        "--count",
        "100000",
        "--jobs",
        "1",
        "-o",
        "many.json",
    ]
    with subprocess.Popen(
        [*PRINTKIT, *arguments], preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL)
    ) as process:
        while process.poll() is None and not list(Path().iterdir()):
            time.sleep(0.02)
        process.send_signal(ending)
    assert (process.returncode, list(Path().iterdir())) == (130, [])


def test_a_closing_windows_console_saves_work_and_then_interrupts(monkeypatch):
    happened = []
    monkeypatch.setattr(signals, "exit_hooks", [lambda: happened.append("saved")])
    monkeypatch.setattr(signals._thread, "interrupt_main", lambda: happened.append("interrupted"))
    monkeypatch.setattr(signals.threading.main_thread(), "join", lambda _: happened.append("waited"))
    assert (signals.on_console_event(0), happened) == (False, [])
    assert (signals.on_console_event(2), happened) == (True, ["saved", "interrupted", "waited"])


def test_windows_opens_the_result_without_a_shell(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    console.Console({}).report(Report(files=(Path("a.pdf"),)), open_it=True)
    assert (opened, capsys.readouterr().err) == ([Path("a.pdf").resolve()], "")
