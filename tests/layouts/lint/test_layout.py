"""Whatever a user's layout, theme or game says either has an effect or draws a warning with its line."""

from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit.files.spec import as_list
from printkit.files.templates import built_in
from printkit.files.yaml.tree import read_tree
from printkit.layouts.lint.layout import prepare_layout
from printkit.layouts.lint.theme import lint_theme
from printkit.run import Run
from tests import paper
from tests.from_disk import DISK, load_layout, load_theme


def saved(text, name="mine.yaml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def warnings_for(text, base="face-numeral"):
    with Run().active() as run:
        layout = load_layout(saved(f"extends: {base}\n{text}"))
        prepare_layout(layout, layout.part, looks=["shiny"], shapes=["heart"])
    return tuple(map(str, run.warnings))


def card(game="nsolitaire", **options):
    return printkit.make_deck(game, only="red 5", backs="none", **options)


def test_a_misspelt_box_reaches_the_report():
    layout = saved("extends: cardoku\nboxes:\n  headng: {fill: yellow, top: 0, height: 1mm}")
    report = printkit.make_puzzles("cardoku", library="1", solutions="none", layout=layout)
    assert report.warnings == (
        "mine.yaml, line 3: 'headng' is a new box, laid over the others. Did you mean 'heading'?",
    )


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("boxes: {frme: {fill: yellow}}", "'frme' is a new box, which would lie over the whole page"),
        ('boxes: {blank: {text: "{ name }"}}', "{ name } is no blank. Did you mean {name}?"),
    ],
)
def test_a_typo_that_would_spoil_the_page_is_refused(line, error):
    with pytest.raises(printkit.InputError) as raised:
        warnings_for(line)
    assert f"mine.yaml, line 2: {error}" in str(raised.value)


def test_braces_print_if_they_are_written_as_entities():
    layout = saved('extends: face-numeral\nboxes: {numeral: {text: "&#123; name }", size: 1em}}')
    assert "{ name }" in paper.texts(card(layout=layout).files[0])[0]


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("boxes: {frme: null}", "no box 'frme' to remove. Did you mean 'frame'?"),
        ("boxes: {medal: null, disc: {fill: red}}", "box 'disc' never appears"),
        ("boxes: {disc: {cases: {ace: {in: frame}}}}", "'in' has no effect, since a case cannot"),
        ("boxes: {disc: {cases: {ace: {each: suits}}}}", "'each' has no effect, since a case cannot"),
        ("boxes: {disc: {cases: {ace: {before: frame}}}}", "'before' has no effect, since a case cannot"),
        ("boxes: {disc: {cases: {ace: {cases: {wild: {fill: red}}}}}}", "'cases' has no effect"),
        ("boxes: {disc: {colour: red}}", "'colour' has no effect, since it is only for a box with text"),
        ("boxes: {disc: {gap: 1mm}}", "'gap' has no effect"),
        ("boxes: {emblem: {radius: 1mm}}", "only the shape 'box' has corners"),
        ("boxes: {disc: {fit: contain}}", "only for a box with a 'picture'"),
        ("boxes: {disc: {min_height: 1mm}}", "has a fixed 'height'"),
        ("boxes: {disc: {stack: down, columns: 2}}", "'columns' has no effect, since 'stack' overrules it"),
        (
            "boxes: {emblem: {left: 0, right: 0, width: 1cm}}",
            "'left' has no effect, since 'right' and 'width'",
        ),
        ("boxes: {disc: {before: frame}}", "'frame' is not another box in the same parent"),
        ("boxes: {disc: {link: example.org}}", "takes that page's number"),
        ("boxes: {disc: {pips: three}}", "'pips' have no 'three'"),
        ("boxes: {numeral: {stack: down}}", "only for a box with boxes in it"),
        ("boxes: {numeral: {dash: 1pt}}", "only for a box with a 'stroke'"),
        ("boxes: {emblem: {when: [icon, wlid]}}", "nothing here is called 'wlid'. Did you mean 'wild'?"),
        ("boxes: {disc: {cases: {wlid: null}}}", "nothing here is called 'wlid'"),
        ('boxes: {blank: {text: "{nmae}"}}', "nothing here is called 'nmae'. Did you mean 'name'?"),
        ("words: {motto: Play on}", "nothing uses the word 'motto'."),
        ("words: {rank: Z}", "the word 'rank' has no effect, since printkit gives"),
        ("shapes: {frme: M 0 0 H 9}", "no box has the shape 'frme'. Did you mean 'frame'?"),
        ("art: {flag: [{path: M 0 0 H 9}]}", "no box has the shape 'flag'."),
        ("lengths: {gutter: 1mm}", "no box has the length 'gutter'."),
        ("pips: {three: [[0, 0]]}", "no box has the pips 'three'."),
    ],
)
def test_what_has_no_effect_draws_one_warning(line, warning):
    (found,) = warnings_for(line)
    assert found.startswith("mine.yaml, line 2: ")
    assert warning in found


@pytest.mark.parametrize(
    "text",
    [
        "boxes: {stamp: {fill: red, width: 1cm}, frame: null}",
        "boxes: {disc: {colour: red, cases: {ace: {text: A}}}}",
        "boxes: {disc: {left: 0, right: 0}}",
        "boxes: {disc: {when: shiny, unless: card.cost}}",
        'words: {motto: "{cheer}", cheer: Hooray, wild: ""}\nboxes: {blank: {text: "{motto} {so it goes}"}}',
        'shapes: {heart: M 0 0 H 9, 5_hat: M 0 0 H 9}\nboxes: {disc: {shape: "{rank}_hat"}}',
        "boxes: {a: &shared {text: A, colour: red}, b: {<<: *shared, text: null, fill: red}}",
    ],
)
def test_what_has_an_effect_draws_none(text):
    assert warnings_for(text) == ()


def test_a_file_that_is_extended_may_hold_more_than_is_used_but_no_typos():
    saved(
        "extends: face-numeral\nshapes: {flag: M 0 0 H 9, frme: M 0 0 H 9}\n"
        "boxes: {disc: {radius: 0, shape: box}}",
        "base.yaml",
    )
    (found,) = warnings_for("boxes: {disc: {shape: ellipse}}", "base.yaml")
    assert found == "base.yaml, line 2: no box has the shape 'frme'. Did you mean 'frame'?"


def test_a_word_that_printkit_reads_is_in_use():
    assert warnings_for("words: {A Pair: twins}", "crosscards") == ()
    assert "Did you mean 'a_pair'?" in warnings_for("words: {A Piar: twins}", "crosscards")[0]


def test_copies_of_the_built_in_files_draw_none():
    trees = {path: read_tree(path) for path in built_in("layouts").values()}
    bases = {base for tree in trees.values() for base in as_list(tree.get("extends", ()))}
    faults = []
    for path in (path for path in trees if path.stem not in bases):
        with Run().active() as run:
            layout = load_layout(saved(path.read_text(encoding="utf-8"), path.name))
            prepare_layout(layout, layout.part)
        faults += tuple(map(str, run.warnings))
    for path in built_in("themes").values():
        with Run().active() as run:
            lint_theme(load_theme(saved(path.read_text(encoding="utf-8"), path.name)), DISK)
        faults += tuple(map(str, run.warnings))
    assert faults == []


def game(text):
    return saved(f"extends: nsolitaire\n{text}", "game.yaml")


def with_look(look):
    return saved(
        f"suits: [{{name: Reds, symbol: heart, colour: red}}]\ncards: {{all: {{ranks: [5], look: {look}}}}}",
        "game.yaml",
    )


def test_a_misspelt_look():
    (found,) = printkit.make_deck(with_look("blnak")).warnings
    assert found.startswith("game.yaml, line 2: the look 'blnak' has no effect")
    assert found.endswith("Did you mean 'blank'?")


def test_a_look_that_your_layout_tests_is_in_use():
    layout = saved("extends: face-numeral\nboxes: {disc: {cases: {shiny: {fill: yellow}}}}")
    assert printkit.make_deck(with_look("shiny"), layout=layout).warnings == ()


@pytest.mark.parametrize("look", ["rank", "title", "colour"])
def test_a_look_cannot_overwrite_content(look):
    layout = saved('extends: face-numeral\nboxes: {numeral: {text: "{rank} {title}", size: 1em}}')
    report = printkit.make_deck(with_look(look), layout=layout)
    assert "5 Cards" in paper.texts(report.files[0])[0]
    assert f"the look '{look}' has no effect, since layouts are given something else" in report.warnings[0]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('rules: {aim: {text: "Sort {cards} {crads}."}}', "{crads}. Did you mean '{cards}'?"),
        ('title: "{cards} cards"', "{cards}. 'title' takes no blanks."),
    ],
)
def test_a_blank_that_nothing_fills_is_refused(line, error):
    with pytest.raises(printkit.InputError) as raised:
        card(game(line))
    assert str(raised.value) == f"game.yaml, line 2: nothing fills {error}"


def test_another_word_in_braces_prints_as_typed():
    (warning,) = card(game('rules: {aim: {text: "Pay {T}."}}')).warnings
    assert warning.startswith("game.yaml, line 2: {T} prints as it is typed.")


def colours_of(report):
    return {colour for _, colour in paper.pictures(report.files[0])[0].getcolors(1 << 20)}


def test_a_picture_named_with_a_blank_lies_beside_its_layout():
    layout = saved('part: face\nboxes: {art: {picture: "{rank}.png"}}', "set/mine.yaml")
    Image.new("RGB", (800, 800), "blue").save("5.png")
    elsewhere = card(layout=layout)
    assert (0, 0, 255) in colours_of(elsewhere)
    assert "line 2: pictures for '{rank}.png' were found in the working folder" in elsewhere.warnings[0]

    Image.new("RGB", (800, 800), "lime").save("set/5.png")
    beside = card(layout=layout)
    assert (0, 255, 0) in colours_of(beside)
    assert beside.warnings == ()
