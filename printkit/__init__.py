"""Print-and-play card decks, game kits, puzzle sheets and puzzle books."""
