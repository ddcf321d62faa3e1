description: The words that the lessons of all puzzles share, and those of a walkthrough.
part: lesson

words:
  rules_heading: How to play {kind}
  deck_heading: "{kind} on a larger grid"
  techniques_heading: New techniques for {kind}
  right_word: Right
  wrong_word: Wrong
  cards_left: Cards left to place
  cards_tried: "The cards to place, tried in the ringed cell"
  # The clues, on a page that has no room for them round the grid
  row_clue: "**Row {line}:** {meaning}."
  column_clue: "**Column {line}:** {meaning}."

  suits_title: Ranks and suits
  suits: ["The card 5♥ has the **rank** 5 and the **suit** hearts."]
  spades: spades
  hearts: hearts
  diamonds: diamonds
  clubs: clubs
  short_ranks: ["These are the **ranks**, in order. A is the ace, which counts as 1."]
  all_ranks: ["These are the **ranks**, in order. A is the ace, J the jack, Q the queen and K the king."]
  top_rank: "In a {size}×{size} puzzle they stop at {top}."

  own_rules_title: The rules in short
  advice_title: Good to know

  notes_title: Keep pencil notes
  notes: ["Never guess. If a cell is down to two or three cards, make a note and try another cell."]
  notes_captions:
    - Write each card that could fit, small.
    - Cross out a card that is ruled out.
    - One left? That is the answer.

  technique_title: "Technique: {technique}"
  # How to spot each technique. A kind of puzzle may have words of its own, such as cardoku_only_card_tip.
  only_place_tip: "**Spot it:** when no cell is down to one card, pick a card and try it in every empty cell. This works only if no card will be left over."
  partner_cells_tip: "**Spot it:** look for two cells whose notes are the same two cards, anywhere on the grid. Three cells that share three cards work too."
  partner_cards_tip: "**Spot it:** look for two cards that appear in the notes of the same two cells, and nowhere else. Three cards in three cells work too."
  what_if_tip: "**Spot it:** when all else fails, take a cell with two notes and try one, lightly. Follow it for a few moves. Only a dead end proves anything: if none comes, rub it out and try another."

  practice_title: Your turn
  practice:
    - "Here is the same puzzle, with the first card written in. Can you finish it?"
    - "Try {cell} next. Each time you place a card, cross it off."
    - "If you are stuck, try another cell. In an easy puzzle, some cell is always down to one card."
  practice_answer: "Answer: {answers}."
  practice_card: "{card} in {cell}"

  walkthrough_heading: "{kind} {number}, step by step"
  walkthrough_key:
    - "**Shaded** cells are the ones to look at. A **ringed** card is placed, and a **crossed-out** card cannot go there."
    - "Small cards are pencil notes, and a **dotted ring** is only supposed. **C4** is the cell in column C and row 4."
  plain_steps_title: "{technique}: {count} steps"
  solution_title: The solution
