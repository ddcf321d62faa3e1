/** One puzzle being solved: the board, its tools and the finish. */

import { check, giveHint } from "./advice.js";
import { Board } from "./board.js";
import { setEnabled, toolButton } from "./controls.js";
import { h, setAttribute, setChildren } from "./dom.js";
import { undoDirection } from "./history.js";
import { layOutBoard } from "./layout.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Host, Message } from "./types.js" */

export class Game {
  /** @type {Message | null} */ notice = null;
  noting = false;
  findingHint = false;

  /**
   * @param {Attempt} attempt
   * @param {Translator} words
   * @param {{locked: boolean, finish: () => HTMLElement, onChange: () => void} & Host} page
   */
  constructor(attempt, words, page) {
    this.attempt = attempt;
    this.words = words;
    this.page = page;
    /** @type {Board} */
    this.board = new Board(attempt.kind, words, {
      put: (cell, card) =>
        this.play(() => (this.noting ? attempt.note(cell, card) : attempt.place(cell, card))),
      erase: (cell) => this.play(() => attempt.erase([cell])),
      toggleNotes: () => this.toggleNotes(),
    });
    this.tools = {
      undo: toolButton("undo", words.say("tools.undo"), () => this.step(-1)),
      redo: toolButton("redo", words.say("tools.redo"), () => this.step(1)),
      notes: toolButton("notes", words.say("tools.notes"), () => this.toggleNotes()),
      check: toolButton("check", words.say("tools.check"), () => this.tell(check(this))),
      hint: attempt.puzzle.hints && toolButton("hint", words.say("tools.hint"), () => this.hint()),
    };
    this.progress = h("span");
    this.finish = h("div", { role: "status" });
    this.element = layOutBoard(this.board, {
      title: words.say(attempt.puzzle.cards.length > attempt.total ? "cards_with_spares" : "cards_to_place"),
      count: this.progress,
      above: this.finish,
      tools: page.locked ? [] : Object.values(this.tools),
    });
    this.draw();
    // Whoever brings a filled-in PDF wants it marked.
    if (attempt.puzzle.begun && !attempt.history.canStep(-1) && !attempt.isSolved) this.tell(check(this));
  }

  /**
   * @param {() => void} change To the attempt.
   * @param {string} [said] About it.
   */
  play(change, said) {
    const hadFocus = this.element.contains(document.activeElement);
    change();
    this.notice = said ? { tone: "plain", lines: [said] } : null;
    this.draw();
    this.page.onChange();
    setAttribute(this.element, "data-just-solved", this.attempt.isWon);
    // The button that made the change may have gone with its message, and the keys must go on working.
    if (hadFocus && !document.activeElement?.getClientRects().length) this.board.grid.focus();
  }

  /** @param {Message | null} notice */
  tell(notice) {
    const dismiss = () => this.play(() => {});
    this.notice = notice && { ...notice, dismiss };
    this.board.select(null, null);
    this.draw();
  }

  /** Asked again, a hint goes on to its next stage. */
  hint() {
    if (this.notice?.tone === "hint") this.notice.action?.act();
    else if (!this.findingHint) {
      this.findingHint = true;
      giveHint(this).finally(() => (this.findingHint = false));
    }
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.play(() => this.attempt.history.step(direction));
  }

  toggleNotes() {
    this.noting = !this.noting;
    this.draw();
  }

  /** @param {KeyboardEvent} event One that no card's letter has claimed. */
  press(event) {
    const direction = undoDirection(event);
    if (direction) this.step(direction);
    else if (event.ctrlKey || event.metaKey) return;
    else if (event.key.toUpperCase() === "N") this.toggleNotes();
    else if (event.key === "?") this.hint();
    else return;
    event.preventDefault();
  }

  draw() {
    const { attempt, words, tools, noting } = this;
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
    this.progress.textContent = words.say("progress", { count: attempt.filled.length, total: attempt.total });
    setAttribute(this.element, "data-solved", isSolved);
    setChildren(this.finish, isSolved && this.page.finish());
  }
}
