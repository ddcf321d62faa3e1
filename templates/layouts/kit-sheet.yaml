description: A sheet that carries a mat or a box, or one tile of it, with what to do.
part: sheet

boxes:
  page: {padding: 5mm, stack: down, gap: 1mm}
  piece: {in: page, height: fill, drawing: piece}
  folding: &note {in: page, when: box, padding: 0 2mm, size: 0.8em, colour: muted, align: centre, leading: 1.15,
                  text: "**{title} box.** Cut along the solid line and fold the dashed ones away from you. Glue the long tab
                    inside the far edge. At the bottom, fold in the small flaps and the other tab, and glue the bottom onto it.
                    The lid tucks in."}
  stacking: {<<: *note, when: [box, stacked], text: "It holds the pieces in {stacks} equal stacks, side by side."}
  caption: {<<: *note, when: mat, unless: joined, text: "**{title} mat.** Cut it out, or play on the sheet as it is."}
  joining: {<<: *note, when: joined,
            text: "**{title}: sheet {sheet} of {sheets},** laid {across} to a row. Cut along any dashed edge, and glue it
              over the neighbour’s grey strip so that the diamonds meet."}
