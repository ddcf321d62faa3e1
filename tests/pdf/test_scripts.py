import re
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from printkit import make_book
from printkit.layouts.text.spans import Paragraph, TextStyle
from printkit.layouts.text.typesetting import set_lines
from printkit.pdf.fonts.fallback import Fonts
from tests import paper
from tests.from_disk import DISK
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
