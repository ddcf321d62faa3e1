"""A build that has a cache does no work twice, and makes what any other would."""

from pathlib import Path

import pytest

from printkit.api.context import Context
from printkit.api.puzzles import PUZZLES_COMMAND, PuzzleOptions
from printkit.cache import NO_CACHE, Cache
from printkit.files.reading import MemoryFiles
from printkit.puzzles.generate import bulk
from printkit.run import Run, warn


class Shared(dict):
    put = dict.__setitem__


@pytest.fixture
def generated(monkeypatch):
    made, generate = [], bulk.generate
    monkeypatch.setattr(bulk, "generate", lambda *arguments: made.append(1) or generate(*arguments))
    return made


def puzzles(cache=NO_CACHE, **options):
    options = PuzzleOptions("cardoku", grid=4, level="easy", **{"seed": 1, **options})
    product = PUZZLES_COMMAND.build(options, Context(cache=cache))
    return product.job.documents[""].attachments


def test_a_changed_look_generates_nothing_even_in_another_process(generated):
    shared = Shared()
    first = puzzles(Cache(shared), count=3)
    assert puzzles(Cache(shared), count=3, title="New", theme="mono") == first
    assert len(generated) == 3


def test_only_missing_puzzles_are_generated(generated):
    kept = Cache(Shared())
    puzzles(kept, count=2)
    more = puzzles(kept, count=5)
    assert len(generated) == 5
    assert more == puzzles(count=5) != puzzles(kept, count=5, seed=2)


@pytest.mark.parametrize("shared", [False, True])
def test_work_is_done_again_only_if_a_file_changes_and_always_gives_its_warnings(shared):
    cache, done = Cache(Shared(), size=2), []

    def work():
        done.append(1)
        warn("options.no_effect", name="gap")

    for version, times in (("a", 1), ("a", 1), ("b", 2)):
        files = MemoryFiles({"my.yaml": b""}, {"my.yaml": version})
        with Run().active() as run:
            cache.get_or_compute(files.version(Path("./my.yaml")), work, shared=shared)
        assert (len(done), [warning.values for warning in run.warnings]) == (times, [{"name": "gap"}])


def test_a_warning_outside_any_run_is_not_lost():
    with pytest.warns(UserWarning, match="`gap` has no effect"):
        warn("options.no_effect", name="gap")
