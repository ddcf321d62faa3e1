"""Puzzle books: choosing their puzzles, planning their pages, and their covers and bindings."""
