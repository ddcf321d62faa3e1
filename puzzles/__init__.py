"""The ready-made puzzles, installed as printkit.library."""
