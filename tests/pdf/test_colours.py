import io
import sys
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image

from printkit import InputError
from printkit.geometry.marks import Picture
from printkit.geometry.plane import Size
from tests.from_disk import PICTURES
from tests.pdf.profiles import inks_all_grey, linear_grey, red_and_blue_swapped


def printed(name):
    picture = PICTURES.prepare(Picture(Path(name), Size(72, 72).rect, "contain"))
    return Image.open(io.BytesIO(picture.content)).convert("RGBA")


def halves(mode, left, right):
    picture = Image.new(mode, (64, 32), left)
    picture.paste(Image.new(mode, (32, 32), right), (32, 0))
    return picture


def colours_of_halves(name):
    picture = printed(name)
    return [pytest.approx(picture.getpixel((x, 16)), abs=5) for x in (8, 56)]


@pytest.mark.parametrize("suffix", ["png", "webp", "tif", "avif"])
def test_a_profile_applies_with_an_alpha_channel(suffix):
    picture = halves("RGBA", (200, 40, 0, 255), (200, 40, 0, 128))
    picture.save(f"a.{suffix}", icc_profile=red_and_blue_swapped(), quality=100)
    assert colours_of_halves(f"a.{suffix}") == [(0, 40, 200, 255), (0, 40, 200, 128)]


@pytest.mark.parametrize(("clear", "alpha"), [({}, 255), ({"transparency": 1}, 0)])
def test_a_profile_applies_to_a_palette(clear, alpha):
    picture = halves("P", 0, 1)
    picture.putpalette([200, 40, 0, 0, 0, 0])
    picture.save("a.png", icc_profile=red_and_blue_swapped(), **clear)
    assert colours_of_halves("a.png") == [(0, 40, 200, 255), (0, 0, 0, alpha)]


def test_the_clear_colour_is_the_one_before_conversion():
    picture = halves("RGB", (255, 0, 0), (0, 0, 255))
    picture.save("a.png", icc_profile=red_and_blue_swapped(), transparency=(255, 0, 0))
    assert colours_of_halves("a.png") == [(0, 0, 255, 0), (255, 0, 0, 255)]


@pytest.mark.parametrize(
    ("picture", "clear", "alpha"),
    [
        (halves("L", 64, 0), {}, 255),
        (halves("L", 64, 0), {"transparency": 0}, 0),
        (halves("LA", (64, 255), (0, 100)), {}, 100),
        (halves("I;16", 64 * 257, 0), {}, 255),
        (halves("I;16", 64 * 257, 64), {"transparency": 64}, 0),
    ],
)
def test_a_profile_applies_to_greys(picture, clear, alpha):
    picture.save("a.png", icc_profile=linear_grey(), **clear)
    assert colours_of_halves("a.png") == [(137, 137, 137, 255), (0, 0, 0, alpha)]


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_a_profile_applies_to_inks(suffix):
    halves("CMYK", (255, 0, 0, 0), (0, 0, 0, 0)).save(f"a.{suffix}", icc_profile=inks_all_grey())
    assert colours_of_halves(f"a.{suffix}") == [(119, 119, 119, 255), (255, 255, 255, 255)]


@pytest.mark.parametrize(
    "profile", [b"broken", linear_grey(), inks_all_grey()], ids=["broken", "grey", "inks"]
)
def test_a_profile_that_cannot_be_the_pictures_is_passed_over(profile):
    halves("RGB", (200, 40, 0), (0, 0, 0)).save("a.png", icc_profile=profile)
    assert colours_of_halves("a.png") == [(200, 40, 0, 255), (0, 0, 0, 255)]


@pytest.mark.parametrize(
    ("mode", "grey", "black"), [("F", 0.467, 0), ("LAB", (128, 128, 128), (0, 128, 128))]
)
def test_tiffs_from_photo_editors(mode, grey, black):
    halves(mode, grey, black).save("a.tif")
    assert colours_of_halves("a.tif") == [(119, 119, 119, 255), (0, 0, 0, 255)]


@pytest.fixture(params=["pi_heif", "pillow_heif"])
def heic_library(request, monkeypatch):
    """Leave only one of the two HEIC libraries importable."""
    pytest.importorskip(request.param)
    monkeypatch.setitem(sys.modules, "pillow_heif" if request.param == "pi_heif" else "pi_heif", None)


def test_a_heic_with_no_library_to_read_it_names_the_extra(monkeypatch):
    pillow_heif.from_pillow(Image.new("RGB", (64, 32))).save("a.heic")
    for library in ("pi_heif", "pillow_heif"):
        monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(InputError, match=r'a\.heic is a HEIC picture.* pip install "\.\[heic\]"') as raised:
        printed("a.heic")
    assert raised.value.file == Path("a.heic")


def test_a_phones_heic_is_upright_and_in_its_own_colours_whatever_its_name(heic_library):
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = halves("RGB", (200, 40, 0), (0, 0, 0)).transpose(Image.Transpose.ROTATE_90)
    heic = pillow_heif.from_pillow(stored)
    heic.info["icc_profile"] = red_and_blue_swapped()
    heic.save("photo.jpg", exif=exif.tobytes(), quality=95)
    assert printed("photo.jpg").size == (64, 32)
    assert colours_of_halves("photo.jpg") == [(0, 40, 200, 255), (0, 0, 0, 255)]


@pytest.mark.parametrize("kept", [0.1, 0.95])
def test_a_heic_that_is_cut_short_is_damaged(kept, heic_library):
    pillow_heif.from_pillow(Image.radial_gradient("L").convert("RGB")).save("a.heic")
    content = Path("a.heic").read_bytes()
    Path("a.heic").write_bytes(content[: int(len(content) * kept)])
    with pytest.raises(InputError, match=r"a\.heic is damaged") as raised:
        printed("a.heic")
    assert raised.value.file == Path("a.heic")
