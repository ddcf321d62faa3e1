/** The slip beside the page: Download, and either what the job takes or why there is none. */

import { fill, h, setAttribute } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { commandBox, givesPages, printingNotes, tally } from "./job-facts.js";

/** @import { Job, Request } from "../shell/types.js" */

/** @typedef {{name: string, url: string}} Link */

export class Slip {
  #tally = h("h2", { class: "tally" }, "One moment…");
  #hitch = h("div", { class: "hitch", hidden: true });
  #notes = h("div", { class: "stack of-job" });
  #command = h("div", { class: "command of-job" });
  #outcome = h("div", { class: "outcome", role: "status" });
  /** For a screen's own buttons, under Download. */
  extras = h("div", { class: "extras stack" });

  /**
   * @param {HTMLElement} miniature The page, for a phone's bar.
   * @param {() => void} onclick What Download does.
   */
  constructor(miniature, onclick) {
    this.download = h(
      "button",
      { type: "button", class: "button primary", onclick },
      icon("download"),
      "Download",
    );
    const bar = h("div", { class: "download-bar" }, miniature, this.#tally, this.#hitch, this.download);
    this.element = h(
      "section",
      { class: "slip panel", "aria-label": "Printing" },
      bar,
      this.#outcome,
      this.extras,
      this.#notes,
      this.#command,
    );
  }

  /**
   * @param {Job} job
   * @param {Request} request
   */
  showJob(job, request) {
    const likeness =
      !givesPages(request) && h("p", { class: "help" }, "The preview shows how the same thing would print.");
    fill(this.#tally, likeness ? "Ready" : tally(job));
    fill(this.#notes, printingNotes(job), likeness);
    fill(this.#command, commandBox(job, request.texts ?? {}));
  }

  /** @param {"working" | "ready" | "stale"} state */
  showState(state) {
    if (state !== "stale" && this.#hitch.contains(document.activeElement))
      queueMicrotask(() => this.download.focus());
    this.#hitch.hidden = state !== "stale";
    // The last good job's command must not pass for the present one.
    this.#command.inert = state !== "ready";
    setAttribute(this.download, "aria-disabled", state === "stale" ? "true" : null);
  }

  /**
   * Why there is nothing to download, and a button that helps.
   * @param {string} reason
   * @param {string} action
   * @param {() => void} onclick
   */
  showHitch(reason, action, onclick) {
    fill(
      this.#hitch,
      h("p", { tabindex: 0 }, reason),
      h("button", { type: "button", class: "button small", onclick }, action),
    );
  }

  /** @param {Link & {files: Link[]}} saved One file, or a zip of several. */
  showSaved({ name, files }) {
    const links = files.map((file) =>
      h("li", {}, h("a", { href: file.url, download: file.name }, file.name)),
    );
    const inside = files.length > 1 && [h("p", {}, "Or take them one by one:"), h("ul", {}, links)];
    fill(
      this.#outcome,
      h("p", { class: "saved" }, icon("tick"), h("span", {}, `Downloaded ${name}`)),
      inside,
    );
  }

  /** @param {string} [text] How a download ended, if not with a file. */
  showOutcome(text) {
    fill(this.#outcome, text);
  }

  focus() {
    (this.#hitch.hidden ? this.download : this.#hitch.querySelector("button"))?.focus();
  }
}
