"""Text in boxes: markup, breaking lines, shrinking to fit and hyphenation."""
