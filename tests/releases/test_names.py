"""Every template, box and message keeps its name. The list of 1.1.0 includes the names of 1.0.0."""

import json

import pytest

from printkit.files.migrations import RETIRED_MESSAGES
from tests.releases import RELEASES, stored
from tests.releases.names import inherited_names, list_names


@pytest.fixture(scope="module")
def current(tmp_path_factory):
    return list_names(tmp_path_factory.mktemp("templates"))


@pytest.fixture(params=stored("names.json"))
def released(request):
    return json.loads((RELEASES / request.param).read_text("utf-8"))


def test_every_template_keeps_its_name_and_the_names_in_it(released, current):
    old, new = released["templates"], current["templates"]
    assert old.keys() - new.keys() == set()
    missing = {name: inherited_names(old, name) - inherited_names(new, name) for name in old}
    assert {name: lost for name, lost in missing.items() if lost} == {}


def test_every_message_keeps_its_key_and_its_blanks(released, current):
    old, new = released["messages"], current["messages"]
    assert not RETIRED_MESSAGES & new.keys()
    old = {key: blanks for key, blanks in old.items() if ".".join(key.split(".")[:2]) not in RETIRED_MESSAGES}
    assert old.keys() - new.keys() == set()
    assert [key for key, blanks in old.items() if not set(blanks) <= set(new[key])] == []
