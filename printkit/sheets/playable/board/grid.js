/** The views of the grid, with its labels and clues, and of the tray of cards to place. */

import { enableArrowKeys, icon } from "./controls.js";
import { h, setAttribute, setChildren } from "./dom.js";

/** @import { Violation } from "./rules.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Card, Cell, Kind, View } from "./types.js" */

const LONG_PRESS_MS = 450;
const MAX_LARGE_NOTES = 4;
const MAX_MEDIUM_NOTES = 6;

/**
 * @typedef {object} GridHandlers
 * @property {(cell: Cell) => void} onClick
 * @property {(cell: Cell) => void} onArrowTo
 * @property {(cell: Cell) => void} onOpenPicker
 * @property {(line: number) => void} [onClue] With this, the clues are buttons.
 */

export class GridView {
  /**
   * @param {Kind} kind
   * @param {Translator} translator
   * @param {GridHandlers} handlers
   */
  constructor(kind, translator, handlers) {
    this.kind = kind;
    this.translator = translator;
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
      { class: "pk-grid", role: "grid", "aria-label": translator.say("spoken.grid") },
      rows.map(({ cells }) =>
        h(
          "div",
          { role: "row" },
          cells.map((cell) => this.cells[cell]),
        ),
      ),
    );
    enableArrowKeys(grid, ".pk-cell", (cell) => handlers.onArrowTo(this.cells.indexOf(cell)));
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

  /** Focus the cell that last had the focus. */
  focus() {
    this.cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /**
   * @param {View} view
   * @param {{violations: Violation[], met: number[]}} verdict
   * @param {Cell | null} selectedCell
   * @param {string} typed The start of a card, in the selected cell.
   */
  draw(view, { violations, met }, selectedCell, typed) {
    const broken = violations.flatMap(({ cells }) => cells);
    for (const cell of this.cells.keys()) {
      this.drawCell(cell, view, broken.includes(cell), cell === selectedCell ? typed : null);
    }
    for (const line of this.clues.keys()) {
      const unmet = violations.some((violation) => violation.line === line);
      this.drawClue(line, view, unmet, met.includes(line));
    }
  }

  /**
   * @param {Cell} cell
   * @param {View} view
   * @param {boolean} broken
   * @param {string | null} typed Null unless the cell is selected.
   */
  drawCell(cell, { grid, fixed = [], notes = {}, marks = {} }, broken, typed) {
    const { translator } = this;
    const [element, card, given] = [this.cells[cell], grid[cell], fixed.includes(cell)];
    const wrong = marks.wrong?.includes(cell);
    const noteCards = marks.offered?.[cell] ?? notes[cell] ?? [];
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

    const errorText = wrong ? translator.say("spoken.wrong") : broken ? translator.say("spoken.broken") : "";

    // Only a cell that has changed is filled again, so that only its card drops in.
    const used = noteCards.filter((noted) => grid.includes(noted));
    const content = JSON.stringify([card ?? [noteCards, used], typed || "", errorText]);
    if (element.dataset.content === content) return;
    element.dataset.content = content;
    const form = card !== null ? (given ? "given" : "filled") : noteCards.length ? "noted" : "empty";
    const spoken = translator.say(`spoken.${form}`, {
      cell: this.kind.cells[cell],
      card: card === null ? "" : translator.spoken(card),
      cards: translator.formatList(noteCards.map((noted) => translator.spoken(noted))),
    });
    setChildren(
      element,
      h("span", { class: "pk-visually-hidden" }, errorText ? `${spoken}. ${errorText}` : spoken),
      h(
        "span",
        { "aria-hidden": true },
        typed ? h("span", { class: "pk-typed" }, typed) : this.content(card, noteCards, used),
      ),
      errorText && h("span", { class: "pk-badge" }, icon(wrong ? "cross" : "alert")),
    );
  }

  /**
   * Build a cell's card, or else its notes.
   * @param {Card | null} card
   * @param {Card[]} noteCards
   * @param {Card[]} used Notes of cards that are on the grid, which are struck out.
   */
  content(card, noteCards, used) {
    if (card !== null) return h("span", { class: "pk-cell-card" }, this.translator.face(card));
    const size =
      noteCards.length <= MAX_LARGE_NOTES
        ? "large"
        : noteCards.length <= MAX_MEDIUM_NOTES
          ? "medium"
          : "small";
    const notes = noteCards.map((noted) =>
      h(used.includes(noted) ? "s" : "span", {}, this.translator.face(noted)),
    );
    return h("span", { class: `pk-notes pk-notes-${size}` }, notes);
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
    const verdict = this.translator.say(broken ? "spoken.broken" : "spoken.met");
    setChildren(
      element,
      h("span", { class: "pk-visually-hidden" }, this.kind.lines[line].spoken),
      clue && [h("strong", {}, clue.meaning), h("em", {}, clue.name)],
      (broken || met) &&
        h("span", { class: "pk-badge", role: "img", "aria-label": verdict }, icon(met ? "check" : "alert")),
    );
  }
}

/**
 * Build a cell. A right click or a long press opens its card picker.
 * @param {string} name
 * @param {Cell} cell
 * @param {GridHandlers} handlers
 */
function cellElement(name, cell, { onClick, onOpenPicker }) {
  // Some phones make a long press into a context menu, and some do not.
  let timer = 0;
  const cancelLongPress = () => clearTimeout(timer);
  return h("div", {
    class: "pk-cell",
    role: "gridcell",
    tabindex: cell ? -1 : 0,
    "data-cell": name,
    style: { "--order": cell },
    onclick: () => onClick(cell),
    oncontextmenu: (/** @type {Event} */ event) => {
      event.preventDefault();
      onOpenPicker(cell);
    },
    onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
      cancelLongPress();
      if (pointerType !== "mouse") timer = setTimeout(() => onOpenPicker(cell), LONG_PRESS_MS);
    },
    onpointerup: cancelLongPress,
    onpointercancel: cancelLongPress,
    onpointerleave: cancelLongPress,
  });
}

/** The cards to choose from. Where there is room it has a row for each suit, as on the printed sheet. */
export class Tray {
  /**
   * @param {Kind} kind
   * @param {Translator} translator
   * @param {(card: Card) => void} onChoose
   * @param {(press: PointerEvent, card: Card) => void} [onPress]
   */
  constructor(kind, translator, onChoose, onPress) {
    this.kind = kind;
    this.translator = translator;
    this.onChoose = onChoose;
    this.onPress = onPress;
    /** @type {Map<Card, HTMLElement>} */
    this.buttons = new Map();
    this.ranks = [...new Set(kind.deck.map((card) => translator.appearance.deck[card].rank))];
    this.table = h("div", { class: "pk-tray-cards", style: { "--ranks": this.ranks.length } });
    this.element = h("div", { class: "pk-tray" }, this.table);
    enableArrowKeys(this.table, ".pk-card");
  }

  /**
   * @param {View} view
   * @param {Card[]} chosen
   */
  draw({ cards, grid, setAside = [], marks }, chosen) {
    if (String(cards) !== String([...this.buttons.keys()])) this.buildButtons(cards);
    for (const [card, button] of this.buttons) {
      const [cell, spoken] = [grid.indexOf(card), this.translator.spoken(card)];
      const used = cell >= 0 && !marks?.faded?.includes(cell);
      setAttribute(button, "data-used", used);
      setAttribute(button, "data-aside", setAside.includes(card));
      button.setAttribute("aria-pressed", String(chosen.includes(card)));
      const label = used
        ? this.translator.say("spoken.used", { card: spoken, cell: this.kind.cells[cell] })
        : spoken;
      button.setAttribute("aria-label", label);
    }
  }

  /** @param {Card[]} cards */
  buildButtons(cards) {
    const { deck, suits } = this.translator.appearance;
    this.buttons.clear();
    for (const card of cards) {
      const { code, rank, suit } = deck[card];
      const place = cards.filter((other) => deck[other].suit === suit).indexOf(card);
      const attributes = {
        type: "button",
        class: "pk-card",
        tabindex: this.buttons.size ? -1 : 0,
        "data-card": code,
        style: { "--row": suit + 1, "--column": this.ranks.indexOf(rank) + 1, "--place": place + 1 },
        onclick: () => this.onChoose(card),
        onpointerdown: (/** @type {PointerEvent} */ press) => this.onPress?.(press, card),
      };
      this.buttons.set(card, h("button", attributes, this.translator.face(card)));
    }
    const suitLines = suits.map((_, suit) =>
      h("span", { class: "pk-suit-line", style: { "--row": suit + 1 } }),
    );
    this.table.style.setProperty("--third-of-cards", String(Math.ceil(cards.length / 3)));
    setChildren(this.table, suitLines, [...this.buttons.values()]);
  }
}
