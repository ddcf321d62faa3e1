# Finding, extending and copying templates.
ambiguous: Several templates are called {name}. Ask for {names:or}.
extends_not_a_name: "'extends' takes a name or a path, or a list of them."
extends_missing: there is no file {parent} to extend.
extends_circle: "'extends' goes round in a circle, back to {name}."
extends_too_long: "'extends' goes on past the limit of {most} files."
not_translated: only games, layouts and books take words from a language. Write the text itself.

# What to do with a copy, by its group.
use_games: Edit it, then use printkit kit {file}
use_starters: Edit them, then use printkit kit {file}
use_books: Edit it, then use printkit book {file}
use_layouts: Edit it, then use the option `layout={file}`
use_themes: Edit it, then use the option `theme={file}`
use_languages: Edit it, then use the option `language={file}`
use_exports: Edit it, then use the option `export={file}`
add_language: Add `language={language}` for the words that it takes from other files.
inherited_boxes: It takes boxes from these templates. Change one by writing its name in your copy.
boxes_of: "  {template}: {names:commas}"
variables_listed: The blanks and flags that it is given are listed at its end.
