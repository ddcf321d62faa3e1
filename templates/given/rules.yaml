description: a page of the rule sheet
with: game
flags:
  first: this is the first page
  last: this is the last page
drawings:
  diagram: the table as it is dealt
lists:
  sections:
    description: the sections on this page
    flags:
      shows_suits: the section shows the suits
      shows_icons: it shows the cards that have icons
      shows_table: it shows the diagram
    blanks:
      heading: its heading
    lists:
      paragraphs:
        description: its paragraphs
        flags: {listed: the paragraph is an item of a list}
        blanks: {lead: the words before its colon, text: the rest of it}
  key:
    description: each kind of place in the diagram
    blanks: {label: its name, dealt: what is dealt to it, about: what it is for}
  icons: {description: one card for each icon, with: card}
