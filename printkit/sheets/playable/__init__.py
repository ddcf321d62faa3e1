"""Puzzles to solve on a screen: the data that `board/` shows, and the two together as one HTML file."""
