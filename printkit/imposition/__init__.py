"""Where things go on paper: card slots, tiles, folded order and printer offsets."""
