# The browser app's wording of other files' messages, by their full codes.

# Advice that needs no terminal.
books.fill_in: Fill it in with a PDF viewer, save it, and drop it on the Solve screen to have it checked.
options.not_flag: It should be on or off.
printing.actual_size: Print at 100% (“actual size”, not “fit to page”)
printing.damaged_settings: "{file} is damaged. Delete it, and line up your printer again."
series.volumes_missing: >-
  Volume {volume} might repeat a puzzle, as this project lacks some earlier volumes ({missing:and}).
  Make those first, or add their PDFs to `exclude`.
series.weeks_missing: >-
  Week {volume} might repeat a puzzle, as some earlier weeks have no record ({missing:and}).
  Make those first, or name their PDFs with `exclude`. To risk a repeat, set `first_volume={volume}`.
sheets.fillable: Or fill it in with a PDF viewer, save it, and drop it on the Solve screen to have it checked.
sheets.hints_need_pages: "`hints` are pages, which {format} lacks. Open the saved file on the Solve screen for hints."

# Advice that says where a field is.
decks.no_picture: There is no picture {file}. Drop it or its folder here, or check its name.
tables.encoding_taken: >-
  it is not in Unicode, and is read as {name}, which gives '{example:.40}'.
  If that is wrong, pick its language in `encoding`, under More choices.
tables.not_text: >-
  {file} is not a plain text file, or is in an unusual encoding.
  Save it in UTF-8, or pick its language in `encoding`, under More choices.

# Advice that needs no YAML.
books.too_short: >-
  This book comes to {pages} pages, and {binding} takes at least {least}.
  Add {more:#page} of puzzles, or choose another binding.
books.with_advice: "{problem} Or choose another binding."

# `key=NAME` is a key of a user's YAML, which the book screen names by its field's label.
books.text_and_file: "Give either `key=text` or `key=file`, not both."
books.pages_without_pdf: "`key=pages` is for a PDF. Add one, or leave it empty."
books.puzzles_and_own_pages: "`key={name}` is for puzzles, but this section holds pages of your own."
books.no_own_text: "These pages are empty. Type some text, or add a file that has some."
books.no_symbol_left: "Only {most} groups get a symbol by themselves. Choose one for this group."
deals.number_without_game: "`key=number` names deals, so choose a solitaire too."
deals.key_for_puzzles: "`key={name}` is for puzzles, but this section holds deals."
deals.named_and_chosen: "`key={name}` has no effect on deals that are named by number. Clear one of the two."
books.unused_key: "`key={key}` has no effect on {binding}."
spec.invalid: "`key={key}` is not valid."
spec.missing_key: the key `key={key}` is missing.
spec.wrong_shape: "`key={key}` should be {expected}."
spec.wrong_value: "`key={key}` is '{value:.60}' but should be {expected}."
