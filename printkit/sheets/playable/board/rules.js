/** Checks a grid against the rules, which come as data. */

/** @import { Card, Cell, Grid, Kind, Way } from "./types.js" */

/**
 * A broken rule: two cards that clash, or with `line` the cards of a line that can no longer meet its clue.
 * @typedef {{rule: string, cells: Cell[], line?: number}} Violation
 */

/**
 * Find the rules that a grid breaks, and the clues that it meets.
 * @param {Kind} kind
 * @param {Grid} grid
 * @param {(string | null)[]} clues
 * @returns {{violations: Violation[], met: number[]}} `met` has the lines that are full and meet their clues.
 */
export function checkRules(kind, grid, clues) {
  const violations = findClashes(kind, grid);
  const met = [];
  for (const [line, clue] of clues.entries()) {
    if (!clue) continue;
    const { ways, unless } = kind.clues[clue];
    const placed = cardsIn(kind.lines[line].cells, grid);
    const gaps = kind.size - placed.length;
    const hand = placed.map(({ card }) => card);
    if (ways.every((way) => cardsNeeded(way, hand) > gaps) || unless.some((way) => !cardsNeeded(way, hand))) {
      violations.push({
        rule: line < kind.size ? "row" : "column",
        cells: placed.map(({ cell }) => cell),
        line,
      });
    } else if (!gaps) {
      met.push(line);
    }
  }
  return { violations, met };
}

/**
 * Find the pairs of cards that may not share a group of cells.
 * @param {Kind} kind
 * @param {Grid} grid
 * @returns {Violation[]}
 */
function findClashes(kind, grid) {
  return kind.clashes.flatMap(({ rule, groups, against }) =>
    groups.flatMap((group) =>
      cardsIn(group, grid).flatMap((first, at, placed) =>
        placed
          .slice(at + 1)
          .filter((second) => against[first.card].includes(second.card))
          .map((second) => ({ rule, cells: [first.cell, second.cell] })),
      ),
    ),
  );
}

/**
 * Return the filled cells among `cells`, each with its card.
 * @param {Cell[]} cells
 * @param {Grid} grid
 */
function cardsIn(cells, grid) {
  return cells.flatMap((cell) => (grid[cell] === null ? [] : [{ cell, card: grid[cell] }]));
}

/**
 * Count the cards that a hand still needs to meet a clue in one way.
 * @param {Way} way
 * @param {Card[]} hand
 */
function cardsNeeded(way, hand) {
  const shortfalls = way.map(([count, cards]) => count - hand.filter((card) => cards.includes(card)).length);
  return shortfalls.reduce((sum, each) => sum + Math.max(each, 0), 0);
}
