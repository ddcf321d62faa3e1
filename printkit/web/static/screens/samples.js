/** Examples to show, all of them quick to make. */

/** @type {Record<string, string>} */
const PITCHES = { cardoku: "Like Sudoku, with playing cards", crosscards: "Make a poker hand in every line" };

/** Stands in for a user's photos: sun, hills and a kite. */
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 84" width="60" height="84">
<path d="M0 0h60v84H0z" fill="#bfe3ee"/><circle cx="17" cy="22" r="8" fill="#f6c453"/>
<path d="M0 58q20-16 60 2v24H0z" fill="#7dba7a"/><path d="M0 72q34-18 60-10v22H0z" fill="#3f8f62"/>
<path d="m45 16 7 10-12 12-3-16z" fill="#d6453d"/><path d="M40 38q2 12-8 16t-8 14" fill="none" stroke="#fff"/></svg>`;

/** The standard pack, with that picture on every face. */
export const PHOTO_PACK = {
  options: { game: "standard", face_image: "sample.svg" },
  texts: { "sample.svg": PICTURE },
};
export const PHOTO_CARD = { ...PHOTO_PACK, options: { ...PHOTO_PACK.options, only: ["QH"] } };

/**
 * A kind of puzzle in a few words, for someone who has never seen one.
 * @param {string} kind
 * @returns {string | undefined}
 */
export function pitchOf(kind) {
  return PITCHES[kind];
}

/**
 * One ready-made puzzle, the same each time.
 * @param {string} kind
 * @param {Record<string, unknown>} [options]
 */
export function samplePuzzle(kind, options = {}) {
  return { maker: "puzzles", options: { kind, library: "1", solutions: "none", paper: "A4", ...options } };
}

/**
 * A book that is quick to make, with its cover as its first page.
 * @param {string} starter
 * @param {number} [count]
 * @param {string} [cover]
 */
export function sampleBook(starter, count = 12, cover) {
  const sections = [{ kind: "cardoku", grid: 4, level: "easy", count }];
  const texts = { "sample.yaml": JSON.stringify({ extends: starter, cover, sections, hints: false }) };
  return { maker: "book", options: { book: "sample.yaml", binding: "screen", page: "A4" }, texts };
}

/**
 * One card of a starter for your own cards.
 * @param {import("../shell/types.js").Starter} starter
 * @param {number} [index]
 */
export function starterCard({ game, cards, texts }, index = 0) {
  return { options: { game, only: [cards[index]] }, texts };
}
