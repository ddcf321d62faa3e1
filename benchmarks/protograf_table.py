"""The peer's side of the spreadsheet benchmark: a framed card for each row of a CSV file, with its back."""

import os

from protograf import Card, CardBack, Create, Data, Deck, Save, T, rectangle, text

Create(filename="table.pdf", paper="A4", margin=0.5)
Data(filename=os.environ["TABLE"])  # protograf takes all of the arguments for itself.
Deck(width=6.35, height=8.89)
Card(
    "all",
    rectangle(x=0, y=0, width=6.35, height=8.89, fill="teal"),
    rectangle(x=0.35, y=1.4, width=5.65, height=7.1, fill="white"),
    text(text=T("{{ title }}"), x=3.17, y=0.95, font_size=16, stroke="white"),
    text(text=T("{{ text }}"), x=0.7, y=3, width=5, height=5, font_size=12, wrap=True, align="centre"),
)
CardBack("all", text(text=T("{{ back }}"), x=3.17, y=4.5, font_size=20))
Save()
