/** The board that Solve and Compose share: a grid, its tray, and every way of putting a card in a cell. */

import { button, openDialog, setEnabled } from "./controls.js";
import { h, setAttribute } from "./dom.js";
import { followDrag } from "./drag.js";
import { GridView, Tray } from "./grid.js";
import { MessageView, violationsMessage } from "./message.js";
import { checkRules } from "./rules.js";
import { bold } from "./translator.js";

/** @import { Translator } from "./translator.js" */
/** @import { Appearance, Card, Cell, Kind, Message, View } from "./types.js" */

const PICKER_MARGIN_PX = 8;

/**
 * @typedef {object} BoardHandlers
 * @property {(cell: Cell, card: Card) => void} put
 * @property {(cell: Cell) => void} erase
 * @property {() => void} [toggleNotes]
 * @property {(line: number) => void} [onClue]
 * @property {(card: Card) => boolean} [onTray] Returns true if it has handled a click in the tray.
 */

export class Board {
  /** @type {View} */ view = { grid: [], cards: [], clues: [] };
  /** @type {Message | null} */ notice = null;
  /** @type {Cell | null} */ selectedCell = null;
  /** @type {Card | null} */ selectedCard = null;
  /** @type {Cell | null} */ lastCell = null;
  /** @type {ReturnType<typeof openCardPicker> | null} */ picker = null;
  isDragging = false;
  typed = "";
  typingError = "";

  /**
   * @param {Kind} kind
   * @param {Translator} translator
   * @param {BoardHandlers} handlers They respond to each change by calling `show`.
   */
  constructor(kind, translator, handlers) {
    this.kind = kind;
    this.translator = translator;
    this.handlers = handlers;
    this.grid = new GridView(kind, translator, {
      onClick: (cell) => this.clickCell(cell),
      onArrowTo: (cell) => this.select(cell, this.selectedCard),
      onOpenPicker: (cell) => this.showCardPicker(cell),
      onClue: handlers.onClue,
    });
    this.tray = new Tray(
      kind,
      translator,
      (card) => handlers.onTray?.(card) || this.clickCard(card),
      (press, card) => this.drag(press, card, null),
    );
    this.message = new MessageView(translator);
    this.element = h("div", { class: "pk-grid-area" }, this.grid.element);
    this.element.addEventListener("keydown", (event) => this.onKeyDown(event));
    this.tray.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.select(null, null));
    for (const [cell, element] of this.grid.cells.entries())
      element.addEventListener("pointerdown", (press) => this.drag(press, this.view.grid[cell], cell));
  }

  /**
   * Show a position.
   * @param {View} view
   * @param {Message | null} [notice] Shown in place of the broken rules or the prompt.
   */
  show(view, notice = null) {
    this.view = { ...view, marks: notice?.marks ?? view.marks };
    this.notice = notice;
    this.draw();
  }

  draw() {
    const { kind, translator, view, selectedCell } = this;
    const result = checkRules(kind, view.grid, view.clues);
    this.grid.draw(view, result, selectedCell, this.typed);
    this.tray.draw(view, this.selectedCard === null ? [] : [this.selectedCard]);
    this.picker?.draw(view);

    const urgent =
      this.typingError || (this.typed && translator.say("prompt.suit", { keys: translator.suitKeys }));
    const defaultMessage =
      violationsMessage(result.violations, this.lastCell, kind, view, translator) ??
      plainMessage(this.prompt());
    const erasable =
      selectedCell !== null &&
      this.isEditable(selectedCell) &&
      (view.grid[selectedCell] !== null || view.notes?.[selectedCell]);
    const action = erasable
      ? { label: translator.say("erase"), act: () => this.erase(selectedCell) }
      : undefined;
    this.message.draw(urgent ? plainMessage(urgent) : (this.notice ?? { ...defaultMessage, action }));
  }

  /** Return the text that says what to do next. */
  prompt() {
    const { translator, selectedCell, selectedCard } = this;
    if (this.view.noting) return translator.say("prompt.notes");
    if (selectedCard !== null) return translator.say("prompt.card", { card: translator.label(selectedCard) });
    if (selectedCell === null) return translator.say("prompt.idle");
    return translator.say(this.isEditable(selectedCell) ? "prompt.cell" : "prompt.given", {
      cell: bold(this.kind.cells[selectedCell]),
    });
  }

  /**
   * Check whether the player may change a cell.
   * @param {Cell} cell
   */
  isEditable(cell) {
    return !this.view.locked && !this.view.fixed?.includes(cell);
  }

  /**
   * @param {Cell | null} selectedCell
   * @param {Card | null} selectedCard
   */
  select(selectedCell, selectedCard) {
    Object.assign(this, { selectedCell, selectedCard, typed: "", typingError: "" });
    this.draw();
  }

  /**
   * Put the selected card in a cell, or else select the cell.
   * @param {Cell} cell
   */
  clickCell(cell) {
    if (this.selectedCard === null || !this.isEditable(cell))
      return this.select(cell === this.selectedCell ? null : cell, null);
    // One card is often noted in several cells, and one cell is often given several notes.
    this.put(cell, this.selectedCard, null, this.view.noting ? this.selectedCard : null);
  }

  /**
   * Put a card in the selected cell, or else select the card.
   * @param {Card} card
   */
  clickCard(card) {
    const { selectedCell } = this;
    if (selectedCell === null || !this.isEditable(selectedCell))
      return this.select(null, card === this.selectedCard ? null : card);
    this.put(selectedCell, card, this.view.noting ? selectedCell : null, null);
  }

  /**
   * @param {Cell} cell
   * @param {Card} card
   * @param {Cell | null} selectedCell What is selected afterwards.
   * @param {Card | null} selectedCard
   */
  put(cell, card, selectedCell, selectedCard) {
    Object.assign(this, { selectedCell, selectedCard, lastCell: cell, typed: "", typingError: "" });
    this.handlers.put(cell, card);
  }

  /**
   * Let a card be dragged to a cell, or from its cell back to the tray.
   * @param {PointerEvent} press
   * @param {Card | null} card
   * @param {Cell | null} from Null for the tray.
   */
  drag(press, card, from) {
    if (card === null || (from !== null && !this.isEditable(from))) return;
    const { cells } = this.grid;
    /** @param {Element | null} under */
    const targetOf = (under) =>
      cells.findIndex((element, cell) => element.contains(under) && cell !== from && this.isEditable(cell));
    /** @param {Element | null} under */
    const moveOver = (under) => {
      const target = targetOf(under);
      for (const [cell, element] of cells.entries()) setAttribute(element, "data-target", cell === target);
    };
    followDrag(press, {
      pickUp: () => {
        this.isDragging = !this.picker;
        return this.isDragging ? this.translator.face(card) : null;
      },
      moveOver,
      drop: (under) => {
        this.isDragging = false;
        moveOver(null);
        if (targetOf(under) >= 0) this.put(targetOf(under), card, null, null);
        else if (from !== null && this.tray.element.contains(under)) this.erase(from);
      },
    });
  }

  /**
   * Keep typing on the grid when a button beside it is used.
   * @param {HTMLElement} beside
   */
  keepTyping(beside) {
    beside.addEventListener("mousedown", (event) => {
      const isButton = /** @type {Element} */ (event.target).closest("button");
      if (isButton && this.element.contains(document.activeElement)) event.preventDefault();
    });
    beside.addEventListener("keydown", (event) => {
      const cell = this.selectedCell;
      if (cell === null || event.key.length > 1 || event.ctrlKey || event.metaKey) return;
      if (!this.isEditable(cell) || !this.typeKey(cell, event.key)) return;
      event.preventDefault();
      this.grid.cells[cell].focus();
    });
  }

  /** @param {Cell} cell */
  erase(cell) {
    this.select(null, null);
    this.grid.cells[cell].focus();
    this.handlers.erase(cell);
  }

  /**
   * Open the card picker for a cell.
   * @param {Cell} cell
   */
  showCardPicker(cell) {
    if (this.picker || this.isDragging) return;
    this.select(cell, null);
    if (!this.isEditable(cell)) return;
    this.grid.cells[cell].focus();
    this.picker = openCardPicker(this, cell, () => (this.picker = null));
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    const cell = this.grid.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (cell < 0 || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.select(null, null);
    else if (event.key === "Enter" || event.key === " ") this.onEnter(cell);
    else if (!this.isEditable(cell)) return;
    else if (event.key === "Backspace" && this.typed) this.select(cell, null);
    else if (event.key === "Backspace" || event.key === "Delete") this.erase(cell);
    else if (!this.typeKey(cell, event.key)) return;
    event.preventDefault();
  }

  /** @param {Cell} cell */
  onEnter(cell) {
    if (this.selectedCard !== null) this.clickCell(cell);
    else if (!this.typeKey(cell, "Enter")) this.showCardPicker(cell);
  }

  /**
   * Take a key as part of a typed card, and return whether it was one.
   * @param {Cell} cell
   * @param {string} key
   */
  typeKey(cell, key) {
    const { translator } = this;
    const found = readTypedCard(translator.appearance, cell === this.selectedCell ? this.typed : "", key);
    if (!found) return false;
    const { typed, card } = found;
    if (card !== undefined && this.view.cards.includes(card)) {
      this.put(cell, card, this.view.noting ? cell : null, null);
    } else {
      const typingError =
        card === undefined ? "" : translator.say("prompt.not_to_place", { card: translator.label(card) });
      Object.assign(this, { selectedCell: cell, selectedCard: null, typed, typingError });
      this.draw();
    }
    return true;
  }
}

/**
 * @param {string} line
 * @returns {Message}
 */
function plainMessage(line) {
  return { tone: "plain", lines: [line] };
}

/**
 * Open the dialog of cards to choose from for one cell.
 * @param {Board} board
 * @param {Cell} cell
 * @param {() => void} onClose
 */
function openCardPicker(board, cell, onClose) {
  const { kind, translator, handlers } = board;
  const tray = new Tray(kind, translator, (card) => {
    const { noting } = board.view;
    if (!noting) dialog.close();
    board.put(cell, card, noting ? cell : null, null);
  });
  const notes = handlers.toggleNotes && button(translator.say("tools.notes"), handlers.toggleNotes);
  const erase = button(translator.say("erase"), () => {
    dialog.close();
    board.erase(cell);
  });

  /** @param {View} view */
  function draw(view) {
    const card = view.grid[cell];
    const chosen = card === null ? (view.notes?.[cell] ?? []) : [card];
    tray.draw(view, chosen);
    notes?.setAttribute("aria-pressed", String(view.noting));
    setEnabled(erase, chosen.length > 0);
  }

  draw(board.view);
  const title = translator.say("choices", { cell: kind.cells[cell] });
  const details = { title, close: translator.say("close"), className: "pk-card-picker" };
  const dialog = openDialog(
    board.element,
    details,
    tray.element,
    h("div", { class: "pk-actions" }, notes, erase),
  );
  dialog.addEventListener("close", onClose);
  placeBeside(dialog, board.grid.cells[cell].getBoundingClientRect());
  [...tray.buttons.values()].find((card) => !card.hasAttribute("data-used"))?.focus({ preventScroll: true });
  return { draw };
}

/**
 * Place the dialog under or over a cell, so that the cell and its row stay in view.
 * @param {HTMLElement} dialog
 * @param {DOMRect} cell
 */
function placeBeside(dialog, cell) {
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const { clientWidth, clientHeight } = document.documentElement;
  const [below, above] = [cell.bottom + PICKER_MARGIN_PX, cell.top - PICKER_MARGIN_PX - height];
  const top = below + height > clientHeight && above > 0 ? above : Math.min(below, clientHeight - height);
  const left = Math.min(cell.left + (cell.width - width) / 2, clientWidth - width - PICKER_MARGIN_PX);
  Object.assign(dialog.style, {
    top: `${Math.max(top, 0)}px`,
    left: `${Math.max(left, PICKER_MARGIN_PX)}px`,
  });
}

/**
 * Add a key to a partly typed card (its rank, then its suit). Return the whole card, the longer start of one,
 * or null. Where one suit's letter begins another's, as K does KR, Enter chooses the shorter.
 * @param {Appearance} appearance
 * @param {string} typed
 * @param {string} key
 * @returns {{typed: string, card?: Card} | null}
 */
function readTypedCard({ deck }, typed, key) {
  const spellings = deck.flatMap(({ keys }, card) => keys.map((spelling) => ({ spelling, card })));
  const ends = key === "Enter";
  for (const text of ends ? [typed] : [typed + key.toUpperCase(), key.toUpperCase()]) {
    const [first, ...others] = spellings.filter(({ spelling }) =>
      ends ? spelling === text : spelling.startsWith(text),
    );
    if (first)
      return first.spelling === text && !others.length ? { typed: "", card: first.card } : { typed: text };
  }
  return null;
}
