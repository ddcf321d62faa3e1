/** What is kept on disk of each game: the game in hand, the one before it, and the wins. */

import { callServer } from "../core/api.js";
import { isSame } from "../core/project.js";
import { Records } from "../core/records.js";

/** @import { Notice } from "../core/types.js" */
/** @import { KeptMatches } from "./match/types.js" */
/** @import { GameSetup } from "./screen.js" */
/** @import { KeptSolitaire } from "./solitaire/types.js" */
/** @import { Table } from "./table/table.js" */

/** @typedef {{format: 1, game: string, title: string, project?: string}} KeptHead */
/** @typedef {{record: string, game: string, title: string, project: string | null, number?: number, inHand: boolean, wins: number}} ListedGame */

/**
 * The records of one kind of game.
 * @template {KeptSolitaire | KeptMatches} Kept
 * @extends {Records<Kept>}
 */
class GameRecords extends Records {
  /**
   * @param {string} name
   * @param {(game: Kept["current"]) => boolean} isPlayed Whether a person has made a move in a game.
   */
  constructor(name, isPlayed) {
    super(name, (base, mine, theirs) => {
      const wins = [...new Map([...theirs.wins, ...mine.wins].map((win) => [win.began, win])).values()];
      if ([base?.current, theirs.current].some((game) => isSame(game, mine.current)))
        return { ...theirs, wins };
      // If both have played on, the other's game is still there to go back to.
      const isTheirsPlayed = isPlayed(theirs.current) && !isSame(theirs.current, base?.current);
      return { ...mine, previous: isTheirsPlayed ? theirs.current : mine.previous, wins };
    });
    this.isPlayed = isPlayed;
  }
}

/** @type {GameRecords<KeptSolitaire>} */
export const solitaireRecords = new GameRecords("solitaires", ({ steps }) => steps.length > 0);
/** @type {GameRecords<KeptMatches>} A match's first step has only what happened before any person moved. */
export const matchRecords = new GameRecords("matches", ({ steps }) => steps.length > 1);

/**
 * The record of the game on the table.
 * @template {KeptSolitaire | KeptMatches} Kept
 */
export class OpenRecord {
  #records;
  #record;
  #setup;
  #head;

  /**
   * @param {GameRecords<Kept>} records
   * @param {GameSetup} setup
   * @param {Omit<Kept, keyof KeptHead>} unplayed What to start with if nothing is kept.
   */
  constructor(records, setup, unplayed) {
    const { design, request } = (this.#setup = setup);
    this.#records = records;
    this.#record = records.get(design.record);
    this.#head = { format: 1, game: design.game, title: design.title, project: request.project };
    /** What the table shows. Only `save` writes it to disk. */
    this.content = /** @type {Kept} */ ({ ...this.#head, ...unplayed });
  }

  get exists() {
    return Boolean(this.#record.content);
  }

  /**
   * Show what is kept, and again whenever another tab changes it.
   * @param {Table} table
   * @param {(kept: Kept) => Promise<void>} show It sets `content` to as much as the rules allow.
   */
  async follow(table, show) {
    const { frame, signal } = this.#setup;
    const [damaged] = await this.#records.read([this.#record.key]);
    if (damaged) throw damaged;
    const showKept = () => show(this.#record.content ?? this.content);
    await showKept();
    this.#record.onChange = () => signal.aborted || table.enqueue(showKept);
    this.#records.onError = () => frame.showSaving(this.#record.error);
  }

  /** @param {Partial<Kept>} changes */
  save(changes) {
    this.content = { ...this.content, ...this.#head, ...changes };
    this.#record.set(this.content);
  }

  /**
   * Return the content with another game in hand. One that is left unfinished can be gone back to.
   * @param {Kept["current"]} game
   * @returns {Kept}
   */
  withGame(game) {
    const { current, previous } = this.content;
    const isUnfinished = this.#records.isPlayed(current) && !current.over;
    const older = game.began === previous?.began ? undefined : previous;
    return { ...this.content, current: game, previous: isUnfinished ? current : older };
  }
}

/**
 * Fetch the games that have been played, and a notice for each damaged record.
 * @returns {Promise<{games: ListedGame[], problems: Notice[]}>}
 */
export async function listKeptGames() {
  await Promise.all([solitaireRecords.saveLeftovers(), matchRecords.saveLeftovers()]);
  return callServer("api/kept-games", {});
}
