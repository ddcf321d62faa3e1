"""Reading markup, and leaving alone whatever is not markup."""

import random
import time

import pytest

from printkit.layouts.text.markup import escape, join_wrapped_lines, parse_markup, plain_text, unknown_icons
from printkit.layouts.text.spans import ICON, TextStyle

BOLD, ITALIC, BOTH = TextStyle("bold"), TextStyle("italic"), TextStyle("bold-italic")
STAR = TextStyle(icon="star")


def spans_of(text):
    (paragraph,) = parse_markup(text, icons={"star"})
    return [text if style == TextStyle() else (text, style) for text, style in paragraph.spans]


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a **b** *c*.", ["a ", ("b", BOLD), " ", ("c", ITALIC), "."]),
        ("***all*** un**do**ne", [("all", BOTH), " un", ("do", BOLD), "ne"]),
        ("un**happy** **Fire Ball**s", ["un", ("happy", BOLD), " ", ("Fire Ball", BOLD), "s"]),
        ("f**k **this one**", ["f**k ", ("this one", BOLD)]),
        ("これは**高い、本 だ**です", ["これは", ("高い、本 だ", BOLD), "です"]),
        ("PC**が 高い**", ["PC", ("が 高い", BOLD)]),
        ('<A HREF="http://a.b/?c=1&amp;d">a</A> <mark>b</mark>', ["a ", ("b", BOLD)]),
        ("<small>a</small> <big>b</big> <code>*c* **d**</code>", ["a b *c* **d**"]),
        ("<h2>a</h2>", [("a", BOLD)]),
        ("**very *bold***", [("very ", BOLD), ("bold", BOTH)]),
        ("a<br>b<BR />\n*c*", ["a\nb\n", ("c", ITALIC)]),
        ("2 :star::Star:!", ["2\u00a0", (ICON * 2, STAR), "!"]),
        ("\\*a\\* \\:star: \\<b>c</b>", ["*a* :star: <b>c</b>"]),
        ("<b>Jupiter</b>&nbsp;by far", [("Jupiter", BOLD), "\u00a0by far"]),
        ("<strong>a<em>b</strong>c</em>", [("a", BOLD), ("b", BOTH), ("c", ITALIC)]),
        ("<b>a **b** c</b>", [("a b c", BOLD)]),
        ("<u>a</u>", [("a", TextStyle(underline=True))]),
        ("<s>a</s><strike>b</strike><del>c</del>", [("abc", TextStyle(strikethrough=True))]),
        ("<span style='text-decoration: line-through'>a</span>", [("a", TextStyle(strikethrough=True))]),
        ("H<sub>2</sub>O", ["H", ("2", TextStyle(shifts=("sub",))), "O"]),
        ("<sup><sub>i</sub></sup>", [("i", TextStyle(shifts=("sup", "sub")))]),
        ("<font color=Red>a</font>", [("a", TextStyle(colour="red"))]),
        ('<span style="color: rgb(0, 128, 255);">a</span>', [("a", TextStyle(colour="#0080ff"))]),
        ("<span style='background-color:red; font-weight: 700'>a</span>", [("a", BOLD)]),
        ("&lt;b&gt;x&lt;/b&gt; &amp;amp; &#39;&#x41;", ["<b>x</b> &amp; 'A"]),
        ("**C:\\new\\**", [("C:\\new\\", BOLD)]),
    ],
)
def test_styles(text, spans):
    assert spans_of(text) == spans


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "2 * 3 * 4", "2**3 + 4**2", "(a)*(b)*(c)", "**open", "5* or 4*", "****", "*.*"),
        *("count(*) or sum(*)", "f(*args, **kwargs)", "10:30:45", "{rank}", "AT&T", "R&D; &copy &#0; &#1;"),
        *("a<b", "x<y and y>z", "<two>", "What does <b> do?", "</b> ends it", "a<b and c>d</b>", "<li>"),
        *("-", "- 5 + 3", "- 5 + 3\n- 2x", "- alone", "1. alone", "a\n\nb\n\n\nc\n"),
        *("C:\\new\\notes.txt", "\\nu", "\\\\server\\share", "C:\\*", "dir \\*.txt", "a\\:b\\,c"),
        *("a**2 + b**2 = c**2", "a**2+b**2", "(a)**2 - (b)**2", "x**(1/2) * y**(1/3)", "f**k s**t"),
        *("f***, s***", "Use the <table> tag", "Use <hr> here", "<hr> is a rule", "<name>a</name>"),
        *('<img src="cat.jpg">', '<a href="cat.html">', "[sound:cat.mp3]"),
    ],
)
def test_what_is_not_markup_stays_as_typed(text):
    paragraphs = parse_markup(text, icons={"star"})
    assert plain_text(text) == text
    assert {style for paragraph in paragraphs for _, style in paragraph.spans} == {TextStyle()}
    assert not unknown_icons(text, ())


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("a<div>b</div><div>c</div>", "a\nb\nc"),
        ("<div>a<br></div><div><br></div><div>b</div>", "a\n\nb"),
        ("<p>a</p>\n<p>b</p>\n", "a\n\nb"),
        ("a<br><br>b", "a\n\nb"),
        ("Do:\n- this\n* * *\n- that", "Do:\n• this\n* * *\n• that"),
        ("* a<br>* b\n  goes on\nEnd", "• a\n• b\ngoes on\nEnd"),
        ("- 2 players\n  - or more\n- 52 cards", "• 2 players\n– or more\n• 52 cards"),
        ("<ul>\n <li>a<li>b<ol start=3><li>c</li><li>d</li></ol></ul>e", "• a\n• b\n3. c\n4. d\ne"),
        ("<ruby>漢<rt>かん</rt>字<rp>（</rp><rt>じ</rt><rp>）</rp></ruby>", "漢(かん)字(じ)"),
        ("a<table><tr><td>ich</td><td>bin</td></tr><tr><td>du</td></tr></table>b", "a\nich | bin\ndu\nb"),
        (
            "<table>\n<colgroup><col></colgroup>\n<tr>\n <th>a</th>\n <th>b\nc</th>\n</tr>\n</table>",
            "a | b c",
        ),
        ("<h1>a</h1>b<hr id=answer>c<center>d</center><blockquote>e</blockquote>", "a\n\nb\n\nc\nd\n\ne"),
        ("<pre>\n  if a:\n    b</pre>", "  if a:\n    b"),
        ("&#45; a\n&#45; b", "- a\n- b"),
    ],
)
def test_lines_paragraphs_and_lists(text, printed):
    assert plain_text(text) == printed


@pytest.mark.parametrize(
    "text",
    [
        "One **line\nand** the next.\n\nIt cost\n12. Then",
        "Steps:\n1. Look\n   hard\n2. Think\n  - a\n  - b\n \nEnd",
        "Love,<br>\nSam\n<hr>\na\n<b>b</b>",
    ],
)
def test_joining_wrapped_lines_reads_as_reflow_does(text):
    assert parse_markup(join_wrapped_lines(text)) == parse_markup(text, reflow=True)


def test_numbers_stay_as_typed():
    items = parse_markup("3) a\n5) b")
    assert [(item.marker, item.depth) for item in items] == [("3)", 1), ("5)", 1)]


def test_text_without_markup_and_escaped_text_come_out_as_typed():
    rng = random.Random(22)
    harmless = [
        "a",
        "Zoë",
        "2",
        " ",
        "\n",
        "\\",
        "\\n",
        "a<b",
        ">",
        "AT&T ",
        "2*3",
        "10:30",
        "x - ",
        "{x}",
        "猫",
    ]
    marks = [
        "*",
        "**",
        "<b>",
        "</b>",
        "<br>",
        "<p>",
        "</p>",
        "&amp;",
        "&#",
        ";",
        ":star:",
        "\n- ",
        "\n1. ",
        "\t",
    ]
    for _ in range(1500):
        text = "".join(rng.choices(harmless, k=rng.randrange(9)))
        if " \n" not in text and not text.endswith(" "):  # Spaces on a blank line are dropped.
            assert plain_text(text) == text
        text = "".join(rng.choices(harmless + marks, k=rng.randrange(12)))
        assert plain_text(escape(text)) == text
        assert all(paragraph.spans or paragraph.marker for paragraph in parse_markup(text, reflow=True))


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        *(("<b>", ""), ("<sup>a", "</sup>"), ("<font color=red>a", "</font>"), ("<ul><li>a", "</ul>")),
        *(("*a ", "a** "), ("*", ""), ("<b a=1 ", ""), ('<b a="', ""), (" ", "<div></div>"), ("\n", "a\n")),
        *(("- a\n", " b\n"), ("&a", ":a"), ("<u> </u>", "<p></p>"), ("a**b", "*c"), ("<td>a", "</td>")),
    ],
)
def test_hostile_text_takes_linear_time(opening, closing):
    start = time.process_time()
    parse_markup(opening * 10_000 + closing * 10_000)
    assert time.process_time() - start < 2


def test_a_style_over_all_of_a_list_leaves_its_first_line_an_item():
    items = [(each.marker, each.spans) for each in parse_markup("<b>- one\n- two\n- three</b>")]
    assert items == [("•", ((word, BOLD),)) for word in ("one", "two", "three")]
    assert not any(each.marker for each in parse_markup("**1. Cut**\n**2. Deal**"))
