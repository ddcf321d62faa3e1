description: a page of a book, or a piece of its cover
with: level
flags:
  ground: the colour under a cover is being drawn
  cover: the front cover is being drawn
  back_cover: the back cover
  spine: the spine
  barcode: the space for a barcode
  title_page: the title page
  imprint: the page behind the title page
  contents: a page of the contents
  prose: a page of text
  opener: the page that opens a chapter
  sheet: a page of puzzles, hints or solutions
  notes: a page for notes
  blank: an empty page
  verso: the page is a left-hand one
  framed: the cover stops short of the paper's edge
  wrapped: the cover wraps round the spine
blanks:
  title: the book's title
  subtitle: its subtitle
  author: its author
  copyright: its copyright notice
  isbn: its ISBN
  picture: the file of the cover's picture
  seed: the seed that chose its puzzles
  version: the version of printkit
  page: the number of this page
  head: its running head
  heading: the heading of its chapter, on the chapter's first page
  detail: the line under the heading of an opener
drawings:
  body: the puzzles, hints or solutions of a sheet
lists:
  rows:
    description: the rows of the contents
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
