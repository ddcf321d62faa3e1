# Every word that printkit prints. To add a language, copy this file and translate what follows each colon.
# Keep the keys and the {blanks} as they are. **This** is bold, and {A}, {J}, {Q} and {K} are the letters below.
# A message with `one` and `other` follows a number: give it the forms that your language has.
description: English
locale: en  # for plurals, lists, numbers and hyphens
letters: {A: A, J: J, Q: Q, K: K}  # on the ace, jack, queen and king
spine: down  # or up: the way that a book's spine reads

# ===== Puzzles =====

# Terms to keep the same throughout: cell, row, column, line (a row or a column), gap (an empty cell of a line),
# rank, suit, run, clue, touch (share a side), cards to place, pencil notes.
# Cells such as C4 and columns such as A keep their letters. A card's letter is written {A}, {J}, {Q} or {K}.

kind: {cardoku: Cardoku, crosscards: CrossCards}
# Each stands alone, as a label. `beyond` is harder than printkit can explain.
level: {easy: Easy, medium: Medium, hard: Hard, expert: Expert, beyond: Beyond}

# Ways of reasoning, as short labels.
technique:
  only_card: Only card  # only one card fits this cell
  only_place: Only place  # this card fits only one cell
  forced_gap: Forced gap  # only this gap can take what its line needs
  either_way: Either way  # every card that a cell could be rules out the same thing
  reserved_cards: Reserved cards  # a line must use these, so no other can
  partner_cells: Partner cells  # two cells share the same two cards
  partner_cards: Partner cards  # two cards share the same two cells
  what_if: What if  # try a card and reach a dead end
  on_trust: On trust  # no reason is given

# The key on the first page of hints, for a reader who has had no lesson. Each follows its name.
technique_meaning:
  only_card: "Of the cards left, all but one break a rule in this cell."
  only_place: "One of the cards left fits no other empty cell, so it goes here."
  forced_gap: "Only some of a line's gaps can take what its clue needs, so they must."
  either_way: "Whichever card a cell gets, it clashes with the same card nearby. Rule that one out."
  reserved_cards: "A line cannot meet its clue without certain cards. Rule them out everywhere else."
  partner_cells: "Two or three cells have only as many cards between them. No other cell can have those."
  partner_cards: "Two or three cards fit only as many cells. No other card can go there."
  what_if: "Pencil a card in and follow what it forces. If that ends in a broken rule, rule the card out."
  on_trust: "No short reasoning finds this card, so take it from the solution."

# What each CrossCards clue says of a line's five cards. It stands under a column one cell wide, so keep it to
# two or three lines of about 12 letters. It also stands in brackets in a sentence.
# A line always breaks at \n, and never at \_.
clue_meaning:
  royal_flush: "10 to ace\nin one suit"
  straight_flush: "run of 5\nin one suit"
  straight_suit: "5 of a suit,\nnot a run of\_5"
  full_house_value: "3 of a rank\nand a pair"
  full_house_suit: "3 of a suit,\n2 of another"
  straight_sequence: run of 5
  quad_sequence: run of 4
  quad_suit: 4 of a suit
  quad_values: 4 of a rank
  triple_sequence: run of 3
  triple_suit: 3 of a suit
  triple_value: 3 of a rank
  two_pairs: 2 pairs
  a_pair: 2 of a rank
# The name under each meaning, in as little room. Use the poker term where there is one. No two may be the same.
clue_name:
  royal_flush: Royal Flush
  straight_flush: Straight Flush
  straight_suit: Straight Suit
  full_house_value: Full House Value
  full_house_suit: Full House Suit
  straight_sequence: Straight Sequence
  quad_sequence: Quad Sequence
  quad_suit: Quad Suit
  quad_values: Quad Values
  triple_sequence: Triple Sequence
  triple_suit: Triple Suit
  triple_value: Triple Value
  two_pairs: Two Pairs
  a_pair: A Pair

# Filling in a sheet on screen.
typing:
  # What is typed for each suit, after the rank: one or two letters from a to z, different for each suit.
  suits: {spades: S, hearts: H, diamonds: D, clubs: C}
  # The blanks hold those letters. Say which suit each stands for, unless that is plain.
  advice: "On screen, type the rank, then {spades}, {hearts}, {diamonds} or {clubs}: 5{spades} is the five of spades."
  may_use: [spades, hearts, diamonds, clubs]
# What a screen reader calls a cell's field.
field_label: "Puzzle {number}, cell {cell}"

sheet:
  numbered: "{kind} {number}"
  name: Name
  date: Date
  cards_to_place: Cards to place
  cards_with_spares: Cards to place (some are left over)
  cut_out: "Cut out these cards, and lay them on the grid"
  how_to_play: How to play
  stuck: "**Stuck?** Pick a card. If it fits only one cell, it goes there. Note in pencil what each cell could be."
  glossary_entry: "**{clue}:** {meaning}"
  source_and_seed: "printkit {version} · seed {seed}"  # the number that makes the same puzzles again
  # In a book. The short forms share a line under a small grid.
  hints_on_page: Hints on page {hint_page}
  hints_on_page_short: "Hints: p. {hint_page}"
  solution_on_page: Solution on page {solution_page}
  solution_on_page_short: "Solution: p. {solution_page}"
  puzzle_on_page: page {puzzle_page}  # over a small solution, with little room
  worked_example: A worked example
  carry_on: Those cards are ringed on the grid. Cross them off, and carry on in the same way.
  # Pages of solutions and hints, each with a note beside its heading
  solutions: Solutions
  solutions_note: Answers are in bold.
  hints: Hints
  hints_note: They say where to look.
  route_key: "Fill the cells in the order of their numbers, which are not ranks. **C4** is column C, row 4. Hints use the same numbers."
  route_key_short: Fill the cells in this order. The numbers are not ranks.
  # The key to three signs, on one line. The bold words are names under `technique`.
  only_card_sign: "**Only card**"
  only_place_sign: "**Only place**"
  ruling_out_sign: Rule cards out first
  continued: continued  # beside a puzzle's name, over the rest of its hints

# What a PDF viewer calls a file.
sheet_title:
  solutions: Solutions
  walkthroughs: Walkthroughs
  solutions_of: "{title}: solutions"
  solution_of: "{title}: solution"

cardoku:
  about: "Some cards have been lifted out of the grid. Put each one back in an empty cell, so that three rules hold. There is only one answer, and you never need to guess."
  # Each but the first has a picture, so keep their order.
  rules:
    - "Fill each empty cell from the **cards to place**. Use no card twice."
    - "No row or column has the **same rank** (number or letter) twice."
    - "Cards that touch never have the **same suit** (symbol)."
    - "Cards that touch are never **one rank apart**, like 3 and 4."
  all_used: None is left over.  # no card; it follows the first rule
  tips:
    - "Cards **touch** if they share a side. Corners do not count."
    - "**To start,** pick an empty cell and test every card there. If only one fits, write it and cross it off. If not, try another cell."
  # For a page with no room for those
  brief_rules:
    - "Put a card in each empty cell, and use none twice."
    - "No row or column has the **same rank** twice."
    - "Cards that share a side never have the **same suit**."
    - "Cards that share a side are never **one rank apart**."
  ring_note: "Ranks form a ring, so **{A}** may not touch **2** or **{K}**."
  ace_note: "**{A}** counts as 1, so **{A}** and **2** may not touch."

crosscards:
  about: "Some cards have been lifted out of the grid. Put each one back in an empty cell, so that every row and column holds what its clue says. There is only one answer, and you never need to guess."
  # The last four have pictures, so keep their order. “3 of a suit” quotes clue_meaning.triple_suit.
  rules:
    - "Fill each empty cell from the **cards to place**, so that each row and column fits its clue. Use no card twice."
    - "The clue is in **bold**, and the words under it are only its name. “3 of a suit” means **at least** 3."
    - "A **run** is ranks that follow on, in the order {A}, 2, 3 … 10, {J}, {Q}, {K}. Order within a line never matters."
    - "An **ace** can be low, and come before the 2."
    - "Or it can be high, and come after the {K}."
    - "It cannot be both, so {K}-{A}-2 is not a run."
  all_used: None is left over.  # no card; it follows the first rule
  tips:
    - "A card's **rank** is its number or letter, and its **suit** is its symbol. A **pair** is 2 cards of one rank."
    - "**To start,** find a row or column with few gaps, and see which cards it still needs."
  # For a page with no room for those
  brief_rules:
    - "Make each row and column fit its clue. Use no card twice."
    - "“3 of a suit” means **at least** 3. Order within a line never matters."
    - "7-8-9, {A}-2-3 and {Q}-{K}-{A} are runs, but {K}-{A}-2 is not a run."

# What goes into the blanks of `reasoning` and `nudge`, besides cells (C4) and cards (5♥, or 2♠, 5♥–9♥ or K♣).
notation:
  # For {line} and {lines}: "row 2", "rows 1 and 3 and column B". Give an article if your language needs one.
  row: {one: "row {names}", other: "rows {names}"}
  column: {one: "column {names}", other: "columns {names}"}
  # The same at the start of a sentence, for {opening_line} and {opening_lines}
  opening_row: {one: "Row {names}", other: "Rows {names}"}
  opening_column: {one: "Column {names}", other: "Columns {names}"}
  # For {steps}, which always follows "As shown in"
  steps: {one: "step {numbers}", other: "steps {numbers}"}
  # Any card of a rank or a suit, in four forms. The messages below say which form each blank holds.
  #   subject: as in "C4 must be a jack"           object: as in "Row 2 needs a jack"
  #   none: only in "as no jack is left"           only: only in "The only jack left is …", by how many are left
  # Put into `none` and `only` any word that must agree with the noun, such as your "no" or "the only".
  sort:
    A: {subject: an ace, object: an ace, none: ace, only: {one: ace, other: aces}}
    2: {subject: a 2, object: a 2, none: "2", only: {one: "2", other: 2s}}
    3: {subject: a 3, object: a 3, none: "3", only: {one: "3", other: 3s}}
    4: {subject: a 4, object: a 4, none: "4", only: {one: "4", other: 4s}}
    5: {subject: a 5, object: a 5, none: "5", only: {one: "5", other: 5s}}
    6: {subject: a 6, object: a 6, none: "6", only: {one: "6", other: 6s}}
    7: {subject: a 7, object: a 7, none: "7", only: {one: "7", other: 7s}}
    8: {subject: an 8, object: an 8, none: "8", only: {one: "8", other: 8s}}
    9: {subject: a 9, object: a 9, none: "9", only: {one: "9", other: 9s}}
    10: {subject: a 10, object: a 10, none: "10", only: {one: "10", other: 10s}}
    J: {subject: a jack, object: a jack, none: jack, only: {one: jack, other: jacks}}
    Q: {subject: a queen, object: a queen, none: queen, only: {one: queen, other: queens}}
    K: {subject: a king, object: a king, none: king, only: {one: king, other: kings}}
    spades: {subject: a spade, object: a spade, none: spade, only: {one: spade, other: spades}}
    hearts: {subject: a heart, object: a heart, none: heart, only: {one: heart, other: hearts}}
    diamonds: {subject: a diamond, object: a diamond, none: diamond, only: {one: diamond, other: diamonds}}
    clubs: {subject: a club, object: a club, none: club, only: {one: club, other: clubs}}
  other_than: "{suit} other than {cards}"  # {suit} is any form of a suit above
  # For {fillings}, the ways to finish a line: "J J 4, or 5–9, or an 8" and "9 10 J, plus a 7 or a queen".
  # Any noun in them is an object.
  or_else: "{first}, or {second}"
  plus: "{common}, plus {choices}"
  # A list that its sentence denies, as in "C4 cannot be 2, 5 or K". {list} is joined with your "or". For a word such as
  # "nor", write {others} and {last}. If your "not" changes with the list, put it here, and not in the sentences.
  none_of:
    may_use: [list, others, last, none]
    several: "{list}"
    single: "{list}"  # one card, or one range
    sort: "{list}"  # one rank or suit, whose `none` form is {none}

# The solver's steps, a few sentences each. Word them so that nothing has to agree with a card or a cell.
# Where there are plural forms, the comment or the first blank says which list they follow.
reasoning:
  named: "{technique}: {sentence}"  # the sentence begins with a capital
  wrong_answers: {one: "First empty {cells}: that answer is wrong.", other: "First empty {cells}: those are wrong."}

  # What a cell rejects. {suits} and {open} are symbols. {ranks} is a subject: "a 4 or a jack", or "2, 5–9 or K".
  # Whatever follows "cannot be", here and below, is worded by notation.none_of.
  # {neighbours} and {wanted} are alike, the first an object and the second a subject.
  cell:
    same_suit: "{cell} touches {suits}, so it must be {open}."
    all_suits: "{cell} touches all four suits."
    same_rank:  # by the number of ranks
      one: "{cell} cannot be {ranks}, which is already in its row or column."
      other: "{cell} cannot be {ranks}, which are already in its row or column."
    next_rank: "{cell} cannot be {ranks}, as it touches {neighbours}."
    taken: {one: "{cards} is now used.", other: "{cards} are now used."}
    candidates: {one: "{cells} can only be {cards}.", other: "{cells} can each only be {cards}."}
    same_candidates: "{cell} still has the same choices."
    recalled: "As shown earlier, {cell} must be {wanted}."
    recalled_from: "As shown in {steps}, {cell} must be {wanted}."
    step_before: "The step before rules out any other card."
    steps_before: {one: "Step {numbers} rules out any other card.", other: "Steps {numbers} rule out any other card."}

  # Where a card cannot go. {suit}, {rank} and {neighbours} are objects.
  card:
    question: "Where can {card} go?"
    same_suit: {one: "{cells} touches {suit}.", other: "{cells} touch {suit}."}
    next_rank: {one: "{cells} touches {neighbours}.", other: "{cells} touch {neighbours}."}
    taken: {one: "{cells} is now filled.", other: "{cells} are now filled."}
    places: {one: "{cards} can only go in {cells}.", other: "{cards} can each only go in {cells}."}
    step_before: "The step before rules out any other cell."
    steps_before: {one: "Step {numbers} rules out any other cell.", other: "Steps {numbers} rule out any other cell."}
  # The same, for whole lines. Write {lines} if they do not begin your sentence.
  lines:
    may_use: [lines, opening_lines]
    same_rank: {one: "{opening_lines} already has {rank}.", other: "{opening_lines} already have {rank}."}
    clue: {one: "{opening_lines} needs all its gaps for other cards.", other: "{opening_lines} need all their gaps for other cards."}
    # "Its" is the line of the sentence before, and {lines} is three or more.
    crossing: "Check its gaps against the clues of {lines}."

  # Reminders. Plural forms follow the cells, or the steps' numbers.
  noted:
    exactly: {one: "As shown earlier, {cells} cannot be {cards}.", other: "As shown earlier, {cells} cannot be {cards}."}
    exactly_from: {one: "As shown in {steps}, {cells} cannot be {cards}.", other: "As shown in {steps}, {cells} cannot be {cards}."}
    roughly: "Remember what was ruled out in {cells}."
    step_before: "Keep the step before in mind."
    steps_before: {one: "Keep step {numbers} in mind.", other: "Keep steps {numbers} in mind."}

  # What a line needs, and what its gaps can take. Write {opening_line} to begin a sentence, and {line} elsewhere.
  # {clue} is a clue's meaning. {wanted} and {fillings} are objects.
  line:
    may_use: [line, opening_line]
    needs: "{opening_line} ({clue}) needs {fillings}."
    # Why nothing else will do. {first} and {second} are the `none` form of a sort; and in the next two, cards.
    lacks_a_sort: "{opening_line} ({clue}) needs {fillings}, as no {first} is left."
    lacks_two_sorts: "{opening_line} ({clue}) needs {fillings}, as no {first} or {second} is left."
    lacks_a_card: "{opening_line} ({clue}) needs {fillings}, as no {first} is left."
    lacks_two_cards: "{opening_line} ({clue}) needs {fillings}, as no {first} or {second} is left."
    lacks_more: "{opening_line} ({clue}) needs {fillings}, given the cards left."
    needs_the_same: "{opening_line} still needs the same."
    impossible: "{opening_line} ({clue}) cannot be finished with the cards left."
    takers: {one: "In {line}, only {cells} can take {wanted}.", other: "In {line}, only {cells} can take {wanted}."}  # by cells
    few_takers_defeat:  # by cells
      one: "In {line}, only {cells} can take {wanted}, which is too few for {fillings}."
      other: "In {line}, only {cells} can take {wanted}, which is too few for {fillings}."
    no_taker: "No gap in {line} can take {wanted}."
    no_taker_defeats: "No gap in {line} can take {wanted}, which rules out {fillings}."
    # By cards. {sort} is the `only` form.
    stock: {one: "The only {sort} left is {cards}.", other: "The only {sort} left are {cards}."}
    stock_that_fits:  # by {cards}; {unfit} is cards too
      one: "{opening_line} has no place for {unfit}, which leaves only {cards} for {wanted}."
      other: "{opening_line} has no place for {unfit}, which leaves only {cards} for {wanted}."
    stock_defeats: "{opening_line} has no place for {unfit}, which leaves too few for {fillings}."
    # {first}, {second} and {choices} are subjects.
    both: "{cell} would have to be both {first} and {second}, which rules out {fillings}."
    idle: "{cell} cannot be {choices}, which rules out {fillings}."
    reserved:  # by cards
      one: "So {line} must use {cards}, which can go nowhere else."
      other: "So {line} must use {cards}, which can go nowhere else."

  # It follows "C4 can only be 3♥ or 4♥.", and {source} is that cell. Plural forms follow {cells}.
  clash:
    same_suit:
      one: "Whichever it is, {cells} cannot be {cards}: that would share a suit with {source}."
      other: "Whichever it is, {cells} cannot be {cards}: that would share a suit with {source}."
    same_rank:
      one: "Whichever it is, {cells} cannot be {cards}: that would repeat the rank of {source}."
      other: "Whichever it is, {cells} cannot be {cards}: that would repeat the rank of {source}."
    next_rank:
      one: "Whichever it is, {cells} cannot be {cards}: that would be one rank from {source}."
      other: "Whichever it is, {cells} cannot be {cards}: that would be one rank from {source}."
    same_suit_same_rank:
      one: "Whichever it is, {cells} cannot be {cards}: that would share a suit or a rank with {source}."
      other: "Whichever it is, {cells} cannot be {cards}: that would share a suit or a rank with {source}."
    same_suit_next_rank:
      one: "Whichever it is, {cells} cannot be {cards}: that would share a suit with {source} or be one rank from it."
      other: "Whichever it is, {cells} cannot be {cards}: that would share a suit with {source} or be one rank from it."
    same_rank_next_rank:
      one: "Whichever it is, {cells} cannot be {cards}: that would repeat the rank of {source} or be one rank from it."
      other: "Whichever it is, {cells} cannot be {cards}: that would repeat the rank of {source} or be one rank from it."
    same_suit_same_rank_next_rank:
      one: "Whichever it is, {cells} cannot be {cards}: that would share a suit or a rank with {source}, or be one rank from it."
      other: "Whichever it is, {cells} cannot be {cards}: that would share a suit or a rank with {source}, or be one rank from it."

  # The same, where each card of {source} breaks a different rule. {choices} is cards.
  cases:
    question: {one: "Could {cells} be {cards}?", other: "Could {cells} be {cards}?"}  # here "B2 or C3"
    same_suit: "Not if {source} is {choices}: the suits would match."
    same_rank: "Not if {source} is {choices}: the rank would repeat."
    next_rank: "Not if {source} is {choices}: they would be one rank apart."
    so: {one: "So either way, {cells} cannot be {cards}.", other: "So either way, {cells} cannot be {cards}."}

  # How a step ends
  so:
    last_card: "The last card, {card}, goes in {cell}."
    only_card: "So only {card} fits {cell}."
    only_place: "So {card} must go in {cell}."
    forced_gap: {one: "So {cells} must be {wanted}.", other: "So {cells} must each be {wanted}."}  # {wanted} is a subject
    partner_cells: "Between them, {cells} use up those cards, so no other cell can have them."
    partner_cards: "Between them, {cards} fill those cells, so no other card can go there."
    what_if: "That is a dead end, so {cell} cannot be {card}."
    on_trust: "No short deduction helps here, so take this one on trust: {cell} is {card}."

  what_if:
    suppose: "Suppose that {cell} is {card}."
    cell_had: "{cell} was down to {cards}."
    card_had: "{card} could only go in {cells}."
    cell_forced: "Then {cell} would be {card}."
    card_forced: "Then {card} would go in {cell}."
    no_card: "Then no card would fit {cell}."
    no_place: "Then {card} would have nowhere to go."

# Hints, which say where to use a technique and follow its name. They name no card. Keep them short.
nudge:
  # Towards a cell's only card: what its lines need, by their gaps, and then the question. {clue} is a clue's meaning.
  line_needs:
    rank: {one: "Which rank does {line} need for “{clue}”?", other: "Which ranks could give {line} its “{clue}”?"}
    suit: {one: "Which suit does {line} need for “{clue}”?", other: "Count the suits in {line}: what is missing for “{clue}”?"}
    card: {one: "See what would complete “{clue}” in {line}.", other: "See which cards would complete “{clue}” in {line}."}
  which_card: "So which card fits {cell}?"
  only_card: "Check the neighbours, row and column of {cell}: which card still fits?"
  only_card_by_clues:  # by lines
    one: "Work out what {lines} needs: which card then fits {cell}?"
    other: "Work out what {lines} need: which card then fits {cell}?"
  # Towards a card's only place: a find_ sentence, and then which_place. {suit} is a symbol.
  find_cards: "List what fits {cells}."
  find_suit: "Find each {suit} that fits {cell}."
  find_few: {one: "Find the card that fits {cell}.", other: "Find the {count} cards that fit {cell}."}
  which_place: "Try them in {places}: which fits only {cell}?"  # {places} is lines, cells and perhaps other_gaps
  other_gaps: the other gaps
  kept_out:  # by lines
    one: "List what fits {cell}: which of those does {lines} keep out of every other gap?"
    other: "List what fits {cell}: which of those do {lines} keep out of every other gap?"
  # Ruling cards out. Each is one sentence, so that a nudge can avoid saying it twice. {cell} may be several.
  forced_gap: "See what {line} needs: what does that force in {cell}?"
  reserved_cards: "See what {line} needs: which cards must it keep for itself?"
  crossed:  # by the lines that cross {line} at {gaps}
    forced_gap:
      one: "See what {line} needs, and what {lines} allows in {gaps}: what does that force in {cell}?"
      other: "See what {line} needs, and what {lines} allow in {gaps}: what does that force in {cell}?"
    reserved_cards:
      one: "See what {line} needs, and what {lines} allows in {gaps}: which cards must {line} keep for itself?"
      other: "See what {line} needs, and what {lines} allow in {gaps}: which cards must {line} keep for itself?"
  # {source} is a cell, which at least two cards fit.
  either_way: {other: "Find the {count} cards that fit {source}: which card do they all rule out of {cells}?"}
  either_way_suit: {other: "Find the {count} cards that fit {source}: which suit do they all rule out of {cells}?"}
  either_way_rank: {other: "Find the {count} cards that fit {source}: which rank do they all rule out of {cells}?"}
  partner_cells: "List what fits {cells}, and rule those cards out of all other gaps."
  filling_cards: {other: "Find {count} cards that fit only in {cells}, and rule out all others there."}
  # A what-if is one of these two, which ends with a dead_end.
  try_each: "Try each card that fits {cell}, and rule out any that {dead_end}."
  try_and_follow: "Try each card that fits {cell}, see what it forces in {cells}, and rule out any that {dead_end}."
  dead_end:
    cell: "leaves no card for {cell}"
    card: "leaves no place for a card that must go in {cells}"
    line: "breaks the clue of {line}"
  on_trust: "No short deduction helps here. Look up {cell} in the solution."
  once_more: "Go back to {places}: what more can you rule out?"  # instead of a sentence that the nudge has said
  # After steps that rule cards out: the one that fills a cell
  then_only_card: "Then one card fits {cell}."
  then_one_place: "Then some card fits only {cell}."
  then_on_trust: "Then look up {cell}."
  then_by_clues:
    only_card: "Then check {lines}: which card is left for {cell}?"
    only_place: "Then check {lines}: which card fits only {cell}?"
  # Any other evidence, which comes first
  other_clues: {one: "Check the clue of {lines}.", other: "Check the clues of {lines}."}
  other_hints: {one: "Use your notes from hint {numbers}.", other: "Use your notes from hints {numbers}."}

  stop: "{number}"  # in a cell of a route
  # For a layout that draws no route. {stops} is cells, each with its number.
  route: "Fill the cells in this order: {stops}."

# What the lessons of all puzzles share, and the words of a walkthrough. They are for a child or a newcomer.
lesson:
  rules_heading: How to play {kind}
  deck_heading: "{kind} on a larger grid"
  techniques_heading: New techniques for {kind}
  right_word: Right  # beside a tick, as the opposite of wrong
  wrong_word: Wrong
  cards_left: Cards left to place
  cards_tried: "The cards to place, tried in the ringed cell"
  # The clues, on a page that has no room for them round the grid
  row_clue: "**Row {line}:** {meaning}."
  column_clue: "**Column {line}:** {meaning}."

  suits_title: Ranks and suits
  suits: ["The card 5♥ has the **rank** 5 and the **suit** hearts."]
  # Under each suit's symbol
  spades: spades
  hearts: hearts
  diamonds: diamonds
  clubs: clubs
  short_ranks: ["These are the **ranks**, in order. {A} is the ace, which counts as 1."]
  all_ranks: ["These are the **ranks**, in order. {A} is the ace, {J} the jack, {Q} the queen and {K} the king."]
  top_rank: "In a {size}×{size} puzzle they stop at {top}."  # "they" is the ranks, and {top} is 6, 8, 10 or the king's letter

  own_rules_title: The rules in short
  advice_title: Good to know

  writing_title: Writing cards by hand
  # The blanks hold the letters under `typing`.
  writing: ["A letter is quicker than a drawing, and clearer. Write **{spades}** for ♠, **{hearts}** for ♥, **{diamonds}** for ♦ and **{clubs}** for ♣, so that 5♥ is **5{hearts}**."]
  pieces_title: Playing with the cards
  pieces: ["Cut out the cards under the puzzle. Lay one in an empty cell, and check each rule. If it breaks one, take it off and try another card."]

  notes_title: Keep pencil notes
  notes: ["Never guess. If a cell is down to two or three cards, make a note and try another cell."]
  notes_captions:
    - Write each card that could fit, small.
    - Cross out a card that is ruled out.
    - One left? That is the answer.

  technique_title: "Technique: {technique}"
  # Under a technique's picture. A kind of puzzle may have words of its own.
  only_card_caption: "The ringed cell was empty. Look at the shaded cells."
  partner_cards_caption: Some notes are left out.
  what_if_caption: Dotted cards are only tried.
  # How to spot each technique. Here too, such as cardoku_only_card_tip.
  only_place_tip: "**Spot it:** when no cell is down to one card, pick a card and try it in every empty cell."
  spares_note: "This does not work in a puzzle that has more cards than empty cells."
  partner_cells_tip: "**Spot it:** look for two cells whose notes are the same two cards, anywhere on the grid. Three cells that share three cards work too."
  partner_cards_tip: "**Spot it:** look for two cards that appear in the notes of the same two cells, and nowhere else. Three cards in three cells work too."
  what_if_tip: "**Spot it:** when all else fails, take a cell with two notes, or a card with two places, and try one lightly. Follow it for a few moves. Only a dead end proves anything: if none comes, rub it out and try another."

  practice_title: Your turn
  practice:
    - "Here is the same puzzle, with the first card written in. Can you finish it?"
    - "Try {cell} next. Each time you place a card, cross it off."
    - "If you are stuck, try another cell. Here, some cell is always down to one card."
  practice_aloud:  # for a child who plays with cut-out cards
    - "Here is the same puzzle, with the first card in place. Can you finish it?"
    - "Point to {cell}. Which card fits there? Say it out loud."
    - "Then find a cell for each of the others."
  practice_answer: "Answer: {answers}."
  practice_card: "{card} in {cell}"  # one of those answers

  walkthrough_heading: "{kind} {number}, step by step"
  walkthrough_key:  # {level} is a label, with its capital
    - "{size}×{size}, {level}. Look at the **shaded** cells. A **ringed** card has just been placed, and a **crossed-out** card cannot go there. Small cards are pencil notes, where **…** means more cards. **C4** is column C, row 4."
  what_if_key: ["A card in a **dotted ring** is only being tried."]
  plain_steps_title: "{technique}: {count} steps"  # 2, 3 or 4 of them
  solution_title: The solution

# Every cell, card and number here is on the picture beside it, so keep them all. Captions have little room.
cardoku_lesson:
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
  ring: ["The ranks go round: {Q}, {K}, {A}, 2, 3. An ace may not touch a king or a 2."]
  ring_captions: ["{Q} and {A} are two apart", "{K} and {A} are one apart"]

  # Each technique, on the position that is drawn beside it
  cardoku_only_card:
    - "Pick a cell, and try every card in it. Take **A3**, which touches {A}♠ and 5♣."
    - "It cannot be a spade or a club. That rules out 3♠, 5♠, 2♣ and 6♣."
    - "Column A already has an ace. That rules out {A}♦."
    - "It touches a 5, so it cannot be a 4. That rules out 4♥."
    - "Only 3♥ fits! Write it in **A3**. The others will go in other cells."
  cardoku_only_card_caption: "A 4×4, with ranks {A} to 6. The ringed cell was empty."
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
    - "That leaves {A}♦ for **A4**."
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
    - "{A}♥ fits only **B1** or **C4**. Now **B1** touches a heart, so {A}♥ goes in **C4**."
    - "6♥ fits only **A2**, **C4** or **D4**. Now **C4** is full, and the other two touch a heart."
    - "6♥ has nowhere to go: a dead end! So **B2** is not 4♥. It is 4♦."

# Likewise. Phrases such as "run of 5" and "4 of a suit" quote clue_meaning.
crosscards_lesson:
  crosscards_cells_title: Rows, columns and cells
  crosscards_cells:
    - "A **row** goes across and a **column** goes down. Each is a **line** of five cards, and its empty cells are its **gaps**."
    - "A cell is named by its column and row: the ring is in **B2**. Its card must fit the clues of both shaded lines."

  run_title: A run is ranks that follow on
  run: ["The cards may lie in any order, and may mix suits."]
  run_captions: ["7, 8, 9: a run of 3", "No 8, so no run of 3"]
  end_ace_title: An ace ends a run or starts one
  end_ace: ["{A}, 2, 3 is a run, and so is {Q}, {K}, {A}. But a run never goes round the corner."]
  end_ace_captions: ["{Q}, {K}, {A}: a run of 3", "{K}, {A}, 2: not a run"]

  clues_title: The clues
  more_clues_title: More clues
  clues: ["The shaded cards make each clue true. The others may be anything, so three 3s count as 2 of a rank."]
  clue_name: "**{meaning}** · {clue}"

  crosscards_key: ["In what a line needs, {J} {J} 4 is two jacks and a 4, ♥ ♥ is two hearts, and 5–9 is each rank from 5 to 9."]

  # Each technique, on the position that is drawn beside it
  crosscards_only_card:
    - "Row 2 has 8, {J} and {Q}. To make a run of 5 it needs a 9 and a 10."
    - "Column A already has two hearts. To make 4 of a suit, its gaps **A1** and **A2** must both be hearts."
    - "**A2** is in both lines, so it is a 9 or a 10, and a heart."
    - "Of the cards left, only 10♥ fits **A2**. Write it in."
  crosscards_only_card_tip: "**Spot it:** start with a line that has only one or two gaps. Work out what it needs, then check the line that crosses each gap."
  crosscards_only_place:
    - "Pick a card, and try it in every gap. Where can {K}♠ go?"
    - "Not in **D2**: row 2 must be all hearts."
    - "Not in **B5** or **D5**: row 5 has an 8, and a run of 5 cannot reach from 8 to {K}."
    - "Every card must go somewhere, so {K}♠ goes in **B4**."
  crosscards_forced_gap:
    - "Column B has three clubs and needs a fourth, in **B2** or **B5**."
    - "**B5** cannot take it, since row 5 must be all spades."
    - "So **B2** is forced to be a club. Cross out the spades there."
    - "The only club left is 6♣, so it goes in **B2**."
  forced_gap_tip: "**Spot it:** find a rank or a suit that a line must have, and ask which of its gaps can take that. The crossing lines often leave just one."
  crosscards_reserved_cards:
    - "Column B has a 10 and a king. For a run of 4 it needs a jack and a queen."
    - "The only jack left is {J}♦, so it is reserved for column B. Cross it out in **C3**."
    - "Column C needs one more diamond. That leaves {Q}♦ for **C3**."
  reserved_cards_tip: "**Spot it:** count the cards left that could give a line what it needs. If there are only just enough, no cell outside that line can have them."
  crosscards_partner_cells:
    - "No clubs are left, so column B needs the four spades that are left."
    - "A card in a gap of row 1 or 4 needs another of its rank, and no other ace or 10 is left to place. So **B1** and **B4** can each only be 6♠ or {J}♠."
    - "These partners use up both cards, so no other cell can have either."
    - "No 8 is left, so column A needs a jack for its run. Cross out {J}♠ in **A1**, which leaves {J}♦."
  crosscards_partner_cards:
    - "Where can {Q}♦ and {K}♦ go? Not in row 1 or column A, whose gaps must be clubs."
    - "Not in column B, which needs a 10 and a jack. That leaves **E2** and **E4**."
    - "These partners fill both cells, so no other card can go in either."
    - "So {J}♠ cannot go in **E2**. It is not a club either, which leaves only **B2**."
  crosscards_what_if:
    - "Row 1 needs 6♣ and 7♣. What if **A1** is 7♣? Then **D1** is 6♣."
    - "Now column A needs two 5s for its pair, and column D needs a 4 and a 5 for its run."
    - "All the gaps are in those two columns, so 6♠ has nowhere to go: a dead end!"
    - "So **A1** is not 7♣. It is 6♣."

# ===== Play =====

# Solving on screen: the HTML file and the app's board. The screen may be a small phone, so be brief.
# {cell} is a cell's name such as C4, and {card} a card such as 5♠.
play:
  no_script: "This puzzle needs JavaScript. Open the file in a web browser, not in a preview, or turn JavaScript on."
  not_saved: "This browser will not keep your progress, so leave the page open."

  # Five buttons side by side, each under an icon: about 10 letters at most.
  tools:
    undo: Undo
    redo: Redo
    notes: Notes
    check: Check
    hint: Hint

  # Other buttons
  erase: Empty the cell
  close: Close
  more: Colours and more
  restart: Start again
  reveal: Show the solution
  start: Play
  next_puzzle: Next puzzle

  colours: Colours
  themes:
    classic: Classic
    four_colour: Four colours
    colour_blind: Colour-blind
    mono: Black and white
    own: As sent  # the colours that the sender chose

  # The list of a file's puzzles
  puzzles: Puzzles
  puzzle: "Puzzle {number}"
  puzzles_solved: {one: "{count} of {total} solved", other: "{count} of {total} solved"}
  progress: {one: "{count} of {total} placed", other: "{count} of {total} placed"}  # cards

  choices: "Card for {cell}"  # over a table of cards

  # Read aloud by screen readers. There, {card} is one of `card`.
  spoken:
    card: {spades: "{rank} of spades", hearts: "{rank} of hearts", diamonds: "{rank} of diamonds", clubs: "{rank} of clubs"}
    courts: {A: ace, J: jack, Q: queen, K: king}
    grid: Grid
    empty: "{cell}, empty"
    given: "{cell}, {card}, given"
    filled: "{cell}, {card}"
    noted: "{cell}, empty. Notes: {cards}"
    used: "{card}, in {cell}"
    broken: Breaks a rule
    wrong: Wrong card
    met: Clue met

  # One line under the grid, on what to do next
  prompt:
    idle: "Pick a card and then a cell, or a cell and then a card."
    card: "Now pick a cell for {card}."
    cell: "Now pick a card for {cell}."
    notes: "Notes are on: the cards that you pick are only pencilled in."
    given: "The card in {cell} is given, and stays there."
    suit: "Now type the suit: {keys}"  # {keys} is such as S ♠  H ♥  D ♦  C ♣
    not_to_place: "{card} is not among the cards to place."
    restarted: "The grid is cleared. Undo brings your cards back."
    revealed: "This is the solution."

  # A broken rule. {first} and {second} are cells; {clue} is a clue's plain meaning.
  broken:
    twice: "{first} and {second} hold the same card."
    same_rank: "{first} and {second} have the same rank in one row or column."
    same_suit: "{first} and {second} touch, and have the same suit."
    next_rank: "{first} and {second} touch, and are one rank apart."
    row: "These cards cannot meet the clue of row {line}: {clue}."
    column: "These cards cannot meet the clue of column {line}: {clue}."
    more: {one: "There is {count} more problem.", other: "There are {count} more problems."}

  check:
    nothing: "Place a card first, and then check it."
    right: {one: "Your card is right.", other: "All {count} of your cards are right."}
    wrong: {one: "The card in {cells} is wrong.", other: "The cards in {cells} are wrong."}
    take_back: {one: Take it back, other: Take them back}  # a button, under the line above
    by_rules: "No rule is broken so far. This file holds no answers, so that is all it can check."

  hint:
    look: "Look at the shaded cells."
    faded: "This hint treats the faded cards as not yet placed."
    # Buttons
    next: Next step
    tell: Show the answer
    place: Place the card

  finish:
    heading: Solved!
    saw_solution: "Every card is in its place, after a look at the solution."
    unaided: "Every card is in its place, and you needed no hint."
    hints: {one: "Every card is in its place, with {count} hint.", other: "Every card is in its place, with {count} hints."}
    all: "That was the last one: you have solved them all."

  # Under the rules
  controls:
    heading: On this screen
    place: "Pick a card and then a cell, or a cell and then a card. Or drag a card to its cell."
    choices: "Right-click a cell, or hold a finger on it, for a table of cards."
    notes: "Turn on **Notes** to pencil in the cards that a cell might hold."
    keyboard: Keyboard
    # Each stands beside its keys.
    arrows: Move about the grid
    type: "Type a card: its rank, then its suit"
    enter: Open the table of cards
    # The names on the keys
    keys: {enter: Enter, delete: Del, control: Ctrl}

# Cardoku in number cards. Each message here replaces the one of the same name elsewhere. In all messages,
# ♠ ♥ ♦ ♣ then print as a star, a flower, a drop and a tree, and {A} as 1.
packs:
  numbers:
    sheet:
      route_key: "These numbers give the order in which to fill the cells. They are not the cards' numbers. **C4** is column C, row 4."
      route_key_short: "Fill the cells in this order. These are not the cards' numbers."
    nudge:
      stop: "#{number}"  # so that it is not taken for a card
      either_way_suit: {other: "Find the {count} cards that fit {source}: which picture do they all rule out of {cells}?"}
      either_way_rank: {other: "Find the {count} cards that fit {source}: which number do they all rule out of {cells}?"}
    typing:
      suits: {spades: S, hearts: F, diamonds: D, clubs: T}
      advice: "On screen, type the number, then {spades} (star), {hearts} (flower), {diamonds} (drop) or {clubs} (tree), as in 5{hearts}."
    cardoku:
      rules:
        - "Fill each empty cell from the **cards to place**. Use no card twice."
        - "No row or column has the **same number** twice."
        - "Cards that touch never have the **same picture**."
        - "Cards that touch never have **numbers one apart**, like 3 and 4."
      brief_rules:
        - "Put a card in each empty cell, and use none twice."
        - "No row or column has the **same number** twice."
        - "Cards that share a side never have the **same picture**."
        - "Cards that share a side never have **numbers one apart**."
      ace_note: ""  # A 1 needs no explaining.
    notation:
      sort:
        A: {subject: a 1, object: a 1, none: "1", only: {one: "1", other: "1s"}}
        spades: {subject: a star, object: a star, none: star, only: {one: star, other: stars}}
        hearts: {subject: a flower, object: a flower, none: flower, only: {one: flower, other: flowers}}
        diamonds: {subject: a drop, object: a drop, none: drop, only: {one: drop, other: drops}}
        clubs: {subject: a tree, object: a tree, none: tree, only: {one: tree, other: trees}}
    reasoning:
      cell: {all_suits: "{cell} touches all four pictures."}
      clash:
        same_suit:
          one: "Whichever it is, {cells} cannot be {cards}: that would share a picture with {source}."
          other: "Whichever it is, {cells} cannot be {cards}: that would share a picture with {source}."
        same_rank:
          one: "Whichever it is, {cells} cannot be {cards}: that would repeat the number of {source}."
          other: "Whichever it is, {cells} cannot be {cards}: that would repeat the number of {source}."
        next_rank:
          one: "Whichever it is, {cells} cannot be {cards}: that would be one up or down from {source}."
          other: "Whichever it is, {cells} cannot be {cards}: that would be one up or down from {source}."
        same_suit_same_rank:
          one: "Whichever it is, {cells} cannot be {cards}: that would share a picture or a number with {source}."
          other: "Whichever it is, {cells} cannot be {cards}: that would share a picture or a number with {source}."
        same_suit_next_rank:
          one: "Whichever it is, {cells} cannot be {cards}: that would share a picture with {source} or be one up or down from it."
          other: "Whichever it is, {cells} cannot be {cards}: that would share a picture with {source} or be one up or down from it."
        same_rank_next_rank:
          one: "Whichever it is, {cells} cannot be {cards}: that would repeat the number of {source} or be one up or down from it."
          other: "Whichever it is, {cells} cannot be {cards}: that would repeat the number of {source} or be one up or down from it."
        same_suit_same_rank_next_rank:
          one: "Whichever it is, {cells} cannot be {cards}: that would share a picture or a number with {source}, or be one up or down from it."
          other: "Whichever it is, {cells} cannot be {cards}: that would share a picture or a number with {source}, or be one up or down from it."
      cases:
        same_suit: "Not if {source} is {choices}: the pictures would match."
        same_rank: "Not if {source} is {choices}: the number would repeat."
        next_rank: "Not if {source} is {choices}: they would be one number apart."
    lesson:
      suits_title: Numbers and pictures
      suits: ["The card 5♥ has the **number** 5 and the **picture** of a flower."]
      spades: star
      hearts: flower
      diamonds: drop
      clubs: tree
      short_ranks: ["These are the **numbers**, in order."]
    cardoku_lesson:
      same_rank_title: No number twice in a row or column
      same_rank_captions: [All different numbers, Two 5s in one row]
      same_suit_title: Cards that touch have different pictures
      same_suit: ["Stars, flowers, drops and trees are the four pictures."]
      same_suit_captions: [A flower and a drop, Two flowers touch]
      next_rank_title: Cards that touch are not one number apart
      next_rank: ["So a 3 may not touch a 2 or a 4, whatever its picture."]
      cardoku_only_card:
        - "Pick a cell, and try every card in it. Take **A3**, which touches 1♠ and 5♣."
        - "It cannot be a star or a tree. That rules out 3♠, 5♠, 2♣ and 6♣."
        - "Column A already has a 1. That rules out 1♦."
        - "It touches a 5, so it cannot be a 4. That rules out 4♥."
        - "Only 3♥ fits! Put it in **A3**. The others will go in other cells."
      cardoku_only_card_caption: "A 4×4, with numbers 1 to 6. The ringed cell was empty."
      cardoku_only_card_tip: "**Spot it:** start with an empty cell that touches many cards. Rule out pictures first, then numbers. If two cards still fit, try another cell and come back later."
      cardoku_either_way:
        - "**A3** touches a drop, so it can only be 3♥ or 4♥."
        - "You do not know which. But either way, it is a flower."
        - "**A4** touches **A3**, so it cannot be a flower. Cross out 3♥ and 4♥ there."
        - "That leaves 1♦ for **A4**."
      either_way_tip: "**Spot it:** find a cell with few notes, and ask what they all forbid. All flowers? No flower may touch it. All 5s? No other 5 in its row or column, and no 4 or 6 beside it. Only 4s and 6s? No 5 may touch it."
      two_reasons_captions: ["3 and 4 are one apart", Two trees touch]
      cardoku_what_if:
        - "**B2** can only be 4♥ or 4♦. What if it is 4♥?"
        - "1♥ fits only **B1** or **C4**. Now **B1** touches a flower, so 1♥ goes in **C4**."
        - "6♥ fits only **A2**, **C4** or **D4**. Now **C4** is full, and the other two touch a flower."
        - "6♥ has nowhere to go: a dead end! So **B2** is not 4♥. It is 4♦."
    play:
      spoken:
        card:
          spades: "{rank} with a star"
          hearts: "{rank} with a flower"
          diamonds: "{rank} with a drop"
          clubs: "{rank} with a tree"
        courts: {A: "1"}
      prompt: {suit: "Now type the picture: {keys}"}
      broken:
        same_rank: "{first} and {second} have the same number in one row or column."
        same_suit: "{first} and {second} touch, and have the same picture."
        next_rank: "{first} and {second} touch, and are one number apart."
      controls: {type: "Type a card: its number, then its picture"}
    cover:
      cardoku:
        - "Put the missing cards back. Each has a **number** and a **picture**."
        - "No number appears twice in a row or column."
        - "Cards that share a side have different pictures."
        - "Cards that share a side are never one apart, like 3 and 4."

# ===== Books =====

# The pages of a book around its puzzles. {kind} is Cardoku or CrossCards, and {level} is a level's name.
book:
  # The title page, and the page behind it
  volume: "Volume {volume}"  # of a series; also a small badge on the cover
  isbn: "ISBN {isbn}"
  promise: Every puzzle in this book has exactly one solution.
  deals_promise: Every deal in this book can be won.
  made_with: "Made with printkit {version}, seed {seed}."  # the seed is the number that the puzzles were made from

  # Chapters. Each is a heading, a row of the contents and a running head of one line.
  contents: Contents
  introduction: Introduction
  how_to_play: "How to play {kind}"
  sized_title: "{kind} {size}×{size}"
  level_title: "{kind}: {level}"
  hints: Hints
  solutions: Solutions
  about_author: About the author  # of any gender, or a club
  also_by: "Also by {author}"  # over a list of books
  other_books: More books
  notes: Notes  # over a ruled page

  # A lesson's row in the contents. {subject} names its techniques, with `subjects` between each two.
  lesson_entry: "Lesson: {subject}"
  subjects: "{others}, {last}"

  # The page that opens a chapter
  puzzle_name: "Puzzle {number}"
  puzzle_range: "Puzzles {first}–{last}"
  one_grid: "Grids of {smallest}×{smallest}"
  grid_range: "Grids from {smallest}×{smallest} to {largest}×{largest}"
  easy_note: Find a cell that only one card fits.
  medium_note: "Take a card, and ask where it could go."
  hard_note: "Pencil in what each cell could hold, and see what that rules out."
  expert_note: "Try a card in your head, and follow it until something breaks."
  beyond_note: No lesson is enough for these.
  hints_note: "They say where to look, and leave the rest to you."  # under the heading Hints
  solutions_note: The answers are in bold.
  progress: Cross off each one that you solve  # over the puzzles' numbers

  # Printed only where someone's own layout asks for them
  how_to_play_alone: How to play
  one_puzzle: Puzzle
  many_puzzles: Puzzles

# A book's cover. All that is on the front must fit one line. {easiest} and {hardest} are names of levels.
cover:
  large_print: LARGE PRINT
  puzzles: {one: "{count} puzzle", other: "{count} puzzles"}
  under_count: {one: puzzle, other: puzzles}  # in a small roundel, under their number
  under_deals: {one: deal, other: deals}
  summary_with_deals: "{held} · {levels}"
  and_deals: {one: "+ {count} solitaire deal · {levels}", other: "+ {count} solitaire deals · {levels}"}
  deals:
    - Pick a deal, and take out your cards.
    - Follow its picture or its code to lay the cards out.
    - Play. If you are stuck, take a nudge or turn to the solution.
  level_range: "{easiest} to {hardest}"
  one_level: "Level: {easiest}"
  summary: {one: "{count} puzzle · {levels}", other: "{count} puzzles · {levels}"}  # {levels} is one of the two above

  # The back, beside a sample puzzle. The first of each list is the aim, and the others are numbered rules.
  # In quotes, \_ is a space at which no line ends.
  how_it_works: "How {kind} works"
  cardoku:
    - "Put the missing cards back. A card's **rank** is its number ({A}\_is\_1), and its **suit** is its symbol."
    - "No rank appears twice in a row\_or\_column."
    - "Cards that share a side have different\_suits."
    - "Cards that share a side are never one apart, like\_3\_and\_4."
  cardoku_7:
    - "Put the missing cards back. **Ranks** go round: {A}, 2 to 10, {J}, {Q}, {K}, {A}. A card's **suit** is\_its\_symbol."
    - "No rank appears twice in a row\_or\_column."
    - "Cards that share a side have different\_suits."
    - "Cards that share a side are never one apart, like 3\_and\_4, or\_{K}\_and\_{A}."
  crosscards:
    - "Put the missing cards back. A card's **rank** is its number or letter, and its **suit** is\_its\_symbol."
    - "Each row and column must hold what its clue says, in\_any\_order."
    - "A run is ranks that follow on, like 7-8-9. An ace is high\_or\_low."
  cards_to_place: Cards to place
  worked: "Only {worked} fits the ringed cell. The rest follow, one by one."  # {worked} is a card, such as 3♥
  with_deals: "The book also has deals of {games}."
  promises:  # one short line each
    - One solution each, and no guessing
    - Every technique taught in pictures
    - Full solutions at the back

# The text of the ready-made books. Titles should sound as they would in a bookshop. An empty line starts a paragraph.
books:
  both_kinds: Cardoku and CrossCards  # a subtitle
  blurb: |
    Love Sudoku? Meet its cousins from the card table.

    Two kinds of logic puzzle, made from an ordinary deck of cards. You need no card game, only a pencil.
  booklet:
    title: Card Puzzles
  large_print:
    title: Card Puzzles in Large Print
  solitaire:
    title: Solitaire You Can Win
    subtitle: Deals to play with real cards
    blurb: |
      Was it bad luck, or could you have won? With this book you know.

      Every deal can be won, and its solution is at the back. A short code sets it up without showing you the hidden cards.
  pocket:
    title: Pocket Card Puzzles
    subtitle: For the bus and the queue
  children:  # of about eight and up
    title: My First Cardoku
    subtitle: Card puzzles for clever kids
    dedication: |
      This book belongs to

      ______________________
    introduction: |
      Some cards have fallen out of these puzzles. Can you put them back?

      You need a pencil and an eraser. You do not need to know any card games: the next pages show you everything.

      The first puzzles are small, and they grow as you get better. Each one has just one right answer, and you never
      have to guess.

      Stuck? That happens to everyone. The hints at the back show you which cell to try next.
    blurb: |
      Some cards have fallen out. Can you put them back?

      Start with the tiny grids and work up to the big ones. Pictures show you how, and there are hints if you get stuck.
    # Its chapters: small grids, middling ones, large ones, and harder puzzles
    small: First steps
    middling: Getting bigger
    large: The big ones
    harder: Brain stretchers
  paperback:
    title: Cardoku & CrossCards
    subtitle: Logic puzzles with playing cards
    introduction: |
      All you need for this book is a pencil. Each puzzle is a grid of playing cards with some of them lifted out,
      and your task is to put them back.

      The book is a ladder. It starts with small grids, each chapter opens with its gentlest puzzles, and a short
      lesson shows you every new technique just before you need it.

      Every puzzle has exactly one solution, and you can reach it by reasoning alone. If you are stuck, turn to the
      hints before the solutions. They say where to look, and leave the rest to you.
    blurb: |
      Love Sudoku? Meet its cousins from the card table.

      In Cardoku, you fit cards into a grid so that no number repeats in a line and neighbours never match.
      In CrossCards, each row and column asks for something, such as a pair or four of a suit.
  # Sentences that replace a paragraph above, in a book that lacks what the paragraph promises
  instead:
    deals: Every solitaire deal in this book can be won with real cards.
    deals_promise: Every deal can be won
    pencil_for_puzzles: For the puzzles you need only a pencil.
    title: Card Puzzles
    one_cousin: Love Sudoku? Meet its cousin from the card table.
    one_kind: A logic puzzle made from an ordinary deck of cards. You need no card game, only a pencil.
    cardoku: In Cardoku, you fit cards into a grid so that no number repeats in a line and neighbours never match.
    crosscards: In CrossCards, each row and column asks for something, such as a pair or four of a suit.
    lessons: A short lesson shows you every new technique just before you need it.
    pictures: Pictures show you how.  # to a child
    one_solution: Every puzzle has exactly one solution.
    one_answer: Each puzzle has just one right answer.  # to a child
    hints: Where a puzzle has hints, its page says where to find them.
    some_hints: Look out for the puzzles with hints.  # to a child
    solutions: The solutions are at the back.
    answers: The answers are at the back.  # to a child
    pencil_and_eraser: You need a pencil and an eraser.  # to a child
    stuck: Stuck? That happens to everyone.  # to a child
    hints_promise: Hints for when you are stuck  # one short line on the back cover
    some_hints_promise: Hints for some of the puzzles

# A class pack: a sheet for each day and group of pupils, and the teacher's answer key
classes:
  title: Puzzle of the day
  week_title: "{title} · Week {volume}"
  key: Answer key
  caption: "Puzzle {number}, page {page}"
  copies: {one: "{count} copy", other: "{count} copies"}
  day: "Day {number}"
  monday: Monday
  tuesday: Tuesday
  wednesday: Wednesday
  thursday: Thursday
  friday: Friday
  saturday: Saturday
  sunday: Sunday

# ===== Decks =====

# ----- Cards -----

# Sheets and chapters of a solitaire's deals. {card} and {other} are cards, such as 7♥, and {place} is a place's name.
deals:
  title: "{game}: deals"
  subtitle: Deals that can be won
  subtitle_of_game: "{title}: deals that can be won"
  deal: "Deal {number}"
  record: Tick off your wins
  date_and_notes: Date, notes
  guide_to: "{game}: laying out a deal"
  counted: {one: "{count} deal", other: "{count} deals"}
  code_row: "Row {letter}"  # of a deal's code
  nudge: "Nudge: {moves}"  # the first few moves, printed upside down
  set_up: "The table starts like this. To set up a numbered deal, see “Laying out a deal”."
  no_shuffling: "That is for a game of your own. For a numbered deal, do not shuffle: follow “Laying out a deal”."
  your_cards: "The cards that you need"
  stand_ins: "An ordinary pack will do. Let its cards stand for the game's as below, and put the others aside."
  own_cards: "This game has {cards} cards of its own, so an ordinary pack will not do. You can write them on blank cards: the list below has them."

  # The guide. After its first sentences come numbered steps.
  laying_out: Laying out a deal
  with_hidden_cards: Each deal has a code, which puts your cards in the right order without your seeing them. Do not shuffle at any point.
  with_open_cards: Every card is face up, so you can simply copy the picture. Or use the deal's code, which sorts the cards for you. Do not shuffle at any point.
  take_out: "Take out {cards}, and lay them where the deal's picture shows them."
  sort: "Put these {cards} cards in order, line after line. Hold them **face down**, with the first of them on top."
  first_row: "Leave room for {piles} piles, numbered as here. Read row A of the code, one digit for each card: take the top card, and put it face down on the pile with that number."
  gather: "Gather the piles without turning them over: put pile 1 on pile 2, both on pile 3, and so on up to pile {piles}. Skip any empty pile."
  other_rows: Deal and gather in the same way for the next row of the code, until no row is left.
  deal_out: "Deal from the top, one card at a time, in the order below. Go across from left to right, row after row, and skip any pile that has all its cards. Then check the table against the picture."
  nothing_to_deal: "There is nothing to deal. Put the cards down in one pile, face down."
  dealt: "**{place}:** {dealt}"
  rest: "**{place}:** the remaining cards, just as they lie."
  remove: "Last, take away every “{card}” card."

  # The solutions, and the key to them
  stuck: If you are stuck
  about_nudges: "The upside-down line under a deal gives its first few moves. Moves are written like this:"
  about_nudges_briefly: "The upside-down line under a deal gives its first few moves. The solutions begin with a key to them."
  reading: "{game}: reading the solutions"
  about_columns: Start from the deal as it was dealt, and read down each column in turn.
  key:
    onto_card: "{card} → {other} means: put the first card on the second."
    onto_place: "{card} → {place} means: put the card on that place. Places of one kind are counted from the left, row by row."
    marked: "**{place}** is the one that starts with {rank}."
    into_gap: "{card} → {place} means: put the card in that gap. Count rows from the top, and places from the left."
    run: "{card} +2 means that the two cards on top of it move with it."
    twins: Where the deck has two cards alike, the place to take the card from is given in brackets.
    turn: "**Turn until** {card} (3) means: turn up cards one by one until that card shows. Here it is the third."
    redeal: "**Redeal** means: turn the face-up pile over, to go through it again."
    always_obvious: "**{place}:** whenever a card can go there, move it at once. Such moves are not listed."
    obvious: "**{place}:** move a card there at once if it fits, and every card that could go on it elsewhere is there already. Such moves are not listed."
    turned_cards_wait: "Only cards on the {place} wait until a move names them."
  turn: {one: "Turn up {card}", other: "Turn until {card} ({count})"}
  redeal: Redeal
  pile: "{place}\_{number}"
  marked_pile: "{place}\_“{rank}”"
  gap: "row {row}, no. {place}"
  steps: {one: "{count} step", other: "{count} steps"}
  after: "After step {number}"
  continued: "{deal_name}, continued"

deck:
  players: "1 player"
  # The strip beside the cards has one line, in very small type.
  metric_ruler: "50 mm"
  imperial_ruler: "2 in, if printed at 100%"
  caption: "{title} · sheet {sheet} of {sheets}"
  backs_title: "{title}: backs"  # of a PDF that holds only the backs
  names: {cards: Cards}  # the title of a deck that has none

standard_names:
  playing_cards: Playing cards
  spades: Spades
  hearts: Hearts
  diamonds: Diamonds
  clubs: Clubs
  ace: Ace
  jack: Jack
  queen: Queen
  king: King
  red_joker: Red joker
  black_joker: Black joker
  blank: Blank  # a card with nothing on it

# The number cards' suits are named after their symbols.
symbol_names:
  number_cards: Number cards
  flowers: Flowers
  drops: Drops
  trees: Trees
  stars: Stars
  moons: Moons
  leaves: Leaves
  bells: Bells
  gems: Gems
  shields: Shields
  hearts: Hearts

# An action is on one line at the top of its card. The rules in `mendicot` must use the same names.
mendicot_names:
  skip: Skip
  reverse: Reverse
  draw_two: Draw Two
  wild: Wild
  wild_draw_four: Wild Draw Four
  bells: Bells
  moons: Moons
  leaves: Leaves
  stars: Stars

# Each is on one line of a tile 28 mm wide.
globalcafe_names:
  lady: Lady
  gentleman: Gentleman
  australia: Australia
  brazil: Brazil
  canada: Canada
  china: China
  egypt: Egypt
  france: France
  greece: Greece
  india: India
  japan: Japan
  kenya: Kenya
  mexico: Mexico
  norway: Norway
  united_nations: United Nations

joker:
  index: "J\nO\nK\nE\nR"  # down the corner of a card, a letter to a line
  tag: Joker  # on a GlobalCafe tile, with room for about seven letters

calibration:
  title: Printer calibration
  heading: Line up your card backs
  front: "**Front.** Turn the sheet over to read it."
  rulers: "Each ruler should be 100 mm long. If one is not, save what it measures in the browser, or with a command
    like:\n**{rulers_command}**"
  ruler_across: Ruler across
  ruler_down: Ruler down
  across: Across  # the names of the two scales, which the steps repeat
  down: Down
  # {edge} is kit_words.long_edge or short_edge.
  steps:
    - Print both pages on one sheet at 100%, flipping on the {edge}. Without duplex, feed the sheet through again just as
      you will for cards.
    - Hold this side towards you, against a window or a lamp, so that the two long lines show through.
    - "On each scale, find the tick that lies on the line. A fine tick is half way to the next number. For example: Across
      +1.5 and Down -0.5."
    - "Type your own two numbers into printkit in the browser, or put them in this command:\n**{offset_command}**"

# ----- Kits: rule sheet, mat, score sheet and box -----

kit:
  cards: {one: "{count} card", other: "{count} cards"}
  # What {suit} and {suits} become in the rules below: the first pair if each suit has an ink of its own, and otherwise
  # the second. Choose two nouns of the same gender, so that one sentence fits both.
  by_colour: {suit: colour, suits: colours}
  by_symbol: {suit: suit, suits: suits}

bookmarks: {rules: Rules, cards: Cards, mat: Mat, score: Score, box: Box,
            rules_card: Rules card, deals: Starter deals, record: Record sheet}

rule_sheet:
  # The opening panel has four narrow columns. {on_paper} and {on_card} are lists of kit_words.part_on_page.
  making: "**Make your kit.** Print at 100% (“actual size”), not “fit to page”."
  on_paper: "**On paper,** 80–120 g/m²: {on_paper}."
  this_file_on_paper: "**This file on paper,** 80–120 g/m²: {on_paper}."
  on_card: "**On card,** 200–300 g/m² (80–110 lb cover): {on_card}."
  other_file_on_card: "**The other file on card,** 200–300 g/m²: {on_card}."
  the_rest: Cut, fold and glue the rest as each sheet says.
  # A line of the diagram's key: a place, one of kit_words.deal…, and one of the messages that end in _about.
  key: "**{label}:** {dealt}{about}"
  # Under the picture of a move.
  illegal: "**No.** {caption}"
  approved: "**Yes.** {caption}"
  # What the solver found in deals 1 to {deals}. The second is for a game with face-down cards.
  odds: Of {deals} deals, a computer won {winnable}, proved {unwinnable} impossible and left {undecided} undecided.
  odds_hidden: Of {deals} deals, a computer that knew every card won {winnable}, proved {unwinnable} impossible and
    left {undecided} undecided. A simple one that saw only what you see won {player_wins}.

kit_words:
  # What is dealt to a place. Each follows its name and a colon, as in "4 cells: empty.", for one place or several.
  # {cards} is such as "6 cards" or "5 guests", {counts} is "1, 2 and 3", and {filled} is 2 or more.
  deal_nothing: empty.
  deal: "{cards}, {facing}."
  deal_to_each: "{cards} each, {facing}."
  deal_to_one: one of them gets {cards}, {facing}.
  deal_to_some: "{filled} of them get {cards} each, {facing}."
  deal_unevenly: "{counts} cards, {facing}."
  deal_the_rest: the rest, {facing}.
  # {facing} is one of these. Use phrases that do not agree with the cards in number or gender.
  face_up_all: face up
  face_up_top: all face down but the last of each
  face_up_none: face down

  # What {red} and {black} become in Freecell's rules. Each is a name that stands alone, as in "red on black".
  outlined: outlined  # hollow symbols, where there is one ink
  solid: solid
  first_colour: one colour
  second_colour: the other colour
  colour_black: black
  colour_grey: grey
  colour_red: red
  colour_orange: orange
  colour_brown: brown
  colour_yellow: yellow
  colour_green: green
  colour_blue: blue
  colour_purple: purple
  colour_pink: pink

  # The opening panel. In quotes, \_ is a space at which no line breaks.
  part_on_page: "{part} (page\_{first})"
  part_on_pages: "{part} (pages\_{first}–{last})"
  part_rules: rules
  part_cards: cards
  part_mat: mat
  part_score: score sheet
  part_box: box
  part_rules_card: rules card
  part_deals: starter deals
  part_record: record sheet
  long_edge: long edge
  short_edge: short edge
  print_duplex: Print on both sides, flipping on the {edge}, then cut out.
  print_separate: Turn the sheets over on the {edge}, print the backs, then cut.
  print_fold: Fold each sheet on its dashed line, glue it, then cut.
  print_none: Cut them out along the guides.

score_sheet:
  title: Score sheet
  name: Name  # of a player

record_sheet:
  title: Record sheet
  note: Give each game a row, and tick it if you win.
  note_with_starters: The starter deals come first. Give each game of your own a row, and tick it if you win.
  # The headings of narrow columns.
  deal: Deal
  level: Level
  date: Date
  minutes: Minutes
  won: Won
  notes: Notes
  played: Games played
  wins: Games won
  streak: Most wins in a row

rules_card:
  # The card is small, so keep these short. Each kind of place has a paragraph of them.
  place: "**{label}:** {text}"
  the_place: "the {place}"  # a place's name within a sentence, for {place} and {places} below
  start_with: Start with {ranks}.
  start_only_with: "An empty one takes only {ranks}."
  start_with_any: Any card fills an empty one.
  start_as_dealt: Start each with the rank dealt here.
  stay_empty: An empty one stays empty.
  one_card: Each holds one card.
  in_order: Start them in that order.
  # {steps} is a number, or a list with one for each pile.
  build_up: Build up by {steps}.
  build_down: Build down by {steps}.
  build_both_ways: Build up or down by {steps}.
  build_each: "From left to right, build by {steps}."
  build_each_up: "From left to right, build up by {steps}."
  build_level: Match the rank.
  build_any: Any rank may go on any other.
  suit: suit  # of standard cards, for {suit} below
  suit_any: Any {suit} will do.
  suit_same: Keep to one {suit}.
  suit_alternate: Alternate {red} and {black}.
  wrap: Ranks wrap round from {highest} to {lowest}.
  capacity: {one: "Stop at {count} card.", other: "Stop at {count} cards."}
  sources: "Only a card from {places} may go here."
  turn: "Turn cards one by one onto {place}."
  passes: {one: Go through it once., other: "You have {count} passes."}
  endless: Go through it as often as you like.
  stay: Cards stay here.
  runs_never: Only the top card moves.
  play_to: "Play the top card to {places}."
  runs_any: Runs move as one.
  runs_by_cells: Runs move as one, up to one card more than there are empty cells.
  runs_doubled: Each other empty pile here doubles that.
  turn_up: Turn up a hidden card once it is free.
  turn_up_one: "Turn up one card at a time."
  gaps: Move any card to a gap, if one of these holds.
  after_lower: It follows the card on the left, in suit.
  before_higher: It precedes the card on the right, in suit.
  lowest_after_highest: It puts {lowest} just after {highest}.
  beside_gap: The gap has a gap beside it.
  at_ends: The gap is the first or last place.
  win_all_on: "Get every card here to win."
  win_clear: "Clear these to win."
  win_in_runs: "Win with each suit in one rising run, from any rank."
  aim_all_on: "To win, get every card onto {places}."
  aim_clear: "To win, clear {places}."
  aim_in_runs: "Put each suit in one rising run, from any rank."
  score: Score {points}, less 1 a move; at 0 you lose.
  # On the rule sheet of a game whose rules are worded by the sentences above
  about_moves: "A card is free if no other lies on it. Move one free card at a time, to any place whose rule allows it. To build is to put it on the free card there."
  about_runs: "A run is face-up cards that are built one on another, down to the free card. It may go where its first card could."

mat:
  whole: "**{title}.** Cut it out, or play on the sheet as it is."
  tiled: "**{title}: sheet {sheet} of {sheets},** laid {across} to a row. Cut along any dashed edge, and glue it over the
    neighbour’s grey strip so that the diamonds meet."

box:
  folding: "**{title} box.** Cut along the solid line, and fold the dashed ones away from you.\n\
    **1.** Glue tab 1 inside the far edge, to make a tube.\n\
    **2.** At the bottom, fold in the small flaps and then tab 2, and glue the bottom onto it. The lid tucks in."
  stacks: It holds {stacks} equal stacks, side by side.  # 2 or more
  first_tab: Glue 1
  second_tab: Glue 2

# ----- The games -----
# Each game's section is named after its file. A game has the words of the files that it extends, unless it has its own.
# A place's `name` is on the mat and over one card of the diagram, and its `plural` over several. `counted` is in the key.
# A message that ends in _about is in the key too, after what is dealt there.
# One that ends in _rule is on the mat, inside the outline of a card: two or three short lines. \n starts a new one.
# Each of the `examples` is under the picture of a move, after "Yes." or "No."
# A paragraph that ends in a colon introduces those after it. {cards} is a number. For {suit} and {suits}, see `kit`.

# Beside each section of a rule sheet, in a narrow column.
headings:
  cards: Cards
  aim: Aim
  set_up: Set up
  winning: Winning
  moves: Moves
  working_stacks: Working stacks
  common_stack: Common stack
  limits: Limits  # on moves
  runs: Runs  # cards in sequence
  counting: Counting
  scoring: Scoring
  your_turn: Your turn
  actions: Actions
  pieces: Pieces  # what the game comes with
  seating: Seating
  tips: Tips
  odds: Odds

places:
  # A free cell, where one card may wait.
  cell: {name: Cell, plural: Cells, counted: {one: "{count} cell", other: "{count} cells"}}
  cell_about: Each holds one card.
  cell_rule: Holds one card.
  # Where the cards are built up to win.
  foundation: {name: Foundation, plural: Foundations,
               counted: {one: "{count} foundation", other: "{count} foundations"}}
  # The face-down cards that are left after the deal.
  stock: {name: Stock, plural: Stocks, counted: {one: "{count} stock", other: "{count} stocks"}}
  stock_rule: "Turn one card at a time.\nGo through it once."
  discard_pile: {name: Discard pile, plural: Discard piles,
                 counted: {one: "{count} discard pile", other: "{count} discard piles"}}
  top_card_rule: Play the top card.
  hand: {name: Hand, plural: Hands, counted: {one: "{count} hand", other: "{count} hands"}}

tips:
  # Each should fit on one line of the rule sheet.
  solution_at_once: "Play to a solution stack whenever you can: it never spoils a game."
  foundation_at_once: "Play to a foundation whenever you can: it never spoils a game."
  low_cards: Aces and 2s can go to the foundations at once. You may still need a higher card to build on.
  empty_column: "An empty column is worth at least a cell: it doubles the run that you can move."
  way_out: Before you put a card in a cell, see how it will get out again.
  nines: An empty working stack is no use without a 9, so empty one when a 9 is within reach.
  empty_stack: An empty working stack beats a cell, since you can build on the card that you put there.
  kings_only: An empty column is no use without a king, so empty one when a king is within reach.
  look_first: "Go through the common stack to see what it holds: its order never changes."
  kings_last: A king leaves only to finish a foundation, so any card under it has a long wait.
  backwards: "Discard in a foundation’s order, backwards: a 6 on an 8 comes off in twos."
  empty_cross: You need not fill an empty cross pile at once. Keep it for a card that blocks the waste.
  needed_first: "The ranks just above the starting rank are needed first: keep them from being buried."
  open_early: "If a card can open the next foundation, let it: all the later ones are waiting."
  second_pass: The second pass brings your discards back in the same order, so remember the first few.
  two_gaps: Two gaps side by side take any card, so keep gaps together.
  plan_runs: "First choose where each run will lie: a card that is already in its place saves a move."

standard_pack:
  without_jokers: This game does not use the jokers. Take them out before you shuffle.
  pieces: "{cards} cards in four suits. From low to high: ace ({A}), 2 to 10, jack ({J}), queen ({Q}), king ({K})."
  description: The standard pack, for any game
  players: For any game

number_cards:
  may_use: [suit, suits]
  description: Cards for any range of numbers, in as many colours as you name
  players: For counting and number games
  pieces_of_four: "{cards} cards: 0 to X in each of four {suits}. X is ten, and 6 and 9 are underlined. The symbol shows
    the {suit}."
  pieces_of_five: "{cards} cards: 0 to 9 in each of five {suits}. 6 and 9 are underlined. The symbol shows the {suit}."

# The number games are for children, and have plain names for their piles.
base_numbers:
  may_use: [suit, suits]
  working_stack: {name: Working stack, plural: Working stacks,
                  counted: {one: "{count} working stack", other: "{count} working stacks"}}
  stacks_about: Overlap them so that every number shows.
  stacks_rule: "Down in one {suit}.\nWhen empty: any card."
  solution_stack: {name: Solution stack, plural: Solution stacks,
                   counted: {one: "{count} solution stack", other: "{count} solution stacks"}}
  solutions_about: One for each {suit}, built up from 0.
  solutions_rule: "Start with 0.\nUp in one {suit}."
  aim: Move every card to the solution stacks, so that each holds one {suit} in order from 0 upwards.
  setup: Shuffle well and deal as shown. The working stacks may grow past the edge of the mat.
  winning: You win when every card is on the solution stacks. There is no score. You lose if you cannot move, or can
    only move cards back and forth.
  examples:
    one_lower: It is the same {suit}, and one lower.
    other_suit: The {suits} are different.
    one_higher: A working stack builds down.
    zero: A 0 starts its solution stack.

base_klondike:
  may_use: [suit, suits]
  common_stack: {name: Common stack, plural: Common stacks,
                 counted: {one: "{count} common stack", other: "{count} common stacks"}}
  common_rule: Turn one card at a time.
  open_pile: {name: Open pile, plural: Open piles, counted: {one: "{count} open pile", other: "{count} open piles"}}
  turned_rule: Play the free card.
  setup: Shuffle well. Deal the working stacks as shown, and one card to the open pile. The rest are the common stack.
  winning: You win when every card is on the solution stacks. There is no score. You lose if you go right through the
    common stack with no card to play and no new move.
  moves:
    - "A card is free if no other card lies on it. Move a free card from a working stack or the open pile to one of
      these:"
    - "**A working stack:** put it on the free card there, which must be the same {suit} and one higher."
    - "**Its solution stack:** the 0 goes first, then the 1, and so on. There it stays."
  runs:
    - Face-up cards of one {suit} that count down to the free card, such as 7-6-5, are a run. You may move any run as
      one, even part of a longer one, to wherever its highest card could go on a working stack.
    - An empty working stack takes any free card or run. When a face-down card becomes free, turn it face up.
  common: Whenever you like, turn one card from it face up onto the open pile. When it runs out, turn the open pile
    over, without shuffling, to make a new common stack. You may do so as often as you like.

base_cells:
  may_use: [suit, suits]
  moves:
    - "A card is free if no other card lies on it. Move one free card at a time, from a working stack or a cell, to one
      of these:"
    - "**A working stack:** put it on the free card there, which must be the same {suit} and one higher."
    - "**An empty cell:** it may wait there as long as you like."
    - "**Its solution stack:** the 0 goes first, then the 1, and so on. There it stays."

nsolitaire:
  description: The classic solitaire, with numbers from 0 to ten

nklondike:
  description: Klondike with five colours of numbers
  stacks_about: The first starts empty.

nfreecell:
  may_use: [suit, suits]
  description: Sort five colours of numbers, with five cells to help
  stacks_rule: "Down in one {suit}.\nWhen empty: only a 9."
  runs: Cards never move together, even when they are in order. Only a 9 may start an empty working stack.

nfreecell2:
  may_use: [suit, suits]
  description: Four colours, four cells, and runs that move together
  runs:
    - Cards of one {suit} that count down to the free card, such as 7-6-5, are a run. You may move any run as one, even
      part of a longer one, to wherever its highest card could go on a working stack. An empty working stack takes any
      free card or run.
    - To find how many cards may move as one, add one to the number of empty cells. Double that for each empty working
      stack, except one that you are moving to. Two empty cells and one other empty stack allow six cards.

freenumcell:
  description: Sort five colours of numbers; any card starts an empty stack
  runs: Cards never move together, even when they are in order. Any free card may start an empty working stack.

freecelllight:
  description: A first solitaire, with every card in view

freecell:
  may_use: [red, black]  # see kit_words
  description: Every card is in view, and nearly every deal can be won
  column: {name: Column, plural: Columns, counted: {one: "{count} column", other: "{count} columns"}}
  columns_about: Overlap them so that every rank shows.
  columns_rule: "Down, alternating.\nWhen empty: any card."
  foundations_about: One for each suit.
  foundations_rule: "Start with the ace.\nUp in suit to the king."
  aim: Move every card to the foundations, so that each holds one suit in order from ace to king.
  setup: Shuffle well and deal as shown. The columns may grow past the edge of the mat.
  moves:
    - "A card is free if no other card lies on it. Move one free card at a time, from a column or a cell, to one of
      these:"
    - "**A column:** put it on the free card there, which must be one rank higher. Put {red} (♥\_♦) on {black} (♠\_♣),
      or {black} on {red}. An empty column takes any free card."
    - "**An empty cell:** it may wait there as long as you like."
    - "**Its foundation:** the ace goes first, then the 2, and so on. There it stays."
  runs:
    - Cards that alternate and count down to the free card, such as 8♠ 7♥ 6♣, are a run. You may move any run as one,
      even part of a longer one, to a column where its highest card could go.
    - To find how many cards may move as one, add one to the number of empty cells. Double that for each empty column,
      except one that you are moving to. Two empty cells and one other empty column allow six cards.
  winning: You win when all four kings are on the foundations. There is no score. You lose if you cannot move, or can
    only move cards back and forth.
  examples:
    alternating: It is {red} on {black}, and one lower.
    same_pair: Both cards are {red}.  # Where an adjective would have to agree, write "{red} on {red}".
    one_higher: A column builds down.
    ace: An ace starts its foundation.

8off:
  description: Build down in suit, with eight cells to help
  columns_rule: "Down in suit.\nWhen empty: only a king."
  moves:
    - "A card is free if no other card lies on it. Move one free card at a time, from a column or a cell, to one of
      these:"
    - "**A column:** put it on the free card there, which must be the same suit and one rank higher. Only a king may
      start an empty column."
    - "**An empty cell:** it may wait there as long as you like."
    - "**Its foundation:** the ace goes first, then the 2, and so on. There it stays."
  runs: "Cards of one suit that count down to the free card, such as 8♥ 7♥ 6♥, are a run. You may move any run as one,
    even part of a longer one, to a column where its highest card could go. Move at most one card more than there are
    empty cells: three empty cells allow four cards."
  examples:
    same_suit: It is the same suit, and one lower.
    other_suit: The suits are different.
    empty_column: Only a king starts an empty column.

broken:
  description: Count in ones, twos, threes and fours; also called Calculation
  foundations_about: They start with an ace, a 2, a 3 and a 4.
  foundations_rule: "Follow the ranks above,\nin any suit."
  discards_about: Overlap their cards, so that you can see what waits.
  discards_rule: "The turned card may wait\nhere, on any other."
  aim: Build four foundations of thirteen cards, each counting in its own steps and ending on a king. Suits never
    matter.
  setup: Take out any ace, 2, 3 and 4 to start the foundations. Shuffle the rest to make the stock.
  counting:
    - "**In ones:** {A}, 2, 3, 4, 5, 6, 7, 8, 9, 10, {J}, {Q}, {K}"
    - "**In twos:** 2, 4, 6, 8, 10, {Q}, {A}, 3, 5, 7, 9, {J}, {K}"
    - "**In threes:** 3, 6, 9, {Q}, 2, 5, 8, {J}, {A}, 4, 7, 10, {K}"
    - "**In fours:** 4, 8, {Q}, 3, 7, {J}, 2, 6, 10, {A}, 5, 9, {K}"
  moves:
    - Turn over the top card of the stock. Put it on a foundation that needs that rank next, or face up on any discard
      pile. You may discard it even if it fits.
    - At any time, the top card of a discard pile may go to a foundation that needs it. It may go nowhere else.
    - Cards on a foundation stay there. You go through the stock only once.
  winning: You win when every foundation has reached its king. There is no score. You lose if the stock is gone and no
    top card can move. Kings come last, so it pays to keep one discard pile for them.
  examples:
    in_twos: In twos, the 8 follows the 6, in any suit.
    wrong_step: In twos, the 6 needs an 8.
    past_the_king: "In threes, count past the king: the 2 follows the queen."

fours:
  description: A cross of five piles and four corners to fill; also called Four Seasons
  cross_pile: {name: Cross pile, plural: Cross piles,
               counted: {one: "{count} cross pile", other: "{count} cross piles"}}
  cross_rule: "Down in any suit.\nWhen empty: any card."
  corner: {name: Corner, plural: Corners, counted: {one: "{count} corner", other: "{count} corners"}}
  corners_about: That card’s rank is the starting rank.
  corners_rule: "The starting rank first,\nthen up in suit."
  waste: {name: Waste, plural: Wastes, counted: {one: "{count} waste", other: "{count} wastes"}}
  waste_about: Cards from the stock land here.
  aim: Move every card to the four corners, so that each holds all thirteen cards of one suit in order.
  setup: Shuffle. Deal five cards as a cross, and a sixth into the top left corner.
  moves:
    - "Whenever you like, turn the top card of the stock face up onto the waste. You go through the stock only once, and
      never have to play a card that fits. Move the top card of the waste or of a cross pile, one card at a time, to one
      of these:"
    - "**A corner:** an empty one takes only the starting rank. Then build up in that suit, going on from king to ace.
      With a starting rank of 7, each runs 7, 8, 9, 10, {J}, {Q}, {K}, {A} and on to 6. Cards in a corner stay there."
    - "**A cross pile:** your card must be one rank lower than the pile’s top card, in any suit. A king may go on an
      ace. An empty cross pile takes any top card."
  winning: You win when every corner holds thirteen cards. There is no score. You lose if the stock is gone and you
    cannot move, or can only move cards back and forth.
  examples:
    cross_down: A cross pile builds down in any suit.
    cross_up: A cross pile never builds up.
    corner_ace: In a corner, the ace follows its king.
    corner_suit: A corner keeps to one suit.

friday13:
  description: Thirteen little piles of four, opened in order
  foundations_about: Each empty one waits for the rank shown.
  foundations_rule: "Any suits. Open these\nin order, row by row."
  stock_rule: "Turn one card at a time.\nGo through it twice."
  aim: Build thirteen foundations of four cards each, rising by one rank at a time. Suits never matter.
  setup: Take out any jack, queen, king and ace to start the first four foundations. Shuffle the rest to make the stock.
  moves:
    - Turn over the top card of the stock. Put it on a foundation that needs it, or face up on the discard pile. You may
      discard it even if it fits.
    - A foundation takes the next rank up, going on from king to ace, until it has four cards. The mat shows each one’s
      four ranks. Cards on a foundation stay there.
    - The empty foundations must be opened in order, the first with a 2, the next with a 3, and so on to 10. A 5 cannot
      open its foundation until a 4 has opened the one before.
    - At any time, the top card of the discard pile may go to a foundation.
    - When the stock runs out, turn the discard pile over, without shuffling, and go through it once more.
  winning: You win when every foundation has its four cards. There is no score. You lose if the stock has run out twice
    and the top card of the discard pile cannot move.
  examples:
    past_the_king: The ace follows the king, in any suit.
    in_order: The 2 has opened its foundation, so the 3 may open the next.
    out_of_order: The 4 must wait for a 3 to open the foundation before it.

mazeking:
  description: Shift cards from gap to gap until every suit is in order
  place: {name: Place, plural: Places, counted: {one: "{count} place", other: "{count} places"}}
  any_card: Any card may move here.  # These three are on the mat.
  next_row: On to the next row
  row_above: From the row above
  grid_about: The dashed ones are the gaps that the blanks leave.
  aim: Arrange each suit in one unbroken run, in as few moves as you can.
  pieces: "{cards} cards: 11 blanks, and four suits that run ace ({A}), 2 to 10, jack ({J}), queen ({Q}), king ({K})."
  setup: "Shuffle in the blanks, deal a card to every place, then take the blanks away. Read the grid like a page: the
    end of one row counts as left of the start of the next. The last place does not lead back to the first."
  moves:
    - "Move any one card into a gap, which leaves a new gap behind. It may go there if any one of these is true:"
    - It is the same suit as the card on the gap’s left, and one rank higher.
    - It is the same suit as the card on the gap’s right, and one rank lower.
    - It is an ace with any king on the gap’s left, or a king with any ace on the gap’s right.
    - The gap is the very first or very last place of the grid.
    - The gap has another gap on its left or right. For a harder game, leave this one out.
  winning: "You win when each suit’s thirteen cards lie in one run: in rising order, with no gap among them. A run may
    start at any rank and go on from king to ace, such as 7 up to {K} and then {A} up to 6. It may carry on into the
    next row, and the suits may come in any order."
  scoring: Tally your moves on the score sheet. A win scores 100, less one for each move. If you reach 100 moves, or
    cannot move, you have lost.
  examples:
    after: It follows the 6 of its suit.
    before: It comes before the 10 of its suit.
    neither: It fits neither neighbour.
  score:
    row: Game  # one play of it
    columns: [Player, Tally of moves, Moves, Score]
    note: A win scores 100, less one for each move. At 0 you have lost.

mendicot:
  may_use: [suit, suits]
  description: Match the top card, and be first to empty your hand
  players: "2 to 10 players"
  hands_about: One for each player, to look at in secret.
  stock_rule: Draw one card instead of playing.
  discards_rule: "Match the {suit}, number or action,\nor play either kind of Wild."
  aim: Win each round by playing all your cards first, and score the cards that the others still hold.
  pieces: "{cards} cards. Each of four {suits} has one 0 and two each of 1 to 9, Skip, Reverse and Draw Two. There are
    also four Wild and four Wild Draw Four. The symbol shows the {suit}."
  setup: "Choose a dealer, who shuffles, deals and turns up one card to start the discard pile. The player on the
    dealer’s left starts, and play goes clockwise. A Skip, Reverse or Draw Two turned up acts as if the dealer had
    played it, so after a Reverse the player on the dealer’s right starts (with two players, the dealer). For a Wild,
    the first player names the {suit}. A Wild Draw Four goes back into the stock: turn up another."
  turn:
    - Play one card that matches the top card of the discard pile in {suit}, number or action, or play a Wild or a Wild
      Draw Four.
    - Or draw one card, even if you could have played. You may play that card at once if it fits, but no other.
    - As you play your last card but one, call “Last card!” If you forget, and someone says so before the next player
      plays or draws, draw two.
    - When the stock runs out, shuffle the discard pile, all but its top card, to make a new one. If that gives too few,
      draw what there is. With nothing to draw, play if you can, or else pass.
  actions:
    - "**Skip:** the next player misses a turn."
    - "**Draw Two:** the next player draws two cards and misses a turn."
    - "**Reverse:** play changes direction. With two players it is a Skip."
    - "**Wild:** play it on any card, and name the {suit} that must follow."
    - "**Wild Draw Four:** as Wild, and the next player draws four and misses a turn. It is fair only if you hold no
      card of the current {suit}, but you may bluff."
    - "**Challenge:** before drawing those four, the next player may ask to see your hand. If you bluffed, you draw the
      four and they play as usual. If not, they draw six and miss the turn. Either way, your card and {suit} stand."
    - "**No stacking:** a player who must draw two or four cannot pass that on by playing another such card."
  scoring: "The round ends when someone plays their last card. If that is a Draw Two or a Wild Draw Four, the next
    player draws first. The winner scores every card left in the other hands: a number at its face value, Skip, Reverse
    and Draw Two at 20, and either kind of Wild at 50. Then the player on the dealer’s left deals a new round."
  winning: The first player with more than 500 points wins.
  examples:
    suit: The {suit} matches.
    number: The number matches.
    action: The action matches.
    nothing: Nothing matches.
  score:
    row: Round
    last_rows: Total
    note: Numbers score their face value, actions 20 and either kind of Wild 50. The first player with more than 500
      wins.

globalcafe:
  description: Seat guests from twelve nations at the tables of a café
  players: "2 to 4 players"
  credit: After a design by Rudi Hoffmann. This kit has its own board, words and art, and no tie to him or his
    publishers.
  table: {name: Table, plural: Tables, counted: {one: "{count} table", other: "{count} tables"}}
  # Nothing is dealt to these three, so each _about follows the colon.
  tables_about: round, with the emblem of a nation. Each nation has two.
  chair: {name: Chair, plural: Chairs, counted: {one: "{count} chair", other: "{count} chairs"}}
  chairs_about: four round each table. A chair between two tables belongs to both.
  bar_stool: {name: Bar stool, plural: Bar stools, counted: {one: "{count} bar stool", other: "{count} bar stools"}}
  stools_about: they fill from left to right, upper row first.
  hands_about: One for each player, laid out for all to see.
  words:  # in place of kit.cards and two of kit_words
    cards_counted: {one: "{count} guest", other: "{count} guests"}
    part_cards: guests
    part_mat: board
  aim: Score the most points by seating guests together, best of all with others of their own nation.
  pieces: "The board, a score sheet and {cards} guests: four ladies and four gentlemen from each of twelve nations, and
    two of each from the United Nations, who are jokers."
  setup: Mix the guests face down as the stock, and draw five each. The youngest starts, and play goes clockwise.
  turn:
    - "Do one of these three things, or pass if you can do none of them. Then draw from the stock until your hand is
      full again, which at first is five guests:"
    - "**Seat:** put one or two guests from your hand on empty chairs, scoring after each."
    - "**Bar:** put one guest, but never a joker, on the next bar stool, and add or take off the points that it shows."
    - "**Swap:** take a seated joker into your hand, and put a guest of yours in its place, who must be no joker, of the
      same sex and allowed on that chair. You score nothing."
  seating:
    - A guest must match the nation of at least one table beside their chair. On a chair between two tables, they count
      as sitting at both.
    - Two or more at a table must be one lady and one gentleman, two of one and one of the other, or two of each. That
      holds at either table of a shared chair.
    - A guest may sit alone at a table only if they score at the chair’s other table, or are joined by your second guest
      in the same turn, or are the first guest to take a chair.
    - A joker keeps their sex, and takes one nation that the chair allows. Turn the joker’s head to a table of that
      nation.
  scoring:
    - After seating a guest, score each table beside their chair. Two or more guests there score one point each, and a
      guest alone scores nothing. Double the table’s score if all its guests are of one nation.
    - Each time you fill a table with four of one nation, your full hand is one guest smaller for the rest of the game.
  winning:
    - Play stops after any turn that leaves the bar full, every chair taken, four or fewer guests in the stock, or
      someone’s hand shrunk to nothing. It also stops if everyone passes in turn.
    - Take off 5 points for each guest still in your hand, or 10 instead for a joker. The most points wins, and a tie is
      shared.
  examples:
    couple: One lady and one gentleman share their nation’s table.
    two_ladies: Two ladies need a gentleman at the table first.
    alone: She is alone, unless your second guest joins her.
    two_tables: He matches France’s table. He may be alone there, since he scores at Kenya’s.
    wrong_nation: He matches neither table beside this chair.
    joker: This joker counts as a gentleman from Kenya.
    one_nation: "6 points: three guests, doubled since all are of one nation."
    mixed: "3 points: three guests of mixed nations, so not doubled."
    both_tables: "6 points: two guests at Kenya’s table, and two doubled at France’s."
  score:
    row: Turn
    last_rows: [In hand, Total]
    note: Write each turn’s points. At the end, take off 5 for each guest in hand, or 10 instead for a joker.
