# Groups of variables that several parts share. A part, or a list's entries, takes one by naming it in `with`,
# or in `overridable` if a layout's own words may replace the values.
theme:
  flags:
    low_ink: the theme asks for outlines in place of solid areas
    large_print: the theme is for large print

pack:
  blanks:
    spades_symbol: "the symbol of spades, or of what stands for them in a puzzle's pack"
    spades_colour: the name of its colour
    spades_shape: the name of its shape
    hearts_symbol: likewise for hearts
    hearts_colour: the name of its colour
    hearts_shape: the name of its shape
    diamonds_symbol: likewise for diamonds
    diamonds_colour: the name of its colour
    diamonds_shape: the name of its shape
    clubs_symbol: likewise for clubs
    clubs_colour: the name of its colour
    clubs_shape: the name of its shape

game:
  flags:
    several_suits: the deck has more than one suit
    full_bleed: the cards are printed with a bleed
    tight: the layout did not fit, and is being tried again with more of its room for words
    cramped: it did not fit even so, and is being tried without what it can spare
  blanks:
    title: the game's title
    description: its subtitle
    players: how many can play
    credit: where the game comes from
    cards: the number of cards in the deck
  lists:
    suits: {description: the deck's suits, with: suit}

suit:
  flags:
    outlined: the suit is printed hollow
  blanks:
    suit: the suit's name
    symbol: the name of its shape
    colour: its ink
    fill: its ink, or the paper's colour if it is hollow

card:
  with: suit
  flags:
    underlined: the rank would read as another upside down
  blanks:
    rank: the card's rank
    name: its name, or else its rank
    short: the name as it fits in a corner
    icon: the name of the shape that stands for its rank
    look: the name of its look
  looks:
    ace: an ace
    court: a jack, queen or king
    blank: a spare card to write on
    wild: a wild card
    joker: a joker
    lady: a lady in GlobalCafe
    gentleman: a gentleman in GlobalCafe

side:
  flags:
    wordy: the front of a face, or the text of a back, is a sentence rather than a word or two
  blanks:
    on_colour: a colour for type that lies on the card's colour
    deep: the card's colour, dark enough for type
    wash: a pale shade of it

number:
  flags:
    long_ranks: the deck is an alphabet, or has fractions or numbers of several figures besides 10
    uncounted: the layout has no pips for the rank, or else it is no whole number up to 100
    alphabet: the deck has a run of letters, such as A to Z
    zero: the rank is 0
    many_frames: the rank fills more than two frames of ten
  blanks:
    longest_rank: the longest number in the deck
    numerator: what stands over the bar, if the rank is a fraction
    denominator: what stands under it
    whole_part: its sign and any whole number before it
    longest_term: the longest numerator or denominator in the deck
  lists:
    frames:
      description: the frames of ten that count out the rank
      lists:
        cells:
          description: its ten cells
          flags: {filled: the cell holds a counter}

spot:
  with: suit
  blanks:
    label: the name of the place
    note: the note above it
  looks:
    table: a round table
    chair: a chair at a table
    stool: a stool at a bar

cloth:
  flags:
    frugal: ink is to be spared, as in low ink, in grey or with the user's own inks
  blanks:
    cloth: the colour of the game's mat
    weave: a slightly lighter shade of it
    soft: a light shade
    wash: a very pale shade

level:
  blanks:
    level: the level's name
  lists:
    meter:
      description: one step for each level
      flags: {reached: the puzzle is at least this hard}
