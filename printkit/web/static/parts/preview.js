/** The live page and the slip beside it. It follows a request, and keeps the last good page through a mistake. */

import { asProblem, call, saveFile, Stopped } from "../shell/api.js";
import { announce, fill, h, setAttribute } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { ProgressCard } from "./progress.js";
import { commandBox, printingNotes, tally } from "./slip.js";
import { Viewer } from "./viewer.js";

/** @import { Problem } from "../shell/api.js" */
/** @import { Job, Request, Warning } from "../shell/types.js" */

// A change that follows another this closely is typing, and waits for a pause.
const TYPING_MS = 250;
// Half-typed text is often wrong, so a mistake is pointed out only once it has stood this long.
const MISTAKE_MS = 500;

/**
 * @typedef {object} Setup
 * @property {string} key What the page in view is stored under.
 * @property {number} [firstPage] The page to open at.
 * @property {AbortSignal} signal The screen's.
 * @property {(problem: Problem | null, warnings: Warning[]) => {label: string, focus: () => void} | void} [explain]
 *   Shows a problem at its field and gives that field, or with null clears it.
 * @property {(job: Job) => void} [onJob]
 */

export class Preview {
  #progress = new ProgressCard(() => this.#cancel());
  #alert = h("div", { class: "stale-note panel", hidden: true });
  #tally = h("h2", { class: "tally" });
  #notes = h("div", { class: "stack of-job" });
  #command = h("div", { class: "command of-job" });
  #saved = h("p", { class: "saved", role: "status" });
  #download = h("button", { type: "button", class: "button primary", onclick: () => this.download() }, icon("download"), "Download");
  #setup;
  #making = new AbortController();
  /** @type {AbortController | null} */
  #saving = null;
  /** @type {Request | null} */
  #request = null;
  #changedAt = -Infinity;
  #timer = 0;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.viewer = new Viewer(setup.key, setup.firstPage ?? 1, () => this.#make());
    /** For a screen's own buttons, under Download. */
    this.extras = h("div", { class: "extras stack" });
    const status = h("div", { class: "status" }, this.#progress.element, this.#alert);
    const stage = h("section", { class: "stage", "aria-label": "Preview" }, this.viewer.element, status);
    const bar = h("div", { class: "download-bar" }, this.viewer.miniature, this.#tally, this.#download);
    const slip = h("section", { class: "slip panel", "aria-label": "Printing" }, bar, this.#saved, this.extras, this.#notes, this.#command);
    this.element = h("div", { class: "preview felt", "data-state": "working" }, stage, slip);
    setup.signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {Request} request */
  show(request) {
    if (JSON.stringify(request) === JSON.stringify(this.#request)) return;
    const typing = performance.now() - this.#changedAt < TYPING_MS;
    this.#changedAt = performance.now();
    this.#request = structuredClone(request);
    this.#stop();
    this.#setState("working");
    fill(this.#saved);
    this.#timer = setTimeout(() => this.#make(), typing ? TYPING_MS : 0);
  }

  /**
   * The screen has a problem of its own, and no request to make.
   * @param {Problem} problem
   */
  fail(problem) {
    this.#stop();
    this.#request = null;
    this.#showProblem(problem);
  }

  /** Make the file from the choices as they are now, never from the page that happens to be in view. */
  async download() {
    if (!this.#request || this.#saving || this.element.dataset.state === "stale") return;
    const { signal } = (this.#saving = new AbortController());
    this.#progress.start("Making your file…");
    this.#download.classList.add("busy");
    try {
      const file = await call("api/download", this.#request, { signal, onProgress: (each) => this.#progress.update(each) });
      saveFile(file.name, file.url);
      fill(this.#saved, icon("tick"), h("span", {}, `${file.name} is in your downloads.`));
      // Some warnings come only from drawing every page.
      if (this.job) this.#showJob({ ...this.job, warnings: file.warnings });
    } catch (error) {
      const problem = asProblem(error);
      if (problem) this.#showProblem(problem);
    } finally {
      this.#saving = null;
      this.#download.classList.remove("busy");
      if (!signal.aborted) this.#progress.stop();
    }
  }

  async #make() {
    if (!this.#request || this.#setup.signal.aborted) return;
    this.#stop();
    const { signal } = (this.#making = new AbortController());
    this.#setState("working");
    this.#progress.start("Making the pages…");
    try {
      const show = this.viewer.place;
      /** @type {Job} */
      const job = await call("api/preview", { ...this.#request, show }, { signal, onProgress: (each) => this.#progress.update(each) });
      await this.viewer.show(job, show);
      if (signal.aborted) return;
      this.#showJob(job);
      this.#setState("ready");
      const warned = job.warnings.length ? `, with ${counted(job.warnings.length, "warning")}` : "";
      announce(`The preview is ready: ${tally(job)}${warned}.`);
      this.#setup.onJob?.(job);
    } catch (error) {
      const problem = asProblem(error);
      if (!problem || signal.aborted) return;
      this.#timer = setTimeout(() => this.#showProblem(problem), this.#changedAt + MISTAKE_MS - performance.now());
    }
    if (!this.#saving) this.#progress.stop();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#making.abort();
    this.#saving?.abort();
    this.#progress.stop();
  }

  #cancel() {
    this.#stop();
    if (this.element.dataset.state === "ready") fill(this.#saved, "Cancelled. Nothing was downloaded.");
    else this.#goStale("Cancelled.", "Go on", () => this.#make());
    (this.#alert.querySelector("button") ?? this.#download).focus();
  }

  /** @param {Job} job */
  #showJob(job) {
    this.job = job;
    fill(this.#tally, tally(job));
    fill(this.#notes, printingNotes(job));
    fill(this.#command, commandBox(job, this.#request?.texts ?? {}));
    this.#setup.explain?.(null, job.warnings);
  }

  /** @param {Problem} problem */
  #showProblem(problem) {
    const field = problem instanceof Stopped ? undefined : this.#setup.explain?.(problem, []);
    if (field) this.#goStale(`“${field.label}” needs another look.`, "Show me", () => field.focus());
    else this.#goStale(problem.located, "Try again", () => (this.#request ? this.#make() : location.reload()));
    if (field) announce(`${field.label}: ${problem.located}`);
  }

  /**
   * @param {string} reason
   * @param {string} action
   * @param {() => void} onclick
   */
  #goStale(reason, action, onclick) {
    this.viewer.restore();
    this.#setState("stale");
    const words = h("p", {}, h("b", {}, reason), h("span", {}, " The preview is out of date."));
    fill(this.#alert, words, h("button", { type: "button", class: "button small", onclick }, action));
    announce(reason);
  }

  /** @param {"working" | "ready" | "stale"} state */
  #setState(state) {
    this.element.dataset.state = state;
    this.#alert.hidden = state !== "stale";
    if (state !== "stale") fill(this.#alert);
    // What is said of the last good job must not pass for the present one.
    this.#command.inert = state !== "ready";
    setAttribute(this.#download, "aria-disabled", state === "stale" ? "true" : null);
  }
}
