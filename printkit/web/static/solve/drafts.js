/** The draft in hand, its history and its verdict. The server makes every change and gives every verdict. */

import { History } from "../../board/history.js";
import { asProblem, call } from "../shell/api.js";
import { Store } from "../shell/store.js";

/** @import { Frame } from "./frame.js" */

/** @typedef {{text: string, kind: string, grid: (string | null)[], cards: string[], clues: (string | null)[]}} Draft */

/**
 * `printkit.Check`.
 * @typedef {object} Verdict
 * @property {"unique" | "impossible" | "ambiguous" | "undecided"} verdict
 * @property {boolean} passed
 * @property {string | null} level
 * @property {string | null} problem
 * @property {string[][][]} solutions
 * @property {string[]} differences
 * @property {Record<string, string>} settling
 */

const FILE = "composed.txt";

export class Drafts {
  /** @type {Verdict | null} Null while it is awaited. */
  verdict = null;
  #store = new Store("drafts", /** @type {Record<string, any>} */ ({}));
  /** @type {History<Draft> | undefined} */
  history;
  /** @type {Promise<unknown>} */
  #changes = Promise.resolve();
  #judging = new AbortController();

  /**
   * @param {Frame} frame
   * @param {AbortSignal} signal Of the screen.
   * @param {() => void} onChange
   */
  constructor(frame, signal, onChange) {
    this.frame = frame;
    this.onChange = onChange;
    signal.addEventListener("abort", () => this.#judging.abort());
    const { past } = this.#store.values;
    if (past) this.#remember(past.states[0]);
  }

  /** The draft as the file of a request. */
  get file() {
    return { source: FILE, texts: { [FILE]: this.history?.now.text ?? "" } };
  }

  /**
   * Changes wait their turn, so that each starts from the draft that the one before it left.
   * @param {string} route
   * @param {object} details
   * @param {(problem: import("../shell/api.js").Problem) => void} [onProblem]
   */
  change(route, details, onProblem) {
    return this.#inTurn(async () => {
      const body = route === "begin" ? details : { ...this.file, ...details };
      const draft = await this.frame.work(
        "Working on the puzzle…",
        `api/composing/${route}`,
        body,
        onProblem,
      );
      if (draft) (this.history ?? this.#remember(draft)).change(draft);
    });
  }

  /** @param {1 | -1} way */
  step(way) {
    return this.#inTurn(() => this.history?.step(way));
  }

  /** @param {() => unknown} act Done once the changes so far are in. */
  afterChanges(act) {
    return this.#changes.then(act);
  }

  /** The quick verdict, and then the slow search for givens that would settle an ambiguous one. */
  async judge() {
    this.#judging.abort();
    const { signal } = (this.#judging = new AbortController());
    this.verdict = null;
    this.onChange();
    try {
      for (const settle of [false, true]) {
        const verdict = await call("api/composing/verdict", { ...this.file, settle }, { signal });
        if (signal.aborted) return;
        this.verdict = verdict;
        this.onChange();
        if (verdict.verdict !== "ambiguous" || !this.history?.now.grid.some(Boolean)) return;
      }
    } catch (error) {
      const problem = asProblem(error);
      if (problem) this.frame.explain(problem);
    }
  }

  /** @param {() => unknown} change */
  #inTurn(change) {
    this.#changes = this.#changes.then(async () => {
      this.#judging.abort();
      await change();
      if (this.history) this.judge();
    });
    return this.#changes;
  }

  /** @param {Draft} first */
  #remember(first) {
    this.history = new History(first, this.#store.values.past, (past) => this.#store.set({ past }));
    return this.history;
  }
}
