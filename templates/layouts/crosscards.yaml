description: CrossCards sheets, with their hint and solution pages.
extends: sheet

words:
  game: crosscards
  about:
    - "Some cards have been lifted out of the grid. Put each one back in an empty cell, so that every row and column holds what its clue says. There is only one answer, and you never need to guess."
  advice: []
  rules:
    - "Fill each empty cell from the **cards to place**, so that each row and column fits its clue. Use no card twice."
    - "The clue is in **bold**, and the words under it are only its name. “3 of a suit” means **at least** 3."
    - "A **run** is ranks that follow on, in the order A, 2, 3 … 10, J, Q, K. Order within a line never matters."
    - "An **ace** can be low, and come before the 2."
    - "Or it can be high, and come after the K."
    - "It cannot be both, so K-A-2 is not a run."
  # A picture for each of those rules: right or wrong, and then its cells.
  sketches: ["", "", right 9♠ 7♥ 8♣, right A♥ 2♣ 3♦, right Q♣ K♠ A♦, wrong K♥ A♣ 2♠]
  all_used: None is left over.
  tips:
    - "A card's **rank** is its number or letter, and its **suit** is its symbol. A **pair** is 2 cards of one rank."
    - "**To start,** find a row or column with few gaps, and see which cards it still needs."
  # For a page with no room for those
  brief_rules:
    - "Make each row and column fit its clue. Use no card twice."
    - "“3 of a suit” means **at least** 3. Order within a line never matters."
    - "7-8-9, A-2-3 and Q-K-A are runs, but K-A-2 is not a run."
  # What each clue means. A line always breaks at \n, and never at \_.
  Royal Flush: "10 to ace\nin one suit"
  Straight Flush: "run of 5\nin one suit"
  Straight Suit: "5 of a suit,\nnot a run of\_5"
  Full House Value: "3 of a rank\nand a pair"
  Full House Suit: "3 of a suit,\n2 of another"
  Straight Sequence: run of 5
  Quad Sequence: run of 4
  Quad Suit: 4 of a suit
  Quad Values: 4 of a rank
  Triple Sequence: run of 3
  Triple Suit: 3 of a suit
  Triple Value: 3 of a rank
  Two Pairs: 2 pairs
  A Pair: 2 of a rank

lengths:
  board_width: {wide: 60%, tall_table: 73%}
  clue_size: {usual: 1.15em, book: 1em, wide: 0.85em, many: 0.8em, cramped: 0.8em}
  clue_leading: {usual: 1.12, cramped: 1}
  row_clue_width: {usual: 8.6em, book: 6.6em, wide: 5.8em, many: 5.6em, large_print: 6.4em, cramped: 6.2em,
                   terse: 5.6em, glossed: 5em}
  row_clue_padding: {usual: 0 0 0 0.7em, book: 0 0 0 0.5em, wide: 0 0 0 0.5em, many: 0 0 0 0.4em, cramped: 0 0 0 0.3em}
  column_clues_height: {usual: 5.7em, book: 5em, wide: 4.4em, many: 5em, cramped: 6.3em, large_print: 5.3em,
                        terse: 3.3em, glossed: 3.3em, turned: 5.6em}
  column_clues_padding: {usual: 0.5em 0 0 0, wide: 0.3em 0 0 0, many: 0.3em 0 0 0, cramped: 0.25em 0 0 0}
  column_clue_padding: {usual: 0 0.3em, book: 0 0.25em, wide: 0 0.25em, many: 0 0.2em,
                        large_print: 0 0.25em, cramped: 0 0.15em, turned: 0}
  meaning_leading: 1.1

boxes:
  # The grid leaves room for its clues. Unless there is room to spare, its cells take the shape of what is left.
  grid:
    left: 0
    top: 0
    right: row_clue_width
    bottom: column_clues_height
    cases:
      book: {aspect: null}
      cramped: {aspect: null}
      large_print: {aspect: null}
      many: {aspect: 1}
      bare: {aspect: 1}
      solved: {aspect: 1, right: 0, bottom: 0}

  # A clue is its meaning over its name. Short of room it is the meaning alone, or at last the name and a glossary.
  row_clue:
    in: row
    unless: solved
    left: 100%
    width: row_clue_width
    padding: row_clue_padding
    text: "**{meaning}**\n{clue}"
    size: clue_size
    face: italic
    colour: accent
    valign: middle
    leading: clue_leading
    cases:
      large_print: {condense: 0.85}
      terse: {text: "{meaning}", face: semibold, condense: 0.9}
      glossed: {text: "{clue}", face: semibold}
  column_clues:
    in: grid
    unless: solved
    top: 100%
    height: column_clues_height
    padding: column_clues_padding
    stack: across
  column_clue:
    in: column_clues
    each: columns
    width: fill
    padding: column_clue_padding
    text: "**{meaning}**\n{clue}"
    size: clue_size
    face: italic
    colour: accent
    align: centre
    leading: clue_leading
    cases:
      large_print: {condense: 0.92}
      terse: {text: "{meaning}", face: semibold}
      glossed: {text: "{clue}", face: semibold}
      turned: {turn: 90, align: left, valign: middle}
  # The grid's lines run on between the column clues.
  clue_dividers: {in: grid, unless: solved, top: 100%, height: column_clues_height, stack: across}
  clue_divider: {in: clue_dividers, each: columns, width: fill}
  divider_line: {in: clue_divider, unless: first, left: 0, width: 0, top: 0, bottom: 0,
                 shape: line, stroke: line, line: 0.5pt}

  glossary: {in: panel, when: glossed, unless: [compact, book], stack: down}
  meaning: {in: glossary, each: clues, text: "**{clue}:** {meaning}", size: 0.8em, leading: meaning_leading}
