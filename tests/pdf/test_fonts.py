import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.DefaultTable import DefaultTable

import printkit
from printkit import InputError, make_deck
from printkit.files.reading import MemoryFiles
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.fonts.family import find_family
from tests import paper
from tests.from_disk import DISK
from tests.pdf.foundry import bar_font, variable_font
from tests.pdf.proofs import bars, heights_of_faces, proof


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (folder := tmp_path / "data/fonts").mkdir(parents=True)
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


def test_a_web_fonts_bold_is_the_one_for_the_same_alphabet():
    for name, letter, weight in (("latin", "H", 400), ("cyrillic", "Ж", 700), ("latin", "H", 700)):
        bar_font({letter: weight / 2000}, weight=weight).save(f"bars-{name}-{weight}.ttf")
    assert bars(proof("H", "bars-latin-400.ttf", "bold")) == [(0.1, pytest.approx(0.35, abs=0.06))]


def test_a_letter_that_only_the_regular_has_still_prints_in_a_heading():
    bar_font({"数": 0.4}).save("Bars.ttf")
    bar_font(weight=700).save("Bars-Bold.ttf")
    assert bars(proof("数", "Bars.ttf", "bold")) == [(0.1, 0.4)]


def test_a_run_with_fonts_in_memory_sees_no_installed_ones(installed):
    memory = {}
    for name, weight in (("up/Bars.ttf", 400), ("up/Bars-Heavy.ttf", 700)):
        bar_font({"H": weight / 1000}, weight=weight).save(installed / "bars.ttf")
        memory[name] = (installed / "bars.ttf").read_bytes()
    files = MemoryFiles(memory)
    family = find_family("up/Bars.ttf", files)
    assert (family["regular"].path.name, family["bold"].path.name) == ("Bars.ttf", "Bars-Heavy.ttf")
    with pytest.raises(InputError, match="no font file called 'Bars'"):
        Fonts("Bars", files)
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


def test_colour_emoji_are_refused_as_pictures():
    font = bar_font()
    del font["glyf"], font["loca"]
    font["CBDT"] = DefaultTable("CBDT")
    font["CBDT"].data = bytes(8)
    font.save("bitmaps.ttf")
    builder = FontBuilder(font=bar_font({"😀": 0, "😎": 0.3, "layer": 0.5}))
    builder.setupCPAL([[(1, 0, 0, 1)]])
    builder.setupCOLR({"u1F600": [("layer", 0)], "u1F60E": [("layer", 0)]})
    builder.save("layers.ttf")
    for name in ("bitmaps.ttf", "layers.ttf"):
        with pytest.raises(InputError, match="as pictures, as colour emoji fonts do"):
            proof("😀", name)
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
    heavy = {"fontTools.ttLib", "uniseg", "pi_heif", "pillow_heif", "resvg_py", "pypdf", "pypdfium2"}
    assert not heavy & set(loaded.stdout.split())
