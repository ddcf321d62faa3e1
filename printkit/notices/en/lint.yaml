# Whatever a user's layout or theme says to no effect.

# Boxes
no_box_to_remove: there is no box '{name}' to remove. {suggestion}
misspelt_box: "'{name}' is a new box, laid over the others. Did you mean '{close}'?"
unplaced_box: >-
  '{name}' is a new box, which would lie over the whole page. Did you mean '{close}'? If not, give it another name.
orphaned_box: box '{name}' never appears, since a box that it lies in has been removed.

# Names
misspelt_blank: "{text} is no blank. Did you mean {{{close}}}? To print a brace, write &#123;."
hidden_word: the word '{name}' has no effect, since printkit gives that name its own value.
unused_word: nothing uses the word '{name}'.
unused_shape: no box has the shape '{name}'.
unused_icon: "the icon '{name}' is in no box's text, and no box has 'markup: yes'."
unused_length: no box has the length '{name}'.
unused_pips: no box has the pips '{name}'.
with_suggestion: "{problem} {suggestion}"

# A key of a box, and the reasons why it has no effect
unused_key: "box '{box}': '{key}' has no effect, since {reason}"
not_for_cases: a case cannot change it. Write it on the box itself.
needs_text: it is only for a box with text of its own.
needs_something_to_align: it is only for a box with text, a 'stack' or an 'aspect'.
needs_children: it is only for a box with boxes in it.
needs_stack: it is only for a box with a 'stack' or 'columns'.
needs_columns: it is only for a box with 'columns'.
needs_content: it is only for a box with anything in it.
needs_paint: it is only for a box with a 'fill' or a 'stroke'.
needs_stroke: it is only for a box with a 'stroke'.
needs_field: it is only for a box with a 'field'.
needs_picture: it is only for a box with a 'picture'.
overruled: "'{other}' overrules it. Write '{other}: null' to be rid of that."
no_corners: only the shape 'box' has corners to round.
fixed_height: the box has a fixed 'height'.
already_placed: "{others:'and'} already place the box."
not_a_page_number: a link leads to a page of the same file, so it takes that page's number.
unknown_pips: the layout's 'pips' have no '{name}'. {suggestion}
not_a_sibling: "'{name}' is not another box in the same parent."

# Themes
unused_theme_colour: nothing in these pages has the colour '{name}'. {suggestion}
unused_theme_length: nothing in these pages has the length '{name}'. {suggestion}
text_under_smallest: "'text_size' is under 'smallest_text', so type is {points:.3g} pt. Lower that as well."
