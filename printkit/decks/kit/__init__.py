"""The rest of a game's kit: rule sheet, mat, score sheet and box."""
