import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter

from printkit import InputError, check, hint, make_book
from printkit.books.puzzle_selection import PuzzleSelector
from printkit.puzzles.library import stored
from tests import paper
from tests.books.folding import halves, leaf_through
from tests.books.helpers import SMALL, book, built, rendered
from tests.running import SAMPLES, run


@pytest.fixture(scope="module")
def on_screen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    (folder / "mine.txt").write_text((SAMPLES / "crosscards.txt").read_text())
    (folder / "book.yaml").write_text(
        "title: Sources\nbinding: screen\npage: A5\nhints: yes\nseed: 3\nintroduction: Hello.\nsections:\n"
        "  - {kind: cardoku, level: mixed, count: 4}\n"
        "  - {kind: crosscards, level: medium, count: 3, library: any}\n"
        "  - {from: mine.txt}\n"
        "  - {kind: cardoku, library: 10001-10002, per_page: 2}\n"
    )
    return make_book(folder / "book.yaml", output=folder / "book.pdf").files[0]


def puzzle_pages(texts):
    return {number: text for number, text in enumerate(texts, 1) if "Solution on page" in text}


def test_the_contents_give_true_pages_and_sections_open_on_the_right(on_screen):
    texts = paper.texts(on_screen)
    contents = next(text for text in texts if "Contents" in text).split("Contents")[1]
    entries = re.findall(r" (\D+?)(?: Puzzles? ([\d–]+))? (\d+)(?= |$)", contents)
    assert [name for name, *_ in entries if not name.startswith("Lesson")] == [
        *("Introduction", "How to play Cardoku", "Cardoku", "How to play CrossCards"),
        *("CrossCards: Medium", "CrossCards: Hard", "Cardoku: Hard", "Hints", "Solutions"),
    ]
    for name, span, page in entries:
        words = name.removeprefix("Lesson: ").split(", ")[0].split(": ")
        assert all(word in texts[int(page) - 1] for word in (*words, span))
        assert not span or int(page) % 2


def test_every_cross_reference_leads_to_its_puzzle_and_back(on_screen):
    texts, followed = paper.texts(on_screen), []
    for page, text in puzzle_pages(texts).items():
        found = re.findall(
            r"(\d+) (Cardoku|CrossCards) [A-Z]\w+ .*?Hints on page (\d+) Solution on page (\d+)", text
        )
        for number, kind, *targets in found:
            assert all(f"{kind} {number} page {page} " in texts[int(target) - 1] for target in targets)
            followed.append(int(number))
    assert followed == list(range(1, 11))


def test_links_and_bookmarks_lead_where_the_words_say(on_screen):
    reader, texts = PdfReader(on_screen), paper.texts(on_screen)
    for page, text in puzzle_pages(texts).items():
        links = [link.get_object()["/Dest"][0].get_object() for link in reader.pages[page - 1]["/Annots"]]
        numbers = [next(at for at, each in enumerate(reader.pages, 1) if each == link) for link in links]
        assert numbers == list(map(int, re.findall(r"on page (\d+)", text)))
    marks = [mark for entry in reader.outline if isinstance(entry, list) for mark in entry]
    assert [mark.title for mark in marks] == [f"Puzzle {number}" for number in range(1, 11)]
    assert {reader.get_destination_page_number(mark) + 1 for mark in marks} == puzzle_pages(texts).keys()


def test_the_outside_solver_confirms_the_puzzles_read_back(on_screen):
    pages, texts = paper.pages(on_screen), paper.texts(on_screen)
    puzzles = [grid for number in puzzle_pages(texts) for grid in paper.grids(pages[number - 1])]
    first = max(at for at, text in enumerate(texts) if "The answers are in bold" in text)
    solutions = [grid.cells for page in pages[first + 1 : -1] for grid in paper.grids(page)]
    assert [grid.solutions() for grid in puzzles] == [[cells] for cells in solutions]
    assert len(set(map(tuple, solutions))) == len(check(on_screen)) == 10


def test_book_alone_makes_a_booklet_that_reads_in_order():
    done = run("book", "-o", "b.pdf", "--jobs", 1)
    pages = leaf_through(halves("b.pdf"))
    assert "staple" in done.stdout
    assert "CardPuzzles" in pages[0]
    numbered = {number: text for number, text in enumerate(pages, 1) if "Solutiononpage" in text}
    assert len(numbered) == 22
    assert all(str(number) in text[:30] for number, text in numbered.items())


def test_the_sample_book():
    # A book leaves its record beside its file.
    report = make_book(shutil.copytree(SAMPLES, Path("samples")) / "book.yaml")
    assert report.seed == 7
    assert [found.level for found in check(report.files[0])] == ["easy"] * 8 + ["medium"] * 8 + ["hard"] * 4


@pytest.mark.parametrize("options", [{"binding": "booklet", "paper": "Letter"}, {"binding": "punched"}])
def test_a_large_print_book_with_hints_has_nothing_under_16_pt(options):
    sections = "sections: [{kind: cardoku, library: 15001}, {kind: crosscards, library: 15001-15002}]"
    path = book(f"extends: large-print\nhints: yes\n{sections}", **options).files[0]
    assert (
        min(
            max(char["size"], char["width"])
            for page in paper.pages(path)
            for char in page.chars
            if char["upright"]
        )
        > 15.9
    )


def test_a_punched_book_has_its_wide_margin_on_the_inside():
    path = book("title: T\nbinding: punched\n" + SMALL).files[0]
    for number, picture in enumerate(paper.pictures(path), 1):
        if 2 < number < 10 and (margins := paper.margins(picture)):
            assert margins[0 if number % 2 else 2] > 20 * paper.MM


@pytest.mark.parametrize(
    "title",
    ["Łukasz & Zoë's <Big> Book", "Γρίφοι με χαρτιά", "Карточные задачи", "No", "2027", "{seed} **x**"],
)
def test_a_title_prints_exactly(title):
    texts = paper.texts(book("title: T\nbinding: screen\n" + SMALL, title=title).files[0])
    assert title in texts[0]
    assert title in texts[2]


def test_a_long_title_fits():
    title = " ".join(["Puzzles for Long and Rainy Afternoons"] * 4)
    path = book(f"title: {title}\nbinding: screen\npage: A5\n" + SMALL).files[0]
    assert title in paper.texts(path)[2]
    assert min(paper.margins(paper.pictures(path)[2])) > 10 * paper.MM


def test_optional_matter_and_a_cover_picture():
    Image.new("RGB", (1200, 900), (0, 255, 0)).save("cover.png")
    extras = "subtitle: Sub\nauthor: Ann\ncopyright: © Ann\nisbn: 978-3-16-148410-0\n"
    extras += "blurb: Buy me.\ncover_picture: cover.png\n"
    path = book("title: T\nbinding: screen\n" + extras + SMALL).files[0]
    texts = paper.texts(path)
    assert "© Ann ISBN 978-3-16-148410-0" in texts[3]
    assert "Buy me." in texts[-1]
    assert (0, 255, 0) in {colour for _, colour in paper.pictures(path)[0].getcolors(100_000)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: \ue123\n" + SMALL, r"U\+E123.*`font`"),
        ("title: T\nisbn: 978-3-16-148410-1\n" + SMALL, "line 2: .* is not an ISBN"),
        ("title: T\nbinding: kpd\n" + SMALL, "line 2: Unknown binding 'kpd'. Did you mean 'kdp'"),
        (SMALL, "the key 'title' is missing"),
        (
            "title: T\nsections:\n- {kind: cardoku, library: 1-3}\n- {kind: cardoku, library: 3}",
            "line 4: puzzle 3 is in section 1",
        ),
        (
            "title: T\nsections: [{kind: cardoku, level: expert, count: 80}]",
            "at most 64. Use fewer puzzles.*signatures",
        ),
        ("title: T\nbinding: kdp\nsections: [{kind: cardoku, count: 2}]", "at least 24"),
        ("title: T\nbinding: kdp\npage: 8.5x11in\nsections: [{kind: cardoku, count: 600}]", "at most 590"),
    ],
)
def test_a_wrong_book_is_refused_before_its_puzzles_are_made(monkeypatch, text, message):
    monkeypatch.delattr(PuzzleSelector, "select")
    with pytest.raises(InputError, match=message):
        book(text)
    assert not Path("output").exists()


@pytest.mark.parametrize("page", ["A5", "5x8in"])
def test_the_fullest_puzzles_fit_two_to_a_small_page(page):
    sections = (
        "- {kind: crosscards, library: 16031, per_page: 2}\n- {kind: cardoku, library: 15071, per_page: 2}"
    )
    path = book(f"title: T\nbinding: screen\npage: {page}\nsections:\n{sections}").files[0]
    assert len(puzzle_pages(paper.texts(path))) == 2


def test_the_publishers_pages():
    extras = "author: Ann\ndedication: |\n  For Bo,\n  with love\nabout_author: Ann lives by the sea.\n"
    extras += "also_by: [First Book, 'Second: the Sequel']\nmade_with: no\n"
    texts = paper.texts(book("title: T\nbinding: screen\n" + extras + SMALL).files[0])
    assert texts[4:6] == ["For Bo, with love", ""]
    about, also = re.search(r"About the author (\d+) Also by Ann (\d+)", texts[6]).groups()
    assert "Ann lives by the sea." in texts[int(about) - 1]
    assert "First Book Second: the Sequel" in texts[int(also) - 1]
    assert "printkit" not in " ".join(texts)


def test_a_book_says_what_made_it_and_in_what_language(on_screen):
    assert "Made with printkit" in paper.texts(on_screen)[3]
    assert PdfReader(on_screen).root_object["/Lang"] == "en"


def test_a_book_filled_in_on_screen_is_read_back():
    path = book("title: T\nbinding: screen\nsections: [{kind: cardoku, library: 8-9}]", fillable=True).files[
        0
    ]
    puzzle, solution = stored("cardoku", 9)
    writer = PdfWriter(clone_from=path)
    names = [name for name in writer.get_fields() if name.startswith("puzzle2_")]
    answers = [solution[cell].code for cell in puzzle.empty_cells]
    writer.update_page_form_field_values(None, dict(zip(names[:-1], answers[:-1], strict=True)))
    writer.write("filled.pdf")
    assert hint("filled.pdf", number=2).card == answers[-1]
    writer.update_page_form_field_values(None, {names[-1]: answers[0]})
    writer.write("filled.pdf")
    (found,) = check("filled.pdf", number=2)
    assert list(found.marks.wrong) == [names[-1].removeprefix("puzzle2_")]


def test_only_a_book_for_the_screen_has_fields():
    product = built("title: T\nbinding: punched\nfillable: yes\n" + SMALL)
    assert "Only a book for the screen can be filled in" in next(map(str, product.warnings))
    assert not PdfReader(rendered(product)).get_fields()


def test_too_many_library_puzzles_are_refused_before_any_is_proved(monkeypatch):
    monkeypatch.delattr("printkit.puzzles.library.validate")
    with pytest.raises(InputError, match="over 20,000 pages"):
        built("title: T\nsections: [{kind: cardoku, library: 1-20000}]")
