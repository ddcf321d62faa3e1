/** What each starting point opens on: a short file that extends a built-in one, with a change or two to see. */

/** @param {string} kind */
const puzzleSheet = (kind) => `# Write only what differs from the usual sheet.
extends: ${kind}

boxes:
  kind:
    text: Puzzle of the day
    colour: "#a03030"  # a colour needs its quotes
  number:
    fill: "#a03030"
`;

/** @type {Record<string, string>} */
export const TEXTS = {
  cardoku: puzzleSheet("cardoku"),
  crosscards: puzzleSheet("crosscards"),
  face: `# Write only what differs from the usual face.
extends: face-numeral

boxes:
  disc:
    shape: box
    radius: 22%
  medal:
    stroke: null  # null takes something away
  frame:
    fill: "{wash}"  # a blank: each card fills it in
`,
  back: `# Write only what differs from the usual back.
extends: back-stars

boxes:
  rosette: null  # null takes a box away
  heart: null
  disc:
    fill: red
    text: Ours
    size: 32%
    face: black
    colour: paper
    align: centre
    valign: middle
`,
  rules: `# Write only what differs from the usual rule sheet.
extends: kit-rules

boxes:
  banner:
    fill: purple
  title:
    text: "Our {title}"  # the game fills in a blank
  heading:
    colour: purple
`,
  mat: `# Write only what differs from the usual mat.
extends: kit-mat

boxes:
  plaque:
    fill: paper
  title:
    text: Games night
    colour: red
`,
  box: `# Write only what differs from the usual box.
extends: kit-box

boxes:
  front:
    fill: red
  edge:
    fill: red
  facts:
    text: Made for you
`,
  cover: `# Write only what differs from the usual cover.
extends: book

words:
  cover_colour: purple

boxes:
  pencil: null  # null takes a box away
  cover_title:
    face: bold-italic
`,
  pages: `# Write only what differs from the usual pages.
extends: book

words:
  contents_title: What is inside

boxes:
  heading:
    face: bold-italic
    colour: red
  entry_page:
    colour: red
`,
  lesson: `# Write only what differs from the usual lesson.
extends: lesson

boxes:
  heading_text:
    colour: purple
  badge:
    fill: purple
`,
  theme: `# A theme names the colours of every page.
extends: classic

colours:
  accent: "#5b2a5e"  # headings and frames
  tint: "#f3eaf3"    # panels and given cells
`,
};
