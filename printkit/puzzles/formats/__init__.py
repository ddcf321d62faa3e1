"""Puzzle files, as text and as JSON."""
