description: A back of stars.
extends: back

shapes:
  motif: >-
    M 50 4 L 63.5 17.5 H 82.5 V 36.5 L 96 50 L 82.5 63.5 V 82.5 H 63.5 L 50 96 L 36.5 82.5 H 17.5 V 63.5
    L 4 50 L 17.5 36.5 V 17.5 H 36.5 Z M 50 26 A 24 24 0 0 0 50 74 A 24 24 0 0 0 50 26 Z
  inlay: M 50 33 Q 53 47 67 50 Q 53 53 50 67 Q 47 53 33 50 Q 47 47 50 33 Z

# A layout for the back of a card is given:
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
#   titled (flag): the user wants the title on the backs
#   whole_picture (flag): the picture is to be shown whole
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
#   {picture}: the file of the back's picture
#   suits (list): the deck's suits
#       outlined (flag): the suit is printed hollow
#       {suit}: the suit's name
#       {symbol}: the name of its shape
#       {colour}: its ink
#       {fill}: its ink, or the paper's colour if it is hollow
#   frames (list): the frames of ten that count out the rank
#       cells (list): its ten cells
#           filled (flag): the cell holds a counter
