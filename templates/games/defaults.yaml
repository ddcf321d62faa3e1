description: What every game has unless it says otherwise.
title: Cards
names: !say deck.names
players: !say deck.players
size: poker
mat_gap: 4mm
mat_clearance: 1mm

layouts:
  face: face-numeral
  face_with_picture: face-picture
  face_with_text: face-text
  back: back-lattice
  back_with_picture: back-picture
  back_with_text: back-text
  ruler: card-ruler
  rules: kit-rules
  pile: kit-pile
  move: kit-move
  mat: kit-mat
  pattern: kit-pattern
  place: kit-place
  lane: kit-lane
  rules_card: kit-rules-card
  record: kit-record
  score: kit-score
  box: kit-box
  sheet: kit-sheet
  joins: kit-joins
  deals: deal-sheet
  deal_card: deal-card

# These sections come first, whichever file writes them.
rules: {aim: null, pieces: null, setup: null}

# Symbols for any game's suits. Each is one outline, so that it can be printed solid or hollow.
shapes:
  spade: M 50 0 C 60 18 94 36 94 60 C 94 83 63 88 53 68 C 54 85 58 93 67 100 H 33 C 42 93 46 85 47 68 C 37 88 6 83 6 60 C 6 36 40 18 50 0 Z
  heart: M 50 98 C 40 76 3 54 3 28 C 3 -2 42 -6 50 24 C 58 -6 97 -2 97 28 C 97 54 60 76 50 98 Z
  diamond: M 50 0 Q 67 28 90 50 Q 67 72 50 100 Q 33 72 10 50 Q 33 28 50 0 Z
  club: M 39 42 A 22 22 0 1 1 61 42 A 22 22 0 1 1 53 68 C 54 85 58 93 67 100 H 33 C 42 93 46 85 47 68 A 22 22 0 1 1 39 42 Z
  flower: M 32.4 29.7 A 19.5 19.5 0 1 1 67.6 29.7 A 19.5 19.5 0 1 1 78.5 63.3 A 19.5 19.5 0 1 1 50 84 A 19.5 19.5 0 1 1 21.5 63.3 A 19.5 19.5 0 1 1 32.4 29.7 Z
  drop: M 50 0 C 60 22 86 41 86 64 A 36 36 0 0 1 14 64 C 14 41 40 22 50 0 Z
  tree: M 50 0 L 73 31 H 64 L 84 57 H 73 L 94 84 H 58 V 100 H 42 V 84 H 6 L 27 57 H 16 L 36 31 H 27 Z
  star: M 50 2 L 65.3 33.5 L 100 38.3 L 74.7 62.5 L 80.9 97 L 50 80.5 L 19.1 97 L 25.3 62.5 L 0 38.3 L 34.7 33.5 Z
  moon: M 52 2 A 48 48 0 1 0 97 68 A 41 41 0 0 1 52 2 Z
  bell: M 50 0 A 7 7 0 0 1 57 9 C 90 16 72 58 95 74 V 83 H 63 A 13.4 13.4 0 1 1 37 83 H 5 V 74 C 28 58 10 16 43 9 A 7 7 0 0 1 50 0 Z
  shield: M 50 0 Q 68 13 92 13 C 94 56 82 84 50 100 C 18 84 6 56 8 13 Q 32 13 50 0 Z
  leaf: M 95 3 C 100 60 70 98 24 84 L 11 98 L 3 91 L 16 76 C 0 30 40 0 95 3 Z
  gem: M 23 8 H 77 L 100 38 L 50 97 L 0 38 Z
