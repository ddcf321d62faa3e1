"""Only built-in and added files exist for the browser, and added files keep their limits."""

import base64
import io
import os
import zipfile

import pytest

from printkit import limits
from printkit.files.reading import data_folder
from printkit.pdf.fonts.built_in import built_in_family
from printkit.web.store import DiskStore
from tests.running import SAMPLES
from tests.web.server import photo, text_of

TEMPLATES = data_folder("templates", "templates")
ONE_CARD = {"game": "nsolitaire", "only": "1 flowers"}
SECTIONS = "sections: [{kind: cardoku, library: 1}]"
CONTENTS = {
    ".png": photo(),
    ".ttf": built_in_family()[0].read_bytes(),
    ".yaml": b"description: private\n",
    ".csv": b"front\nprivate\n",
    ".txt": (SAMPLES / "cardoku.txt").read_bytes(),
    ".pdf": b"%PDF-private",
}


def face(text):
    return "deck", {**ONE_CARD, "layout": "my.yaml"}, {"my.yaml": f"extends: face-numeral\n{text}"}


def game(text):
    return "deck", {"game": "my.yaml"}, {"my.yaml": text}


def book(text):
    return "book", {"book": "my.yaml"}, {"my.yaml": f"title: Mine\n{text}"}


# Each place that names a file, by the kind of file. It is written as FILE.
NAMINGS = {
    ".png": [
        ("deck", {**ONE_CARD, "face_image": "FILE"}, {}),
        ("deck", {**ONE_CARD, "back_image": "FILE"}, {}),
        ("deck", {"game": "my.csv"}, {"my.csv": "front,picture\nA,FILE\n"}),
        face("boxes: {mine: {picture: 'FILE'}}"),
        face("icons: {mine: 'FILE'}\nboxes: {mine: {text: ':mine:', markup: yes}}"),
    ],
    ".ttf": [
        ("deck", {**ONE_CARD, "font": "FILE"}, {}),
        face("boxes: {mine: {text: A, font: 'FILE'}}"),
        book(f"font: 'FILE'\n{SECTIONS}"),
    ],
    ".yaml": [
        *(
            ("deck", {**ONE_CARD, name: "FILE"}, {})
            for name in ("game", "theme", "layout", "export", "language")
        ),
        ("book", {"book": "FILE"}, {}),
        game("extends: 'FILE'"),
        game("extends: nsolitaire\nlayouts: {face: 'FILE'}"),
        *(book(f"{key}: 'FILE'\n{SECTIONS}") for key in ("theme", "layout", "language")),
    ],
    ".csv": [("deck", {"game": "FILE"}, {}), game("title: Mine\ncards: 'FILE'")],
    ".txt": [
        ("puzzles", {"source": "FILE"}, {}),
        ("puzzles", {"kind": "cardoku", "exclude": "FILE"}, {}),
        book("sections: [{from: 'FILE'}]"),
        book(f"exclude: 'FILE'\n{SECTIONS}"),
    ],
    ".pdf": [("bind", {"source": "FILE"}, {}), book(f"exclude: 'FILE'\n{SECTIONS}")],
}


@pytest.mark.parametrize("suffix", NAMINGS)
def test_a_file_on_the_disk_is_as_good_as_missing(app, suffix):
    file = app.folder / f"private{suffix}"
    through_templates = f"{TEMPLATES}/{os.path.relpath(file, TEMPLATES)}"
    names = [file.name, str(file), f"~/{file.name}", f"../{app.folder.name}/{file.name}", through_templates]

    def errors():
        return [
            app.error(
                command,
                {option: value.replace("FILE", name) for option, value in options.items()},
                texts={each: text.replace("FILE", name) for each, text in texts.items()},
            )["text"]
            for command, options, texts in NAMINGS[suffix]
            for name in names
        ]

    missing = errors()
    file.write_bytes(CONTENTS[suffix])
    (app.folder / "private-puzzles.jsonl").write_bytes(CONTENTS[".txt"])
    assert errors() == missing
    assert all("There is no" in message and file.name in message for message in missing), missing
    assert not any(str(app.folder) in message for message in missing[2 :: len(names)])


def test_no_folder_of_the_disk_shows_through(app):
    (folder := app.folder / "album").mkdir()
    (folder / "one.png").write_bytes(photo())
    (folder / "loop.yaml").symlink_to("loop.yaml")
    back_to_templates = f"{folder}/{os.path.relpath(TEMPLATES, folder)}/themes/mono.yaml"
    for options in (
        {"face_image": "album"},
        {"face_image": "~nobody-at-all/x"},
        {"theme": back_to_templates},
        {"theme": "album/loop.yaml"},
        {"font": str(built_in_family()[0])},
    ):
        assert "There is no" in app.error("deck", ONE_CARD | options)["text"]


def test_an_svg_draws_no_file_of_the_disk(app):
    (private := app.folder / "red.png").write_bytes(photo("#ff0000"))
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"><image href="{}" width="3"/></svg>'
    linking = svg.format(private)
    options = {**ONE_CARD, "back_image": "my.svg"}
    assert "opens nothing" in app.error("deck", options, texts={"my.svg": linking})["text"]
    nested = svg.format(f"data:image/svg+xml;base64,{base64.b64encode(linking.encode()).decode()}")
    assert "opens nothing" in app.error("deck", options, texts={"my.svg": nested})["text"]


def test_a_back_that_names_a_picture_on_the_disk_is_text(app):
    (private := app.folder / "red.png").write_bytes(photo("#ff0000"))
    texts = {"my.csv": f"front,back\nA,{private.name}\nB,~/{private.name}\n"}
    job = app.preview("deck", {"game": "my.csv"}, texts=texts, view={"page": 2, "width": 200})
    assert (255, 0, 0) not in {colour for _, colour in app.picture(job["image"]["url"]).getcolors(100_000)}


def test_nothing_is_written_where_a_request_says(app):
    for name in ("output", "jobs", "progress", "open"):
        assert f"no option '{name}'" in app.error("deck", {**ONE_CARD, name: "x.pdf"})["text"]
    refusal = app.outcome("printer", options={"output": "x.pdf", "across": 1})
    assert "no option 'output'" in text_of(refusal["error"])


@pytest.mark.parametrize(
    "name", ["../a.yaml", "/a.yaml", "C:a.yaml", "a\\b.yaml", "~/a.yaml", "", "a\0", "a\nb"]
)
def test_a_file_takes_only_a_plain_name(app, name):
    assert "cannot be the name" in app.error("deck", ONE_CARD, texts={name: ""})["text"]


def test_an_added_file_gets_a_harmless_name_in_its_project(app):
    project = app.create("deck", ONE_CARD)
    for given, kept in {
        "../..\\Zoë\r\n<b>.png": "_./_._Zoë___b_.png",
        "/a.png": "_/a.png",
        "project.yaml": "_project.yaml",
        "output/a.png": "_output/a.png",
        ".history/a.png": "_history/a.png",
    }.items():
        assert app.add_file(project, given, photo()).json()["result"] == kept
        assert (project / kept).read_bytes() == photo()
    app.preview("deck", {**ONE_CARD, "back_image": "_/a.png"}, project=project.name)


def test_a_file_over_its_limit_is_refused_whether_or_not_it_says_its_size(app):
    project, content = app.create("deck", ONE_CARD), b"#" * (limits.YAML_BYTES + 1)
    for body in (content, iter([content[:9], content[9:]])):
        refusal = app.add_file(project, "big.yaml", body)
        assert refusal.status_code == 413
        assert text_of(refusal.json()["error"]).startswith("big.yaml is larger than the limit of 1 MB")
    assert {path.name for path in project.iterdir()} <= {"project.yaml", ".lock"}


def test_the_files_used_longest_ago_are_deleted_first(tmp_path):
    cache = DiskStore(tmp_path, 25_000)
    for age, key in enumerate("abc"):
        cache.put(key, b"x" * 10_000)
        os.utime(cache.path(key), (age, age))
    cache.get("a")
    cache.prune()
    assert [key for key in "abc" if key in cache] == ["a", "c"]


def test_a_users_text_stays_text_in_names_headers_and_zips(app):
    name = "-Zoë's; $x.csv"
    options = {"game": name, "backs": "separate"}
    made = app.result("download", command="deck", options=options, texts={name: "front\n../../x\n"})
    answer = app.http.get(made["url"])
    assert (
        answer.headers["content-disposition"]
        == "attachment; filename*=utf-8''-Zo%C3%AB%27s%3B%20%24x-deck.zip"
    )
    names = zipfile.ZipFile(io.BytesIO(answer.content)).namelist()
    assert names == ["-Zoë's; $x-deck.pdf", "-Zoë's; $x-deck-backs.pdf"]
    renamed = app.http.get(
        made["url"].partition("?")[0], params={"name": '../"\r\nset-cookie: a.html'}
    ).headers
    assert renamed["content-disposition"] == "attachment; filename*=utf-8''_.____set-cookie_%20a.html"
    assert "sandbox" in renamed["content-security-policy"]
