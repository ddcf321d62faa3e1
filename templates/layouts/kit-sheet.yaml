description: A sheet that carries a mat or a box, or one tile of it, with what to do.
part: sheet

boxes:
  page: {padding: 5mm, stack: down, gap: 1mm}
  piece: {in: page, height: fill, drawing: piece}
  folding: {in: page, when: box, padding: 0 6mm 2mm 6mm, leading: 1.3, cases: {cramped: {size: 0.7em, padding: 0}},
            text: !say box.folding}
  stacking: {in: page, when: [box, stacked], padding: 0 6mm 2mm 6mm, text: !say box.stacks}
  caption: &note {in: page, when: mat, unless: joined, padding: 0 2mm, size: 0.8em, colour: muted, align: centre, leading: 1.15,
                  text: !say mat.whole}
  joining: {<<: *note, when: joined, unless: [], text: !say mat.tiled}
