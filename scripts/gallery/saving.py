"""Where the gallery's files go, and how its pictures are kept small."""

from pathlib import Path

from PIL import Image

DOCS = Path(__file__).absolute().parents[2] / "docs"
MARGIN, GROUND = 16, "#dfe4e6"


def save_picture(name, picture):
    (DOCS / "pictures").mkdir(exist_ok=True)
    picture.convert("RGB").save(DOCS / "pictures" / f"{name}.webp", quality=80, method=6)


def save_strip(name, *pictures):
    strip = Image.new(
        "RGB",
        (MARGIN + sum(each.width + MARGIN for each in pictures), pictures[0].height + 2 * MARGIN),
        GROUND,
    )
    left = MARGIN
    for each in pictures:
        strip.paste(each, (left, MARGIN))
        left += each.width + MARGIN
    save_picture(name, strip)
