"""Boxes: their schema, expanding, arranging and typesetting; and themes."""
