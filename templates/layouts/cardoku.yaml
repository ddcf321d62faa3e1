description: Cardoku sheets, with their hint and solution pages.
extends: sheet

words:
  game: cardoku
  rules:
    - "Write one of the cards in each empty cell, and use no card twice."
    - "**Lines:** a rank never repeats in a row or column."
    - "**Suits:** cells that share a side differ in suit."
    - "**Ranks:** cells that share a side are never one rank apart, like 7 and 8. The ace is next to both K and 2."
