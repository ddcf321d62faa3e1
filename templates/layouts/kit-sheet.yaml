description: A sheet that carries a mat or a box, or one tile of it, with what to do.
part: sheet

boxes:
  page: {padding: 5mm, stack: down, gap: 1mm}
  piece: {in: page, height: fill, drawing: piece}
  folding: {in: page, when: box, padding: 0 6mm 2mm 6mm, leading: 1.3, cases: {cramped: {size: 0.7em, padding: 0}},
            text: "**{title} box.** Cut along the solid line, and fold the dashed ones away from you.\n\
              **1.** Glue tab 1 inside the far edge, to make a tube.\n\
              **2.** At the bottom, fold in the small flaps and then tab 2, and glue the bottom onto it. The lid tucks in."}
  stacking: {in: page, when: [box, stacked], padding: 0 6mm 2mm 6mm, text: "It holds {stacks} equal stacks, side by side."}
  caption: &note {in: page, when: mat, unless: joined, padding: 0 2mm, size: 0.8em, colour: muted, align: centre, leading: 1.15,
                  text: "**{title}.** Cut it out, or play on the sheet as it is."}
  joining: {<<: *note, when: joined, unless: [],
            text: "**{title}: sheet {sheet} of {sheets},** laid {across} to a row. Cut along any dashed edge, and glue it
              over the neighbour’s grey strip so that the diamonds meet."}
