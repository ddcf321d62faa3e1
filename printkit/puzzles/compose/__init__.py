"""Building a puzzle by hand, and completing it."""
