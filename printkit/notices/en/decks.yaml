# Decks, their exports, and the calibration sheet.

# Picking cards.
no_such_card: This deck has no card, suit or rank called '{name:.80}'. {suggestion}
ambiguous_card: "'{name}' could be {cards:or}. Say which."
several_cards: "'{name}' names several cards. Name one, such as '{example}'."

# Inks.
no_suits_to_colour: "{title} has no suits to take `colours`. Use a 'colour' column, or `theme`."
coloured_by_theme: "{title} is coloured by the theme alone. Use `theme` in place of `colours`."
colours_for_pairs: "{title} has {suits:#suit} and takes {counts:or} colours, not {given}."
too_many_colours: "{title} has {suits:#suit} and takes at most {suits} colours, not {given}."
pale_colour: The colour '{name}' is too pale to read on paper. Choose a darker one.
inks: The {count} suits are {suits:and}.
solid: solid {ink} {suit}
outlined: outlined {ink} {suit}

# Layouts, and what a game asks of them.
no_such_part: The layout {name} is for '{part}', which is no part of a deck or kit. {suggestion}
same_part: The layouts {first} and {second} are both for the '{part}'. Leave one of them out.
second_face_and_back_image: The second face, {name}, goes on the back, which leaves no place for `back_image`. Leave one of them out.
unused_layout: The layout {name} has no effect, since no '{part}' is printed.
no_title_on_backs: "`title_on_backs` has no effect, since the back's layout has no box for the flag 'titled'."
reserved_look: the look '{name}' has no effect, since layouts are given something else by that name. {suggestion}
unused_look: the look '{name}' has no effect, since no layout tests for it. {suggestion}
not_filled: "nothing fills {blank}. {suggestion}"
unfilled: "{blank} prints as it is typed. {suggestion}"
no_blanks: "'{key}' takes no blanks."
too_big_to_count:
  one: "{ranks:and} is too big to count on this face, which counts whole numbers from 0 to {most}. A numeral is printed there in place of the counters."
  other: "{ranks:and} are too big to count on this face, which counts whole numbers from 0 to {most}. A numeral is printed there in place of the counters."
uncountable:
  one: "{ranks:and} is not to be counted on this face, which counts whole numbers from 0 to {most}. A numeral is printed there in place of the counters."
  other: "{ranks:and} are not to be counted on this face, which counts whole numbers from 0 to {most}. A numeral is printed there in place of the counters."

# Cards from a table.
no_column: there is no column '{name}'. {suggestion}
no_table: These cards come from no table.
no_such_value: no card's '{column}' is '{value}'. {suggestion}
no_picture: There is no picture {file}. Check its name and its folder.
back_as_text:
  one: there is no picture {names:'or'}, so that prints as text. If a picture was meant, check its name and its folder.
  other: there is no picture {names:'or'}, so those backs print as text. If pictures were meant, check their names and their folder.
long_cell: "{problem} Shorten it, or choose a larger `size`."
# The problem keeps its line in the layout, after the row of the table.
in_layout: "{problem}"
unused_columns:
  one: no layout shows the column {names:'and'}. {advice} A layout of your own can show it as {{card.{example}}}.
  other: no layout shows the columns {names:'and'}. {advice} A layout of your own can show the first as {{card.{example}}}.
name_column: To print a column, say what it means, as in `columns={columns}`.
head_column: The columns that print are {printed:and}.

# Sheets of cards.
card_too_large: A card of {size} does not fit on {paper} paper, inside the printer's margins. Choose a smaller `size` or a larger `paper`.
folded_card_too_large: A card of {size} and its back do not fit on {paper} paper, inside the printer's margins. Choose a smaller `size` or a larger `paper`.
reverse_needs_separate: "`reverse_backs` orders the file of backs, so it needs `backs=separate`."
back_image_needs_backs: "`back_image` has nowhere to go with `backs=none`. Leave one of them out."
answers_need_backs: >-
  These cards have words on their backs, which `backs=none` would leave out.
  Choose `backs=fold`, or `backs=separate` for the fronts in a file of their own.
answers_need_pictures: These cards have words on their backs, which `backs=none` would leave out.
nothing_to_split: These parts all take the same stock, so `split` makes just one file.

# What was made.
summary: "{title}: {parts:and}, on {sheets:#sheet} of {paper}."
cards_of_size: "{cards:#card} of {size}"
part_on_pages: "{part} ({pages})"
page_span: {one: "page {first}", other: "pages {first}-{last}"}
scaled: "The pages allow for your saved scale: {scale}."
backs_moved: "The backs are moved by your saved offset: {offset}."
fewer_to_a_sheet: A sheet holds {cards:#card} instead of {most}, to leave room for {causes:and}.
cause_bleed: the bleed
cause_gap: the gap
cause_offset: the saved offset
cause_scale: the saved scale

# How to print it.
print_one_side_any: "{actual_size}, on one side."
print_one_side_paper: "{actual_size}, the first file on paper, on one side."
print_one_side_card: "{actual_size}, the second file on card, on one side."
print_both_sides_any: "{actual_size}, on both sides, flipping on the {flip} edge."
print_both_sides_card: "{actual_size}, the second file on card, on both sides, flipping on the {flip} edge."
print_then: "{printing} {then}"
then_backs: Then turn {pages} over on the {flip} edge, feed them in again and print the backs.
then_reversed_backs: Then turn {pages} over on the {flip} edge, feed them in again and print the backs, which run from the last sheet to the first.
then_fold: Fold each sheet of cards on its dashed line, print outwards; glue it, then cut.
the_sheets: the sheets

# Exports.
backs_ignored: "`backs={backs}` has no effect with this `export`, so it was ignored."
poker_bleed: The bleed is that of a poker card at {service}. Check its template for cards of {size}.
exported_singles: "{title}: {cards:#card} of {size}, as {faces:#face} and {backs:#back} of {width} × {height} pixels at {dpi} dpi, with {bleed}."
bleed: "{mm:.3g} mm of bleed"
no_bleed: no bleed
counts: "{name} gives each face's back and its number of copies."
counts_for_service: "{name} gives each face's back and its number of copies. Check the cards in the preview at {service} before you order."
exported_sheets: "{title}: {cards:#card} on {sheets:#sheet}."
how_to_import: "In {service}, choose Objects, Components, Custom, Deck, and enter for each sheet:"
form_one_back: "Face: {face}, Unique Backs: no, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no, Back is Hidden: no"
form_unique_backs: "Face: {face}, Unique Backs: yes, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no, Back is Hidden: no"
more_forms: "{name} has the rest."

# The calibration sheet.
print_calibration: "{actual_size}, on both sides of one sheet, flipping on the {flip} edge."
read_calibration: Read it against the light, then calibrate again with `flip={flip}` `across=A` `down=D`.
ignores_offset: The sheet ignores your saved offset, which is {offset}.
ignores_scale: The sheet ignores your saved scale, which is {scale}.
