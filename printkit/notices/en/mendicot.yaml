# The rule that forbids a move in Mendicot.
no_match: A card must match the top card’s suit, number or action, or be wild.
must_play: Play a card, or draw one.
must_drawn: After drawing, you may play only the card that you drew, or end your turn.
must_name: First name the suit that must follow.
must_challenge: Draw the four cards, or challenge. You cannot pass them on.
must_deal: The round is over. Deal the next one.
nothing_to_draw: There is no card left to draw.
early_call: Call “Last card!” as you play your last card but one.
nobody_to_catch: Nobody else has just forgotten to call “Last card!”
not_discards: A card is played onto the discard pile.
