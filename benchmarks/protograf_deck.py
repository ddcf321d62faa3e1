"""The peer's side of the deck benchmark: 44 plain cards, each with a number and no back."""

from protograf import Card, Create, Deck, Save, text

Create(filename="plain.pdf", paper="A4", margin=0.5)
Deck(cards=44, width=6.35, height=8.89)
for at in range(44):
    Card(str(at + 1), text(text=str(at % 11), x=3.2, y=5, font_size=48, stroke=("red", "blue")[at // 11 % 2]))
Save()
