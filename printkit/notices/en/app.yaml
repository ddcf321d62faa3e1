# The browser app's wording of other files' messages, by their full codes.

# Advice that needs no terminal.
books.fill_in: Fill it in with a PDF viewer, save it, and drop it on the Solve screen to have it checked.
options.not_flag: It should be on or off.
printing.actual_size: Print at 100% (“actual size”, not “fit to page”)
printing.damaged_settings: "{file} is damaged. Delete it, and line up your printer again."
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
books.unused_key: "`key={key}` has no effect on {binding}."
spec.invalid: "`key={key}` is not valid."
spec.missing_key: the key `key={key}` is missing.
spec.wrong_shape: "`key={key}` should be {expected}."
spec.wrong_value: "`key={key}` is '{value:.60}' but should be {expected}."
