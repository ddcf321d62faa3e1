/** Requests for things that are quick to make, to show as examples. */

/**
 * One ready-made puzzle, the same each time.
 * @param {string} kind
 * @param {Record<string, unknown>} [options]
 */
export function samplePuzzle(kind, options = {}) {
  return { maker: "puzzles", options: { kind, library: "1", solutions: "none", paper: "A4", ...options } };
}

/**
 * A very short book, with its cover as its first page.
 * @param {string} starter
 * @param {string} sections In YAML.
 */
export function sampleBook(starter, sections) {
  const texts = { "sample.yaml": `extends: ${starter}\nsections: ${sections}` };
  return { maker: "book", options: { book: "sample.yaml", binding: "screen" }, texts };
}

/**
 * One card of a starter for your own cards.
 * @param {import("../shell/types.js").Starter} starter
 * @param {number} [index]
 */
export function starterCard({ game, cards, texts }, index = 0) {
  return { options: { game, only: [cards[index]] }, texts };
}
