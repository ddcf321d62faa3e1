description: Puzzle, hint and solution pages. The layout of each kind of puzzle extends this one.
extends: [sheet-page, sheet-puzzle, sheet-answers, sheet-hints, sheet-solutions, sheet-grid]

words:
  rules: []

boxes:
  # The room for the grid, with padding for its labels. A kind of puzzle that has clues changes this.
  board:
    min_height: 62%
    padding: 1.6em 1.6em 0 1.6em
    cases:  # Later cases win, and a layout that extends this one keeps their order.
      book: {}
      wide: {width: 59%, padding: 1.4em 0 0 1.4em}
      large_print: {min_height: 50%, padding: 1.2em 1.2em 0 1.2em}
      example: {min_height: 45%}
      narrow: {padding: 1.2em 0 0 1.2em}
      small: {width: 66%}

  # The footer is written last, so that it comes below whatever the page holds.
  footer: {in: page, unless: book, stack: across}
  source:
    in: footer
    width: fill
    text: "printkit {version}"
    size: 0.75em
    colour: muted
    cases:
      seed: {text: "printkit {version} · seed {seed}"}
  page_number: {in: footer, text: "{page} / {pages}", size: 0.75em, colour: muted}
