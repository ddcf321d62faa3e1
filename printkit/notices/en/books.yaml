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

# Settings that do not suit the binding.
unused_key: "'{key}' has no effect on {binding}."
not_fillable: Only a book for the screen can be filled in, so {binding} has no fields.
backs_not_at_home: "`backs` is for books printed at home, not for {binding}."
page_reduced: Pages of {wanted} do not fit {paper} paper in this binding, so they are {size}.
margins_too_wide: A page of {size} is too small for its margins. Use a larger page or a smaller margin.
lessons_left_out: Some lessons are left out, since their pictures do not fit pages of {size}.

# Its length.
too_long: This book comes to {pages:,} pages, and {binding} takes at most {most:,}. Use fewer puzzles, or more `per_page`.
too_many_puzzles: >-
  This book comes to over {pages:,} pages, and {binding} takes at most {most:,}. Use fewer puzzles, or more `per_page`.
with_advice: "{problem} {advice}"
too_short: >-
  This book comes to {pages} pages, and {binding} takes at least {least}.
  Add {more:#page} of puzzles, or use binding: booklet.

# Its puzzles.
no_kind: a section needs a `kind` ({kinds:or}), or a file to take puzzles `source`.
in_puzzle_file: "{problem}"
repeated_puzzle: puzzle {number} is in section {section} already. Take one out.
all_excluded: "`exclude` rules out every puzzle of this section. Name others."
some_excluded: "`exclude` rules out {count:,} of this section's {total:,} puzzles."
nothing_excluded: >-
  Volume {volume} excludes nothing, so it may repeat a puzzle of an earlier volume.
  List the PDFs of those, or their NAME{ending} files, under `exclude`.
excluded_yaml: >-
  {name} describes a book, but does not hold its puzzles.
  Under `exclude`, name the PDF that was made from it, or the NAME{ending} beside that.

# What a run ends with.
summary: "{total:#puzzle} in a book of {page} pages, from seed {seed}."
on_screen: "{pages:,} pages. {instructions}"
fill_in: Fill it in with a PDF viewer, save it, and give it to 'printkit check'.
