"""The cropper, judged by the colours that reach the downloaded PDF."""

import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from printkit import make_deck
from tests import paper
from tests.browser import assert_accessible, download
from tests.web.browser.actions import (
    add_files,
    command,
    downloaded,
    drop,
    drop_folder,
    field,
    project_folder,
    ready,
    visit,
)

# The quarters of a picture, from its top left.
MAGENTA, CYAN, LIME, ORANGE = QUARTERS = (240, 0, 240), (0, 240, 240), (120, 250, 0), (255, 130, 0)


def quartered(name):
    picture = Image.new("RGB", (2, 2))
    picture.putdata(QUARTERS)
    Path(name).parent.mkdir(exist_ok=True)
    picture.resize((900, 600), Image.Resampling.NEAREST).save(name)
    return name


def quarters_on(pdf, page=0):
    picture = paper.pictures(pdf, dpi=20)[page].convert("RGB")
    counts = {colour: count for count, colour in picture.getcolors(1 << 24)}
    return {colour for colour in QUARTERS if counts.get(colour, 0) > 20}


def open_cropper(tab, label):
    """Return the middle of its frame."""
    field(tab, label).get_by_role("button", name="Crop").click()
    expect(tab.get_by_role("application")).to_be_focused()
    box = tab.get_by_role("application").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(tab, x, y, across, down):
    tab.mouse.move(x, y)
    tab.mouse.down()
    tab.mouse.move(x + across, y + down, steps=2)
    tab.mouse.up()


def close_cropper(tab):
    tab.get_by_role("button", name="Done").click()
    expect(tab.get_by_role("dialog", include_hidden=True)).to_have_count(0)


def test_photos_are_cropped_by_mouse_and_keys_and_the_command_makes_the_same(tab):
    Path("pictures.csv").write_text("picture,caption\nAS,Gran at sea\n")
    visit(tab, "cards")
    add_files(
        tab, "Photos for the faces", quartered("photos/AS.png"), quartered("photos/KS.png"), "pictures.csv"
    )
    tab.get_by_text("More choices").click()
    tab.get_by_label("Only these cards").fill("AS,KS")
    x, y = open_cropper(tab, "Photos for the faces")
    tab.get_by_role("slider", name="Zoom").fill("0.4")
    drag(tab, x, y, 400, 250)
    assert_accessible(tab)
    tab.get_by_label("KS.png", exact=True).check()
    for key in ["+"] * 10 + ["Shift+ArrowLeft", "Shift+ArrowUp"] * 10:
        tab.get_by_role("application").press(key)
    close_cropper(tab)

    tab.reload()
    pdf = downloaded(tab)
    assert quarters_on(pdf) == {MAGENTA, ORANGE}
    assert "Gran at sea" in paper.texts(pdf)[0]
    shutil.copy(project_folder(tab) / "photos/pictures.csv", "photos")
    expect(command(tab)).to_have_text("printkit deck standard --only AS,KS --face-image photos")
    same = make_deck("standard", only="AS,KS", face_image="photos", paper="a4", output="same.pdf").files[0]
    assert paper.pictures(same, dpi=20) == paper.pictures(pdf, dpi=20)


def test_a_spreadsheets_picture_is_pinched_and_the_back_is_shown_whole(tab):
    Path("pets.csv").write_text("front,picture,fit\nCat,CHATON.png,\nDog,dog.png,whole\n")
    Image.new("RGB", (90, 60)).save("dog.png")
    visit(tab, "cards")
    add_files(tab, "Your spreadsheet", "pets.csv", quartered("châton.png"), "dog.png")
    add_files(tab, "A photo for the backs", quartered("back.png"))
    x, y = open_cropper(tab, "Your spreadsheet")
    touch = tab.context.new_cdp_session(tab)
    for step, spread, move in [("Start", 20, 0), ("Move", 60, 0), ("Move", 60, 270)]:
        points = [{"x": x + side * spread - move, "y": y + move} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()
    expect(tab.get_by_role("dialog").get_by_role("alert", include_hidden=True)).to_be_empty()
    tab.get_by_label("dog.png", exact=True).check()
    expect(tab.get_by_role("dialog").get_by_role("alert")).to_contain_text("row in your spreadsheet")
    close_cropper(tab)

    x, y = open_cropper(tab, "A photo for the backs")
    drag(tab, x, y, 400, 0)
    expect(command(tab)).to_contain_text("--back-focus")
    tab.get_by_role("dialog").get_by_label("Show whole").check()
    close_cropper(tab)
    pdf = downloaded(tab)
    assert (quarters_on(pdf), quarters_on(pdf, 1)) == ({CYAN}, set(QUARTERS))
    expect(command(tab)).to_contain_text("--back-fit whole")

    add_files(tab, "A photo for the backs", "dog.png")
    expect(command(tab)).not_to_contain_text("--back-fit")


def test_dropped_pictures_keep_their_folders(tab):
    Path("set/dogs").mkdir(parents=True)
    Path("set/pets.csv").write_text("front,picture\nCat,cats/1.png\nDog,dogs/1.png\n")
    quartered("set/cats/1.png")
    Image.new("RGB", (90, 60), CYAN).save("set/dogs/1.png")
    visit(tab, "cards")
    drop_folder(tab, Path("set"))
    x, y = open_cropper(tab, "Your spreadsheet")
    tab.get_by_role("slider", name="Zoom").fill("0.4")
    drag(tab, x, y, 400, 250)
    close_cropper(tab)
    assert quarters_on(downloaded(tab)) == {MAGENTA, CYAN}
    table = project_folder(tab) / "pictures.csv"
    assert "cats/1.png" in table.read_text()


def test_a_dropped_folder_of_photos_is_dealt_as_the_command_deals_it(tab):
    Path("photos/2019").mkdir(parents=True)
    for name, colour in (("2019/b.png", CYAN), ("b.png", LIME), ("a.png", ORANGE)):
        Image.new("RGB", (90, 60), colour).save(f"photos/{name}")
    visit(tab, "cards")
    drop_folder(tab, Path("photos"))
    expect(command(tab)).to_have_text("printkit deck standard --face-image photos")
    same = make_deck("standard", face_image="photos", paper="a4", output="same.pdf").files[0]
    assert paper.pictures(same, dpi=20) == paper.pictures(downloaded(tab), dpi=20)


def test_options_for_tables_and_pictures_show_only_with_their_subject(tab):
    def shown():
        names = "sheet", "columns", "encoding", "fit", "back_fit"
        return [name for name in names if tab.locator(f"[data-option={name}]").is_visible()]

    visit(tab, "cards")
    tab.get_by_text("More choices").click()
    assert shown() == []
    drop(tab, "anki.txt", b"#separator:tab\n#html:true\nchat\t<b>cat</b>\n")
    expect(command(tab)).to_have_text("printkit deck anki.txt")
    assert shown() == ["columns", "encoding"]
    add_files(tab, "A photo for the backs", quartered("back.png"))
    assert shown() == ["columns", "encoding", "fit", "back_fit"]


def test_a_saved_book_keeps_the_crop_of_its_cover(tab):
    visit(tab, "book")
    add_files(tab, "Your own picture", quartered("cover.png"))
    x, y = open_cropper(tab, "Your own picture")
    tab.mouse.move(x, y)
    for _ in range(4):
        tab.mouse.wheel(0, -120)
    drag(tab, x, y, 400, -250)
    close_cropper(tab)
    assert quarters_on(downloaded(tab)) == {LIME}
    save = tab.get_by_role("button", name="Download the book's file")
    cropped = download(save).read_text()
    assert "cover_focus" in cropped

    open_cropper(tab, "Your own picture")
    expect(tab.get_by_role("radio", name="Crop", exact=True)).to_be_checked()
    tab.get_by_role("dialog").get_by_label("Automatic").check()
    tab.get_by_role("dialog").get_by_role("button", name="Undo").click()
    close_cropper(tab)
    ready(tab)
    assert download(save).read_text() == cropped
