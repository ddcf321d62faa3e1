with: [game, spot, cloth]
flags:
  wordless: its rule is a picture alone
  few_steps: its note is a sequence of at most four ranks
  bare_table: it is a table, and ink is to be spared
  shared: it lies between two tables
  starts_row: it is the first in its row
  ends_row: it is the last in its row
  end_place: it is the first or the last on the mat
  rising: its sign is up
  table_above: a place with the look of a table lies next above it
  table_below: one lies next below it
  table_left: one lies next to its left
  table_right: one lies next to its right
blanks:
  own_note: its note, also when the place itself is drawn
  sign: the name of the picture of its rule
  hint: its rule in a few words
lists:
  steps: {description: "the ranks of its note, if that is a sequence of them"}
  samples:
    description: the little cards in the picture of its rule
    with: suit
    flags:
      first: it is the first
      second: it is the second of up to three
      second_of_four: it is the second of four
      third_of_four: it is the third of four
      last: it is the third of three or the fourth of four
      underlined: its rank would read as another upside down
    blanks: {rank: its rank}
