# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/cardoku.yaml.
card_in_cell: "{card} en {cell}"
same_rank: "{cards:and} repiten valor en {line}."
same_suit: "{cards:and} se tocan por un lado y son del mismo palo."
next_rank: "{cards:and} se tocan por un lado y tienen valores consecutivos."
