"""Make the README's pictures from real output: python scripts/gallery.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import printkit

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
HEIGHT, MARGIN, GROUND = 700, 16, "#dfe4e6"


def page(make, *arguments, number=1, **options):
    with tempfile.TemporaryDirectory() as folder:
        path = make(*arguments, output=folder, paper="A4", **options).files[0]
        with pypdfium2.PdfDocument(path) as pdf:
            picture = pdf[number - 1].render(scale=3).to_pil()
    return ImageOps.contain(picture, (2 * HEIGHT, HEIGHT), Image.Resampling.LANCZOS)


def save(name, *pages):
    strip = Image.new(
        "RGB", (MARGIN + sum(each.width + MARGIN for each in pages), HEIGHT + 2 * MARGIN), GROUND
    )
    left = MARGIN
    for each in pages:
        strip.paste(each, (left, MARGIN))
        left += each.width + MARGIN
    strip.quantize(256, dither=Image.Dither.NONE).save(PICTURES / name, optimize=True)


PICTURES.mkdir(exist_ok=True)
save(
    "first.png",
    page(
        printkit.make_deck,
        "nsolitaire",
        colours="red,blue",
        only="flowers 6,drops X,trees 3,stars 8,flowers 1,drops 9,drops 4,stars 0,flowers 7",
    ),
    page(printkit.make_puzzles, "cardoku", library="10001"),
    page(printkit.make_kit, "freecell", parts="rules"),
)
save(
    "kits.png",
    page(printkit.make_deck, "freecell", only="KS,QH,JD,AS,10H,7C,JC,KD,QS"),
    page(printkit.make_deck, "globalcafe"),
    page(printkit.make_kit, "freecell", parts="box", size="poker"),
)
save(
    "puzzles.png",
    page(printkit.make_puzzles, "crosscards", library="5001"),
    page(printkit.make_book, seed=1),
)
