/** Holding a grid against the rules, which come as data. */

/** @import { Card, Cell, Grid, Kind, Way } from "./types.js" */

/**
 * Two cards that clash, or with `line` the cards of a line that can no longer meet its clue.
 * @typedef {{rule: string, cells: Cell[], line?: number}} Fault
 */

/**
 * @param {Kind} kind
 * @param {Grid} grid
 * @param {(string | null)[]} clues
 * @returns {{faults: Fault[], met: number[]}} `met` has the lines that are full and meet their clues.
 */
export function judge(kind, grid, clues) {
  const faults = clashes(kind, grid);
  const met = [];
  for (const [line, clue] of clues.entries()) {
    if (!clue) continue;
    const { ways, unless } = kind.clues[clue];
    const held = cardsIn(kind.lines[line].cells, grid);
    const gaps = kind.size - held.length;
    const hand = held.map(({ card }) => card);
    if (ways.every((way) => lacking(way, hand) > gaps) || unless.some((way) => !lacking(way, hand))) {
      faults.push({ rule: line < kind.size ? "row" : "column", cells: held.map(({ cell }) => cell), line });
    } else if (!gaps) {
      met.push(line);
    }
  }
  return { faults, met };
}

/**
 * @param {Kind} kind
 * @param {Grid} grid
 * @returns {Fault[]}
 */
function clashes(kind, grid) {
  return kind.clashes.flatMap(({ rule, groups, against }) =>
    groups.flatMap((group) =>
      cardsIn(group, grid).flatMap((first, at, held) =>
        held
          .slice(at + 1)
          .filter((second) => against[first.card].includes(second.card))
          .map((second) => ({ rule, cells: [first.cell, second.cell] })),
      ),
    ),
  );
}

/**
 * @param {Cell[]} cells
 * @param {Grid} grid
 */
function cardsIn(cells, grid) {
  return cells.flatMap((cell) => (grid[cell] === null ? [] : [{ cell, card: grid[cell] }]));
}

/**
 * How many more cards a hand needs.
 * @param {Way} way
 * @param {Card[]} hand
 */
function lacking(way, hand) {
  const short = way.map(([count, cards]) => count - hand.filter((card) => cards.includes(card)).length);
  return short.reduce((sum, each) => sum + Math.max(each, 0), 0);
}
