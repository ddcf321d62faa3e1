description: Mendicot's number, action and wild cards. No line runs along the edge, so a cut that drifts does not show.
extends: [face, art-mendicot]

# Marks are white on the card's colour, but in colour on white in an outlined suit, in low ink and on the plain Wild.
# Of the two wilds, only the one that makes a player draw has a `short` name.
boxes:
  bleed: {before: index, unless: blank, clip: yes, fill: "{colour}",
          cases: {wild: &white {fill: null}, short: {fill: accent}, symbol: {fill: "{colour}"},
                  outlined: *white, low_ink: *white}}
  ribbon: {in: bleed, when: wild, width: 76%, height: 170%, turn: 32, stack: across, gap: 2.4%,
           cases: {short: {width: 110%, height: 40%, turn: 90, padding: 2.4%, fill: paper}}}
  stripe: {in: ribbon, each: suits, width: fill, fill: "{fill}", stroke: "{colour}", line: 1.2%, cases: {low_ink: *white}}
  frame: {before: index, unless: [blank, wild], width: 94%, height: 67%, aspect: 1, shape: "{symbol}_halo, halo",
          stroke: paper, line: 0.6%, cases: {outlined: &line_drawing {fill: paper, stroke: "{colour}"}, low_ink: *line_drawing}}

  rank: {colour: paper, face: black,
         cases: {short: {left: 0, width: 135%, align: left}, outlined: &inked_text {colour: "{colour}"}, low_ink: *inked_text}}
  rank_bar: {fill: paper, cases: {outlined: &inked {fill: "{colour}"}, low_ink: *inked}}
  index_icon: {top: 6%, left: 0, width: 106%, height: 42%, fill: paper, stroke: null,
               cases: {outlined: *inked, low_ink: *inked,
                       wild: {left: 26%, width: 90%, shape: "{icon}_mark, {icon}", fill: null, stroke: ink, line: 4%}}}
  index_symbol: {top: 62%, fill: paper, width: 76%, cases: {low_ink: {fill: "{fill}"}}}
  far_symbol: {fill: paper, width: 14%, height: 10%, cases: {low_ink: {fill: "{fill}"}}}
  action: {when: icon, unless: cramped, top: 6%, width: 44%, height: 9%, twin: yes, text: "{name}", size: 9%, face: black,
           colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.6,
           cases: {wild: {width: 28%, radius: 7%, fill: paper, stroke: ink, line: 0.6%, colour: ink, padding: 0 3%},
                   short: {left: 36%, width: 56%, size: 7.4%, fill: null, stroke: null, colour: paper, padding: 0},
                   symbol: {left: null, width: 34%, size: 7.4%},
                   outlined: *inked_text, low_ink: *inked_text}}

  # Each suit has a plaque of its own shape.
  medal: {unless: blank, width: 74%, height: 53%, aspect: 1, shape: "{symbol}_plaque, plaque", fill: paper,
          cases: {outlined: {stroke: "{colour}", line: 1.6%}, low_ink: &thin {stroke: "{colour}", line: 0.8%}, wild: *thin}}
  disc: {in: medal, width: 90%, height: 90%, shape: "{symbol}_plaque, plaque", stroke: "{colour}", line: 1%}
  numeral: {in: disc, unless: icon, width: 62%, height: 76%, text: "{rank}", size: 80%, face: black, colour: "{fill}",
            align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.7, line: 2.4%,
            cases: {outlined: {outline: "{colour}"}, short: {unless: wild, width: 68%, text: "{short}", size: 64%}}}
  numeral_bar: {in: disc, when: underlined, bottom: 13.5%, width: 30%, height: 4.5%, radius: 3%, fill: "{colour}"}
  emblem: {in: disc, when: icon, unless: [wild, short], width: 54%, height: 54%, shape: "{icon}", fill: "{fill}",
           line: 2.4%, cases: {outlined: {stroke: "{colour}"}}}
  penalty: {in: disc, when: [wild, short], top: 11%, width: 64%, height: 56%, text: "{short}", size: 56%, face: black,
            colour: accent,
            align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.7}
  choices: {in: disc, when: wild, top: 63%, width: 64%, height: 15%, columns: 4, gap: 2%}
  choice: {in: choices, each: suits, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 7%}
  wild_mark: {in: disc, when: wild, unless: short, top: 16%, width: 44%, height: 44%, shape: "{icon}_mark, {icon}",
              stroke: ink, line: 1.2%, cases: {low_ink: {fill: paper}}}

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
