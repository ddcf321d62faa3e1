from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from printkit import InputError, calibrate, make_deck
from tests import paper
from tests.decks.scissors import centre, cut_out
from tests.paper import MM


@pytest.fixture
def marked():
    """Layouts that put one letter at the top of each side of a card, so that both can be found."""
    for part, letter in (("face", "§"), ("back", "¶")):
        Path(f"{part}.yaml").write_text(
            f"part: {part}\nboxes:\n"
            f"  mark: {{top: 8%, height: 10%, text: {letter}, align: centre, valign: middle}}\n"
        )
    return ["face.yaml", "back.yaml"]


def letters(page, letter):
    return [centre(char) for char in page.chars if char["text"] == letter]


def turned_over(points, page, about_upright):
    return [(page.width - x, y) if about_upright else (x, page.height - y) for x, y in points]


def same_places(some, others):
    return len(some) == len(others) > 0 and all(
        one == pytest.approx(other, abs=0.3) for one, other in zip(some, others, strict=True)
    )


@pytest.mark.parametrize("size", ["poker", "mini", "90x55mm"])
@pytest.mark.parametrize("sheet", ["A4", "Letter", "297x210mm"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_every_back_lies_upright_behind_its_own_front(marked, flip, sheet, size):
    pages = paper.pages(make_deck("nsolitaire", layout=marked, flip=flip, paper=sheet, size=size).files[0])
    assert sum(len(letters(page, "§")) for page in pages[::2]) == 44
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        about_upright = (flip == "long") == (front.height > front.width)
        assert same_places(turned_over(letters(back, "¶"), back, about_upright), letters(front, "§"))


@pytest.mark.parametrize("size", ["poker", "mini", "90x55mm"])
@pytest.mark.parametrize("sheet", ["A4", "Letter", "297x210mm"])
def test_folding_on_the_crease_brings_each_back_behind_its_front(marked, sheet, size):
    for page in paper.pages(
        make_deck("nklondike", layout=marked, backs="fold", paper=sheet, size=size).files[0]
    ):
        crease = max(page.lines, key=lambda line: line["width"] + line["height"])
        assert centre(crease) == pytest.approx((page.width / 2, page.height / 2), abs=3 * MM)
        assert same_places(turned_over(letters(page, "¶"), page, crease["width"] < 1), letters(page, "§"))


@pytest.mark.parametrize("reverse", [False, True])
def test_separate_backs_are_a_second_file(marked, reverse):
    fronts, backs = make_deck("nsolitaire", layout=marked, backs="separate", reverse_backs=reverse).files
    assert backs.name == "nsolitaire-deck-backs.pdf"
    for front, back in zip(paper.pages(fronts), paper.pages(backs)[:: -1 if reverse else 1], strict=True):
        assert same_places(turned_over(letters(back, "¶"), back, True), letters(front, "§"))


@pytest.mark.parametrize("sheet", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("size", "exact"), [("poker", (63.5, 88.9)), ("bridge", (57.2, 88.9)), ("2x3in", (50.8, 76.2))]
)
def test_sizes_are_exact_and_slots_never_move(sheet, size, exact):
    pages = paper.pages(make_deck("nsolitaire", size=size, paper=sheet, backs="none").files[0])
    sheets = [cut_out(page) for page in pages]
    assert size != "poker" or [len(cards) for cards in sheets] == [9, 9, 9, 9, 8]
    assert all(sorted(card.size) == pytest.approx(exact, abs=0.05) for cards in sheets for card in cards)
    assert [card.box for card in sheets[-1]] == [card.box for card in sheets[0]][: len(sheets[-1])]


def test_a_full_last_sheet_adds_no_page():
    assert len(paper.texts(make_deck("mendicot").files[0])) == 2 * 108 / 9


@pytest.mark.parametrize(
    "options", [{}, {"bleed": "3mm"}, {"gap": "4mm"}, {"backs": "fold"}, {"size": "mini"}]
)
@pytest.mark.parametrize("sheet", ["A4", "Letter"])
@pytest.mark.parametrize("drift", [0, -5])
def test_no_ink_is_within_4_mm_of_the_edge(sheet, options, drift):
    calibrate(across=drift, down=-drift)
    path = make_deck("nsolitaire", paper=sheet, only="red,blue", **options).files[0]
    assert all(
        min(paper.margins(picture, 100), default=99) >= 4 * MM - 0.72
        for picture in paper.pictures(path, 100)[:2]
    )


def test_with_gaps_no_mark_lies_on_a_card():
    page = paper.pages(make_deck("nsolitaire", gap="4mm", only="red").files[0])[0]
    for card in cut_out(page):
        left, top, right, bottom = card.box
        for line in page.lines:
            assert not (
                left + 0.2 < centre(line)[0] < right - 0.2 and top - 0.2 < centre(line)[1] < bottom + 0.2
            )


def test_the_ruler_is_50_mm():
    page = paper.pages(make_deck("nsolitaire", only="red").files[0])[0]
    assert any(rect["width"] == pytest.approx(50 * MM, abs=0.05) for rect in page.rects)


@pytest.mark.parametrize("back", ["lattice", "stars", "waves", "tartan"])
def test_a_back_looks_the_same_either_way_up(back):
    path = make_deck("nsolitaire", layout=f"back-{back}", only="red 1", paper="90x115mm").files[0]
    picture = paper.pictures(path, 200)[1]
    assert max(ImageStat.Stat(ImageChops.difference(picture, picture.rotate(180))).mean) < 8
    assert min(ImageStat.Stat(picture).mean) < 220


def test_a_saved_offset_moves_only_the_backs_of_its_own_flip(marked):
    def places(flip):
        front, back, *_ = paper.pages(make_deck("nsolitaire", layout=marked, flip=flip).files[0])
        return letters(front, "§"), letters(back, "¶")

    (fronts, backs), short = places("long"), places("short")
    calibrate(across="1,5 mm")
    calibrate(down=-2)
    assert places("long")[0] == fronts
    assert same_places(places("long")[1], [(x + 1.5 * MM, y - 2 * MM) for x, y in backs])
    assert places("short") == short


def test_an_offset_that_leaves_no_room_puts_fewer_cards_on_a_sheet_and_says_so():
    calibrate(down=5)
    assert "instead of 9" in " ".join(make_deck("nsolitaire", paper="Letter").notes)


def test_each_tick_of_the_calibration_sheet_is_off_by_its_label():
    front, back = paper.pages(calibrate().files[0])
    assert [centre(line) for line in front.lines] == [
        pytest.approx((front.width / 2, front.height / 2), abs=0.02)
    ] * 2
    words = back.extract_words()
    ticks = [line for line in back.lines if line["linewidth"] > 0.5]
    assert len(ticks) == 42
    for tick in ticks:
        axis = 0 if tick["width"] < 0.1 else 1
        near = (
            word
            for word in words
            if abs(centre(word)[axis] - centre(tick)[axis]) < 38 * MM and word["text"][-1].isdigit()
        )
        label = min(near, key=lambda word: abs(centre(word)[1 - axis] - centre(tick)[1 - axis]))
        assert centre(tick)[axis] - (back.width, back.height)[axis] / 2 == pytest.approx(
            float(label["text"]) * MM, abs=0.02
        )


@pytest.mark.parametrize(
    ("reading", "message"),
    [(10.5, "from -10 mm to 10 mm"), ("left", "not a length"), ("nan", "not a length")],
)
def test_a_wrong_reading_is_refused(reading, message):
    with pytest.raises(InputError, match=message):
        calibrate(across=reading)


def test_settings_of_the_first_format_are_read_and_damaged_ones_named():
    Path("settings").mkdir()
    Path("settings/printer.json").write_text(
        '{"format": 1, "offsets_mm": {"long": {"across": 1.0, "down": 0}}}'
    )
    assert "+1 mm across" in " ".join(make_deck("nsolitaire", only="red 1").notes)
    Path("settings/printer.json").write_text("{")
    with pytest.raises(InputError, match=r"printer\.json is damaged"):
        make_deck("nsolitaire")


def test_a_deck_is_small_reproducible_and_tells_the_viewer_how_to_print():
    first, second = (
        make_deck("nsolitaire", flip="short", output=name).files[0] for name in ("a.pdf", "b.pdf")
    )
    assert first.read_bytes() == second.read_bytes()
    assert first.stat().st_size < 150_000
    assert all(paper.fonts(first).values())
    assert PdfReader(first).viewer_preferences.duplex == "/DuplexFlipShortEdge"


def test_a_card_too_large_for_the_paper_is_refused():
    with pytest.raises(InputError, match="does not fit on A4"):
        make_deck("nsolitaire", size="250x300mm")
