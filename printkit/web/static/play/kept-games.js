/** What is kept on disk of each solitaire: the game in hand, the one before it, and the wins. */

import { callServer } from "../core/api.js";
import { isSame } from "../core/project.js";
import { Records } from "../core/records.js";

/** @import { Notice } from "../core/types.js" */
/** @import { Deal, NamedMove } from "./types.js" */

/** @typedef {Deal & {began: number, steps: NamedMove[][], done: number, shown?: boolean}} GameInHand */
/** @typedef {{began: number, number: number, score?: number | null}} Win */

/**
 * routes/solitaire.py says what each of these means.
 * @typedef {object} KeptSolitaire
 * @property {1} format
 * @property {string} game
 * @property {string} title
 * @property {string} [project]
 * @property {GameInHand} current
 * @property {GameInHand} [previous]
 * @property {Win[]} wins
 * @property {boolean} safe_moves
 */

/** @typedef {{record: string, game: string, title: string, project: string | null, number: number, inHand: boolean, wins: number}} ListedGame */

/** @type {Records<KeptSolitaire>} */
export const solitaireRecords = new Records("solitaires", (base, mine, theirs) => {
  const wins = [...new Map([...theirs.wins, ...mine.wins].map((win) => [win.began, win])).values()];
  if (isSame(mine.current, base?.current)) return { ...theirs, wins };
  // If both have played on, the other's game is still there to go back to.
  const isTheirsPlayed = theirs.current.steps.length > 0 && !isSame(theirs.current, base?.current);
  return { ...mine, previous: isTheirsPlayed ? theirs.current : mine.previous, wins };
});

/**
 * Fetch the solitaires that have been played, the latest first, and a notice for each damaged record.
 * @returns {Promise<{games: ListedGame[], problems: Notice[]}>}
 */
export async function listKeptGames() {
  await solitaireRecords.saveLeftovers();
  return callServer("api/solitaire/games", {});
}
