words_from: layouts/crosscards  # Words that you leave unchanged follow the run's language.
description: CrossCards sheets, with their hint and solution pages.
extends: sheet

words:
  game: crosscards
  about: ["Some cards have been lifted out of the grid. Put each one back in an empty cell, so that every row
    and column holds what its clue says. There is only one answer, and you never need to guess."]
  advice: []
  rules:
    - "Fill each empty cell from the **cards to place**, so that each row and column fits its clue. Use no
      card twice."
    - "The clue is in **bold**, and the words under it are only its name. “3 of a suit” means **at least** 3."
    - "A **run** is ranks that follow on, in the order A, 2, 3 … 10, J, Q, K. Order within a line never
      matters."
    - "An **ace** can be low, and come before the 2."
    - "Or it can be high, and come after the K."
    - "It cannot be both, so K-A-2 is not a run."
  # A picture for each of those rules: right or wrong, and then its cells.
  sketches: ["", "", right 9♠ 7♥ 8♣, right A♥ 2♣ 3♦, right Q♣ K♠ A♦, wrong K♥ A♣ 2♠]
  all_used: None is left over.
  tips:
    - "A card's **rank** is its number or letter, and its **suit** is its symbol. A **pair** is 2 cards of one
      rank."
    - "**To start,** find a row or column with few gaps, and see which cards it still needs."
  # For a page with no room for those
  brief_rules:
    - Make each row and column fit its clue. Use no card twice.
    - "“3 of a suit” means **at least** 3. Order within a line never matters."
    - "7-8-9, A-2-3 and Q-K-A are runs, but K-A-2 is not a run."
  # What each clue means.
  Royal Flush: |-
    10 to ace
    in one suit
  Straight Flush: |-
    run of 5
    in one suit
  Straight Suit: "5 of a suit,\nnot a run of 5"
  Full House Value: |-
    3 of a rank
    and a pair
  Full House Suit: |-
    3 of a suit,
    2 of another
  Straight Sequence: run of 5
  Quad Sequence: run of 4
  Quad Suit: "4 of a suit"
  Quad Values: "4 of a rank"
  Triple Sequence: run of 3
  Triple Suit: "3 of a suit"
  Triple Value: "3 of a rank"
  Two Pairs: "2 pairs"
  A Pair: "2 of a rank"

lengths:
  board_width: {wide: 60%, tall_table: 73%}
  clue_size: {usual: 1.15em, book: 1em, wide: 0.85em, many: 0.8em, cramped: 0.8em}
  clue_leading: {usual: 1.12, cramped: 1}
  row_clue_width: {usual: 8.6em, book: 6.6em, wide: 5.8em, many: 5.6em, large_print: 6.4em, cramped: 6.2em,
                   terse: 5.6em, glossed: 5em}
  row_clue_padding: {usual: 0 0 0 0.7em, book: 0 0 0 0.5em, wide: 0 0 0 0.5em, many: 0 0 0 0.4em, cramped: 0 0 0 0.3em}
  column_clues_height: {usual: 5.7em, book: 5em, wide: 4.4em, many: 5em, cramped: 6.3em, large_print: 5.3em,
                        terse: 3.3em, glossed: 3.3em, turned: 5.6em}
  column_clues_padding: {usual: 0.5em 0 0 0, wide: 0.3em 0 0 0, many: 0.3em 0 0 0, cramped: 0.25em 0 0 0}
  column_clue_padding: {usual: 0 0.3em, book: 0 0.25em, wide: 0 0.25em, many: 0 0.2em,
                        large_print: 0 0.25em, cramped: 0 0.15em, turned: 0}
  meaning_leading: 1.1
  # For clues that are longer than the English ones
  long_clue_size: {usual: 1.1em, book: 0.95em, wide: 0.85em, many: 0.8em, cramped: 0.8em, large_print: 1em}
  long_row_clue_width: {usual: 9.4em, book: 7em, wide: 6.6em, many: 5.8em, large_print: 6.8em, cramped: 6.4em,
                        terse: 5.8em, glossed: 5.4em, condensed: 6.1em}
  long_column_clues_height: {usual: 5.7em, book: 5.8em, wide: 5.6em, many: 5.4em, cramped: 6.3em, large_print: 5.3em,
                             terse: 4.3em, glossed: 3.3em, turned: 5.8em, condensed: 6.1em, squeezed: 5.6em}

boxes:
  # The grid leaves room for its clues. Unless there is room to spare, its cells take the shape of what is left.
  grid:
    left: 0
    top: 0
    right: row_clue_width
    bottom: column_clues_height
    cases:
      long_clues: {right: long_row_clue_width, bottom: long_column_clues_height}
      book: {aspect: null}
      cramped: {aspect: null}
      large_print: {aspect: null}
      many: {aspect: 1}
      bare: {aspect: 1}
      solved: {aspect: 1, right: 0, bottom: 0}

  # A clue is its meaning over its name. Short of room it is the meaning alone, or at last the name and a glossary.
  row_clue:
    in: row
    unless: solved
    left: 100%
    width: row_clue_width
    padding: row_clue_padding
    text: "**{meaning}**\n{clue}"
    size: clue_size
    face: italic
    colour: accent
    valign: middle
    leading: clue_leading
    cases:
      large_print: {condense: 0.85}
      terse: {text: "{meaning}", face: semibold, condense: 0.9}
      glossed: {text: "{clue}", face: semibold}
      long_clues: {width: long_row_clue_width, size: long_clue_size, condense: 0.85}
      condensed: {condense: 0.64, padding: 0 0.3em}
      squeezed: {condense: 0.5}
  column_clues:
    in: grid
    unless: solved
    top: 100%
    height: column_clues_height
    padding: column_clues_padding
    stack: across
    even: yes
    cases: &taller
      long_clues: {height: long_column_clues_height}
  column_clue:
    in: column_clues
    each: columns
    width: fill
    padding: column_clue_padding
    text: "**{meaning}**\n{clue}"
    size: clue_size
    face: italic
    colour: accent
    align: centre
    leading: clue_leading
    cases:
      large_print: {condense: 0.92}
      terse: {text: "{meaning}", face: semibold}
      glossed: {text: "{clue}", face: semibold}
      long_clues: {size: long_clue_size, condense: 0.8}
      condensed: {condense: 0.68}
      squeezed: {condense: 0.5}
      turned: {turn: 90, align: left, valign: middle}
  # The grid's lines run on between the column clues.
  clue_dividers: {in: grid, unless: solved, top: 100%, height: column_clues_height, stack: across, cases: *taller}
  clue_divider: {in: clue_dividers, each: columns, width: fill}
  divider_line: {in: clue_divider, unless: first, left: 0, width: 0, top: 0, bottom: 0,
                 shape: line, stroke: line, line: 0.5pt}

  glossary: {in: panel, when: glossed, unless: [compact, book], stack: down}
  meaning: {in: glossary, each: clues, text: "**{clue}:** {meaning}", size: 0.8em, leading: meaning_leading}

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
