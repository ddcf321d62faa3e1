"""A game's cards, mat, rule sheet and box."""
