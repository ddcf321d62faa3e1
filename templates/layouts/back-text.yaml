description: A back that shows its card's own text, such as an answer.
part: back

shapes:
  sparkle: M 50 0 Q 56 44 100 50 Q 56 56 50 100 Q 44 56 0 50 Q 44 44 50 0 Z

boxes:
  # Every back has the same ground, so a cut that drifts does not show, and no back gives its card away.
  bleed: {unless: low_ink, fill: tint}
  margin: {padding: 8%, cases: {cramped: {padding: 5.4%}}}
  plate: {in: margin, padding: 2%, radius: 4%, fill: paper, stroke: accent, line: 1%}
  lining: {in: plate, radius: 2.4%, stroke: highlight, line: 0.6pt}
  ornament: {in: lining, unless: cramped, top: 5%, width: 46%, height: 7%, twin: yes}
  left_rule: &rule {in: ornament, left: 0, width: 34%, height: 0, shape: line, stroke: highlight, line: 0.6pt}
  right_rule: {<<: *rule, left: 66%}
  sparkle: {in: ornament, width: 22%, aspect: 1, height: 100%, shape: sparkle, fill: highlight}
  text: {in: lining, top: 14%, bottom: 14%, left: 6%, right: 6%, text: "{card.back}", markup: yes, size: 21%, colour: accent,
         align: centre, valign: middle, leading: 1.12,
         cases: {wordy: {size: 14%}, cramped: {top: 1%, bottom: 1%, left: 2%, right: 2%}}}
