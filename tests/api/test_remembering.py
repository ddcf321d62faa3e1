"""A run that may remember does no work twice, and makes what any other would."""

from dataclasses import replace

import pytest

from printkit.api.options.puzzles import PuzzleOptions
from printkit.api.puzzles import build_puzzles
from printkit.puzzles.generate import bulk
from printkit.remembering import Remembered, reused
from printkit.run import Run, warn


class Shared(dict):
    put = dict.__setitem__


@pytest.fixture
def generated(monkeypatch):
    made, generate = [], bulk.generate
    monkeypatch.setattr(bulk, "generate", lambda *arguments: made.append(1) or generate(*arguments))
    return made


def puzzles(remembered=None, **options):
    with Run(remembered=remembered).active():
        product = build_puzzles(PuzzleOptions("cardoku", grid=4, level="easy", **{"seed": 1, **options}))
    return product.job.documents[""].attachments


def test_a_changed_look_generates_nothing_even_in_another_process(generated):
    shared = Shared()
    first = puzzles(Remembered(shared), count=3)
    assert puzzles(Remembered(shared), count=3, title="New", theme="mono") == first
    assert len(generated) == 3


def test_only_missing_puzzles_are_generated(generated):
    kept = Remembered(Shared())
    puzzles(kept, count=2)
    more = puzzles(kept, count=5)
    assert len(generated) == 5
    assert more == puzzles(count=5) != puzzles(kept, count=5, seed=2)


def test_a_stage_is_done_again_only_if_a_file_changes_and_always_gives_its_warnings():
    kept, done = Remembered(Shared()), []

    def stage():
        done.append(1)
        warn("Mind the gap.")

    for version, times in (("a", 1), ("a", 1), ("b", 2)):
        with Run(remembered=replace(kept, versions={"my.yaml": version})).active() as run:
            reused("stage", stage)
        assert (len(done), run.warnings) == (times, ("Mind the gap.",))
