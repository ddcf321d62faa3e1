"""Series: volumes that share no puzzle, and the records that keep each volume's puzzles."""
