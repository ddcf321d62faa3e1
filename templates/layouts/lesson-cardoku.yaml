description: The words of the Cardoku lessons.
part: lesson

words:
  cardoku_cells_title: Cells that touch
  cardoku_cells:
    - "A **row** goes across and a **column** goes down. A cell is named by its column and row: the ring is in **B2**."
    - "Cells **touch** when they share a side. **B2** touches the four shaded cells. Corners do not count."

  # Each rule, and the captions of its right and its wrong picture
  same_rank_title: No rank twice in a row or column
  same_rank: ["Look along the whole row and the whole column."]
  same_rank_captions: [All different ranks, Two 5s in one row]
  same_suit_title: Cards that touch have different suits
  same_suit: ["Hearts and diamonds are different suits. So are spades and clubs."]
  same_suit_captions: [A heart and a diamond, Two hearts touch]
  next_rank_title: Cards that touch are not one rank apart
  next_rank: ["So a 3 may not touch a 2 or a 4, in any suit."]
  next_rank_captions: [3 and 5 are two apart, 3 and 4 are one apart]
  low_ace_title: "Up to 6×6: the ace is a 1"
  low_ace: ["An ace may not touch a 2, but it may touch any higher rank."]
  low_ace_captions: ["1 and {top} are far apart", 1 and 2 are one apart]
  ring_title: "On 7×7: the ace is next to the king too"
  ring: ["The ranks go round: Q, K, A, 2, 3. An ace may not touch a king or a 2."]
  ring_captions: [Q and A are two apart, K and A are one apart]

  # Each technique, on the position that is drawn beside it
  cardoku_only_card:
    - "Pick a cell, and try every card in it. Take **A3**, which touches A♠ and 5♣."
    - "It cannot be a spade or a club. That rules out 3♠, 5♠, 2♣ and 6♣."
    - "Column A already has an ace. That rules out A♦."
    - "It touches a 5, so it cannot be a 4. That rules out 4♥."
    - "Only 3♥ fits! Write it in **A3**. The others will go in other cells."
  cardoku_only_card_caption: "A 4×4, with ranks A to 6. The ringed cell was empty."
  cardoku_only_card_tip: "**Spot it:** start with an empty cell that touches many cards. Rule out suits first, then ranks. If two cards still fit, try another cell and come back later."
  cardoku_only_place:
    - "Pick a card, and try it in every empty cell. Where can 4♦ go?"
    - "Not in **D4**: row 4 already has a 4."
    - "Not in **B1** or **A2**: each touches a 5."
    - "Every card must go somewhere, so 4♦ goes in **A1**."
  cardoku_either_way:
    - "**A3** touches a diamond, so it can only be 3♥ or 4♥."
    - "You do not know which. But either way, it is a heart."
    - "**A4** touches **A3**, so it cannot be a heart. Cross out 3♥ and 4♥ there."
    - "That leaves A♦ for **A4**."
  either_way_tip: "**Spot it:** find a cell with few notes, and ask what they all forbid. All hearts? No heart may touch it. All 5s? No other 5 in its row or column, and no 4 or 6 beside it. Only 4s and 6s? No 5 may touch it."
  two_reasons_title: Either way, for two different reasons
  two_reasons:
    - "Say a cell can only be 3♥ or 6♣. Could 4♣ go beside it? Try both."
    - "Each breaks a rule, so cross out 4♣ there."
  two_reasons_captions: [3 and 4 are one apart, Two clubs touch]
  cardoku_partner_cells:
    - "Of the cards left, only 5♠ or 6♦ fits **D2**. The same two cards are all that fit **A4**."
    - "One of these partners takes 5♠ and the other takes 6♦, so no other cell can have either."
    - "**C3** could be 4♥ or 6♦. Cross out 6♦."
    - "That leaves 4♥ for **C3**."
  cardoku_partner_cards:
    - "Where can 5♥ and 5♣ go? Not in row 4, which has a 5, and not touching a 4 or a 6. That leaves **D1** and **A3**."
    - "These partners fill both cells, so no other card can go in either."
    - "6♣ could only go in **D1** or **D4**. Cross it out in **D1**."
    - "So 6♣ goes in **D4**."
  cardoku_what_if:
    - "**B2** can only be 4♥ or 4♦. What if it is 4♥?"
    - "A♥ fits only **B1** or **C4**. Now **B1** touches a heart, so A♥ goes in **C4**."
    - "6♥ fits only **A2**, **C4** or **D4**. Now **C4** is full, and the other two touch a heart."
    - "6♥ has nowhere to go: a dead end! So **B2** is not 4♥. It is 4♦."
