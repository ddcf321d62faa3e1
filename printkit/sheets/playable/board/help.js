/** The rules, for someone who has never seen the puzzle, and how to work the board. */

import { button, icon, openDialog } from "./controls.js";
import { h } from "./dom.js";

/** @import { Translator } from "./translator.js" */
/** @import { Kind } from "./types.js" */

/**
 * Each rule with its picture, as on the printed sheet.
 * @param {Kind} kind
 * @param {Translator} words
 */
function rulesOf(kind, words) {
  const rules = kind.rules.map(({ text, sketch, right }) => {
    const cells = sketch.map((card) => h("span", { class: "pk-sketch-cell" }, words.rich(card)));
    const picture = h(
      "span",
      { class: "pk-sketch", "data-right": right, "aria-hidden": true },
      cells,
      icon(right ? "check" : "cross"),
    );
    return h("li", {}, sketch.length > 0 && picture, h("span", {}, words.rich(text)));
  });
  return h(
    "ul",
    { class: "pk-rules" },
    rules,
    kind.tips.map((tip) => h("li", {}, h("span", {}, words.rich(tip)))),
  );
}

/**
 * The rules beside the grid, on a screen that has room for them.
 * @param {Kind} kind
 * @param {Translator} words
 */
export function rulesAtHand(kind, words) {
  const title = words.say("how_to_play");
  return h(
    "section",
    { class: "pk-rules-at-hand", tabindex: 0, "aria-label": title },
    h("h3", {}, title),
    rulesOf(kind, words),
  );
}

/**
 * @param {Element} parent
 * @param {Kind} kind
 * @param {Translator} words
 * @param {boolean} hasHints
 */
export function openHelp(parent, kind, words, hasHints) {
  const paragraph = (/** @type {string} */ text) => h("p", {}, words.rich(text));
  const start = button(words.say("start"), () => dialog.close(), "pk-primary");
  start.autofocus = true;
  const dialog = openDialog(
    parent,
    { title: words.say("how_to_play"), close: words.say("close") },
    rulesOf(kind, words),
    h("h3", {}, words.say("controls.heading")),
    ["place", "choices", "notes"].map((key) => paragraph(words.say(`controls.${key}`))),
    h(
      "section",
      { class: "pk-keyboard" },
      h("h3", {}, words.say("controls.keyboard")),
      shortcuts(words, hasHints),
    ),
    h("div", { class: "pk-actions pk-pinned" }, start),
  );
}

/**
 * @param {Translator} words
 * @param {boolean} hasHints
 */
function shortcuts(words, hasHints) {
  const [enter, erase, control] = ["enter", "delete", "control"].map((key) =>
    words.say(`controls.keys.${key}`),
  );
  /** @type {[string[], ...string[]][]} */
  const rows = [
    [["←", "↑", "↓", "→"], words.say("controls.arrows")],
    [["5", words.look.suits[0].key], words.say("controls.type"), words.suitKeys],
    [[enter], words.say("controls.enter")],
    [[erase], words.say("erase")],
    [["N"], words.say("tools.notes")],
    [[control, "Z"], words.say("tools.undo")],
    [[control, "Y"], words.say("tools.redo")],
  ];
  if (hasHints) rows.push([["?"], words.say("tools.hint")]);
  const entries = rows.flatMap(([keys, ...lines]) => [
    h(
      "dt",
      {},
      keys.map((key) => h("kbd", {}, key)),
    ),
    h(
      "dd",
      {},
      lines.map((line) => h("div", {}, words.rich(line))),
    ),
  ]);
  return h("dl", {}, entries);
}
