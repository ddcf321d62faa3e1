words_from: layouts/cardoku  # Words that you leave unchanged follow the run's language.
description: Cardoku sheets, with their hint and solution pages.
extends: sheet

words:
  game: cardoku
  about: ["Some cards have been lifted out of the grid. Put each one back in an empty cell, so that three
    rules hold. There is only one answer, and you never need to guess."]
  advice: []
  rules:
    - "Fill each empty cell from the **cards to place**. Use no card twice."
    - "No row or column has the **same rank** (number or letter) twice."
    - "Cards that touch never have the **same suit** (symbol)."
    - "Cards that touch are never **one rank apart**, like 3 and 4."
  # A picture for each of those rules: right or wrong, and then its cells.
  sketches: ["", wrong 5♠ . 5♥, wrong 2♣ 6♣ ., wrong . 3♠ 4♦]
  all_used: None is left over.
  tips:
    - "Cards **touch** if they share a side. Corners do not count."
    - "**To start,** pick an empty cell and test every card there. If only one fits, write it and cross it
      off. If not, try another cell."
  # For a page with no room for those
  brief_rules:
    - "Put a card in each empty cell, and use none twice."
    - "No row or column has the **same rank** twice."
    - "Cards that share a side never have the **same suit**."
    - "Cards that share a side are never **one rank apart**."
  ring_note: "Ranks form a ring, so **A** may not touch **2** or **K**."
  ace_note: "**A** counts as 1, so **A** and **2** may not touch."

boxes:
  # The order of ranks, under the table's row of them
  rank_note:
    in: tray
    unless: [many, tall_table]
    text: "{ring_note}"
    size: rule_size
    leading: rule_leading
    padding: rank_note_padding
    cases:
      short_deck: {text: "{ace_note}"}
      footed: {when: book}
      condensed: {condense: 0.75}
      squeezed: {condense: 0.56}
  page_rank_note: {in: [page_notes, foot_notes], text: "{ring_note}", size: rule_size, padding: rank_note_padding,
                   cases: {short_deck: {text: "{ace_note}"}, squeezed: {condense: 0.56}}}

lengths:
  rank_note_padding: {usual: 0.2em 0 0 0, cramped: 0}

# A layout for a page of puzzles, hints or solutions is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   book (flag): the page is in a book, which has its own margins and page numbers
#   bare (flag): the page is one puzzle or solution, to be cropped and pasted
#   full_page (flag): one puzzle has a whole sheet of A4, Letter or more
#   two_up (flag): two puzzles share the page
#   many (flag): four or six puzzles share it
#   six_up (flag): six puzzles share it
#   wide (flag): a puzzle's room is wider than it is high
#   narrow (flag): the page, or a puzzle's part of it, is under 30 ems wide
#   compact (flag): a puzzle in a book is short of room, or is a worked example
#   small (flag): it is both wide and short of room
#   few_ranks (flag): the deck has at most eight ranks
#   beside (flag): the rules fit beside the table of such a deck
#   tall_table (flag): those cards have only a narrow strip beside the grid
#   roomy (flag): there is room for the rules to have a heading, pictures and tips
#   past_easy (flag): a puzzle on the page is harder than easy, and no card is left over
#   cramped (flag): the puzzle did not fit, and is being tried without what it can spare
#   terse (flag): it is being tried with the meanings of its clues, but not their names
#   turned (flag): it is being tried with its column clues on their sides
#   listed (flag): it is being tried with its cards in a list, not a table
#   glossed (flag): it is being tried with the names of its clues, and their meanings apart
#   condensed (flag): it is being tried with its rules and clues in narrower letters
#   footed (flag): it is being tried with its rules at the foot of the page, which English never is
#   squeezed (flag): it is being tried with letters that are narrower still, which English never is
#   long_clues (flag): the clues take more letters than they do in English
#   short_deck (flag): the deck has no court cards, so an ace is a one
#   small_grids (flag): solutions are packed closer, since no grid on the page is over five cells wide
#   spacious (flag): a loose sheet has so few hints or solutions that their grids can be larger
#   number_only (flag): a solution's caption has no room for the kind of puzzle
#   in_table (flag): this is a row of the table of cards
#   absent (flag): this place in that table has no card to place
#   sketched (flag): this rule has a picture
#   name_line (flag): there is a line for a name and a date
#   fillable (flag): the empty cells can be typed in
#   example (flag): the puzzle is a worked example
#   solved (flag): the grid is a solution
#   whole_route (flag): the hint is the route in words
#   marked (flag): the hint or the cell of a route needs cards to be ruled out first
#   only_place (flag): it needs that technique
#   {meaning}: what the clue of this row or column means
#   {symbol}: the symbol of the suit in this row of the table
#   {nudge}: the hint with its cell names marked as bold
#   {typing_advice}: how to type a card in a fillable cell
#   {title}: the title over the page
#   {seed}: the seed that made the puzzles
#   {version}: the version of printkit
#   {page}: the number of this page
#   {pages}: how many pages there are
#   {puzzle_page}: the page of a book that has this puzzle
#   {hint_page}: the page that has its hints
#   {solution_page}: the page that has its solution
#   {puzzle_link}: the puzzle's page again, if the book has links
#   {hint_link}: likewise for its hints
#   {solution_link}: likewise for its solution
#   ranks (list): the deck's ranks in their order, in the first row of the table
#   how_to_play (list): the layout's word 'rules', if the rules go here
#       allowed (flag): the rule's picture shows what is allowed
#       sketch (list): the cells of that picture, from the layout's word 'sketches'
#           {card}: the cell's card
#           {suit}: the name of its colour
#   steps (list): the hints of a puzzle, or the steps of a worked example
#   puzzles (list): the puzzles on this page
#       spares (flag): some of the cards to place are left over
#       {level}: the level's name
#       {kind}: the name of the kind of puzzle
#       {number}: the puzzle's number
#       meter (list): one step for each level
#           reached (flag): the puzzle is at least this hard
#       rows (list): the rows of the grid
#           {label}: the row's number
#           {clue}: the name of its clue
#           cells (list): its cells
#               given (flag): the cell's card is given
#               answer (flag): it shows an answer
#               {cell}: the cell's name
#               {card}: its card
#               {suit}: the name of that card's colour
#               {field}: the name of its form field
#               {field_label}: what a screen reader calls that
#       columns (list): the columns of the grid
#           first (flag): it is the first
#           {label}: the column's letter
#           {clue}: the name of its clue
#       cards (list): the cards to place
#           {card}: the card
#           {suit}: the name of its colour
#       suits (list): the same cards, suit by suit
#           cards (list): the cards to place
#               {card}: the card
#               {suit}: the name of its colour
#       table (list): a row of ranks, and then a row for each suit with a place for every rank
#           {suit}: the name of the suit's colour
#           cards (list): the cards to place
#               {card}: the card
#               {suit}: the name of its colour
#       clues (list): the clues that the puzzle uses
#           {clue}: the clue's name
#           {meaning}: the layout's word that has its English name
#   hints (list): the puzzles whose hints are on this page
#       small_grid (flag): the grid is at most five cells wide
#       {level}: the level's name
#       {kind}: the name of the kind of puzzle
#       {number}: the puzzle's number
#       meter (list): one step for each level
#           reached (flag): the puzzle is at least this hard
#       route_columns (list): the letters of the columns
#       route (list): the rows of the route
#           stops (list): its cells
#               {stop}: an empty cell's number in the order of solving
#   solutions (list): the puzzles whose solutions are on this page
#       {level}: the level's name
#       {kind}: the name of the kind of puzzle
#       {number}: the puzzle's number
#       meter (list): one step for each level
#           reached (flag): the puzzle is at least this hard
#       rows (list): the rows of the grid
#           {label}: the row's number
#           {clue}: the name of its clue
#           cells (list): its cells
#               given (flag): the cell's card is given
#               answer (flag): it shows an answer
#               {cell}: the cell's name
#               {card}: its card
#               {suit}: the name of that card's colour
#               {field}: the name of its form field
#               {field_label}: what a screen reader calls that
#       columns (list): the columns of the grid
#           first (flag): it is the first
#           {label}: the column's letter
#           {clue}: the name of its clue
