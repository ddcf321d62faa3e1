/** The puzzles that have been played in the app, each kept on disk with its progress. */

import { mergeProgress } from "../../board/progress.js";
import { callServer } from "../core/api.js";
import { Records } from "../core/records.js";

/** @import { Card, Cell, Grid, KeptProgress, Progress, Puzzle } from "../../board/types.js" */
/** @import { Notice } from "../core/types.js" */

/**
 * A kept puzzle, as it is listed.
 * @typedef {object} KeptPuzzle
 * @property {string} id
 * @property {string} text The puzzle as a text file.
 * @property {string} kind
 * @property {string} title The kind's.
 * @property {number} size
 * @property {string} level
 * @property {number | null} number In the library.
 * @property {Grid} grid
 * @property {Record<Cell, Card>} placed
 * @property {"in hand" | "solved" | "shown"} status
 * @property {number} changed In seconds since 1970.
 */

/** @type {Records<{format: 1, puzzle?: string, level?: string, progress: Progress}>} */
export const puzzleRecords = new Records("puzzles", (base, mine, theirs) => ({
  ...theirs,
  progress: mergeProgress(base?.progress, mine.progress, theirs.progress),
}));

/**
 * Give the board a puzzle's record as the place for its progress.
 * @param {Puzzle} puzzle
 * @returns {KeptProgress}
 */
export function keepOnDisk({ id, text, grade }) {
  const record = puzzleRecords.get(id);
  /** @type {KeptProgress} */
  const kept = {
    get value() {
      return record.content?.progress;
    },
    set: (progress) => record.set({ format: 1, puzzle: text, level: grade, progress }),
    onChange() {},
  };
  record.onChange = () => kept.onChange();
  return kept;
}

/**
 * Fetch the kept puzzles, the latest first, and a notice for each damaged record.
 * @returns {Promise<{puzzles: KeptPuzzle[], problems: Notice[]}>}
 */
export async function listKeptPuzzles() {
  await puzzleRecords.saveLeftovers();
  return callServer("api/progress", {});
}
