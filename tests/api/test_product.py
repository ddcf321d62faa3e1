"""Making is not writing: build, render to bytes, and only then deliver."""

import io
from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError, make_book, make_deck
from printkit.api.books import BIND_COMMAND, BOOK_COMMAND, BindOptions, BookOptions
from printkit.api.context import Context
from printkit.api.decks import DECK_COMMAND, KIT_COMMAND, DeckOptions, KitOptions
from printkit.api.puzzles import PUZZLES_COMMAND, PuzzleOptions
from printkit.files.reading import MemoryFiles, data_folder
from tests import paper
from tests.running import SAMPLES

BOOK = b"title: Mine\nseed: 1\nsections: [{kind: cardoku, library: 1-3}]\n"


def png(colour):
    encoded = io.BytesIO()
    Image.new("RGB", (900, 1200), colour).save(encoded, "PNG")
    return encoded.getvalue()


def font():
    import font_source_sans_pro

    return (Path(font_source_sans_pro.__file__).parent / "files" / "SourceSansPro-Light.ttf").read_bytes()


def bound():
    deck = DECK_COMMAND.build(DeckOptions("nsolitaire")).pdf()
    return BIND_COMMAND.build(BindOptions("any.pdf"), Context(MemoryFiles({"any.pdf": deck})))


@pytest.mark.parametrize(
    "build",
    [
        lambda: KIT_COMMAND.build(KitOptions("fours")),
        lambda: PUZZLES_COMMAND.build(PuzzleOptions("crosscards", library="1-5")),
        lambda: BOOK_COMMAND.build(
            BookOptions("b.yaml", binding="screen"), Context(MemoryFiles({"b.yaml": BOOK}))
        ),
        lambda: BOOK_COMMAND.build(
            BookOptions("b.yaml", flip="long"), Context(MemoryFiles({"b.yaml": BOOK}))
        ),
        bound,
    ],
    ids=["kit", "sheets", "screen", "booklet", "bind"],
)
def test_two_pages_alone_are_as_in_the_whole_and_nothing_is_written(build):
    product = build()
    assert paper.pictures(product.pdf(pages=[3, 4]), 40) == paper.pictures(product.pdf(), 40)[2:4]
    picture, size = product.picture("", 4, 200)
    assert Image.open(io.BytesIO(picture)).size == pytest.approx((200, 200 * size.height / size.width), abs=1)
    assert list(Path().iterdir()) == []


def test_a_page_that_is_not_there_is_refused():
    with pytest.raises(InputError, match="from 1 to 2, not 3"):
        DECK_COMMAND.build(DeckOptions("nsolitaire", only="red 5")).pdf(pages=[3])


def test_files_in_memory_give_the_bytes_that_they_give_from_the_disk():
    files = {
        "game/mine.yaml": b"extends: base.yaml\ntitle: Mine\nlayouts: {back: ../back.yaml}\n",
        "game/base.yaml": b"extends: nsolitaire\n",
        "back.yaml": b"part: back\nboxes: {all: {picture: blue.png}}\n",
        "blue.png": png("blue"),
        "photos/flowers.png": png("red"),
        "light.ttf": font(),
        "plum.yaml": b"colours: {red: plum}\n",
    }
    arguments = {
        "face_image": "photos",
        "font": "light.ttf",
        "theme": "plum.yaml",
        "only": "flowers 5,drops 1",
    }
    made = DECK_COMMAND.build(DeckOptions("game/mine.yaml", **arguments), Context(MemoryFiles(files))).pdf()
    assert list(Path().iterdir()) == []
    for name, content in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    assert made == make_deck("game/mine.yaml", **arguments).files[0].read_bytes()


def test_a_book_and_its_puzzle_file_in_memory():
    files = {"b.yaml": b"title: Mine\nseed: 1\nsections: [{from: p.txt}]\n"}
    files["p.txt"] = (SAMPLES / "crosscards.txt").read_bytes()
    made = BOOK_COMMAND.build(BookOptions("b.yaml"), Context(MemoryFiles(files))).pdf()
    for name, content in files.items():
        Path(name).write_bytes(content)
    assert made == make_book("b.yaml").files[0].read_bytes()


@pytest.mark.parametrize("name", ["on-disk.png", "{here}/on-disk.png", "{templates}/../README.md"])
def test_with_files_in_memory_no_other_file_is_read(name):
    Path("on-disk.png").write_bytes(png("red"))
    name = name.format(here=Path.cwd(), templates=data_folder("templates", "templates"))
    layout = {"mine.yaml": f"part: back\nboxes: {{all: {{picture: '{name}'}}}}\n".encode()}
    with pytest.raises(InputError, match="There is no file"):
        DECK_COMMAND.build(
            DeckOptions("nsolitaire", only="red 5", layout="mine.yaml"), Context(MemoryFiles(layout))
        ).pdf()
