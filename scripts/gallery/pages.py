"""Strips of printed pages and cards."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import printkit
from scripts.gallery.saving import DOCS, save_strip

HEIGHT, CARD_HEIGHT = 640, 280


def make():
    deck_pictures()
    own_card_pictures()
    puzzle_pictures()
    book_pictures()


def page(make, *arguments, number=1, **options):
    with tempfile.TemporaryDirectory() as folder:
        path = make(*arguments, output=folder, **options).files[0]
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


def deck_pictures():
    mendicot = "bells 7,moons 6,leaves skip,stars reverse,bells draw two,stars 0,wild,leaves 3,wild draw four"
    save_strip(
        "decks",
        page(printkit.make_deck, "standard", only="KS,QH,JD,AS,10H,7C,JC,KD,QS"),
        page(printkit.make_deck, "mendicot", only=[f"1 x {card}" for card in mendicot.split(",")]),
        page(printkit.make_deck, "globalcafe"),
        page(printkit.make_kit, "globalcafe", parts="mat", paper="410x490mm"),
    )
    save_strip(
        "kit",
        page(printkit.make_kit, "fours", parts="rules"),
        page(printkit.make_kit, "fours", parts="mat", paper="300x290mm"),
        page(printkit.make_kit, "fours", parts="box", paper="200x200mm"),
    )
    save_strip(
        "deals",
        *(page(printkit.make_deals, "nsolitaire", count=2, seed=1, number=n) for n in (1, 2, 3)),
    )
    faces = ("face-numeral", "face-pips", "face-ten-frame")
    backs = ("back-lattice", "back-stars", "back-waves", "back-tartan")
    save_strip(
        "faces-and-backs",
        *(cards("nsolitaire", only="flowers 7", layout=face)[0] for face in faces),
        *(cards("nsolitaire", "back", only="flowers 7", layout=back)[0] for back in backs),
    )
    save_strip(
        "cards-numbers",
        *cards("numbers", ranks="0-100", only="42"),
        *cards("numbers", only="14", layout="face-ten-frame", colours="red"),
        *cards("numbers", only="13", layout="face-pips", colours="green"),
    )


def own_card_pictures():
    """Those of the walk-through come from the very files that it shows."""
    manual = (DOCS / "own-cards.md").read_text(encoding="utf-8")
    for name, start in (("spells.csv", "csv\n"), ("face.yaml", "yaml\n# spell-face")):
        Path(name).write_text(re.search(f"(?s)```(?={start})\\w+\n(.*?)```", manual)[1], encoding="utf-8")
    save_strip("cards-table", *cards("spells.csv"))
    boxed = cards("spells.csv", layout="face.yaml", only="1 x Lucky Find", show_boxes=True)
    save_strip("cards-layout", *cards("spells.csv", layout="face.yaml"), *boxed)
    quiz, duel = (printkit.copy_template(name).files[0] for name in ("flash-cards", "wizards"))
    save_strip(
        "cards-starters",
        *cards(quiz, "face back", only="7 × 8"),
        *cards(duel, only="1 x Bonfire,1 x Hedge Knight,1 x Bent Penny"),
    )


def puzzle_pictures():
    beginners = {"grid": 4, "level": "mixed", "count": 6, "seed": 1}
    save_strip(
        "puzzles",
        page(printkit.make_puzzles, "cardoku", library="10001"),
        page(printkit.make_puzzles, "crosscards", library="5001"),
        page(printkit.make_puzzles, "cardoku", **beginners, per_page=6, title="Class 4B", name_line=True),
    )
    hard = printkit.make_puzzles("cardoku", grid=5, level="hard", count=1, seed=1, format="txt").files[0]
    save_strip(
        "lessons",
        page(printkit.make_puzzles, "cardoku", **beginners, lesson=True),
        page(printkit.make_puzzles, "cardoku", **beginners, hints=True, number=7),
        page(printkit.make_solutions, hard, explain=True),
    )
    save_strip(
        "languages",
        page(printkit.make_kit, "freecell", parts="rules", language="de"),
        page(printkit.make_puzzles, "cardoku", **beginners, lesson=True, language="es"),
        page(printkit.make_puzzles, "crosscards", library="5001", language="fr"),
    )


def book_pictures():
    def cover(design, starter):
        Path("book.yaml").write_text(f"{{extends: {starter}, cover: {design}, page: A5}}", encoding="utf-8")
        return page(printkit.make_book, "book.yaml", seed=2, binding="screen")

    save_strip(
        "covers",
        *(cover(design, "booklet") for design in ("bold", "classic", "tiles")),
        cover("playful", "children"),
    )
