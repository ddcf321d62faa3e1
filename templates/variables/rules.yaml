with: [game, cloth]
flags:
  first: this is the first page
  last: this is the last page
  making: the kit has other parts to print and assemble
  two_files: those for paper and those for card are in separate files
  has_cards: the kit has the cards
  has_more: it has a mat or a box
  many_parts: the kit has the parts of a solitaire, which make its lists of parts long
  has_odds: the sheet ends with a solitaire's odds
blanks:
  emblem: the name of the game's emblem
  on_paper: the parts to print on paper, with their pages
  on_card: the parts to print on card
  how_to_print: how the backs get onto the cards
drawings:
  diagram: the table as it is dealt
lists:
  sections:
    description: the sections on this page
    flags:
      shows_suits: the section shows the suits
      shows_icons: it shows the cards that have icons
      shows_table: it shows the diagram
      low_table: the diagram is one row of piles
      tall_table: the diagram has five rows or more
      wide_table: it has fewer, and nine columns or more
      pair_of_examples: it has two examples
      trio_of_examples: its examples go best three to a row
    blanks:
      heading: its heading
    lists:
      paragraphs:
        description: its paragraphs
        flags: {listed: the paragraph is an item of a list}
        blanks: {lead: the words before its colon, text: the rest of it}
      examples:
        description: its examples of moves
        flags:
          illegal: the move is not allowed
          approved: it is allowed, and another in the section is not
          squat: its cards are about square
          several_rows: its cards lie in several rows
        blanks: {caption: why it is allowed or not}
        drawings: {scene: its cards}
  key:
    description: each kind of place in the diagram
    blanks: {label: its name, dealt: what is dealt to it, about: what it is for}
    drawings: {sample: "one such place, if it has a look"}
  icons: {description: one card for each icon, with: card}
