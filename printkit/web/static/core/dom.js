/** Helpers that build elements and icons. The basic ones are the board's, which must work without the app. */

import { h, svgIcon } from "../../board/dom.js";

// Each path is drawn on a square of 24 units.
const LINE_ICONS = {
  left: "M14.5 5.5 8 12l6.5 6.5",
  right: "M9.5 5.5 16 12l-6.5 6.5",
  up: "M5.5 14.5 12 8l6.5 6.5",
  down: "M5.5 9.5 12 16l6.5-6.5",
  plus: "M12 5.5v13M5.5 12h13",
  minus: "M5.5 12h13",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  upload: "M12 15.5v-11M7.5 9 12 4.5 16.5 9M5 19.5h14",
  copy: "M9 9h10.5v11H9zM5 15V4.5h10",
  enlarge: "M14 4.5h5.5V10M10 19.5H4.5V14m15-9.5L14 10m-9.5 9.5L10 14",
  shuffle: "M3.5 7.5H7l8 9h5m-16.5 0H7l8-9h5m-2.5-3 3 3-3 3m0 3 3 3-3 3",
  undo: "M8.5 5 4.5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H10",
  redo: "m15.5 5 4 4-4 4M19 9H9.5a5 5 0 0 0 0 10H14",
  restart: "M5 4.5V9h4.5M5.3 9a7.5 7.5 0 1 1-.6 4.5",
  bulb: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  play: "M7.5 5v14l11-7z",
  stop: "M6.5 6.5h11v11h-11z",
  warning: "M12 4 3 19.5h18zm0 6v4.5m0 2.5v.1",
  sheet: "M6 3.5h8l4.5 4.5v12.5H6zM13.5 4v4.5H18",
  dots: "M5 11.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M19 11.3a.7.7 0 1 0 .01 0",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  crop: "M7 3v14h14M3 7h14v14",
  pencil: "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
};

const SUIT_ICONS = {
  spades:
    "M12 2c3 4.5 9 7 9 11.5a4.2 4.2 0 0 1-7.8 2.2c.2 2.6 1 4.6 2.8 6.3H8c1.8-1.7 2.6-3.7 2.8-6.3A4.2 4.2 0 0 1 3 13.5C3 9 9 6.5 12 2z",
  hearts: "M12 21.5C8.5 17 2.5 13.5 2.5 8.3A4.9 4.9 0 0 1 12 6.6a4.9 4.9 0 0 1 9.5 1.7c0 5.2-6 8.7-9.5 13.2z",
  diamonds: "M12 2q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  clubs:
    "M8.6 9.7a4.5 4.5 0 1 1 6.8 0 4.4 4.4 0 1 1-2.3 6c.2 2.6 1.1 4.6 2.9 6.3H8c1.8-1.7 2.7-3.7 2.9-6.3a4.4 4.4 0 1 1-2.3-6z",
};

export { setChildren, h, setAttribute } from "../../board/dom.js";

/** @typedef {import("../../board/dom.js").Children} Children */
/** @typedef {import("../../board/dom.js").Attributes} Attributes */

let lastId = 0;

/** Return an id that no other element has. */
export function newId() {
  return `id${++lastId}`;
}

/**
 * Say something to a screen reader. Return its element, which can be removed once it is out of date.
 * @param {string} text
 */
export function announce(text) {
  const sentence = h("p", {}, text);
  document.getElementById("announcements")?.replaceChildren(sentence);
  return sentence;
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

/** @typedef {keyof typeof LINE_ICONS | keyof typeof SUIT_ICONS} IconName */

/**
 * Build an icon. It is decoration: the words beside it carry the meaning.
 * @param {IconName} name
 */
export function icon(name) {
  const className = name in SUIT_ICONS ? `icon suit ${name}` : "icon";
  return svgIcon(className, "0 0 24 24", { ...LINE_ICONS, ...SUIT_ICONS }[name]);
}

/**
 * Build a button with an icon and a label.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function actionButton(name, label, onclick, className = "") {
  return h("button", { type: "button", class: `button ${className}`, onclick }, icon(name), label);
}
