description: The words of the CrossCards lessons.
part: lesson

words:
  crosscards_cells_title: Rows, columns and cells
  crosscards_cells:
    - "A **row** goes across and a **column** goes down. Each is a **line** of five cards, and its empty cells are its **gaps**."
    - "A cell is named by its column and row: the ring is in **B2**. Its card must fit the clues of both shaded lines."

  run_title: A run is ranks that follow on
  run: ["The cards may lie in any order, and may mix suits."]
  run_captions: ["7, 8, 9: a run of 3", "No 8, so no run of 3"]
  end_ace_title: An ace ends a run or starts one
  end_ace: ["A, 2, 3 is a run, and so is Q, K, A. But a run never goes round the corner."]
  end_ace_captions: ["Q, K, A: a run of 3", "K, A, 2: not a run"]

  clues_title: The clues
  more_clues_title: More clues
  clues: ["The shaded cards make each clue true. The others may be anything, so three 3s count as 2 of a rank."]
  clue_name: "**{meaning}** · {clue}"

  crosscards_key: ["In what a line needs, J J 4 is two jacks and a 4, ♥ ♥ is two hearts, and 5–9 is each rank from 5 to 9."]

  # Each technique, on the position that is drawn beside it
  crosscards_only_card:
    - "Row 2 has 8, J and Q. To make a run of 5 it needs a 9 and a 10."
    - "Column A already has two hearts. To make 4 of a suit, its gaps **A1** and **A2** must both be hearts."
    - "**A2** is in both lines, so it is a 9 or a 10, and a heart."
    - "Of the cards left, only 10♥ fits **A2**. Write it in."
  crosscards_only_card_tip: "**Spot it:** start with a line that has only one or two gaps. Work out what it needs, then check the line that crosses each gap."
  crosscards_only_place:
    - "Pick a card, and try it in every gap. Where can K♠ go?"
    - "Not in **D2**: row 2 must be all hearts."
    - "Not in **B5** or **D5**: row 5 has an 8, and a run of 5 cannot reach from 8 to K."
    - "Every card must go somewhere, so K♠ goes in **B4**."
  crosscards_forced_gap:
    - "Column B has three clubs and needs a fourth, in **B2** or **B5**."
    - "**B5** cannot take it, since row 5 must be all spades."
    - "So **B2** is forced to be a club. Cross out the spades there."
    - "The only club left is 6♣, so it goes in **B2**."
  forced_gap_tip: "**Spot it:** find a rank or a suit that a line must have, and ask which of its gaps can take that. The crossing lines often leave just one."
  crosscards_reserved_cards:
    - "Column B has a 10 and a king. For a run of 4 it needs a jack and a queen."
    - "The only jack left is J♦, so it is reserved for column B. Cross it out in **C3**."
    - "Column C needs one more diamond. That leaves Q♦ for **C3**."
  reserved_cards_tip: "**Spot it:** count the cards left that could give a line what it needs. If there are only just enough, no cell outside that line can have them."
  crosscards_partner_cells:
    - "No clubs are left, so column B needs the four spades that are left."
    - "A card in a gap of row 1 or 4 needs another of its rank, and no other ace or 10 is left to place. So **B1** and **B4** can each only be 6♠ or J♠."
    - "These partners use up both cards, so no other cell can have either."
    - "No 8 is left, so column A needs a jack for its run. Cross out J♠ in **A1**, which leaves J♦."
  crosscards_partner_cards:
    - "Where can Q♦ and K♦ go? Not in row 1 or column A, whose gaps must be clubs."
    - "Not in column B, which needs a 10 and a jack. That leaves **E2** and **E4**."
    - "These partners fill both cells, so no other card can go in either."
    - "So J♠ cannot go in **E2**. It is not a club either, which leaves only **B2**."
  crosscards_what_if:
    - "Row 1 needs 6♣ and 7♣. What if **A1** is 7♣? Then **D1** is 6♣."
    - "Now column A needs two 5s for its pair, and column D needs a 4 and a 5 for its run."
    - "All the gaps are in those two columns, so 6♠ has nowhere to go: a dead end!"
    - "So **A1** is not 7♣. It is 6♣."
