# What each part's layout draws, as it is named within a sentence.
unknown: the page
back: the back of a card
book: a page of a book, or a piece of its cover
book_marks: the marks on one side of a bound book's sheet
box: one panel of the tuck box
calibration: a side of the sheet that measures a printer's offset
deal_card: a small card in the picture of a deal
deals: a page of deals or of their solutions
face: the face of a card
joins: the marks round one tile of a mat
lane: the room for a column of cards on a mat
lesson: a page of a lesson or a walkthrough
mat: the frame of a mat or board
move: what is drawn round the cards of a rule sheet's example
pattern: one tile of a mat's pattern
pile: a card, an empty place or a heading in the rule sheet's diagram
place: one place on a mat, or the note above it
puzzles: a page of puzzles, hints or solutions
record: the record sheet
ruler: the strip beside the cards
rules: a page of the rule sheet
rules_card: a side of the rules card
score: the score sheet
sheet: a sheet that carries a mat or a box
