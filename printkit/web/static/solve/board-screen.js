/** What Solve and Compose share: a toolbar over the board, its menus, and calls that show their progress. */

import { callServer, saveFile, ServerStoppedError, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { actionButton, h, icon, loadStyles, setChildren } from "../core/dom.js";
import { choiceLabel } from "../core/labels.js";
import { withSubject } from "../core/notices.js";
import { t } from "../core/words.js";
import { noticeBox, selectBox } from "../forms/controls.js";
import { ProgressPanel } from "../preview/progress.js";

/** @import { AppError } from "../core/api.js" */
/** @import { Children } from "../core/dom.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Notice } from "../core/types.js" */
/** @import { FormState } from "../forms/state.js" */

const STYLESHEETS = ["../../board/board.css", "board-screen.css"];
const BRIEF_MS = 5000;

export function loadBoardStyles() {
  return Promise.all(STYLESHEETS.map((path) => loadStyles(new URL(path, import.meta.url))));
}

/**
 * Build a button that opens a panel of fields under itself.
 * @param {string} label
 * @param {...Children} fields
 */
export function dropDown(label, ...fields) {
  const summary = h("summary", { class: "button" }, label, icon("down"));
  const details = h(
    "details",
    { class: "drop-down" },
    summary,
    h("div", { class: "panel fields" }, ...fields),
  );
  details.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    details.open = false;
    summary.focus();
  });
  return details;
}

export class BoardScreen {
  #toolbar = h("div", { class: "toolbar" });
  #notices = h("div", { class: "board-notices", role: "alert" });
  /** @type {Map<string, AbortController>} The calls under way, by their description. */
  #calls = new Map();
  /** @type {AppError | null} */ #error = null;
  #failed = ""; // the description of the call whose error is shown
  #progress = new ProgressPanel(() => this.#cancel());
  #brief = h("div", { class: "board-brief", role: "status" });
  /** The place for what there is to say about saving. */
  saving = h("div", { class: "board-saving", role: "alert" });
  boardArea = h("div", { class: "board-area" });
  element = h(
    "div",
    { class: "board-screen" },
    this.#toolbar,
    this.saving,
    h("div", { class: "stage" }, this.#notices, this.boardArea, this.#progress.element, this.#brief),
  );

  /** @param {AbortSignal} signal Aborts when the screen is left. */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#cancel());
    onReconnect(() => this.#error instanceof ServerStoppedError && this.showMessages(null), signal);
    this.element.addEventListener("dragenter", () => {
      this.#toolbar.querySelector("details:has(.drop-zone)")?.setAttribute("open", "");
    });
    this.element.addEventListener("pointerdown", ({ target }) =>
      this.closePanels(/** @type {Node} */ (target)),
    );
  }

  /**
   * Close the toolbar's drop-down panels.
   * @param {Node | null} [inUse] A panel that holds this stays open.
   */
  closePanels(inUse = null) {
    for (const details of this.#toolbar.querySelectorAll("details")) details.open &&= details.contains(inUse);
  }

  /**
   * Fill the toolbar. On a phone, all but `main` is collapsed.
   * @param {Children} fields
   * @param {Children} main
   * @param {Children} actions
   */
  setToolbar(fields, main, actions) {
    const toggle = actionButton(
      "down",
      t("Choices"),
      () => toggle.setAttribute("aria-expanded", String(this.#toolbar.classList.toggle("expanded"))),
      "toolbar-toggle",
    );
    toggle.setAttribute("aria-expanded", "false");
    setChildren(
      this.#toolbar,
      toggle,
      h("div", { class: "toolbar-fields" }, fields),
      main,
      h("div", { class: "toolbar-actions" }, actions),
    );
  }

  /**
   * Show an error and warnings above the board.
   * @param {AppError | null} error
   * @param {Notice[]} [warnings]
   */
  showMessages(error, warnings = []) {
    [this.#error, this.#failed] = [error, ""];
    setChildren(
      this.#notices,
      error && noticeBox(error.withPlace, "error"),
      warnings.map((warning) => noticeBox(withSubject(warning), "warning")),
    );
  }

  /**
   * Show a sentence over the screen for a few seconds.
   * @param {string} text
   */
  showBriefly(text) {
    const notice = noticeBox(text, "good");
    setChildren(this.#brief, notice);
    setTimeout(() => notice.remove(), BRIEF_MS);
  }

  /**
   * Call the server with a progress bar, cancelling any earlier call that is `doing` the same.
   * @param {string} doing
   * @param {string} path
   * @param {object} body
   * @param {(error: AppError) => void} [onError]
   * @returns {Promise<any>} Undefined if it failed or was cancelled.
   */
  async run(doing, path, body, onError = (error) => this.showMessages(error)) {
    const controller = new AbortController();
    this.#calls.get(doing)?.abort();
    this.#calls.set(doing, controller);
    this.#progress.start(doing);
    try {
      const result = await callServer(path, body, {
        signal: controller.signal,
        onProgress: (progress) => this.#progress.update(progress),
      });
      if (result?.warnings) this.showMessages(null, result.warnings);
      else if (this.#failed === doing) this.showMessages(null);
      return result;
    } catch (caught) {
      const error = toAppError(caught);
      if (!error) return;
      onError(error);
      this.#failed = doing;
    } finally {
      if (this.#calls.get(doing) === controller) this.#calls.delete(doing);
      if (!this.#calls.size) this.#progress.stop();
    }
  }

  /**
   * Have the server make a file, and download it.
   * @param {object} body
   * @param {string} [path]
   * @param {(error: AppError) => void} [onError]
   */
  async download(body, path = "api/download", onError) {
    const file = await this.run(t("Making the file…"), path, body, onError);
    if (file) saveFile(file.name, file.url);
  }

  #cancel() {
    for (const controller of this.#calls.values()) controller.abort();
  }
}

/**
 * Build the drop-down list of kinds of puzzle.
 * @param {Binding} binding
 * @param {Catalogue} catalogue
 */
export function kindMenu(binding, catalogue) {
  const kinds = catalogue.games.filter(({ command }) => command === "puzzles");
  return selectBox(
    binding,
    kinds.map(({ name, title }) => ({ value: name, label: title })),
  );
}

/**
 * Build the drop-down list of grid sizes or levels.
 * @param {"grid" | "level"} option
 * @param {FormState} state
 */
export function optionMenu(option, state) {
  // One puzzle has one level.
  const values = (state.declared.get(option)?.choices ?? []).filter((value) => value !== "mixed");
  return selectBox(
    { ...state.bind(option), get: () => [state.get(option)].flat()[0] },
    values.map((value) => ({ value, label: choiceLabel(option, value) })),
  );
}
