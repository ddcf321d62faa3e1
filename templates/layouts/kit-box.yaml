description: The front, sides, lids and glue tab of the tuck box. Its back is the back of the cards.
extends: art-emblems
part: box

boxes:
  front: {when: front, fill: accent, cases: {low_ink: {fill: null}}}
  piping: {in: front, left: 4%, right: 4%, top: 12%, bottom: 3%, radius: 4%, stroke: highlight, line: 0.8%}
  plate: {in: front, left: 9%, right: 9%, top: 43%, bottom: 7%, padding: 7% 4% 3% 4%, radius: 5%, fill: paper, stroke: highlight,
          line: 1.2%, stack: down, gap: 5%, valign: middle, cases: {cramped: {top: 19%, padding: 0}}}
  medal: {in: front, unless: cramped, top: 17%, height: 30%, aspect: 1, shape: ellipse, fill: paper, stroke: highlight, line: 1.8%}
  emblem: {in: medal, width: 74%, height: 74%, shape: "emblem_{emblem}, none", stroke: ink, line: 1.2%,
           cases: {low_ink: {fill: paper}}}
  plain_emblem: {in: medal, width: 58%, height: 58%, shape: "{emblem}, none", fill: accent}
  title: {in: plate, height: fill, text: "{title}", size: 36%, face: bold, colour: accent, align: centre, valign: middle,
          leading: 1, condense: 0.85}
  symbols: {in: plate, unless: [cramped, many_suits], height: 19%, stack: across, gap: 2.5%}
  symbol_room: {in: symbols, each: suits, width: fill}
  symbol: {in: symbol_room, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 0.2pt,
           cases: {outlined: {line: 0.8pt}}}
  facts: {in: plate, unless: cramped, height: 16%, text: "{contents} · {players}", size: 12%, colour: muted,
          align: centre, valign: middle, leading: 1, wrap: no, condense: 0.85, cases: {tight: {height: 44%, wrap: yes}}}

  edge: {unless: [front, glue], fill: accent, cases: {low_ink: {fill: null}}}
  edge_title: {in: edge, unless: cramped, left: 1mm, right: 1mm, top: 1mm, bottom: 1mm, text: "{title}", size: 1.3em,
               face: bold, colour: paper, align: centre, valign: middle, leading: 1, wrap: no, condense: 0.85,
               cases: {side: {turn: 90}, top: {turn: 180}, low_ink: {colour: accent}}}
  glue: {when: glue, unless: cramped, turn: 90, text: !say box.first_tab, colour: muted, align: centre, valign: middle, leading: 1,
         cases: {flap: {turn: 0, text: !say box.second_tab}}}
