"""Making new puzzles of a level."""
