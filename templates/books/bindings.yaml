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

  loose:
    title: a set of loose sheets
    made: loose
    ink: black  # for a photocopier
    most_pages: 30000
    margin: 8mm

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
    size_limits:
      - {page: 8.25x6in, most_pages: 800}
      - {page: 8.25x8.25in, most_pages: 800}
      - {page: A4, most_pages: 780}
      - {page: 8.5x8.5in, most_pages: 590}
      - {page: 8.5x11in, most_pages: 590}
    margin: 0.25in
    inside_margins:
      - {up_to: 150, margin: 0.375in}
      - {up_to: 300, margin: 0.5in}
      - {up_to: 500, margin: 0.625in}
      - {up_to: 700, margin: 0.75in}
      - {up_to: 828, margin: 0.875in}
    thinnest_line: 0.75pt
    lightest_grey: 10  # per cent of black
    size_range: {smallest: 4x6in, largest: 8.5x11.69in}
    stock_limits:
      - {stock: cream, most_pages: 776}
      - {stock: standard colour, least_pages: 72, most_pages: 600}
      - {page: 8.25x6in, stock: cream, most_pages: 750}
      - {page: 8.25x8.25in, stock: cream, most_pages: 750}
      - {page: A4, stock: premium colour, most_pages: 590}
      - {page: A4, stock: cream, most_pages: 730}
      - {page: 8.5x8.5in, stock: cream, most_pages: 550}
      - {page: 8.5x11in, stock: cream, most_pages: 550}
    smallest_text: 7pt
    picture_dpi: 300
    cover:
      bleed: 0.125in
      spine_per_page: {white: 0.002252in, cream: 0.0025in, standard colour: 0.002252in, premium colour: 0.002347in}
      spine_text_from: 80
      spine_margin: 0.0625in
      barcode: 2x1.2in
      prints_barcode: yes     # its own, in a white box
      barcode_margin: 0.25in  # from the spine's fold and from the foot
    instructions: >-
      Upload the first file as the manuscript and the second as the cover, on which KDP prints the barcode.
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
    lightest_grey: 20
    sizes: [4.25x6.875in, 5x8in, 5.5x8.5in, A5, 6x9in, 6.14x9.21in, 6.625x10.25in, 7x10in, 7.44x9.68in, 7.5x7.5in,
            8.5x8.5in, A4, 8.5x11in, 9x7in, 11x8.5in, 297x210mm]
    picture_dpi: 300
    cover:
      bleed: 0.125in
      spine_per_page: {white: 0.00225225in, cream: 0.00225225in}  # 444 pages to the inch
      spine_extra: 0.06in
      spine_text_from: 81
      spine_margin: 0.125in
      barcode: 3.625x1.25in
      barcode_margin: 0.5in
    instructions: >-
      Upload the first file as the interior and the second as the cover.
      Services change their rules: check both in Lulu's previewer.
