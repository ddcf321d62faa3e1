# The rule that forbids a move in a solitaire.
nowhere: A card must move to another pile.
no_card: There is no such card to move.
no_score_left: The score has reached 0, so the game is lost.
only_turned: The stock's cards are turned over, one at a time.
no_redeal: You cannot go through the stock again.
early_redeal: The turned cards go back all together, once the stock has run out.
stays: A card that is played there stays there.
face_down: A card that lies face down cannot move.
covered: Other cards lie on that card, so it cannot move.
takes_nothing: No card may be put there.
wrong_source: A card from that pile may not be put there.
full: {one: That place holds only one card., other: "That pile holds only {count} cards."}
not_built_on: No card may go on another there.
wrong_rank: The next card there must have the rank {ranks:or}.
nothing_follows: No rank follows the card that lies there.
same_suit: The next card there must be of the same suit.
alternate: The next card there must be of the other colour.
stays_empty: That place stays empty.
wrong_first_rank: The first card there must have the rank {rank}.
wrong_first_suit: The first card there must be one of the {suit}.
out_of_order: Those piles must be started in order.
wrong_gap: That card does not fit beside the gap's neighbours.
one_at_a_time: Only one card at a time may move there.
not_a_run: Those cards are not a run, so they cannot move together.
run_too_long:
  one: There is free space to move only one card.
  other: There is free space to move only {count} cards together.
no_move: That card has no legal move.
table_closed: printkit no longer has this game open. Reload the page.
no_win: The moves do not win deal {number}.
