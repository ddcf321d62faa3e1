/** The view of one puzzle being solved: its board and its tools, including Check and Hint. */

import { Board } from "./board.js";
import { setEnabled, toolButton } from "./controls.js";
import { h, setAttribute, setChildren } from "./dom.js";
import { undoDirection } from "./history.js";
import { layOutBoard } from "./layout.js";
import { bold } from "./translator.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Hint, Host, Message } from "./types.js" */

export class PuzzleView {
  /** @type {Message | null} */ notice = null;
  noting = false;
  findingHint = false;

  /**
   * @param {Attempt} attempt
   * @param {Translator} translator
   * @param {{locked: boolean, finish: () => HTMLElement, onChange: () => void} & Host} host
   */
  constructor(attempt, translator, host) {
    this.attempt = attempt;
    this.translator = translator;
    this.host = host;
    /** @type {Board} */
    this.board = new Board(attempt.kind, translator, {
      put: (cell, card) =>
        this.play(() => (this.noting ? attempt.toggleNote(cell, card) : attempt.place(cell, card))),
      erase: (cell) => this.play(() => attempt.erase([cell])),
      toggleNotes: () => this.toggleNotes(),
    });
    this.tools = {
      undo: toolButton("undo", translator.say("tools.undo"), () => this.step(-1)),
      redo: toolButton("redo", translator.say("tools.redo"), () => this.step(1)),
      notes: toolButton("notes", translator.say("tools.notes"), () => this.toggleNotes()),
      check: toolButton("check", translator.say("tools.check"), () => this.showNotice(checkAttempt(this))),
      hint: attempt.puzzle.hints && toolButton("hint", translator.say("tools.hint"), () => this.hint()),
    };
    this.progress = h("span");
    this.finish = h("div", { role: "status" });
    this.element = layOutBoard(this.board, {
      title: translator.say(
        attempt.puzzle.cards.length > attempt.total ? "cards_with_spares" : "cards_to_place",
      ),
      count: this.progress,
      above: this.finish,
      tools: host.locked ? [] : Object.values(this.tools),
    });
    this.draw();
    // Whoever brings a filled-in PDF wants it marked.
    if (attempt.puzzle.filled && !attempt.history.canStep(-1) && !attempt.isSolved)
      this.showNotice(checkAttempt(this));
  }

  /**
   * Make a change to the attempt and redraw, with a message if one is given.
   * @param {() => void} change
   * @param {string} [message]
   */
  play(change, message) {
    const hadFocus = this.element.contains(document.activeElement);
    change();
    this.notice = message ? { tone: "plain", lines: [message] } : null;
    this.draw();
    this.host.onChange();
    setAttribute(this.element, "data-just-solved", this.attempt.isWon);
    // The button that made the change may have gone with its message, and the keys must go on working.
    if (hadFocus && !document.activeElement?.getClientRects().length) this.board.grid.focus();
  }

  /**
   * Show a message that can be dismissed.
   * @param {Message | null} notice
   */
  showNotice(notice) {
    const dismiss = () => this.play(() => {});
    this.notice = notice && { ...notice, dismiss };
    this.board.select(null, null);
    this.draw();
  }

  /** Show a hint, or the next step of the one in view. */
  hint() {
    if (this.notice?.tone === "hint") this.notice.action?.act();
    else if (!this.findingHint) {
      this.findingHint = true;
      showHint(this).finally(() => (this.findingHint = false));
    }
  }

  /**
   * Undo or redo a move.
   * @param {1 | -1} direction
   */
  step(direction) {
    this.play(() => this.attempt.history.step(direction));
  }

  toggleNotes() {
    this.noting = !this.noting;
    this.draw();
  }

  /**
   * Handle the shortcuts for undo, redo, notes and hints.
   * @param {KeyboardEvent} event One that is not part of a typed card.
   */
  onKeyDown(event) {
    const direction = undoDirection(event);
    if (direction) this.step(direction);
    else if (event.ctrlKey || event.metaKey) return;
    else if (event.key.toUpperCase() === "N") this.toggleNotes();
    else if (event.key === "?") this.hint();
    else return;
    event.preventDefault();
  }

  draw() {
    const { attempt, translator, tools, noting } = this;
    const { puzzle, history, grid, isSolved } = attempt;
    const fixed = [...grid.keys()].filter((cell) => puzzle.grid[cell] !== null);
    const view = {
      grid,
      cards: puzzle.cards,
      clues: puzzle.clues,
      fixed,
      notes: history.now.notes,
      noting,
      locked: isSolved,
    };
    this.board.show(view, this.notice);
    setEnabled(tools.undo, history.canStep(-1));
    setEnabled(tools.redo, history.canStep(1));
    for (const each of [tools.notes, tools.check, tools.hint]) if (each) setEnabled(each, !isSolved);
    tools.notes.setAttribute("aria-pressed", String(noting));
    this.progress.textContent = translator.say("progress", {
      count: attempt.filledCells.length,
      total: attempt.total,
    });
    setAttribute(this.element, "data-solved", isSolved);
    setChildren(this.finish, isSolved && this.host.finish());
  }
}

/**
 * Return the message for the Check button.
 * @param {PuzzleView} puzzleView
 * @returns {Message | null} Null if the board's own message about broken rules says it all.
 */
function checkAttempt(puzzleView) {
  const { attempt, translator } = puzzleView;
  const count = attempt.filledCells.length;
  if (!count) return { tone: "plain", lines: [translator.say("check.nothing")] };
  if (attempt.puzzle.hints)
    return (
      wrongCardsMessage(puzzleView) ?? { tone: "good", lines: [translator.say("check.right", { count })] }
    );
  return attempt.breaksRules ? null : { tone: "good", lines: [translator.say("check.by_rules")] };
}

/**
 * Show the first hint whose cell is empty, or else point out wrong cards. The cards of earlier hints are all
 * in place, so its reasoning holds. It ignores cards placed out of that order, so the app's solver is then
 * asked for a better one.
 * @param {PuzzleView} puzzleView
 */
async function showHint(puzzleView) {
  const { attempt, host } = puzzleView;
  const position = attempt.history.now;
  const wrong = wrongCardsMessage(puzzleView);
  let next = attempt.puzzle.hints?.find(({ cell }) => attempt.grid[cell] === null);
  if (wrong) attempt.countHint(attempt.wrongCells);
  if (wrong || !next) return puzzleView.showNotice(wrong);
  if (host.findHint && cellsFilledEarly(puzzleView, next).length) {
    next = (await host.findHint(attempt.puzzle, position.cards)) ?? next;
    if (position !== attempt.history.now) return;
  }
  attempt.countHint([next.cell]);
  puzzleView.showNotice(hintStep(puzzleView, next, 0));
}

/**
 * Return the filled cells that a hint assumes to be empty. A hint found for the current position has none.
 * @param {PuzzleView} puzzleView
 * @param {Hint} hint
 */
function cellsFilledEarly({ attempt }, hint) {
  const hints = attempt.puzzle.hints ?? [];
  const later = hints.includes(hint) ? hints.slice(hints.indexOf(hint)) : [];
  return later.map(({ cell }) => cell).filter((cell) => attempt.grid[cell] !== null);
}

/**
 * Return a message that points out the wrong cards, or null if there are none.
 * @param {PuzzleView} puzzleView
 * @returns {Message | null}
 */
function wrongCardsMessage(puzzleView) {
  const { attempt, translator } = puzzleView;
  const wrong = attempt.wrongCells;
  if (!wrong.length) return null;
  const blanks = {
    count: wrong.length,
    cells: translator.formatList(wrong.map((cell) => bold(attempt.kind.cells[cell]))),
  };
  return {
    tone: "bad",
    lines: [translator.say("check.wrong", blanks)],
    marks: { wrong },
    action: {
      label: translator.say("check.take_back", blanks),
      act: () => puzzleView.play(() => attempt.erase(wrong)),
    },
  };
}

/**
 * Return the message for one step of a hint. The card is revealed only after the last step.
 * @param {PuzzleView} puzzleView
 * @param {Hint} hint
 * @param {number} at
 * @returns {Message}
 */
function hintStep(puzzleView, hint, at) {
  const { attempt, translator } = puzzleView;
  const { cell, card, steps, conclusion } = hint;
  const faded = cellsFilledEarly(puzzleView, hint);
  const { technique: heading, text, ...marks } = steps[Math.min(at, steps.length - 1)];
  if (at === steps.length) {
    return {
      tone: "hint",
      heading,
      lines: [conclusion],
      marks: { ...marks, faded, ringed: [cell], offered: { [cell]: [card] } },
      action: {
        label: translator.say("hint.place"),
        act: () => puzzleView.play(() => attempt.place(cell, card)),
      },
    };
  }
  const label = translator.say(at + 1 < steps.length ? "hint.next" : "hint.tell");
  return {
    tone: "hint",
    heading,
    lines: [text || translator.say("hint.look"), ...(faded.length ? [translator.say("hint.faded")] : [])],
    marks: { ...marks, faded },
    action: { label, act: () => puzzleView.showNotice(hintStep(puzzleView, hint, at + 1)) },
  };
}
