"""The bars of a barcode."""

from typing import Any

from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget


def ean13_bars(digits: str) -> list[tuple[int, int]]:
    """Return where each bar starts and how wide it is, both counted in widths of the thinnest bar."""
    widget: Any = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=False, quiet=False)
    bars = [shape for shape in widget.draw().contents if shape.fillColor]
    return [(round(bar.x - bars[0].x), round(bar.width)) for bar in bars]
