/**
 * A YAML editor: a text area laid over a highlighted copy of its text, with line numbers and error marks. The
 * browser does all the editing, so undo, selection and screen readers work as usual.
 */

import { h, newId, setAttribute, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import { Binding } from "../core/store.js" */

const INDENT = "  ";
const MARGIN = 8;

const TOKEN =
  /(?<comment>(?<=^|\s)#.*)|(?<quoted>(?<=^|[\s[{,])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?<key>(?<=^[\s-]*|[{,]\s*)[\w<-]+(?=:(?:\s|$)))|(?<value>(?<=[\s[])(?:-?[\d.]+(?:mm|cm|in|pt|em|%)?|null|yes|no|!say)(?=$|[\s,\]}]))/g;
// Colouring a longer line, such as a drawing's path, would slow typing.
const MAX_HIGHLIGHTED_LENGTH = 400;

/** @typedef {{line: number, message: string, kind: "error" | "warning"}} Mark */

export class CodeEditor {
  #lines = h("div", { class: "lines", "aria-hidden": true });
  #callout = h("p", { class: "callout", id: newId(), hidden: true });
  #hint = h(
    "p",
    { class: "help", id: newId() },
    t("Tab indents. To move on from the text, press Esc and then Tab."),
  );
  #scroller = h("div", { class: "scroller" });
  #area = h("textarea", {
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  /** @type {Mark[]} */
  #marks = [];
  // Tab indents only for someone who is editing, never for someone who is passing through.
  #editing = false;

  /**
   * @param {Binding} binding
   * @param {string} label
   */
  constructor(binding, label) {
    const area = this.#area;
    area.setAttribute("aria-label", label);
    area.setAttribute("aria-describedby", `${this.#callout.id} ${this.#hint.id}`);
    this.#scroller.append(h("div", { class: "text" }, this.#lines, area, this.#callout));
    this.element = h("div", { class: "code-editor" }, this.#scroller, this.#hint);
    area.addEventListener("input", () => binding.set(area.value));
    area.addEventListener("keydown", (event) => this.#onKeyDown(event));
    for (const type of ["pointerdown", "input", "blur"])
      area.addEventListener(type, () => (this.#editing = type !== "blur"));
    for (const type of ["selectionchange", "keyup", "pointerup", "blur"])
      area.addEventListener(type, () => this.#showCallout());
    new ResizeObserver(() => this.#showCallout()).observe(this.#lines);
    binding.watch(() => {
      if (area.value !== binding.get()) area.value = binding.get();
      this.#highlight();
    });
  }

  /**
   * Mark the lines that have an error or a warning.
   * @param {Mark[]} marks
   */
  mark(marks) {
    const last = this.#lines.children.length;
    this.#marks = marks.map((mark) => ({ ...mark, line: Math.min(mark.line, last) }));
    for (const [index, row] of [...this.#lines.children].entries()) {
      row.className = this.#marks.find(({ line }) => line === index + 1)?.kind ?? "";
    }
    setAttribute(this.#area, "aria-invalid", marks.some(({ kind }) => kind === "error") ? "true" : null);
    this.#showCallout();
    // A message is brought into view if it is only just out of it.
    const cutOff =
      this.#callout.getBoundingClientRect().bottom - this.#scroller.getBoundingClientRect().bottom;
    if (cutOff > 0 && cutOff < this.#scroller.clientHeight / 2) this.#scroller.scrollTop += cutOff + MARGIN;
  }

  /**
   * Put the caret at the end of a line.
   * @param {number} line
   */
  goTo(line) {
    const end = this.#area.value.split("\n").slice(0, line).join("\n").length;
    this.#area.setSelectionRange(end, end);
    this.#area.focus({ preventScroll: true });
    this.#lines.children[line - 1]?.scrollIntoView({ block: "center" });
    this.#showCallout();
  }

  /**
   * Insert text at the caret, as one undo step.
   * @param {string} text
   */
  type(text) {
    this.#area.focus({ preventScroll: true });
    // Nothing has taken the place of this old call: any other way of editing empties the browser's undo.
    if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
    this.#area.setRangeText(text, this.#area.selectionStart, this.#area.selectionEnd, "end");
    this.#area.dispatchEvent(new Event("input"));
  }

  /**
   * Replace the whole text as one undo step, changing only the part that differs.
   * @param {string} text
   */
  replaceText(text) {
    const { value } = this.#area;
    if (value === text) return;
    let [start, kept] = [0, 0];
    while (value[start] === text[start]) start += 1;
    while (start + kept < Math.min(value.length, text.length) && value.at(-1 - kept) === text.at(-1 - kept))
      kept += 1;
    this.#area.setSelectionRange(start, value.length - kept);
    this.type(text.slice(start, text.length - kept));
  }

  /** The text of the caret's line, up to the caret. */
  get textBeforeCaret() {
    const before = this.#area.value.slice(0, this.#area.selectionStart);
    return before.slice(before.lastIndexOf("\n") + 1);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    if (event.key === "Enter") {
      const opensBlock = /^[^#]*:\s*$/.test(this.textBeforeCaret);
      this.type(`\n${/^ */.exec(this.textBeforeCaret)?.[0]}${opensBlock ? INDENT : ""}`);
    } else if (event.key === "Tab" && this.#editing) {
      this.#indent(event.shiftKey);
    } else {
      this.#editing = !["Escape", "Tab"].includes(event.key);
      return;
    }
    event.preventDefault();
  }

  /**
   * Indent or unindent the selected lines.
   * @param {boolean} outward
   */
  #indent(outward) {
    const { value, selectionStart, selectionEnd } = this.#area;
    const start = selectionStart - this.textBeforeCaret.length;
    const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
    const lines = value.slice(start, end).split("\n");
    const moved = lines.map((line) => (outward ? line.replace(/^ {1,2}/, "") : INDENT + line));
    const text = moved.join("\n");
    this.replaceText(value.slice(0, start) + text + value.slice(end));
    const caret = Math.max(start, selectionStart + moved[0].length - lines[0].length);
    this.#area.setSelectionRange(caret, Math.max(caret, selectionEnd + text.length - (end - start)));
  }

  /** Highlight the lines that have changed. */
  #highlight() {
    const [lines, rows] = [this.#area.value.split("\n"), [...this.#lines.children]];
    let [start, kept] = [0, 0];
    const most = Math.min(lines.length, rows.length);
    while (start < most && rows[start].textContent === lines[start]) start += 1;
    while (start + kept < most && rows.at(-1 - kept)?.textContent === lines.at(-1 - kept)) kept += 1;
    const next = rows[rows.length - kept] ?? null;
    for (const row of rows.slice(start, rows.length - kept)) row.remove();
    for (const line of lines.slice(start, lines.length - kept))
      this.#lines.insertBefore(h("div", {}, highlightYaml(line)), next);
    if (lines.length === rows.length) this.mark(this.#marks);
    else this.mark([]);
  }

  /**
   * Show the message for the caret's line, or else the first message. It goes under its line, unless it would
   * hide the caret.
   */
  #showCallout() {
    const caret = this.#area.value.slice(0, this.#area.selectionStart).split("\n").length;
    const line = (this.#marks.find((mark) => mark.line === caret) ?? this.#marks[0])?.line;
    const [row, caretRow] = [line, caret].map(
      (number) => /** @type {HTMLElement} */ (this.#lines.children[number - 1]),
    );
    const lineMarks = this.#marks.filter((mark) => mark.line === line);
    this.#callout.hidden = !row;
    setChildren(
      this.#callout,
      row && [
        h("b", {}, t("Line {line}:", { line })),
        " ",
        lineMarks.map(({ message }) => message).join("\n"),
      ],
    );
    if (!row) return;
    this.#callout.className = `callout ${lineMarks[0].kind}`;
    const top = row.offsetTop + row.offsetHeight;
    const hidesCaret =
      document.activeElement === this.#area &&
      caret > line &&
      caretRow.offsetTop < top + this.#callout.offsetHeight;
    this.#callout.style.top = `${hidesCaret ? caretRow.offsetTop + caretRow.offsetHeight : top}px`;
  }
}

/**
 * Split a line of YAML into coloured spans. It only has to look right, since the server does the parsing.
 * @param {string} line
 */
function highlightYaml(line) {
  const parts = [];
  let done = 0;
  for (const { 0: text, index, groups = {} } of line.length > MAX_HIGHLIGHTED_LENGTH
    ? []
    : line.matchAll(TOKEN)) {
    const colour = /^["'](#(?:[\da-f]{3}){1,2})["']$/i.exec(text)?.[1];
    const kind = colour ? "quoted colour" : Object.keys(groups).find((name) => groups[name]);
    parts.push(
      line.slice(done, index),
      h("span", { class: kind, style: colour && { "--colour": colour } }, text),
    );
    done = index + text.length;
  }
  return [...parts, line.slice(done)];
}
