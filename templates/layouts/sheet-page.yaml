description: The margins and title of every puzzle, hint and solution page.
part: puzzles

lengths:
  page_gap: 0.9em
  title_size: 1.5em
  title_height: 2em

boxes:
  page:
    padding: 12mm 13mm 9mm 13mm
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
