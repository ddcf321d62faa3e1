description: 200 puzzles with hints in a 6 x 9 in paperback, for a print service.
title: The Big Book of Card Puzzles
subtitle: 200 Cardoku and CrossCards puzzles, from easy to expert
# author: Your name
# copyright: "© 2027 Your name"
# isbn: your ISBN
# cover_picture: cover.jpg
# seed: 1  # fixes the puzzles, so that you can make the same book again
introduction: |
  All you need for this book is a pencil. Each puzzle is a grid of playing cards with some of them lifted out,
  and your task is to put them back.

  Every puzzle has exactly one solution, and you can reach it by reasoning alone. The easy ones ask only which
  card fits a cell. The expert ones ask you to try a card in your head and follow it until something breaks.

  If you are stuck, turn to the hints before the solutions. They say where to look, and leave the rest to you.
blurb: |
  Two kinds of logic puzzle, played with an ordinary deck of cards and a pencil.

  In Cardoku, no card may sit beside its own suit or the next rank. In CrossCards, every row and column must
  make the hand that its clue calls for.

  Four levels, worked examples, hints and full solutions. No guessing is ever needed.
page: 6x9in
binding: kdp  # or lulu
stock: white  # or cream
hints: yes
sections:  # add "library: any" to a section to use ready-made puzzles
  - {kind: cardoku, level: easy, count: 25}
  - {kind: cardoku, level: medium, count: 25}
  - {kind: cardoku, level: hard, count: 25}
  - {kind: cardoku, level: expert, count: 25}
  - {kind: crosscards, level: easy, count: 25}
  - {kind: crosscards, level: medium, count: 25}
  - {kind: crosscards, level: hard, count: 25}
  - {kind: crosscards, level: expert, count: 25}
