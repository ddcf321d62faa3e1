"""The table that the app plays a game on, built from the options of the game's deck or kit."""

from dataclasses import dataclass

from printkit.api.build import Product
from printkit.api.command import Command
from printkit.api.context import Context
from printkit.api.decks import CardOptions, build_whole_deck
from printkit.decks.kit.screen_table import ScreenTable
from printkit.games.solitaire.loading import rules_of
from printkit.imposition.job import PrintJob


@dataclass(frozen=True, kw_only=True)
class TableProduct(Product):
    table: ScreenTable


def _build_table(options: CardOptions, context: Context) -> Product:
    table = ScreenTable(deck := build_whole_deck(options, context))
    if not table.spots:
        rules_of(deck.design.game)  # Says why it cannot be played.
    return TableProduct("table", PrintJob({"": table.document()}), deck.design.style.measurer, table=table)


TABLE_COMMAND = Command(CardOptions, _build_table)
