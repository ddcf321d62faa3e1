description: What the faces with things to count share. They extend this one.
extends: face-number

# A child counts every symbol. So a deck of one suit has none in its corners, and a 0 names its suit in words.
boxes:
  index_symbol: {when: [symbol, several_suits], cases: {zero: {unless: zero}}}
  far_symbol: {when: [symbol, several_suits], unless: zero}
  suit_name: {when: [zero, several_suits], right: 6.5%, top: 5%, width: 56%, height: 8%, twin: yes, text: "{suit}",
              size: 84%, face: semibold, colour: "{colour}", align: right, valign: middle, wrap: no}
