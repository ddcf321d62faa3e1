/** A player's progress on one puzzle as data, and how the progress of two tabs is merged. */

/** @import { Card, Cell, Position, Progress } from "./types.js" */

/**
 * Check whether two values are the same as JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Make this tab's moves on top of another tab's, as one step. Undo then leads back to the other's position.
 * @param {Progress | undefined} base What this tab started from.
 * @param {Progress} mine
 * @param {Progress} theirs
 * @returns {Progress}
 */
export function mergeProgress(base, mine, theirs) {
  const [before, after] = [base?.states[base.at] ?? mine.states[0], mine.states[mine.at]];
  const current = theirs.states[theirs.at];
  const merged = isSame(before, after) ? current : after.shown ? after : replay(before, after, current);
  const states = [...theirs.states.slice(0, theirs.at + 1), merged];
  return {
    ...(isSame(merged, current) ? theirs : { states, at: states.length - 1 }),
    hinted: [...new Set([...theirs.hinted, ...mine.hinted])],
    sawSolution: theirs.sawSolution || mine.sawSolution,
  };
}

/**
 * Apply the differences between two positions to a third.
 * @param {Position} before
 * @param {Position} after
 * @param {Position} position
 * @returns {Position}
 */
function replay(before, after, position) {
  const [cards, notes] = [{ ...position.cards }, { ...position.notes }];
  for (const cell of cellsOf(before.cards, after.cards)) {
    const [old, card] = [before.cards[cell], after.cards[cell]];
    if (card === old) continue;
    if (cards[cell] === old) delete cards[cell];
    if (card === undefined) continue;
    for (const other of cellsOf(cards)) if (cards[other] === card) delete cards[other];
    cards[cell] = card;
  }
  for (const cell of cellsOf(before.notes, after.notes)) {
    const [old, noted] = [before.notes[cell] ?? [], after.notes[cell] ?? []];
    const kept = (notes[cell] ?? []).filter((card) => noted.includes(card) || !old.includes(card));
    const added = noted.filter((card) => !old.includes(card));
    notes[cell] = [...new Set([...kept, ...added])].sort((one, other) => one - other);
    if (!notes[cell].length) delete notes[cell];
  }
  return { cards, notes };
}

/**
 * List the cells that have an entry in any of these.
 * @param {...Record<Cell, Card | Card[]>} byCell
 */
function cellsOf(...byCell) {
  return Object.keys(Object.assign({}, ...byCell)).map(Number);
}
