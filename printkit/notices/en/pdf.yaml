# Fonts.
no_glyph: No font has {character}. Remove it, or give `font` a font that has it.
character: "'{char}' (U+{number:04X} {name})"
hidden_character: the hidden character (U+{number:04X} {name})
font_package_missing: The font package {package} is missing. Install printkit again.
borrowed_fonts:
  one: "Borrowed an installed font: {fonts:and}. To choose another, give `font`."
  other: "Borrowed installed fonts: {fonts:and}. To choose others, give `font`."
font_for: "{name} (for {uses:and})"
han: Chinese characters
kana: Japanese kana
hangul: Korean letters
font_not_installed: No installed font is called '{name:.80}'. {suggestion} The path of a font file also works.
font_licence: This font's licence forbids embedding it. Check before you share the PDF.
unusable_font: "Cannot use the font {file}: {reason}. Give a .ttf, .otf, .ttc, .woff or .woff2 font with outlines."
font_damaged: it is damaged or not a font
font_too_large: it unpacks to more than the limit of {megabytes} MB
font_of_other_kind: it is a {kind} file
font_of_pictures: it holds its characters as pictures, as colour emoji fonts do, and not as outlines

# Pictures.
too_many_pixels: "{file} has more than the limit of {limit:,} pixels. Scale it down."
not_a_picture: "{file} is not a picture that printkit can read. Save it as JPEG or PNG."
damaged_picture: The picture {file} is damaged ({reason}). Save it again as JPEG or PNG.
needs_heic: >-
  {file} is a HEIC picture, and reading it needs printkit's heic extra. Run pip install ".[heic]" in your clone of
  printkit, or save the picture as JPEG or PNG.
small_picture: >-
  {file} is small: it prints at {dpi:.0f} dpi and may look blurred. Use a picture with at least {least} dpi at this size.
zoomed_picture: >-
  {file} is zoomed in: it prints at {dpi:.0f} dpi and may look blurred. Zoom out, or use a larger picture, to reach {least} dpi.
too_costly: >-
  Drawing {file} takes more than the limit of {seconds:.1f} seconds or {megabytes:,.0f} MB of memory. Save it as a PNG or
  JPEG picture of at most 4,000 pixels a side.
svg_too_large: It has more than the limit of {megabytes} MB for an SVG. Save it as PNG.
svg_too_deep: It has more than the limit of {limit} groups inside one another for an SVG. Save it as PNG.
svg_flowed_text: >-
  Its text '{text:.40}' is flowed or HTML text, which printkit cannot draw. Convert that to plain text or to paths, or
  save the drawing as PNG.
svg_colour: "Its colour '{colour:.60}' cannot be worked out. Use a plain colour there, or save the drawing as PNG."
svg_link: >-
  It links to '{target:.80}', and printkit opens nothing on behalf of an SVG. Embed that in the drawing, or save the
  drawing as PNG.
svg_damaged_picture: A picture inside it is damaged, or is not JPEG, PNG, GIF or WebP. Save the drawing as PNG.

# Pages.
no_transparency: A print service takes no transparency. Remove 'opacity' from the layout.
png_too_large: At {dpi} dpi a page passes the limit of {limit:,} pixels. Lower `dpi`.

# Other people's PDFs.
not_a_pdf: "{file} is not a PDF file."
no_pages: "{file} has no pages."
damaged: "{file} is damaged or incomplete. Save or download it again."
repaired: "{file} is damaged or incomplete. It was repaired as a viewer would repair it: check for gaps."
needs_password: "{file} is encrypted and needs a password. Save a copy without it and use that."
locked: "{file} is encrypted for one reader or one program. Use a copy that is not."
on_pages: {one: "page {numbers:and}", other: "pages {numbers:and}"}
markup_unprinted: >-
  On {pages} of {file}, markup or a filled-in field is set not to print, and is left out. If you need it, have a viewer
  flatten the file, and bind that copy.
markup_undrawn: >-
  On {pages} of {file}, markup or a filled-in field could not be drawn. Print the file to PDF from a viewer, and bind that
  copy.
markup_misspelt: >-
  On {pages} of {file}, typed text has letters that its font lacks. Print the file to PDF from a viewer, and bind that
  copy.
