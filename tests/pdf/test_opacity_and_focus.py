from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Focus, Group, Picture, Shape
from printkit.geometry.plane import Rect, Size
from printkit.pdf.document import render
from printkit.pdf.fonts.fallback import Fonts
from tests import paper
from tests.from_disk import PICTURES

SQUARE = Rect(0, 0, 100, 100)
BLACK = Shape(SQUARE, (0, 0, 0))


def shown(*marks, title="Proof"):
    return paper.pictures(
        render(Document(Pages.of([Page(Size(100, 100), marks)]), title), Fonts(), PICTURES)
    )[0]


@pytest.mark.parametrize("reused", [False, True])
def test_a_group_fades_as_one_even_in_a_stored_card(reused):
    faded = Group((BLACK, BLACK._replace(stroke=(0, 0, 0), line=200)), opacity=0.25)
    after = Shape(Rect(0, 0, 10, 10), (0, 0, 0))
    page = shown(Group((faded, after), reused=reused))
    assert page.getpixel((50, 50)) == pytest.approx((191,) * 3, abs=2)
    assert page.getpixel((5, 5)) == (0, 0, 0)


def test_opacities_multiply():
    page = shown(Group((Group((BLACK,), opacity=0.5),), opacity=0.5))
    assert page.getpixel((50, 50)) == pytest.approx((191,) * 3, abs=2)


def test_a_print_service_is_never_sent_transparency():
    with pytest.raises(InputError, match="no transparency"):
        shown(Group((BLACK,), opacity=0.5), title=None)


@pytest.mark.parametrize(("across", "middle"), [(0.5, 128), (0.3, 77), (0, 32), (1, 223)])
def test_the_focus_comes_as_near_the_middle_as_the_picture_allows(across, middle):
    Image.linear_gradient("L").rotate(90).resize((2000, 500)).save("ramp.png")
    page = shown(Picture(Path("ramp.png"), SQUARE, focus=Focus(across)))
    assert page.getpixel((50, 50))[0] == pytest.approx(middle, abs=3)
