/**
 * Thumbnails of real pages and cards, and quick sample requests to show in them. They load a few at a time,
 * as they near the viewport.
 */

import { pictureUrl } from "../core/api.js";
import { whenConnected } from "../core/connection.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/words.js";

/** @import { Request, Starter } from "../core/types.js" */

// A browser opens only six connections to a host, and the live preview must always find one free.
const MAX_LOADING = 3;

/** @type {Record<string, string>} */
const TAGLINES = {
  cardoku: t("Like Sudoku, with playing cards"),
  crosscards: t("Make a poker hand in every line"),
};

/** Stands in for a user's photos: sun, hills and a kite. */
const SAMPLE_PHOTO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 84" width="60" height="84">
<path d="M0 0h60v84H0z" fill="#bfe3ee"/><circle cx="17" cy="22" r="8" fill="#f6c453"/>
<path d="M0 58q20-16 60 2v24H0z" fill="#7dba7a"/><path d="M0 72q34-18 60-10v22H0z" fill="#3f8f62"/>
<path d="m45 16 7 10-12 12-3-16z" fill="#d6453d"/><path d="M40 38q2 12-8 16t-8 14" fill="none" stroke="#fff"/></svg>`;

/** The standard pack, with that picture on every face. */
export const PHOTO_PACK = {
  options: { game: "standard", face_image: "sample.svg" },
  texts: { "sample.svg": SAMPLE_PHOTO },
};
export const PHOTO_CARD = { ...PHOTO_PACK, options: { ...PHOTO_PACK.options, only: ["QH"] } };

/** @type {HTMLImageElement[]} */
const waiting = [];
let loading = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      waiting.push(/** @type {HTMLImageElement} */ (target.firstElementChild));
    }
    waiting.sort(compareDocumentOrder);
    loadMore();
  },
  { rootMargin: "120px" },
);

/**
 * @param {Node} one
 * @param {Node} other
 */
function compareDocumentOrder(one, other) {
  return one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** Start loading waiting thumbnails, up to the limit. */
function loadMore() {
  for (let image; loading < MAX_LOADING && (image = waiting.shift());) {
    if (image.isConnected) load(image);
  }
}

/** @param {HTMLImageElement} image */
async function load(image) {
  loading += 1;
  await whenConnected();
  image.src = image.dataset.url ?? "";
  // One that cannot be drawn stays a blank sheet: its label still says what it is.
  await image.decode().then(
    () => image.parentElement?.classList.add("loaded"),
    () => {},
  );
  loading -= 1;
  loadMore();
}

/**
 * Build a thumbnail of a page, or with `card` of one side of a deck's first card, in the app's language. It is
 * blank until its picture loads.
 * @param {Request} request
 * @param {Parameters<typeof pictureUrl>[1]} [view]
 */
export function thumbnail(request, view = {}) {
  const options = { ...(language !== "en" && { language }), ...request.options };
  return thumbnailAt(pictureUrl({ ...request, options }, view), Boolean(view.card));
}

/**
 * Build a thumbnail of the page or card at a URL.
 * @param {string} url
 * @param {boolean} isCard
 */
export function thumbnailAt(url, isCard) {
  const image = h("img", { alt: "", draggable: "false", "data-url": url });
  const element = h("span", { class: isCard ? "thumbnail playing-card" : "thumbnail" }, image);
  observer.observe(element);
  return element;
}

/**
 * Spread thumbnails like a hand of cards.
 * @param {HTMLElement[]} cards
 */
export function fan(cards) {
  for (const [index, card] of cards.entries())
    card.style.setProperty("--place", String(index - (cards.length - 1) / 2));
  return h("span", { class: "fan" }, cards);
}

/**
 * Describe a kind of puzzle in a few words, for someone who has never seen one.
 * @param {string} kind
 * @returns {string | undefined}
 */
export function puzzleTagline(kind) {
  return TAGLINES[kind];
}

/**
 * Return the request for one ready-made puzzle, the same each time.
 * @param {string} kind
 * @param {Record<string, unknown>} [options]
 */
export function samplePuzzle(kind, options = {}) {
  return { command: "puzzles", options: { kind, library: "1", solutions: "none", paper: "A4", ...options } };
}

/**
 * Return the request for two deals that are quick to solve.
 * @param {Record<string, unknown>} [options]
 */
export function sampleDeal(options = {}) {
  const quick = { number: "1-2", no_levels: true, solutions: "none", paper: "A4" };
  return { command: "deals", options: { game: "freecell", ...quick, ...options } };
}

/**
 * Return the request for a small book whose first page is its cover.
 * @param {string} starter
 * @param {number} [count]
 * @param {string} [cover]
 * @param {string} [game] A solitaire, whose deals take the puzzles' place.
 */
export function sampleBook(starter, count = 12, cover, game) {
  const sections = [game ? { game, count } : { kind: "cardoku", grid: 4, level: "easy", count }];
  const texts = { "sample.yaml": JSON.stringify({ extends: starter, cover, sections, hints: false }) };
  return { command: "book", options: { book: "sample.yaml", binding: "screen", page: "A4" }, texts };
}

/**
 * Return one card of a starter deck, as a sample.
 * @param {Starter} starter
 * @param {number} [index]
 */
export function sampleStarterCard({ game, cards, texts }, index = 0) {
  return { options: { game, only: [cards[index]] }, texts };
}
