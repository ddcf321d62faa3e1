import { cardPicture } from "../../parts/looks.js";
import { h } from "../../shell/dom.js";

/** @import { Children } from "../../shell/dom.js" */

/**
 * A link, under its picture.
 * @param {string} href
 * @param {string} title
 * @param {Children} note
 * @param {HTMLElement} picture
 */
export function tile(href, title, note, picture) {
  return h(
    "li",
    {},
    h(
      "a",
      { class: "tile", href },
      h("span", { class: "still" }, picture),
      h("b", {}, title),
      h("span", { class: "note" }, note),
    ),
  );
}

/**
 * @param {string} game
 * @param {string} only
 * @param {Record<string, unknown>} [changes]
 */
export function card(game, only, changes) {
  return cardPicture({ options: { game, only } }, "front", changes);
}
