/** The table of choices for one cell. */

/** @import { Board } from "./board.js" */
/** @import { Cell, View } from "./types.js" */
import { button, openDialog, setEnabled } from "./controls.js";
import { h } from "./dom.js";
import { Tray } from "./tray.js";

const MARGIN = 8; // pixels

/**
 * @param {Board} board
 * @param {Cell} cell
 * @param {() => void} onClose
 */
export function openChoices(board, cell, onClose) {
  const { kind, words, owner } = board;
  const tray = new Tray(kind, words, (card) => {
    const { noting } = board.view;
    if (!noting) dialog.close();
    board.put(cell, card, noting ? cell : null, null);
  });
  const notes = owner.toggleNotes && button(words.say("tools.notes"), owner.toggleNotes);
  const erase = button(words.say("erase"), () => {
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
  const title = words.say("choices", { cell: kind.cells[cell] });
  const details = { title, close: words.say("close"), className: "pk-choices" };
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
 * Under the cell, or over it, so that the cell and its row stay in view.
 * @param {HTMLElement} dialog
 * @param {DOMRect} cell
 */
function placeBeside(dialog, cell) {
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const { clientWidth, clientHeight } = document.documentElement;
  const [below, above] = [cell.bottom + MARGIN, cell.top - MARGIN - height];
  const top = below + height > clientHeight && above > 0 ? above : Math.min(below, clientHeight - height);
  const left = Math.min(cell.left + (cell.width - width) / 2, clientWidth - width - MARGIN);
  Object.assign(dialog.style, { top: `${Math.max(top, 0)}px`, left: `${Math.max(left, MARGIN)}px` });
}
