description: Cardoku sheets, with their hint and solution pages.
extends: sheet

words:
  game: cardoku
  about:
    - "Some cards have been lifted out of the grid. Put each one back in an empty cell, so that three rules hold. There is only one answer, and you never need to guess."
  advice: []
  rules:
    - "Fill each empty cell from the **cards to place**. Use no card twice."
    - "No row or column has the **same rank** (number or letter) twice."
    - "Cards that touch never have the **same suit** (symbol)."
    - "Cards that touch are never **one rank apart**, like 3 and 4."
  # A picture for each of those rules: right or wrong, and then its cells.
  sketches: ["", wrong 5♠ . 5♥, wrong 2♣ 6♣ ., wrong . 3♠ 4♦]
  all_used: None is left over.
  tips:
    - "Cards **touch** if they share a side. Corners do not count."
    - "**To start,** pick an empty cell and test every card there. If only one fits, write it and cross it off. If not, try another cell."
  # For a page with no room for those
  brief_rules:
    - "Put a card in each empty cell, and use none twice."
    - "No row or column has the **same rank** twice."
    - "Cards that share a side never have the **same suit**."
    - "Cards that share a side are never **one rank apart**."
  ring_note: "Ranks form a ring, so **A** may not touch **2** or **K**."
  ace_note: "**A** counts as 1, so **A** and **2** may not touch."

boxes:
  # The order of ranks, under the table's row of them
  rank_note:
    in: tray
    unless: [many, tall_table]
    text: "{ring_note}"
    size: rule_size
    leading: rule_leading
    padding: rank_note_padding
    cases:
      short_deck: {text: "{ace_note}"}
  page_rank_note: {in: page_notes, text: "{ring_note}", size: rule_size, padding: rank_note_padding,
                   cases: {short_deck: {text: "{ace_note}"}}}

lengths:
  rank_note_padding: {usual: 0.2em 0 0 0, cramped: 0}
