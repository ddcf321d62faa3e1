"""Working the app's printing screens as a user does."""

import base64
import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser import download


def png(colour, size=(60, 84)):
    Image.new("RGB", size, colour).save(content := io.BytesIO(), "png")
    return content.getvalue()


def visit(page, route):
    page.evaluate("route => { location.hash = `#/${route}` }", route)
    ready(page)


def ready(page):
    expect(page.locator(".preview")).to_have_attribute("data-state", "ready")


def field(page, label):
    """The whole of a field: its label, control and messages."""
    return page.locator(".field").filter(has=page.locator(f"> :text-is('{label}')"))


def pick(page, label, choice):
    field(page, label).get_by_label(choice, exact=True).check()


def add_files(page, label, *paths):
    field(page, label).locator("[type=file]").set_input_files(paths)
    expect(field(page, label).get_by_role("listitem").filter(has_text=Path(paths[-1]).name)).to_be_visible()
    expect(field(page, label).locator(".drop-target")).to_contain_text("Choose")


def drop(page, name, content):
    """Drop a file on the page, away from any drop zone."""
    script = """([name, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(content), (it) => it.charCodeAt(0))], name));
        const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector("h1").dispatchEvent(event);
    }"""
    page.evaluate(script, [name, base64.b64encode(content).decode()])


def drop_folder(page, folder):
    """Only the browser itself can put a folder in a drop."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder.resolve())], "dragOperationsMask": 1}
    for step in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": step, "x": 700, "y": 300, "data": data})
    session.detach()


def download_button(page):
    return page.get_by_role("button", name="Download", exact=True)


def downloaded(page):
    ready(page)
    return download(download_button(page))


def command(page):
    return page.locator(".command code")


def picture(page):
    return page.locator("img.page")


def project_bar(page):
    return page.get_by_role("region", name="Project")


def project_folder(page):
    """Wait until the project on screen is saved, and return its folder."""
    expect(project_bar(page)).to_have_attribute("data-state", "saved")
    return Path(project_bar(page).locator("b").get_attribute("title"))


def undo(page, label="Undo"):
    """Press the button of the latest step."""
    project_folder(page)
    project_bar(page).get_by_role("status").get_by_role("button", name=label, exact=True).click()
