import base64
import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from typer.testing import CliRunner

import printkit
from printkit import InputError, make_book, make_deck, make_kit, make_puzzles
from printkit.cli.app import make_app
from printkit.files.reading import MemoryFiles
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.fonts.family import find_families
from printkit.run import Run
from tests import paper
from tests.from_disk import DISK
from tests.pdf.foundry import bar_font, variable_font
from tests.pdf.proofs import SIZE, bars, fonts_of, heights_of_faces, ink_bounds, proof


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The only folder of installed fonts."""
    (folder := tmp_path / "installed").mkdir()
    monkeypatch.setattr("printkit.pdf.fonts.family.font_folders", lambda: [folder])
    (folder / "broken.ttf").write_text("not a font")
    (folder / "empty.ttf").touch()
    return folder


@pytest.mark.parametrize("postscript", [False, True])
@pytest.mark.parametrize("flavour", [None, "woff", "woff2"])
def test_each_kind_of_file_prints_its_own_glyphs_with_its_bold(flavour, postscript):
    for name, height, weight in (("Bars-400", 0.4, 400), ("Bars-700", 0.7, 700)):
        font = bar_font({"H": height, "𝄞": 0.2}, weight=weight, postscript=postscript)
        font.flavor = flavour
        font.save(f"{name}.{flavour or 'otf'}")
    name = f"Bars-400.{flavour or 'otf'}"
    assert bars(proof("H 𝄞H", name)) == [(0.1, 0.4), (1.3, 0.2), (1.9, 0.4)]
    assert paper.texts("proof.pdf") == ["H 𝄞H"]
    assert all(paper.fonts("proof.pdf").values())
    assert bars(proof("H", name, "bold")) == [(0.1, 0.7)]


def test_a_variable_font_gives_real_weights():
    variable_font().save("Bars[wght].ttf")
    assert heights_of_faces("Bars[wght].ttf") == [0.4, 0.4, 0.6, 0.7, 0.9]


def test_an_installed_family_is_found_by_the_names_inside_its_files(installed):
    styles = {"a": (0.2, 300, False), "b": (0.7, 700, False), "c": (0.3, 400, True), "d": (0.4, 400, False)}
    for stem, (height, weight, italic) in {**styles, "e": (0.8, 700, True)}.items():
        bar_font({"H": height}, family="Old Bars", weight=weight, italic=italic).save(
            installed / f"{stem}.ttf"
        )
    assert heights_of_faces("old bars") == [0.4, 0.3, 0.7, 0.7, 0.7]
    assert heights_of_faces("b") == [0.7, 0.8, 0.7, 0.7, 0.7]
    with pytest.raises(InputError, match="Did you mean 'Old Bars'") as raised:
        Fonts("Olde Bars", DISK)
    assert raised.value.option == "font"


def test_a_collection_gives_the_family_that_is_named_or_else_its_first(installed):
    collection = TTCollection()
    collection.fonts = [
        bar_font({"H": height}, family=family, weight=weight, postscript=True)
        for height, family, weight in ((0.7, "Bars JP", 700), (0.4, "Bars JP", 400), (0.2, "Bars SC", 400))
    ]
    collection.save(installed / "both.ttc")
    assert heights_of_faces("Bars SC") == [0.2] * 5
    assert heights_of_faces(installed / "both.ttc") == [0.4, 0.4, 0.7, 0.7, 0.7]


def test_files_that_are_named_like_a_family_are_one():
    bar_font({"H": 0.4}, family="One").save("mine.ttf")
    bar_font({"H": 0.7}, family="Another").save("mine-bold.ttf")
    assert heights_of_faces("mine.ttf") == [0.4, 0.4, 0.7, 0.7, 0.7]
    assert heights_of_faces(["mine-bold.ttf", "mine.ttf"]) == [0.4, 0.4, 0.7, 0.7, 0.7]


@pytest.mark.parametrize(
    "names",
    [("Bars.ttf", "Bars-Italic.ttf", "Bars-Bold.ttf"), ("plain.ttf", "leaning.otf", "more/heavy.ttf")],
)
def test_files_of_one_family_make_one_in_any_order(names):
    Path("more").mkdir()
    for name, height, weight in zip(names, (0.4, 0.3, 0.7), (400, 400, 700), strict=True):
        bar_font({"H": height}, weight=weight, italic=height == 0.3).save(name)
    for given in permutations(names):
        assert heights_of_faces(given) == [0.4, 0.3, 0.7, 0.7, 0.7]
    assert bars(proof("H", names[2])) == [(0.1, 0.7)]


def test_a_family_keeps_its_turn_and_all_its_alphabets():
    bar_font({"H": 0.7}, weight=700).save("bold.ttf")
    bar_font({"H": 0.2, "Ж": 0.2, "A": 0.2}, family="Other").save("other.ttf")
    bar_font({"H": 0.4}).save("latin.ttf")
    bar_font({"Ж": 0.5}).save("cyrillic.ttf")
    drawn = bars(proof("HЖA", ["bold.ttf", "other.ttf", "latin.ttf", "cyrillic.ttf"]))
    assert [height for _, height in drawn] == [0.4, 0.5, 0.2]


def test_a_web_fonts_bold_is_the_one_for_the_same_alphabet():
    for name, letter, weight in (("latin", "H", 400), ("cyrillic", "Ж", 700), ("latin", "H", 700)):
        bar_font({letter: weight / 2000}, weight=weight).save(f"bars-{name}-{weight}.ttf")
    assert bars(proof("H", "bars-latin-400.ttf", "bold")) == [(0.1, pytest.approx(0.35, abs=0.06))]


def test_a_letter_that_only_the_regular_has_still_prints_in_a_heading():
    bar_font({"数": 0.4}).save("Bars.ttf")
    bar_font(weight=700).save("Bars-Bold.ttf")
    assert bars(proof("数", "Bars.ttf", "bold")) == [(0.1, 0.4)]


def test_a_run_with_files_in_memory_takes_installed_fonts_by_name_but_not_by_path(installed):
    memory = {}
    for name, weight in (("up/Bars.ttf", 400), ("up/Bars-Heavy.ttf", 700)):
        bar_font({"H": weight / 1000}, weight=weight).save(installed / "bars.ttf")
        memory[name] = (installed / "bars.ttf").read_bytes()
    files = MemoryFiles(memory)
    (family,) = find_families(["up/Bars.ttf"], files)
    assert (family["regular"].path.name, family["bold"].path.name) == ("Bars.ttf", "Bars-Heavy.ttf")
    assert next(find_families(["Bars"], files))["regular"].path == installed / "bars.ttf"
    with pytest.raises(InputError, match="There is no file"):
        Fonts(installed / "bars.ttf", files)


@pytest.mark.parametrize("postscript", [False, True])
def test_only_the_glyphs_used_are_embedded(postscript):
    many = {chr(0x4E00 + at): 0.1 + at / 4000 for at in range(3000)}
    bar_font(many, postscript=postscript).save("big.otf")
    assert proof("一丁", "big.otf").stat().st_size < 5000
    assert paper.texts(proof("".join(list(many)[:10]), "big.otf")) == ["".join(list(many)[:10])]


def test_threads_with_one_font_give_the_same_bytes():
    bar_font(dict.fromkeys("AKQJ", 0.5), postscript=True).save("bars.otf")

    def deck(at):
        return make_deck("freecell", only="AS,KH", font="bars.otf", output=f"{at}.pdf").files[0].read_bytes()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(deck, range(8))) == {deck(9)}


def test_a_licence_against_embedding_gets_a_warning():
    bar_font(embeddable=False).save("bars.ttf")
    assert "licence forbids" in make_deck("freecell", only="AS", font="bars.ttf").warnings[0]


def colour_fonts(char, folder=Path()):
    """Save a font of bitmaps and one of coloured layers. The second has an outline only for 😎."""
    font = bar_font({char: 0.5}, family="A Bitmaps")
    del font["glyf"], font["loca"]
    font["CBDT"] = DefaultTable("CBDT")
    font["CBDT"].data = bytes(8)
    font.save(folder / "bitmaps.ttf")
    builder = FontBuilder(font=bar_font({char: 0, "😎": 0.3, "layer": 0.5}, family="A Layers"))
    builder.setupCPAL([[(1, 0, 0, 1)]])
    builder.setupCOLR({f"u{ord(char):04X}": [("layer", 0)], "u1F60E": [("layer", 0)]})
    builder.save(folder / "layers.ttf")


def test_a_colour_font_gives_only_its_outlines():
    colour_fonts("😀")
    with pytest.raises(InputError, match="as pictures, as colour emoji fonts do"):
        proof("😀", "bitmaps.ttf")
    assert fonts_of("😀", "layers.ttf") == ["Noto Emoji"]
    assert bars(proof("😎", "layers.ttf")) == [(0.1, 0.3)]


@pytest.mark.parametrize(
    ("flavour", "spoil", "message"),
    [
        (None, lambda content: content[:-30], "damaged"),
        (None, lambda content: b"", "damaged or not a font"),
        (None, lambda content: b"PK\3\4" + content, "it is a zip file"),
        ("woff", lambda content: content[:200], "damaged"),
        ("woff2", lambda content: content[:-30], "damaged"),
        ("woff2", lambda content: content[:16] + b"\x7f" + content[17:], "more than the limit of 100 MB"),
    ],
)
def test_a_font_that_cannot_be_used_is_named(flavour, spoil, message):
    font, path = bar_font(), Path("bars.ttf")
    font.flavor = flavour
    font.save(path)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(InputError, match=message) as raised:
        Fonts(path, DISK)
    assert (raised.value.file, raised.value.option) == (path, "font")


def test_a_plain_deck_loads_none_of_the_libraries_for_media_yet_reportlab_can_still_shape():
    program = (
        f"import sys; sys.path.insert(0, {str(Path(printkit.__file__).parent.parent)!r})\n"
        "import printkit; printkit.make_deck('nsolitaire', only='red 5'); print(*sys.modules)\n"
        "from reportlab.pdfbase import ttfonts; ttfonts.uharfbuzz.Buffer()"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    heavy = {"fontTools.ttLib", "uniseg", "bidi", "pi_heif", "pillow_heif", "resvg_py", "pypdf", "pypdfium2"}
    assert not heavy & set(loaded.stdout.split())


def test_a_letter_comes_from_each_font_in_turn_then_ours_then_an_installed_one(installed):
    bar_font({"A": 0.1}, family="First").save("first.ttf")
    bar_font({"A": 0.9, "B": 0.2}, family="Second").save("second.ttf")
    bar_font(dict.fromkeys("ABC★数", 0.3), family="Local").save(installed / "local.ttf")
    assert fonts_of("ABC★数", ["first.ttf", "second.ttf"]) == [
        "First",
        "Second",
        "main",
        "DejaVu Sans",
        "Local",
    ]


def test_several_fonts_are_given_by_flags_or_in_a_books_list(installed):
    Path("book").mkdir()
    bar_font({"数": 0.5}).save("book/one,two.ttf")
    bar_font({"学": 0.5}, family="Local").save(installed / "local.ttf")
    sections = "sections: [{kind: cardoku, library: 1}]"
    Path("book/b.yaml").write_text(f"title: 数学\nfont: ['one,two.ttf', Local]\n{sections}", "utf-8")
    report = make_book("book/b.yaml", binding="screen")
    assert "数学" in paper.texts(report.files[0])[0]
    assert not report.warnings
    Path("cards.csv").write_text("title\n数学", "utf-8")
    flags = ["--font", "book/one,two.ttf", "--font", "Local", "-o", "cards.pdf"]
    result = CliRunner().invoke(make_app(), ["deck", "cards.csv", *flags])
    assert (result.exit_code, result.stderr) == (0, "")


def test_borrowed_fonts_are_named_once_and_match_the_face(installed):
    for height, weight, italic in ((0.4, 400, False), (0.7, 700, False), (0.3, 400, True)):
        font = bar_font({"数": height}, family="Local", weight=weight, italic=italic)
        font.save(installed / f"{height}.ttf")
    bar_font({"ᚠ": 0.5}, family="Runes").save(installed / "runes.ttf")
    with Run().active():
        heights = [bars(proof("数", None, face))[0][1] for face in ("regular", "bold", "italic")]
    assert heights == [0.4, 0.7, 0.3]
    Path("cards.csv").write_text("title,text\n数,数 ᚠ\nᚠ,*数*", "utf-8")
    (warning,) = make_deck("cards.csv").warnings
    assert "Local (for Chinese characters) and Runes (for Runic)" in warning


def test_installed_fonts_are_not_looked_at_unless_they_are_needed(monkeypatch):
    monkeypatch.setattr("printkit.pdf.fonts.family.font_folders", pytest.fail)
    assert Fonts().width("Gran ❤️🎂 ★ שלום سلام पानी", "bold")


def test_installed_fonts_that_cannot_serve_are_passed_over(installed):
    colour_fonts("数", installed)
    bar_font({"数": 0.5}, family="A Locked", embeddable=False).save(installed / "locked.ttf")
    bar_font({"数": 0.5}, family="A Last Resort").save(installed / "boxes.ttf")
    bar_font({"数": 0.5}, family="A Cut").save(cut := installed / "cut.ttf")
    cut.write_bytes(cut.read_bytes()[:-8])
    bar_font({"数": 0.5, "\ue123": 0.5}, family="Whole").save(installed / "whole.ttf")
    assert fonts_of("数") == ["Whole"]
    with pytest.raises(InputError, match=r"U\+E123"):  # A private character means something else in each.
        fonts_of("\ue123")


def test_chinese_japanese_and_korean_come_from_a_font_of_their_own(installed):
    lines = {"骨です": "JP", "骨这": "SC", "骨這": "TC", "骨한": "KR", "骨駅": "JP", "骨": "SC"}
    for style in ("Sans", "Serif", "Sans Mono"):
        for region in set(lines.values()):
            name = f"Bars {style} {region}"
            bar_font(dict.fromkeys("".join(lines), 0.5), family=name).save(installed / f"{name}.ttf")
    assert [fonts_of(line) for line in lines] == [[f"Bars Sans {region}"] for region in lines.values()]
    Path("cards.csv").write_text("title,text\n骨,です", "utf-8")
    assert "font: Bars Sans JP (" in make_deck("cards.csv").warnings[0]


@pytest.mark.parametrize(
    "text",
    ["★☆⭐✓✔✗✅→⇒↺➜➡️", "♔♕♞♟⚀⚅🎲🂡♩♪♫♭♯", "∈∀∑≠⊂⊥ℝ𝑥⨯₹₿₪฿①", "❤️🎂🔥🏽🇬🍋‍🟩", "पानी น้ำ বাংলা தமிழ் ქართ Հայ ሰላም"],
)
def test_symbols_and_scripts_print_with_nothing_installed(installed, text):
    (printed,) = paper.texts(proof(text, None, size=50))
    assert printed == text.replace("\ufe0f", "")


@pytest.mark.parametrize("emoji", ["👍🏽", "👨‍👩‍👧", "🏃🏿‍♀️", "1️⃣", "🇬🇧", "🏳️‍🌈", "⚔️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_an_emoji_sequence_is_one_picture_about_as_large_as_the_type(emoji):
    assert fonts_of(emoji) == ["Noto Emoji"]
    assert 1 < Fonts().width(emoji, "regular") < 1.2
    _, top, _, bottom = ink_bounds(proof(emoji, None))
    assert 0.6 * SIZE < bottom - top < 1.1 * SIZE


def test_suits_and_chess_pieces_keep_to_one_font():
    assert fonts_of("♠♥️♦♣") == ["main"]
    assert fonts_of("♙♟♞") == ["DejaVu Sans"]


def test_the_html_file_holds_the_emoji_of_its_title():
    html = make_puzzles("cardoku", library="1", title="Gran 🎂", format="html").files[0].read_text("utf-8")
    fonts = [TTFont(io.BytesIO(base64.b64decode(each))) for each in re.findall(r"ttf;base64,([^)]+)", html)]
    assert any(ord("🎂") in font.getBestCmap() for font in fonts)


TYPED_IN_FILES = {
    "layout": ("mine.yaml", "extends: face-text\n# 数\nboxes:\n  label: {in: panel, text: 数}", "line 4"),
    "game": ("cards.csv", "title,text\nOne,a\nTwo,数\n", "row 3, column 'text'"),
}


@pytest.mark.parametrize("option", TYPED_IN_FILES)
def test_a_character_that_no_font_has_is_refused_where_it_was_typed(installed, option):
    name, content, place = TYPED_IN_FILES[option]
    Path("cards.csv").write_text("title,text\nOne,a\n")
    Path("mine.yaml").write_text("extends: face-text")
    Path(name).write_text(content, "utf-8")
    with pytest.raises(InputError, match=rf"^{name}, {place}: No font has '数' \(U\+6570") as raised:
        make_deck("cards.csv", layout="mine.yaml")
    assert raised.value.option == option


def test_a_character_in_two_cells_of_a_row_is_refused_at_the_first(installed):
    Path("cards.csv").write_text("title,text\n数,数\n", "utf-8")
    with pytest.raises(InputError, match="row 2, column 'title': No font has"):
        make_deck("cards.csv")


def test_a_character_in_an_option_or_a_key_is_refused_there(installed):
    with pytest.raises(InputError, match="No font has '数'") as raised:
        make_kit("freecell", title="Gran 数", parts="rules", output="数.pdf")
    assert (raised.value.option, raised.value.file) == ("title", None)
    Path("b.yaml").write_text('title: T\nsections: [{kind: cardoku, library: 1}]\nauthor: "\\u6570"')
    with pytest.raises(InputError, match="No font has '数'") as raised:
        make_book("b.yaml")
    assert (raised.value.file, raised.value.line, raised.value.option) == (Path("b.yaml"), 3, "book")
