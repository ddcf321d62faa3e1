with: [level, pack]
flags:
  has_deals: the book has deals of a solitaire
  only_deals: it has no puzzles
  ground: the colour under a cover is being drawn
  cover: the front cover is being drawn
  back_cover: the back cover
  spine: the spine
  reads_up: the language letters a spine from bottom to top
  barcode: the space for a barcode
  title_page: the title page
  imprint: the page behind the title page
  contents: a page of the contents
  prose: a page of text
  opener: the page that opens a chapter
  sheet: a page of puzzles, hints or solutions
  key: a page of a class's answer key
  notes: a page for notes
  blank: an empty page
  verso: the page is a left-hand one
  framed: the cover stops short of the paper's edge
  wrapped: the cover wraps round the spine
  over_picture: the user's picture fills this piece of the cover
  brief: the back has room for its sample puzzle, but not for its cards to place
  cramped: the cover did not fit, and is being tried again without what it can spare
  bare: it still did not fit, and is being tried without a puzzle
  signed: the cover names an author or a volume
  single: the book has one puzzle
  dedication: the page of text is the dedication
  one_ink: the pages inside are printed in one ink
  airy: the contents have room to be spaced out
  tailpiece: the page has room for an ornament below its text
  emblem: the opener has room for an ornament above its heading
  openers: the book's chapters have opening pages
  made_with: the book says what made it
  fillable: its puzzles can be filled in on screen
blanks:
  deal_name: "on the page that opens a section of deals, the name of its first"
  games: "on the back of a book of deals alone, the names of its games"
  title: the book's title
  subtitle: its subtitle
  volume: its number in a series
  count: how many puzzles it has, on the cover
  counted: that number with its noun
  under_count: that noun alone
  levels: their levels, on the cover
  kind: the kind of the back's puzzle
  aim: what to do in it
  worked: the card that is placed in it already, if any
  other_kinds: what the book holds beside the kind of puzzle on its back
  summary: both of those in one line
  author: its author
  copyright: its copyright notice
  isbn: its ISBN
  first_digit: the digit before its barcode
  left_digits: the six under the barcode's left half
  right_digits: the six under its right half
  picture: the file of the cover's picture
  typing_advice: how to type a card, if its puzzles can be filled in
  seed: the seed that chose its puzzles
  version: the version of printkit
  page: the number of this page
  head: its running head
  heading: the heading of its chapter, on the chapter's first page
  detail: the line under the heading of an opener
  note: a sentence on the level, on an opener
  grids: the sizes of its grids, if some are small
drawings:
  opening: "on the front of a book of deals alone, its first deal"
  picture_room: where a picture behind the front cover goes, if it is shown whole
  bars: the bars of the ISBN's barcode, unless a service prints its own
  body: the puzzles, lesson, hints or solutions of a sheet
lists:
  rows:
    description: the rows of the contents
    flags: {minor: the row is for a lesson within a chapter}
    blanks:
      chapter: the chapter's title
      detail: which puzzles it holds
      start: its first page
      link: that page again, if the book has links
  paragraphs: &paragraphs
    description: the paragraphs of a page of text
    flags:
      plain: the paragraph is running text
      rule: it is a rule
      subheading: it is a subheading
      defined: it defines a term
    blanks: {text: its text, term: the term that it defines}
  blurb: {<<: *paragraphs, description: the paragraphs on the back cover}
  groups:
    description: the groups that head the columns of an answer key
    blanks: {symbol: the group's symbol, group: its title, detail: the kind and level of its puzzles, copies: how many it gets}
  days:
    description: the rows of that key
    blanks: {day: the day's name}
    lists:
      answers:
        description: each group's puzzle of that day
        blanks: {caption: its number and page}
        drawings: {solution: its solution}
  ticks: {description: the numbers of an opener's puzzles}
  grid:
    description: the rows of the puzzle that this side of the cover shows
    blanks: {clue: what the row's clue means}
    lists:
      cells:
        description: its cells
        flags: {given: the card is printed in the puzzle, answer: it is pencilled in, next: the pencil rests on it}
        blanks: &card {card: the card, rank: its rank, pip: its suit's sign, suit: its suit's colour}
  column_clues:
    description: the columns of that puzzle, if they have clues
    blanks: {clue: what the column's clue means}
  to_place: {description: the cards to place in the back's puzzle, flags: {answer: it is the worked one}, blanks: *card}
  in_brief: {description: the rules of that puzzle}
  hand_1: {description: "a card still to place in the front's puzzle, if there is one", blanks: *card}
  hand_2: {description: a second, blanks: *card}
  hand_3: {description: a third, blanks: *card}
  hand_4: {description: a fourth, blanks: *card}
