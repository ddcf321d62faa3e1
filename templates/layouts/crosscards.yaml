description: CrossCards sheets, with their hint and solution pages.
extends: sheet

words:
  game: crosscards
  about: [!say crosscards.about]
  advice: []
  rules: !say crosscards.rules
  # A picture for each of those rules: right or wrong, and then its cells.
  sketches: ["", "", right 9♠ 7♥ 8♣, right A♥ 2♣ 3♦, right Q♣ K♠ A♦, wrong K♥ A♣ 2♠]
  all_used: !say crosscards.all_used
  tips: !say crosscards.tips
  # For a page with no room for those
  brief_rules: !say crosscards.brief_rules
  # What each clue means.
  Royal Flush: !say clue_meaning.royal_flush
  Straight Flush: !say clue_meaning.straight_flush
  Straight Suit: !say clue_meaning.straight_suit
  Full House Value: !say clue_meaning.full_house_value
  Full House Suit: !say clue_meaning.full_house_suit
  Straight Sequence: !say clue_meaning.straight_sequence
  Quad Sequence: !say clue_meaning.quad_sequence
  Quad Suit: !say clue_meaning.quad_suit
  Quad Values: !say clue_meaning.quad_values
  Triple Sequence: !say clue_meaning.triple_sequence
  Triple Suit: !say clue_meaning.triple_suit
  Triple Value: !say clue_meaning.triple_value
  Two Pairs: !say clue_meaning.two_pairs
  A Pair: !say clue_meaning.a_pair

lengths:
  least_cell: {large_puzzles: 17mm}  # which keeps the clues of two rows apart
  board_width: {wide: 60%, tall_table: 73%}
  clue_size: {usual: 1.15em, book: 1em, wide: 0.85em, many: 0.8em, cramped: 0.8em}
  clue_leading: {usual: 1.12, cramped: 1}
  row_clue_width: {usual: 8.6em, book: 6.6em, wide: 5.8em, many: 5.6em, large_print: 6.4em, cramped: 6.2em,
                   terse: 5.6em, glossed: 5em}
  row_clue_padding: {usual: 0 0 0 0.7em, book: 0 0 0 0.5em, wide: 0 0 0 0.5em, many: 0 0 0 0.4em, cramped: 0 0 0 0.3em}
  column_clues_height: {usual: 5.7em, book: 5em, wide: 4.4em, many: 5em, cramped: 6.3em, large_print: 5.3em,
                        tall_clues: 6.3em, terse: 3.3em, glossed: 3.3em, turned: 5.6em}
  column_clues_padding: {usual: 0.5em 0 0 0, wide: 0.3em 0 0 0, many: 0.3em 0 0 0, cramped: 0.25em 0 0 0}
  column_clue_padding: {usual: 0 0.3em, long_clues: 0 0.2em, book: 0 0.25em, wide: 0 0.25em, many: 0 0.2em,
                        large_print: 0 0.25em, cramped: 0 0.15em, turned: 0}
  meaning_leading: 1.1
  # For clues that are longer than the English ones
  long_clue_size: {usual: 1.1em, book: 0.95em, wide: 0.85em, many: 0.8em, cramped: 0.8em, large_print: 1em}
  long_row_clue_width: {usual: 9.4em, book: 7em, wide: 6.6em, many: 5.8em, large_print: 6.8em, cramped: 6.4em,
                        terse: 5.8em, glossed: 5.4em, condensed: 6.1em, broad_clues: 8em}
  long_column_clues_height: {usual: 5.7em, book: 5.8em, wide: 5.6em, many: 5.4em, cramped: 6.3em, large_print: 5.3em,
                             tall_clues: 6.3em, terse: 4.3em, glossed: 3.3em, turned: 5.8em, condensed: 6.1em, broad_clues: 8em}

boxes:
  # The grid leaves room for its clues. Unless there is room to spare, its cells take the shape of what is left.
  grid:
    left: 0
    top: 0
    right: row_clue_width
    bottom: column_clues_height
    cases:
      long_clues: {right: long_row_clue_width, bottom: long_column_clues_height}
      book: {aspect: null}
      cramped: {aspect: null}
      large_print: {aspect: null}
      many: {aspect: 1}
      bare: {aspect: 1}
      solved: {aspect: 1, right: 0, bottom: 0}
      # Not the flag `pieces`, whose case would come before the others, as it does in sheet-grid.
      piece_rows: {left: null, right: null, top: null, bottom: null, width: pieces_grid, height: pieces_grid}
  board: {cases: {pieces: {padding: 1.6em 9.4em 5.8em 1.6em}}}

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
      large_print: {face: regular, colour: ink, condense: 0.85}
      terse: {text: "{meaning}", face: semibold, condense: 0.9}
      glossed: {text: "{clue}", face: semibold}
      long_clues: {width: long_row_clue_width, size: long_clue_size, condense: 0.85}
      condensed: {condense: 0.85, padding: 0 0.3em}
  column_clues:
    in: grid
    unless: solved
    top: 100%
    height: column_clues_height
    padding: column_clues_padding
    stack: across
    even: yes
    cases: &taller
      long_clues: {height: long_column_clues_height}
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
      large_print: {face: regular, colour: ink, condense: 0.92}
      terse: {text: "{meaning}", face: semibold}
      glossed: {text: "{clue}", face: semibold}
      long_clues: {size: long_clue_size, condense: 0.85}
      condensed: {condense: 0.85}
      turned: {turn: 90, align: left, valign: middle}
  # The grid's lines run on between the column clues.
  clue_dividers: {in: grid, unless: solved, top: 100%, height: column_clues_height, stack: across, cases: *taller}
  clue_divider: {in: clue_dividers, each: columns, width: fill}
  divider_line: {in: clue_divider, unless: first, left: 0, width: 0, top: 0, bottom: 0,
                 shape: line, stroke: line, line: 0.5pt}

  glossary: {in: panel, when: glossed, unless: [compact, book], stack: down}
  meaning: {in: glossary, each: clues, text: !say sheet.glossary_entry, size: 0.8em, leading: meaning_leading}
