/** Small pictures of real pages and cards. They load when they near the view, a few at a time. */

import { pictureAddress } from "../shell/api.js";
import { h } from "../shell/dom.js";

/** @import { Request } from "../shell/types.js" */

// A browser opens only six connections to a host, and the live preview must always find one free.
const AT_ONCE = 3;

/** @type {HTMLImageElement[]} */
const waiting = [];
let loading = 0;

const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      nearView.unobserve(target);
      waiting.push(/** @type {HTMLImageElement} */ (target.firstElementChild));
    }
    waiting.sort(inReadingOrder);
    loadMore();
  },
  { rootMargin: "120px" },
);

/**
 * @param {Node} one
 * @param {Node} other
 */
function inReadingOrder(one, other) {
  return one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

function loadMore() {
  for (let image; loading < AT_ONCE && (image = waiting.shift());) {
    if (image.isConnected) load(image);
  }
}

/** @param {HTMLImageElement} image */
async function load(image) {
  loading += 1;
  image.src = image.dataset.address ?? "";
  // One that cannot be drawn stays a blank sheet: its label still says what it is.
  await image.decode().then(
    () => image.parentElement?.classList.add("loaded"),
    () => {},
  );
  loading -= 1;
  loadMore();
}

/**
 * A page, or with `card` one side of a deck's first card. It is a blank sheet until its picture comes.
 * @param {Request} request
 * @param {Parameters<typeof pictureAddress>[1]} [view]
 */
export function thumbnail(request, view = {}) {
  const image = h("img", { alt: "", draggable: "false", "data-address": pictureAddress(request, view) });
  const element = h("span", { class: view.card ? "thumbnail playing-card" : "thumbnail" }, image);
  nearView.observe(element);
  return element;
}

/**
 * Thumbnails spread like a hand of cards.
 * @param {HTMLElement[]} cards
 */
export function fan(cards) {
  for (const [index, card] of cards.entries())
    card.style.setProperty("--place", String(index - (cards.length - 1) / 2));
  return h("span", { class: "fan" }, cards);
}
