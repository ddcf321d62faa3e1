description: Thirty deals of three solitaires that can be won, on half pages to fold and staple.
title: !say books.solitaire.title
subtitle: !say books.solitaire.subtitle
blurb: !say books.solitaire.blurb
cover_colour: "#14623a"
binding: booklet
openers: no
sections:  # any solitaire that `printkit games` lists, or a game file of your own
  - {game: freecell, level: mixed, count: 12}
  - {game: 8off, level: mixed, count: 12}
  - {game: fours, level: mixed, count: 6}
