# Pages of puzzles, hints, lessons and solutions.

# What was made
handout: "{total:#puzzle} on {sheets:#sheet} of {paper}: {parts:and}."
pages_of_lessons: "{total:#page} of lessons"
pages_of_puzzles: "{total:#page} of puzzles"
pages_of_hints: "{total:#page} of hints"
pages_of_solutions: "{total:#page} of solutions"
solutions: "{total:#solution} on {sheets:#sheet} of {paper}."
walkthroughs: "{total:#walkthrough} on {sheets:#sheet} of {paper}."
single_sided: "{actual_size}, single-sided."
fillable: Or fill it in with a PDF viewer, save it, and give it to 'printkit check'.
bare: "{total:#puzzle}, each cropped in a file of its own. They carry no rules."
bare_with_solutions: "{total:#puzzle} and {total:#solution}, each cropped in a file of its own. They carry no rules."
html_with_hints: "{total:#puzzle} to solve in any web browser, offline. The page has hints, and so holds the answers."
html: "{total:#puzzle} to solve in any web browser, offline. The page holds no answers."
text: "{total:#puzzle}, each proven to have one solution."
seed: "Seed {seed}: `seed={seed}` makes these puzzles again."

# Options that do not go together
pack_too_short: "The pack '{pack}' has no jacks, queens or kings, which a {size}x{size} {kind} needs. It suits Cardoku with `grid=4`, 5 or 6."
pieces_need_a_page: Pieces to cut out need a page for each puzzle. Leave out `per_page` or `pieces`.
layout_without_pieces: This layout has no box called piece, so it cannot print `pieces`. Let it extend the built-in layout of its puzzle.
fillable_needs_pdf: Only a PDF can be filled in. Leave out `fillable`, or the format {format}.
hints_need_pages: "`hints` are pages, which {format} lacks. Try 'printkit hint' on the saved file."
lesson_needs_pages: A `lesson` is pages, which {format} lacks. Write a PDF, or leave it out.
bare_alone: "`bare` gives puzzles and solutions alone. Leave out `hints` and `lesson`."
per_page: A page holds {choices:or} puzzles, not {given}.

# A layout for other pages
layout_for_other_part: The layout {layout} is for '{part}'. Use one that extends {kind}.
layout_for_other_kind: The layout {layout} is for {other}. Use one that extends {kind}.
layout_not_for_lessons: The layout {layout} is not for these pages. Use one that extends lesson.

# Puzzles that do not fit, and what to try
too_large_for_paper:
  one: A {size}×{size} {kind} does not fit on {paper}.
  other: "{count} puzzles of {size}×{size} {kind} do not fit on {paper}."
too_large_for_paper_with_options:
  one: A {size}×{size} {kind} does not fit on {paper} with this {options:and}.
  other: "{count} puzzles of {size}×{size} {kind} do not fit on {paper} with this {options:and}."
too_large_for_book:
  one: A {size}×{size} {kind} does not fit in this book's text area ({area}).
  other: "{count} puzzles of {size}×{size} {kind} do not fit in this book's text area ({area})."
too_large_for_book_with_options:
  one: A {size}×{size} {kind} does not fit in this book's text area ({area}) with this {options:and}.
  other: "{count} puzzles of {size}×{size} {kind} do not fit in this book's text area ({area}) with this {options:and}."
crowded_large_print: Large print is crowded with several {kind} on a page of this size. `per_page=1` is easier to read.
try_fewer: {one: one to a page, other: "{count} to a page"}
try_larger_page: a larger page
try_paper: "`paper={paper}` (the least that would do)"
