# Faults in a solitaire's rules.
no_rules: "{title} cannot be dealt and played, since its places have no 'play'. Only a solitaire with 'play' and 'win' can."
place_without_play: "the place '{place}' has no 'play'. If its top card may be played and nothing put on it, write 'play: {{take: top}}'."
no_win: "the places have 'play', but the key 'win' is missing. Write such as 'win: {{all_on: foundations}}'."
one_goal: "'win' needs exactly one of {keys:'or'}. Set one that it inherits to null."
needs_key: "'{name}' means nothing without '{other}'."
contradiction: "'{name}' contradicts this place's '{other}'. Change one of them, or set it to null."
wrong_build: "'build' is 'any', or such as {{step: -1, suit: same}}, and not '{name:.60}'."
wrong_redeals: It should be a number from 0 to 99, or 'unlimited'.
no_pairs: suits can alternate only if each has a 'pair', 1 or 2.
nothing_dealt: "'empty: dealt' takes its rank from a card dealt to this place, and none is."
over_capacity: the place is dealt {dealt:#card}, which is more than its 'capacity'.
too_few_of_rank: the deck has too few cards of the rank {rank} to start these places.
wrong_turn: a game may 'turn' only one pile, onto one other pile that has no 'capacity'.
gaps_need_single_cards: a place with 'gaps' is dealt at most one card, face up.
runs_need_gaps: "'gaps' and 'in_runs' go together, in a game with one kind of place."
runs_need_suits: "'in_runs' needs one card of each rank in each suit."
cannot_clear: "the place '{place}' cannot be cleared, since no card may be taken from it."
no_room: the game cannot be won, since its rules leave room there for {room:#card} of {cards}.
too_big: a solitaire may have up to {cards} cards and {piles} places.

# Choosing deals.
wrong_number: Deals are numbered from {least} to {most:,}, so there is no deal {count}.
stale_play: "{title} changes the words of its 'rules' but no place's 'play', so its deals follow the rules that it inherits."
no_such_level: "{title} has too few {level} deals to offer that level. Choose {levels:or}."
fewer_levels: "{title} has fewer than three levels, since nearly all its deals that have one are {levels:or}."
no_levels: "{title} has no levels, since too few of its deals can be won by a player who sees only the face-up cards."
too_few_deals: None of {tried:,} deals of {title} in a row was found to be winnable as asked. See how many can be won with 'printkit odds'.
