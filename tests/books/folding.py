"""Folding, nesting and leafing through printed sheets, in software."""

import pypdfium2


def halves(path, *, upside_down=()):
    """Read the left and right half of each side, once those `upside_down` are turned round.

    Text that would then stand on its head is left out.
    """
    with pypdfium2.PdfDocument(path) as pdf:
        return [_halves(page, at in upside_down) for at, page in enumerate(pdf)]


def leaf_through(sides, sheets_per_signature=None):
    """Return the pages in reading order. Sides come front then back, and the first sheet is outermost."""
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    size = sheets_per_signature or len(sheets)
    read = []
    for signature in (sheets[start : start + size] for start in range(0, len(sheets), size)):
        # Going in, the reader meets a front's right half and then the back of it; coming out, the rest.
        read += [page for front, back in signature for page in (front[1], back[0])]
        read += [page for front, back in reversed(signature) for page in (back[1], front[0])]
    return read


def _halves(page, turned):
    text, found = page.get_textpage(), ["", ""]
    for at in range(text.count_chars()):
        angle = pypdfium2.raw.FPDFText_GetCharAngle(text, at)
        char = text.get_text_range(at, 1)
        if char.strip() and round(angle, 1) % 6.3 == (3.1 if turned else 0):
            found[(text.get_charbox(at)[0] > page.get_width() / 2) != turned] += char
    return found
