description: One place on a mat, or the note above it.
part: place

words: {table: "", chair: ""}

boxes:
  note: {when: note, bottom: 0.25em, top: 0, text: "{note}", size: 1.2em, face: bold, colour: accent, align: centre,
         valign: bottom, leading: 1.15}
  place: {unless: note, radius: 7%, fill: paper, stroke: accent, line: 0.75pt,
          cases: {chair: {radius: 18%, stroke: muted}, table: {shape: ellipse, stroke: "{colour}", line: 2.5pt}}}
  inset: {in: place, unless: [table, chair], left: 2mm, right: 2mm, top: 2mm, bottom: 2mm, radius: 4%, stroke: line,
          line: 0.4pt}
  symbol: {in: place, when: symbol, top: 24%, width: 44%, height: 36%, aspect: 1, shape: "{symbol}", fill: "{fill}",
           stroke: "{colour}", line: 0.2pt, cases: {outlined: {line: 1.5pt}, table: {top: 14%, width: 48%, height: 48%}}}
  label: {in: place, unless: cramped, left: 3mm, right: 3mm, top: 3mm, bottom: 3mm, text: "{label}", size: 1.15em,
          face: semibold, colour: muted, align: centre, valign: middle, leading: 1.1,
          cases: {symbol: {top: 62%}, chair: {size: 0.8em, face: regular},
                  table: {top: 62%, bottom: 16%, left: 16%, right: 16%, text: "{suit}", size: 1em, face: bold, colour: ink}}}
