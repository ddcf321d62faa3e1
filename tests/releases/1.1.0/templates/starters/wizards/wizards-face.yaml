description: A card with a cost in coins, an emblem, and a strength for allies.
# From face-text come the coloured frame, the heading, the text and the icons.
extends: face-text

shapes:
  rays: >-
    M 50 50 L 42 0 H 58 Z M 50 50 L 76 0 H 100 Z M 50 50 L 100 24 V 42 Z M 50 50 L 100 58 V 76 Z
    M 50 50 L 100 100 H 76 Z M 50 50 L 58 100 H 42 Z M 50 50 L 24 100 H 0 Z M 50 50 L 0 76 V 58 Z
    M 50 50 L 0 42 V 24 Z M 50 50 L 0 0 H 24 Z

boxes:
  # Each {card.NAME} is a column of wizards.csv.
  window: {when: card.emblem, fill: "{wash}"}
  rays: {in: window, shape: rays, fill: "{colour}", opacity: 16%}
  halo: {in: window, height: 68%, aspect: 1, shape: ellipse, fill: paper, stroke: "{colour}", line: 1.6%}
  emblem: {in: halo, width: 66%, height: 66%, shape: "{card.emblem}", fill: "{colour}", stroke: paper, line: 2%}

  # A column as a number of repeats.
  cost: {in: window, left: 3%, top: 3.5%, bottom: 0, width: 11.5%, stack: down, gap: 1%}
  coin: {in: cost, repeat: "{card.cost}", aspect: 1, shape: coin}

  # A column as a flag, and as a case.
  strength: {in: window, when: card.strength, right: 3%, bottom: 4%, width: 17%, aspect: 0.92, shape: shield, fill: "{deep}",
             padding: 0 0 3% 0, text: "{card.strength}", size: 17%, face: bold, colour: paper, align: centre, valign: middle,
             leading: 1}
  kind: {in: panel, top: -3.6mm, width: 36%, height: 4.8mm, radius: 2.4mm, fill: ink, stroke: paper, line: 0.8pt,
         text: "{card.kind}", size: 0.85em, face: semibold, colour: paper, align: centre, valign: middle, leading: 1,
         cases: {card.kind=charm: {fill: highlight, colour: ink}}}

  panel: {height: 34%}
  ornament: null
  text: {top: 8%, bottom: 24%, padding: 0 2mm, size: 1.1em, leading: 1.15}
  saying: {in: panel, bottom: 5%, height: 18%, text: "{card.saying}", size: 0.8em, face: italic, colour: muted,
           align: centre, valign: middle}
