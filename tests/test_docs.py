"""The examples in the README and the manual run as written, each page in an empty folder."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

from tests import paper
from tests.running import ROOT, call

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"))


def has_examples(page):
    return any(language in ("sh", "python") for language, _ in blocks(page))


def follow(page):
    """Gives the number of examples that ran."""
    Path("photos").mkdir()
    for name in ("photo.jpg", "photos/queens.jpg"):
        Image.radial_gradient("L").resize((1200, 1200)).save(name)
    writer = PdfWriter()
    writer.add_blank_page(200, 300)
    writer.write("any.pdf")
    ran = []
    for language, text in blocks(page):
        if name := re.match(r"# (\S+\.(?:yaml|txt))\n", text):
            Path(name[1]).write_text(text, encoding="utf-8")
        elif language == "csv":  # A table has no comments, so the sentence before it gives its name.
            before = page.read_text(encoding="utf-8").partition(text)[0]
            Path(re.findall(r"`(\w+\.csv)`", before)[-1]).write_text(text, encoding="utf-8")
        elif language == "python":
            ran.append(subprocess.run([sys.executable, "-c", text], check=True))
        elif language == "sh":
            commands = filter(None, (shlex.split(line, comments=True) for line in text.splitlines()))
            ran += [call(*arguments) for _, *arguments in commands]
    return len(ran)


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page):
    assert follow(page)


def test_the_game_that_the_manual_walks_through_is_a_whole_kit():
    follow(ROOT / "docs" / "games.md")
    rules, *others = paper.texts("output/steps-kit.pdf")
    assert "24 cards in three colours" in rules
    assert "Stock: 7 cards, face down" in rules
    assert all(
        any(words in text for text in others)
        for words in ("Steps: sheet 1 of 2", "Steps box", "Steps · sheet 1")
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\(([^)]+)\)", page.read_text(encoding="utf-8"))
    for file, _, anchor in (link.partition("#") for link in links):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_every_picture_and_ready_made_file_is_shown_and_small():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for file in ROOT.glob("docs/*/*.*"):
        assert f"{file.parent.name}/{file.name})" in manual
        assert file.stat().st_size < (150_000 if file.suffix == ".pdf" else 300_000), file.name


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "pages", "count"),
    [("cardoku", slice(-4, -2), 4), ("cardoku-es", slice(-4, -2), 4), ("crosscards", slice(-3, -1), 2)],
)
def test_a_ready_made_puzzle_has_one_solution_and_it_is_the_printed_one(name, pages, count, size):
    sheets = paper.pages(ROOT / "docs" / "ready-made" / f"first-{name}-{size}.pdf")
    found = [grid.solutions() for page in sheets[pages] for grid in paper.grids(page)]
    assert len(found) == count
    assert found == [[grid.cells] for grid in paper.grids(sheets[-1])]
