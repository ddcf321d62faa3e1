description: Cardoku sheets, with their hint and solution pages.
extends: sheet

words:
  game: cardoku
  about:
    - "A Cardoku is a grid of 49 playing cards, seven by seven, with some of them lifted out and listed beside it."
  advice:
    - "Cells that meet only at a corner do not affect each other."
    - "Begin with a cell that is hemmed in by other cards, since its neighbours rule out the most. When no cell is down to one card, take a card instead and ask where it could go."
    - "Hints name a cell by its column and row: C4 is in column C and row 4."
  rules:
    - "Write one of the cards in each empty cell, and use no card twice."
    - "**Lines:** a rank never repeats in a row or column."
    - "**Suits:** cells that share a side differ in suit."
    - "**Ranks:** cells that share a side are never one rank apart, like 7 and 8. An ace is next to K and to 2."
