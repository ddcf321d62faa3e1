description: A kit's rule sheet.
extends: kit-page
part: rules

boxes:
  section: {in: page, each: sections, stack: down, gap: 0.7em}
  divider: {in: section, unless: large_print, top: -0.5em, height: 0, shape: line, stroke: tint, line: 0.75pt}
  words: {in: section, stack: across, gap: 1em, cases: {large_print: {stack: down, gap: 0}}}
  heading: {in: words, width: 6.6em, text: "{heading}", size: 1.2em, face: bold, colour: accent, leading: 1.08,
            cases: {large_print: {width: auto, leading: 1.25}}}
  body: {in: words, stack: down, gap: 0.3em}
  paragraph: {in: body, each: paragraphs, stack: across, gap: 0.5em}
  bullet: {in: paragraph, when: listed, text: "•", colour: accent}
  text: {in: paragraph, width: fill, text: "**{lead}**{text}"}

  suit_key: {in: body, when: shows_suits, padding: 0.3em 0 0 0, column_width: 6.8em, gap: 0.3em}
  suit: {in: suit_key, each: suits, stack: across, gap: 0.4em}
  symbol: {in: suit, height: 1.5em, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 0.2pt,
           cases: {outlined: {line: 0.9pt}}}
  suit_name: {in: suit, width: fill, text: "{suit}", size: 0.92em, face: semibold, valign: middle, leading: 1}
  icon_key: {in: body, when: shows_icons, padding: 0.3em 0 0 0, column_width: 6.8em, gap: 0.3em}
  icon_entry: {in: icon_key, each: icons, stack: across, gap: 0.4em}
  icon: {in: icon_entry, height: 1.5em, aspect: 1, shape: "{icon}", fill: accent}
  icon_name: {in: icon_entry, width: fill, text: "{name}", size: 0.92em, face: semibold, valign: middle, leading: 1}

  figure: {in: section, when: shows_table, padding: 0.9em 1.1em, radius: 0.5em, fill: tint, stack: across, gap: 1.4em,
           cases: {low_ink: {stroke: line}, large_print: {stack: down, gap: 0.5em, padding: 0.6em}}}
  diagram: {in: figure, width: 62%, min_height: 18.5em, drawing: diagram,
            cases: {large_print: {width: auto, min_height: 17em}}}
  key: {in: figure, stack: down, gap: 0.55em, valign: middle, cases: {large_print: {gap: 0.2em}}}
  place: {in: key, each: key, text: "**{label}:** {dealt}{about}", size: 0.92em, leading: 1.2}

  credit: {in: page, when: [last, credit], text: "{credit}", size: 0.85em, face: italic, colour: muted}
