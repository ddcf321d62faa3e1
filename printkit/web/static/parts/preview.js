/** The live page and the slip beside it. It follows a request, and keeps the last good page through a mistake. */

import { asProblem, call, Problem, saveFile, Stopped } from "../shell/api.js";
import { announce, h } from "../shell/dom.js";
import { counted } from "../shell/wording.js";
import { tally } from "./job-facts.js";
import { ProgressCard } from "./progress.js";
import { Slip } from "./slip.js";
import { Viewer } from "./viewer.js";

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
 * @property {string} [aid] A flag that helps on screen, and is left out of the download and the command.
 */

export class Preview {
  #progress = new ProgressCard(
    () => this.#cancel(),
    // An earlier mistake has been mended, or the work would not have got this far.
    () => this.element.dataset.state === "working" && this.#setup.explain?.(null, []),
  );
  #slip;
  #setup;
  #making = new AbortController();
  /** @type {AbortController | null} */
  #saving = null;
  /** @type {Request | null} */
  #request = null;
  #changedAt = -Infinity;
  #timer = 0;
  /** @type {Promise<unknown> | undefined} */
  #expected;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.viewer = new Viewer(setup.key, setup.firstPage ?? 1, () => this.#make());
    this.#slip = new Slip(this.viewer.miniature, () => this.download());
    this.extras = this.#slip.extras;
    const stage = h(
      "section",
      { class: "stage", "aria-label": "Preview" },
      this.viewer.element,
      this.#progress.element,
    );
    this.element = h("div", { class: "preview felt", "data-state": "working" }, stage, this.#slip.element);
    setup.signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {Request} request */
  show(request) {
    if (JSON.stringify(request) === JSON.stringify(this.#request)) return;
    const typing = performance.now() - this.#changedAt < TYPING_MS;
    this.#changedAt = performance.now();
    this.#request = structuredClone(request);
    this.#slip.showOutcome(
      this.#saving ? "The download was stopped, since you changed a choice." : undefined,
    );
    this.#stop();
    this.#setState("working");
    this.#timer = setTimeout(() => this.#make(), typing ? TYPING_MS : 0);
  }

  /**
   * The next request is still being worked out. Download waits for it.
   * @param {Promise<unknown>} work It ends once it has called `show` or `fail`.
   */
  expect(work) {
    [this.#expected, this.#request] = [work, null];
    clearTimeout(this.#timer);
    this.#making.abort();
    this.#setState("working");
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

  /** Move the focus to Download, or to what stands in its way. */
  focus() {
    this.#slip.focus();
  }

  /** Make the file from the choices as they are now, never from the page that happens to be in view. */
  async download() {
    await this.#expected;
    if (!this.#request || this.#saving || this.element.dataset.state === "stale") return;
    const { signal } = (this.#saving = new AbortController());
    this.#progress.start("Making your file…");
    this.#slip.download.classList.add("busy");
    try {
      const options = { ...this.#request.options, ...(this.#setup.aid && { [this.#setup.aid]: null }) };
      const file = await call(
        "api/download",
        { ...this.#request, options },
        {
          signal,
          onProgress: (each) => this.#progress.update(each),
        },
      );
      saveFile(file.name, file.url);
      this.#slip.showSaved(file);
      // Some warnings come only from drawing every page.
      if (this.job) this.#showJob({ ...this.job, warnings: file.warnings });
    } catch (error) {
      const problem = asProblem(error);
      if (problem) this.#showProblem(problem);
    } finally {
      this.#saving = null;
      this.#slip.download.classList.remove("busy");
      if (!signal.aborted) this.#progress.stop();
    }
  }

  async #make() {
    if (!this.#request || this.#setup.signal.aborted) return;
    clearTimeout(this.#timer);
    this.#making.abort();
    const { signal } = (this.#making = new AbortController());
    this.#setState("working");
    if (!this.#saving) this.#progress.start("Making the pages…");
    try {
      const show = this.viewer.place;
      /** @type {Job} */
      const job = await call(
        "api/preview",
        { ...this.#request, show },
        { signal, onProgress: (each) => this.#progress.update(each) },
      );
      const drawn = await this.viewer.show(job, show);
      if (signal.aborted) return;
      if (!drawn) throw new Problem({ message: "This page could not be drawn." });
      this.#showJob(job);
      this.#setState("ready");
      const warned = job.warnings.length ? `, with ${counted(job.warnings.length, "warning")}` : "";
      announce(`The preview is ready: ${tally(job)}${warned}.`);
      this.#setup.onJob?.(job);
    } catch (error) {
      const problem = asProblem(error);
      if (!problem || signal.aborted) return;
      this.#timer = setTimeout(
        () => this.#showProblem(problem),
        this.#changedAt + MISTAKE_MS - performance.now(),
      );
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
    if (this.element.dataset.state === "ready") this.#slip.showOutcome("Cancelled. Nothing was downloaded.");
    else this.#goStale("Cancelled before it was ready.", "Go on", () => this.#make());
    this.#slip.focus();
  }

  /** @param {Job} job */
  #showJob(job) {
    this.job = job;
    const aid = this.#setup.aid && ` --${this.#setup.aid.replaceAll("_", "-")}`;
    const command = aid ? job.command.replace(aid, "") : job.command;
    if (this.#request) this.#slip.showJob({ ...job, command }, this.#request);
    this.#setup.explain?.(null, job.warnings);
  }

  /** @param {Problem} problem */
  #showProblem(problem) {
    const field = problem instanceof Stopped ? undefined : this.#setup.explain?.(problem, []);
    if (field) this.#goStale(`${field.label}: ${problem.message}`, "Show me", () => field.focus());
    else
      this.#goStale(problem.located, "Try again", () => (this.#request ? this.#make() : location.reload()));
  }

  /**
   * @param {string} reason
   * @param {string} action
   * @param {() => void} onclick
   */
  #goStale(reason, action, onclick) {
    this.viewer.restore();
    this.#setState("stale");
    this.#slip.showHitch(reason, action, onclick);
    announce(reason);
  }

  /** @param {"working" | "ready" | "stale"} state */
  #setState(state) {
    this.element.dataset.state = state;
    this.#slip.showState(state);
  }
}
