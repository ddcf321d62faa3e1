"""Calls share nothing that could change their results, and leave nothing behind."""

import gc
import itertools
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image
from reportlab.pdfbase import pdfmetrics

import printkit
from printkit.pdf.fonts import built_in
from tests import paper

FONTS = Path(find_spec("font_source_sans_pro").origin).parent / "files"


def font(name, weight="Light", *, claims=None):
    """A font file unlike any other, which may claim another weight's name of the same length."""
    content = (FONTS / f"SourceSansPro-{weight}.ttf").read_bytes()
    for encoding in ("ascii", "utf-16-be") if claims else ():
        content = content.replace(f"-{weight}".encode(encoding), f"-{claims}".encode(encoding))
    Path(f"{name}.ttf").write_bytes(content + name.encode())
    return f"{name}.ttf"


def sheet(kind="cardoku", **options):
    return printkit.make_puzzles(kind, library="1", **options)


@pytest.fixture
def restless_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    yield
    sys.setswitchinterval(usual)


def test_eight_threads_give_what_each_call_gives_alone(restless_threads):
    Image.new("RGB", (40, 60), "teal").save("small.png")
    deck = partial(printkit.make_deck, "nsolitaire", only="red")
    calls = [
        partial(deck),
        partial(deck, back_image="small.png"),
        partial(deck, format="png", dpi=30, font=font("light")),
        partial(deck, format="png", dpi=20, backs="none"),
        partial(sheet, title="Ωμέγα", fillable=True),
        partial(sheet, "crosscards", title="Жук", format="png", dpi=30),
        partial(sheet, font=font("light")),
        partial(sheet, font=font("black", "Black", claims="Light"), format="png", dpi=30),
    ]
    numbers = itertools.count()

    def result(call):
        report = call(output=f"out{next(numbers)}/")
        return [file.read_bytes() for file in report.files], report.warnings

    built_in._load_plain.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(result, calls))
    alone = list(map(result, calls))
    assert together == alone
    assert [bool(warnings) for _, warnings in alone] == [False, True, *[False] * 6]


def test_two_fonts_that_claim_one_name_are_not_confused():
    def ink(file):
        picture = paper.pictures(sheet(font=file, solutions="none").files[0])[0]
        return picture.tobytes()

    light = ink(font("light"))
    assert ink(font("impostor", "Black", claims="Light")) == ink(font("black", "Black")) != light
    font("Family-Bold", "Black", claims="Light")
    font("Honest-Bold", "Black")
    assert ink(font("Family")) == ink(font("Honest")) != light


def test_calls_leave_nothing_behind():
    def blocks_after(numbers):
        for number in numbers:
            printkit.make_deck("nsolitaire", only="red 5", backs="none", font=font(f"font{number}"))
        gc.collect()
        return sys.getallocatedblocks(), len(pdfmetrics.getRegisteredFontNames())

    blocks, registered = blocks_after(range(3))
    more_blocks, more_registered = blocks_after(range(3, 13))
    assert more_registered == registered
    # One font, or one call's boxes, would be thousands of blocks.
    assert more_blocks - blocks < 1000
