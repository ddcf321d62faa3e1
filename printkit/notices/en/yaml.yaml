# The text of a YAML file.
not_a_mapping: "expected one set of 'key: value' lines."
syntax: 'this is not valid YAML ({problem}). Check the indentation, and put text that holds a colon or a bracket in "quotes".'
control_character: a control character is in the way. Retype the line.
tab: a tab is not allowed here. Use spaces.
taken_for_comment: 'YAML takes {text} for a comment. Put the whole value in quotes, as in "{text}".'
no_anchor: "*{name} names no &anchor. Put text that starts with * in quotes."
tag: YAML tags are not supported. Put text that starts with ! in quotes.
key_not_text: a key must be a plain word.
duplicate_key: duplicate key '{name}', first given on line {first}. Keep one.
too_many_values: more than the limit of {most:,} values, counting aliases.
too_much_text: aliases repeat more than the limit of {most:,} characters.
too_deep: nested deeper than the limit of {most} levels.
