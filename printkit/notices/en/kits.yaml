# A kit's rule sheet, mat and box.
needs_own_cards: The deal of {title} needs its own cards, so its kit takes no `{name}`. A deck does.
lacks_part: The kit for {title} has no {part} sheet. Its parts are {parts:and}.
paper_too_small: The {part} cannot be shared out over paper of {paper}. Choose a larger `paper`.
no_drawing: there is no {key} '{name}'. {suggestion}
unused_word: nothing uses the word '{name}'. {suggestion}
several_heres: only one place in 'to' can be '{word}'.
no_place_with_suit: none of the places '{place}' has the suit '{suit}'.
