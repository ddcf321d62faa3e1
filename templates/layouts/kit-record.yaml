description: A solitaire's record sheet.
extends: kit-page
part: record

boxes:
  description: {when: null, text: !say record_sheet.title}
  note: {in: page, unless: cramped, text: !say record_sheet.note, cases: {has_starters: {text: !say record_sheet.note_with_starters}}}
  table: {in: page, height: fill, stack: down, stroke: "{cloth}", line: 1.25pt}
  head: {in: table, height: 2.6em, stack: across, fill: "{wash}", cases: {low_ink: {fill: null}, large_print: {height: 2em}}}
  deal_heading: &heading {in: head, width: 14%, padding: 0 0.2em, text: !say record_sheet.deal, face: bold, colour: "{cloth}",
                          align: centre, valign: middle, leading: 1, wrap: no, condense: 0.85, stroke: line, line: 0.5pt}
  level_heading: {<<: *heading, text: !say record_sheet.level}
  date_heading: {<<: *heading, width: 16%, text: !say record_sheet.date}
  minutes_heading: {<<: *heading, text: !say record_sheet.minutes}
  won_heading: {<<: *heading, width: 16%, text: !say record_sheet.won}
  notes_heading: {<<: *heading, width: fill, text: !say record_sheet.notes}

  row: {in: table, each: rows, height: fill, stack: across}
  deal: &cell {in: row, width: 14%, text: "{deal}", face: bold, align: centre, valign: middle, leading: 1, wrap: no,
               condense: 0.85, stroke: line, line: 0.5pt}
  level: {<<: *cell, text: "{level}", face: regular}
  date: &blank {in: row, width: 16%, stroke: line, line: 0.5pt}
  minutes: {<<: *blank, width: 14%}
  won: *blank
  tick_box: {in: won, height: 46%, aspect: 1, radius: 0.2em, stroke: "{cloth}", line: 0.75pt}
  notes: {<<: *blank, width: fill}

  totals: {in: page, unless: cramped, height: 4.6em, stack: across, gap: 0.9em}
  played: &total {in: totals, width: fill, padding: 0.4em 0.6em, radius: 0.5em, stroke: "{cloth}", line: 1.25pt,
                  text: !say record_sheet.played, face: bold, colour: "{cloth}", leading: 1}
  wins: {<<: *total, text: !say record_sheet.wins}
  streak: {<<: *total, text: !say record_sheet.streak}
