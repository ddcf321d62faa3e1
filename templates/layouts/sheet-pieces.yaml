description: The cards to place as pieces to cut out, at the foot of the sheet and as large as the grid's cells.
part: puzzles

# printkit replaces both with the largest that fit the page.
lengths:
  piece_size: 20mm
  pieces_grid: 80mm

boxes:
  pieces: {in: puzzle, before: reference, when: pieces, stack: down}
  pieces_heading: {in: pieces, text: !say sheet.cut_out, size: subheading_size, face: bold, colour: accent,
                   align: centre, padding: 0.3em 0 0.5em 0}
  piece_row: {in: pieces, each: piece_rows, height: piece_size, stack: across, align: centre}
  piece:
    in: piece_row
    each: cards
    width: piece_size
    stroke: cut
    line: 0.6pt
    dash: 3pt 3pt
    text: "{card}"
    size: 40%
    face: bold
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    cases:
      absent: {stroke: null}
  piece_frame: {in: piece, unless: absent, left: 7%, right: 7%, top: 7%, bottom: 7%, radius: 12%,
                stroke: "{suit}", line: 1.25pt}
