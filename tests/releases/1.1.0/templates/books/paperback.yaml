words_from: books/paperback  # Words that you leave unchanged follow the run's language.
description: 200 puzzles with hints in a 6 x 9 in paperback, for a print service.
title: Cardoku & CrossCards
subtitle: Logic puzzles with playing cards
# author: Your name
# copyright: "© 2027 Your name"
# isbn: your ISBN
# seed: 1  # fixes the puzzles, so that you can make the same book again
# volume: 2
# exclude: [volume-1-puzzles.jsonl]  # no puzzle of these will appear
# dedication: For the Tuesday Club
# about_author: A few words about you.
# also_by: [Your first book, Your second]
cover: bold  # or classic, tiles or playful
# cover_colour: "#1f4fa8"
# cover_picture: cover.jpg
introduction: |
  All you need for this book is a pencil. Each puzzle is a grid of playing cards with some of them lifted out,
  and your task is to put them back.

  The book is a ladder. It starts with small grids, each chapter opens with its gentlest puzzles, and a short
  lesson shows you every new technique just before you need it.

  Every puzzle has exactly one solution, and you can reach it by reasoning alone. If you are stuck, turn to the
  hints before the solutions. They say where to look, and leave the rest to you.
blurb: |
  Love Sudoku? Meet its cousins from the card table.

  In Cardoku, you fit cards into a grid so that no number repeats in a line and neighbours never match.
  In CrossCards, each row and column asks for something, such as a pair or four of a suit.
page: 6x9in
binding: kdp  # or lulu
stock: white  # or cream, standard colour or premium colour
hints: yes
sections:  # add "library: any" to a section without a grid to use ready-made puzzles
  - {kind: cardoku, grid: 4, level: easy, count: 6}
  - {kind: cardoku, grid: 5, level: easy, count: 6}
  - {kind: cardoku, grid: 6, level: easy, count: 6}
  - {kind: cardoku, level: easy, count: 12}
  - {kind: cardoku, level: medium, count: 25}
  - {kind: cardoku, level: hard, count: 25}
  - {kind: cardoku, level: expert, count: 20}
  - {kind: crosscards, level: easy, count: 30}
  - {kind: crosscards, level: medium, count: 25}
  - {kind: crosscards, level: hard, count: 25}
  - {kind: crosscards, level: expert, count: 20}
