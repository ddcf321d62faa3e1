"""Puzzles as text, for people."""
