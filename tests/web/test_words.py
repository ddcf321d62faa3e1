"""Each of the app's own words is translated in one way into each language, with the same blanks."""

import json
import re

import pytest

from printkit.web.notices import LANGUAGES, language_of
from tests.running import ROOT

STATIC = ROOT / "printkit" / "web" / "static"
TEXT = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
CALL = re.compile(rf"\bt(?:Parts|Later)?\(\s*(?:\{{\s*one:\s*{TEXT},\s*other:\s*)?{TEXT}")


def english():
    """Map each message's key to whether it has plural forms."""
    sources = (path.read_text("utf-8") for path in STATIC.rglob("*.js") if path.name != "words.js")
    calls = (call for source in sources for call in CALL.findall(source))
    return {re.sub(r"\\(['\"])", r"\1", key[1:-1]): bool(one) for one, key in calls}


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_message_is_translated(language):
    files = (STATIC / "words" / language).glob("*.json")
    entries = [entry for path in files for entry in json.loads(path.read_text("utf-8")).items()]
    words, wanted = dict(entries), english()
    assert sorted(wanted.keys() - words.keys()) == []
    assert sorted(words.keys() - wanted.keys()) == []
    assert [key for key, message in entries if message != words[key]] == []
    for key, message in words.items():
        assert isinstance(message, dict) == wanted[key], key
        assert blanks(message["other"] if wanted[key] else message) == blanks(key), key


@pytest.mark.parametrize(
    ("accepted", "language"), [("de-CH,de;q=0.9,en;q=0.8", "de"), ("pl, FR;q=0.5", "fr"), ("*", "en")]
)
def test_notices_follow_the_browser(accepted, language):
    assert language_of({"accept-language": accepted}) == language
