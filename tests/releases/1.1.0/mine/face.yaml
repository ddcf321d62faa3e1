extends: face-numeral
art:
  flag:
    - {fill: "{colour}", path: M 10 0 L 90 25 L 10 50 Z}
    - {weight: 2, path: M 10 0 V 100}
boxes:
  flag: {shape: flag, stroke: ink, right: 10%, top: 10%, width: 15%, aspect: 1, opacity: 60%}
  frame: null
  disc: {fill: "#00c0c0"}
  owner: {left: 20%, right: 20%, bottom: 12%, text: "Our {suit}", align: centre}
