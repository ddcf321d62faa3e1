# Puzzle files in text. What the user typed comes already in quotes. A part is grid, solution or attempt.

# Lines, headings and labels
line_too_long: The line is longer than the limit of {most:,} characters. Is this a puzzle file?
too_many_lines: No puzzle in {most:,} lines. Is this a puzzle file?
no_such_size: There is no {size}×{size} {kind}.
label_twice: The puzzle already has '{label}:'. Remove one of the two.
unknown_label: "{text} is not a label of a puzzle here. {suggestion}"
not_one_attempt: "{file} must hold one {kind} grid, with . for each cell not filled yet."

# Grids
no_grid: Put a grid after {label}:, or remove the line.
misnumbered_row: This is row {row} of the {part}, but it is numbered {number}. Is a row missing, or a card's suit?
wrong_width: >-
  Row {row} ({first} to {last}) has {total:#cell}, but a {size}×{size} {kind} has {size} in a row.
  Write . for each empty cell.
uneven_row: >-
  This row's cells do not line up with the other rows'. Check that none is lost or added, and write . for each
  empty cell.
too_small: >-
  The grid has {total:#row}, but a {kind} has {sizes:or}, and as many cells in each. Write . for each empty cell.
wrong_height: The {part} has {total:#row}, but a {size}×{size} {kind} has {size}.
label_missing: "{problem} Is a label such as cards: missing?"
not_a_row: "{text} is not a row of cards, and it ends the {part}. {problem}"
larger_deck: "{problem} Its cards do not all come from a smaller grid's deck."
row_may_be_empty: "{problem} If a row is empty, write . in its cells or number the rows."
row_missing: "{problem} Is a row missing? Write . for each empty cell."
text_after_row: "{text} in row {row} is not a card. Start a note with #."
skipped_after_row: Skipped {text} after this row of the {part}.

# Clues
no_row_clue: "Row {row} has no clue. End it with one, such as: | {example}"
no_column_clues: The grid needs a line 'columns:' below it, with {wanted} clues.
wrong_clue_count: There must be {wanted} column clues, not {found}. Put commas between them.
unwanted_clues: A {kind} has no clues. Remove them, or correct the heading.

# Cards to place
not_of_suit: "{text} is not one of the {suit}. After a suit, write its ranks, such as 2 J."
too_many_cards: There are too many cards for one puzzle. Is a heading missing?

# Lines that no part reads
skipped_cards: "Skipped {text} as a note. If it names cards to place, list them after cards:, as in 10S."
skipped_note: "Skipped {text} as a note. If it is one, start it with #."
stray_cards: >-
  These cards belong to no puzzle. Above a grid, put a line that says only {kinds:or}; before other cards, put
  cards:, solution: or attempt:.
cards_after_note: >-
  These cards belong to no puzzle. They follow {text} on line {line}. Above a grid, put a line that says only
  {kinds:or}; before other cards, put cards:, solution: or attempt:.
