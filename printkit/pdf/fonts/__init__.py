"""Finding fonts, measuring text in them, and embedding them."""
