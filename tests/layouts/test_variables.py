"""What templates/variables/ declares is what Python passes, and what a copied layout tells its user."""

from collections import defaultdict
from pathlib import Path

from PIL import Image

import printkit
from printkit.layouts import place
from printkit.layouts.variables import describe_part, parts, variables_of
from tests import paper

BOOK = """
title: All parts
seed: 1
blurb: Words.
isbn: 978-0-306-40615-7
dedication: For you.
sections: [{kind: crosscards, library: 1-%d}]
"""
# Only a book of a hundred pages has a spine to print on, and only a tiny one a cramped cover.
# The flag `squeezed` is only kept for stored layouts.
TOO_SLOW_TO_SEE = {("spine",), ("reads_up",), ("cramped",), ("bare",), ("squeezed",)}


def make_every_part():
    printkit.make_puzzles("crosscards", library="1", hints=True, lesson=True)
    for binding, count in (("booklet\nhints: yes", 1), ("screen", 1), ("kdp", 14)):
        Path("book.yaml").write_text(f"{BOOK % count}binding: {binding}")
        printkit.make_book("book.yaml")
    printkit.make_book("class-week", days=1)
    printkit.make_puzzles("cardoku", count=1, seed=1, pack="numbers", pieces=True)
    printkit.make_puzzles("crosscards", library="15001", hints=True, paper="a5", theme="large-print")
    printkit.calibrate()
    printkit.make_kit("mendicot", parts="rules,mat,score,box")
    printkit.make_kit("nfreecell", parts="rules,rules-card,mat,record")
    printkit.make_deals("nklondike", number="2")
    Path("book.yaml").write_text("title: Deals\nbinding: screen\nsections: [{game: nsolitaire, number: 2}]")
    printkit.make_book("book.yaml")
    printkit.make_deck("nsolitaire", only="red 5", title_on_backs=True)
    Path("photos").mkdir()
    for number, size in enumerate([(200, 400), (300, 300), (400, 200)], 1):
        Image.new("RGB", size, "navy").save(f"photos/{number}.png")
    printkit.make_deck("numbers", ranks="1-3", face_image="photos", fit="whole")


def declared(variables, scope=()):
    """Each name after the lists that it lies in. Looks are left out: they are for games to set."""
    own = {(*scope, name) for kind, names in variables.kinds.items() if kind != "looks" for name in names}
    return own.union(*(declared(entry, (*scope, name)) for name, entry in variables.entries.items()))


def passed(content, scope=()):
    for name, value in content.items():
        yield *scope, name
        for entry in value if isinstance(value, list | tuple) else ():
            yield from passed(entry, (*scope, name)) if isinstance(entry, dict) else ()


def covers(declaration, path):
    """A name may be declared further out than it is passed, and then has a default out there."""
    return declaration[-1] == path[-1] and "/".join(declaration[:-1]) in "/".join(path[:-1])


def test_every_part_is_given_just_what_it_declares(monkeypatch):
    seen, expand = defaultdict(set), place.expand

    def watched(layout, content, style):
        seen[layout.part].update(passed(content))
        return expand(layout, content, style)

    monkeypatch.setattr(place, "expand", watched)
    make_every_part()
    assert sorted(seen) == list(parts())
    faults = []
    for part, paths in seen.items():
        names = declared(variables_of(part)) - {("low_ink",), ("large_print",)}
        looks = {
            look
            for variables in (variables_of(part), *variables_of(part).entries.values())
            for look in variables.kinds["looks"]
        }
        # Each entry of a list has a number, and may be a plain item.
        paths = {path for path in paths if path[-1] not in {*looks, "n", "item"} and "." not in path[-1]}
        # No layout names the framing: its picture boxes follow it.
        paths -= {("framing",)}
        undeclared = {path for path in paths if not any(covers(name, path) for name in names)}
        unpassed = {name for name in names - TOO_SLOW_TO_SEE if not any(covers(name, path) for path in paths)}
        faults += [(part, "undeclared", path) for path in undeclared]
        faults += [(part, "never passed", name) for name in unpassed]
    assert faults == []


def test_every_name_has_a_few_words_on_it():
    for part in parts():
        variables = variables_of(part)
        assert str(describe_part(part))
        assert all(len(line.split(": ", 1)[1]) > 3 for line in variables.listing()), part


def test_a_copied_layout_lists_its_names_and_says_where_its_boxes_are():
    report = printkit.copy_template("cardoku")
    assert "#   two_up (flag): two puzzles share the page\n" in report.files[0].read_text()
    assert "  sheet-grid: grid, letters, letter, row, row_label, cell, ring" in report.notes


def test_a_copy_of_one_file_of_the_sheet_changes_nothing():
    def sheet(layout):
        report = printkit.make_puzzles("crosscards", library="1", layout=layout)
        return report.files[0].read_bytes(), report.warnings

    names = [each.name for each in printkit.list_templates() if each.name.startswith("sheet-")]
    assert len({sheet(None), *(sheet(printkit.copy_template(name).files[0]) for name in names)}) == 1


def test_a_word_may_set_a_look_or_be_the_default_of_a_flag_of_your_own():
    Path("mine.yaml").write_text(
        """
        part: face
        words: {wild: "yes", shiny: ""}
        boxes:
          wild: {when: wild, top: 1cm, text: Untamed}
          shiny: {when: shiny, text: Gleaming}
        """
    )
    text = paper.texts(printkit.make_deck("nsolitaire", only="red 5", layout="mine.yaml").files[0])[0]
    assert "Untamed" in text and "Gleaming" not in text
