# The ready-made puzzles.
none_for_kind: "{kind} has no library. Leave out `library` to have these generated."
other_size: The library's grids are all {size}×{size}. Leave out `library` to have these generated.
too_few: The library has {found:,} {level} puzzles, not {wanted:,}. Ask for fewer, or have them generated.
too_few_left: The library has {found:,} {level} puzzles left, not {wanted:,}. Ask for fewer, or have them generated.
no_such_number: The library has no puzzle {number}. Its numbers run from 1 to {last}.
comma_in_number: A comma separates library numbers, so write {given} as {number}.
not_a_number: "'{given:.40}' is not a library number or a range. Give numbers and ranges, such as 1-50,73, or 'any'."
backwards: The range {given} runs backwards. Put the lower number first, with no comma inside a number.
no_numbers: No library number was given. Give numbers and ranges, such as 1-50,73, or 'any'.
damaged: The {kind} library is missing or damaged. Install printkit again.
