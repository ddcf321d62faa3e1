description: The marks on a bound book's sheets, for folding, stapling, sewing and trimming.

boxes:
  fold: {when: folded, width: 0, top: 5mm, bottom: 5mm}
  fold_mark: {in: fold, when: outside, top: 0, height: 5mm, shape: line, stroke: muted, line: 0.4pt, twin: yes}
  staple: {in: fold, when: centre, unless: sewn, top: 22%, height: 12mm, shape: line, stroke: muted, line: 1pt, twin: yes}
  holes: {in: fold, when: [centre, sewn], top: 12mm, bottom: 12mm}
  hole: {in: holes, pips: holes, width: 1.4mm, height: 1.4mm, shape: ellipse, fill: muted}
  signature: {in: fold, when: [outside, sewn], width: 7mm, top: 7mm, height: 4mm, text: "{signature}", size: 7pt,
              colour: muted, align: right}

  side_mark_left: {when: trim_sides, left: 0, width: 0, top: 5mm, height: 5mm, shape: line, stroke: muted,
                   line: 0.3pt, twin: yes}
  side_mark_right: {when: trim_sides, right: 0, width: 0, top: 5mm, height: 5mm, shape: line, stroke: muted,
                    line: 0.3pt, twin: yes}
  end_mark_left: {when: trim_ends, left: 5mm, width: 5mm, top: 0, height: 0, shape: line, stroke: muted, line: 0.3pt,
                  twin: yes}
  end_mark_right: {when: trim_ends, right: 5mm, width: 5mm, top: 0, height: 0, shape: line, stroke: muted, line: 0.3pt,
                   twin: yes}

pips:
  holes: [[50, 0], [50, 25], [50, 50], [50, 75], [50, 100]]
