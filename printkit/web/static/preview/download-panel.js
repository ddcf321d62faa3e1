/** The panel beside the page: Download, printing notes and the equivalent command, or else the error. */

import { saveFile } from "../core/api.js";
import { actionButton, announce, h, icon, setAttribute, setChildren } from "../core/dom.js";
import { noticeText, withSubject } from "../core/notices.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { baseName } from "../forms/files.js";

/** @import { Job, Request } from "../core/types.js" */

const COPIED_MS = 2000;
// Notes on what to give the next run are for a terminal: here the screen itself holds those choices.
const TERMINAL_NOTE_CODES = ["sheets.seed", "deals.seed", "decks.read_calibration"];

/** @typedef {{name: string, url: string}} Link */

export class DownloadPanel {
  #pageCount = h("h2", { class: "page-count" }, t("One moment…"));
  #error = h("div", { class: "download-error", hidden: true });
  #notes = h("div", { class: "stack job-details" });
  #command = h("div", { class: "command job-details" });
  #status = h("div", { class: "download-status", role: "status" });
  /** For a screen's own buttons, under Download. */
  extras = h("div", { class: "extras stack" });

  /**
   * @param {HTMLElement} miniPage The page, for a phone's bar.
   * @param {() => void} onclick What Download does.
   */
  constructor(miniPage, onclick) {
    this.download = actionButton("download", t("Download"), onclick, "primary");
    const bar = h("div", { class: "download-bar" }, miniPage, this.#pageCount, this.#error, this.download);
    this.element = h(
      "section",
      { class: "download-panel panel", "aria-label": t("Printing") },
      bar,
      this.#status,
      this.extras,
      this.#notes,
      this.#command,
    );
  }

  /**
   * Show a job's length, notes and command.
   * @param {Job} job
   * @param {Request} request
   * @param {string} [folder] That of its project, once it has one.
   */
  showJob(job, request, folder) {
    const formatNote =
      !downloadsPages(request) &&
      h("p", { class: "help" }, t("The preview shows how the same thing would print."));
    setChildren(this.#pageCount, formatNote ? t("Ready") : describeLength(job));
    setChildren(this.#notes, printingNotes(job), formatNote);
    setChildren(this.#command, commandBox(job, request.texts ?? {}, folder));
  }

  /** Forget the last job, whose length and notes are not those of the one being made. */
  clearJob() {
    setChildren(this.#pageCount, t("One moment…"));
    setChildren(this.#notes);
    setChildren(this.#command);
  }

  /** @param {"working" | "ready" | "stale"} state */
  showState(state) {
    if (state !== "stale" && this.#error.contains(document.activeElement))
      queueMicrotask(() => this.download.focus());
    this.#error.hidden = state !== "stale";
    // The last good job's command must not pass for the present one.
    this.#command.inert = state !== "ready";
    setAttribute(this.download, "aria-disabled", state === "stale" ? "true" : null);
  }

  /**
   * Show why there is nothing to download, with a button that helps.
   * @param {string} reason
   * @param {string} buttonLabel
   * @param {() => void} onclick
   */
  showError(reason, buttonLabel, onclick) {
    setChildren(
      this.#error,
      h("p", { tabindex: 0 }, reason),
      h("button", { type: "button", class: "button small", onclick }, buttonLabel),
    );
  }

  /**
   * Show what was downloaded.
   * @param {Link & {files: Link[], kept?: boolean}} saved One file, or a zip of several.
   */
  showSaved({ name, files, kept }) {
    const links = files.map((file) =>
      h("li", {}, h("a", { href: file.url, download: file.name }, file.name)),
    );
    const fileLinks = files.length > 1 && [h("p", {}, t("Or take them one by one:")), h("ul", {}, links)];
    setChildren(
      this.#status,
      h("p", { class: "saved" }, icon("tick"), h("span", {}, t("Downloaded {name}", { name }))),
      kept && h("p", { class: "help" }, t("There is a copy in the project's output folder.")),
      fileLinks,
    );
  }

  /** @param {string} [text] How a download ended, if not with a file. */
  showStatus(text) {
    setChildren(this.#status, text);
  }

  focus() {
    (this.#error.hidden ? this.download : this.#error.querySelector("button"))?.focus();
  }
}

/**
 * Return a job's length in sheets or pages.
 * @param {Job} job
 */
export function describeLength({ sheets, documents }) {
  // A print service does not count its cover as a page.
  const pages = documents.reduce((sum, each) => sum + (each.part === "cover" ? 0 : each.pages), 0);
  if (sheets) return t({ one: "1 sheet", other: "{count} sheets" }, { count: sheets });
  return pages ? t({ one: "1 page", other: "{count} pages" }, { count: pages }) : t("Ready");
}

/**
 * Check whether a request downloads the previewed pages, and not another format such as text.
 * @param {Request} request
 */
function downloadsPages({ options }) {
  return !options.export && ["pdf", "png"].includes(options.format ?? "pdf");
}

/**
 * Build a job's warnings, printing notes and checklist.
 * @param {Job} job
 */
function printingNotes({ notes: allNotes, warnings, checklist, sheets }) {
  const notes = allNotes.filter((note) => !TERMINAL_NOTE_CODES.includes(note.code));
  const checks = checklist.map(({ fact, met }) =>
    h(
      "li",
      { class: met ? "met" : "unmet" },
      icon(met ? "tick" : "cross"),
      h("span", { class: "visually-hidden" }, met ? t("Met:") : t("Not met:"), " "),
      noticeText(fact),
    ),
  );
  return [
    ...warnings.map((warning) => noticeBox(withSubject(warning), "warning")),
    notes.length > 0 && h("h3", {}, sheets ? t("How to print it") : t("What you get")),
    notes.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        notes.map((note) => h("li", {}, noticeText(note))),
      ),
    checks.length > 0 && h("h3", {}, t("The service's checklist")),
    checks.length > 0 && h("ul", { class: "checklist" }, checks),
  ];
}

/**
 * Let a quoted value run in its own direction, without adding characters that would be copied.
 * @param {string} piece
 */
function isolateQuoted(piece) {
  return piece.split(/(['"].*['"])/s).map((part, index) => (index % 2 ? h("bdi", {}, part) : part));
}

/**
 * Build the box that shows the command which makes the same file, with a Copy button.
 * @param {Job} job
 * @param {Record<string, string>} texts The files that the app supplied, which a user may not have.
 * @param {string} [folder]
 */
function commandBox({ commandLine, needs }, texts, folder) {
  const pieces = commandLine.map(({ text }, index) => (index < commandLine.length - 1 ? `${text} ` : text));
  // Lines break between flags where they can, and not between a flag and its value.
  const code = h(
    "code",
    {},
    pieces.map((piece) => h("span", {}, isolateQuoted(piece))),
  );
  const button = h(
    "button",
    { type: "button", class: "button quiet small", "aria-label": t("Copy the command") },
    icon("copy"),
    t("Copy"),
  );
  button.addEventListener("click", async () => {
    const copied = await navigator.clipboard.writeText(pieces.join("")).then(
      () => true,
      () => false,
    );
    if (!copied) getSelection()?.selectAllChildren(code);
    setChildren(button, icon("tick"), copied ? t("Copied") : t("Selected"));
    announce(copied ? t("Copied.") : t("The command is selected, for you to copy."));
    setTimeout(() => setChildren(button, icon("copy"), t("Copy")), COPIED_MS);
  });
  const needed = needs.map((name) => {
    const onclick = () => saveFile(baseName(name), new Blob([texts[name]]));
    const attributes = { type: "button", class: "link", title: t("Download it"), onclick };
    return h("li", {}, name in texts ? h("button", attributes, name) : name);
  });
  const where = [
    needs.length > 0 && h("div", { class: "help" }, t("Run it in a folder that holds:"), h("ul", {}, needed)),
    folder && h("div", { class: "help project-folder" }, t("This project's folder is:"), h("p", {}, folder)),
  ];
  return [h("div", { class: "row" }, h("h3", {}, t("The same, as a command")), button), code, ...where];
}
