# Cardoku's rules, as two cards break them.
card_in_cell: "{card} in {cell}"
same_rank: "{cards:and} put the same rank twice in {line}."
same_suit: "{cards:and} share an edge and a suit."
next_rank: "{cards:and} share an edge and have consecutive ranks."
