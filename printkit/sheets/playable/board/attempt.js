/** A player's work on one puzzle: cards, notes and hints taken. It knows nothing of the screen. */

/** @import { Card, Cell, Page, Puzzle } from "./types.js" */
import { History } from "./history.js";
import { judge } from "./rules.js";
import { keep, recall } from "./storage.js";

/** @typedef {{cards: Record<Cell, Card>, notes: Record<Cell, Card[]>, shown?: true}} Position */

/** @type {Position} */
const START = { cards: {}, notes: {} };

export class Attempt {
  /**
   * @param {Page} page
   * @param {Puzzle} puzzle
   */
  constructor(page, puzzle) {
    this.puzzle = puzzle;
    this.kind = page.kinds[puzzle.kind];
    this.key = `${page.id}.${page.puzzles.indexOf(puzzle)}`;
    this.isKept = true;
    const start = page.revealed ? this.solution : { ...START, cards: puzzle.begun ?? {} };
    /** @type {History<Position>} */
    this.history = new History(start, recall(this.key), (past) => (this.isKept = keep(this.key, past)));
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
  get filled() {
    return Object.keys(this.history.now.cards).map(Number);
  }

  get total() {
    return this.puzzle.grid.filter((given) => given === null).length;
  }

  get breaksRules() {
    return judge(this.kind, this.grid, this.puzzle.clues).faults.length > 0;
  }

  /** A puzzle has one solution, so the rules are enough to know it. Answers typed elsewhere may repeat a card. */
  get isSolved() {
    return new Set(Object.values(this.history.now.cards)).size === this.total && !this.breaksRules;
  }

  /** Solved by the player, and not by showing the solution. */
  get isWon() {
    return this.isSolved && !this.history.now.shown;
  }

  /** Only for a puzzle that has its hints. */
  get wrong() {
    const right = this.solution.cards;
    return this.filled.filter((cell) => this.history.now.cards[cell] !== right[cell]);
  }

  /** @returns {Cell[]} The cells for which a hint has been seen. */
  get hinted() {
    return recall(`${this.key}.hinted`) ?? [];
  }

  set hinted(cells) {
    keep(`${this.key}.hinted`, [...new Set(cells)]);
  }

  /**
   * A card that is elsewhere on the grid moves. The cell's notes stay under it.
   * @param {Cell} cell
   * @param {Card} card
   */
  place(cell, card) {
    const { cards, notes } = this.history.now;
    this.history.change({ cards: { ...without(cards, [this.grid.indexOf(card)]), [cell]: card }, notes });
  }

  /**
   * Add a note or take it away. The cell's own card, if it has one, makes way.
   * @param {Cell} cell
   * @param {Card} card
   */
  note(cell, card) {
    const { cards, notes } = this.history.now;
    const noted = notes[cell] ?? [];
    const others = noted.filter((each) => each !== card);
    const inView = noted.includes(card) && !(cell in cards);
    const after = inView ? others : [...others, card].sort((one, other) => one - other);
    this.history.change({
      cards: without(cards, [cell]),
      notes: after.length ? { ...notes, [cell]: after } : without(notes, [cell]),
    });
  }

  /**
   * Take off these cells' cards or, if they have none, their notes.
   * @param {Cell[]} cells
   */
  erase(cells) {
    const { cards, notes } = this.history.now;
    this.history.change({
      cards: without(cards, cells),
      notes: without(
        notes,
        cells.filter((cell) => !(cell in cards)),
      ),
    });
  }

  restart() {
    this.history.change(START);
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
function without(byCell, cells) {
  return Object.fromEntries(Object.entries(byCell).filter(([cell]) => !cells.includes(Number(cell))));
}
