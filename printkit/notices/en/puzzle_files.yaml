# Puzzle files of any format. What the user typed comes already in quotes.

# Cards, cells and clues
not_a_card: "{text} is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), such as 10S."
not_a_card_in_cell: >-
  {text} in cell {cell} is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), such as 10S.
not_a_cell: "{text} is not a cell. The cells run from A1, top left, to {last}."
not_a_line: "{text} is not a row (1 to {last_row}) or a column (A to {last_column})."
unknown_clue: Unknown clue {text}. {suggestion}
cards_typed_alike: With these letters for the suits, two cards would be typed alike. Give each suit its own.

# A file's puzzles
no_puzzle: "{file} holds no puzzle. One starts with a line that says {kinds:or}."
no_such_number: "{file} has no puzzle {number}. {held}"
holds_numbers: It holds {total:#puzzle}, numbered {numbers:and}.
holds_range: It holds {total:#puzzle}, numbered between {low} and {high}.
in_puzzle: "Puzzle {number}: {problem}"
missing_clues: There is no clue yet for {lines:and}.
wrong_solution: The stated solution is wrong in {cells:and}. Correct it or remove it.

# Attempts
which_was_attempted: "{file} holds {total:#puzzle}. Say which one was attempted, with `number`."
changed_given: The attempt changes the given {card} in {cell}. Put it back, or check that the attempt is at this puzzle.
doubtful_letters: Cards were read with the sheet's letters, so {cell} is {card}. The symbols ♠ ♥ ♦ ♣ leave no doubt.

# PDF
nothing_attached: >-
  {file} carries no puzzles. Use a puzzle sheet that printkit made; after filling one in, save it rather than
  printing it to PDF.
damaged_puzzles: Its attached puzzles are damaged. {problem}
damaged_letters: Its attachment {name} is damaged. Use the sheet that printkit made.

# JSON
not_json: This is not a puzzle in JSON ({reason}, column {column}).
json_too_large: A value is too large or too deeply nested for a puzzle.
key_twice: The key {key} appears twice. Remove one.
not_an_object: A puzzle is an object with a "kind" and a "grid".
cards_not_a_list: '"cards" must be a list of cards, such as ["10S", "AH"].'
bad_number: '"number" must be a number in the library, not {text}.'
misspelt_key: Skipped the key {key}. Did you mean '{name}'?
key_with_cards: Skipped the key {key} and its cards. The cards to place go in 'cards'.
rows_not_a_list: '"{key}" must be a list of {size} rows in a {size}×{size} {kind}.'
row_not_a_list: Row {row} of "{key}" must be a list of {size} cards or nulls.
unwanted_clues_key: A {kind} has no clues. Remove "{key}", or correct "kind".
clues_not_a_list: '"{key}" must be a list of {size} clues.'
