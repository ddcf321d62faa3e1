# Choosing deals to print.
level_without_levels: "`level` needs the deals to be graded. Leave out `level` or `no_levels`."
not_a_number: "'{given:.60}' is not a deal's number. Write them like 1-20,617."
comma_in_number: "'{given}' may be one number or several. Write {number}, or put a space after each comma."
too_many: One run takes at most {most:,} deals, not {count:,}.
too_many_to_print: One document holds at most {most:,} deals, not {count:,}.
unwinnable:
  one: "Deal {numbers:and} of {title} is unwinnable: no way of playing it wins."
  other: "Deals {numbers:and} of {title} are unwinnable: no way of playing them wins."
undecided:
  one: "Deal {numbers:and} of {title} is undecided: the search found no win before it gave up."
  other: "Deals {numbers:and} of {title} are undecided: the search found no win before it gave up."
both_verdicts: "{first} {second}"
not_printed: "{problem} Only deals that can be won are printed, so name others."
all_ruled_out: Each of these deals is excluded, or is in another volume or section. Name others.
some_ruled_out:
  one: "Deal {numbers:and} of {game} is left out: it is excluded, or is in another volume or section."
  other: "Deals {numbers:and} of {game} are left out: they are excluded, or are in another volume or section."
not_a_deal: a deal needs the name of its 'game' and a whole 'number'.
cards_too_small: The cards of {title} would be too small to read in a picture of {room}.
larger_page: a larger page

# A book's sections of deals.
number_without_game: "'number' names deals, so the section needs a 'game'. For ready-made puzzles, use 'library'."
key_for_puzzles: "'{name}' is for puzzles, but this section has a 'game'. Give each a section of its own."
named_and_chosen: "'{name}' has no say in deals that are named by 'number'. Leave out one of the two."
in_class_pack: a class pack takes puzzles alone. Print sheets of deals with 'printkit deals'.
needs_own_cards: "{title} cannot be played with an ordinary pack, so a buyer of the book has to make its cards."

# What a run ends with.
handout: "{total:#deal} on {sheets:#sheet} of {paper}: {parts:and}."
pages_of_guide: "{total:#page} on laying them out"
pages_of_deals: "{total:#page} of deals"
pages_of_solutions: "{total:#page} of solutions"
winnable: "{total:#deal}, each with a solution that was replayed by the rules."
judged: "{total:#deal}, each with its verdict."
seed: "Seed {seed}: `seed={seed}` chooses these deals again."
