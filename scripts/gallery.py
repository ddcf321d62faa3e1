"""Make the pictures of the README and the manual from real output: python scripts/gallery.py"""

import re
import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import printkit

PICTURES = Path(__file__).absolute().parent.parent / "docs" / "pictures"
HEIGHT, CARD_HEIGHT, MARGIN, GROUND = 700, 280, 16, "#dfe4e6"


def page(make, *arguments, number=1, paper="A4", **options):
    with tempfile.TemporaryDirectory() as folder:
        path = make(*arguments, output=folder, paper=paper, **options).files[0]
        with pypdfium2.PdfDocument(path) as pdf:
            picture = pdf[number - 1].render(scale=3).to_pil()
    return ImageOps.contain(picture, (2 * HEIGHT, HEIGHT), Image.Resampling.LANCZOS)


def cards(game, sides="face", **options):
    with tempfile.TemporaryDirectory() as folder:
        files = printkit.make_deck(game, export="cards", output=folder, **options).files
        chosen = (file for side in sides.split() for file in files if file.stem.endswith(side))
        return [
            ImageOps.contain(Image.open(file), (CARD_HEIGHT, CARD_HEIGHT), Image.Resampling.LANCZOS)
            for file in chosen
        ]


def card_pictures():
    """Those of the walk-through come from the very files that it shows."""
    manual = (PICTURES.parent / "own-cards.md").read_text(encoding="utf-8")
    for name, start in (("spells.csv", "csv\n"), ("face.yaml", "yaml\n# spell-face")):
        Path(name).write_text(re.search(f"(?s)```(?={start})\\w+\n(.*?)```", manual)[1], encoding="utf-8")
    save("cards-table.png", *cards("spells.csv"))
    boxed = cards("spells.csv", layout="face.yaml", only="Lucky Find", show_boxes=True)
    save("cards-layout.png", *cards("spells.csv", layout="face.yaml"), *boxed)
    quiz, duel = (printkit.copy_template(name).files[0] for name in ("flash-cards", "wizards"))
    save(
        "cards-starters.png",
        *cards(quiz, "face back", only="7 × 8"),
        *cards(duel, only="Bonfire,Hedge Knight,Bent Penny"),
    )
    save(
        "cards-numbers.png",
        *cards("numbers", ranks="0-100", only="42"),
        *cards("numbers", only="14", layout="face-ten-frame", colours="red"),
        *cards("numbers", only="13", layout="face-pips", colours="green"),
    )


def save(name, *pages):
    strip = Image.new(
        "RGB", (MARGIN + sum(each.width + MARGIN for each in pages), pages[0].height + 2 * MARGIN), GROUND
    )
    left = MARGIN
    for each in pages:
        strip.paste(each, (left, MARGIN))
        left += each.width + MARGIN
    strip.quantize(256, dither=Image.Dither.NONE).save(PICTURES / name, optimize=True)


def lesson_pictures():
    beginners = {"grid": 4, "level": "mixed", "count": 6, "seed": 1}
    hard = printkit.make_puzzles("cardoku", grid=5, level="hard", count=1, seed=1, format="txt").files[0]
    save(
        "lessons.png",
        page(printkit.make_puzzles, "cardoku", **beginners, lesson=True),
        page(printkit.make_puzzles, "cardoku", **beginners, hints=True, number=7),
        page(printkit.make_solutions, hard, explain=True),
    )


def readme_pictures():
    mendicot = "bells 7,moons 6,leaves skip,stars reverse,bells draw two,stars 0,wild,leaves 3,wild draw four"
    numbers = "flowers 6,drops X,trees 3,stars 8,flowers 1,drops 9,drops 4,stars 0,flowers 7"
    save(
        "first.png",
        page(printkit.make_deck, "nsolitaire", colours="red,blue", only=numbers),
        page(printkit.make_puzzles, "cardoku", library="10001"),
        page(printkit.make_kit, "freecell", parts="rules"),
    )
    save(
        "kits.png",
        page(printkit.make_deck, "standard", only="KS,QH,JD,AS,10H,7C,JC,KD,QS"),
        page(printkit.make_deck, "mendicot", only=mendicot),
        page(printkit.make_deck, "globalcafe"),
        page(printkit.make_kit, "globalcafe", parts="mat", paper="410x490mm"),
    )
    save(
        "puzzles.png",
        page(printkit.make_puzzles, "crosscards", library="5001"),
        page(printkit.make_puzzles, "cardoku", grid=4, level="easy", seed=1, lesson=True),
        page(printkit.make_book, "children", seed=1, binding="screen"),
        page(printkit.make_book, seed=2, binding="screen"),
    )


PICTURES.mkdir(exist_ok=True)
with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
    card_pictures()
    lesson_pictures()
    readme_pictures()
