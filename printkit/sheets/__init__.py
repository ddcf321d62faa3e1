"""Puzzle, hint, lesson and solution pages, for any kind of puzzle."""
