/** The first screen's list of the user's projects, and all that can be done to one as a whole. */

import { AppError, callServer, saveFile, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { actionButton, h, icon, setChildren } from "../core/dom.js";
import { withPlace } from "../core/notices.js";
import { saveUnsaved } from "../core/project.js";
import { locale, t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { fan, thumbnailAt } from "../preview/thumbnails.js";
import { ask } from "./home-dialog.js";

/** @import { Catalogue, Notice } from "../core/types.js" */

/**
 * @typedef {object} Listed
 * @property {string} name
 * @property {number} changed In seconds since 1970.
 * @property {string | null} [title]
 * @property {string} [command]
 * @property {unknown} [subject] Its game, or its kind of puzzle.
 * @property {unknown} [screen]
 * @property {Notice} [problem] Why it cannot be opened.
 */
/** @typedef {{key: string, name: string, deleted: number}} Deleted */
/** @typedef {{folder: string, total: number, found: number, projects: Listed[], deleted: Deleted[]}} Listing */

const FIRST_COUNT = 6;
const MORE_COUNT = 24;

/** The section "Your projects". It is hidden while it has nothing to show. */
export class ProjectList {
  #catalogue;
  #count = FIRST_COUNT;
  #loading = new AbortController();
  /** @type {Map<string, HTMLElement>} By all that each shows, so that its picture is not loaded again. */
  #tiles = new Map();
  #shownDeleted = "";

  #heading = h("h2", { id: "projects", tabindex: -1 }, t("Your projects"));
  #search = h("input", {
    type: "search",
    class: "input",
    placeholder: t("Find a project"),
    "aria-label": t("Find a project"),
    oninput: () => this.refresh(),
  });
  #message = h("div", { class: "project-message", role: "status" });
  #list = h("ul", { class: "project-tiles" });
  #empty = h("p", { class: "muted" });
  #more = actionButton("down", t("Show more"), () => this.#showMore(), "small");
  #deleted = h("details", { class: "deleted-projects" });
  #place = h("p", { class: "project-place muted" });

  /**
   * @param {Catalogue} catalogue
   * @param {AbortSignal} signal
   */
  constructor(catalogue, signal) {
    this.#catalogue = catalogue;
    this.folder = "";
    this.element = h(
      "section",
      { class: "container projects", "aria-labelledby": "projects", hidden: true },
      h("div", { class: "projects-heading" }, this.#heading, this.#search, this.importButton("small")),
      this.#message,
      this.#list,
      this.#empty,
      h("div", { class: "projects-foot" }, this.#more, this.#place),
      this.#deleted,
    );
    // Another tab or program may have changed them meanwhile.
    addEventListener("focus", () => this.refresh(), { signal });
    onReconnect(() => {
      this.#message.querySelector(".error")?.remove();
      this.load();
    }, signal);
    addEventListener("click", (event) => this.#closeMenus(event.target), { signal });
  }

  /** Show the projects, and then any change that the last screen was still saving. */
  async load() {
    const saving = saveUnsaved();
    await this.refresh();
    saving.then((hasSaved) => (hasSaved ? this.refresh() : undefined));
  }

  /** Show the projects as they are on disk. */
  async refresh() {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    try {
      const wanted = { count: this.#count, search: this.#search.value };
      this.#show(await callServer("api/projects/list", wanted, { signal }));
    } catch (caught) {
      const error = toAppError(caught);
      // The banner tells of a server that has stopped.
      if (error?.notice.code) this.say(error.withPlace, "error");
    }
  }

  /**
   * Build a button that chooses zips to import.
   * @param {string} className
   */
  importButton(className) {
    const input = h("input", { type: "file", accept: ".zip", multiple: true, hidden: true });
    input.addEventListener("change", () => {
      this.importZips([...(input.files ?? [])]);
      input.value = "";
    });
    return h(
      "span",
      {},
      input,
      actionButton("upload", t("Import a project"), () => input.click(), className),
    );
  }

  /** @param {File[]} zips */
  async importZips(zips) {
    const boxes = [];
    for (const zip of zips) {
      this.say(t("Importing “{name}”…", { name: zip.name }), "good");
      try {
        const [first, ...others] = await callServer(
          `api/projects/import?${new URLSearchParams({ name: zip.name })}`,
          zip,
        );
        const total = others.length + 1;
        const text =
          total > 1
            ? t("Imported {total} projects from “{name}”.", { total, name: zip.name })
            : t("Imported “{name}”.", { name: first });
        boxes.push(noticeBox(text, "good"));
      } catch (caught) {
        boxes.push(noticeBox(toAppError(caught)?.message ?? "", "error"));
      }
    }
    setChildren(this.#message, boxes);
    this.#search.value = "";
    await this.refresh();
  }

  /**
   * Show a message above the projects, in place of the last.
   * @param {string} text
   * @param {"good" | "error"} tone
   * @param {HTMLElement} [button]
   */
  say(text, tone, button) {
    const box = noticeBox(text, tone);
    if (button) box.append(button);
    setChildren(this.#message, box);
    this.element.hidden = false;
    box.scrollIntoView({ block: "nearest" });
  }

  /** @param {Listing} listing */
  #show({ folder, total, found, projects, deleted }) {
    this.folder = folder;
    const before = this.#tiles;
    this.#tiles = new Map(
      projects.map((project) => {
        const key = JSON.stringify(project);
        return [key, before.get(key) ?? this.#tile(project)];
      }),
    );
    // Replacing them with themselves would drop the focus.
    if (String([...before.keys()]) !== String([...this.#tiles.keys()]))
      setChildren(this.#list, [...this.#tiles.values()]);
    this.#search.hidden = total <= FIRST_COUNT && !this.#search.value;
    this.#more.hidden = found <= projects.length;
    this.#empty.hidden = found > 0;
    setChildren(
      this.#empty,
      total
        ? t("No project has such a name.")
        : t("Whatever you make below is kept here, with no need to save it."),
    );
    setChildren(this.#place, total > 0 && t("Each is a folder in {folder}", { folder }));
    this.#showDeleted(deleted);
    this.element.hidden = !total && !deleted.length && !this.#message.hasChildNodes();
  }

  async #showMore() {
    const shown = this.#tiles.size;
    this.#count += MORE_COUNT;
    await this.refresh();
    this.#list.children[shown]?.querySelector("a")?.focus();
  }

  /** @param {Listed} project */
  #tile(project) {
    const { name, title, changed, problem } = project;
    const frame = h("span", { class: "tile-picture stage" }, problem ? icon("warning") : picture(project));
    // A project that is not finished, such as a draft puzzle, has no page to show.
    frame.addEventListener("error", () => setChildren(frame, icon("pencil")), { capture: true });
    const content = [
      frame,
      h("b", { dir: "auto" }, name),
      title && title !== name && h("span", { class: "note", dir: "auto" }, t("“{label}”", { label: title })),
      problem
        ? h("span", { class: "note" }, h("strong", {}, t("It cannot be opened.")), " ", withPlace(problem))
        : h("span", { class: "note" }, kindOf(project, this.#catalogue), h("small", {}, timeSince(changed))),
    ];
    return h(
      "li",
      {},
      problem
        ? h("div", { class: "tile damaged" }, content)
        : h("a", { class: "tile", href: `#/project/${encodeURIComponent(name)}` }, content),
      this.#menu(name),
    );
  }

  /** @param {string} name */
  #menu(name) {
    const opener = h(
      "summary",
      { class: "button quiet", "aria-label": t("More for “{name}”", { name }) },
      icon("dots"),
    );
    const buttons = h(
      "div",
      { onclick: () => close() },
      actionButton("pencil", t("Rename"), () => this.#rename(name), "quiet"),
      actionButton("copy", t("Duplicate"), () => this.#duplicate(name), "quiet"),
      actionButton("download", t("Export as a zip"), () => this.#export(name), "quiet"),
      actionButton("bin", t("Delete"), () => this.#delete(name), "quiet"),
    );
    const menu = h("details", { class: "project-menu", name: "project-menu" }, opener, buttons);
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    menu.addEventListener("toggle", () => menu.open && buttons.scrollIntoView({ block: "nearest" }));

    function close() {
      menu.open = false;
      opener.focus();
    }

    return menu;
  }

  /** @param {EventTarget | null} clicked */
  #closeMenus(clicked) {
    for (const menu of this.#list.querySelectorAll("details"))
      menu.open &&= clicked instanceof Node && menu.contains(clicked);
  }

  /** @param {string} name */
  async #rename(name) {
    const input = h("input", { type: "text", class: "input", value: name, dir: "auto", autocomplete: "off" });
    const asked = ask(t("Rename the project"), h("label", {}, t("Name"), input), {
      [t("Rename")]: async () => {
        name = await callServer("api/projects/rename", { name, title: input.value });
      },
    });
    input.select();
    if (!(await asked)) return;
    if (name === input.value.trim().normalize()) setChildren(this.#message);
    else this.say(t("It is called “{name}”, since a folder cannot have that very name.", { name }), "good");
    await this.refresh();
    this.#focusTile(name);
  }

  /** @param {string} name */
  #duplicate(name) {
    this.say(t("Copying “{name}”…", { name }), "good");
    return this.#change("duplicate", { name }, (copy) => {
      this.say(t("The copy is called “{name}”.", { name: copy }), "good");
      this.#focusTile(copy);
    });
  }

  /** @param {string} name */
  #export(name) {
    this.say(t("Zipping “{name}”…", { name }), "good");
    return this.#change("export", { name }, (zip) => {
      saveFile(zip.name, zip.url);
      this.say(t("Downloaded “{name}”.", { name: zip.name }), "good");
    });
  }

  /** @param {string} name */
  #delete(name) {
    return this.#change("delete", { name }, (key) => {
      const undo = actionButton("undo", t("Undo"), () => this.#restore(key), "small");
      this.say(
        t("Deleted “{name}”. You can restore it at any time, under “Deleted projects”.", { name }),
        "good",
        undo,
      );
      undo.focus();
    });
  }

  /** @param {string} key */
  #restore(key) {
    return this.#change("restore", { key }, (name) => {
      this.say(t("Restored “{name}”.", { name }), "good");
      this.#focusTile(name);
    });
  }

  /** @param {Deleted} project */
  async #erase({ key, name }) {
    const warning = h("p", {}, t("Its choices and its files will be gone, with no way back."));
    const answers = { [t("Delete for good")]: () => callServer("api/projects/erase", { key }) };
    if (!(await ask(t("Delete “{name}” for good?", { name }), warning, answers))) return;
    this.say(t("Deleted “{name}” for good.", { name }), "good");
    await this.refresh();
    this.#heading.focus();
  }

  /**
   * Have the server do something to a project, and show the list as it then is.
   * @param {string} action
   * @param {object} body
   * @param {(result: any) => void} onDone
   */
  async #change(action, body, onDone) {
    const result = await callServer(`api/projects/${action}`, body).catch(toAppError);
    await this.refresh();
    if (result instanceof AppError) this.say(result.message, "error");
    else onDone(result);
  }

  /** @param {string} name */
  #focusTile(name) {
    const links = [...this.#list.querySelectorAll("a")];
    (links.find((link) => link.querySelector("b")?.textContent === name) ?? this.#heading).focus();
  }

  /** @param {Deleted[]} deleted */
  #showDeleted(deleted) {
    this.#deleted.hidden = !deleted.length;
    if (this.#shownDeleted === (this.#shownDeleted = JSON.stringify(deleted))) return;
    const rows = deleted.map((project) =>
      h(
        "li",
        {},
        h("span", {}, h("b", { dir: "auto" }, project.name), h("small", {}, timeSince(project.deleted))),
        actionButton("undo", t("Restore"), () => this.#restore(project.key), "small"),
        actionButton("bin", t("Delete for good"), () => this.#erase(project), "small quiet"),
      ),
    );
    setChildren(
      this.#deleted,
      h("summary", {}, t("Deleted projects ({total})", { total: deleted.length })),
      h("ul", {}, rows),
    );
  }
}

/**
 * Build a project's picture: its first page, or both sides of its first card.
 * @param {Listed} project
 */
function picture({ name, changed, command, screen }) {
  const url = `api/projects/picture?${new URLSearchParams({ name, changed: String(changed) })}`;
  if (command !== "deck" && command !== "kit") {
    const page = thumbnailAt(url, false);
    page.classList.toggle("draft", screen === "compose");
    return page;
  }
  return fan([thumbnailAt(`${url}&back`, true), thumbnailAt(url, true)]);
}

/**
 * Say what kind of thing a project makes.
 * @param {Listed} project
 * @param {Catalogue} catalogue
 */
function kindOf({ command, subject, screen }, { games }) {
  if (String(screen).startsWith("editor")) return t("A layout");
  if (screen === "book/class") return t("A week for a class");
  if (screen === "compose") return t("A puzzle of your own");
  if (command === "book") return t("A puzzle book");
  if (command === "deals") return t("Solitaire deals");
  if (command === "bind") return t("A PDF to bind");
  const game = games.find(({ name }) => name === subject);
  return game?.title ?? (command === "puzzles" ? t("Puzzles") : t("Your own cards"));
}

/**
 * Word a time: how long ago it was, or its date if that is over a week.
 * @param {number} seconds Since 1970.
 */
function timeSince(seconds) {
  const minutes = Math.floor((Date.now() / 1000 - seconds) / 60);
  const relative = new Intl.RelativeTimeFormat(locale);
  if (Math.abs(minutes) <= 1) return t("Just now");
  if (minutes < 0 || minutes >= 7 * 24 * 60)
    return new Date(seconds * 1000).toLocaleDateString(locale, { dateStyle: "long" });
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / (24 * 60)), "day");
}
