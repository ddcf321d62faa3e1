/**
 * The editor's examples: each is a short file that extends a built-in template, and a request that shows it.
 */

import { t } from "../core/words.js";

/** @import { Request } from "../core/types.js" */

/**
 * @typedef {object} Example
 * @property {string} label
 * @property {string} part The part that its layout draws, or "theme".
 * @property {string} base The built-in template that it changes.
 * @property {(name: string) => Request} request The pages that show the file called `name`.
 * @property {number} [page]
 * @property {{card: "front" | "back", only: string}} [card] Its picture, if that is one card.
 */

/** @type {(options: Record<string, unknown>) => (name: string) => Request} */
const deckRequest = (options) => (layout) => ({ command: "deck", options: { ...options, layout } });

/**
 * Return the example of one of a kit's layouts.
 * @param {string} label
 * @param {string} part
 * @param {string} base
 * @param {{game?: string, parts?: string}} [shownOn] If not nSolitaire's part of the same name.
 * @returns {Example}
 */
function kitExample(label, part, base, shownOn) {
  const options = { game: "nsolitaire", parts: part.replace("_", "-"), ...shownOn };
  return { label, part, base, request: (layout) => ({ command: "kit", options: { ...options, layout } }) };
}

/** @type {(kind: string, option?: string) => (name: string) => Request} */
const puzzlesRequest =
  (kind, option = "layout") =>
  (name) => ({ command: "puzzles", options: { kind, library: "1-2", [option]: name } });

/** @type {(key: string) => (name: string) => Request} */
const bookRequest = (key) => (name) => ({
  command: "book",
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

/** @type {Record<string, Example>} */
export const EXAMPLES = {
  cardoku: { label: "Cardoku", part: "puzzles", base: "cardoku", request: puzzlesRequest("cardoku") },
  crosscards: {
    label: "CrossCards",
    part: "puzzles",
    base: "crosscards",
    request: puzzlesRequest("crosscards"),
  },
  face: {
    label: t("Card face"),
    part: "face",
    base: "face-numeral",
    request: deckRequest({ game: "nsolitaire" }),
    card: { card: "front", only: "7" },
  },
  back: {
    label: t("Card back"),
    part: "back",
    base: "back-stars",
    request: deckRequest({ game: "nsolitaire" }),
    page: 2,
    card: { card: "back", only: "7" },
  },
  rules: kitExample(t("Rules"), "rules", "kit-rules"),
  mat: kitExample(t("Mat"), "mat", "kit-mat"),
  box: kitExample(t("Box#kit"), "box", "kit-box"),
  score: kitExample(t("Score sheet"), "score", "kit-score", { game: "mendicot" }),
  record: kitExample(t("Record sheet"), "record", "kit-record"),
  "rules-card": kitExample(t("Rules card"), "rules_card", "kit-rules-card"),
  deals: kitExample(t("Starter deals"), "deals", "deal-sheet"),
  kit: kitExample(t("Other kit parts"), "place", "kit-place", { parts: "mat" }),
  cover: { label: t("Cover"), part: "book", base: "book-cover", request: bookRequest("layout: NAME") },
  pages: { label: t("Book page"), part: "book", base: "book", request: bookRequest("layout: NAME"), page: 5 },
  lesson: {
    label: t("Lesson"),
    part: "lesson",
    base: "lesson",
    request: bookRequest("puzzle_layouts: {lesson: NAME}"),
    page: 6,
  },
  theme: { label: t("Theme"), part: "theme", base: "classic", request: puzzlesRequest("cardoku", "theme") },
};

/**
 * Return the request that previews a file under an example.
 * @param {Example} example
 * @param {string} name
 * @param {string} text
 * @returns {Request & {texts: Record<string, string>}}
 */
export function exampleRequest(example, name, text) {
  const request = example.request(name);
  return { ...request, texts: { ...request.texts, [name]: text } };
}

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

/** @param {string} base */
const kitPage = (base) => `# Write only what differs from the usual page.
extends: ${base}

boxes:
  banner:
    fill: purple
`;

/**
 * The text that each example opens with.
 * @type {Record<string, string>}
 */
export const EXAMPLE_TEXTS = {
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
  score: kitPage("kit-score"),
  record: kitPage("kit-record"),
  deals: kitPage("deal-sheet"),
  "rules-card": `# Write only what differs from the usual rules card.
extends: kit-rules-card

boxes:
  banner:
    fill: purple
`,
  kit: `# A mat's places. Extend kit-pile, kit-move, kit-pattern,
# kit-lane or deal-card to change those instead.
extends: kit-place

boxes:
  place:
    fill: "#fbe3e0"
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
