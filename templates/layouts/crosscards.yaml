description: CrossCards sheets, with their hint and solution pages.
extends: sheet

words:
  game: crosscards
  about:
    - "A CrossCards puzzle is a grid of 25 playing cards, five by five, with some of them lifted out and listed beside it. Each row and column has a clue."
  advice:
    - "A run may mix suits unless the clue says otherwise. Begin with a line that has few gaps, work out what it still needs, and check that against the line that crosses it. These are the clues:"
  rules:
    - "Write one of the cards in each empty cell, so that every row and column holds what its clue says. Use no card twice."
    - "Order within a line never matters. A run is consecutive ranks, like 7-8-9. An ace is high or low, but K-A-2 is not a run."
  # What each clue means
  Royal Flush: "10, J, Q, K, A in one suit"
  Straight Flush: a run of five in one suit
  Straight Suit: "one suit, but not a run of five"
  Full House Value: "three of a rank and a pair"
  Full House Suit: "three of a suit, two of another"
  Straight Sequence: a run of five
  Quad Sequence: a run of four
  Quad Suit: four of a suit
  Quad Values: four of a rank
  Triple Sequence: a run of three
  Triple Suit: three of a suit
  Triple Value: three of a rank
  Two Pairs: two each of two ranks
  A Pair: two of a rank

lengths:
  clue_size: {usual: 1.15em, wide: 0.95em, book: 0.95em}
  clue_leading: 1.1
  row_clue_width: {usual: 6.4em, wide: 5.2em, book: 5em}
  row_clue_padding: {usual: 0 0 0 0.7em, wide: 0 0 0 0.6em, book: 0 0 0 0.5em}
  column_clues_height: {usual: 3.4em, wide: 2.8em, book: 2.8em}
  column_clues_padding: 0.5em 0 0 0
  column_clue_padding: 0 0.15em
  meaning_leading: 1.2

boxes:
  # The board's padding is the room for the clues.
  board:
    min_height: 56%
    padding: 1.6em 6.4em 3.4em 1.6em
    cases:
      book: {padding: 1.6em 5em 2.8em 1.4em}
      wide: {width: 61%, padding: 1.4em 5.2em 2.8em 1.4em}
      large_print: {min_height: 42%, padding: 1.2em 5.4em 3.3em 1.2em}
      narrow: {padding: 1.2em 5.4em 5.4em 1.2em}
      small: {width: 74%}
  # Large print beside the rules, and a small half page, need cells wider than they are high for their clues.
  grid:
    cases:
      large_print: {aspect: null}
      solved: {aspect: 1}
      compact: {aspect: 1}
      small: {aspect: null}

  row_clue:
    in: row
    unless: solved
    left: 100%
    width: row_clue_width
    padding: row_clue_padding
    text: "{clue}"
    size: clue_size
    face: bold
    colour: accent
    valign: middle
    leading: clue_leading
  column_clues:
    in: grid
    unless: solved
    top: 100%
    height: column_clues_height
    padding: column_clues_padding
    stack: across
    cases:
      narrow: {height: 5.4em, padding: 0.4em 0 0 0}
  column_clue:
    in: column_clues
    each: columns
    width: fill
    padding: column_clue_padding
    text: "{clue}"
    size: clue_size
    face: bold
    colour: accent
    align: centre
    leading: clue_leading
    cases:
      narrow: {turn: 90, align: left, valign: middle}

  glossary:
    in: panel
    unless: compact
    columns: 2
    gap: 0.15em
    padding: 0.6em 0.9em
    fill: tint
    radius: 0.4em
    cases:
      wide: {columns: null, stack: down, gap: 0.1em, padding: 0.45em 0.6em}
      low_ink: {stroke: line, line: 0.6pt}
      large_print: {columns: null, stack: down, gap: 0, padding: 0, fill: null, stroke: null}
  meaning:
    in: glossary
    each: clues
    text: "**{clue}:** {meaning}"
    size: 0.95em
    leading: meaning_leading
    cases:
      wide: {size: 0.8em}
      book: {size: 0.85em}
