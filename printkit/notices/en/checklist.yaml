# A print service's checklist.
heading: "The rules of {service}:"
met: "  met: {fact}"
not_met: "  NOT MET: {fact}"
form: "On its form, choose: {size}, {stock}, no bleed, paperback."
inches: "{width:g} × {height:g} in"
stock_white: "{ink} ink on white paper"
stock_cream: "{ink} ink on cream paper"
stock_standard_colour: standard colour on white paper
stock_premium_colour: premium colour on white paper

# What the book has.
page_size: pages of {size}
length: "{pages:,} pages, where it takes {least} to {most:,}"
colour_on_cream: colour on cream paper
margins: margins of {outer:g} in or more, and {inner:g} in at the spine
type: embedded fonts, with no type under {smallest:.3g} pt
inks: lines from {line:g} pt, and greys from {grey:g}%
picture: "{name} at {dpi} dpi"
cover: a cover of {size} with a spine of {spine:.3f} in
cover_with_plain_spine: a cover of {size} with a spine of {spine:.3f} in (left plain)
own_pages: the fonts, type, lines, greys and pictures of {name}
has_small_type: "type of {found:.2g} pt on page {number} of {name}, where the least is {least:g} pt"
has_thin_line: "a line of {found:.2g} pt on page {number} of {name}, where the least is {least:g} pt"
has_low_resolution: "a picture at {found:.0f} dpi on page {number} of {name}, where the least is {least} dpi"
has_pale_grey: "a grey under {least:g}% on page {number} of {name}"
has_transparency: "transparency on page {number} of {name}"
has_colour: "colour on page {number} of {name}, in a book of black ink"

# How that breaks a rule.
size_not_offered: "{service} does not print pages of {size}. Its nearest sizes are {nearest:and}."
size_out_of_range: "{service} does not print pages of {size}. It takes {smallest} to {largest}."
colour_needs_white: "{service} prints colour only on white paper. Use `stock=premium colour`, or `ink=black`."
wrong_length: >-
  This book has {pages:,} pages, and {service} takes {least} to {most:,} of {size} with {stock}.
  Change its length, or its `stock`.
fonts_not_embedded: >-
  Page {number} of {file} does not embed {fonts:and}, and {service} takes only embedded fonts.
  Export it again with its fonts embedded, or as PDF/A.
own_small_type: Page {number} of {file} prints with type of {found:.2g} pt, and {service} asks for at least {least:g} pt.
own_thin_line: Page {number} of {file} prints with a line of {found:.2g} pt, and {service} asks for at least {least:g} pt.
own_low_resolution: Page {number} of {file} prints with a picture at {found:.0f} dpi, and {service} asks for {least}.
own_pale_grey: Page {number} of {file} has a grey under {least:g}%, which {service} may not print.
own_colour: "Page {number} of {file} is in colour, and {service} will print it in greys. Export it in greyscale to see how it will look, or use `ink=colour`."
own_transparency: Page {number} of {file} has transparency, which {service} may print wrongly. Export it flattened, as PDF/A-1 is.
small_type: Some type is {smallest:.3g} pt, and {service} asks for at least {least:g} pt. Raise the theme's 'smallest_text'.
pale_grey: >-
  A layout uses the grey {colour}, and {service} asks for greys of {least:g}% or more. Darken it, or use the theme's 'tint'.
low_resolution: "{file} prints at {dpi} dpi, and {service} asks for {least}: {width:,.0f} × {height:,.0f} pixels."
zoomed_picture: >-
  {file} is zoomed in: it prints at {dpi} dpi, and {service} asks for {least}.
  Zoom out, or use a picture of {width:,.0f} × {height:,.0f} pixels.
