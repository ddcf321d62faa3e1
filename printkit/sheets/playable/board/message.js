/** The board's message area, which shows a prompt, a broken rule, a check or a hint. */

import { button, icon, iconButton } from "./controls.js";
import { h, setChildren } from "./dom.js";
import { bold } from "./translator.js";

/** @import { Violation } from "./rules.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Cell, Kind, Message, View } from "./types.js" */

const MAX_VIOLATIONS_SHOWN = 2;
const TONE_ICONS = /** @type {const} */ ({ plain: null, good: "check", bad: "alert", hint: "hint" });

export class MessageView {
  /** @type {Message | null} */ message = null;

  /** @param {Translator} translator */
  constructor(translator) {
    this.translator = translator;
    // The buttons stay the same elements from one message to the next, so that they keep the focus.
    this.action = button("", () => this.message?.action?.act(), "pk-primary");
    this.dismiss = iconButton("cross", translator.say("close"), () => this.message?.dismiss?.());
    this.text = h("div", { class: "pk-message-text", role: "status" });
    this.element = h(
      "div",
      { class: "pk-message" },
      this.text,
      h("div", { class: "pk-actions" }, this.action, this.dismiss),
    );
  }

  /** @param {Message} message */
  draw(message) {
    const { tone, heading, lines, action, dismiss } = message;
    const isNew = String([heading, lines]) !== String([this.message?.heading, this.message?.lines]);
    this.message = message;
    this.element.dataset.tone = tone;
    this.action.textContent = action?.label ?? "";
    this.action.hidden = !action;
    this.dismiss.hidden = !dismiss;
    if (!isNew) return;
    const iconName = TONE_ICONS[tone];
    setChildren(
      this.text,
      iconName && h("span", { class: "pk-badge" }, icon(iconName)),
      heading && h("p", { class: "pk-message-heading" }, heading),
      lines.map((line) => h("p", {}, this.translator.richText(line))),
    );
  }
}

/**
 * Describe the broken rules, starting with those that involve the cell last filled.
 * @param {Violation[]} violations
 * @param {Cell | null} lastCell
 * @param {Kind} kind
 * @param {View} view
 * @param {Translator} translator
 * @returns {Message | null}
 */
export function violationsMessage(violations, lastCell, kind, { clues }, translator) {
  const involvesLastCell = (/** @type {Violation} */ { cells }) =>
    Number(lastCell !== null && cells.includes(lastCell));
  const shown = [...violations]
    .sort((one, other) => involvesLastCell(other) - involvesLastCell(one))
    .slice(0, MAX_VIOLATIONS_SHOWN);
  const lines = shown.map(({ rule, cells, line }) => {
    const [first, second] = cells.map((cell) => bold(kind.cells[cell]));
    if (line === undefined) return translator.say(`broken.${rule}`, { first, second });
    return translator.say(`broken.${rule}`, {
      line: kind.lines[line].label,
      clue: bold(kind.clues[clues[line] ?? ""].meaning),
    });
  });
  if (violations.length > shown.length)
    lines.push(translator.say("broken.more", { count: violations.length - shown.length }));
  return lines.length ? { tone: "bad", lines } : null;
}
