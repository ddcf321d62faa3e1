import json
import os
import signal
import subprocess
import time
import tracemalloc
from pathlib import Path

import pytest

from printkit import PuzzleError, make_puzzles
from printkit.puzzles.generate import bulk
from tests.puzzles.examples import generated
from tests.running import PRINTKIT, heed_ctrl_c, run


def test_jobs_and_the_hash_seed_do_not_change_the_puzzles():
    for jobs in (1, 3):
        arguments = ["puzzles", "crosscards", "--level", "mixed", "--count", 8, "--seed", 4, "--jobs", jobs]
        run(*arguments, "-o", f"{jobs}.json", env={"PYTHONHASHSEED": str(jobs)})
    assert Path("1.json").read_bytes() == Path("3.json").read_bytes()
    assert (
        len({json.dumps(json.loads(line)["solution"]) for line in Path("1.json").read_text().splitlines()})
        == 8
    )


def test_each_run_without_a_seed_is_new_and_its_seed_repeats_it():
    first, second = (make_puzzles("cardoku", count=1, format="json") for _ in range(2))
    again = make_puzzles("cardoku", count=1, seed=first.seed, output="again.json")
    assert first.files[0].read_text() == again.files[0].read_text() != second.files[0].read_text()


def test_a_repeated_puzzle_is_drawn_again(monkeypatch):
    first, second = generated("cardoku", "easy")[:2]
    draws = iter([first, first, first, second])
    monkeypatch.setattr(bulk, "generate", lambda *_: next(draws))
    assert list(bulk.generate_many("cardoku", "easy", 2, seed=1, jobs=1)) == [first, second]


def test_a_level_with_too_few_puzzles_is_an_error_and_not_a_hang(monkeypatch):
    only = generated("cardoku", "easy", grid=4)[0]
    monkeypatch.setattr(bulk, "generate", lambda *_: only)
    with pytest.raises(PuzzleError, match="same easy 4×4 Cardoku puzzles keep coming up"):
        solutions(2)


def solutions(count, jobs=1, avoid=()):
    run = bulk.generate_many("cardoku", "easy", count, seed=1, jobs=jobs, grid=4, avoid=avoid)
    return [graded.solution for graded in run]


def test_only_the_solutions_to_avoid_are_replaced_whatever_the_jobs():
    plain = solutions(6)
    avoid = plain[1::2]
    others = solutions(6, avoid=avoid)
    assert others[::2] == plain[::2]
    assert len({*others, *avoid}) == 9
    assert solutions(6, jobs=2, avoid=reversed(avoid)) == others


def test_any_number_of_volumes_can_share_a_seed():
    earlier = []
    for _ in range(120):
        earlier += solutions(1, avoid=earlier)
    assert len(set(earlier)) == 120


def test_memory_does_not_grow_with_the_count():
    def peak(count):
        tracemalloc.start()
        make_puzzles("cardoku", level="easy", count=count, seed=1, format="json")
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    # The first twenty or so fill the dealer's small cache.
    assert peak(80) - peak(25) < 30_000


def test_ctrl_c_stops_the_workers_and_leaves_no_file():
    command = [
        *PRINTKIT,
        "puzzles",
        "cardoku",
        "--level",
        "easy",
        "--count",
        "90000",
        "--jobs",
        "2",
        "-o",
        "a.json",
    ]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heed_ctrl_c
    ) as process:
        while not any(path.stat().st_size for path in Path().glob(".printkit-*")):
            assert process.poll() is None
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        # The pipe ends only when every worker has gone too.
        _, errors = process.communicate(timeout=20)
    assert process.returncode == 130
    assert b"Traceback" not in errors
    assert not list(Path().iterdir())
