description: A standard playing card, with traditional pips, double-headed courts and jokers.
extends: [face-pips, face-joker, art-ace,
          art-king-spades, art-queen-spades, art-jack-spades, art-king-hearts, art-queen-hearts, art-jack-hearts,
          art-king-diamonds, art-queen-diamonds, art-jack-diamonds, art-king-clubs, art-queen-clubs, art-jack-clubs]

shapes:
  # It steps round the indexes.
  court_frame: >-
    M 18 0 H 97 Q 100 0 100 2 V 72 Q 100 74 97 74 H 90 Q 85 74 85 77.2 V 98 Q 85 100 82 100
    H 3 Q 0 100 0 98 V 28 Q 0 26 3 26 H 10 Q 15 26 15 22.8 V 2 Q 15 0 18 0 Z

boxes:
  panel: null
  far_symbol: {unless: court, top: 5%, right: 6%, width: 7%, height: 5%}
  index_symbol: {width: 64%}
  field: {unless: ace, width: 33%, height: 58%}
  pip: {width: 52%, height: 22.5%}

  # The ace of spades has art of its own.
  ace_ring: {when: ace, width: 60%, height: 43%, aspect: 1, shape: "ace_{symbol}, ace_ring", stroke: "{colour}",
             line: 0.35%}
  ace_pip: {in: ace_ring, width: 58%, height: 58%, shape: "ace_{symbol}_pip, {symbol}", fill: "{fill}",
            stroke: "{colour}", line: 1.6%}
  ace_beads: {in: ace_ring, shape: "ace_{symbol}_beads, ace_beads", stroke: "{colour}", line: 0.55%}

  court: {when: court, width: 80%, height: 88.6%, shape: court_frame, stroke: "{colour}", line: 0.5%}
  court_corner: {in: court, right: 3%, top: 2%, width: 15%, height: 9.7%, twin: yes}
  court_pip: {in: court_corner, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 1%,
              cases: {outlined: {line: 7%}}}

  # A court is drawn on a board 100 wide, whose point (50, 78) is the centre of the card. Each part is the art named
  # after its rank and symbol, or else after its rank alone, which is the spades'.
  portrait: {in: court, aspect: 0.641}
  body: &half {in: portrait, top: 0, width: 100%, aspect: 1, twin: yes}
  robe: {in: body, shape: "{rank}_{symbol}_robe, {rank}_robe, none", clip: yes, fill: "{fill}", stroke: ink, line: 0.5%,
         cases: {low_ink: {fill: paper, stroke: "{colour}"}}}
  gold: &part {in: robe, shape: "{rank}_{symbol}_gold, {rank}_gold", stroke: ink, line: 0.5%,
               cases: {low_ink: {fill: paper, stroke: "{colour}"}}}
  sleeves: {<<: *part, in: robe, shape: "{rank}_{symbol}_sleeves, {rank}_sleeves"}
  waist: {<<: *half, twin: no}
  sash: {<<: *part, in: waist, shape: "{rank}_{symbol}_sash, {rank}_sash, none"}
  figure: *half
  hair: {<<: *part, in: figure, shape: "{rank}_{symbol}_hair, {rank}_hair"}
  jewels: {<<: *part, in: figure, shape: "{rank}_{symbol}_jewels, {rank}_jewels"}
  skin: {<<: *part, in: figure, shape: "{rank}_{symbol}_skin, {rank}_skin"}
  features: {<<: *part, in: figure, shape: "{rank}_{symbol}_features, {rank}_features"}
  eyes: {<<: *part, in: figure, shape: "{rank}_{symbol}_eyes, {rank}_eyes, none", cases: {}}
  hat: {<<: *part, in: figure, shape: "{rank}_{symbol}_hat, {rank}_hat"}
  hands: {<<: *part, in: figure, shape: "{rank}_{symbol}_hands, {rank}_hands, none"}

# A layout for the face of a card is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   full_bleed (flag): the cards are printed with a bleed
#   tight (flag): the layout did not fit, and is being tried again with more of its room for words
#   cramped (flag): it did not fit even so, and is being tried without what it can spare
#   outlined (flag): the suit is printed hollow
#   underlined (flag): the rank would read as another upside down
#   wordy (flag): the front of a face, or the text of a back, is a sentence rather than a word or two
#   long_ranks (flag): the deck has numbers of several figures, besides 10
#   uncounted (flag): the layout has no pips for the rank, or else it is no whole number up to 100
#   many_frames (flag): the rank fills more than two frames of ten
#   one_frame (flag): no number in the deck is over ten
#   tall_picture (flag): the user's picture is much taller than it is wide
#   square_picture (flag): it is about square
#   wide_picture (flag): it is wider than it is tall
#   whole_picture (flag): it is to be shown whole
#   whole_and_tall (flag): it is both whole and tall
#   ace (look): an ace
#   court (look): a jack, queen or king
#   blank (look): a spare card to write on
#   wild (look): a wild card
#   joker (look): a joker
#   lady (look): a lady in GlobalCafe
#   gentleman (look): a gentleman in GlobalCafe
#   {title}: the game's title
#   {description}: its subtitle
#   {players}: how many can play
#   {credit}: where the game comes from
#   {cards}: the number of cards in the deck
#   {suit}: the suit's name
#   {symbol}: the name of its shape
#   {colour}: its ink
#   {fill}: its ink, or the paper's colour if it is hollow
#   {rank}: the card's rank
#   {name}: its name, or else its rank
#   {short}: the name as it fits in a corner
#   {icon}: the name of the shape that stands for its rank
#   {look}: the name of its look
#   {on_colour}: a colour for type that lies on the card's colour
#   {deep}: the card's colour, dark enough for type
#   {wash}: a pale shade of it
#   {longest_rank}: the longest number in the deck
#   {picture_focus}: the point of it to keep in view
#   {picture_caption}: its caption
#   {picture}: the file of the card's picture
#   suits (list): the deck's suits
#       outlined (flag): the suit is printed hollow
#       {suit}: the suit's name
#       {symbol}: the name of its shape
#       {colour}: its ink
#       {fill}: its ink, or the paper's colour if it is hollow
#   frames (list): the frames of ten that count out the rank
#       cells (list): its ten cells
#           filled (flag): the cell holds a counter
