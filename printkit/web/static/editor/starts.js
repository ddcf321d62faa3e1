/** What can be changed. Each opens on a short file that extends a built-in one. */

/** @import { Request } from "../shell/types.js" */

/**
 * @typedef {object} Start
 * @property {string} label
 * @property {string} part The part that its layout draws, or "theme".
 * @property {string} base The built-in template that it changes.
 * @property {string} text
 * @property {(name: string) => Request} request The pages that show the file called `name`.
 * @property {number} [page]
 * @property {{card: "front" | "back", only: string}} [card] Its picture, if that is one card.
 */

/** @type {(options: Record<string, unknown>) => (name: string) => Request} */
const deck = (options) => (layout) => ({ maker: "deck", options: { ...options, layout } });

/** @type {(parts: string) => (name: string) => Request} */
const kit = (parts) => (layout) => ({ maker: "kit", options: { game: "nsolitaire", parts, layout } });

/** @type {(kind: string, option?: string) => (name: string) => Request} */
const sheet =
  (kind, option = "layout") =>
  (name) => ({ maker: "puzzles", options: { kind, library: "1-2", [option]: name } });

/** @type {(key: string) => (name: string) => Request} */
const book = (key) => (name) => ({
  maker: "book",
  options: { book: "sample-book.yaml" },
  texts: {
    "sample-book.yaml": `extends: booklet
binding: screen
page: A5
seed: 1
${key.replace("NAME", () => JSON.stringify(name))}
sections:
  - {kind: cardoku, grid: 5, level: easy, count: 6}
`,
  },
});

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

/** @type {Record<string, Start>} */
export const STARTS = {
  cardoku: {
    label: "Cardoku",
    part: "puzzles",
    base: "cardoku",
    request: sheet("cardoku"),
    text: puzzleSheet("cardoku"),
  },
  crosscards: {
    label: "CrossCards",
    part: "puzzles",
    base: "crosscards",
    request: sheet("crosscards"),
    text: puzzleSheet("crosscards"),
  },
  face: {
    label: "Card face",
    part: "face",
    base: "face-numeral",
    request: deck({ game: "nsolitaire" }),
    card: { card: "front", only: "7" },
    text: `# Write only what differs from the usual face.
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
  },
  back: {
    label: "Card back",
    part: "back",
    base: "back-stars",
    request: deck({ game: "nsolitaire" }),
    page: 2,
    card: { card: "back", only: "7" },
    text: `# Write only what differs from the usual back.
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
  },
  rules: {
    label: "Rules",
    part: "rules",
    base: "kit-rules",
    request: kit("rules"),
    text: `# Write only what differs from the usual rule sheet.
extends: kit-rules

boxes:
  banner:
    fill: purple
  title:
    text: "Our {title}"  # the game fills in a blank
  heading:
    colour: purple
`,
  },
  mat: {
    label: "Mat",
    part: "mat",
    base: "kit-mat",
    request: kit("mat"),
    text: `# Write only what differs from the usual mat.
extends: kit-mat

boxes:
  plaque:
    fill: paper
  title:
    text: Games night
    colour: red
`,
  },
  box: {
    label: "Box",
    part: "box",
    base: "kit-box",
    request: kit("box"),
    text: `# Write only what differs from the usual box.
extends: kit-box

boxes:
  front:
    fill: red
  edge:
    fill: red
  facts:
    text: Made for you
`,
  },
  cover: {
    label: "Cover",
    part: "book",
    base: "book-cover",
    request: book("layout: NAME"),
    text: `# Write only what differs from the usual cover.
extends: book

words:
  cover_colour: purple

boxes:
  pencil: null  # null takes a box away
  cover_title:
    face: bold-italic
`,
  },
  pages: {
    label: "Book page",
    part: "book",
    base: "book",
    request: book("layout: NAME"),
    page: 3,
    text: `# Write only what differs from the usual pages.
extends: book

words:
  contents_title: What is inside

boxes:
  title:
    face: bold-italic
    colour: red
`,
  },
  lesson: {
    label: "Lesson",
    part: "lesson",
    base: "lesson",
    request: book("puzzle_layouts: {lesson: NAME}"),
    page: 7,
    text: `# Write only what differs from the usual lesson.
extends: lesson

boxes:
  heading_text:
    colour: purple
  badge:
    fill: purple
`,
  },
  theme: {
    label: "Theme",
    part: "theme",
    base: "classic",
    request: sheet("cardoku", "theme"),
    text: `# A theme names the colours of every page.
extends: classic

colours:
  accent: "#5b2a5e"  # headings and frames
  tint: "#f3eaf3"    # panels and given cells
`,
  },
};

/**
 * @param {Start} start
 * @param {string} name
 * @param {string} text
 * @returns {Request}
 */
export function requestFor(start, name, text) {
  const request = start.request(name);
  return { ...request, texts: { ...request.texts, [name]: text } };
}
