description: The room on a mat for a column of cards. Its place is drawn over the top of it.
part: lane

boxes:
  lane: {radius: 3mm, fill: "{soft}", stroke: highlight, line: 1pt, cases: {frugal: {fill: paper, stroke: "{soft}", line: 0.75pt}}}
