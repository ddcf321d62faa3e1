/** The grid on the screen, with its labels and clues. */

import { moveByArrows } from "./arrows.js";
import { icon } from "./controls.js";
import { h, setAttribute, setChildren } from "./dom.js";

/** @import { Fault } from "./rules.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Card, Cell, Kind, View } from "./types.js" */

const LONG_PRESS = 450; // milliseconds
const ROOMY_NOTES = 4;
const SNUG_NOTES = 6;

/**
 * @typedef {object} GridHandlers
 * @property {(cell: Cell) => void} onClick
 * @property {(cell: Cell) => void} onArrive By the arrow keys.
 * @property {(cell: Cell) => void} onAskChoices
 * @property {(line: number) => void} [onClue] With this, the clues are buttons.
 */

export class GridView {
  /**
   * @param {Kind} kind
   * @param {Translator} words
   * @param {GridHandlers} handlers
   */
  constructor(kind, words, handlers) {
    this.kind = kind;
    this.words = words;
    /** @type {HTMLElement[]} */
    this.cells = kind.cells.map((name, cell) => cellElement(name, cell, handlers));
    const { onClue } = handlers;
    this.clues = (Object.keys(kind.clues).length ? kind.lines : []).map(({ name }, line) =>
      onClue
        ? h("button", { type: "button", class: "pk-clue", "data-line": name, onclick: () => onClue(line) })
        : h("div", { class: "pk-clue", "data-line": name }),
    );

    const [rows, columns] = [kind.lines.slice(0, kind.size), kind.lines.slice(kind.size)];
    const grid = h(
      "div",
      { class: "pk-grid", role: "grid", "aria-label": words.say("spoken.grid") },
      rows.map(({ cells }) =>
        h(
          "div",
          { role: "row" },
          cells.map((cell) => this.cells[cell]),
        ),
      ),
    );
    moveByArrows(grid, ".pk-cell", (cell) => handlers.onArrive(this.cells.indexOf(cell)));
    this.element = h(
      "div",
      { class: "pk-board", "data-clued": this.clues.length > 0, style: { "--size": kind.size } },
      h(
        "div",
        { class: "pk-letters", "aria-hidden": true },
        columns.map(({ label }) => h("span", {}, label)),
      ),
      h(
        "div",
        { class: "pk-numbers", "aria-hidden": true },
        rows.map(({ label }) => h("span", {}, label)),
      ),
      grid,
      h("div", { class: "pk-row-clues" }, this.clues.slice(0, kind.size)),
      h("div", { class: "pk-column-clues" }, this.clues.slice(kind.size)),
    );
  }

  /** Give the keyboard back to the cell that last had it. */
  focus() {
    this.cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /**
   * @param {View} view
   * @param {{faults: Fault[], met: number[]}} verdict
   * @param {Cell | null} picked
   * @param {string} typed The start of a card, in the picked cell.
   */
  draw(view, { faults, met }, picked, typed) {
    const broken = faults.flatMap(({ cells }) => cells);
    for (const cell of this.cells.keys()) {
      this.drawCell(cell, view, broken.includes(cell), cell === picked ? typed : null);
    }
    for (const line of this.clues.keys()) {
      const unmet = faults.some((fault) => fault.line === line);
      this.drawClue(line, view, unmet, met.includes(line));
    }
  }

  /**
   * @param {Cell} cell
   * @param {View} view
   * @param {boolean} broken
   * @param {string | null} typed Null unless the cell is picked.
   */
  drawCell(cell, { grid, fixed = [], notes = {}, marks = {} }, broken, typed) {
    const { words } = this;
    const [element, card, given] = [this.cells[cell], grid[cell], fixed.includes(cell)];
    const wrong = marks.wrong?.includes(cell);
    const pencilled = marks.offered?.[cell] ?? notes[cell] ?? [];
    const states = {
      given,
      broken,
      wrong,
      offered: cell in (marks.offered ?? {}),
      shaded: marks.shaded?.includes(cell),
      ringed: marks.ringed?.includes(cell),
      faded: marks.faded?.includes(cell),
    };
    for (const [state, holds] of Object.entries(states)) setAttribute(element, `data-${state}`, holds);
    element.setAttribute("aria-selected", String(typed !== null));

    const flaw = wrong ? words.say("spoken.wrong") : broken ? words.say("spoken.broken") : "";

    // Only a cell that has changed is filled again, so that only its card drops in.
    const used = pencilled.filter((noted) => grid.includes(noted));
    const content = JSON.stringify([card ?? [pencilled, used], typed || "", flaw]);
    if (element.dataset.content === content) return;
    element.dataset.content = content;
    const form = card !== null ? (given ? "given" : "filled") : pencilled.length ? "noted" : "empty";
    const spoken = words.say(`spoken.${form}`, {
      cell: this.kind.cells[cell],
      card: card === null ? "" : words.spoken(card),
      cards: words.listed(pencilled.map((noted) => words.spoken(noted))),
    });
    setChildren(
      element,
      h("span", { class: "pk-unseen" }, flaw ? `${spoken}. ${flaw}` : spoken),
      h(
        "span",
        { "aria-hidden": true },
        typed ? h("span", { class: "pk-typed" }, typed) : this.content(card, pencilled, used),
      ),
      flaw && h("span", { class: "pk-flag" }, icon(wrong ? "cross" : "alert")),
    );
  }

  /**
   * @param {Card | null} card
   * @param {Card[]} pencilled
   * @param {Card[]} used Notes of cards that are on the grid, which are struck out.
   */
  content(card, pencilled, used) {
    if (card !== null) return h("span", { class: "pk-cell-card" }, this.words.face(card));
    const room =
      pencilled.length <= ROOMY_NOTES ? "roomy" : pencilled.length <= SNUG_NOTES ? "snug" : "tight";
    const notes = pencilled.map((noted) =>
      h(used.includes(noted) ? "s" : "span", {}, this.words.face(noted)),
    );
    return h("span", { class: `pk-notes pk-${room}` }, notes);
  }

  /**
   * @param {number} line
   * @param {View} view
   * @param {boolean} broken
   * @param {boolean} met
   */
  drawClue(line, { clues, marks }, broken, met) {
    const [element, clue] = [this.clues[line], this.kind.clues[clues[line] ?? ""]];
    setAttribute(element, "data-broken", broken);
    setAttribute(element, "data-met", met);
    setAttribute(element, "data-shaded", marks?.lines?.includes(line));
    const verdict = this.words.say(broken ? "spoken.broken" : "spoken.met");
    setChildren(
      element,
      h("span", { class: "pk-unseen" }, this.kind.lines[line].spoken),
      clue && [h("strong", {}, clue.meaning), h("em", {}, clue.name)],
      (broken || met) &&
        h("span", { class: "pk-flag", role: "img", "aria-label": verdict }, icon(met ? "check" : "alert")),
    );
  }
}

/**
 * @param {string} name
 * @param {Cell} cell
 * @param {GridHandlers} handlers
 */
function cellElement(name, cell, { onClick, onAskChoices }) {
  // Some phones make a long press into a context menu, and some do not.
  let timer = 0;
  const letGo = () => clearTimeout(timer);
  return h("div", {
    class: "pk-cell",
    role: "gridcell",
    tabindex: cell ? -1 : 0,
    "data-cell": name,
    style: { "--order": cell },
    onclick: () => onClick(cell),
    oncontextmenu: (/** @type {Event} */ event) => {
      event.preventDefault();
      onAskChoices(cell);
    },
    onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
      letGo();
      if (pointerType !== "mouse") timer = setTimeout(() => onAskChoices(cell), LONG_PRESS);
    },
    onpointerup: letGo,
    onpointercancel: letGo,
    onpointerleave: letGo,
  });
}
