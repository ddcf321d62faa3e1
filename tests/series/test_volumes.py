"""No volume repeats another, and each can be made again."""

import os
import shutil
from pathlib import Path

import pytest

from printkit import InputError, make_book, make_project, make_puzzles, solve
from printkit.api.books import BOOK_COMMAND, BookOptions
from printkit.api.build import Build
from printkit.api.context import Context
from printkit.api.next_volume import next_volume
from printkit.cache import Cache
from printkit.files.reading import FolderFiles
from printkit.files.writing import StaleBuildError
from tests import paper
from tests.running import run
from tests.series.volumes import (  # noqa: F401
    DRAWN,
    MADE,
    are_distinct,
    build,
    change_the_generator,
    grids,
    make,
    save,
    small_library,
)

RECORDS = Path("printkit-series")
NAMED = "{kind: cardoku, library: %s}"


def solutions(report):
    return [each.grid for each in solve(report.files[0])]


def week(**options):
    return make_puzzles(
        "cardoku", **{"level": "easy", "count": 4, "library": "any", "format": "txt"} | options
    )


@pytest.mark.parametrize(
    "files",
    [
        [("b.yaml", "title: T\n"), ("b.yaml", "title: U\nlanguage: de\n"), ("b.yaml", "title: V\n")],
        [("spring.yaml", "title: T\n"), ("summer.yaml", "title: t!\n"), ("autumn.yaml", "title: T 3\n")],
        [("gift.yaml", "title: T\n"), ("gift-2.yaml", "title: U\n"), ("Gift 03.yaml", "title: V\n")],
        [("a.yaml", "title: T\n"), ("b.yaml", "extends: a.yaml\ntitle: U\n"), ("c.yaml", "title: U\n")],
    ],
)
def test_volumes_find_one_another_by_file_or_by_title(files):
    volumes = [
        make(save(name, f"{keys}seed: 1\n" + f"volume: {number}\n" * (number > 1), [DRAWN]))
        for number, (name, keys) in enumerate(files, 1)
    ]
    assert are_distinct(*volumes)


def test_a_volume_whose_earlier_ones_cannot_be_found_is_refused():
    make(save("other.yaml", "title: Another series\n"))
    save(keys="title: T\nvolume: 3\n")
    with pytest.raises(InputError, match=r"line 2: .* volumes 1 and 2, .*'exclude'.*first_volume"):
        make()
    assert make(first_volume=3)
    assert make(volume=4)


def test_two_series_in_one_folder_keep_their_own_volumes():
    save("a.yaml", "title: A\nseed: 1\n", [MADE]), save("b.yaml", "title: B\n", [MADE])
    made = {(name, volume): make(name, volume=volume) for volume in (1, 2) for name in ("a.yaml", "b.yaml")}
    assert made["a.yaml", 1] != made["b.yaml", 1]
    assert make("b.yaml", volume=1) == made["b.yaml", 1]
    assert all(are_distinct(made[name, 1], made[name, 2]) for name in ("a.yaml", "b.yaml"))


def test_a_first_volume_keeps_its_puzzles_and_may_grow_after_the_second(monkeypatch):
    first, second = make(save()), make(volume=2)
    change_the_generator(monkeypatch)
    assert make() == first
    larger = make(save(sections=[DRAWN.replace("3", "9"), MADE.replace("2", "4")]))
    assert set(first) < set(larger)
    assert are_distinct(larger, second)
    assert make(save(), volume=2) == second
    with pytest.raises(InputError, match="line 4: The library has 0 easy puzzles left"):
        make(volume=3)


def test_every_book_that_may_have_been_the_first_volume_is_left_out():
    tries = [make(save(sections=[DRAWN]), seed=seed) for seed in (1, 2, 3)]
    assert are_distinct({grid for each in tries for grid in each}, make(volume=2))


def test_what_one_volume_excluded_the_next_does_too():
    for name, numbers in {"one.txt": "1-3", "copy.json": "1-3", "two.txt": "4-6"}.items():
        make_puzzles("cardoku", library=numbers, output=name)
    with pytest.raises(InputError, match="volumes 1 and 2"):
        make(save(sections=[DRAWN]), volume=3, exclude=["one.txt", "copy.json"])
    third = make(volume=3, exclude=["one.txt", "two.txt"])
    Path("one.txt").unlink()
    later = [*make(volume=3), *make(volume=4)]
    assert later[:3] == third
    assert sorted(later) == sorted(grids(build(save("rest.yaml", "title: R\n", [NAMED % "7-12"]))))


def test_a_first_volume_that_is_made_late_leaves_out_a_second_that_has_no_record():
    make_puzzles("cardoku", library="1-6", output="two.txt")
    third = make(save(sections=[DRAWN]), volume=3, first_volume=2, exclude="two.txt")
    rest = grids(build(save("rest.yaml", "title: R\n", [NAMED % "7-12"])))
    assert sorted(third + make()) == sorted(rest)


def test_excluding_the_last_volume_of_another_name_brings_in_those_before_it():
    volumes = [make(save()), make(volume=2)]
    (record,) = RECORDS.glob("*volume-2*")
    assert are_distinct(*volumes, make(save("new.yaml", "title: New\n"), volume=3, exclude=record))


def test_puzzles_named_in_two_volumes_stay_in_the_one_that_had_them_first():
    first = make(save(sections=[NAMED % "1-3"]))
    second = build(save(sections=[NAMED % "3-5"]), volume=2)
    second.write_records()
    assert "rules out 1 of this section's 3" in str(second.warnings[0])
    assert make(save(sections=[NAMED % "1-5"])) == first


def test_moving_adding_or_removing_a_section_keeps_the_other_sections_puzzles():
    one, two, new = (MADE.replace("}", f", title: {title}}}") for title in ("One", "Two", "New"))
    unrecorded = grids(build(save(sections=[DRAWN, MADE]), seed=1))
    assert grids(build(save(sections=[MADE, NAMED % 99, DRAWN]), seed=1))[3:] == unrecorded[:3]
    first = make(save(sections=[one, two, DRAWN]), seed=1)
    assert first[:2] == unrecorded[3:]
    moved = make(save(sections=[DRAWN, new, two, one]), seed=1)
    assert moved[:3] + moved[5:] == first[4:] + first[2:4] + first[:2]
    assert are_distinct(moved)
    assert make(save(sections=[two]), seed=1) == first[2:4]
    assert make(save(sections=[two.replace("Two", "Zwei")]), seed=1) == first[2:4]


def test_a_starter_keeps_its_records_beside_its_output_whatever_its_language():
    options = {"days": 1, "output": "books/"}
    Path("books").mkdir()
    first = make("class-week", **options)
    assert are_distinct(first, make("class-week", volume=2, language="fr", **options))
    with pytest.raises(InputError, match=r"output.* no record of some earlier weeks.*\(1 and 2\)"):
        make("class-week", volume=3)


def test_a_book_in_a_read_only_folder_keeps_its_records_beside_its_output(monkeypatch):
    Path("shelf").mkdir()
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).name != "shelf")
    first = make(save("shelf/b.yaml"), output="one.pdf")
    assert are_distinct(first, make("shelf/b.yaml", volume=2, output="two.pdf"))
    assert list(Path("shelf").iterdir()) == [Path("shelf/b.yaml")]


def test_of_two_runs_at_once_that_took_the_same_puzzle_the_later_is_refused():
    make(save(sections=[DRAWN]), seed=1)
    second = build(volume=2)
    make(save(sections=[DRAWN.replace("3", "10")]), seed=1)
    with pytest.raises(StaleBuildError):
        second.write_records()


def test_a_stale_build_does_not_come_back_from_the_cache():
    context = Context(FolderFiles(Path()), Cache(size=8))
    options = BookOptions(save(sections=[MADE]), seed=1)
    stale = BOOK_COMMAND.build(options, context)
    make(save("larger.yaml", sections=[MADE, DRAWN]), seed=1)
    with pytest.raises(StaleBuildError):
        stale.write_records()
    (again := BOOK_COMMAND.build(options, context)).write_records()
    assert grids(again) == grids(stale)


def test_a_run_that_another_overtook_is_made_again(monkeypatch):
    week(volume=1, seed=1)
    files, others = Build.files, []

    def overtaken(*arguments):
        monkeypatch.setattr(Build, "files", files)
        others.append(week(volume=1, seed=1, count=8))
        return files(*arguments)

    monkeypatch.setattr(Build, "files", overtaken)
    assert are_distinct(solutions(week(volume=2)), solutions(others[0]))
    assert len(list(Path("output").glob("*volume-2*"))) == 1


def test_files_and_their_record_are_written_together_or_not_at_all():
    Path("w-solutions.txt").write_text("Mine")
    with pytest.raises(InputError, match="would replace"):
        week(volume=1, solutions="separate", output="w.txt")
    assert list(Path().iterdir()) == [Path("w-solutions.txt")]
    Path("w.txt").write_text("Old")
    RECORDS.write_text("In the way")
    with pytest.raises(InputError, match="Cannot write printkit-series"):
        week(volume=1, output="w.txt")
    assert Path("w.txt").read_text() == "Old"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format":1', '"format":2', "newer printkit"),
        ('"contents":["puzzle ', '"contents":["puzzle ff', "damaged"),
        ('"AS"', '"AH"', "damaged"),
        ("}]}\n", "", "damaged"),
    ],
)
def test_a_record_that_cannot_be_trusted_is_named(old, new, message):
    week(volume=1, output="w.txt")
    (record,) = RECORDS.glob("*.record")
    record.write_text(record.read_text().replace(old, new))
    with pytest.raises(InputError, match=message) as raised:
        week(volume=1, output="w.txt")
    assert raised.value.file == record


def test_weekly_sheets_repeat_none_and_are_named_for_their_title_and_volume():
    weeks = [week(title=f"Zoë's class: week {number}", volume=number) for number in (1, 2, 3)]
    assert are_distinct(*map(solutions, weeks))
    assert weeks[1].files == (Path("output/zoës-class-week-2-volume-2.txt"),)
    assert week(title="Zoë's class: week 2", volume=2).files == weeks[1].files
    done = run("puzzles", "cardoku", "--volume", 2, status=2)
    assert "--exclude" in done.stderr


def test_a_seed_gives_the_same_sheets_in_a_project_as_outside_one():
    options = {"grid": [4, 5], "level": "easy,medium", "library": None, "seed": 3}
    assert solutions(week(**options)) == solutions(week(**options, save="class"))
    assert not list(Path("output").glob("printkit-series"))


def test_a_project_keeps_its_puzzles_until_its_seed_changes(monkeypatch):
    first = solutions(week(library=None, grid=4, seed=1, save="class"))
    change_the_generator(monkeypatch)
    choices = Path("class/project.yaml")
    choices.write_text(choices.read_text() + "  title: Renamed\n")
    assert solutions(make_project("class")) == first
    choices.write_text(choices.read_text().replace("seed: 1", "seed: 2"))
    assert are_distinct(first, solutions(make_project("class")))


def test_a_project_goes_on_to_its_next_week():
    weeks = [solutions(week(save="class"))]
    shutil.rmtree("class" / RECORDS)  # as in the app, before any download
    for number in (2, 3):
        assert next_volume(Path("class")) == number
        weeks.append(solutions(make_project("class")))
    assert are_distinct(*weeks)


def test_a_command_in_capitals_has_a_next_volume_too():
    week(save="class")
    choices = Path("class/project.yaml")
    choices.write_text(choices.read_text().replace("command: puzzles", "command: Puzzles"))
    assert next_volume(Path("class")) == 2


def test_a_later_volume_is_the_same_from_its_moved_project_which_can_go_on(monkeypatch):
    first = make(save(keys="title: Gran’s Puzzles!\n", sections=[MADE]))
    save(keys="title: Gran’s Puzzles!\nvolume: 2  # of three\n", sections=[MADE])
    (written,) = make_book("b.yaml", save="mine").files
    assert written.name == "grans-puzzles-volume-2-screen.pdf"
    second = grids(build())
    shutil.rmtree(RECORDS)
    moved = Path("mine").rename("moved")
    change_the_generator(monkeypatch)
    assert make_project(moved).files[0].read_bytes() == written.read_bytes()
    assert next_volume(moved) == 3
    assert "volume: 3  # of three" in (moved / "b.yaml").read_text()
    assert are_distinct(first, second, grids(build(moved / "b.yaml")))


def test_an_isbn_goes_on_one_volume_only_and_a_remade_volume_says_so():
    text = "title: T\nisbn: 978-0-306-40615-7\nlessons: no\nsections: [{kind: cardoku, grid: 4, count: 1}]\n"
    Path("isbn.yaml").write_text(text)
    first, second, again = (make_book("isbn.yaml", binding="screen", volume=n) for n in (1, 2, 1))
    printed = ["40615" in "".join(paper.texts(each.files[0])) for each in (first, second, again)]
    assert printed == [True, False, True]
    assert "volume 1's" in second.warnings[0]
    assert "`volume=3`" in again.notes[-1]
    Path("isbn.yaml").write_text(text.replace("978-0-306-40615-7", "0-306-40615-2"))
    assert "volume 1's" in make_book("isbn.yaml", binding="screen", volume=2).warnings[0]
