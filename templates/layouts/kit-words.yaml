description: The sentences that a rule sheet builds from a game's deal, inks and parts. The rule sheet extends this.

words:
  and: "{others} and {last}"

  # The diagram's key. `several_places` may also use {plural}.
  several_places: "{count} {lower_case_plural}"
  one_card: "{count} card"
  cards_counted: "{count} cards"
  deal_nothing: empty.
  deal: "{cards}, {facing}."
  deal_to_each: "{cards} each, {facing}."
  deal_to_one: "one of them gets {cards}, {facing}."
  deal_to_some: "{filled} of them get {cards} each, {facing}."
  deal_unevenly: "{counts} cards, {facing}."
  deal_the_rest: "the rest, {facing}."
  face_up_all: face up
  face_up_top: all face down but the last of each
  face_up_none: face down

  # What {red} and {black} become in a game's text.
  outlined: outlined
  solid: solid
  first_colour: one colour
  second_colour: the other colour
  colour_black: black
  colour_grey: grey
  colour_red: red
  colour_orange: orange
  colour_brown: brown
  colour_yellow: yellow
  colour_green: green
  colour_blue: blue
  colour_purple: purple
  colour_pink: pink

  # The opening panel. In quotes, \_ is a space at which no line breaks.
  part_on_page: "{part} (page\_{first})"
  part_on_pages: "{part} (pages\_{first}–{last})"
  part_rules: rules
  part_cards: cards
  part_mat: mat
  part_score: score sheet
  part_box: box
  long_edge: long edge
  short_edge: short edge
  print_duplex: Print on both sides, flipping on the {edge}, then cut out.
  print_separate: Turn the sheets over on the {edge}, print the backs, then cut.
  print_fold: Fold each sheet on its dashed line, glue it, then cut.
  print_none: Cut them out along the guides.
