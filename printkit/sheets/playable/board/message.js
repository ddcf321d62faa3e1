/** The place where the board speaks: what to do next, a broken rule, a check or a hint. */

import { button, icon, iconButton } from "./controls.js";
import { h, setChildren } from "./dom.js";
import { bold } from "./translator.js";

/** @import { Fault } from "./rules.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Cell, Kind, Message, View } from "./types.js" */

const FAULTS_TO_STATE = 2;
const TONE_ICONS = /** @type {const} */ ({ plain: null, good: "check", bad: "alert", hint: "hint" });

export class MessageView {
  /** @type {Message | null} */ message = null;

  /** @param {Translator} words */
  constructor(words) {
    this.words = words;
    // The buttons stay the same elements from one message to the next, so that they keep the focus.
    this.action = button("", () => this.message?.action?.act(), "pk-primary");
    this.dismiss = iconButton("cross", words.say("close"), () => this.message?.dismiss?.());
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
    const sign = TONE_ICONS[tone];
    setChildren(
      this.text,
      sign && h("span", { class: "pk-flag" }, icon(sign)),
      heading && h("p", { class: "pk-message-heading" }, heading),
      lines.map((line) => h("p", {}, this.words.rich(line))),
    );
  }
}

/**
 * The broken rules in words, beginning with those of the `latest` card.
 * @param {Fault[]} faults
 * @param {Cell | null} latest
 * @param {Kind} kind
 * @param {View} view
 * @param {Translator} words
 * @returns {Message | null}
 */
export function faultsMessage(faults, latest, kind, { clues }, words) {
  const isNews = (/** @type {Fault} */ { cells }) => Number(latest !== null && cells.includes(latest));
  const stated = [...faults].sort((one, other) => isNews(other) - isNews(one)).slice(0, FAULTS_TO_STATE);
  const lines = stated.map(({ rule, cells, line }) => {
    const [first, second] = cells.map((cell) => bold(kind.cells[cell]));
    if (line === undefined) return words.say(`broken.${rule}`, { first, second });
    return words.say(`broken.${rule}`, {
      line: kind.lines[line].label,
      clue: bold(kind.clues[clues[line] ?? ""].meaning),
    });
  });
  if (faults.length > stated.length)
    lines.push(words.say("broken.more", { count: faults.length - stated.length }));
  return lines.length ? { tone: "bad", lines } : null;
}
