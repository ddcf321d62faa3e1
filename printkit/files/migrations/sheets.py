"""Puzzle layouts that older releases stored."""


def route_as_step(plain_text: str, markup: str) -> dict[str, object]:
    """Return the route in words, as the first of a hint page's `steps`.

    Layouts copied from 1.0.0 have no `route` box, and show only the steps. Later ones leave this entry out.
    """
    return {"n": "", "item": plain_text, "nudge": markup, "whole_route": True}
