description: a page of puzzles, hints or solutions
flags:
  book: the page is in a book, which has its own margins and page numbers
  two_up: two puzzles share the page
  wide: a puzzle's room is wider than it is high
  narrow: the page is under 30 ems wide
  compact: a book's page has no room for the rules, or shows a worked example
  small: it is both wide and short of room
  name_line: there is a line for a name and a date
  fillable: the empty cells can be typed in
  example: the puzzle is a worked example
  solved: the grid is a solution
  whole_route: the hint is the route in words
  marked: the hint or the cell of a route takes a harder technique
blanks:
  nudge: the hint with its cell names marked as bold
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
        blanks: {label: the row's number, clue: its clue}
        lists:
          cells:
            description: its cells
            flags: {given: the cell's card is given, answer: it shows an answer}
            blanks:
              cell: the cell's name
              card: its card
              suit: the name of that card's colour
              field: the name of its form field
      columns: &columns
        description: the columns of the grid
        blanks: {label: the column's letter, clue: its clue}
      cards: &cards
        description: the cards to place
        blanks: {card: the card, suit: the name of its colour}
      suits:
        description: the same cards, suit by suit
        lists: {cards: *cards}
      clues:
        description: the clues that the puzzle uses
        blanks: {clue: the clue, meaning: the layout's word of the same name}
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
