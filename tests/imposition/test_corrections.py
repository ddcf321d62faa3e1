"""A printer that drifts far, or prints short."""

import pytest

from printkit import InputError, calibrate, make_deck, make_kit
from tests import paper
from tests.decks.scissors import cuts
from tests.paper import MM


def test_a_drift_of_up_to_ten_millimetres_is_saved():
    calibrate(across=7, down=-8)
    report = make_deck("nsolitaire")
    assert "+7 mm across and -8 mm down" in " ".join(report.notes)
    assert min(min(paper.margins(page, 144)) for page in paper.pictures(report.files[0], 144)) >= 4 * MM - 0.5


def test_the_sheet_has_a_finer_tick_at_every_half_millimetre():
    back = paper.pages(calibrate().files[0])[1]
    fine = (line for line in back.lines if line["linewidth"] == 0.45 and line["width"] < 0.1)
    assert [(line["x0"] - back.width / 2) / MM for line in fine] == pytest.approx(
        [whole + 0.5 for whole in range(-10, 10)], abs=0.01
    )


@pytest.mark.parametrize(("across", "down"), [(100, 98), (99, 98.5), (101, 100)])
def test_cards_come_out_at_their_true_size_on_a_printer_that_prints_short(across, down):
    calibrate(ruler_across=across)
    calibrate(ruler_down=down)
    report = make_deck("nsolitaire", only="red")
    front = paper.pages(report.files[0])[0]
    xs, ys = cuts(front)
    assert (front.width, front.height) == pytest.approx((210 * MM, 297 * MM), abs=0.01)
    assert (xs[1] - xs[0]) * across / 100 == pytest.approx(63.5 * MM, abs=0.15)
    assert (ys[1] - ys[0]) * down / 100 == pytest.approx(88.9 * MM, abs=0.15)
    assert "saved scale" in " ".join(report.notes)


def test_the_scale_stretches_the_backs_and_the_box_too():
    def heights():
        pages = paper.pictures(make_kit("nsolitaire", parts="cards,box", only="red").files[0], 144)
        return [297 * MM - sum(paper.margins(pages[at], 144)[1::2]) for at in (1, -1)]

    before = heights()
    calibrate(ruler_down=97)
    after = heights()
    assert after[0] == pytest.approx(before[0] / 0.97, abs=1)
    assert after[1] != before[1]
    calibrate(ruler_down=100)
    assert heights() == before


def test_a_ruler_that_is_far_off_is_refused():
    with pytest.raises(InputError, match="from 95 mm to 102 mm") as raised:
        calibrate(ruler_down=9.8)
    assert raised.value.option == "ruler_down"
