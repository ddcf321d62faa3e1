# What only the command line says.
wrote: Wrote {file}
wrote_many: Wrote {count:,} files, {first} to {last}
wrote_puzzle_list: Wrote {file}, a list of the book's puzzles. The print service does not need it.
cannot_open: found no program to open {file}.
nothing_to_watch: this reads no file of yours, so there is nothing to watch.
no_browser: found no browser. Open that address yourself.
schema_with_name: "`schemas` writes the schema of every group of templates, so leave out the name."
language_without_name: "`language` is for the words of a copy, so name the template to copy."
source_and_level: "`source` already says which puzzle to start from, so leave out `level`."
output_exists: "{file} is there already. Go on with it by giving it as `source`, or choose another name with `output`."
output_is_input: "{file} is this run's input. Choose another name with `output`."

# Verdicts and marks.
unique: "{verdict}, {level}. Effort: {effort:#check}."
impossible: "{verdict}, it has no solution."
ambiguous: "{verdict}, it has more than one solution."
undecided: "{verdict}, the search gave up. Give it more cards on the grid."
cards_do_not_fit: The givens break no rule, but the cards to place cannot all be fitted.
solutions_differ: "These two differ in {cells:and}:"
settled_by:
  one: The given {cards:and} would settle it.
  other: "No single given was found to be enough. These {count} together would settle it: {cards:and}."
card_in_cell: "{card} in {cell}"
text_in_cell: "{text} in {cell} (not a card)"
solved: "Solved: {right:#card} placed, and every one is right."
attempt: "Attempt: {right} right, {wrong} wrong, {empty} still empty."
wrong: "Wrong: {cards:and}."

# The compose prompt.
fill_from_deck: "{empty:#empty_cell}, to fill from the rest of the deck."
fill_from_short_deck: "{empty:#empty_cell}, to fill from the rest of the deck ({lowest} to {highest})."
cards_to_place: "{empty:#empty_cell}, {cards:#card} to place:"
clue_list: "{clues:and}."
unknown_command: Unknown command {name}. {suggestion} Type 'help' for the list.
give_cell_and_card: "Give a cell and a card, such as: C4 5S"
give_cells: "Say which cells or cards, such as: remove C4 5S"
not_on_grid: "{card} is not on the grid."
give_line: Give a row or a column, then its clue or all its cells. See 'help'.
give_whole_line: Give {size} cards for {line}, with . for each empty cell.
give_cards: List the cards to place, or type 'cards all' to allow the rest of the deck.
give_count: "Give the number of changes, such as: {command} 3"
nothing_to_repeat: There is nothing to {command}.
give_file: "Give the name of a file, such as: load mine.txt"
file_exists: "{file} already exists. Choose another name, or add ! to the command."
