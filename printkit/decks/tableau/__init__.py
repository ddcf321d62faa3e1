"""Pictures of a game's table: where its piles lie, and its cards drawn small."""
