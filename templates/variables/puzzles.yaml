flags:
  book: the page is in a book, which has its own margins and page numbers
  bare: the page is one puzzle or solution, to be cropped and pasted
  full_page: one puzzle has a whole sheet of A4, Letter or more
  two_up: two puzzles share the page
  large_puzzles: several puzzles share the page in large print
  by_suit: the list of cards beside such a puzzle starts a row for each suit
  many: four or six puzzles share it
  six_up: six puzzles share it
  wide: a puzzle's room is wider than it is high
  narrow: the page, or a puzzle's part of it, is under 30 ems wide
  compact: a puzzle in a book is short of room, or is a worked example
  small: it is both wide and short of room
  few_ranks: the deck has at most eight ranks
  beside: the rules fit beside the table of such a deck
  tall_table: those cards have only a narrow strip beside the grid
  roomy: there is room for the rules to have a heading, pictures and tips
  past_easy: a puzzle on the page is harder than easy, and no card is left over
  tall_clues: the puzzle did not fit, and is being tried with more lines for its column clues
  cramped: the puzzle did not fit, and is being tried without what it can spare
  terse: it is being tried with the meanings of its clues, but not their names
  turned: it is being tried with its column clues on their sides
  listed: it is being tried with its cards in a list, not a table
  glossed: it is being tried with the names of its clues, and their meanings apart
  condensed: it is being tried with its rules and clues in narrower letters
  footed: it is being tried with its rules at the foot of the page
  rules_apart: it is being tried with its rules on pages of their own
  broad_clues: it is being tried so, with more room for its clues, which English never is
  squeezed: "never set, since no letter is narrower than when condensed"
  long_clues: the clues take more letters than they do in English
  short_deck: the deck has no court cards, so an ace is a one
  small_grids: solutions are packed closer, since their grids or their puzzles are small
  spacious: the page has so few hints or solutions that their grids are enlarged to fill it
  lone: it has only one
  large_solutions: the page has solutions in large print
  pieces: the cards to place are printed to be cut out
  framed: this card is of a pack whose cards have a frame in their colour
  number_only: a solution's caption has no room for the kind of puzzle
  in_table: this is a row of the table of cards
  absent: this place in that table has no card to place
  sketched: this rule has a picture
  name_line: there is a line for a name and a date
  fillable: the empty cells can be typed in
  example: the puzzle is a worked example
  solved: the grid is a solution
  whole_route: the hint is the route in words
  marked: the hint or the cell of a route needs cards to be ruled out first
  only_place: it needs that technique
  in_corner: the route's numbers keep to the corners of their cells, since the cards are numbers too
  beside_route: the hint starts beside its route, and so cannot take the full width
  goes_on: the hint is a further paragraph of the one before
  continued: the puzzle's route and first hints are on the page before
blanks:
  meaning: what the clue of this row or column means
  symbol: the symbol of the suit in this row of the table
  nudge: the hint with its cell names marked as bold
  route_key: how to read hints, on their first page
  route_key_short: the same, for a narrow page
  typing_advice: how to type a card in a fillable cell
  title: the title over the page
  seed: the seed that made the puzzles
  version: the version of printkit
  page: the number of this page
  pages: how many pages there are
  puzzle_page: the page of a book that has this puzzle
  hint_page: the page that has its hints
  solution_page: the page that has its solution
  puzzle_link: the puzzle's page again, if the book has links
  hint_link: likewise for its hints
  solution_link: likewise for its solution
lists:
  ranks: {description: "the deck's ranks in their order, in the first row of the table"}
  how_to_play:
    description: the layout's word 'rules', if the rules go here
    flags: {allowed: the rule's picture shows what is allowed}
    lists:
      sketch:
        description: the cells of that picture, from the layout's word 'sketches'
        blanks: {card: the cell's card, suit: the name of its colour}
  piece_rows:
    description: a puzzle's cards to place in rows, if they are to be cut out
    lists:
      cards: {description: the cards of the row, blanks: {card: the card, suit: the name of its colour}}
  techniques:
    description: the techniques that the hints use, before the first route
    blanks: {technique: its name marked as bold and what it means}
  steps: {description: "the hints of a puzzle, or the steps of a worked example"}
  puzzles:
    description: the puzzles on this page
    with: level
    flags:
      spares: some of the cards to place are left over
    blanks: &heading
      kind: the name of the kind of puzzle
      number: the puzzle's number
    lists:
      rows: &rows
        description: the rows of the grid
        blanks: {label: the row's number, clue: the name of its clue}
        lists:
          cells:
            description: its cells
            flags: {given: the cell's card is given, answer: it shows an answer}
            blanks:
              cell: the cell's name
              card: its card
              suit: the name of that card's colour
              field: the name of its form field
              field_label: what a screen reader calls that
      columns: &columns
        description: the columns of the grid
        flags: {first: it is the first}
        blanks: {label: the column's letter, clue: the name of its clue}
      cards: &cards
        description: the cards to place
        blanks: {card: the card, suit: the name of its colour}
      suits:
        description: the same cards, suit by suit
        lists: {cards: *cards}
      table:
        description: a row of ranks, and then a row for each suit with a place for every rank
        blanks: {suit: the name of the suit's colour}
        lists: {cards: *cards}
      clues:
        description: the clues that the puzzle uses
        blanks: {clue: the clue's name, meaning: the layout's word that has its English name}
  hints:
    description: the puzzles whose hints are on this page
    with: level
    flags: {small_grid: the grid is at most five cells wide}
    blanks: *heading
    lists:
      route_columns: {description: the letters of the columns}
      route:
        description: the rows of the route
        lists:
          stops:
            description: its cells
            blanks: {stop: an empty cell's number in the order of solving}
  solutions:
    description: the puzzles whose solutions are on this page
    with: level
    blanks: *heading
    lists: {rows: *rows, columns: *columns}
