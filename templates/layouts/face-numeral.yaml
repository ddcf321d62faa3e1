description: A card with a big numeral.
boxes:
  numeral: {text: "{rank}", size: 60%, face: bold, colour: "{colour}", align: centre, valign: middle}
  symbol: {when: symbol, left: 8%, top: 6%, width: 16%, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}"}
