"""Previews and downloads are what the command makes."""

import io
import json
import shlex
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops

from printkit.pdf.fonts.built_in import built_in_family
from tests.running import ROOT, SAMPLES, call
from tests.web.server import attached, photo, text_of

SMALL_BOOK = "title: Mine\npage: 6x9in\nsections: [{kind: cardoku, grid: 4, level: easy, count: 14}]\n"
PUZZLES = {"kind": "cardoku", "level": "easy", "count": "2"}


def downloaded(app, **request):
    made = app.result("download", **request)
    content = app.fetch(made["url"])
    assert len(content) == made["size"]
    if not made["name"].endswith(".zip"):
        return {made["name"]: content}
    archive = zipfile.ZipFile(io.BytesIO(content))
    files = {name: archive.read(name) for name in archive.namelist()}
    assert all(app.fetch(each["url"]) == files[each["name"]] for each in made["files"])
    return files


def command_of(job):
    return " ".join(piece["text"] for piece in job["commandLine"])


def assert_as_its_command(app, command, options, files={}, texts={}):  # noqa: B006
    given = {name: attached(content) for name, content in files.items()}
    job = app.preview(command, options, files=given, texts=texts)
    for name, content in {**files, **{name: text.encode() for name, text in texts.items()}}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    assert all(Path(name).exists() for name in job["needs"])
    call(*shlex.split(command_of(job))[1:])
    written = {path.name: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}
    assert downloaded(app, command=command, options=options, files=given, texts=texts) == written
    return job, written


@pytest.mark.parametrize(
    ("command", "options", "files"),
    [
        (
            "deck",
            {"game": "freecell", "only": ["KS", "7H"], "colours": ["red", "#05a"], "face_image": "photos"},
            {"photos/KS.png": photo(), "photos/7H.png": photo("blue")},
        ),
        ("deck", {"game": "-my.csv", "export": "mpc"}, {"-my.csv": b"front\nOne\n"}),
        (
            "kit",
            {
                "game": "broken",
                "parts": ["box"],
                "title": '-Zoë\'s "$HOME" \\',
                "font": "my.ttf",
                "copies": 1,
            },
            {"my.ttf": built_in_family()[1].read_bytes()},
        ),
        ("puzzles", {**PUZZLES, "solutions": "separate", "hints": True}, {}),
        ("puzzles", {**PUZZLES, "format": "png", "dpi": 20}, {}),
        ("puzzles", {**PUZZLES, "format": "txt", "solutions": "separate"}, {}),
        ("puzzles", {**PUZZLES, "format": "html", "language": "en"}, {}),
        ("puzzles", {"source": "a.txt", "format": "json"}, {"a.txt": (SAMPLES / "cardoku.txt").read_bytes()}),
        ("calibrate", {"flip": "short", "across": 2}, {}),
    ],
)
def test_the_download_is_what_the_command_makes(app, command, options, files):
    job, _ = assert_as_its_command(app, command, options, files)
    assert job["image"]


def test_a_picture_that_is_replaced_under_its_name_shows_at_once(app):
    def middle(colour):
        options = {"game": "nsolitaire", "only": "1", "back_image": "a.png", "size": "150x220mm"}
        job = app.preview("deck", options, files={"a.png": attached(photo(colour))}, view={"page": 2})
        return app.picture(job["image"]["url"]).getpixel((450, 600))

    assert [middle("#ff0000"), middle("#0000ff")] == [(255, 0, 0), (0, 0, 255)]


def test_a_bound_pdf_is_what_the_command_makes(app):
    (source,) = downloaded(app, command="calibrate").values()
    assert_as_its_command(app, "bind", {"source": "my notes.pdf"}, {"my notes.pdf": source})


def test_a_book_whose_style_has_changed_is_what_the_command_makes(app):
    options = {"book": "my.yaml", "binding": "kdp"}
    book = f"{SMALL_BOOK}ink: colour\nstock: premium colour\nbindings: {{kdp: {{smallest_text: 20pt}}}}\n"
    app.preview("book", options, texts={"my.yaml": book})
    changed = {"my.yaml": f"{book}cover: tiles\ncover_colour: red\nsubtitle: Longer than before\n"}
    job, _ = assert_as_its_command(
        app, "book", {**options, "title": "New", "theme": "colour-blind"}, {}, changed
    )
    assert [each["part"] for each in job["documents"]] == ["", "cover"]
    assert "Solutions" in [each["title"] for each in job["documents"][0]["contents"]]
    assert [text_of(each["fact"])[:14] for each in job["checklist"] if not each["met"]] == ["Embedded fonts"]
    assert not any("met:" in text_of(note) for note in job["notes"])


def test_notes_need_no_terminal_and_leave_a_title_as_it_was_typed(app):
    job = app.preview("puzzles", {"kind": "cardoku", "library": "1", "fillable": True})
    notes = list(map(text_of, job["notes"]))
    assert "“actual size”" in notes[1] and "Solve screen" in notes[2] and "printkit" not in notes[2]
    title = 'my "7 x 8" `gap`'
    summary = text_of(app.preview("deck", {"game": "nsolitaire", "only": "1", "title": title})["notes"][0])
    assert summary.startswith(title) and " × " in summary


def test_a_preview_is_the_page_of_the_download(app):
    options = {**PUZZLES, "title": "Class 4B"}
    job = app.preview("puzzles", options, view={"part": "nowhere", "page": 99, "width": 400})
    assert (job["sheets"], job["image"]["page"]) == (3, 3)
    assert job["documents"][0]["contents"] == [
        {"title": "Puzzles", "page": 1},
        {"title": "Solutions", "page": 3},
    ]
    pdf = pypdfium2.PdfDocument(
        downloaded(app, command="puzzles", options=options)[job["documents"][0]["name"]]
    )
    for number, page in enumerate(pdf, 1):
        shown = app.picture(f"api/jobs/{job['id']}/page?page={number}&width=400")
        assert shown.width == 400
        assert not ImageChops.difference(shown, page.render(399.99 / page.get_width()).to_pil()).getbbox()


def test_only_a_seed_changes_the_puzzles(app):
    def puzzles(**options):
        (pdf,) = downloaded(app, command="puzzles", options=PUZZLES | options).values()
        return bytes(pypdfium2.PdfDocument(pdf).get_attachment(0).get_data())

    assert puzzles() == puzzles(theme="mono", title="Hello", per_page=2, paper="A5") != puzzles(seed=1)


def test_a_job_that_was_dropped_is_made_again(app):
    first = app.preview("deck", {"game": "nsolitaire", "only": "1"})
    before = app.fetch(first["image"]["url"])
    for rank in "2345":
        app.preview("deck", {"game": "nsolitaire", "only": rank})
    for file in app.folder.glob("temporary/*/cache/*"):
        if file.read_bytes().startswith(b"\x89PNG"):
            file.unlink()
    assert app.fetch(first["image"]["url"]) == before
    assert app.http.get("api/jobs/unknown/page").status_code == 410


def test_a_thumbnail_shows_a_page_or_one_side_of_a_card(app):
    def thumbnail(**view):
        request = json.dumps({"command": "deck", "options": {"game": "freecell", "only": "KS"}})
        return app.picture(
            app.http.build_request("GET", "api/picture", params={"request": request, **view}).url
        )

    page, front, back = (
        thumbnail(width=210),
        thumbnail(width=250, card="front"),
        thumbnail(width=250, card="back"),
    )
    assert (page.size, front.size, back.size) == ((210, 297), (250, 350), (250, 350))
    assert front.tobytes() != back.tobytes()
    refusal = app.http.get("api/picture", params={"request": '{"command": "deck"}'})
    assert (refusal.status_code, refusal.json()["error"]["option"]) == (422, "game")


@pytest.mark.parametrize(
    ("options", "option", "words"),
    [
        ({"colours": "red,nope"}, "colours", "Unknown colour 'nope'"),
        ({"copies": "two"}, "copies", "whole number"),
        ({"copies": 0}, "copies", "from 1 to"),
        ({"low_ink": "no"}, "low_ink", "on or off"),
        ({"title": {"a": 1}}, "title", "text or a number"),
        ({"title": "a\x1b[0m"}, "title", "U+001B"),
        ({"title": "\ud800"}, "title", "U+D800"),
        ({"reverse_backs": True}, "reverse_backs", "{'option': 'backs', 'value': 'separate'}"),
        ({"size": "9x9mm", "layout": "face-ten-frame"}, "size", ""),
    ],
)
def test_a_mistake_names_its_field(app, options, option, words):
    error = app.error("deck", {"game": "nsolitaire", **options})
    assert (error["option"], error["file"]) == (option, None)
    assert words in error["text"]
    assert str(ROOT) not in error["text"]


def test_a_mistake_in_yaml_has_its_line(app):
    error = app.error("deck", {"game": "my.yaml"}, texts={"my.yaml": "extends: nsolitaire\ntitel: Mine\n"})
    assert (error["code"], error["text"]) == (
        "spec.unknown_key",
        "Unknown key 'titel'. Did you mean 'title'?",
    )
    assert (error["option"], error["file"], error["line"]) == ("game", "my.yaml", 2)


def test_an_unused_option_draws_a_warning_at_its_field(app):
    job = app.preview("deck", {"game": "nsolitaire", "only": "1", "dpi": 300})
    assert [each["option"] for each in job["warnings"]] == ["dpi"]


def test_only_the_printers_own_call_saves_its_readings(app):
    deck, settings = {"game": "nsolitaire", "only": "2"}, app.folder / "settings" / "printer.json"
    before = app.preview("deck", deck, view={"page": 2})
    assert "--across" not in command_of(app.preview("calibrate", {"across": 3}))
    assert app.result("printer", options={"flip": "short"})["notes"] == []
    assert not settings.exists()
    try:
        app.result("printer", options={"across": 1, "down": 0.5})
        saved = app.result("printer", options={"across": "-3mm"})
        assert saved["printer"]["offsets"]["long"] == {"across": -3, "down": 0.5}
        after = app.preview("deck", deck, view={"page": 2})
        assert app.fetch(after["image"]["url"]) != app.fetch(before["image"]["url"])
    finally:
        settings.unlink(missing_ok=True)
