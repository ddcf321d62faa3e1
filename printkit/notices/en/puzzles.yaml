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

# Hints
wrong_card: "{card} does not belong in {cell}."

# Selecting a run's puzzles
no_kind: "Say which kind of puzzle: {kinds:or}."
other_kind: Puzzle {number} in {file} is a {found}, not a {wanted}. Leave the kind out to take them all.
beside_source: "`source` already says which puzzles to take, so leave out `{name}`."
beside_library: "`library` with numbers already says which puzzles to take, so leave out `{name}`."
fewer_than_listed: These grids and levels take at least {least} puzzles, one of each, and not {count}.
all_excluded: "`exclude` or another volume rules out every puzzle that was asked for."
some_excluded: "`exclude` or another volume rules out {excluded:,} of the {total:,} puzzles asked for."

# Generating
none_generated: No {level} {kind} came of {grids:,} grids. Try another seed.
keep_repeating: The same {level} {size}×{size} {kind} puzzles keep coming up. Ask for fewer.
worker_stopped: >-
  A worker process stopped early. Try one job. A script that uses several must make its puzzles under
  "if __name__ == '__main__':".
