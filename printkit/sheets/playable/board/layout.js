/** Arranges the parts of a board, and applies its theme. */

import { h } from "./dom.js";
import { rulesPanel } from "./help.js";

/** @import { Board } from "./board.js" */
/** @import { Children } from "./dom.js" */
/** @import { Appearance, Theme } from "./types.js" */

/**
 * Arrange a board's grid, tray, tools and messages.
 * @param {Board} board
 * @param {{title: string, count: Children, tools: Children, above?: Children}} parts Beside the grid.
 */
export function layOutBoard(board, { title, count, tools, above }) {
  const heading = h("div", { class: "pk-tray-heading" }, h("h3", {}, title), count);
  const side = h(
    "div",
    { class: "pk-side" },
    above,
    h("section", { class: "pk-cards" }, heading, board.tray.element),
    h("div", { class: "pk-dock" }, h("div", { class: "pk-tools" }, tools), board.message.element),
    rulesPanel(board.kind, board.translator),
  );
  board.keepTyping(side);
  return h("div", { class: "pk-play" }, board.element, side);
}

/**
 * Build the element that holds everything, in the page's language and theme.
 * @param {Appearance} appearance
 * @param {...Children} children
 */
export function boardRoot(appearance, ...children) {
  const element = h(
    "div",
    { class: "pk", lang: appearance.language, "data-large-print": appearance.largePrint },
    ...children,
  );
  applyTheme(
    element,
    appearance.themes.find(({ name }) => name === appearance.theme) ?? appearance.themes[0],
  );
  return element;
}

/**
 * Set a theme's colours on an element, as CSS variables.
 * @param {HTMLElement} element
 * @param {Theme} theme
 */
export function applyTheme(element, { colours, hollow }) {
  for (const [name, colour] of Object.entries(colours)) element.style.setProperty(`--pk-${name}`, colour);
  element.style.setProperty("--pk-red-suit-fill", hollow ? "0" : "1");
}
