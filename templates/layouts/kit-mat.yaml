description: The frame of a mat or board. Keep its lengths fixed, since it is fitted round the places.
extends: art-emblems
part: mat

boxes:
  cloth: {radius: 5mm, clip: yes, fill: "{cloth}", drawing: pattern, cases: {frugal: {fill: null, stroke: "{cloth}", line: 1.2pt}}}
  piping: {left: 1.8mm, right: 1.8mm, top: 1.8mm, bottom: 1.8mm, radius: 3.5mm, stroke: highlight, line: 1pt,
           cases: {frugal: {line: 0.5pt}}}
  plaque: {unless: narrow, left: 18mm, width: 104mm, top: 7mm, height: 19mm, radius: 3mm, fill: "{cloth}", stroke: highlight,
           line: 1pt, cases: {frugal: {fill: paper, stroke: "{cloth}"}}}
  medal: {unless: narrow, left: 5mm, top: 4mm, width: 25mm, height: 25mm, shape: ellipse, fill: paper, stroke: highlight, line: 2.2pt}
  emblem: {in: medal, width: 74%, height: 74%, shape: "emblem_{emblem}, none", stroke: ink, line: 1.1%,
           cases: {frugal: {fill: paper}}}
  plain_emblem: {in: medal, width: 58%, height: 58%, shape: "{emblem}, none", fill: "{cloth}"}
  title: {left: 33mm, width: 86mm, top: 8mm, height: 17mm, text: "{title}", size: 34pt, face: bold, colour: paper,
          align: centre, valign: middle, leading: 1, condense: 0.85,
          cases: {frugal: {colour: "{cloth}"}, narrow: {left: 4mm, right: 4mm}}}
  places: {left: 5mm, right: 5mm, top: 31mm, bottom: 5mm, drawing: places}
