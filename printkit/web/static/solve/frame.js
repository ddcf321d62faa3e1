/** What the two screens with a board share: a bar of choices over the felt, and work that may take long. */

import { notice } from "../parts/field.js";
import { ProgressCard } from "../parts/progress.js";
import { asProblem, call, saveFile } from "../shell/api.js";
import { fill, h, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { inPlainWords } from "../shell/wording.js";

/** @import { Problem } from "../shell/api.js" */
/** @import { Children } from "../shell/dom.js" */
/** @import { Warning } from "../shell/types.js" */

const STYLES = ["../../board/board.css", "frame.css"];

export function loadBoardStyles() {
  return Promise.all(STYLES.map((path) => loadStyles(new URL(path, import.meta.url))));
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [weight]
 */
export function action(name, label, onclick, weight = "") {
  return h("button", { type: "button", class: `button ${weight}`, onclick }, icon(name), label);
}

/**
 * A button that opens a panel of fields under itself.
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

export class Frame {
  #bar = h("div", { class: "board-bar" });
  #notices = h("div", { class: "board-notices", role: "alert" });
  /** @type {Map<string, AbortController>} The work in hand, by what it is doing. */
  #jobs = new Map();
  #progress = new ProgressCard(() => this.#cancel());
  stage = h("div", { class: "board-stage" });
  element = h(
    "div",
    { class: "board-screen" },
    this.#bar,
    h("div", { class: "felt" }, this.#notices, this.stage, this.#progress.element),
  );

  /** @param {AbortSignal} signal Of the screen. */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#cancel());
    this.element.addEventListener("dragenter", () => {
      this.#bar.querySelector("details:has(.drop-zone)")?.setAttribute("open", "");
    });
    this.element.addEventListener("pointerdown", ({ target }) =>
      this.closePanels(/** @type {Node} */ (target)),
    );
  }

  /** @param {Node | null} [inUse] A panel that holds this stays open. */
  closePanels(inUse = null) {
    for (const details of this.#bar.querySelectorAll("details")) details.open &&= details.contains(inUse);
  }

  /**
   * On a phone, all but the `main` button is folded away.
   * @param {Children} fields
   * @param {HTMLElement} main
   * @param {Children} actions
   */
  fillBar(fields, main, actions) {
    const unfold = action(
      "down",
      "Choices",
      () => unfold.setAttribute("aria-expanded", String(this.#bar.classList.toggle("unfolded"))),
      "unfold",
    );
    unfold.setAttribute("aria-expanded", "false");
    fill(
      this.#bar,
      unfold,
      h("div", { class: "bar-fields" }, fields),
      main,
      h("div", { class: "bar-actions" }, actions),
    );
  }

  /**
   * @param {Problem | null} problem
   * @param {Warning[]} [warnings]
   */
  explain(problem, warnings = []) {
    fill(
      this.#notices,
      problem && notice(problem.located, "error"),
      warnings.map(({ message }) => notice(inPlainWords(message), "warning")),
    );
  }

  /**
   * Call the server, in place of any work that is `doing` the same.
   * @param {string} doing
   * @param {string} path
   * @param {object} body
   * @param {(problem: Problem) => void} [onProblem]
   * @returns {Promise<any>} Undefined if it failed or was cancelled.
   */
  async work(doing, path, body, onProblem = (problem) => this.explain(problem)) {
    const job = new AbortController();
    this.#jobs.get(doing)?.abort();
    this.#jobs.set(doing, job);
    this.#progress.start(doing);
    try {
      const result = await call(path, body, {
        signal: job.signal,
        onProgress: (progress) => this.#progress.update(progress),
      });
      if (result.warnings) this.explain(null, result.warnings);
      return result;
    } catch (error) {
      const problem = asProblem(error);
      if (problem) onProblem(problem);
    } finally {
      if (this.#jobs.get(doing) === job) this.#jobs.delete(doing);
      if (!this.#jobs.size) this.#progress.stop();
    }
  }

  /**
   * @param {object} body
   * @param {string} [path]
   * @param {(problem: Problem) => void} [onProblem]
   */
  async download(body, path = "api/download", onProblem) {
    const file = await this.work("Making the file…", path, body, onProblem);
    if (file) saveFile(file.name, file.url);
  }

  #cancel() {
    for (const job of this.#jobs.values()) job.abort();
  }
}
