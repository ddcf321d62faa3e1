# Errors in a layout.
in_box: "box '{box}': {problem}"
in_word: in the word '{word}', {problem}

# Boxes
unknown_box: there is no box '{name}'. {suggestion}
box_in_itself: box '{name}' lies inside itself, or over {most} boxes deep.
empty_box: box '{name}' is new and shows nothing. {suggestion}
give_it_content: Give it text, a fill or a picture.
too_many_boxes: it repeats past the limit of {most:,} boxes on a page.
text_too_long: its text is longer than the limit of {most:,} characters.
missing_drawing: "The layout needs a box with 'drawing: {name}'. Put that box back."

# Names
unknown_name: nothing here is called '{name}'. {suggestion}
not_a_list: "'{name}' is not a list, so 'each' cannot go through it."
not_a_drawing: "'{name}' is not a drawing."
unknown_shape: there is no shape '{name}'. {suggestion}
unknown_icon: "There is no icon '{name}', so :{name}: prints as typed. {suggestion}"
unknown_text_colour: "{problem} The words in that colour print like the rest."
backslash_n: '\n prints as typed. For a new line, write <br> or break the line itself.'
pictures_in_working_folder: pictures for '{name}' were found in the working folder. Keep them beside this file.

# Values
no_usual_length: the length '{name}' needs a '{key}' value.
not_a_length: "'{text}' is not a length. {suggestion}"
write_a_number: Write a number.
write_a_length: Write a number and a unit (mm, cm, in or pt), such as 3mm.
bad_sides: "'{text}' should be one length, two (down, across) or four (top, right, bottom, left)."
bad_leading: "'{text}' should be a number from {least} to {most}."
bad_repeat: "'repeat' is '{text:.60}' but should be a whole number from 0 to {most:,}."
bad_share: "'{text:.60}' should be from 0% to 100%."
bad_focus: >-
  '{text:.60}' is no focus. Write such as '50% 30%' or 'top left', with any zoom from 1x to {most}x after it: 'top 2x'.
