# Faults in a game's file, in its table of cards, and in the options that vary it.
is_starter: "The game {name} is a starter. Copy it out to edit with: printkit templates {name}"
is_puzzle: "The game {name} is a puzzle. Print it with: printkit puzzles {kind}"

# Ranks, suits and sets of cards.
long_range: The range '{range}' has {count:,} numbers, past the limit of {most:,} cards.
not_a_range: "'{text:.60}' is no range. Write such as 1-20, '0-100 by 5' or A-Z."
no_ranks: "{title} has no ranks to change. To print some of its cards, use `only`."
no_jokers: "{title} takes no `jokers`. Games with the standard pack do."
no_cards: the key 'ranks' is missing. A set of cards has that, a 'file' or 'rows'.
card_count: a game must have from 1 to {most:,} cards.
repeated_suit: each suit needs a name and a symbol of its own.
some_pairs: give every suit a 'pair', or none.
no_shape: there is no shape '{name}'. {suggestion}
no_other_form: plural forms need one called 'other'.

# Cards from a table.
not_a_table: "'{text:.60}' is no table. Name a .csv, .tsv, .txt, .xlsx or .ods file, or write {{ranks: ...}}."
key_without_file: "'{name}' says how to read a 'file', and there is none."
not_a_row: "each card is some 'column: value' lines, or its front."
cell_not_text: "'{key}' should be text. If it starts with a bracket, put it in quotes."
no_suit: the game has no suit '{name:.60}'. {suggestion}
wrong_copies: "'{text:.60}' should be a whole number from 0 to {most:,}."
column_on_back: the column '{name:.60}' is all that stands beside the cards' names, and so prints on their backs. To leave it out, name it skip in `columns`.
total_row: this row adds up the copies, so it is not printed as a card.

# Places and the deal.
too_many_places: the table has more than the limit of {most:,} places.
letter_not_unique: exactly one of 'places' must have the letter '{letter}'.
letter_not_drawn: the table has no '{letter}'. Draw it there.
values_for_places: "'{name}' has {given} values, but the table has {places} such places."
not_among: the game's {list} have no '{name}'. {suggestion}
several_rests: only one place on the table can take the rest of the cards.
wrong_deal: the deal uses {dealt} cards, but the deck has {cards}. Make them agree.
