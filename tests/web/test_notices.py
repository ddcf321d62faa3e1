"""Notices reach the page as data, in words that need no terminal."""

import re
from pathlib import Path

import pytest

from printkit.files.templates import built_in
from printkit.notices import Notice, Where, messages
from printkit.web.notices import notice_json
from tests.running import ROOT
from tests.test_notices import MESSAGES, blanks


def test_the_app_rewords_only_real_messages_with_their_own_values():
    for code, message in messages("app").items():
        assert blanks(message) <= blanks(MESSAGES[code]), code


def test_each_code_that_the_page_knows_is_real():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "printkit/web/static").rglob("*.js"))
    codes = re.findall(r'"(.*?)"', "".join(re.findall(r"const \w+_CODES = \[(.*?)\]", scripts, re.DOTALL)))
    assert codes
    assert set(codes) <= MESSAGES.keys()


def test_options_and_keys_are_left_for_the_page_to_name():
    notice = Notice("options.no_effect", name="source")
    assert notice_json(notice)["parts"][0] == {"option": "source", "value": None}
    assert notice_json(notice)["option"] == "source"
    in_a_file = notice_json(notice.replace(option_keys={"source": "from"}))
    assert (in_a_file["parts"][0], in_a_file["option"]) == ({"key": "from", "value": None}, None)
    wrong = notice_json(Notice("spec.invalid", key="count"))
    assert (wrong["parts"][0], wrong["key"]) == ({"key": "count", "value": None}, "count")


def test_a_title_that_runs_right_to_left_is_isolated_from_its_sentence():
    assert notice_json(Notice("games.no_ranks", title="בת 80!"))["parts"][0] == "\u2067בת 80!\u2069"


@pytest.mark.parametrize(
    ("where", "place"),
    [
        (Where(Path("a.csv")), None),
        (Where(Path("b.yaml")), "b.yaml"),
        (Where(Path("b.yaml"), 3), "b.yaml, line 3"),
        (Where(Path("b.xlsx"), 3, "row", "Cost"), "b.xlsx, row 3, column 'Cost'"),
        (Where(Path("b.xlsx"), 3, "row", sheet="Forest"), "b.xlsx, sheet 'Forest', row 3"),
        (Where(Path("a.csv"), sheet="Forest"), "a.csv, sheet 'Forest'"),
        (Where(built_in("themes")["mono"], 3), None),
    ],
)
def test_the_place_is_given_apart_unless_the_sentence_has_it_or_it_is_built_in(where, place):
    assert notice_json(Notice("reading.not_added", where=where, file=Path("a.csv")))["place"] == place


def test_a_built_in_file_is_named_without_the_folder_of_the_installation():
    parts = notice_json(Notice("reading.not_added", file=built_in("themes")["mono"]))["parts"]
    assert "built-in themes/mono.yaml" in parts
