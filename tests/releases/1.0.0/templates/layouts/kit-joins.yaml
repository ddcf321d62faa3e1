description: The cut lines, glue strips and joining marks round one tile of a mat.
part: joins

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z

boxes:
  right_strip: {when: joins_right, left: 100%, width: 6mm, fill: "#dddddd", cases: {low_ink: {fill: null, stroke: line}}}
  lower_strip: {when: joins_below, top: 100%, height: 6mm, fill: "#dddddd", cases: {low_ink: {fill: null, stroke: line}}}
  left_seam: {when: joins_left, left: 0, width: 0, shape: line, stroke: ink, line: 0.4pt, dash: 3pt 2pt}
  upper_seam: {when: joins_above, top: 0, height: 0, shape: line, stroke: ink, line: 0.4pt, dash: 3pt 2pt}
  right_seam: {when: joins_right, right: 0, width: 0, shape: line, stroke: ink, line: 0.4pt}
  lower_seam: {when: joins_below, bottom: 0, height: 0, shape: line, stroke: ink, line: 0.4pt}
  high_mark: {in: [left_seam, right_seam], top: 20%, width: 3mm, height: 5mm, twin: yes, shape: lozenge, fill: accent}
  side_mark: {in: [upper_seam, lower_seam], left: 20%, width: 5mm, height: 3mm, twin: yes, shape: lozenge, fill: accent}
