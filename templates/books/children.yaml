description: Small grids with big cells for children of about eight and up, to fold and staple.
title: !say books.children.title
subtitle: !say books.children.subtitle
cover: playful
pack: numbers  # or standard, for playing cards
dedication: !say books.children.dedication
introduction: !say books.children.introduction
blurb: !say books.children.blurb
binding: booklet
text_size: 10pt
hints: yes
sections:
  - {title: !say books.children.small, kind: cardoku, grid: 4, level: easy, count: 7}
  - {title: !say books.children.middling, kind: cardoku, grid: 5, level: easy, count: 7}
  - {title: !say books.children.large, kind: cardoku, grid: 6, level: easy, count: 5}
  - {title: !say books.children.harder, kind: cardoku, grid: 4, level: medium, count: 2}
  - {title: !say books.children.harder, kind: cardoku, grid: 5, level: medium, count: 2}
  - {title: !say books.children.harder, kind: cardoku, grid: 6, level: medium, count: 1}
