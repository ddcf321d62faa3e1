"""The layout editor, driven to files that are read back."""

import shlex
from pathlib import Path

from playwright.sync_api import expect

from printkit.api.context import Context
from printkit.files.reading import MemoryFiles
from printkit.web.request import BuildRequest
from tests import paper
from tests.browser import DESK, assert_accessible, download
from tests.running import call
from tests.web.browser.actions import (
    command,
    downloaded,
    drop,
    picture,
    png,
    project_folder,
    ready,
    undo,
    visit,
)


def code(tab):
    return tab.get_by_role("textbox", name="The layout, in YAML")


def test_a_layout_is_edited_and_its_command_makes_the_same_pages(tab):
    visit(tab, "editor")
    first = code(tab).input_value()
    tab.get_by_label("Box names on the page").check()
    tab.get_by_role("button", name="level", exact=True).click()
    expect(tab.locator(".lines")).to_contain_text('text: "{level}"')
    tab.keyboard.press("ControlOrMeta+z")
    expect(code(tab)).to_have_value(first)
    ready(tab)
    last_good = picture(tab).get_attribute("src")

    tab.keyboard.press("ControlOrMeta+End")
    tab.keyboard.press("Tab")
    tab.keyboard.type("level:\ntxt: Ours")
    expect(code(tab)).to_have_value(f"{first}  level:\n    txt: Ours")
    expect(tab.locator(".callout")).to_have_text("Line 11: Unknown key 'txt'. Did you mean 'text'?")
    expect(tab.locator(".lines .error")).to_have_text("txt: Ours")
    assert picture(tab).get_attribute("src") == last_good
    assert_accessible(tab)
    tab.keyboard.press("Escape")
    tab.keyboard.press("Tab")
    expect(code(tab)).not_to_be_focused()

    logo = "  logo: {right: 0, top: 0, width: 9mm, height: 9mm, picture: art/cat.png}\n"
    code(tab).fill(f"{first}{logo}  headng: null\n")
    expect(tab.locator(".file-editor")).to_contain_text("no file art/cat.png")
    Path("art").mkdir()
    Path("art/cat.png").write_bytes(png("orange", (200, 200)))
    drop(tab, "cat.png", Path("art/cat.png").read_bytes())
    expect(tab.locator(".lines .warning")).to_have_text("headng: null")
    file = downloaded(tab)
    assert "Puzzle of the day" in paper.texts(file)[0]
    assert "tray_heading" not in paper.texts(file)[0]
    assert (
        download(tab.get_by_role("button", name="Download the YAML")).read_text() == code(tab).input_value()
    )
    call(*shlex.split(command(tab).text_content())[1:], "-o", "again.pdf")
    assert paper.pictures("again.pdf")[0] == paper.pictures(file)[0]


def test_nothing_typed_is_lost(tab):
    visit(tab, "editor/back")
    typed = f"{code(tab).input_value()}# mine\n"
    code(tab).fill(typed)
    project_folder(tab)
    tab.get_by_role("link", name="Card face").click()
    expect(tab.locator(".file-bar")).to_contain_text("my-face.yaml")
    drop(tab, "waves.yaml", "extends: back-waves  # é\r\n".encode("cp1252"))
    expect(code(tab)).to_have_value("extends: back-waves  # é\n")
    expect(tab.get_by_role("link", name="Card back")).to_have_attribute("aria-current", "page")
    undo(tab)
    expect(tab.locator(".file-bar")).to_contain_text("my-face.yaml")
    expect(tab.get_by_role("link", name="Card face")).to_have_attribute("aria-current", "page")
    tab.go_back()
    tab.reload()
    expect(code(tab)).to_have_value(typed)


def test_every_starting_point_draws_without_a_warning(tab):
    script = """async () => {
        const { EXAMPLES, EXAMPLE_TEXTS, exampleRequest } = await import("./static/editor/examples.js");
        return Object.entries(EXAMPLES).map(([id, it]) =>
            [exampleRequest(it, "it.yaml", EXAMPLE_TEXTS[id]), it.page]);
    }"""
    for request, page in tab.evaluate(script):
        files = MemoryFiles({name: text.encode() for name, text in request["texts"].items()})
        build = BuildRequest.from_json(request).build(Context(files))
        assert build.pdf(pages=[page or 1]).startswith(b"%PDF")
        assert build.warnings == ()


def test_any_layout_of_a_kit_opens_on_a_part_that_shows_it_and_a_long_error_is_in_view(tab):
    tab.set_viewport_size(DESK["viewport"])
    visit(tab, "editor/score")
    drop(tab, "cafe.yaml", b"extends: kit-cafe\n")
    expect(tab.get_by_role("link", name="Mat", exact=True)).to_have_attribute("aria-current", "page")
    drop(tab, "pile.yaml", b"extends: kit-pile\n")
    expect(tab.get_by_label("Part", exact=True)).to_have_value("Starter deals")
    code(tab).fill(f"extends: {'no-such-layout-' * 12}\n")
    expect(tab.locator(".download-error")).to_be_in_viewport(ratio=1)
    tab.set_viewport_size({"width": 1200, "height": 600})
