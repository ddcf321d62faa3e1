# Puzzles of any kind.
row: row {number}
column: column {letter}
no_such_size: A {kind} grid is {sizes:or}, not {size}×{size}.

# The validator's verdicts
impossible: The puzzle has no solution.
impossible_because: The puzzle has no solution. {reason}
ambiguous: The puzzle has more than one solution. Give it another card on the grid.
undecided: The puzzle is too open to decide. Give it more cards on the grid.

# Why a puzzle has no solution
wrong_cell_count: A {kind} grid has {allowed:or} cells, not {found}.
no_such_clue: "{kind} has no clue '{clue}'."
wrong_clue_count: A {kind} grid has {size} clues each way, not {found}.
given_outside_deck: "{card} is in {cell}, but a {size}×{size} {kind} uses only {low} to {high}."
listed_outside_deck: "{card} is among the cards to place, but a {size}×{size} {kind} uses only {low} to {high}."
used_twice: "{card} is used twice, in {first} and {second}."
cards_clash: "{card} in {cell} and {other} in {other_cell} break a rule together."
given_and_listed: "{card} is both in {cell} and among the cards to place."
listed_twice: "{card} is listed twice among the cards to place."
too_few_cards:
  one: The grid has 1 empty cell but only {cards:#card} to place.
  other: The grid has {count:,} empty cells but only {cards:#card} to place.
