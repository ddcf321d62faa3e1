/** A grid and its tray, and every way of putting a card in a cell. Solving and composing share it. */

import { openChoices } from "./choices.js";
import { h } from "./dom.js";
import { GridView } from "./grid.js";
import { faultsMessage, MessageView } from "./message.js";
import { judge } from "./rules.js";
import { bold } from "./translator.js";
import { Tray } from "./tray.js";
import { type } from "./typing.js";

/** @import { Translator } from "./translator.js" */
/** @import { Card, Cell, Kind, Message, View } from "./types.js" */

/**
 * @typedef {object} Owner
 * @property {(cell: Cell, card: Card) => void} put
 * @property {(cell: Cell) => void} erase
 * @property {() => void} [toggleNotes]
 * @property {(line: number) => void} [onClue]
 * @property {(card: Card) => boolean} [onTray] True if it has dealt with a click in the tray.
 */

export class Board {
  /** @type {View} */ view = { grid: [], cards: [], clues: [] };
  /** @type {Message | null} */ notice = null;
  /** @type {Cell | null} */ picked = null;
  /** @type {Card | null} */ held = null;
  /** @type {Cell | null} */ latest = null;
  /** @type {ReturnType<typeof openChoices> | null} */ choices = null;
  typed = "";
  refusal = "";

  /**
   * @param {Kind} kind
   * @param {Translator} words
   * @param {Owner} owner It answers each change by calling `show`.
   */
  constructor(kind, words, owner) {
    this.kind = kind;
    this.words = words;
    this.owner = owner;
    this.grid = new GridView(kind, words, {
      onClick: (cell) => this.clickCell(cell),
      onArrive: (cell) => this.select(cell, this.held),
      onAskChoices: (cell) => this.askChoices(cell),
      onClue: owner.onClue,
    });
    this.tray = new Tray(kind, words, (card) => owner.onTray?.(card) || this.clickCard(card));
    this.message = new MessageView(words);
    this.element = h("div", { class: "pk-grid-area" }, this.grid.element);
    this.element.addEventListener("keydown", (event) => this.press(event));
    this.tray.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.select(null, null));
  }

  /**
   * @param {View} view
   * @param {Message | null} [notice] Said in place of the broken rules, or of what to do next.
   */
  show(view, notice = null) {
    this.view = { ...view, marks: notice?.marks ?? view.marks };
    this.notice = notice;
    this.draw();
  }

  draw() {
    const { kind, words, view, picked } = this;
    const verdict = judge(kind, view.grid, view.clues);
    this.grid.draw(view, verdict, picked, this.typed);
    this.tray.draw(view, this.held === null ? [] : [this.held]);
    this.choices?.draw(view);

    const pressing = this.refusal || (this.typed && words.say("prompt.suit", { keys: words.suitKeys }));
    const usual = faultsMessage(verdict.faults, this.latest, kind, view, words) ?? plain(this.prompt());
    const erasable =
      picked !== null && this.isOpen(picked) && (view.grid[picked] !== null || view.notes?.[picked]);
    const action = erasable ? { label: words.say("erase"), act: () => this.erase(picked) } : undefined;
    this.message.draw(pressing ? plain(pressing) : (this.notice ?? { ...usual, action }));
  }

  prompt() {
    const { words, picked, held } = this;
    if (this.view.noting) return words.say("prompt.notes");
    if (held !== null) return words.say("prompt.card", { card: words.label(held) });
    if (picked === null) return words.say("prompt.idle");
    return words.say(this.isOpen(picked) ? "prompt.cell" : "prompt.given", {
      cell: bold(this.kind.cells[picked]),
    });
  }

  /** @param {Cell} cell */
  isOpen(cell) {
    return !this.view.locked && !this.view.fixed?.includes(cell);
  }

  /**
   * @param {Cell | null} picked
   * @param {Card | null} held
   */
  select(picked, held) {
    Object.assign(this, { picked, held, typed: "", refusal: "" });
    this.draw();
  }

  /** @param {Cell} cell */
  clickCell(cell) {
    if (this.held === null || !this.isOpen(cell))
      return this.select(cell === this.picked ? null : cell, null);
    // One card is often noted in several cells, and one cell is often given several notes.
    this.put(cell, this.held, null, this.view.noting ? this.held : null);
  }

  /** @param {Card} card */
  clickCard(card) {
    const { picked } = this;
    if (picked === null || !this.isOpen(picked)) return this.select(null, card === this.held ? null : card);
    this.put(picked, card, this.view.noting ? picked : null, null);
  }

  /**
   * @param {Cell} cell
   * @param {Card} card
   * @param {Cell | null} picked What is selected afterwards.
   * @param {Card | null} held
   */
  put(cell, card, picked, held) {
    Object.assign(this, { picked, held, latest: cell, typed: "", refusal: "" });
    this.owner.put(cell, card);
  }

  /** @param {Cell} cell */
  erase(cell) {
    this.select(null, null);
    this.grid.cells[cell].focus();
    this.owner.erase(cell);
  }

  /** @param {Cell} cell */
  askChoices(cell) {
    if (this.choices) return;
    this.select(cell, null);
    if (!this.isOpen(cell)) return;
    this.grid.cells[cell].focus();
    this.choices = openChoices(this, cell, () => (this.choices = null));
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const cell = this.grid.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (cell < 0 || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.select(null, null);
    else if (event.key === "Enter" || event.key === " ") this.enter(cell);
    else if (!this.isOpen(cell)) return;
    else if (event.key === "Backspace" && this.typed) this.select(cell, null);
    else if (event.key === "Backspace" || event.key === "Delete") this.erase(cell);
    else if (!this.type(cell, event.key)) return;
    event.preventDefault();
  }

  /** @param {Cell} cell */
  enter(cell) {
    if (this.held !== null) this.clickCell(cell);
    else if (!this.type(cell, "Enter")) this.askChoices(cell);
  }

  /**
   * @param {Cell} cell
   * @param {string} key
   */
  type(cell, key) {
    const { words } = this;
    const found = type(words.look, cell === this.picked ? this.typed : "", key);
    if (!found) return false;
    const { typed, card } = found;
    if (card !== undefined && this.view.cards.includes(card)) {
      this.put(cell, card, null, null);
    } else {
      const refusal = card === undefined ? "" : words.say("prompt.not_to_place", { card: words.label(card) });
      Object.assign(this, { picked: cell, held: null, typed, refusal });
      this.draw();
    }
    return true;
  }
}

/**
 * @param {string} line
 * @returns {Message}
 */
function plain(line) {
  return { tone: "plain", lines: [line] };
}
