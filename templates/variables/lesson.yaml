with: pack
flags:
  book: the page is in a book, which has its own margins and page numbers
  narrow: the page is under 30 ems wide
  airy: it has room for wider gaps
blanks:
  title: the title over the page
  lesson: the name of the lesson or the walkthrough
  heading: "the same, on its first page only"
  version: the version of printkit
  page: the number of this page
  pages: how many pages there are
lists:
  panels:
    description: the rules, techniques or steps on this page
    with: level
    flags:
      framed: it is a rule, a technique or a step
      worded: it has lines of text
      numbered: its lines are steps to take in order
      tried: its cards are each tried in one cell
      samples: its pictures are a few cards and not a puzzle's grid
      labelled_sample: they are a corner of a grid
      tight: they are on a narrow page
      large_grid: its grid is more than five cells wide
      clued: its grid has its clues round it
      beside: there is room for its words beside its pictures
      wide_grids: there is room for a larger grid beside them
      tall_grids: there is room for a larger one still, above them
      full_grids: there is room for one nearly as wide as the page
      title_beside: its title goes there too
    blanks:
      panel_title: its title
      badge: the number of its rule
      answer: the answer to its exercise
      tip: how to spot its technique
    lists:
      lines:
        description: its text
        blanks: {text: the line with its markup, step: the number of the step that it begins}
      cards:
        description: the cards left to place
        flags: &marks
          shaded: it is part of the evidence
          ringed: the card is placed
          struck: the card is ruled out
        blanks: &card {card: the card, suit: the name of its colour}
      figures:
        description: its pictures
        flags:
          judged: it shows a rule kept or broken
          right: the rule is kept
          loose: its cards are not on a grid
          labelled: its rows and columns are named
          one_across: it is one cell wide
          two_across: it is two cells wide
          three_across: it is three cells wide
        blanks: {name: the words above it, caption: the words below it, shade: the colour of its shaded cells}
        lists:
          columns:
            description: its columns
            flags: &line {shaded: its clue is part of the evidence}
            blanks: {label: the column's letter, clue: what its clue means}
          rows:
            description: its rows
            flags: *line
            blanks: {label: the row's number, clue: what its clue means}
            lists:
              cells:
                description: its cells
                flags:
                  <<: *marks
                  suit_sign: it holds only the sign of a suit
                  supposed: a what-if puts the card here
                  circled: it is ringed or supposed
                  crowded: it has more than two notes
                blanks: *card
                lists:
                  notes:
                    description: its pencil notes
                    flags: *marks
                    blanks: *card
