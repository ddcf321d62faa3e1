/** The live preview: the page viewer and the download panel. After an error it keeps the last good page. */

import { AppError, callServer, saveFile, ServerStoppedError, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { actionButton, announce, h } from "../core/dom.js";
import { isAboutProject, isSame } from "../core/project.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { describeLength, DownloadPanel } from "./download-panel.js";
import { ProgressPanel } from "./progress.js";
import { Viewer } from "./viewer.js";

/** @import { Project } from "../core/project.js" */
/** @import { Job, Request, Notice } from "../core/types.js" */

// A change that follows another this closely is typing, and waits for a pause.
const TYPING_MS = 250;
// Half-typed text is often wrong, so an error is shown only once it has lasted this long.
const ERROR_DELAY_MS = 500;

/**
 * @typedef {object} PreviewSetup
 * @property {string} key The key that the page in view is stored under.
 * @property {Project} [project] A download is made from its folder, and kept there too.
 * @property {number} [firstPage] The page to open at.
 * @property {AbortSignal} signal Aborts when the screen is left.
 * @property {(error: AppError | null, warnings: Notice[]) => {label: string, focus: () => void} | void} [showMessages]
 *   Shows an error at its field and returns that field. Null clears it.
 * @property {(notice: Notice) => Notice} [reword] Puts a notice in the screen's own terms, before it is shown.
 * @property {() => unknown} [choices] Any that the user makes in a file, and not in the options.
 * @property {() => string} [editedFile] The one whose places the screen's own labels name.
 * @property {(job: Job) => void} [onJob]
 * @property {string} [previewOnlyFlag] A flag that helps on screen, and is left out of the download and the command.
 */

export class Preview {
  #progress = new ProgressPanel(
    () => this.#cancel(),
    () => {
      if (this.element.dataset.state !== "working") return;
      // Any earlier error has been fixed, or the work would not have got this far.
      this.#setup.showMessages?.(null, []);
      this.#panel.clearJob();
    },
  );
  #panel;
  #setup;
  #previewCall = new AbortController();
  /** @type {AbortController | null} */
  #downloadCall = null;
  /** @type {Request | null} */
  #request = null;
  /** @type {unknown} */
  #choices;
  #changedAt = -Infinity;
  #timer = 0;
  #isCancelled = false;
  /** @type {Promise<unknown> | undefined} */
  #pendingRequest;
  /** @type {Map<string, Promise<void>>} The long calls that are being made or waiting, in order, by name. */
  #turns = new Map();

  /** @param {PreviewSetup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.project = setup.project;
    this.viewer = new Viewer(setup.key, setup.firstPage ?? 1, () => this.#refresh());
    this.#panel = new DownloadPanel(this.viewer.miniPage, () => this.download());
    this.extras = this.#panel.extras;
    const pageArea = h(
      "section",
      { class: "page-area", "aria-label": t("Preview") },
      this.viewer.element,
      this.#progress.element,
    );
    this.element = h(
      "div",
      { class: "preview stage", "data-state": "working" },
      pageArea,
      this.#panel.element,
    );
    setup.signal.addEventListener("abort", () => {
      this.#stop({ keepsDownload: true });
      if (this.#downloadCall) backgroundWork().append(this.#progress.element);
    });
    onReconnect(() => this.element.dataset.state === "stale" && this.#refresh(), setup.signal);
    let damage = this.project?.damage?.withPlace;
    this.project?.watch(() => {
      if (damage === this.project?.damage?.withPlace) return;
      damage = this.project?.damage?.withPlace;
      this.#refresh();
    });
  }

  /**
   * Preview a request, unless it is already in view.
   * @param {Request} request
   */
  show(request) {
    if (JSON.stringify(request) === JSON.stringify(this.#request)) return;
    const typing = performance.now() - this.#changedAt < TYPING_MS;
    // Saving a project, and making its files, change the request but none of its choices.
    const choices = [request.command, request.options, this.#setup.choices?.()];
    const isSameChoices = isSame(choices, this.#choices);
    if (!isSameChoices) [this.#choices, this.#changedAt] = [choices, performance.now()];
    this.#request = structuredClone(request);
    // A save that ends after Cancel was pressed must not start the work again.
    if (this.#isCancelled && isSameChoices) return;
    this.#isCancelled = false;
    if (!isSameChoices)
      this.#panel.showStatus(
        this.#downloadCall ? t("The download was stopped, since you changed a choice.") : undefined,
      );
    this.#stop({ keepsDownload: isSameChoices });
    this.#setState("working");
    this.#timer = setTimeout(() => this.#refresh(), typing && !isSameChoices ? TYPING_MS : 0);
  }

  /**
   * Mark the preview as busy while the screen prepares its next request. Download waits for it.
   * @param {Promise<unknown>} work It ends once it has called `show` or `fail`.
   */
  waitFor(work) {
    [this.#pendingRequest, this.#request] = [work, null];
    clearTimeout(this.#timer);
    this.#previewCall.abort();
    if (!this.#isCancelled) this.#setState("working");
  }

  /**
   * Show an error that the screen found itself, in place of a request.
   * @param {AppError} error
   */
  fail(error) {
    this.#stop();
    this.#request = null;
    this.#showError(error);
  }

  /** Focus the Download button, or the error's button if there is an error. */
  focus() {
    this.#panel.focus();
  }

  /** Make and download the file. It comes from the latest request, never from the page in view. */
  download() {
    return this.#inTurn("download", async () => {
      const doing = t("Making your file…");
      // A request with files of its own shows a sample, which is nothing to keep.
      const isKept = this.project && !this.#request?.files;
      const file = await (isKept
        ? this.#runOnProject(doing, "api/project/download")
        : this.#run(doing, "api/download", async () => this.#request ?? {}));
      if (!file) return;
      saveFile(file.name, file.url);
      this.#panel.showSaved(file);
      // Some warnings come only from drawing every page.
      if (this.job) this.#showJob({ ...this.job, warnings: file.warnings });
    });
  }

  /**
   * Have the server change the project, and read it again. A download waits for that.
   * @param {string} doing
   * @param {string} path
   * @param {object} more For the call's body.
   */
  changeProject(doing, path, more) {
    return this.#inTurn(path, async () => {
      this.#panel.showStatus();
      if (await this.#runOnProject(doing, path, more)) await this.project?.save().catch(toAppError);
    });
  }

  /**
   * Do some work after any that was asked for earlier, unless it is cancelled meanwhile. A second press adds nothing.
   * @param {string} name
   * @param {() => Promise<void>} work
   */
  async #inTurn(name, work) {
    if (this.#turns.has(name)) return;
    /** @type {Promise<void>} */
    const turn = Promise.allSettled(this.#turns.values()).then(async () => {
      await this.#whenRequested();
      if (this.#turns.get(name) === turn) await work();
    });
    this.#turns.set(name, turn);
    await turn.finally(() => this.#turns.get(name) === turn && this.#turns.delete(name));
  }

  /**
   * Save the project, and have the server work on its folder. Return the result, if it ends with one.
   * @param {string} doing
   * @param {string} path
   * @param {object} [more] For the call's body.
   */
  #runOnProject(doing, path, more) {
    return this.#run(doing, path, async () => {
      await this.project?.save();
      return { project: this.project?.id, ...more };
    });
  }

  async #whenRequested() {
    for (let work; work !== this.#pendingRequest;) await (work = this.#pendingRequest);
  }

  /**
   * Make a long call, with its progress and its error, unless the choices are wrong.
   * @param {string} doing
   * @param {string} path
   * @param {() => Promise<object>} getBody
   */
  async #run(doing, path, getBody) {
    if (!this.#request || this.element.dataset.state === "stale") return null;
    const { signal } = (this.#downloadCall = new AbortController());
    const left = this.#setup.signal;
    if (left.aborted) backgroundWork().append(this.#progress.element);
    this.#progress.start(doing);
    this.#panel.download.classList.add("busy");
    try {
      return await callServer(path, await getBody(), {
        signal,
        onProgress: (each) => this.#progress.update(each),
      });
    } catch (caught) {
      const error = toAppError(caught);
      if (error && left.aborted) showInBackground(error);
      else if (error) this.#showError(error);
      return null;
    } finally {
      this.#downloadCall = null;
      this.#panel.download.classList.remove("busy");
      if (!signal.aborted) this.#progress.stop();
      if (left.aborted) this.#progress.element.remove();
    }
  }

  /** Ask the server for the latest request's preview, and show it. */
  async #refresh() {
    if (!this.#request || this.#setup.signal.aborted) return;
    this.#isCancelled = false;
    clearTimeout(this.#timer);
    this.#previewCall.abort();
    const { signal } = (this.#previewCall = new AbortController());
    this.#setState("working");
    if (!this.#downloadCall) this.#progress.start(t("Making the pages…"));
    try {
      if (this.project?.damage) throw this.project.damage;
      const view = this.viewer.position;
      /** @type {Job} */
      const job = await callServer(
        "api/preview",
        { ...this.#request, view },
        { signal, onProgress: (each) => this.#progress.update(each) },
      );
      const drawn = await this.viewer.show(job, view);
      if (signal.aborted) return;
      if (!drawn) throw new AppError(t("This page could not be drawn."));
      this.#showJob(job);
      this.#setState("ready");
      const [length, count] = [describeLength(job), job.warnings.length];
      announce(
        count
          ? t(
              {
                one: "The preview is ready: {length}, with 1 warning.",
                other: "The preview is ready: {length}, with {count} warnings.",
              },
              { length, count },
            )
          : t("The preview is ready: {length}.", { length }),
      );
      this.#setup.onJob?.(job);
    } catch (caught) {
      const error = toAppError(caught);
      if (!error || signal.aborted) return;
      this.#timer = setTimeout(
        () => this.#showError(error),
        this.#changedAt + ERROR_DELAY_MS - performance.now(),
      );
    }
    if (!this.#downloadCall) this.#progress.stop();
  }

  #stop({ keepsDownload = false } = {}) {
    clearTimeout(this.#timer);
    this.#previewCall.abort();
    if (keepsDownload && this.#downloadCall) return;
    this.#downloadCall?.abort();
    this.#progress.stop();
  }

  #cancel() {
    this.#stop();
    this.#turns.clear();
    this.#isCancelled = this.element.dataset.state !== "ready";
    if (!this.#isCancelled) this.#panel.showStatus(t("Cancelled. Nothing was downloaded."));
    else this.#markStale(t("Cancelled before it was ready."), t("Go on"), () => this.#refresh());
    this.#panel.focus();
  }

  /** @param {Job} made */
  #showJob(made) {
    this.job = made;
    const { reword = (notice) => notice } = this.#setup;
    const job = { ...made, notes: made.notes.map(reword), warnings: made.warnings.map(reword) };
    const commandLine = job.commandLine.filter(({ option }) => option !== this.#setup.previewOnlyFlag);
    if (this.#request)
      this.#panel.showJob({ ...job, commandLine }, this.#request, this.#setup.project?.folder);
    this.#setup.showMessages?.(null, job.warnings);
  }

  /** @param {AppError} caught */
  #showError(caught) {
    const error = new AppError(this.#setup.reword?.(caught.notice) ?? caught.notice);
    const hasNoField = caught instanceof ServerStoppedError || isAboutProject(caught);
    const field = hasNoField ? undefined : this.#setup.showMessages?.(error, []);
    const { file, line, place } = error.notice;
    const placeInFile = line && file !== this.#setup.editedFile?.() && place;
    if (field)
      this.#markStale(
        t("{subject}: {text}", { subject: placeInFile || field.label, text: error.message }),
        t("Show me"),
        () => field.focus(),
      );
    else
      this.#markStale(error.withPlace, t("Try again"), () =>
        this.#request ? this.#refresh() : location.reload(),
      );
  }

  /**
   * Mark the page as out of date, with the reason and a button that helps.
   * @param {string} reason
   * @param {string} buttonLabel
   * @param {() => void} onclick
   */
  #markStale(reason, buttonLabel, onclick) {
    this.viewer.restore();
    this.#setState("stale");
    this.#panel.showError(reason, buttonLabel, onclick);
    // On a phone the error lies over the form, and must not cover what is being typed.
    if (document.activeElement?.matches("input")) document.activeElement.scrollIntoView({ block: "nearest" });
    announce(reason);
  }

  /** @param {"working" | "ready" | "stale"} state */
  #setState(state) {
    this.element.dataset.state = state;
    this.#panel.showState(state);
  }
}

/** Return the corner of the window that shows work whose screen has been left. */
function backgroundWork() {
  return (
    document.querySelector(".background-work") ??
    document.body.appendChild(h("aside", { class: "background-work", "aria-label": t("Downloads") }))
  );
}

/** @param {AppError} error Why a download failed, after its screen was left. */
function showInBackground(error) {
  const close = actionButton("cross", t("Close"), () => element.remove(), "small");
  const text = `${t("Nothing was downloaded.")}\n${error.withPlace}`;
  const element = h("div", { class: "progress panel", role: "alert" }, noticeBox(text, "error"), close);
  backgroundWork().append(element);
}
