"""Every kind of page of a book, in a language that is a third longer."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import InputError
from printkit.books.chapters.prose import paragraphs, split_prose
from tests import paper
from tests.books.helpers import SMALL, built, rendered
from tests.language.made_up import escaped, lengthened, made_up

# The user's own words have accents too, so that any word without one has escaped.
OWN = "author: Zoë\nabout_author: Écrit.\nalso_by: [Été]\nisbn: 978-0-306-40615-7\nvolume: 1\n"
BOTH_KINDS = """sections:
  - {kind: cardoku, grid: 4, level: easy, count: 1}
  - {kind: cardoku, grid: 5, level: easy, count: 1}
  - {kind: cardoku, library: 5001}
  - {kind: crosscards, library: 1-2}
"""
ON_SCREEN = "title: T\nbinding: screen\n"


def covers(product):
    """The front and the back, or the wrap."""
    if "cover" in product.job.documents:
        return rendered(product, "cover")
    return rendered(product, pages=[1, product.job.documents[""].pages.count])


def contents(text, **options):
    return paper.texts(rendered(built(ON_SCREEN + text, **options), pages=[5]))[0]


def test_no_word_escapes_from_a_whole_book():
    text = f"extends: children\n{OWN}{BOTH_KINDS}binding: screen\npage: A5\nfillable: yes"
    product = built(text, language=made_up(), seed=1)
    path = rendered(product)
    whole, reader = " ".join(paper.texts(path)), PdfReader(path)
    bookmarks = [
        each.title for entry in reader.outline for each in (entry if isinstance(entry, list) else [entry])
    ]
    assert escaped(" ".join([whole, *bookmarks, reader.metadata.title]), "und oder") == set()
    headings = ("Contents", "Introduction", "Hints", "Solutions", "About the author", "Notes")
    assert [heading for heading in headings if lengthened(heading) not in whole] == []
    assert reader.root_object["/Lang"] == "de"
    assert product.warnings == ()


@pytest.mark.parametrize(
    ("starter", "kind", "binding"),
    [
        ("pocket", "crosscards", "screen"),
        ("large-print", "cardoku", "screen"),
        ("paperback", "crosscards", "kdp"),
        ("booklet", "cardoku", "lulu"),
    ],
)
def test_a_cover_leaves_nothing_out(starter, kind, binding):
    thick = "{least_pages: 2, cover: {spine_text_from: 2, spine_extra: 0.4in}}"
    product = built(
        f"extends: {starter}\n{OWN}binding: {binding}\nbindings: {{kdp: {thick}, lulu: {thick}}}\nhints: no\n"
        f"sections: [{{kind: {kind}, library: 1-2}}]",
        language=made_up(),
    )
    text = " ".join(paper.texts(covers(product)))
    assert escaped(text) == set()
    assert lengthened("Cards to place") in text
    assert lengthened("Full solutions at the back") in text
    assert text.count("Zoë") == (1 if binding == "screen" else 2)


@pytest.mark.parametrize(("language", "reads_up"), [("en", False), ("de", True), ("es", True), ("fr", True)])
def test_a_spine_reads_the_way_of_its_language_and_its_volume_stays_upright(language, reads_up):
    thick = "{kdp: {least_pages: 2, cover: {spine_text_from: 2, spine_extra: 0.6in}}}"
    product = built(
        f"title: XY\nvolume: 7\nfirst_volume: 7\nbinding: kdp\nbindings: {thick}\n{SMALL}", language=language
    )
    (cover,) = paper.pages(covers(product))
    spine = {char["text"]: char for char in cover.chars if abs(char["x0"] - cover.width / 2) < 25}
    assert (spine["X"]["top"] > spine["Y"]["top"]) == reads_up
    assert spine["7"]["matrix"][0] > 0.5


def test_a_pocket_books_solutions_have_room_for_their_references():
    text = "extends: pocket\nbinding: signatures\nsections: [{kind: crosscards, library: 1-12}]"
    sheets = " ".join(paper.texts(rendered(built(text, language=made_up()))))
    # Each puzzle names its solution's page, and each solution its puzzle's.
    assert len(re.findall(r"págé\w* \d", sheets)) == 24
    assert escaped(sheets, "und oder") == set()


def test_a_book_names_its_language_from_its_own_folder_and_the_option_wins():
    Path("series").mkdir()
    made_up("series/ours.yaml")
    Path("series/base.yaml").write_text(f"extends: children\nlanguage: ours.yaml\nsubtitle: Mine\n{SMALL}")
    text = "extends: series/base.yaml\nbinding: screen\nhints: no"
    for options, title in (({}, lengthened("My First Cardoku")), ({"language": "en"}, "My First Cardoku")):
        assert paper.texts(rendered(built(text, **options), pages=[3])) == [f"{title} ♠ ♥ ♣ ♦ Mine"]


@pytest.mark.parametrize(
    ("value", "message"),
    [("eng", "Did you mean 'en'"), ("gone.yaml", "gone.yaml"), ("[de, fr]", "should be text")],
)
def test_a_wrong_language_is_refused_with_its_line(value, message):
    with pytest.raises(InputError, match=f"book.yaml, line 2: .*{message}"):
        built(f"title: T\nlanguage: {value}\n{SMALL}")


def test_a_layouts_words_still_open_the_phrases_that_they_did():
    Path("mine.yaml").write_text(
        "extends: book\nwords: {one_puzzle: No., many_puzzles: Nos., lesson_title: Learn}"
    )
    sections = "sections: [{kind: cardoku, library: 1-2}, {kind: cardoku, library: 5001}]"
    found = contents(f"layout: mine.yaml\n{sections}", language=made_up())
    assert all(words in found for words in ("Learn ", "Nos. 1–2", "No. 3", lengthened("Solutions")))


@pytest.mark.parametrize(
    ("words", "summary"), [("{}", "2 zagadki"), ("{summary_of_many: 'All {count}'}", "All 2")]
)
def test_the_summary_takes_the_languages_plural_unless_a_layout_words_it(words, summary):
    forms = "{few: '{count} zagadki {levels}', other: '{count} zagadek {levels}'}"
    Path("pl.yaml").write_text(f"locale: pl\ncover: {{summary: {forms}}}")
    Path("mine.yaml").write_text(f"extends: book\nwords: {words}")
    product = built(f"{ON_SCREEN}language: pl.yaml\nlayout: mine.yaml\n{SMALL}")
    assert summary in paper.texts(covers(product))[1]


def test_the_users_french_keeps_its_punctuation_with_its_words():
    pieces = split_prose("Elle dit « Bloqué ? » Un indice : ici !")
    assert str(paragraphs(pieces)[0]["text"]) == "Elle dit «_Bloqué_?_» Un indice_: ici_!".replace(
        "_", "\u00a0"
    )
