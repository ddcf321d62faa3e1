"""The tables in which the app writes its crops."""

import io

import openpyxl
import pytest
from PIL import Image

from printkit.api.context import Context
from printkit.errors import InputError
from printkit.files.reading import MemoryFiles
from printkit.geometry.framing import pictures_in
from printkit.geometry.marks import Focus
from printkit.web.project.crops import crop_tables
from printkit.web.request import BuildRequest


def saved(save):
    save(content := io.BytesIO())
    return content.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return saved(book.save)


PICTURE = saved(lambda file: Image.new("RGB", (90, 60)).save(file, "png"))
CARDS = b"front,picture\nCat,cat.png\n"
CROP = {"cat.png": {"focus": "20% 30% 2x"}}


@pytest.mark.parametrize(
    ("game", "own", "written"),
    [
        ("cards.csv", {}, "pictures.csv"),
        ("cards.csv", {"Pictures.CSV": b"picture,fit\nCAT,whole\n"}, "Pictures.CSV"),
        ("cards.csv", {"pictures.xlsx": workbook(["picture", "fit"], ["cat", "whole"])}, "pictures.csv"),
        ("pictures.csv", {}, "pictures.tsv"),
    ],
)
def test_a_crop_reaches_its_card_whatever_tables_are_there(game, own, written):
    contents = {game: CARDS, "cat.png": PICTURE, **own}
    tables = crop_tables(CROP, MemoryFiles(contents), {"game": game})
    assert list(tables) == [written]
    files = MemoryFiles(contents | {written: tables[written].encode()})
    build = BuildRequest("deck", {"game": game}).build(Context(files))
    [mark] = pictures_in(build.job.documents[""].pages.page(1).marks)
    assert (mark.fit, mark.focus, build.warnings) == ("auto", Focus(0.2, 0.3, 2), ())


def test_the_users_other_rows_and_columns_are_kept():
    own = b'picture,caption,notes\ncat,"Tom, at 3",old\ngone.png,Rex,\n'
    files = MemoryFiles({"pictures.csv": own, "cat.png": PICTURE})
    assert crop_tables(CROP, files, {"game": "cards.csv"})["pictures.csv"].splitlines()[1:] == [
        'cat,"Tom, at 3",20% 30% 2x,,old',
        "gone.png,Rex,,,",
    ]


def test_no_table_is_needed_for_an_automatic_picture():
    assert crop_tables({"cat.png": {}}, MemoryFiles({"cat.png": PICTURE}), {"game": "cards.csv"}) == {}


@pytest.mark.parametrize("crop", ["top", {"focus": 3}])
def test_a_crop_of_the_wrong_type_is_refused(crop):
    with pytest.raises(InputError, match="crops"):
        crop_tables({"cat.png": crop}, MemoryFiles({}), {"game": "cards.csv"})
