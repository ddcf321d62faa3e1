description: one place on a mat, or the note above it
with: [game, spot]
