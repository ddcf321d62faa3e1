# The keys and values of a YAML file.
unknown_key: unknown key '{name}'. {suggestion}
decimal_comma: Inside braces, write decimals with a point.
missing_key: the key '{key}' is missing.
invalid: "'{key}' is not valid."
problem: "'{key}': {problem}"
not_single: expected a single value. If it starts with a bracket, put it in quotes.
wrong_value: "'{key}' is '{value:.60}' but should be {expected}."
wrong_shape: "'{key}' should be {expected}."

# What is expected, in the last two messages.
expect_text: text. If it holds a colon or starts with a bracket, put it in quotes
expect_integer: a whole number
expect_number: a number
expect_finite: a finite number
expect_flag: yes or no
expect_list: a list
expect_mapping: "'key: value' lines"
expect_choice: "{choices:'or'}"
expect_at_least: greater than or equal to {ge:g}
expect_at_most: less than or equal to {le:g}
expect_above: greater than {gt:g}
expect_below: less than {lt:g}
expect_more_items: a list of at least {min_length:#item}
expect_fewer_items: a list of at most {max_length:#item}
expect_longer_text: text of at least {min_length:#character}
expect_shorter_text: text of at most {max_length:#character}
expect_pattern: text that matches the pattern '{pattern}'
