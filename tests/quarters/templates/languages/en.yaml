kind: {quarters: Quarters}

quarters:
  about: Put each card back in an empty cell, so that two rules hold.
  rules:
    - "Fill each empty cell from the **cards to place**."
    - "Each **quarter** of the grid holds all four suits."
    - "Two cards that **meet at a corner** never add up to 5."

reasoning:
  cell:
    quarter_suit: "{cell} cannot repeat a suit of its quarter."
    corner_sum: "{cell} cannot be {ranks}, as it meets {neighbours} at a corner."
  card:
    quarter_suit: {one: "{cells} shares a quarter with {suit}.", other: "{cells} share a quarter with {suit}."}
    corner_sum: {one: "{cells} meets {neighbours} at a corner.", other: "{cells} meet {neighbours} at a corner."}

play:
  broken:
    quarter_suit: "{first} and {second} have the same suit in one quarter."
    corner_sum: "{first} and {second} meet at a corner, and add up to 5."

quarters_lesson:
  quarters_cells_title: Cells that meet at a corner
  quarters_cells: ["The ring is in **B2**, which meets the four shaded cells."]
  quarter_suit_title: All four suits in each quarter
  quarter_suit: ["Heavy lines mark off the quarters."]
  quarter_suit_captions: [Four suits, Two spades]
  corner_sum_title: No 5 across a corner
  corner_sum: ["An ace counts as 1."]
  corner_sum_captions: [3 and 1 make 4, 3 and 2 make 5]
  quarters_only_card:
    - "The quarter of **B2** already has a club. That rules out {A}♣ and 4♣."
    - "**B2** meets an ace, a 2 and a 3. That rules out 4♦, 3♦ and 2♠."
    - "Only {A}♠ fits **B2**."
  quarters_only_card_tip: "**Spot it:** start in the middle, where a cell meets four others."
  quarters_only_place:
    - "Where can 4♠ go? Not in **C4**, whose quarter has a spade, and not in **B3**, which meets an ace."
    - "So 4♠ goes in **A4**."
