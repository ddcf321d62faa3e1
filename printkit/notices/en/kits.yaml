# A kit's rule sheet, mat and box.
needs_own_cards: The deal of {title} needs its own cards, so its kit takes no `{name}`. A deck does.
lacks_part: The kit for {title} has no {part} sheet. Its parts are {parts:and}.
needs_play: >-
  The kit for {title} has no '{part}', which takes a solitaire whose 'play' states its rules. Its parts are {parts:and}.
nothing_to_print: None of those `parts` can be made.
part_left_out: "The kit has no '{part}'. {reason}"
no_rules_card: The kit has no rules card, as its words do not fit on cards of {size}. Choose a larger `size` to have one.
no_starter_deals: >-
  The kit has no starter deals, as the model player won none of the first {tried} deals of {title}. Try printkit deals,
  which searches for longer.
example_is_illegal: "the example is shown as allowed, but 'play' forbids it. {reason}"
example_is_legal: >-
  the example is shown as not allowed, but 'play' allows it. If it is about another pile, name that with 'place'.
sign_is_wrong: the sign '{sign}' shows what the place's 'play' does not allow.
sequence_is_illegal: "the place's 'play' does not allow these cards in this order. {reason}"
inherited_picture: >-
  this contradicts the picture that the game inherits as '{path}'. Write your own there, and see that the 'text' of
  the rules agrees too.
paper_too_small: The {part} cannot be shared out over paper of {paper}. Choose a larger `paper`.
no_drawing: there is no {key} '{name}'. {suggestion}
unused_word: nothing uses the word '{name}'. {suggestion}
several_heres: only one place in 'to' can be '{word}'.
no_place_with_suit: none of the places '{place}' has the suit '{suit}'.
