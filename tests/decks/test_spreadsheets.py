"""Decks with a card for each row of a table."""

import re
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from PIL import Image
from pypdf import PdfReader

from printkit import InputError, copy_template, make_deck, make_kit
from tests import paper
from tests.decks.scissors import centre, cut_out
from tests.files.spreadsheets import save_csv, save_ods, save_xlsx
from tests.pdf.foundry import bar_font


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def cards_of(game, **options):
    path = make_deck(game, **{"backs": "none", **options}).files[0]
    return [card for page in paper.pages(path) for card in cut_out(page)]


def texts_of(game, **options):
    return [card.text() for card in cards_of(game, **options)]


def test_every_kind_of_file_gives_the_same_deck():
    rows = [["Front", "Back", "Copies"], ["007", "1/2", 2], [7, "**seven**", ""], ["Gone", "", 0]]
    files = (
        save_csv("t.csv", rows),
        save_csv("t.tsv", rows, "\t"),
        save_xlsx("t.xlsx", A=rows),
        save_ods("t.ods", A=rows),
    )
    reports = [make_deck(file) for file in files]
    assert {(report.files, report.warnings) for report in reports} == {((Path("output/t-deck.pdf"),), ())}
    fronts, backs = paper.texts(reports[0].files[0])
    assert (fronts.split()[:3], backs.split()) == (["007", "007", "7"], ["seven", "1/2", "1/2"])


@pytest.mark.parametrize("headings", ["copies,front", "copies,Title", "copies,word"])
def test_the_front_is_its_column_or_the_first(headings):
    assert texts_of(write("t.csv", f"{headings}\n1,**{{title}}**<b>\n")) == ["{title}<b>"]


def test_the_text_column_takes_markup():
    (card,) = cards_of(write("t.csv", "title,text\nT,a **b** *c* ***d***<br>e :coin:\n"))
    faces = {char["text"]: char["fontname"].partition("-")[2] for char in card.chars}
    assert [faces[letter] for letter in "abcd"] == ["Regular", "Bold", "It", "BoldIt"]
    assert card.text() == "Ta b c de "


def test_html_prints_on_both_sides_and_a_name_is_its_plain_text():
    write("t.csv", "front,back\nBig<br><i>one</i>,<b>J</b>&amp;K\na<b,<two>\n")
    assert sides_of("t.csv") == (["Bigone", "a<b"], ["<two>", "J&K"], ())
    assert texts_of("t.csv", only="big one", backs="separate") == ["Bigone"]
    assert "001-big-one-face.png" in [path.name for path in make_deck("t.csv", export="cards").files]


def test_a_workbooks_styles_print_only_in_boxes_with_markup():
    power = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    save_xlsx("t.xlsx", A=[["front", "text"], [power, power], ["103", "103"]])
    styled, plain = ([char["size"] for char in card.chars] for card in cards_of("t.xlsx"))
    assert (styled[2] < styled[1], styled[5] < styled[4]) == (True, True)
    assert (plain[2], plain[5]) == (plain[1], plain[4])
    layout = write("face.yaml", "boxes: {a: {text: '{name}{card.text}'}}")
    assert texts_of("t.xlsx", layout=layout) == ["103103"] * 2


def test_colours_and_pictures_come_from_the_row():
    write("set/t.csv", "front,colour,picture,back,focus\na,#00ff00,art\\two.png,art/two.png,left\n")
    Path("set/art").mkdir()
    picture = Image.new("RGB", (3000, 900), "blue")
    picture.paste("red", (0, 0, 1000, 900))
    picture.save("set/art/two.png")
    front, back = paper.pictures(make_deck("set/t.csv", paper="90x115mm").files[0])
    middle = front.width // 2, front.height // 2
    assert (front.getpixel(middle), back.getpixel(middle)) == ((255, 0, 0), (0, 0, 255))
    assert front.getpixel((42, middle[1])) == (0, 255, 0)


def test_any_column_can_drive_a_layout_without_touching_our_names():
    write("t.csv", "title,Mana Cost,kind,rank,icon\nA,2,Spell,x,star\nB,0,ally,y,\n")
    write(
        "face.yaml",
        """boxes:
          line: {top: 0, text: "{title}/{card.title}/{rank}/{card.rank}"}
          costs: {top: 20%, height: 10%, stack: across}
          cost: {in: costs, repeat: "{card.Mana Cost}", text: $}
          kind: {top: 50%, text: other, cases: {card.kind = spell: {text: cast}}}
          icon: {bottom: 5%, width: 20%, height: 10%, shape: "{card.icon}", fill: red}""",
    )
    cards = cards_of("t.csv", layout="face.yaml")
    assert [(card.text(), len(card.shapes)) for card in cards] == [("T/A/A/x$$cast", 1), ("T/B/B/yother", 0)]


def test_a_box_has_its_own_font():
    bar_font({"H": 0.7}, family="Bars").save(write("set/bars.ttf", ""))
    write("set/face.yaml", "extends: face-text\nboxes: {heading: {font: bars.ttf}}")
    (card,) = cards_of(write("t.csv", "title,text\nH,H\n"), layout="set/face.yaml")
    assert ["Bars" in char["fontname"] for char in card.chars] == [True, False]
    with pytest.raises(InputError, match=r"^[^,]*(, line 1: )?There is no file set.gone\.ttf"):
        make_deck("t.csv", layout=write("set/face.yaml", "boxes: {a: {text: '{name}', font: gone.ttf}}"))


@pytest.mark.parametrize(
    ("column", "cell", "problem"),
    [
        ("text", "word " * 600, "needs more room"),
        ("Back", "word " * 900, "needs more room"),
        ("title", "w" * 90, "needs more room"),
        ("text", "x" * 30_000, "limit of 20,000"),
        ("colour", "rde", "Did you mean 'red'"),
        ("picture", "gone.png", "no picture gone.png"),
        ("copies", "1.5", "whole number"),
        ("copies", "1,000", "whole number"),
        ("text", "\ue123", "U.E123"),
    ],
    ids=lambda value: value[:8],
)
def test_a_fault_names_its_row_and_column(column, cell, problem):
    good = {
        "title": "A",
        "text": "Some words that fit well",
        "colour": "red",
        "picture": "",
        "Back": "b",
        "copies": 1,
    }
    save_csv("t.csv", [good, good.values(), [], {**good, column: cell}.values()])
    with pytest.raises(InputError, match=f"^t.csv, row 4, column '{column}': .*{problem}") as caught:
        make_deck("t.csv")
    assert (caught.value.file, caught.value.line) == (Path("t.csv"), 4)
    assert "templates" not in str(caught.value)


def test_what_is_not_shown_or_never_matches_is_said():
    write("t.csv", "Question,Answer,kind,empty\nq,a,spell,\n")
    (warning,) = make_deck("t.csv").warnings
    assert "no layout shows the column 'kind'" in warning
    write(
        "face.yaml",
        "extends: face-text\nboxes:\n  front: {unless: card.kind=spel, text: '{name}{card.answer}'}",
    )
    assert make_deck("t.csv", layout="face.yaml").warnings == (
        "face.yaml, line 3: no card's 'kind' is 'spel'. Did you mean 'spell'?",
    )
    write("face.yaml", "boxes:\n  a: {text: '{card.anser}'}")
    with pytest.raises(InputError, match=r"line 2: there is no column 'anser'\. Did you mean 'answer'"):
        make_deck("t.csv", layout="face.yaml")


def test_a_row_that_adds_up_the_copies_is_no_card():
    report = make_deck(write("t.csv", "front,copies\na,2\nb,1\nTotal,3\n"), backs="none")
    assert "3 cards" in report.notes[0]
    assert "row 4: this row adds up the copies" in report.warnings[0]
    assert texts_of(write("t.csv", "front,copies\na,2\nTotal,1\n")) == ["a", "a", "Total"]


def sides_of(game, **options):
    """Return the fronts and the backs' words of one sheet, sorted, and the warnings."""
    report = make_deck(game, **options)
    fronts = sorted(card.text() for card in cut_out(paper.pages(report.files[0])[0]))
    return fronts, sorted(paper.texts(report.files[0])[1].split()), report.warnings


@pytest.mark.parametrize(
    "headings",
    [
        "Question,Answer,Count",
        "TERM,Definition,Qty",
        "Name,Meaning,Quantity",
        "Frage,Rückseite,Anzahl",
        "Término,Definicion,Cantidad",
        "Recto,Réponse,Quantité",
    ],
)
def test_usual_headings_are_understood(headings):
    assert sides_of(write("t.csv", f"{headings}\nq,a,2\n")) == (["q", "q"], ["a", "a"], ())


@pytest.mark.parametrize(
    ("headings", "colour"),
    [("ID,Name,Description,Color,Image", "red"), ("Nr,Titel,Beschreibung,Farbe,Bild", "Rot")],
)
def test_usual_headings_give_the_cards_that_ours_do(headings, colour):
    Image.new("RGB", (900, 700), "blue").save("a.png")
    tables = (
        f"{headings}\n1,Otter,Swims.,{colour},a.png\n",
        "title,text,colour,picture\nOtter,Swims.,red,a.png",
    )
    theirs, ours = (make_deck(write("t.csv", text), backs="none").files[0].read_bytes() for text in tables)
    assert theirs == ours


@pytest.mark.parametrize(
    ("name", "text", "options", "is_said"),
    [
        ("quizlet.txt", "perro\tdog\ngato\tcat\n", {}, True),
        ("anki.txt", "#separator:tab\n#html:true\nperro\tdog\ngato\tcat\n", {}, False),
        ("t.csv", "dog,perro\ncat,gato\n", {"columns": "back,front"}, False),
        ("t.csv", "EN,ES\ndog,perro\ncat,gato\n", {"columns": "ES=front,EN=back"}, False),
    ],
)
def test_a_table_without_our_headings_loses_no_card(name, text, options, is_said):
    fronts, backs, warnings = sides_of(write(name, text), **options)
    assert (fronts, backs) == (["gato", "perro"], ["cat", "dog"])
    assert ["every row is a card" in warning for warning in warnings] == [True] * is_said


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Word,Spanish\na,x\nb,y", ""),
        ("Nr.,Aufgabe,Lösung\n1,a,x\n2,b,y", "Nr."),
        ("Nr,Wort,Englisch\n7.,a,x\n8.,b,y", "Nr"),
        ("#,Land,Stadt\n1,a,x\n2,b,y", "#"),
        ("English,Deutsch\na,x\nb,y", ""),
        ("Français,Anglais,Note\na,x,n\nb,y,n", "Note"),
    ],
)
def test_the_users_own_headings_give_a_front_and_a_back(text, unused):
    fronts, backs, warnings = sides_of(write("t.csv", text))
    assert (fronts, backs) == (["a", "b"], ["x", "y"])
    assert [f"no layout shows the column '{unused}'" in each for each in warnings] == [True] * bool(unused)


@pytest.mark.parametrize("text", ["Number,Answer\n1,x\n2,y", "Number,Spanish\n1,x\n2,y", "1,x\n2,y"])
def test_running_numbers_are_the_front_if_nothing_else_is(text):
    assert sides_of(write("t.csv", text))[:2] == (["1", "2"], ["x", "y"])


def test_a_lone_column_beside_titles_is_the_back_unless_a_layout_names_it():
    _, backs, (warning,) = sides_of(write("t.csv", "title,cost\nA,77\n"))
    assert backs == ["77"]
    assert "prints on their backs" in warning
    layout = write("face.yaml", "boxes: {a: {text: '{name}{card.cost}'}}")
    fronts, backs, warnings = sides_of("t.csv", layout=layout)
    assert (fronts, "77" in backs, warnings) == (["A77"], False, ())


@pytest.mark.parametrize(
    "text",
    [
        "name,nombre\ndog,perro",
        "la pregunta,question\nel perro,dog",
        "body,der Körper\narm,der Arm",
        "English,inglés\ndog,perro",
        "dog,perro\ncat,gato\nquestion,pregunta\nanswer,respuesta",
        "up,down\nfront,back\nin,out",
        "1,dog,perro\n2,cat,gato",
    ],
)
def test_a_list_of_words_loses_no_card_to_words_like_headings(text):
    pairs = [line.split(",")[-2:] for line in text.splitlines()]
    fronts, backs, _ = sides_of(write("t.csv", text))
    assert [front.replace(" ", "") for front in fronts] == sorted(
        front.replace(" ", "") for front, _ in pairs
    )
    assert backs == sorted(word for _, back in pairs for word in back.split())


@pytest.mark.parametrize(
    "text",
    [
        "Class 5\n\nLand,Stadt\na,x\nb,y",
        "Nr.,Aufgabe,Lösung\n1,a,x\n2,b,y",
        "English,Deutsch,Note\na,x,n\nb,y,n",
        "#separator:comma\na,x,n\nb,y,n",
    ],
)
def test_following_the_advice_keeps_every_answer(text):
    (warning,) = make_deck(write("t.csv", text)).warnings
    fronts, backs, _ = sides_of(
        "t.csv", columns=re.search(r"columns[= ]([^\s`]*\w)", warning.partition("as in")[2])[1]
    )
    assert ([front[0] for front in fronts], backs) == (["a", "b"], ["x", "y"])


def test_a_game_file_that_notepad_named_is_no_table():
    assert texts_of(write("g.yaml.txt", "cards: [{Name: A, Qty: 2}]")) == ["A", "A"]


def test_a_game_file_says_how_to_read_its_table():
    save_csv("t.csv", [["PL", "EN"], ["żółw", "turtle"]], encoding="cp1250")
    game = write(
        "g.yaml", "cards:\n  all: {file: t.csv, columns: [PL=front, EN=back], encoding: windows-1250}"
    )
    assert sides_of(game) == (["żółw"], ["turtle"], ())
    for key in ("columns: 'a=b,c'", "encoding: morse"):
        with pytest.raises(InputError, match=r"^g\.yaml, line 2: "):
            make_deck(write("g.yaml", f"cards:\n  all: {{file: t.csv, {key}}}"))


@pytest.mark.parametrize("in_game", [False, True])
def test_a_column_that_a_layout_names_is_that_layouts(in_game):
    write("face.yaml", "extends: face-text\nboxes: {more: {top: 0, text: '{card.description}{card.count}'}}")
    write("t.csv", "Name,Description,Count\nA,b,3\n")
    write("g.yaml", "cards: t.csv\nlayouts: {face: face.yaml}")
    assert (texts_of("g.yaml") if in_game else texts_of("t.csv", layout="face.yaml")) == ["Ab3"]


def test_a_layout_knows_headings_that_we_do_not_and_may_name_a_hidden_column():
    workbook = openpyxl.load_workbook(save_xlsx("t.xlsx", A=[["Code", "Beast"], [7, "Otter"]]))
    workbook.active.column_dimensions["A"].hidden = True
    workbook.save("t.xlsx")
    layout = write("face.yaml", "boxes: {a: {text: '{card.beast}/{card.code}'}}")
    assert texts_of("t.xlsx", layout=layout) == ["Otter/7"]


def test_a_formatted_number_still_counts():
    workbook = openpyxl.load_workbook(save_xlsx("t.xlsx", A=[["front", "cost", "copies"], [0.5, 3, 2]]))
    for cell, code in zip(workbook.active[2], ("0%", "$0.00", '0"x"'), strict=True):
        cell.number_format = code
    workbook.save("t.xlsx")
    layout = write(
        "face.yaml", "boxes: {a: {when: card.cost=3, text: '{name}'}, b: {repeat: '{card.cost}', text: o}}"
    )
    assert texts_of("t.xlsx", layout=layout) == ["50%ooo"] * 2


def test_an_answer_that_looks_like_a_picture_prints_as_typed():
    _, backs, (warning,) = sides_of(write("t.csv", "front,back\na,cat.jpg\nb,dog.png\n"))
    assert backs == ["cat.jpg", "dog.png"]
    assert "row 2: there is no picture 'cat.jpg' or 'dog.png', so those backs print as text" in warning


def test_a_picture_is_found_under_another_suffix():
    Image.new("RGB", (900, 1200), "blue").save("cat.jpeg")
    report = make_deck(write("t.csv", "front,back\na,Cat.jpg\n"))
    assert (len(PdfReader(report.files[0]).pages[1].images), report.warnings) == (1, ())


def test_what_a_layout_puts_in_the_panel_shows_on_a_card_with_no_text():
    write("t.csv", "title,text,cost\nA,b,2\nC,,3\n")
    boxes = "cost: {in: panel, height: 12%, stack: across}, coin: {in: cost, repeat: '{card.cost}', text: $}"
    layout = write("face.yaml", f"extends: face-text\nboxes: {{{boxes}}}")
    assert texts_of("t.csv", layout=layout) == ["Ab$$", "C$$$"]


@pytest.mark.parametrize("boxes", ["panel: null", "plate: {height: 50%, fill: yellow}"])
def test_a_layout_may_change_the_panel_or_the_plate_alone(boxes):
    layout = write("face.yaml", f"extends: face-text\nboxes: {{{boxes}}}")
    assert texts_of(write("t.csv", "front\nA\n"), layout=layout) == ["A"]


def test_a_box_cannot_stand_for_the_one_that_it_is_in():
    layout = write("face.yaml", "boxes: {a: {fill: red}, b: {in: a, stands_for: a}}")
    with pytest.raises(InputError, match="inside itself"):
        make_deck("nsolitaire", layout=layout)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Count", ("3500000", "many")), ("Illustration", ("Ann", "Bo")), ("Farbe", ("Herz", "Pik"))],
)
def test_a_usual_heading_over_other_things_is_an_unused_column(heading, cells):
    table = write("t.csv", f"front,{heading}\nA,{cells[0]}\nB,{cells[1]}\n")
    (warning,) = make_deck(table).warnings
    assert heading in warning
    assert texts_of(table) == ["A", "B"]


def test_name_and_title_are_two_headings():
    assert len(texts_of(write("t.csv", "Name,Title\nAnn,Captain\nBo,Cook\n"))) == 2


def test_a_typo_among_counts_is_refused():
    with pytest.raises(InputError, match="row 4"):
        make_deck(write("t.csv", "front,Qty\nA,1\nB,2\nC,tow\n"))


def test_a_second_face_goes_on_the_back():
    first, second = (write(f"{word}.yaml", f"boxes: {{a: {{text: '{word}{{rank}}'}}}}") for word in "ab")
    assert sides_of("numbers", ranks="1-2", layout=[first, second]) == (["a1", "a2"], ["b1", "b2"], ())
    (warning,) = make_deck("numbers", ranks="1", layout=[first, second], backs="none").warnings
    assert "b.yaml has no effect, since no 'back' is printed" in warning


@pytest.mark.parametrize(
    "layouts",
    ["back-stars,back-waves", "face-pips,face-numeral,back-stars", "face-pips,face-numeral,face-text"],
)
def test_two_layouts_for_one_side_are_refused(layouts):
    with pytest.raises(InputError, match="are both for the 'back'"):
        make_deck("numbers", layout=layouts)


def test_too_many_cards_are_refused():
    with pytest.raises(InputError, match="from 1 to 10,000 cards"):
        make_deck(write("t.csv", "front,copies\na,9000\nb,9000\n"))


@pytest.mark.parametrize(
    "cards",
    [
        "t.csv",
        "[{title: A, copies: 2}, B]",
        "{one: {rows: [A], copies: 2}, two: {file: t.xlsx, sheet: Two}}",
        "{one: [A, A], two: {rows: [{word: B}]}}",
    ],
)
def test_a_game_names_a_table_or_lists_its_cards(cards):
    write("set/t.csv", "title,copies\nA,2\nB,\n")
    save_xlsx("set/t.xlsx", One=[["front"], ["Z"]], Two=[["front"], ["B"]])
    assert texts_of(write("set/game.yaml", f"cards: {cards}")) == ["A", "A", "B"]


def test_a_kit_of_rows_deals_and_boxes_them_beside_ranks():
    write("t.csv", "title,text,suit,copies\nRing of Endless Fire,Burn.,stars,3\nWell,Drink.,,1\n")
    game = write(
        "game.yaml",
        """suits: [{name: Stars, symbol: star, colour: red}]
cards: {numbers: {ranks: 1-2}, events: t.csv}
table: S C
places: {column: {letter: C, label: Row, deal: 4, spread: yes}, stock: {letter: S, label: Stock, rest: yes}}
rules: {setup: {heading: Set up, text: "Deal the {cards} cards.", show: table}}""",
    )
    report = make_kit(game, backs="none")
    rules, cards, *_, box = paper.texts(report.files[0])
    assert "Deal the 6 cards" in rules
    assert cards.count("Burn.") == 3
    assert "6 cards" in box
    assert not report.warnings
    assert texts_of(game, only="ring of endless fire") == ["Ring of Endless FireBurn."] * 3


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ("Mill,Storm", ["Mill", "Mill", "Storm", "Storm", "Storm"]),
        ("1 x Mill, 4x storm", ["Mill", *["Storm"] * 4]),
        ("1×Storm", ["Storm"]),
        ("2 x 3", ["2 x 3"]),
        ("2 x 2 x 3", ["2 x 3"] * 2),
    ],
)
def test_only_prints_every_copy_unless_a_number_is_given(only, expected):
    Path("t.csv").write_text("front,copies\nMill,2\nStorm,3\n2 x 3,1\n")
    assert texts_of("t.csv", only=only) == expected


@pytest.mark.parametrize(
    "options",
    [
        {"flip": "long"},
        {"flip": "short"},
        {"flip": "long", "size": "130x55mm"},
        {"backs": "fold"},
        {"backs": "fold", "size": "90x55mm"},
        {"backs": "separate", "flip": "short"},
        {"backs": "separate", "reverse_backs": True},
    ],
    ids=str,
)
def test_every_answer_lies_behind_its_question(options):
    letters = "ABCDEFGHJKL"
    save_csv("t.csv", [["front", "back"], *((letter, letter.lower()) for letter in letters)])
    first, *second = map(paper.pages, make_deck("t.csv", **options).files)
    if second:
        sheets = zip(first, second[0][:: -1 if "reverse_backs" in options else 1], strict=True)
    else:
        sheets = (
            zip(first, first, strict=True)
            if "backs" in options
            else zip(first[::2], first[1::2], strict=True)
        )

    def large(page, case):
        return {
            char["text"].upper(): centre(char)
            for char in page.chars
            if case(char["text"]) and char["width"] + char["height"] > 30
        }

    seen = ""
    for front, back in sheets:
        about_upright = options.get("flip", "long") == "long"
        if front is back:
            about_upright = max(front.lines, key=lambda line: line["width"] + line["height"])["width"] < 1
        behind = large(back, str.islower)
        for letter, (x, y) in large(front, str.isupper).items():
            turned = (front.width - x, y) if about_upright else (x, front.height - y)
            assert behind.pop(letter) == pytest.approx(turned, abs=12)
            seen += letter
        assert not behind
    assert seen == letters


def test_equal_backs_are_stored_once():
    save_csv("t.csv", [["front", "back", "colour"], *((at, "AB"[at % 2], f"#00{at}") for at in range(8))])
    assert len(PdfReader(make_deck("t.csv").files[0]).pages[1]["/Resources"]["/XObject"]) == 2


def test_a_back_sees_its_card_but_keeps_its_own_words():
    write("back.yaml", "part: back\nwords: {name: Ann}\nboxes: {a: {text: '{name} {rank} {suit}'}}")
    report = make_deck("freecell", only="7H,KS", layout="back.yaml")
    assert paper.texts(report.files[0])[1] == "Ann K Spades Ann 7 Hearts"
    assert not report.warnings


@pytest.mark.parametrize(
    ("size", "mm"), [("tarot", (70, 120)), ("square", (70, 70)), ("Mini European", (44, 68))]
)
def test_more_sizes(size, mm):
    (card,) = cards_of(write("t.csv", "title,text\nA title,Some text\n"), size=size)
    assert sorted(card.size) == pytest.approx(mm, abs=0.1)


@pytest.mark.parametrize(
    ("name", "count", "words"), [("flash-cards", 18, "Carbon dioxide"), ("wizards", 40, "Hedge Knight")]
)
def test_the_starters_copy_out_whole_and_print(name, count, words):
    game, *_ = copy_template(name, output="mine").files
    report = make_kit(game)
    assert f"{count} cards" in report.notes[0]
    assert any(words in text for text in paper.texts(report.files[0]))
    assert not report.warnings
    game.write_text("# edited")
    with pytest.raises(InputError, match="is there already"):
        copy_template(name, output="mine")
