/** Building the page. It shares its means with the board, which must also work without the app. */

import { h } from "../../board/dom.js";

export { fill, h, setAttribute } from "../../board/dom.js";

/** @typedef {import("../../board/dom.js").Children} Children */
/** @typedef {import("../../board/dom.js").Attributes} Attributes */

let lastId = 0;

/** An id that no other element has. */
export function newId() {
  return `id${++lastId}`;
}

/**
 * Say something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcements")?.replaceChildren(h("p", {}, text));
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Load a screen's own stylesheet, once.
 * @param {URL} address
 */
export function loadStyles({ href }) {
  if (!stylesheets.has(href)) {
    const loaded = new Promise((resolve) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
    });
    stylesheets.set(href, loaded);
  }
  return stylesheets.get(href);
}
