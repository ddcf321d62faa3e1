description: one place on a mat, or the note above it
with: [game, spot, cloth]
flags:
  wordless: its rule is a picture alone
  few_steps: its note is a sequence of at most four ranks
  bare_table: it is a table, and ink is to be spared
  shared: it lies between two tables
  rising: its sign is up
  table_above: a place with the look of a table lies next above it
  table_below: one lies next below it
  table_left: one lies next to its left
  table_right: one lies next to its right
blanks:
  sign: the name of the picture of its rule
  hint: its rule in a few words
lists:
  steps: {description: "the ranks of its note, if that is a sequence of them"}
  samples:
    description: the little cards in the picture of its rule
    with: suit
    flags: {first: it is the first, second: it is the second, third: it is the third}
    blanks: {rank: its rank}
