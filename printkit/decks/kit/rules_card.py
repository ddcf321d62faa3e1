"""The rules card: a solitaire's `play` in short sentences, on a card that goes in the box with the others."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from printkit.decks import mat_style
from printkit.decks.card_sheets import ExtraCard
from printkit.decks.design import Design
from printkit.decks.words.kit_words import KitWords
from printkit.decks.words.play_words import PlayWords, Sentence
from printkit.games.solitaire.rules import Rules
from printkit.geometry.marks import Mark
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.place import first_that_fits, paginate, place

_MOST_CARDS = 8
_TYPE_SCALES = (0.9, 0.8)


def draw_rules_cards(design: Design, rules: Rules) -> list[ExtraCard]:
    """Draw the rules on one card, or on as few as the smallest type allows, or on none if they are tiny."""
    fill = KitWords(design).fill
    sentences = [each._replace(text=fill(each.text)) for each in PlayWords(design.game, rules).sentences()]
    style, theme = design.style, design.style.theme
    shared = {**mat_style.shades(design), "emblem": mat_style.emblem(design)}
    least = theme.smallest_text / theme.text_size

    def front(run: Sequence[Sentence], scale: float, number: int = 1, total: int = 1) -> tuple[Mark, ...]:
        places = [
            {"paragraphs": _paragraphs(label, list(group))}
            for label, group in groupby(run, lambda sentence: sentence.label)
        ]
        content = {**design.content, **shared, "front": True, "first": run[0] is sentences[0]}
        content |= {
            "places": places,
            "number": number,
            "total": total,
            "several": total > 1,
            "tight": scale == least,
        }
        return place(
            design.layout("rules_card"), design.card.rect, content, style.scaled(scale), shrink=False
        )

    try:
        scales = [*(scale for scale in _TYPE_SCALES if scale > least), least]
        fronts = [first_that_fits(partial(front, sentences), scales)]
    except DoesNotFitError:
        runs = list(paginate(sentences, lambda run: front(run, least, total=_MOST_CARDS)))
        try:
            fronts = [front(run, least, number, len(runs)) for number, run in enumerate(runs, 1)]
        except DoesNotFitError:
            return []
    back = design.draw("rules_card", design.card.rect, {**shared, "front": False})
    return [ExtraCard(marks, back) for marks in fronts] if len(fronts) <= _MOST_CARDS else []


def _paragraphs(label: str, sentences: Sequence[Sentence]) -> list[Content]:
    """Run a place's sentences together, apart from its goal and the items of a list."""
    paragraphs: list[dict[str, Any]] = []
    for _, text, listed, goal in sentences:
        if paragraphs and not (listed or goal or paragraphs[-1]["listed"] or paragraphs[-1]["goal"]):
            paragraphs[-1]["text"] += f" {text}"
        else:
            paragraphs.append(
                {"label": "" if paragraphs else label, "text": text, "listed": listed, "goal": goal}
            )
    return [*paragraphs]
