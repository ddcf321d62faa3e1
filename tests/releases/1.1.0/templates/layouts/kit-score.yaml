words_from: layouts/kit-score  # Words that you leave unchanged follow the run's language.
description: A kit's score sheet.
extends: kit-page
part: score

boxes:
  description: {when: null, text: Score sheet}
  note: {in: page, when: note, text: "{note}"}
  table: {in: page, height: fill, stack: down, stroke: "{cloth}", line: 1.25pt}
  head: {in: table, height: 2.8em, stack: across, fill: "{wash}", cases: {low_ink: {fill: null}, large_print: {height: 2em}}}
  corner: &label {in: head, width: 5.5em, padding: 0 0.3em, text: "{row}", face: bold, colour: "{cloth}", align: centre,
                  valign: middle, leading: 1, stroke: line, line: 0.5pt}
  column: {<<: *label, each: columns, width: fill, text: "{item}"}
  name_hint: {in: column, unless: [named, large_print], padding: 0.2em 0, text: Name, size: 0.7em, colour: muted}
  row: {in: table, each: rows, height: fill, stack: across}
  number: {<<: *label, in: row, text: "{item}", face: regular, colour: muted}
  last_row: {in: table, each: last_rows, height: fill, stack: across, fill: "{wash}", cases: {low_ink: {fill: null}}}
  last_label: {<<: *label, in: last_row, text: "{item}"}
  cell: {in: [row, last_row], each: columns, width: fill, stroke: line, line: 0.5pt}

# A layout for the score sheet is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   full_bleed (flag): the cards are printed with a bleed
#   tight (flag): the layout did not fit, and is being tried again with more of its room for words
#   cramped (flag): it did not fit even so, and is being tried without what it can spare
#   frugal (flag): ink is to be spared, as in low ink, in grey or with the user's own inks
#   named (flag): the game names the columns
#   {title}: the game's title
#   {description}: its subtitle
#   {players}: how many can play
#   {credit}: where the game comes from
#   {cards}: the number of cards in the deck
#   {cloth}: the colour of the game's mat
#   {weave}: a slightly lighter shade of it
#   {soft}: a light shade
#   {wash}: a very pale shade
#   {emblem}: the name of the game's emblem
#   {row}: what a row stands for
#   {note}: how to keep the score
#   suits (list): the deck's suits
#       outlined (flag): the suit is printed hollow
#       {suit}: the suit's name
#       {symbol}: the name of its shape
#       {colour}: its ink
#       {fill}: its ink, or the paper's colour if it is hollow
#   columns (list): the heading of each column
#   rows (list): the number of each row
#   last_rows (list): the name of each row at the foot
