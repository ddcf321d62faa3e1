# Content that does not fit its page or card.
try: "{problem} Try {suggestions:or}."
text: Even at {points:.3g} pt, '{text}' needs more room than there is on {part} ({room}).
content: With {points:.3g} pt type, the content needs more room than there is on {part} ({room}).
text_in_box: "box '{box}': even at {points:.3g} pt, '{text}' needs more room than there is on {part} ({room})."
content_in_box: "box '{box}': with {points:.3g} pt type, the content needs more room than there is on {part} ({room})."

# What to try. {change} is an option.
other_sizes: other sizes in this layout
shorter_text: shorter text
shorter: a shorter {change}
lower: a lower {change}
larger: a larger {change}
smaller_type: a {change} with smaller type
another: another {change}
without: no {change}
