"""Boxes: their schema, and how they are expanded, arranged, fitted and placed; and themes."""
