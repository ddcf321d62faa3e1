# The browser app's wording of other files' messages, by their full codes: no advice here needs a terminal.
# `key=NAME` is a key of a user's YAML, which the book screen names by its field's label.
options.no_effect: "`{name}` has no effect with the other options, so it was ignored."
