extends: face-numeral
boxes:
  frame: null
  disc: {fill: "#00c0c0"}
  owner: {left: 20%, right: 20%, bottom: 12%, text: "Our {suit}", align: centre}
