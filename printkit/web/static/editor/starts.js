/** What can be changed, and the pages that show it. */

/** @import { Request } from "../shell/types.js" */

/**
 * @typedef {object} Start
 * @property {string} label
 * @property {string} part The part that its layout draws, or "theme".
 * @property {string} base The built-in template that it changes.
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

/** @type {Record<string, Start>} */
export const STARTS = {
  cardoku: { label: "Cardoku", part: "puzzles", base: "cardoku", request: sheet("cardoku") },
  crosscards: { label: "CrossCards", part: "puzzles", base: "crosscards", request: sheet("crosscards") },
  face: {
    label: "Card face",
    part: "face",
    base: "face-numeral",
    request: deck({ game: "nsolitaire" }),
    card: { card: "front", only: "7" },
  },
  back: {
    label: "Card back",
    part: "back",
    base: "back-stars",
    request: deck({ game: "nsolitaire" }),
    page: 2,
    card: { card: "back", only: "7" },
  },
  rules: { label: "Rules", part: "rules", base: "kit-rules", request: kit("rules") },
  mat: { label: "Mat", part: "mat", base: "kit-mat", request: kit("mat") },
  box: { label: "Box", part: "box", base: "kit-box", request: kit("box") },
  cover: { label: "Cover", part: "book", base: "book-cover", request: book("layout: NAME") },
  pages: { label: "Book page", part: "book", base: "book", request: book("layout: NAME"), page: 5 },
  lesson: {
    label: "Lesson",
    part: "lesson",
    base: "lesson",
    request: book("puzzle_layouts: {lesson: NAME}"),
    page: 6,
  },
  theme: { label: "Theme", part: "theme", base: "classic", request: sheet("cardoku", "theme") },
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
