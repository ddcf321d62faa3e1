/** The screen for composing a puzzle, and its history of drafts. The server changes and checks each draft. */

import { History, undoDirection } from "../../board/history.js";
import { AppError, callServer, toAppError } from "../core/api.js";
import { actionButton, h, setChildren } from "../core/dom.js";
import { Store } from "../core/store.js";
import { Field, textBox } from "../forms/controls.js";
import { attach, dropZone } from "../forms/files.js";
import { Form } from "../forms/form.js";
import { FormState } from "../forms/state.js";
import { appliesToKind } from "../screens/puzzles.js";
import { BoardScreen, dropDown, kindMenu, loadBoardStyles, optionMenu } from "./board-screen.js";
import { ComposeBoard } from "./compose-board.js";

/** @import { Context } from "../core/router.js" */
/** @import { Notice } from "../core/types.js" */

const DRAFT_FILE = "composed.txt";

/** @param {Context} context */
export async function composeScreen({ catalogue, signal }) {
  const state = new FormState(catalogue, {
    key: "compose",
    commands: ["puzzles"],
    initial: { kind: "cardoku", grid: 7, level: "easy" },
    applies: (option, values) => appliesToKind(option, values.get("kind"), catalogue),
  });
  const [form, screen] = [new Form(state), new BoardScreen(signal)];
  const drafts = new DraftHistory(screen, signal, draw);
  /** @type {{composeBoard: ComposeBoard, boardKey: string} | undefined} */
  let current;

  /** Draw the current draft. Another kind, size or language needs a new board. */
  async function draw() {
    const [draft, language] = [drafts.history?.now, state.get("language")];
    if (!draft) return;
    const boardKey = String([draft.kind, draft.grid.length, language]);
    if (current?.boardKey === boardKey) return current.composeBoard.draw(draft);
    const board = await screen.run("Laying out the board…", "api/composing/board", {
      ...drafts.file,
      language,
    });
    if (!board) return;
    current = { composeBoard: new ComposeBoard(board, drafts, draft), boardKey };
    setChildren(screen.boardArea, current.composeBoard.element);
    await draw();
  }

  /** Start an empty grid. */
  function begin() {
    const { kind, grid } = state.request().options;
    newMenu.open = false;
    drafts.change("begin", { kind, grid });
  }

  /**
   * Start from a puzzle in a file.
   * @param {File} file
   */
  async function open(file) {
    const { content, name } = await attach(file);
    let failure;
    const number = Number(state.get("number")) || null;
    await drafts.change(
      "begin",
      { source: name, files: { [name]: content }, number },
      (error) => (failure = error),
    );
    if (failure) throw failure;
    openMenu.open = false;
  }

  /**
   * Download the draft as a PDF or a web page.
   * @param {string} format
   */
  function download(format) {
    // An error must not name this file, which the user has never seen.
    const { source, texts } = drafts.file;
    const options = { source, format, language: state.get("language"), paper: state.get("paper") };
    return screen.download({ command: "puzzles", options, texts }, "api/download", ({ message }) =>
      screen.showMessages(new AppError(message)),
    );
  }

  const newMenu = dropDown(
    "New",
    form.field("kind", { label: "Puzzle", help: "", control: kindMenu(state.bind("kind"), catalogue) }),
    form.field("grid", { control: optionMenu("grid", state) }),
    actionButton("plus", "Begin an empty grid", begin, "strong"),
  );
  const openMenu = dropDown(
    "Open",
    new Field(
      "Number",
      textBox(state.bind("number"), { inputmode: "numeric" }),
      "Which puzzle to take, if the file holds several.",
    ).element,
    dropZone({ what: "a puzzle file", accept: state.declared.get("source")?.accept ?? [] }, open),
  );
  screen.setToolbar(
    [
      newMenu,
      openMenu,
      form.field("language"),
      form.field("level", { label: "Level to aim for", control: optionMenu("level", state) }),
    ],
    actionButton(
      "shuffle",
      "Complete for me",
      () => drafts.change("complete", { level: state.get("level") }),
      "primary",
    ),
    [
      actionButton("download", "Save", () =>
        drafts.afterChanges(() => screen.download(drafts.file, "api/composing/save")),
      ),
      actionButton("download", "Download as a web page", () => drafts.afterChanges(() => download("html"))),
      actionButton("sheet", "Print", () => drafts.afterChanges(() => download("pdf"))),
    ],
  );

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const direction = undoDirection(event);
    if (direction && !(event.target instanceof HTMLInputElement)) drafts.step(direction);
  }

  document.addEventListener("keydown", onKeyDown, { signal });
  await loadBoardStyles();
  state.bind("language").watch(draw);
  if (drafts.history) drafts.refreshVerdict();
  else begin();
  return {
    title: "Compose",
    element: h("div", {}, h("h1", { class: "visually-hidden" }, "Compose"), screen.element),
  };
}

/** @typedef {{text: string, kind: string, grid: (string | null)[], cards: string[], clues: (string | null)[]}} Draft */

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

/** The drafts of a puzzle, with undo and redo, and the verdict on the current one. */
export class DraftHistory {
  /** @type {Verdict | null} Null while it is awaited. */
  verdict = null;
  #store = new Store("drafts", /** @type {Record<string, any>} */ ({}));
  /** @type {History<Draft> | undefined} */
  history;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #verdictCall = new AbortController();

  /**
   * @param {BoardScreen} screen
   * @param {AbortSignal} signal Aborts when the screen is left.
   * @param {() => void} onChange
   */
  constructor(screen, signal, onChange) {
    this.screen = screen;
    this.onChange = onChange;
    signal.addEventListener("abort", () => this.#verdictCall.abort());
    const { past } = this.#store.values;
    if (past) this.#startHistory(past.states[0]);
  }

  /** The current draft, as the source file of a request. */
  get file() {
    return { source: DRAFT_FILE, texts: { [DRAFT_FILE]: this.history?.now.text ?? "" } };
  }

  /**
   * Ask the server to change the draft. Changes are queued, so that each starts from the result of the one
   * before.
   * @param {string} route
   * @param {object} details
   * @param {(error: AppError) => void} [onError]
   */
  change(route, details, onError) {
    return this.#enqueue(async () => {
      const body = route === "begin" ? details : { ...this.file, ...details };
      const draft = await this.screen.run("Working on the puzzle…", `api/composing/${route}`, body, onError);
      if (draft) (this.history ?? this.#startHistory(draft)).change(draft);
    });
  }

  /**
   * Undo or redo a change.
   * @param {1 | -1} direction
   */
  step(direction) {
    return this.#enqueue(() => this.history?.step(direction));
  }

  /**
   * Run a function once every queued change is done.
   * @param {() => unknown} callback
   */
  afterChanges(callback) {
    return this.#queue.then(callback);
  }

  /**
   * Fetch the quick verdict, and then for an ambiguous puzzle the slower search for givens that would settle
   * it.
   */
  async refreshVerdict() {
    this.#verdictCall.abort();
    const { signal } = (this.#verdictCall = new AbortController());
    this.verdict = null;
    this.onChange();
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
      if (error) this.screen.showMessages(error);
    }
  }

  /** @param {() => unknown} change */
  #enqueue(change) {
    this.#queue = this.#queue.then(async () => {
      this.#verdictCall.abort();
      this.screen.showMessages(null);
      await change();
      if (this.history) this.refreshVerdict();
    });
    return this.#queue;
  }

  /** @param {Draft} first */
  #startHistory(first) {
    this.history = new History(first, this.#store.values.past, (past) => this.#store.set({ past }));
    return this.history;
  }
}
