description: The cards to place, as a table with a row for each suit and a column for each rank.
part: puzzles

lengths:
  tray_width: {usual: 100%, few_ranks: 68%, wide: 100%, many: 100%, narrow: 100%, bare: 100%, beside: 43%}
  tray_gap: {usual: 0.2em, beside: 0.6em, wide: 0.15em, many: 0.1em, cramped: 0.1em}
  suit_padding: {usual: 0 0 0 1.8em, book: 0 0 0 1.5em, few_ranks: 0 0 0 2em,
                 large_print: 0, wide: 0, many: 0, cramped: 0}
  symbol_width: {usual: 1.8em, book: 1.5em, few_ranks: 2em}
  card_gap: {usual: 0.25em, book: 0.15em, large_print: 0.08em, wide: 0.08em, many: 0.08em, cramped: 0.05em}
  card_height: {usual: 1.95em, book: 2.3em, few_ranks: 2.8em, beside: 3.4em, wide: 2em, many: 1.45em, six_up: 2.3em,
                large_print: 1.6em, cramped: 1.3em, two_up: 1.9em, tall_table: 1.7em, by_suit: 1.6em}
  card_size: {usual: 1.5em, book: 1.35em, few_ranks: 1.8em, beside: 1.5em, wide: 1.2em, many: 1.15em, cramped: 1em,
              large_print: 1.5em, large_puzzles: 1.25em}
  card_radius: 0.25em
  rank_size: {usual: 1.1em, beside: 1.3em, large_print: 1em, wide: 0.9em, many: 0.8em, cramped: 0.8em}

boxes:
  tray: {in: notes, unless: pieces, width: tray_width, stack: down, gap: tray_gap}
  tray_heading:
    in: tray
    text: !say sheet.cards_to_place
    size: subheading_size
    face: bold
    colour: accent
    leading: 1.15
    cases:
      spares: {text: !say sheet.cards_with_spares}
      tall_table: {condense: 0.85}
      condensed: {condense: 0.85}

  # The table's first row holds the ranks in their order, and each of the others a suit.
  table: {in: tray, unless: listed, stack: down, gap: tray_gap, cases: {tall_table: {stack: across}}}
  suit:
    in: table
    each: table
    gap: card_gap
    cases:
      in_table: {stack: across, padding: suit_padding}
      symbol: {height: card_height}
      tall_table: {stack: down, height: auto}
  rank: {in: suit, each: ranks, width: fill, text: "{item}", size: rank_size, face: semibold, colour: muted,
         align: centre, valign: middle, leading: 1.15, wrap: no, condense: 0.85,
         cases: {tall_table: {height: card_height}}}
  suit_line: {in: suit, when: symbol, left: 0, right: 0, top: 0, bottom: 0, shape: line, stroke: line, line: 0.4pt}
  symbol: {in: suit, when: symbol, unless: [large_print, wide, many, cramped], right: 100%, width: symbol_width,
           text: "{symbol}", size: card_size, colour: "{suit}", valign: middle, leading: 1}

  # Where no table fits, the cards follow one another.
  run: {in: tray, when: listed, unless: large_print, column_width: 2em, gap: 0.15em}
  large_run: {in: tray, when: [listed, large_print], unless: by_suit, column_width: 1.9em, gap: 0.15em}
  suit_runs: {in: tray, when: by_suit, stack: down, gap: 0.45em}
  suit_run: {in: suit_runs, each: suits, column_width: 2.2em, gap: 0.1em}

  card:
    in: [suit, run, large_run, suit_run]
    each: cards
    width: fill
    min_height: card_height
    padding: 0 0.06em
    fill: paper
    stroke: muted
    line: 0.6pt
    radius: card_radius
    text: "{card}"
    size: card_size
    room_for: 10♣
    condense: 0.85
    face: semibold
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    cases:
      large_print: {padding: 0 0.13em}
      framed: {stroke: "{suit}", face: bold}
      absent: {fill: null, stroke: null}
