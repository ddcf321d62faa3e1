"""Puzzle, hint and solution pages."""
