"""Pictures for card services."""

import csv
import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from printkit import InputError, make_deck
from printkit.api.context import Context
from printkit.api.decks import DECK_COMMAND, DeckOptions
from printkit.files.reading import MemoryFiles
from tests import paper
from tests.files.spreadsheets import save_csv

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def table():
    rows = [
        ["Ogre / Big", "x", "#f00", 2],
        ["Elf", "y", "#0f0", 1],
        ["Imp", "x", "#00f", 1],
        ["Elf", "y", "#0f0", 3],
    ]
    return save_csv("t.csv", [["front", "back", "colour", "copies"], *rows])


def opened(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


@pytest.mark.parametrize(
    ("export", "options", "size"),
    [
        ("cards", {}, (750, 1050)),
        ("cards", {"bleed": "0.1in"}, (810, 1110)),
        ("mpc", {}, (822, 1122)),
        ("gamecrafter", {}, (825, 1125)),
    ],
)
def test_each_service_gets_its_size_with_ink_to_the_edge(export, options, size):
    report = make_deck(save_csv("t.csv", [["front", "colour"], ["A", "#f00"]]), export=export, **options)
    face, back, _ = report.files
    assert (face, back.name, report.warnings) == (Path(f"output/t-{export}/001-a-face.png"), "back.png", ())
    with Image.open(face) as picture:
        assert (picture.size, round(picture.info["dpi"][0]), picture.info["srgb"]) == (size, 300, 0)
        assert picture.getpixel((0, 0))[:3] == picture.getpixel((size[0] - 1, size[1] - 1))[:3] == RED
    assert opened(back).size == size


def test_a_faded_box_is_exported(table):
    Path("faded.yaml").write_text("{extends: face-text, boxes: {veil: {fill: '#000', opacity: 50%}}}")
    face = make_deck(table, export="cards", layout="faded.yaml", only="Imp").files[0]
    assert opened(face).getpixel((10, 500)) == pytest.approx((0, 0, 128), abs=2)


def test_different_sides_are_written_once_and_counted(table):
    files = make_deck(table, export="mpc", output="out").files
    assert len(files) == len(list(Path("out").iterdir())) == 6
    assert list(csv.reader(Path("out/counts.csv").read_text().splitlines())) == [
        ["face", "back", "copies"],
        ["001-ogre-big-face.png", "001-ogre-big-back.png", "2"],
        ["002-elf-face.png", "002-elf-back.png", "4"],
        ["003-imp-face.png", "001-ogre-big-back.png", "1"],
    ]
    assert [opened(file).getpixel((5, 5)) for file in sorted(Path("out").glob("*face.png"))] == [
        RED,
        GREEN,
        BLUE,
    ]


def test_a_folder_is_kept_whole(table):
    def export(**options):
        return make_deck(table, export="cards", size="20x30mm", **options)

    first = export().files
    assert export().files == first
    assert export(only="elf").files[0].parent == Path("output/t-cards-2")
    before = {file: file.read_bytes() for file in first}
    Path("broken.png").write_text("no picture")
    with pytest.raises(InputError, match="not a picture"):
        export(output=first[0].parent, face_image="broken.png")
    assert {file: file.read_bytes() for file in first[0].parent.iterdir()} == before
    assert "5 pictures that this run did not make" in export(output=first[0].parent, only="imp").warnings[0]
    with pytest.raises(InputError, match="writes a folder"):
        export(output="cards.pdf")


def test_options_for_paper_are_said_to_do_nothing(table):
    report = make_deck(table, export="mpc", only="imp", paper="A4", bleed="1mm", backs="fold")
    assert [re.search(r"`(\w+)", warning)[1] for warning in report.warnings] == ["paper", "bleed", "backs"]


@pytest.mark.parametrize("face", ["face-numeral", "face-pips", "face-ten-frame", "face-picture"])
def test_long_numbers_stay_in_the_safe_zone(face):
    picture = opened(
        make_deck("numbers", ranks="-100", layout=face, export="gamecrafter", backs="none").files[0]
    )
    assert min(paper.margins(picture)) >= 75


@pytest.mark.parametrize("back", ["back-lattice", "back-stars", "back-waves", "back-tartan", "back-text"])
def test_every_back_runs_into_the_bleed(back):
    picture = opened(make_deck("numbers", ranks="1", layout=back, export="gamecrafter").files[1])
    edges = (0, 0, 825, 1), (0, 1124, 825, 1125), (0, 0, 1, 1125), (824, 0, 825, 1125)
    for edge in (picture.crop(box).convert("L") for box in edges):
        assert edge.histogram()[255] < max(edge.size) / 10


def test_pictures_can_be_made_from_files_in_memory():
    Image.new("RGB", (900, 900), RED).save(art := io.BytesIO(), "PNG")
    memory = {"t.csv": b"front,back\na,art.png\n", "art.png": art.getvalue()}
    files = dict(DECK_COMMAND.build(DeckOptions("t.csv", export="mpc"), Context(MemoryFiles(memory))).files())
    assert opened(io.BytesIO(files["back.png"])).getcolors() == [(822 * 1122, RED)]
    assert not list(Path().iterdir())


def forms(folder):
    lines = (folder / "import.txt").read_text().splitlines()[1:]
    return [dict(field.split(": ") for field in line.split(", ")) for line in lines]


def test_tabletop_sheets_have_a_cell_for_each_copy_and_backs_to_match(table):
    folder = make_deck(table, export="tts", size="20x30mm").files[0].parent
    (form,) = forms(folder)
    columns, rows = int(form["Width"]), int(form["Height"])
    assert (form["Number"], form["Unique Backs"], columns * rows) == ("7", "yes", 8)

    def cells(name):
        sheet = opened(folder / form[name])
        width, height = sheet.width // columns, sheet.height // rows
        assert sheet.size == (236 * columns, 354 * rows)
        corners = ((at % columns * width, at // columns * height) for at in range(8))
        return [sheet.crop((x, y, x + width, y + height)) for x, y in corners]

    faces, backs = cells("Face"), cells("Back")
    assert [face.getpixel((2, 2)) for face in faces[:7]] == [RED, RED, GREEN, BLUE, GREEN, GREEN, GREEN]

    def alike(one, other):
        return max(ImageChops.difference(one, other).convert("L").getextrema()) < 120

    assert [alike(back, backs[0]) for back in backs] == [True, True, False, True, False, False, False, False]
    assert alike(faces[7], backs[7])


def test_a_long_deck_takes_several_sheets_within_the_limits():
    Path("plain.yaml").write_text("boxes: {all: {fill: red}}")
    folder = make_deck("numbers", ranks="1-70", layout="plain.yaml", export="tts").files[0].parent
    figures = [(form["Width"], form["Height"], form["Number"], form["Back"]) for form in forms(folder)]
    assert figures == [("10", "7", "69", "back.png"), ("2", "2", "1", "back.png")]
    with Image.open(folder / "sheet-1-faces.png") as sheet:
        assert sheet.size == (4090, 4011)
