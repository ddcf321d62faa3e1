/** How to play: the puzzle's rules and the board's controls. */

import { button, icon, openDialog } from "./controls.js";
import { h } from "./dom.js";

/** @import { Translator } from "./translator.js" */
/** @import { Kind } from "./types.js" */

/**
 * Build the list of rules, each with its picture as on the printed sheet.
 * @param {Kind} kind
 * @param {Translator} translator
 */
function ruleList(kind, translator) {
  const rules = kind.rules.map(({ text, sketch, right }) => {
    const cells = sketch.map((card) => h("span", { class: "pk-sketch-cell" }, translator.richText(card)));
    const picture = h(
      "span",
      { class: "pk-sketch", "data-right": right, "aria-hidden": true },
      cells,
      icon(right ? "check" : "cross"),
    );
    return h("li", {}, sketch.length > 0 && picture, h("span", {}, translator.richText(text)));
  });
  return h(
    "ul",
    { class: "pk-rules" },
    rules,
    kind.tips.map((tip) => h("li", {}, h("span", {}, translator.richText(tip)))),
  );
}

/**
 * Build the panel of rules that goes beside the grid on a wide screen.
 * @param {Kind} kind
 * @param {Translator} translator
 */
export function rulesPanel(kind, translator) {
  const title = translator.say("how_to_play");
  return h(
    "section",
    { class: "pk-rules-panel", tabindex: 0, "aria-label": title },
    h("h3", {}, title),
    ruleList(kind, translator),
  );
}

/**
 * Open the dialog that explains the rules and the controls.
 * @param {Element} parent
 * @param {Kind} kind
 * @param {Translator} translator
 * @param {boolean} hasHints
 */
export function openHelp(parent, kind, translator, hasHints) {
  const paragraph = (/** @type {string} */ text) => h("p", {}, translator.richText(text));
  const start = button(translator.say("start"), () => dialog.close(), "pk-primary");
  start.autofocus = true;
  const dialog = openDialog(
    parent,
    { title: translator.say("how_to_play"), close: translator.say("close") },
    ruleList(kind, translator),
    h("h3", {}, translator.say("controls.heading")),
    ["place", "choices", "notes"].map((key) => paragraph(translator.say(`controls.${key}`))),
    h(
      "section",
      { class: "pk-keyboard" },
      h("h3", {}, translator.say("controls.keyboard")),
      shortcutList(translator, hasHints),
    ),
    h("div", { class: "pk-actions pk-sticky" }, start),
  );
}

/**
 * Build the list of keyboard shortcuts.
 * @param {Translator} translator
 * @param {boolean} hasHints
 */
function shortcutList(translator, hasHints) {
  const [enter, erase, control] = ["enter", "delete", "control"].map((key) =>
    translator.say(`controls.keys.${key}`),
  );
  /** @type {[string[], ...string[]][]} */
  const rows = [
    [["←", "↑", "↓", "→"], translator.say("controls.arrows")],
    [["5", translator.appearance.suits[0].key], translator.say("controls.type"), translator.suitKeys],
    [[enter], translator.say("controls.enter")],
    [[erase], translator.say("erase")],
    [["N"], translator.say("tools.notes")],
    [[control, "Z"], translator.say("tools.undo")],
    [[control, "Y"], translator.say("tools.redo")],
  ];
  if (hasHints) rows.push([["?"], translator.say("tools.hint")]);
  const entries = rows.flatMap(([keys, ...lines]) => [
    h(
      "dt",
      {},
      keys.map((key) => h("kbd", {}, key)),
    ),
    h(
      "dd",
      {},
      lines.map((line) => h("div", {}, translator.richText(line))),
    ),
  ]);
  return h("dl", {}, entries);
}
