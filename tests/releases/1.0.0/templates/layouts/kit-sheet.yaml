description: A sheet that carries a mat or a box, or one tile of it, with what to do.
part: sheet

words: {across: ""}

boxes:
  page: {padding: 5mm, stack: down, gap: 1mm}
  piece: {in: page, height: fill, drawing: piece}
  folding: &note {in: page, when: box, padding: 0 2mm, size: 0.8em, colour: muted, align: centre, leading: 1.15,
                  text: "**{title} box.** Cut along the solid line and fold the dashed ones away from you. Glue the tab
                    inside the far edge, then tuck in the ends."}
  caption: {<<: *note, when: mat, unless: joined, text: "**{title} mat.** Cut it out, or play on the sheet as it is."}
  joining: {<<: *note, when: joined,
            text: "**{title}: sheet {sheet} of {sheets},** laid {across} to a row. Cut along any dashed edge, and glue it
              over the neighbour’s grey strip so that the diamonds meet."}
