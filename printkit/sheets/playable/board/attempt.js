/** A player's attempt at one puzzle: the moves that can be made, and what follows from those made so far. */

import { History } from "./history.js";
import { checkRules } from "./rules.js";

/** @import { Card, Cell, KeptProgress, Page, Position, Progress, Puzzle } from "./types.js" */

/** @type {Position} */
const EMPTY_POSITION = { cards: {}, notes: {} };

export class Attempt {
  /**
   * @param {Page} page
   * @param {Puzzle} puzzle
   * @param {KeptProgress} [kept] None for a page that only shows the solutions.
   */
  constructor(page, puzzle, kept) {
    this.puzzle = puzzle;
    this.kind = page.kinds[puzzle.kind];
    this.kept = kept;
    this.start = page.revealed ? this.solution : { ...EMPTY_POSITION, cards: puzzle.filled ?? {} };
  }

  /** @returns {Progress} */
  get progress() {
    return this.kept?.value ?? { states: [this.start], at: 0, hinted: [], sawSolution: false };
  }

  /** @param {Partial<Progress>} changes */
  #save(changes) {
    this.kept?.set({ ...this.progress, ...changes });
  }

  /** @returns {History<Position>} */
  get history() {
    return new History(this.start, this.progress, (past) => this.#save(past));
  }

  /** @returns {Position} */
  get solution() {
    const cards = Object.fromEntries((this.puzzle.hints ?? []).map(({ cell, card }) => [cell, card]));
    return { cards, notes: {}, shown: true };
  }

  get grid() {
    return this.puzzle.grid.map((given, cell) => given ?? this.history.now.cards[cell] ?? null);
  }

  /** The cells that the player has filled. */
  get filledCells() {
    return Object.keys(this.history.now.cards).map(Number);
  }

  /** The number of cells that the player has to fill. */
  get total() {
    return this.puzzle.grid.filter((given) => given === null).length;
  }

  get breaksRules() {
    return checkRules(this.kind, this.grid, this.puzzle.clues).violations.length > 0;
  }

  /**
   * Whether the grid is full and breaks no rule, which is enough since a puzzle has one solution. Answers
   * typed in a PDF may repeat a card.
   */
  get isSolved() {
    return new Set(Object.values(this.history.now.cards)).size === this.total && !this.breaksRules;
  }

  /** Whether the player solved it, as opposed to revealing the solution. */
  get isWon() {
    return this.isSolved && !this.history.now.shown;
  }

  /** The cells that hold a wrong card. It needs the puzzle's hints, which hold the solution. */
  get wrongCells() {
    const right = this.solution.cards;
    return this.filledCells.filter((cell) => this.history.now.cards[cell] !== right[cell]);
  }

  /**
   * Record that a hint has been seen for these cells.
   * @param {Cell[]} cells
   */
  countHint(cells) {
    this.#save({ hinted: [...new Set([...this.progress.hinted, ...cells])] });
  }

  /**
   * Put a card in a cell, moving it if it is elsewhere on the grid. The cell's notes stay under it.
   * @param {Cell} cell
   * @param {Card} card
   */
  place(cell, card) {
    const { cards, notes } = this.history.now;
    this.history.change({
      cards: { ...withoutCells(cards, [this.grid.indexOf(card)]), [cell]: card },
      notes,
    });
  }

  /**
   * Add or remove a note, and take any card off the cell.
   * @param {Cell} cell
   * @param {Card} card
   */
  toggleNote(cell, card) {
    const { cards, notes } = this.history.now;
    const noted = notes[cell] ?? [];
    const others = noted.filter((each) => each !== card);
    const isShown = noted.includes(card) && !(cell in cards);
    const after = isShown ? others : [...others, card].sort((one, other) => one - other);
    this.history.change({
      cards: withoutCells(cards, [cell]),
      notes: after.length ? { ...notes, [cell]: after } : withoutCells(notes, [cell]),
    });
  }

  /**
   * Remove each cell's card or, if it has none, its notes.
   * @param {Cell[]} cells
   */
  erase(cells) {
    const { cards, notes } = this.history.now;
    this.history.change({
      cards: withoutCells(cards, cells),
      notes: withoutCells(
        notes,
        cells.filter((cell) => !(cell in cards)),
      ),
    });
  }

  restart() {
    this.history.change(EMPTY_POSITION);
  }

  reveal() {
    this.#save({ sawSolution: true });
    this.history.change(this.solution);
  }
}

/**
 * @template Value
 * @param {Record<Cell, Value>} byCell
 * @param {Cell[]} cells
 */
function withoutCells(byCell, cells) {
  return Object.fromEntries(Object.entries(byCell).filter(([cell]) => !cells.includes(Number(cell))));
}
