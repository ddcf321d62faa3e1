# Every word that printkit prints. To add a language, copy this file and translate what follows each colon.
# Keep the keys and the {blanks} as they are. **This** is bold, and {A}, {J}, {Q} and {K} are the letters below.
# A message with `one` and `other` follows a number: give it the forms that your language has.
description: English
locale: en  # for plurals, lists, numbers and hyphens
letters: {A: A, J: J, Q: Q, K: K}  # on the ace, jack, queen and king

# ===== Puzzles =====

# The solver's reasoning. A message with `one` and `other` follows the number of things in its list.
# In a line's needs, J J 4 is two jacks and a four, and 5–9 is each rank from 5 to 9.
reasoning:
  technique:
    only_card: Only card
    only_place: Only place
    forced_gap: Forced gap
    either_way: Either way
    reserved_cards: Reserved cards
    partner_cells: Partner cells
    partner_cards: Partner cards
    what_if: What if
    on_trust: On trust
  named: "{technique}: {sentence}"

  # Notation
  and: "{others} and {last}"
  or: "{others} or {last}"
  comma: "{others}, {last}"
  or_else: "{others}, or {last}"
  then: "{others}, then {last}"
  plus: "{common}, plus {choices}"
  other_than: "{wanted} other than {cards}"
  row: {one: "row {names}", other: "rows {names}"}
  column: {one: "column {names}", other: "columns {names}"}
  step: {one: "step {names}", other: "steps {names}"}
  a_card:
    {A: an ace, 2: a 2, 3: a 3, 4: a 4, 5: a 5, 6: a 6, 7: a 7, 8: an 8, 9: a 9, 10: a 10, J: a jack, Q: a queen, K: a king,
     spades: a spade, hearts: a heart, diamonds: a diamond, clubs: a club}
  sort:
    {A: {one: ace, other: aces}, J: {one: jack, other: jacks}, Q: {one: queen, other: queens}, K: {one: king, other: kings},
     number: {one: "{rank}", other: "{rank}s"},
     spades: {one: spade, other: spades}, hearts: {one: heart, other: hearts},
     diamonds: {one: diamond, other: diamonds}, clubs: {one: club, other: clubs}}
  clue:
    Royal Flush: 10 to ace in one suit
    Straight Flush: run of 5 in one suit
    Straight Suit: 5 of a suit, not a run of 5
    Full House Value: 3 of a rank and a pair
    Full House Suit: 3 of a suit, 2 of another
    Straight Sequence: run of 5
    Quad Sequence: run of 4
    Quad Suit: 4 of a suit
    Quad Values: 4 of a rank
    Triple Sequence: run of 3
    Triple Suit: 3 of a suit
    Triple Value: 3 of a rank
    Two Pairs: 2 pairs
    A Pair: 2 of a rank

  # What a cell rejects
  cell:
    same_suit: "{cell} touches {suits}, so it must be {open}."
    all_suits: "{cell} touches all four suits."
    same_rank: {one: "{cell} cannot be {ranks}, which is already in its row or column.",
                other: "{cell} cannot be {ranks}, which are already in its row or column."}
    next_rank: "{cell} cannot be {ranks}, as it touches {neighbours}."
    taken: {one: "{cards} is now used.", other: "{cards} are now used."}
    candidates: {one: "{cells} can only be {cards}.", other: "{cells} can each only be {cards}."}
    same_candidates: "{cells} still has the same choices."
    step_before: "The step before rules out any other card."
    recalled: "As shown earlier, {cell} must be {wanted}."
    recalled_from: "As shown in {steps}, {cell} must be {wanted}."
    steps_before: {one: "{steps} rules out any other card.", other: "{steps} rule out any other card."}

  # Where a card cannot go
  card:
    question: "Where can {card} go?"
    same_suit: {one: "{cells} touches {suit}.", other: "{cells} touch {suit}."}
    same_rank: {one: "{lines} already has {rank}.", other: "{lines} already have {rank}."}
    next_rank: {one: "{cells} touches {neighbours}.", other: "{cells} touch {neighbours}."}
    clue: {one: "{lines} needs all its gaps for other cards.", other: "{lines} need all their gaps for other cards."}
    taken: {one: "{cells} is now filled.", other: "{cells} are now filled."}
    places: {one: "{cards} can only go in {cells}.", other: "{cards} can each only go in {cells}."}
    step_before: "The step before rules out any other cell."
    steps_before: {one: "{steps} rules out any other cell.", other: "{steps} rule out any other cell."}

  noted:
    exactly: "As shown earlier, {cells} cannot be {cards}."
    exactly_from: "As shown in {steps}, {cells} cannot be {cards}."
    step_before: "Keep the step before in mind."
    steps_before: "Keep {steps} in mind."
    roughly: "Remember what was ruled out in {cells}."

  # What a line needs, and what its gaps can take
  line:
    needs: "{line} ({clue}) needs {fillings}."
    needs_as_none_left: "{line} ({clue}) needs {fillings}, as no {lacking} is left."
    needs_of_cards_left: "{line} ({clue}) needs {fillings}, given the cards left."
    needs_the_same: "{line} still needs the same."
    impossible: "{line} ({clue}) cannot be finished with the cards left."
    crossing: "Check its gaps against the clues of {lines}."
    takers: "In {line}, only {cells} can take {wanted}."
    no_taker: "No gap in {line} can take {wanted}."
    no_taker_defeats: "No gap in {line} can take {wanted}, which rules out {fillings}."
    few_takers_defeat: "In {line}, only {cells} can take {wanted}, which is too few for {fillings}."
    stock: {one: "The only {sort} left is {cards}.", other: "The only {sort} left are {cards}."}
    stock_that_fits: "{line} has no place for {unfit}, which leaves only {cards} for {wanted}."
    stock_defeats: "{line} has no place for {unfit}, which leaves too few for {fillings}."
    both: "{cell} would have to be both {first} and {second}, which rules out {fillings}."
    idle: "{cell} cannot be {wanted}, which rules out {fillings}."

  # Whichever candidate a cell has
  clash:
    same_suit: "Whichever it is, {cells} cannot be {cards}: that would share a suit with {source}."
    same_rank: "Whichever it is, {cells} cannot be {cards}: that would repeat the rank of {source}."
    next_rank: "Whichever it is, {cells} cannot be {cards}: that would be one rank from {source}."
    same_suit_same_rank: "Whichever it is, {cells} cannot be {cards}: that would share a suit or a rank with {source}."
    same_suit_next_rank: "Whichever it is, {cells} cannot be {cards}: that would share a suit with {source} or be one rank from it."
    same_rank_next_rank: "Whichever it is, {cells} cannot be {cards}: that would repeat the rank of {source} or be one rank from it."
    same_suit_same_rank_next_rank: "Whichever it is, {cells} cannot be {cards}: that would share a suit or a rank with {source}, or be one rank from it."

  # The same, where its candidates break different rules
  cases:
    question: "Could {cells} be {cards}?"
    same_suit: "Not if {source} is {choices}: the suits would match."
    same_rank: "Not if {source} is {choices}: the rank would repeat."
    next_rank: "Not if {source} is {choices}: they would be one rank apart."
    so: "So either way, {cells} cannot be {cards}."

  # How a step ends
  so:
    last_card: "The last card, {card}, goes in {cell}."
    only_card: "So only {card} fits {cell}."
    only_place: "So {card} must go in {cell}."
    forced_gap: {one: "So {cells} must be {wanted}.", other: "So {cells} must each be {wanted}."}
    reserved_cards: "So {line} must use {cards}, which can go nowhere else."
    partner_cells: "Between them, {partners} use up those cards, so no other cell can have them."
    partner_cards: "Between them, {partners} fill those cells, so no other card can go there."
    what_if: "That is a dead end, so {cell} cannot be {card}."
    on_trust: "No short deduction helps here, so take this one on trust: {cell} is {card}."

  what_if:
    suppose: "Suppose that {cell} is {card}."
    cell_had: "{cell} was down to {cards}."
    card_had: "{card} could only go in {cells}."
    cell_forced: "Then {cell} would be {card}."
    card_forced: "Then {card} would go in {cell}."
    no_card: "Then no card would fit {cell}."
    no_place: "Then {card} would have nowhere to go."

  # A route, for a layout that does not draw it
  stops: "Fill the cells in this order: {stops}."
  stop: "{cell}\u00a0({number})"

  # One line for someone who is stuck: where to use a technique
  nudge:
    first_card: "Start at {cell}, where only {card} fits."
    first_card_by_neighbours: "Start at {cell}, where only {card} fits. Each other card left clashes with a neighbour, or repeats a rank in its row or column."
    first_card_by_clues: {one: "Start at {cell}. Of the cards left, only {card} fits the clue of {lines}.",
                          other: "Start at {cell}. Of the cards left, only {card} fits the clues of {lines}."}
    only_card: "Try each card left in {cell}."
    only_card_by_clues: {one: "Work out what {lines} needs, then look at {cell}.",
                         other: "Work out what {lines} need, then look at {cell}."}
    only_place: "Find the one cell where {card} can go."
    forced_gap: "See what {line} needs, and what that forces in {cell}."
    either_way: "List what fits {source}, and see what they all forbid in {cells}."
    reserved_cards: "Find the cards that {line} must use."
    partner_cells: "List what fits {cells}. No other cell can have those."
    partner_cards: "Find where {cards} can go. They fill those cells."
    what_if: "Suppose that {cell} is {card}. Find the dead end, and cross it out."
    on_trust: "No short deduction helps here. Look up {cell} in the solution."
    # The step that fills the cell, once cards have been ruled out
    then_only_card: "Then one card fits {cell}."
    then_only_place: "Then {card} has one place."
    then_on_trust: "Then look up {cell}."

  # Where several steps lead to one cell: a sentence for each technique, and the form of each of its places
  brief:
    forced_gap: "Look in {places}."
    forced_gap_place: "{line}"
    either_way: "Check {places}."
    either_way_place: "{source} against {cells}"
    reserved_cards: "Look in {places}."
    reserved_cards_place: "{line}"
    partner_cells: "See {places}."
    partner_cells_place: "{cells}"
    partner_cards: "See {places}."
    partner_cards_place: "{cards}"
    what_if: "By a dead end, rule out {places}."
    what_if_place: "{card} in {cell}"

# ===== Play =====

# Solving on screen: the HTML file and the app's board. The screen may be a small phone, so be brief.
# {cell} is a cell's name such as C4, and {card} a card such as 5♠.
play:
  no_script: "This puzzle needs JavaScript. Open the file in a web browser, not in a preview, or turn JavaScript on."
  not_saved: "This browser will not keep your progress, so leave the page open."
  solutions_title: "{title}: solutions"

  # Five buttons side by side, each under an icon: about 10 letters at most.
  tools:
    undo: Undo
    redo: Redo
    notes: Notes
    check: Check
    hint: Hint

  # Other buttons
  erase: Empty the cell
  close: Close
  more: Colours and more
  restart: Start again
  reveal: Show the solution
  start: Play
  next_puzzle: Next puzzle

  colours: Colours
  themes:
    classic: Classic
    four_colour: Four colours
    colour_blind: Colour-blind
    mono: Black and white
    own: As sent  # the colours that the sender chose

  # The list of a file's puzzles
  puzzles: Puzzles
  puzzle: "Puzzle {number}"
  puzzles_solved: {one: "{count} of {total} solved", other: "{count} of {total} solved"}
  progress: {one: "{count} of {total} placed", other: "{count} of {total} placed"}  # cards

  # The key that types each suit, after a rank. They must be four different letters.
  suit_keys: {spades: S, hearts: H, diamonds: D, clubs: C}
  choices: "Card for {cell}"  # over a table of cards

  # Read aloud by screen readers. There, {card} is one of `card`.
  spoken:
    card: {spades: "{rank} of spades", hearts: "{rank} of hearts", diamonds: "{rank} of diamonds", clubs: "{rank} of clubs"}
    courts: {A: ace, J: jack, Q: queen, K: king}
    grid: Grid
    empty: "{cell}, empty"
    given: "{cell}, {card}, given"
    filled: "{cell}, {card}"
    noted: "{cell}, empty. Notes: {cards}"
    used: "{card}, in {cell}"
    broken: Breaks a rule
    wrong: Wrong card
    met: Clue met

  # One line under the grid, on what to do next
  prompt:
    idle: "Pick a card and then a cell, or a cell and then a card."
    card: "Now pick a cell for {card}."
    cell: "Now pick a card for {cell}."
    notes: "Notes are on: the cards that you pick are only pencilled in."
    given: "The card in {cell} is given, and stays there."
    suit: "Now type the suit: {keys}"  # {keys} is such as S ♠  H ♥  D ♦  C ♣
    not_to_place: "{card} is not among the cards to place."
    restarted: "The grid is cleared. Undo brings your cards back."
    revealed: "This is the solution."

  # A broken rule. {first} and {second} are cells; {clue} is a clue's plain meaning.
  broken:
    twice: "{first} and {second} hold the same card."
    same_rank: "{first} and {second} have the same rank in one row or column."
    same_suit: "{first} and {second} touch, and have the same suit."
    next_rank: "{first} and {second} touch, and are one rank apart."
    row: "These cards cannot meet the clue of row {line}: {clue}."
    column: "These cards cannot meet the clue of column {line}: {clue}."
    more: {one: "There is {count} more problem.", other: "There are {count} more problems."}

  check:
    nothing: "Place a card first, and then check it."
    right: {one: "Your card is right.", other: "All {count} of your cards are right."}
    wrong: {one: "The card in {cells} is wrong.", other: "The cards in {cells} are wrong."}
    take_back: {one: Take it back, other: Take them back}  # a button, under the line above
    by_rules: "No rule is broken so far. This file holds no answers, so that is all it can check."

  hint:
    look: "Look at the shaded cells."
    faded: "This hint treats the faded cards as not yet placed."
    # Buttons
    next: Next step
    tell: Show the answer
    place: Place the card

  finish:
    heading: Solved!
    unaided: "Every card is in its place, and you needed no hint."
    hints: {one: "Every card is in its place, with {count} hint.", other: "Every card is in its place, with {count} hints."}
    all: "That was the last one: you have solved them all."

  # Under the rules
  controls:
    heading: On this screen
    place: "Pick a card and then a cell, or a cell and then a card."
    choices: "Right-click a cell, or hold a finger on it, for a table of cards."
    notes: "Turn on **Notes** to pencil in the cards that a cell might hold."
    keyboard: Keyboard
    # Each stands beside its keys.
    arrows: Move about the grid
    type: "Type a card: its rank, then its suit"
    enter: Open the table of cards
    # The names on the keys
    keys: {enter: Enter, delete: Del, control: Ctrl}

# ===== Books =====

# The pages of a book around its puzzles. {kind} is Cardoku or CrossCards, and {level} is a level's name.
book:
  # The title page, and the page behind it
  volume: "Volume {volume}"  # of a series; also a small badge on the cover
  isbn: "ISBN {isbn}"
  promise: Every puzzle in this book has exactly one solution.
  made_with: "Made with printkit {version}, seed {seed}."  # the seed is the number that the puzzles were made from

  # Chapters. Each is a heading, a row of the contents and a running head of one line.
  contents: Contents
  introduction: Introduction
  how_to_play: "How to play {kind}"
  sized_title: "{kind} {size}×{size}"
  level_title: "{kind}: {level}"
  hints: Hints
  solutions: Solutions
  about_author: About the author  # of any gender, or a club
  also_by: "Also by {author}"  # over a list of books
  other_books: More books
  notes: Notes  # over a ruled page

  # A lesson's row in the contents. {subject} names its techniques, with `subjects` between each two.
  lesson_entry: "Lesson: {subject}"
  subjects: "{others}, {last}"

  # The page that opens a chapter
  puzzle_name: "Puzzle {number}"
  puzzle_range: "Puzzles {first}–{last}"
  one_grid: "Grids of {smallest}×{smallest}"
  grid_range: "Grids from {smallest}×{smallest} to {largest}×{largest}"
  easy_note: Find a cell that only one card fits.
  medium_note: "Take a card, and ask where it could go."
  hard_note: "Pencil in what each cell could hold, and see what that rules out."
  expert_note: "Try a card in your head, and follow it until something breaks."
  beyond_note: No lesson is enough for these.
  hints_note: "They say where to look, and leave the rest to you."  # under the heading Hints
  solutions_note: The answers are in bold.
  progress: Cross off each one that you solve  # over the puzzles' numbers
  typing: "On screen, type the rank, then S, H, D or C: 10S is the ten of spades."

  # Printed only where someone's own layout asks for them
  how_to_play_alone: How to play
  one_puzzle: Puzzle
  many_puzzles: Puzzles

# A book's cover. All that is on the front must fit one line. {easiest} and {hardest} are names of levels.
cover:
  large_print: LARGE PRINT
  puzzles: {one: "{count} puzzle", other: "{count} puzzles"}
  under_count: {one: puzzle, other: puzzles}  # in a small roundel, under their number
  level_range: "{easiest} to {hardest}"
  one_level: "Level: {easiest}"
  summary: {one: "{count} puzzle · {levels}", other: "{count} puzzles · {levels}"}  # {levels} is one of the two above

  # The back, beside a sample puzzle. The first of each list is the aim, and the others are numbered rules.
  # In quotes, \_ is a space at which no line ends.
  how_it_works: "How {kind} works"
  cardoku:
    - "Put the missing cards back. A card's **rank** is its number ({A}\_is\_1), and its **suit** is its symbol."
    - "No rank appears twice in a row\_or\_column."
    - "Cards that share a side have different\_suits."
    - "Cards that share a side are never one apart, like\_3\_and\_4."
  cardoku_7:
    - "Put the missing cards back. **Ranks** go round: {A}, 2 to 10, {J}, {Q}, {K}, {A}. A card's **suit** is\_its\_symbol."
    - "No rank appears twice in a row\_or\_column."
    - "Cards that share a side have different\_suits."
    - "Cards that share a side are never one apart, like 3\_and\_4, or\_{K}\_and\_{A}."
  crosscards:
    - "Put the missing cards back. A card's **rank** is its number or letter, and its **suit** is\_its\_symbol."
    - "Each row and column must hold what its clue says, in\_any\_order."
    - "A run is ranks that follow on, like 7-8-9. An ace is high\_or\_low."
  cards_to_place: Cards to place
  worked: "Only {worked} fits the ringed cell. Can you place the rest?"  # {worked} is a card, such as 3♥
  promises:  # one short line each
    - One solution each, and no guessing
    - Every technique taught in pictures
    - Full solutions at the back

# The text of the ready-made books. Titles should sound as they would in a bookshop. An empty line starts a paragraph.
books:
  both_kinds: Cardoku and CrossCards  # a subtitle
  blurb: |
    Love Sudoku? Meet its cousins from the card table.

    Two kinds of logic puzzle, made from an ordinary deck of cards. You need no card game, only a pencil.
  booklet:
    title: Card Puzzles
  large_print:
    title: Card Puzzles in Large Print
  pocket:
    title: Pocket Card Puzzles
    subtitle: For the bus and the queue
  children:  # of about eight and up
    title: My First Cardoku
    subtitle: Card puzzles for clever kids
    dedication: |
      This book belongs to

      ______________________
    introduction: |
      Some cards have fallen out of these puzzles. Can you put them back?

      You need a pencil and an eraser. You do not need to know any card games: the next pages show you everything.

      The first puzzles are small, and they grow as you get better. Each one has just one right answer, and you never
      have to guess.

      Stuck? That happens to everyone. The hints at the back show you which cell to try next.
    blurb: |
      Some cards have fallen out. Can you put them back?

      Start with the tiny grids and work up to the big ones. Pictures show you how, and there are hints if you get stuck.
    # Its chapters: small grids, middling ones, large ones, and harder puzzles
    small: First steps
    middling: Getting bigger
    large: The big ones
    harder: Brain stretchers
  paperback:
    title: Cardoku & CrossCards
    subtitle: Logic puzzles with playing cards
    introduction: |
      All you need for this book is a pencil. Each puzzle is a grid of playing cards with some of them lifted out,
      and your task is to put them back.

      The book is a ladder. It starts with small grids, each chapter opens with its gentlest puzzles, and a short
      lesson shows you every new technique just before you need it.

      Every puzzle has exactly one solution, and you can reach it by reasoning alone. If you are stuck, turn to the
      hints before the solutions. They say where to look, and leave the rest to you.
    blurb: |
      Love Sudoku? Meet its cousins from the card table.

      In Cardoku, you fit cards into a grid so that no number repeats in a line and neighbours never match.
      In CrossCards, each row and column asks for something, such as a pair or four of a suit.

# ===== Decks =====
