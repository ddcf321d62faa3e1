# A book's file.
not_isbn: "'{text}' is not an ISBN: it needs 13 or 10 digits, ending in their check digit."
isbn_prefix: "'{text}' cannot be an ISBN: one of 13 digits starts with 978 or 979."
wrong_per_page: "`per_page` is '{text:.60}' but should be {choices:or}."
no_cover_picture: name the picture too, with `cover_picture`.
empty_cover: "a cover without text needs a picture: set `cover_picture_fills` to front or wrap."
no_language_file: there is no language file {file}.
no_spine_figure: there is no figure for {stock} paper.
wrong_layout: >-
  The layout {layout} is for '{part}'. A book's layout extends book, and the key `puzzle_layouts` names those of its puzzles.
wrong_hints: "`hints` is '{name:.60}' but should be yes, no, or any of {levels:and}."
no_hinted_puzzles: The book has no {levels:or} puzzle, so it has no hints.
not_values: "`{key}` should be one value, or a list of them."
no_puzzles: a book needs at least one section of puzzles or deals.

# Pages of the maker's own.
text_and_file: give either 'text' or 'file', not both.
wrong_own_file: "{name} should be a PDF or a text file, ending in {endings:or}. Export it as a PDF."
pages_without_pdf: "'pages' picks pages from a PDF. Name one with 'file'."
puzzles_and_own_pages: "'{name}' is for puzzles, but this section has 'text' or 'file'. Give each a section of its own."
no_own_text: these pages of your own are empty. Give them some 'text', or a 'file' that has some.
no_such_pages: "'{text:.60}' names no pages of {file}, which has {total:#page}. Write them like 1-2,5."
own_pages_limit: A book takes at most {most:,} pages from one PDF, not {count:,}.

# A class pack.
class_not_loose: "`days` makes loose sheets for a class, not {binding}. Use `binding=loose` or `binding=screen`."
days_limit: "`days` must give from {least} to {most} days, not {count:,}."
wrong_copies: "`copies` has '{text:.60}', but each should be a whole number from 1 to {most}."
copies_for_groups: "`copies` has {given} numbers. Give one for all the groups, or one for each: this class has {groups}."
uneven_days: this group's {total:#puzzle} cannot be shared evenly over {days} days. Name as many for each day.
symbol_twice: two groups have the symbol {symbol}. Give each its own.
no_symbol_left: only {most} groups get a symbol by themselves. Give this one a 'symbol'.

# Settings that do not suit the binding.
unused_key: "'{key}' has no effect on {binding}."
not_fillable: Only a book for the screen can be filled in, so {binding} has no fields.
backs_not_at_home: "`backs` is for books printed at home on both sides, not for {binding}."
page_reduced: Pages of {wanted} do not fit {paper} paper in this binding, so they are {size}.
margins_too_wide: A page of {size} is too small for its margins. Use a larger page or a smaller margin.
lessons_left_out: Some lessons are left out, since their pictures do not fit pages of {size}.

# Its length.
too_long: >-
  This book comes to {pages:,} pages, and {binding} takes at most {most:,}. Use fewer puzzles, or more `per_page`.
  Fewer `hints`, `lessons` or `openers` save pages too.
too_many_puzzles: >-
  This book comes to over {pages:,} pages, and {binding} takes at most {most:,}. Use fewer puzzles, or more `per_page`.
with_advice: "{problem} {advice}"
too_short: >-
  This book comes to {pages} pages, and {binding} takes at least {least}.
  Add {more:#page} of puzzles, or use binding: booklet.

# Its puzzles.
no_kind: a section needs a `kind` ({kinds:or}), a `game` to deal, or a file to take puzzles `source`.
in_puzzle_file: "{problem}"
repeated_puzzle: puzzle {number} is in section {section} already. Take one out.

# What a run ends with.
puzzles: "{total:#puzzle}"
deals: "{total:#deal}"
summary: "{held:and} in a book of {page} pages, from seed {seed}."
class_summary: "A class pack of {days} × {groups} (days × groups), from seed {seed}."
teachers_pages:
  one: Page {first} has the answers, and says which group is which. Keep it back.
  other: Pages {first} to {last} have the answers, and say which group is which. Keep them back.
parts: "Its pages: {parts:commas}."
part_covers: covers {total:,}
part_title: title {total:,}
part_contents: contents {total:,}
part_own: text and your own {total:,}
part_lessons: lessons {total:,}
part_openers: openers {total:,}
part_puzzles: puzzles {total:,}
part_deals: deals {total:,}
part_hints: hints {total:,}
part_solutions: solutions {total:,}
part_notes: notes {total:,}
part_blank: blank {total:,}
on_screen: "{pages:,} pages. {instructions}"
fill_in: Fill it in with a PDF viewer, save it, and give it to 'printkit check'.
