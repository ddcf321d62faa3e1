"""The tuck box, sized from the number of cards and the paper's thickness."""

from printkit.decks.design import Design
from printkit.decks.kit import cloth, poster
from printkit.decks.kit.net import Net
from printkit.decks.kit.wording import Wording
from printkit.geometry import outlines
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark, Shape
from printkit.geometry.plane import Size, shift

_ROLES = {
    "front": "front",
    "left": "side",
    "right": "side",
    "top": "lid",
    "bottom": "lid",
    "glue": "glue",
    "bottom_glue": "glue",
}
_MOST_SYMBOLS = 6
_CUT, _FOLD, _FOLD_DASH = 0.6, 0.4, (3.0, 2.0)


def pages(design: Design, paper: Size, thickness: float) -> list[Page]:
    net = Net.around(design.card, design.game.printed_count, thickness, design.game.box_stacks)
    back = net.panels["back"]
    art: list[Mark] = [Group(design.back(back.size), shift(back.x, back.y), clip=back.size.rect)]
    content = {
        "emblem": cloth.emblem(design),
        "contents": Wording(design).cards(design.game.printed_count),
        "many_suits": len(design.inks) > _MOST_SYMBOLS,
    }
    for name, role in _ROLES.items():
        panel = {role: True, "top": name == "top", "flap": name == "bottom_glue"}
        art += design.draw("box", net.panels[name], content | panel)
    outline, ink = outlines.polygon(net.outline), design.style.colour("ink")
    marks = (
        Group(tuple(art), clip=outline),
        # A pale line under the dashes shows the folds on dark panels too.
        Shape(outlines.lines(net.folds), None, design.style.colour("paper"), 2 * _FOLD),
        Shape(outlines.lines(net.folds), None, ink, _FOLD, _FOLD_DASH),
        Shape(outline, None, ink, _CUT),
    )
    return poster.pages(design, paper, "box", net.size, lambda _: marks)
