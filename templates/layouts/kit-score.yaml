description: A kit's score sheet.
extends: kit-page
part: score

boxes:
  description: {when: null, text: !say score_sheet.title}
  note: {in: page, when: note, text: "{note}", markup: yes}
  table: {in: page, height: fill, stack: down, stroke: "{cloth}", line: 1.25pt}
  head: {in: table, height: 2.8em, stack: across, fill: "{wash}", cases: {low_ink: {fill: null}, large_print: {height: 2em}}}
  corner: &label {in: head, width: 5.5em, padding: 0 0.3em, text: "{row}", face: bold, colour: "{cloth}", align: centre,
                  valign: middle, leading: 1, stroke: line, line: 0.5pt}
  column: {<<: *label, each: columns, width: fill, text: "{item}"}
  name_hint: {in: column, unless: [named, large_print], padding: 0.2em 0, text: !say score_sheet.name, size: 0.7em, colour: muted}
  row: {in: table, each: rows, height: fill, stack: across}
  number: {<<: *label, in: row, text: "{item}", face: regular, colour: muted}
  last_row: {in: table, each: last_rows, height: fill, stack: across, fill: "{wash}", cases: {low_ink: {fill: null}}}
  last_label: {<<: *label, in: last_row, text: "{item}"}
  cell: {in: [row, last_row], each: columns, width: fill, stroke: line, line: 0.5pt}
