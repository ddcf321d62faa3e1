# Options, whichever command they are given to.
no_effect: "`{name}` has no effect with the other options, so it was ignored."
empty_list: It is empty. Give one or more names with commas between them.
limits: It must be from {least:,} to {most:,}, not {given}.
length_limits: It must be from {least:g} mm to {most:g} mm, not {given}.
not_flag: It should be True or False.
not_integer: It should be a whole number, not '{given:.80}'.
not_text: It should be text, not {given:.80}.
not_function: It should be a function.
wrong_ending: The name {output} does not suit the format {format}. End it with .{format}.
