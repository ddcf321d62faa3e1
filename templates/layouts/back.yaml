description: What the patterned backs share. Each gives it a `motif` and an `inlay` to repeat.
part: back

shapes:
  rosette: >-
    M 50 0 L 57.7 31.5 L 85.4 14.6 L 68.5 42.3 L 100 50 L 68.5 57.7 L 85.4 85.4 L 57.7 68.5
    L 50 100 L 42.3 68.5 L 14.6 85.4 L 31.5 57.7 L 0 50 L 31.5 42.3 L 14.6 14.6 L 42.3 31.5 Z

boxes:
  # A box called bleed is stretched past the cut.
  bleed: {fill: tint, cases: {low_ink: {fill: null}}}
  # Five tiles by seven fill a card, so the pattern runs on into the next, and a cut that drifts does not show.
  pattern: {width: 180%, height: 157.143%, columns: 9, cases: {full_bleed: {width: 220%, height: 214.286%, columns: 11}}}
  tile: {in: pattern, repeat: 99, cases: {full_bleed: {repeat: 165}}}
  motif: {in: tile, shape: motif, fill: accent, cases: {low_ink: {fill: null, stroke: accent, line: 0.4pt}}}
  inlay: {in: tile, unless: low_ink, shape: inlay, fill: highlight}
  medal: {width: 50%, height: 36%, aspect: 1, shape: ellipse, fill: paper, stroke: accent, line: 1.2%}
  disc: {in: medal, width: 86%, height: 86%, shape: ellipse, fill: accent, stroke: accent, cases: {low_ink: {fill: null}}}
  rosette: {in: disc, width: 84%, height: 84%, shape: rosette, fill: paper, stroke: accent}
  heart: {in: disc, width: 18%, height: 18%, shape: ellipse, fill: highlight, stroke: accent, line: 2%}
  ribbon: {when: titled, top: 14%, width: 80%, height: 14%, twin: yes, padding: 0 3%, radius: 4%, fill: paper, stroke: accent,
           line: 1.2%, text: "{title}", size: 10%, face: bold, colour: accent, align: centre, valign: middle, leading: 1,
           condense: 0.85, cases: {cramped: {top: 5%, height: 26%}}}
