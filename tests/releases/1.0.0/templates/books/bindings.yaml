description: The figures of each binding. Every book is laid over this file and may change them.

margin: 7.5%            # of the page's shorter side
paper_thickness: 0.1mm  # of one sheet, for creep

# The services' figures come from secondary sources, and services change them. Trust their previewers.
bindings:
  booklet:
    title: a stapled booklet
    made: folded
    most_pages: 64
    too_long: "Or use binding: signatures, punched, kdp or lulu."
    margin: 8mm
    instructions: >-
      Stack the sheets in order, fold them together, and staple through the fold at the two marks in the middle.

  signatures:
    title: a sewn book
    made: folded
    in_signatures: yes
    most_pages: 2000
    margin: 8mm
    inside_margins: [{up_to: 2000, margin: 14mm}]
    instructions: >-
      Fold the sheets of each signature together, stack the signatures by the numbers beside their folds,
      and sew through the marked holes.

  punched:
    title: a punched book
    made: flat
    most_pages: 2000
    margin: 8mm
    inside_margins: [{up_to: 2000, margin: 22mm}]
    instructions: Stack the sheets in order and punch the wide margin for a ring binder or a coil.

  screen:
    title: a book for the screen
    made: screen
    most_pages: 30000
    instructions: The contents and the page references are links, and every puzzle has a bookmark.

  kdp:
    title: Amazon KDP
    made: service
    page: 6x9in
    ink: black
    least_pages: 24
    most_pages: 828
    size_limits: [{page: 8.5x11in, most_pages: 590}]
    margin: 0.25in
    inside_margins:
      - {up_to: 150, margin: 0.375in}
      - {up_to: 300, margin: 0.5in}
      - {up_to: 500, margin: 0.625in}
      - {up_to: 700, margin: 0.75in}
      - {up_to: 828, margin: 0.875in}
    thinnest_line: 0.75pt
    cover:
      bleed: 0.125in
      spine_per_page: {white: 0.002252in, cream: 0.0025in}
      spine_text_from: 80
      spine_margin: 0.0625in
      barcode: 2x1.2in
    instructions: >-
      Upload the first file as the manuscript (no bleed) and the second as the cover.
      Services change their rules: check both in KDP's previewer.

  lulu:
    title: Lulu
    made: service
    page: 6x9in
    ink: black
    least_pages: 32
    most_pages: 800
    margin: 0.5in
    inside_margins:  # the safety margin and a gutter
      - {up_to: 150, margin: 0.625in}
      - {up_to: 400, margin: 1in}
      - {up_to: 600, margin: 1.125in}
      - {up_to: 800, margin: 1.25in}
    thinnest_line: 0.75pt
    cover:
      bleed: 0.125in
      spine_per_page: {white: 0.00225225in, cream: 0.00225225in}  # 444 pages to the inch
      spine_extra: 0.06in
      spine_text_from: 80
      spine_margin: 0.0625in
      barcode: 2x1.2in
    instructions: >-
      Upload the first file as the interior and the second as the cover.
      Services change their rules: check both in Lulu's previewer.
