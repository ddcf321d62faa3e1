# Building a puzzle by hand.
number_needs_file: A number picks a puzzle in a file. Name the file too, with `source`.
no_such_kind: "{file} has no such {kind}. Leave the kind out to take what it holds."
no_such_size: "{file} has no such {size}×{size} puzzle. Leave `grid` out to take what it holds."
several_puzzles: "{file} holds {count:,} puzzles. Say which one, with `number`."
no_clues: A {kind} has no clues.
impossible: The draft has no solution, so it cannot be completed.
impossible_because: The draft has no solution, so it cannot be completed. {reason}
no_clue_fits: No clue describes the cards in {line}. Change one of them.
not_completed: No way to complete the draft turned up. Remove or weaken a clue, or place another card.
