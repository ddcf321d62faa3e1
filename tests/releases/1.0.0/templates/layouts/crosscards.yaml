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

boxes:
  board: {min_height: 56%, padding: 1.6em 6.4em 3.4em 1.6em,
          cases: {book: {padding: 1.6em 5em 2.8em 1.4em}, wide: {width: 61%, padding: 1.4em 5.2em 2.8em 1.4em},
                  large_print: {min_height: 42%, padding: 1.2em 5.4em 3.3em 1.2em}, example: {min_height: 45%},
                  narrow: {padding: 1.2em 5.4em 5.4em 1.2em}, small: {width: 74%}}}
  # Large print beside the rules, and a small half page, need cells wider than they are high for their clues.
  grid: {cases: {large_print: {aspect: null}, solved: {aspect: 1}, compact: {aspect: 1}, small: {aspect: null}}}
  row_clue: {in: row, unless: solved, left: 100%, width: 6.4em, padding: 0 0 0 0.7em, text: "{clue}", size: 1.15em,
             face: bold, colour: accent, valign: middle, leading: 1.1,
             cases: {wide: {width: 5.2em, size: 0.95em, padding: 0 0 0 0.6em},
                     book: {width: 5em, size: 0.95em, padding: 0 0 0 0.5em},
                     large_print: {width: 5.4em, size: 1em, leading: 1, padding: 0 0 0 0.4em}}}
  column_clues: {in: grid, unless: solved, top: 100%, height: 3.4em, padding: 0.5em 0 0 0, stack: across,
                 cases: {wide: {height: 2.8em}, book: {height: 2.8em}, large_print: {height: 3.3em, padding: 0.25em 0 0 0},
                         narrow: {height: 5.4em, padding: 0.4em 0 0 0}}}
  column_clue: {in: column_clues, each: columns, width: fill, padding: 0 0.15em, text: "{clue}", size: 1.15em,
                face: bold, colour: accent, align: centre, leading: 1.1,
                cases: {wide: {size: 0.95em}, book: {size: 0.95em}, large_print: {size: 1em, leading: 1, padding: 0 0.12em},
                        narrow: {turn: 90, align: left, valign: middle}}}
  glossary: {in: panel, unless: compact, columns: 2, gap: 0.15em, padding: 0.6em 0.9em, fill: tint, radius: 0.4em,
             cases: {wide: {columns: null, stack: down, padding: 0.45em 0.6em, gap: 0.1em},
                     low_ink: {stroke: line, line: 0.6pt},
                     large_print: {columns: null, stack: down, gap: 0, padding: 0, fill: null, stroke: null}}}
  meaning: {in: glossary, each: clues, text: "**{clue}:** {meaning}", size: 0.95em, leading: 1.2,
            cases: {wide: {size: 0.8em}, book: {size: 0.85em}, large_print: {leading: 1.05}}}
