description: The frame of a mat or board. Keep its lengths fixed, since it is fitted round the places.
part: mat

boxes:
  cloth: {radius: 4mm, fill: tint, stroke: accent, line: 1.2pt, cases: {low_ink: {fill: null}}}
  title: {left: 4mm, right: 4mm, top: 2.5mm, height: 9mm, text: "{title}", size: 19pt, face: bold, colour: accent,
          valign: middle, leading: 1, wrap: no}
  places: {left: 4mm, right: 4mm, top: 13mm, bottom: 4mm, drawing: places}
