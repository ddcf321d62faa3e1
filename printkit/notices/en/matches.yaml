# The games for several players: faults in a game's file.
no_rules: "{title} is not played by the rules of Mendicot or GlobalCafe, since it has no 'multiplayer'."
no_place: "{title} cannot be played on screen without the place '{place}'."
uneven_hands: every hand must be dealt the same number of cards, and at least one.
unknown_card: "{title} cannot be played on screen, since its rules do not cover the card '{card:.60}'."
too_few_cards: "{title} has too few cards for {players} players."
wrong_players: This game is for {least} to {most} players.

# The rules that both games have.
over: The game is over.
no_such_move: The game has no such move.
out_of_turn: It is another player’s turn.
not_in_hand: You can play only a card from your own hand.
