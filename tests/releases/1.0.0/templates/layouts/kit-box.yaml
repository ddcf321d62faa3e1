description: The front, sides, lids and glue tab of the tuck box. Its back is the back of the cards.
part: box

words: {front: "", side: "", lid: "", glue: ""}

boxes:
  front: {when: front, fill: accent, cases: {low_ink: {fill: null}}}
  plate: {in: front, left: 8%, right: 8%, top: 19%, bottom: 7%, padding: 5%, radius: 5%, fill: paper, stroke: highlight,
          line: 1.2%, stack: down, gap: 5%, valign: middle, cases: {cramped: {padding: 0}}}
  title: {in: plate, height: 26%, text: "{title}", size: 20%, face: bold, colour: accent, align: centre, valign: middle,
          leading: 1, cases: {cramped: {height: fill}}}
  symbols: {in: plate, unless: cramped, height: 16%, stack: across, gap: 2.5%}
  symbol_room: {in: symbols, each: suits, width: fill}
  symbol: {in: symbol_room, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 0.2pt,
           cases: {outlined: {line: 0.8pt}}}
  facts: {in: plate, unless: cramped, height: 26%, text: "{cards} cards\n{players}", size: 9%, colour: muted,
          align: centre, valign: middle}

  edge: {unless: [front, glue], fill: accent, cases: {low_ink: {fill: null}}}
  edge_title: {in: edge, unless: cramped, left: 1mm, right: 1mm, top: 1mm, bottom: 1mm, text: "{title}", size: 1.3em,
               face: bold, colour: paper, align: centre, valign: middle, leading: 1, wrap: no,
               cases: {side: {turn: 90}, low_ink: {colour: accent}}}
  glue: {when: glue, unless: cramped, turn: 90, text: Glue, colour: muted, align: centre, valign: middle, leading: 1}
