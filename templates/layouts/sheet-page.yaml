description: The margins and title of every puzzle, hint and solution page.
part: puzzles

lengths:
  page_margins: {usual: 12mm 13mm 9mm 13mm, cramped: 9mm 9mm 7mm 9mm, bare: 0}
  page_gap: {usual: 0.7em, cramped: 0.4em}
  title_size: 1.5em
  title_height: 2em

boxes:
  page:
    padding: page_margins
    stack: down
    gap: page_gap
    cases:
      book: {padding: 0}
  title:
    in: page
    when: title
    height: title_height
    text: "{title}"
    size: title_size
    face: semibold
    colour: accent
    align: centre
    leading: 1.1
