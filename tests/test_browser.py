"""The browser fixtures notice what they promise to notice."""

from pathlib import Path

import pytest

from tests.browser import assert_accessible, download

HEAD = """<!doctype html><html lang="en"><title>Trial</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""


def visit(page, body, name="page.html"):
    Path(name).write_text(HEAD + body, encoding="utf-8")
    page.goto(Path(name).absolute().as_uri())


def test_errors_and_requests_for_other_places_are_faults(desk, faults):
    visit(desk, "<p>Here")
    with faults.allowing("asked for"):
        desk.evaluate("console.error('asked for'), console.error('logged')")
    with desk.expect_event("pageerror"):
        desk.evaluate("setTimeout(() => { throw new Error('thrown') })")
    visit(desk, "<p>There", "other.html")
    logged, thrown, strayed = faults
    assert "logged" in logged and "thrown" in thrown and "other.html" in strayed
    faults.clear()


def test_axe_and_downloads_work_under_a_strict_policy(phone):
    visit(phone, '<a download="note.txt" href="data:,words">Save</a>')
    assert download(phone.get_by_text("Save")).read_text() == "words"
    assert_accessible(phone)
    visit(phone, "<button></button>")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(phone)
