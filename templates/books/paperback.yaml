description: 200 puzzles with hints in a 6 x 9 in paperback, for a print service.
title: !say books.paperback.title
subtitle: !say books.paperback.subtitle
# author: Your name
# copyright: "© 2027 Your name"
# isbn: your ISBN
# seed: 1  # fixes the puzzles, so that you can make the same book again
# volume: 2  # repeats no puzzle of volume 1
# exclude: [older-book.pdf]  # no puzzle of these will appear
# dedication: For the Tuesday Club
# about_author: A few words about you.
# also_by: [Your first book, Your second]
cover: bold  # or classic, tiles or playful
# cover_colour: "#1f4fa8"
# cover_picture: cover.jpg
introduction: !say books.paperback.introduction
blurb: !say books.paperback.blurb
page: 6x9in
binding: kdp  # or lulu
stock: white  # or cream, standard colour or premium colour
hints: yes  # or no, or some levels: [hard, expert]
# lessons: rules  # or no
# openers: no  # likewise contents and notes
# front: foreword.pdf  # pages of your own; likewise back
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
