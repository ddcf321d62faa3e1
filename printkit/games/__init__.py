"""A game as data: its cards, places and rules. Nothing here knows of pages."""
