"""Templates copied out to edit, with their words."""

import json
import re
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.files.templates import built_in, merge_templates
from printkit.language.loading import load_language
from printkit.language.templates import spell_out, translate
from printkit.layouts.lint.layout import prepare_layout
from printkit.run import Run
from tests import paper
from tests.books.helpers import SMALL, built, rendered
from tests.from_disk import DISK, load_layout
from tests.language.made_up import lengthened, made_up

# Some files hold only a piece of a layout.
WITHIN = {"sheet": ["cardoku"], "lesson": ["lesson"]}


def templates_with_refs(group):
    return [path for path in built_in(group).values() if "!say" in path.read_text("utf-8")]


def translated_tree(group, path, language):
    return merge_templates(group, [path], DISK, lambda template: translate(template, language))


def save(text):
    Path("copy.yaml").write_text(text, "utf-8")
    return Path("copy.yaml")


@pytest.mark.parametrize("name", built_in("languages"))
@pytest.mark.parametrize("group", ["games", "books", "layouts"])
def test_a_copy_is_plain_yaml_that_says_the_same(group, name):
    language = load_language(name, DISK)
    # A book ties its own punctuation, so its paragraphs may lose their no-break spaces.
    spaces = {0xA0: " "} if group == "books" else {}
    for path in templates_with_refs(group):
        original = path.read_text("utf-8")
        text = spell_out(original, language)
        assert yaml.load(text, yaml.CSafeLoader)
        found, wanted = (
            json.dumps(translated_tree(group, each, language), ensure_ascii=False)
            for each in (save(text), path)
        )
        assert found.translate(spaces) == wanted.translate(spaces), path.stem
        assert all(comment in text for comment in re.findall(r"(?m)(?:^| )# .*", original))


@pytest.mark.parametrize("group", ["games", "books", "layouts"])
def test_an_unchanged_copy_follows_the_language(group):
    german = load_language("de", DISK)
    for path in templates_with_refs(group):
        copy = printkit.copy_template(f"{group}/{path.stem}").files[0]
        assert yaml.load(copy.read_text("utf-8"), yaml.CSafeLoader)
        assert translated_tree(group, copy, german) == translated_tree(group, path, german), path.stem


def test_a_copied_layout_draws_no_warning_about_its_words():
    for path in templates_with_refs("layouts"):
        copy = printkit.copy_template(f"layouts/{path.stem}").files[0]
        with Run().active() as run:
            if "words" in yaml.load(copy.read_text("utf-8"), yaml.CSafeLoader):
                layout = load_layout(*WITHIN.get(path.stem.split("-")[0], ()), copy)
                prepare_layout(layout, layout.part)
        assert not [warning for warning in tuple(map(str, run.warnings)) if "word" in warning], path.stem


def test_only_the_changed_words_of_a_copy_stay_as_written():
    text = printkit.copy_template("book").files[0].read_text("utf-8")
    save(text.replace("contents_title: Contents", "contents_title: Inside"))
    product = built(f"title: T\nbinding: screen\nlayout: copy.yaml\n{SMALL}", language=made_up())
    (contents,) = paper.texts(rendered(product, pages=[5]))
    assert "Inside" in contents and lengthened("Solutions") in contents
    assert product.warnings == ()


def test_an_entry_of_a_copied_list_follows_the_language_wherever_it_moves():
    layout = yaml.safe_load(printkit.copy_template("layouts/cardoku").files[0].read_text("utf-8"))
    layout["words"]["rules"] = ["Mine.", *layout["words"]["rules"][::-1]]
    german = load_language("de", DISK)
    rules = translated_tree("layouts", save(yaml.safe_dump(layout)), german)["words"]["rules"]
    assert rules == ["Mine.", *german.messages("cardoku.rules")[::-1]]


def test_a_copy_of_no_template_is_an_error_at_its_line():
    with pytest.raises(printkit.InputError, match="line 2: Unknown template 'cardokoo'"):
        load_layout(save("extends: cardoku\nwords_from: cardokoo"))


def test_a_book_copied_in_a_language_names_it():
    report = printkit.copy_template("pocket", language=made_up(), output="books/mine.yaml")
    text = report.files[0].read_text("utf-8")
    assert f"title: {lengthened('Pocket Card Puzzles')}\n" in text
    product = built(f"extends: books/mine.yaml\nbinding: screen\n{SMALL}")
    assert lengthened("Contents") in paper.texts(rendered(product, pages=[5]))[0]


def test_a_language_for_a_file_without_words_is_reported():
    assert "`language` has no effect" in printkit.copy_template("mono", language="en").warnings[0]


@pytest.mark.parametrize("name", built_in("languages"))
def test_a_copied_language_prints_as_the_built_in_one(name):
    assert ("languages", name) in {(each.group, each.name) for each in printkit.list_templates()}
    copy = printkit.copy_template(name).files[0]
    reports = [printkit.make_puzzles("cardoku", library="1", language=each) for each in (name, copy)]
    assert reports[0].files[0].read_bytes() == reports[1].files[0].read_bytes()
    assert reports[1].warnings == ()


def test_the_schema_of_a_language_shows_the_english():
    (path,) = (path for path in printkit.write_schemas().files if path.stem == "schema-language")
    sections = json.loads(path.read_text())["properties"]
    assert sections["book"]["properties"]["contents"]["description"] == "Contents"
    assert "few" in sections["cover"]["properties"]["summary"]["properties"]
    assert {"extends", "locale", "letters"} <= sections.keys()
