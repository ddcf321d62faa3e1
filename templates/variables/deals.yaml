with: [game, cloth]
flags:
  first: this is the first page of the guide
  book: the page is in a book, which has its own margins and page numbers
  of_solutions: the page has solutions
  two_up: it has more than one deal
  side_by_side: the page has four deals or more
  with_notes: it has room to spare
  short_record: there are so few deals to tick off that each can have a line
  stacked: a solution's pictures need the whole width of the page
blanks:
  emblem: the name of the game's emblem
  own_title: the title that was asked for
  seed: the seed that chose the deals
  version: printkit's version
  note_lines: how many lines for notes there is room for
  page: the page's number
  pages: the number of pages
drawings:
  room: nothing, but measures the width that solutions have
lists:
  notes:
    description: the paragraphs of the rules, of the guide or of the key to the solutions
    flags: {listed: the paragraph is an item of a list}
    blanks: {heading: the heading over it, number: its number as a step, text: its words}
    drawings: {picture: the table as it is dealt}
    lists:
      lines: {description: the lines that are set apart below it}
      piles: {description: the number of each pile that a code uses}
  record:
    description: the deals to tick off
    with: level
    blanks: {deal_name: the deal's name with its number}
  deals:
    description: the deals on this page
    with: level
    blanks:
      deal_name: the deal's name with its number
      nudge: its first few moves
      solution_page: the page of its solution
      solution_link: "that page, in a book for the screen"
    drawings: {opening: the cards as they are dealt}
    lists:
      code:
        description: the rows of its stacking code
        blanks: {letter: the row's name, digits: its digits in fives}
  stages:
    description: the runs of moves on this page
    with: level
    flags:
      begins: the solution begins with this run
      continued: it began on an earlier page
    blanks:
      deal_name: the deal's name with its number
      deal: "printkit's own record of the deal, which is not for printing"
      solution_page: the page on which its solution begins
      solution_link: "that page, in a book for the screen"
      length: how many steps its solution has
      picture_lines: "the height of the picture, in steps of 2 mm"
      picture_caption: the step that the picture follows
    drawings: {picture: the table after these moves}
    lists:
      columns:
        description: the columns of moves
        lists:
          moves:
            description: the moves in this column
            blanks: {number: the move's number, move: the move}
