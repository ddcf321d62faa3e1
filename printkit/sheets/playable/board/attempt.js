/**
 * A player's progress on one puzzle (cards, notes and hints taken), and the storage that keeps it over a
 * reload.
 */

import { History } from "./history.js";
import { checkRules } from "./rules.js";

/** @import { Card, Cell, Page, Puzzle } from "./types.js" */

/** @type {Position} */
const EMPTY_POSITION = { cards: {}, notes: {} };

/** @typedef {{cards: Record<Cell, Card>, notes: Record<Cell, Card[]>, shown?: true}} Position `shown` marks a revealed solution. */

export class Attempt {
  /**
   * @param {Page} page
   * @param {Puzzle} puzzle
   */
  constructor(page, puzzle) {
    this.puzzle = puzzle;
    this.kind = page.kinds[puzzle.kind];
    this.key = `${page.id}.${page.puzzles.indexOf(puzzle)}`;
    this.isSaved = true;
    const start = page.revealed ? this.solution : { ...EMPTY_POSITION, cards: puzzle.filled ?? {} };
    /** @type {History<Position>} */
    this.history = new History(
      start,
      loadStored(this.key),
      (past) => (this.isSaved = saveStored(this.key, past)),
    );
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

  /** @returns {Cell[]} The cells for which a hint has been seen. */
  get hintedCells() {
    return loadStored(`${this.key}.hinted`) ?? [];
  }

  set hintedCells(cells) {
    saveStored(`${this.key}.hinted`, [...new Set(cells)]);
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

// What the browser refused to store. It lasts as long as the page.
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Read a value from localStorage.
 * @param {string} key
 * @returns {any} Undefined or null if there is nothing.
 */
export function loadStored(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`printkit.${key}`) ?? "null");
  } catch {
    return undefined;
  }
}

/**
 * Write a value to localStorage.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the browser kept it.
 */
export function saveStored(key, value) {
  try {
    localStorage.setItem(`printkit.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
