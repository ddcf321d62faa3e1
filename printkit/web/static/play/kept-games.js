/** What is kept on disk of each game: the game in hand, the one before it, and the wins. */

import { callServer } from "../core/api.js";
import { isSame } from "../core/project.js";
import { Records } from "../core/records.js";

/** @import { Notice } from "../core/types.js" */
/** @import { KeptMatches } from "./match-types.js" */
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

/** @typedef {{record: string, game: string, title: string, project: string | null, number?: number, inHand: boolean, wins: number}} ListedGame */

/**
 * @template {KeptSolitaire | KeptMatches} Kept
 * @param {Kept | undefined} base
 * @param {Kept} mine
 * @param {Kept} theirs
 * @returns {Kept}
 */
function merge(base, mine, theirs) {
  const wins = [...new Map([...theirs.wins, ...mine.wins].map((win) => [win.began, win])).values()];
  if ([base?.current, theirs.current].some((game) => isSame(game, mine.current))) return { ...theirs, wins };
  // If both have played on, the other's game is still there to go back to.
  const isTheirsPlayed = theirs.current.steps.length > 0 && !isSame(theirs.current, base?.current);
  return { ...mine, previous: isTheirsPlayed ? theirs.current : mine.previous, wins };
}

/** @type {Records<KeptSolitaire>} */
export const solitaireRecords = new Records("solitaires", merge);
/** @type {Records<KeptMatches>} */
export const matchRecords = new Records("matches", merge);

/**
 * Fetch the games that have been played, and a notice for each damaged record.
 * @returns {Promise<{games: ListedGame[], problems: Notice[]}>}
 */
export async function listKeptGames() {
  await Promise.all([solitaireRecords.saveLeftovers(), matchRecords.saveLeftovers()]);
  const lists = await Promise.all(["solitaire", "match"].map((kind) => callServer(`api/${kind}/games`, {})));
  return { games: lists.flatMap(({ games }) => games), problems: lists.flatMap(({ problems }) => problems) };
}
