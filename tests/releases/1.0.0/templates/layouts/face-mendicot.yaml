description: Mendicot's number, action and wild cards.
extends: face-numeral

shapes:
  plaque: M 50 0 L 95 24 V 76 L 50 100 L 5 76 V 24 Z

boxes:
  medal: {shape: plaque, width: 66%, height: 47%}
  disc: {shape: plaque, cases: {wild: {fill: null}}}
  emblem: {unless: wild}
  action: {when: icon, top: 10%, width: 45%, height: 13%, twin: yes, text: "{name}", size: 8.5%, face: bold,
           colour: "{colour}", align: centre, valign: middle, leading: 0.9}
  choices: {in: disc, when: wild, width: 58%, height: 58%, columns: 2, gap: 5%}
  choice: {in: choices, each: suits, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 2.5%}
