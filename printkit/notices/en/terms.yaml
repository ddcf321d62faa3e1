# English values that fill the blanks of other messages. A translation asks for its own word with {level:@}.

# Levels.
easy: easy
medium: medium
hard: hard
expert: expert

# The edge that a sheet flips on.
long: long
short: short

# The parts of a puzzle in a text file.
grid: grid
solution: solution
attempt: attempt

# The parts of a kit.
rules: rules
cards: cards
mat: mat
score: score
box: box
starter_deals: deals
record: record
rules_card: rules-card

# Suits.
spades: spades
hearts: hearts
diamonds: diamonds
clubs: clubs
flowers: flowers
drops: drops
trees: trees
stars: stars
moons: moons
bells: bells
leaves: leaves
gems: gems
shields: shields

# Inks.
colour: colour
black: black
red: red
blue: blue
green: green
yellow: yellow
orange: orange
purple: purple
pink: pink
brown: brown
teal: teal

# What templates/books/bindings.yaml says. A title must suit the subject of a sentence, and follow "for".
booklet: a stapled booklet
signatures: a sewn book
punched: a punched book
loose: a set of loose sheets
screen: a book for the screen
booklet_too_long: >-
  Or use binding: signatures, punched, kdp or lulu.
booklet_instructions: >-
  Stack the sheets in order, fold them together, and staple through the fold at the two marks in the middle.
signatures_instructions: >-
  Fold the sheets of each signature together, stack the signatures by the numbers beside their folds, and sew
  through the marked holes.
punched_instructions: >-
  Stack the sheets in order and punch the wide margin for a ring binder or a coil.
screen_instructions: >-
  The contents and the page references are links, and every puzzle has a bookmark.
kdp_instructions: >-
  Upload the first file as the manuscript and the second as the cover, on which KDP prints the barcode.
  Services change their rules: check both in KDP's previewer.
lulu_instructions: >-
  Upload the first file as the interior and the second as the cover. Services change their rules: check both
  in Lulu's previewer.

# What a progress bar is doing.
checking: Checking
deals: Deals
files: Files
hints: Hints
levels: Levels
pages: Pages
pictures: Pictures
positions: Positions
puzzles: Puzzles
solving: Solving
zipping: Zipping

# CrossCards' clues, as templates/languages/ names them.
royal_flush: Royal Flush
straight_flush: Straight Flush
straight_suit: Straight Suit
full_house_value: Full House Value
full_house_suit: Full House Suit
straight_sequence: Straight Sequence
quad_sequence: Quad Sequence
quad_suit: Quad Suit
quad_values: Quad Values
triple_sequence: Triple Sequence
triple_suit: Triple Suit
triple_value: Triple Value
two_pairs: Two Pairs
a_pair: A Pair
# The built-in decks that are no game.
Playing cards: Playing cards
Number cards: Number cards
