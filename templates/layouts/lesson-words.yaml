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
  # Under a technique's picture. Here too a kind of puzzle may have words of its own.
  only_card_caption: "The ringed cell was empty. Look at the shaded cells."
  partner_cards_caption: Some notes are left out.
  what_if_caption: Dotted cards are only tried.
  # How to spot each technique. A kind of puzzle may have words of its own, such as cardoku_only_card_tip.
  only_place_tip: "**Spot it:** when no cell is down to one card, pick a card and try it in every empty cell."
  spares_note: "This does not work in a puzzle that has more cards than empty cells."
  partner_cells_tip: "**Spot it:** look for two cells whose notes are the same two cards, anywhere on the grid. Three cells that share three cards work too."
  partner_cards_tip: "**Spot it:** look for two cards that appear in the notes of the same two cells, and nowhere else. Three cards in three cells work too."
  what_if_tip: "**Spot it:** when all else fails, take a cell with two notes, or a card with two places, and try one lightly. Follow it for a few moves. Only a dead end proves anything: if none comes, rub it out and try another."

  practice_title: Your turn
  practice:
    - "Here is the same puzzle, with the first card written in. Can you finish it?"
    - "Try {cell} next. Each time you place a card, cross it off."
    - "If you are stuck, try another cell. In an easy puzzle, some cell is always down to one card."
  practice_answer: "Answer: {answers}."
  practice_card: "{card} in {cell}"

  walkthrough_heading: "{kind} {number}, step by step"
  walkthrough_key:
    - "{size}×{size}, {level}. Look at the **shaded** cells. A **ringed** card has just been placed, and a **crossed-out** card cannot go there. Small cards are pencil notes, where **…** means more cards. **C4** is column C, row 4."
  what_if_key: ["A card in a **dotted ring** is only being tried."]
  plain_steps_title: "{technique}: {count} steps"
  solution_title: The solution
