/** The drafts of the puzzle in a project. The server changes and checks each one. */

import { History } from "../../board/history.js";
import { callServer, ServerStoppedError, toAppError } from "../core/api.js";
import { onReconnect, whenConnected } from "../core/connection.js";
import { Store } from "../core/store.js";
import { t } from "../core/words.js";

/** @import { Project } from "../core/project.js" */
/** @import { Notice } from "../core/types.js" */
/** @import { BoardScreen } from "./board-screen.js" */

export const DRAFT_FILE = "puzzle.txt";
const DRAFT_KEY = `text/${DRAFT_FILE}`;

/** @typedef {{text: string, kind: string, grid: (string | null)[], cards: string[], clues: (string | null)[], warnings: Notice[]}} Draft */

/**
 * The validator's result, as in `printkit.Check`.
 * @typedef {object} Verdict
 * @property {"unique" | "impossible" | "ambiguous" | "undecided"} verdict
 * @property {boolean} passed
 * @property {string | null} level
 * @property {Notice | null} problem
 * @property {string[][][]} solutions
 * @property {string[]} differences
 * @property {Record<string, string>} settling
 */

/** The drafts, with undo and redo, and the verdict on the current one. Each is saved as it becomes current. */
export class DraftHistory {
  /** @type {Verdict | null} Null while it is awaited. */
  verdict = null;
  /** @type {History<Draft> | undefined} */
  history;
  /** Whether the file was changed elsewhere, and cannot be read. */
  hasMistake = false;
  #store;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #verdictCall = new AbortController();
  /** @type {string | undefined} The project's text, when this last read or wrote it. */
  #knownText;

  /**
   * @param {Project} project
   * @param {BoardScreen} screen
   * @param {AbortSignal} signal Aborts when the screen is left.
   * @param {() => void} onChange
   */
  constructor(project, screen, signal, onChange) {
    this.project = project;
    this.screen = screen;
    this.signal = signal;
    this.onChange = onChange;
    this.#store = new Store(`drafts:${project.viewKey}`, /** @type {Record<string, any>} */ ({}));
    const { past } = this.#store.values;
    if (past && project.id) this.#startHistory(past.states[0], past);
    signal.addEventListener("abort", () => this.#verdictCall.abort());
    onReconnect(() => this.#enqueue(() => {}), signal);
  }

  /** The project's puzzle file, as the source of a request. */
  get file() {
    return { source: DRAFT_FILE, texts: { [DRAFT_FILE]: this.project.get(DRAFT_KEY) ?? "" } };
  }

  /** Whether the current draft is what the file holds. It is not while the file has a mistake. */
  get #isCurrent() {
    return Boolean(this.history) && this.history?.now.text === this.project.get(DRAFT_KEY);
  }

  /** Show the project's puzzle file, and go on doing so when another tab or program changes it. */
  follow() {
    this.project.watch(() => {
      const text = this.project.get(DRAFT_KEY) ?? "";
      if (text === this.#knownText) return;
      this.#knownText = text;
      this.#enqueue(() => {});
    });
  }

  /**
   * Give a new project its first draft.
   * @param {Draft} draft
   * @param {boolean} isWork An empty grid is not, and is saved only with the first change.
   */
  start(draft, isWork) {
    this.#startHistory(draft);
    this.#knownText = draft.text;
    this.project.propose({ [DRAFT_KEY]: draft.text });
    this.#enqueue(() => {});
    if (isWork) this.project.save().catch(toAppError); // The project's bar shows the error.
  }

  /**
   * Ask the server to change the draft. Changes are queued, so that each starts from the result of the one
   * before.
   * @param {string} route
   * @param {object} details
   */
  change(route, details) {
    return this.#enqueue(async () => {
      const draft = await this.#call(route, details);
      if (!draft || !this.history) return;
      this.history.change(draft);
      this.#save();
    });
  }

  /**
   * Undo or redo a change.
   * @param {1 | -1} direction
   */
  step(direction) {
    return this.#enqueue(() => {
      if (!this.#isCurrent) return;
      this.history?.step(direction);
      this.#save();
    });
  }

  /**
   * Run a function once every queued change is done.
   * @param {() => unknown} callback
   */
  afterChanges(callback) {
    return this.#queue.then(callback);
  }

  #save() {
    this.#knownText = this.history?.now.text;
    this.project.set({ [DRAFT_KEY]: this.#knownText });
  }

  /**
   * Send the puzzle file to a route that returns a draft. It waits while printkit is stopped.
   * @param {string} route
   * @param {object} [details]
   * @returns {Promise<Draft | undefined>} Undefined if it was refused or cancelled.
   */
  async #call(route, details) {
    for (;;) {
      await whenConnected();
      let hasStopped = false;
      const { file } = this;
      const path = `api/composing/${route}`;
      const draft = await this.screen.run(
        t("Working on the puzzle…"),
        path,
        { ...file, ...details },
        (error) => {
          hasStopped = error instanceof ServerStoppedError;
          if (!hasStopped) this.screen.showMessages(error);
        },
      );
      // If the file has changed meanwhile, the result would undo that change.
      if (hasStopped || (draft && file.texts[DRAFT_FILE] !== this.file.texts[DRAFT_FILE])) continue;
      return draft;
    }
  }

  /** Make the file's puzzle the current draft, if it was changed elsewhere. */
  async #read() {
    const read = !this.#isCurrent && (await this.#call("begin"));
    this.hasMistake = read === undefined;
    if (!read) return;
    const draft = { ...read, text: this.file.texts[DRAFT_FILE] };
    (this.history ?? this.#startHistory(draft)).change(draft);
  }

  /**
   * Fetch the quick verdict, and then for an ambiguous puzzle the slower search for givens that would settle
   * it.
   */
  async #refreshVerdict() {
    this.#verdictCall.abort();
    const { signal } = (this.#verdictCall = new AbortController());
    this.verdict = null;
    this.onChange();
    if (!this.#isCurrent) return;
    try {
      for (const settle of [false, true]) {
        const verdict = await callServer("api/composing/verdict", { ...this.file, settle }, { signal });
        if (signal.aborted) return;
        this.verdict = verdict;
        this.onChange();
        const { grid = [], clues = [] } = this.history?.now ?? {};
        if (verdict.verdict !== "ambiguous" || !grid.some(Boolean) || clues.includes(null)) return;
      }
    } catch (caught) {
      const error = toAppError(caught);
      if (error && !(error instanceof ServerStoppedError)) this.screen.showMessages(error);
    }
  }

  /** @param {() => unknown} change */
  #enqueue(change) {
    this.#queue = this.#queue.then(async () => {
      this.#verdictCall.abort();
      this.screen.showMessages(null);
      await this.#read();
      await change();
      if (!this.signal.aborted) this.#refreshVerdict();
    });
    return this.#queue;
  }

  /**
   * @param {Draft} first
   * @param {unknown} [stored]
   */
  #startHistory(first, stored) {
    this.#store.set({ past: stored });
    this.history = new History(first, stored, (past) => this.#store.set({ past }));
    return this.history;
  }
}
