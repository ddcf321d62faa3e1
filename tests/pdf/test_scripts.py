import re
from itertools import groupby
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from printkit import make_book, make_deck, make_kit
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Shape, Text
from printkit.geometry.plane import Rect, Size
from printkit.layouts.place import place
from printkit.layouts.text.spans import Paragraph, TextStyle
from printkit.layouts.text.typesetting import set_lines
from printkit.layouts.theme import Style
from printkit.pdf.document import render
from printkit.pdf.fonts.fallback import Fonts
from tests import paper
from tests.from_disk import DISK, PICTURES, load_layout, load_theme
from tests.pdf.foundry import bar_font
from tests.pdf.proofs import bars, fonts_of, ink_bounds, proof

KA, SSA, SIGN_I, SIGN_E, VIRAMA = "क", "ष", "ि", "े", "्"
FEATURES = """
languagesystem DFLT dflt; languagesystem dev2 dflt;
feature akhn { sub u0915 u094D u0937 by kssa; } akhn;
feature kern { pos u0048 u0048 -600; } kern;
markClass u0947 <anchor 0 0> @above;
feature abvm { pos base u0915 <anchor 0 1200> mark @above; } abvm;
"""
CHINESE = "这本小册子收集了许多谜题，每一道题（都）只有一个答案。他说：“请先看提示！”再看答案。"


@pytest.fixture
def hindi():
    heights = {KA: 0.5, SSA: 0.4, SIGN_I: 0.9, SIGN_E: 0.2, VIRAMA: 0.1, "kssa": 0.7, "H": 0.3}
    font = bar_font(heights, features=FEATURES)
    font["hmtx"]["u0947"] = 0, 200
    font.save("hindi.ttf")
    return "hindi.ttf"


class Square:
    def width(self, text, face):
        return len(text)


def lines(text, width):
    paragraph = set_lines((Paragraph(((text, TextStyle()),)),), Square(), 1, width)
    return ["".join(text for text, _ in line.spans) for line in paragraph.lines]


@pytest.mark.parametrize(
    ("text", "heights"),
    [
        (KA + SIGN_I, [0.9, 0.5]),
        (KA + VIRAMA + SSA + SIGN_I, [0.9, 0.7]),
        (KA + SIGN_E + SSA, [0.8, 0.4]),
        ("H" + KA + SIGN_I, [0.3, 0.9, 0.5]),
        ("HH", [0.3, 0.3]),
    ],
    ids=["reordered", "joined", "stacked", "after Latin", "Latin is not kerned"],
)
def test_shaped_text_is_drawn_and_measured_alike_and_can_be_copied(hindi, text, heights):
    drawn = bars(proof(text, hindi))
    assert drawn == [(pytest.approx(0.1 + 0.6 * at), height) for at, height in enumerate(heights)]
    assert Fonts(hindi, DISK).width(text, "regular") == pytest.approx(0.6 * len(heights))
    assert paper.texts("proof.pdf") == [text]
    assert PdfReader("proof.pdf").pages[0].extract_text().strip() == text


def test_a_non_joiner_keeps_letters_apart(hindi):
    assert 0.7 not in [height for _, height in bars(proof(f"{KA}{VIRAMA}\u200c{SSA}", hindi))]


def test_a_joined_word_comes_whole_from_the_first_font_that_has_it():
    bar_font(dict.fromkeys("سلA", 0.5)).save("part.ttf")
    assert fonts_of("سلام", "part.ttf") == ["Noto Sans Arabic"]
    assert fonts_of("سل", "part.ttf") == ["Bars"]


def test_arabic_letters_join():
    apart = "\u200c".join("سلم")
    assert (len(bars(proof("سلم", None))), len(bars(proof(apart, None)))) == (1, 3)


@pytest.mark.parametrize(("plain", "pointed"), [("שלום", "שָׁלוֹם"), ("كتب", "كَتَبَ")])
def test_vowel_points_lie_on_their_letters(plain, pointed):
    before, after = (ink_bounds(proof(text, None)) for text in (plain, pointed))
    assert after[::2] == pytest.approx(before[::2], abs=3)
    assert after[1] < before[1] or after[3] > before[3]


@pytest.mark.parametrize("text", ["יש קלפים רבים", "السلام عليكم بطاقة جديدة", "پژوهش گچ", "یہ ایک ٹیسٹ ہے"])
def test_right_to_left_text_can_be_copied_and_found(text):
    page = pypdfium2.PdfDocument(proof(text, None, size=50).read_bytes())[0].get_textpage()
    assert page.get_text_range() == text
    assert page.search(text.split()[1]).get_next()


@pytest.mark.parametrize("text", [CHINESE, "きょうは、コーヒーを「ちょっと」飲みました。"])
@pytest.mark.parametrize("width", range(5, 12))
def test_chinese_and_japanese_wrap_with_their_punctuation_in_place(text, width):
    wrapped = lines(text, width)
    assert "".join(wrapped) == text
    assert all(len(line) <= width and line[0] not in "，。、）」”！：ょっー" for line in wrapped)
    assert not any(line[-1] in "（「“" for line in wrapped)


def test_thai_wraps_between_phrases_if_it_can_and_never_inside_a_letter():
    assert lines("ภาษาไทย สวยงาม\u200bมากมาย", 10) == ["ภาษาไทย", "สวยงาม\u200b", "มากมาย"]
    for width in range(4, 12):
        wrapped = lines(phrase := "ภาษาไทยเป็นภาษาที่สวยงาม", width)
        assert "".join(wrapped) == phrase
        assert all(len(line) <= width and line[0] not in "า็ี่" and line[-1] not in "เไ" for line in wrapped)


def test_latin_breaks_only_at_ordinary_spaces():
    assert lines("a well-known 10\u00a0mm cut", 6) == ["a", "well-known", "10\u00a0mm", "cut"]


def introduced(introduction, **options):
    sections = "sections: [{kind: cardoku, library: 1}]"
    Path("book.yaml").write_text(f'title: T\npage: A5\nintroduction: "{introduction}"\n{sections}', "utf-8")
    return make_book("book.yaml", binding="screen", **options).files[0]


def test_a_chinese_introduction_runs_over_pages_whole_and_gains_no_spaces():
    bar_font(dict.fromkeys(CHINESE, 0.5)).save("chinese.ttf")
    wrapped_in_the_file = CHINESE[:5] + "\\n" + CHINESE[5:]
    path = introduced(wrapped_in_the_file * 70 + "\\n\\nEnd", font="chinese.ttf")
    pages = [page.extract_text() for page in PdfReader(path).pages if "答案" in page.extract_text()]
    assert len(pages) > 1
    assert "".join(re.findall(f"[{CHINESE}]", "".join(pages))) == CHINESE * 70
    assert not re.search(f"[{CHINESE}] [{CHINESE}]", "".join(pages))


@pytest.mark.parametrize("space", ["\\u00a0", "\\u202f"])
def test_an_introduction_keeps_its_no_break_spaces(space):
    path = introduced(" ".join(f"{'n' * (at % 7)}left{space}right" for at in range(80)))
    (text,) = [page.extract_text() for page in PdfReader(path).pages if "nnleft" in page.extract_text()]
    assert text.count("right\n") > 5
    assert "left\n" not in text


def set_in_box(text, theme="classic", font=None, face="regular", sentence="{cell}", markup="yes"):
    """Print a text in a box that says left, 150 pt wide. Return its marks."""
    Path("layout.yaml").write_text(
        "shapes: {dot: M0 0 H9 V9 Z}\n"
        f"boxes: {{a: {{text: '{sentence}', markup: {markup}, size: 20pt, align: left, face: {face}}}}}"
    )
    fonts, size = Fonts(font, DISK), Size(150, 300)
    marks = place(
        load_layout("layout.yaml"), Rect(0, 0, *size), {"cell": text}, Style(load_theme(theme), fonts, DISK)
    )
    Path("box.pdf").write_bytes(render(Document(Pages.of([Page(size, marks)])), fonts, PICTURES))
    return marks


def glyph_lines(path="box.pdf"):
    """Each line of the first page, as its glyphs from left to right."""
    chars = sorted(paper.pages(path)[0].chars, key=lambda char: (-char["matrix"][5], char["x0"]))
    return [list(line) for _, line in groupby(chars, lambda char: char["matrix"][5])]


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב 12 גד!", ["!דג 12 בא"]),
        ("אב (גד) <ה", ["ה> (דג) בא"]),
        ("אב a (b) ג", ["ג a (b) בא"]),
        ("a אב גד b.", ["a דג בא b."]),
        ("אב **גד a** b *הו*", ["וה a b דג בא"]),
        ("אבגדה וזחט **יכלמנ** סע.", ["טחזו הדגבא", ".עס נמלכי"]),
        ("אבגדה וזחט abcdef gh.", ["טחזו הדגבא", ".abcdef gh"]),
        ("ab גד הו.", [".וה דג ab"]),
        ("אב is a.", ["בא is a."]),
        ("\u200eab גד הו.", ["ab וה דג."]),
        ("\u200fאב a b.", [".a b בא"]),
        ("אב.\nab.", [".בא", "ab."]),
        ("عدد ١٢٣ و 45؟", ["؟45 و ١٢٣ ددع"]),
        ("a \u2067אב!\u2069 b", ["a !בא b"]),
    ],
)
def test_lines_are_broken_as_typed_and_then_put_in_order(typed, seen):
    set_in_box(typed)
    assert ["".join(char["text"] for char in line) for line in glyph_lines()] == seen


def seen_lines(path="box.pdf"):
    return ["".join(char["text"] for char in line) for line in glyph_lines(path)]


@pytest.mark.parametrize("markup", ["yes", "no"])
@pytest.mark.parametrize(
    ("sentence", "value", "seen"),
    [
        ("{cell} a.", "אב גד 8!", ["!8 דג בא a."]),
        ("**{cell}**: 5 a", "אב!", ["!בא: 5 a"]),
        ("{cell} אב.", "a b c!", [".בא a b c!"]),
        ("1. {cell}", "אב!", ["!בא .1"]),
        ("אב {cell}-9", "1", ["1-9 בא"]),
        ("a {cell} b.", "אבגדה וזחט יכלמנ!", ["a טחזו הדגבא", "!נמלכי b."]),
    ],
)
def test_a_sentence_and_the_value_in_its_blank_each_keep_their_direction(sentence, value, seen, markup):
    set_in_box(value, sentence=sentence, markup=markup)
    assert seen_lines() == seen


def test_a_list_in_a_blank_stays_a_list():
    set_in_box("- אב\n- גד", sentence="a<br>{cell}")
    assert seen_lines() == ["a", "בא•", "דג•"]


@pytest.mark.parametrize(
    ("part", "seen"), [("box", "!80 תב אתבס box. Cut along"), ("cards", "!80 תב אתבס · sheet 1 of 6")]
)
def test_a_hebrew_title_leaves_a_kits_sentences_in_order(part, seen):
    (path,) = make_kit("standard", title="סבתא בת 80!", parts=part).files
    assert any(seen in line for line in seen_lines(path))


def test_a_paragraph_that_starts_right_to_left_is_set_from_the_right():
    set_in_box("אב a\nb אב")
    first, second = glyph_lines()
    assert (first[-1]["x1"], second[0]["x0"]) == pytest.approx((150, 0), abs=0.1)


def test_a_paragraph_is_set_from_the_side_that_most_of_its_words_start_on():
    set_in_box("a אב גד\nאב a b")
    first, second = glyph_lines()
    assert (first[-1]["x1"], second[0]["x0"]) == pytest.approx((150, 0), abs=0.1)


def test_a_line_break_in_an_unspaced_script_needs_no_glyph():
    assert [mark.text for mark in set_in_box("ไทย\nน้ำ")] == ["ไทย", "น้ำ"]


def test_a_list_hangs_its_numbers_on_the_right():
    set_in_box("1. אבגדה וזחט יכלמנ\n2. סע")
    first, wrapped, second = glyph_lines()
    assert [char["text"] for char in first[-3:]] == ["א", ".", "1"]
    assert (wrapped[-1]["x1"], second[-3]["x1"]) == pytest.approx((first[-3]["x1"],) * 2, abs=0.1)
    assert first[-1]["x1"] == pytest.approx(150, abs=0.1)


def test_icons_and_hollow_suits_keep_their_place_right_to_left():
    marks = set_in_box("אב :dot: גד ♥ הו", "mono")
    seen = ["icon" if isinstance(mark, Shape) else mark.text.strip("\u200f ") for mark in marks]
    assert seen == ["הו", "♥", "גד", "icon", "אב"]
    texts = [mark for mark in marks if isinstance(mark, Text)]
    assert sorted(texts) == texts
    assert [bool(mark.stroke) for mark in texts] == [False, True, False, False]


@pytest.mark.parametrize(("text", "pieces"), [("س**ل**م", 1), ("د**ل**م", 2)])
def test_an_arabic_word_joins_across_bold_as_it_does_without(text, pieces):
    set_in_box(text)
    ink = paper.pictures("box.pdf", 300)[0].convert("L").point(lambda value: value < 128)
    inked = (bool(ink.crop((x, 0, x + 1, ink.height)).getbbox()) for x in range(ink.width))
    assert sum(is_inked for is_inked, _ in groupby(inked)) == pieces


def test_hebrew_leans_in_italics():
    upright, leaning = (ink_bounds(proof("ו", None, face)) for face in ("regular", "italic"))
    assert leaning[2] > upright[2] + 5


def test_lines_with_vowel_points_lie_further_apart():
    plain, pointed = (set_in_box(f"{word}\n{word}") for word in ("كتب", "كَتَبَ"))
    assert pointed[1].y - pointed[0].y > 1.2 * (plain[1].y - plain[0].y)


def ink_of(path):
    ink = paper.pictures(path, 300)[0].convert("L").point(lambda value: 255 * (value < 128))
    return ink.crop(ink.getbbox())


def emphasis_of(text, **options):
    """How far a letter's top lies right of its foot, as a share of its height; and how many dots it inks."""
    set_in_box(text, **options)
    ink = ink_of("box.pdf")
    rows = (ink.height // 4, ink.height * 3 // 4)
    top, foot = (ink.crop((0, y, ink.width, y + 1)).getbbox()[0] for y in rows)
    return (top - foot) / (rows[1] - rows[0]), ink.histogram()[255]


@pytest.mark.parametrize(
    ("letter", "source"),
    [("н", "ours"), ("Π", "ours"), ("Ԧ", "ours"), ("高", "one weight"), ("高", "only in the regular")],
)
def test_emphasis_shows_in_a_font_that_lacks_the_face(letter, source):
    bar_font({"高": 0.7}).save("Bars.ttf")
    if source == "only in the regular":
        bar_font(weight=700).save("Bars-Bold.ttf")
        bar_font(italic=True).save("Bars-Italic.ttf")
    font = None if source == "ours" else "Bars.ttf"
    marked = (emphasis_of(f"{stars}{letter}{stars}", font=font) for stars in ("", "*", "**", "***"))
    slants, (plain, italic, bold, both) = zip(*marked, strict=True)
    assert slants == pytest.approx((0, 0.2, 0, 0.2), abs=0.07)
    assert min(bold, both) > 1.1 * max(plain, italic)


def test_neither_a_heading_nor_a_real_bold_is_thickened():
    bar_font().save("Bars.ttf")
    plain = emphasis_of("H", font="Bars.ttf")
    assert emphasis_of("H", font="Bars.ttf", face="bold") == plain
    assert emphasis_of("**H**", font="Bars.ttf", face="bold")[1] > 1.1 * plain[1]
    bar_font(weight=700).save("Bars-Bold.ttf")
    assert emphasis_of("**H**", font="Bars.ttf") == plain


@pytest.mark.parametrize(
    ("letter", "face", "font"),
    [
        ("а", "regular", None),
        ("и", "bold", None),
        ("Я", "regular", None),
        ("ы", "italic", None),
        ("Я", "regular", "unplaced.ttf"),
    ],
)
def test_a_stress_mark_lies_over_its_vowel(letter, face, font):
    kerning = "feature kern { pos u0048 u0048 -600; } kern;"
    unplaced = bar_font({"Я": 0.7, "H": 0.7, "\u0301": 0.1}, features=kerning)
    unplaced.save("unplaced.ttf")
    left, top, right, _ = ink_bounds(proof(letter, font, face))
    path = proof(f"{letter}\u0301", font, face)
    above = paper.pictures(path)[0].convert("L").point(lambda value: value < 128).crop((0, 0, 1000, top))
    start, _, end, _ = above.getbbox()
    lean = 8 if face == "italic" else 0  # between the middles of the letter and the accent
    assert (start + end) / 2 == pytest.approx((left + right) / 2 + lean, abs=10)
    assert paper.texts(path) == [f"{letter}\u0301"]


def front_lines(front):
    """The lines on a flash card's front, and the size of their type."""
    bar_font(dict.fromkeys(filter(lambda char: char > "\u3000", front), 0.5)).save("Bars.ttf")
    Path("cards.csv").write_text(f"front\n{front}\n", "utf-8")
    path = make_deck("cards.csv", font="Bars.ttf", backs="none").files[0]
    chars = [char for char in paper.pages(path)[0].chars if char["size"] > 9]
    lines = groupby(chars, lambda char: char["matrix"][5])
    return ["".join(char["text"] for char in line) for _, line in lines], chars[0]["size"]


@pytest.mark.parametrize(
    "expected",
    [
        ["ありがとうございます"],
        ["コーヒーカップ", "(cup)"],
        ["10³ × 10⁻²"],
        ["a*b + c*d"],
        ["What is", "12 + 13?"],
        ["Carbon", "dioxide"],
        ["Ending", "-ness"],
    ],
    ids=" ".join,
)
def test_a_front_shrinks_to_keep_a_short_word_or_sum_whole(expected):
    assert front_lines(" ".join(expected))[0] == expected


def test_a_sentence_without_spaces_wraps_in_the_size_of_other_sentences():
    wrapped, size = front_lines("今日はとてもいい天気ですね。")
    assert len(wrapped) == 2
    assert size == pytest.approx(front_lines("It is very fine weather today.")[1])
