/** The user's files: dropping or choosing them, and adding them to a project. */

import { AppError, loadCatalogue, saveFile, toAppError } from "../core/api.js";
import { actionButton, announce, h, icon, setChildren } from "../core/dom.js";
import { newStep } from "../core/project.js";
import { joinList, t, tLater } from "../core/words.js";
import { noticeBox } from "./controls.js";

/** @import { Project, Step } from "../core/project.js" */
/** @import { Catalogue } from "../core/types.js" */

const MAX_FILES_NAMED = 3;

// Files that an operating system adds to folders.
const SYSTEM_FILES = /^(\..*|thumbs\.db|desktop\.ini)$/i;

export const STEP_WORDS = {
  replaced: tLater("A file was replaced."),
  removed: tLater("A file was removed."),
  removedSeveral: tLater("Several files were removed."),
};

export const YAML_ENDINGS = [".yaml", ".yml"];

/** @type {Record<string, RegExp>} Keys that tell what a YAML file is, by the option that takes it. */
const YAML_KEYS = {
  layout: /^(boxes|part):/m,
  book: /^(sections|binding):/m,
  game: /^(cards|suits|ranks):/m,
  theme: /^(colours|greyscale|large_print|text_size|lengths):/m,
};

// The table that gives the captions and crops of the pictures beside it.
export const PICTURE_TABLES = ["csv", "tsv", "xlsx", "xlsm", "ods"].map((ending) => `pictures.${ending}`);

/**
 * @typedef {object} FileSpec
 * @property {string} prompt Such as "Choose a font".
 * @property {string[]} accept The endings that it takes.
 * @property {string[]} [alsoNamed] The whole names of other files that it takes.
 * @property {boolean} [several]
 */

/** @type {WeakMap<Element, {accept: string[], takes: (file: File) => boolean, receive: (files: File[]) => void}>} */
const zones = new WeakMap();

/** @type {WeakMap<File, string | undefined>} Where each file lay in its dropped folder, such as art/cat.jpg. */
const droppedPaths = new WeakMap();

/**
 * Check whether a file name has one of these endings, in any case.
 * @param {string} name
 * @param {string[]} endings
 */
export function endsWithAny(name, endings) {
  return endings.some((ending) => name.toLowerCase().endsWith(ending));
}

/**
 * Tell what a YAML file is by its keys, or else by what it extends. It may have mistakes, so it is not parsed.
 * @param {File} file
 * @param {Catalogue} catalogue
 * @returns {Promise<string | undefined>} The option that takes it: layout, book, game or theme.
 */
export async function optionForYaml(file, { books, games, themes }) {
  const text = endsWithAny(file.name, YAML_ENDINGS) ? await file.slice(0, 100_000).text() : "";
  const byKeys = Object.keys(YAML_KEYS).find((option) => YAML_KEYS[option].test(text));
  const base = /^extends:\s*["']?([\w-]+)["']?\s*(#|$)/m.exec(text)?.[1] ?? "";
  const templates = {
    book: books,
    game: games.filter(({ command }) => command !== "puzzles"),
    theme: themes,
  };
  const byBase = Object.entries(templates).filter(([, all]) => all.some(({ name }) => name === base));
  // A game has colours too, and large-print is both a book and a theme.
  if (byKeys && (byKeys !== "theme" || byBase.length !== 1)) return byKeys;
  return byBase.at(0)?.[0] ?? (base ? "layout" : undefined);
}

/**
 * Find the drop zone for files that were dropped outside every zone: the one that accepts most of them. In a
 * tie, take one whose table lacks a picture or has files of these names, else the visible one with the fewest
 * endings, or the one that they are for. Failing that, take the first, which will say why it refuses them.
 * @param {File[]} files
 */
async function findDropZone(files) {
  const all = [...document.querySelectorAll(".drop-target")].filter((zone) => !zone.closest("[hidden]"));
  /** @param {Element} zone */
  const endings = (zone) => zones.get(zone)?.accept ?? [];
  const counts = all.map((zone) => files.filter((file) => zones.get(zone)?.takes(file)).length);
  const best = all.filter((_, at) => counts[at] === Math.max(1, ...counts));
  const inView = best.filter((zone) => !zone.closest("details:not([open])"));
  inView.sort((one, other) => endings(one).length - endings(other).length);
  /** @param {Element} zone */
  const listsThem = (zone) =>
    files.every(({ name }) =>
      zone.closest('[data-option="game"]')?.querySelector(`[data-file="${CSS.escape(name)}"]`),
    );
  const waiting = best.find((zone) => zone.closest(".lacks-picture") || listsThem(zone));
  const isInDoubt = !waiting && !inView.length && best.length > 1;
  const option = isInDoubt && (await optionForYaml(files[0], await loadCatalogue()));
  const meant = best.length === 1 ? best[0] : best.find((zone) => zone.closest(`[data-option="${option}"]`));
  return waiting ?? inView.at(0) ?? meant ?? all.at(0);
}

/**
 * Leave out any .txt among other files that is no export of cards, as it says nothing of what they are for.
 * @param {File[]} files
 */
async function withoutNotes(files) {
  /** @param {File} file */
  const isNote = async (file) =>
    endsWithAny(file.name, [".txt"]) && !/\t|^#separator/.test(await file.slice(0, 4096).text());
  const notes = await Promise.all(files.map(isNote));
  return notes.every(Boolean) ? files : files.filter((_, at) => !notes[at]);
}

/**
 * Say which files were left out, and why.
 * @param {File[]} files
 * @param {(values: {names: string, count: number}) => string} sentence
 * @returns {string[]} The sentence, if there are any.
 */
function describeSkipped(files, sentence) {
  if (!files.length) return [];
  const names = files.slice(0, MAX_FILES_NAMED).map(({ name }) => name);
  const count = files.length - names.length;
  if (count) names.push(t({ one: "1 other file", other: "{count} other files" }, { count }));
  return [sentence({ names: joinList(names), count: files.length })];
}

/**
 * Pass files that are dropped anywhere to a drop zone. Otherwise the browser would open them in place of the
 * app.
 */
export function handleWindowDrops() {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", async (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = await readDroppedFiles(event.dataTransfer);
    passToDropZone(files, event.target instanceof Element ? event.target.closest(".drop-target") : null);
  });
}

/**
 * Give files to the zone that they were dropped on, or else to the one that suits them.
 * @param {File[]} files
 * @param {Element | null} [target]
 */
export async function passToDropZone(files, target) {
  const zone = target ?? (await findDropZone(await withoutNotes(files)));
  if (!zone) return;
  zone.closest("details")?.setAttribute("open", "");
  zone.scrollIntoView({ block: "nearest" });
  zones.get(zone)?.receive(files);
}

/**
 * Open another screen, and drop files on it.
 * @param {string} screen
 * @param {File[]} files
 */
export function openWithFiles(screen, files) {
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const left = main.firstElementChild;
  const observer = new MutationObserver(() => {
    if (left?.isConnected) return;
    observer.disconnect();
    passToDropZone(files);
  });
  observer.observe(main, { childList: true });
  location.hash = `#/${screen}`;
}

/**
 * Build a place to drop or choose files. It reports the files that it leaves out, and any `AppError` that
 * `onFile` throws. Once it has taken some, it sends a "files-added" event.
 * @param {FileSpec} wanted
 * @param {(file: File, all: File[]) => unknown} onFile Called for each file in turn.
 * @param {() => unknown} [onDone] Called after the last.
 */
export function dropZone({ prompt: asking, accept, alsoNamed = [], several = false }, onFile, onDone) {
  /** @param {File} file */
  const takes = ({ name }) => endsWithAny(name, accept) || alsoNamed.includes(name.toLowerCase());
  const input = h("input", {
    type: "file",
    class: "visually-hidden",
    accept: [...accept, ...alsoNamed.map((name) => name.replace(/.*\./, "."))].join(","),
    multiple: several,
  });
  const prompt = [
    h("b", {}, asking),
    h("span", { class: "drop-hint" }, " ", several ? t("or drop them here") : t("or drop it here")),
  ];
  const promptText = h("span", {}, prompt);
  const zone = h("label", { class: "drop-target" }, input, icon("upload"), promptText);
  const messages = h("div", { class: "messages", role: "alert" });

  /** @param {File[]} files */
  async function receive(files) {
    const suitable = files.filter(takes);
    const taken = several ? suitable : suitable.slice(0, 1);
    const unsuitable = files.filter((file) => !suitable.includes(file));
    const reasons = [
      ...(files.length ? [] : [t("That folder holds no files.")]),
      ...describeSkipped(unsuitable, (values) =>
        t(
          {
            one: "{names} was left out, as it is of another kind.",
            other: "{names} were left out, as they are of another kind.",
          },
          values,
        ),
      ),
      ...describeSkipped(suitable.slice(taken.length), (values) =>
        t(
          {
            one: "{names} was left out: this takes one file.",
            other: "{names} were left out: this takes one file.",
          },
          values,
        ),
      ),
    ];
    // Someone who got most of a folder in has no need of the list of endings.
    if (files.length && !taken.length)
      reasons.push(t("This takes {endings}.", { endings: joinList(accept, "disjunction") }));
    zone.dispatchEvent(new Event("files-received", { bubbles: true }));
    let isAnyAdded = false;
    let tone = /** @type {"warning" | "error"} */ (taken.length ? "warning" : "error");
    for (const [index, file] of taken.entries()) {
      setChildren(promptText, t("Reading {number} of {total}…", { number: index + 1, total: taken.length }));
      try {
        await onFile(file, taken);
        isAnyAdded = true;
      } catch (caught) {
        reasons.push(toAppError(caught)?.withPlace ?? "");
        tone = "error";
      }
    }
    await onDone?.();
    setChildren(promptText, prompt);
    setChildren(messages, reasons.length > 0 && noticeBox([...new Set(reasons)].join("\n"), tone));
    if (isAnyAdded) zone.dispatchEvent(new Event("files-added", { bubbles: true }));
    if (!reasons.length) return;
    messages.scrollIntoView({ block: "nearest" });
    // It tells of this drop alone, so it goes with the user's next change.
    for (const type of ["input", "files-received"])
      document.addEventListener(type, () => setChildren(messages), { once: true });
  }

  input.addEventListener("change", () => {
    if (input.files?.length) receive([...input.files]);
    // The same file may then be chosen again, after it has been edited.
    input.value = "";
  });
  zone.addEventListener("dragover", () => zone.classList.add("drag-over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("drag-over"));
  zone.addEventListener("drop", () => zone.classList.remove("drag-over"));
  zones.set(zone, { accept, takes, receive });
  return h("div", { class: "group drop-zone" }, zone, messages);
}

/**
 * Return the files in a dropped entry, which may be a folder.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function readEntry(entry) {
  if (SYSTEM_FILES.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((...callbacks) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...callbacks),
    );
    droppedPaths.set(file, entry.fullPath.slice(1));
    return [file];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...callbacks) => reader.readEntries(...callbacks));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(readEntry))).flat());
  }
}

/**
 * Return every dropped file, including those in folders, sorted by path.
 * @param {DataTransfer} dropped
 */
export async function readDroppedFiles(dropped) {
  const items = [...dropped.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? readEntry(entry) : (item.getAsFile() ?? []);
  });
  const files = (await Promise.all(items)).flat();
  return files.sort((one, other) =>
    droppedPath(one).localeCompare(droppedPath(other), "en", { numeric: true }),
  );
}

/** @param {File} file */
const droppedPath = (file) => droppedPaths.get(file) ?? file.name;

/**
 * Read a file, for a request's `files`. This is for a file that is looked at and not kept.
 * @param {File} file
 * @returns {Promise<{name: string, content: string}>} Its content is in base64.
 */
export function attach(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const name = file.name.replace(/[/\\:*?"<>|\p{C}]|^[.~]/gu, "_").trim();
    reader.onload = () => resolve({ name, content: String(reader.result).replace(/^[^,]*,?/, "") });
    reader.onerror = () => reject(new AppError(t("{name} cannot be read.", { name: file.name })));
    reader.readAsDataURL(file);
  });
}

/**
 * Some of a project's files, and what to do when there are more or fewer.
 * @typedef {object} FileSource
 * @property {Pick<Project, "addFile" | "save">} project
 * @property {() => string[]} paths
 * @property {(listener: () => void) => void} watch
 * @property {(files: File[]) => unknown} [beforeAdding]
 * @property {(dropped: string, all: string[]) => {path: string, replaces?: boolean}} place Where a file goes. One
 *   that other files know by its name `replaces` a file of that path, and any other is kept beside it.
 * @property {(paths: string[], step: Step) => void} [onAdded] The step holds any files that were replaced.
 * @property {(paths: string[]) => void} onRemoved
 */

/**
 * Build a drop zone that adds its files to a project.
 * @param {Omit<FileSource, "paths" | "watch" | "onRemoved">} source
 * @param {FileSpec} spec
 */
export function projectDropZone({ project, beforeAdding, place, onAdded }, spec) {
  /** @type {string[]} */
  const added = [];
  let step = newStep(STEP_WORDS.replaced);

  /** @type {(file: File, all: File[]) => Promise<void>} */
  async function add(file, all) {
    if (file === all[0]) {
      step = newStep(STEP_WORDS.replaced);
      await beforeAdding?.(all);
    }
    const { path, replaces } = place(droppedPath(file), all.map(droppedPath));
    added.push(await project.addFile(file, path, replaces ? step : undefined));
  }

  async function finish() {
    const paths = added.splice(0);
    if (!paths.length) return;
    await project.save().catch(toAppError); // which lists them
    onAdded?.(paths, step);
    announce(t({ one: "Added 1 file.", other: "Added {count} files." }, { count: paths.length }));
  }

  return dropZone(spec, add, finish);
}

/**
 * Build a drop zone that adds its files to a project, and lists them.
 * @param {FileSource} source
 * @param {FileSpec} spec
 */
export function fileList(source, spec) {
  /** @param {string[]} unwanted */
  function remove(unwanted) {
    source.onRemoved(unwanted);
    element.querySelector("input")?.focus();
  }

  /** @param {string} path */
  function row(path) {
    const name = baseName(path);
    const button = removeButton(name, () => remove([path]));
    return h("li", { "data-file": name, title: path }, icon("sheet"), h("span", {}, name), button);
  }

  const element = projectDropZone(source, spec);
  const list = h("ul", { class: "files" });
  const removeAll = h("button", {
    type: "button",
    class: "button quiet small",
    onclick: () => remove(source.paths()),
  });
  element.append(list, removeAll);
  let listed = "";
  source.watch(() => {
    const paths = source.paths();
    if (listed === JSON.stringify(paths)) return;
    listed = JSON.stringify(paths);
    setChildren(list, paths.map(row));
    setChildren(removeAll, t("Remove all {total}", { total: paths.length }));
    removeAll.hidden = paths.length < 2;
  });
  return element;
}

/**
 * Build the button that takes a file off a list.
 * @param {string} name
 * @param {() => void} onclick
 */
export function removeButton(name, onclick) {
  const attributes = {
    type: "button",
    class: "button quiet small",
    "aria-label": t("Remove {name}", { name }),
    onclick,
  };
  return h("button", attributes, icon("cross"));
}

/**
 * Highlight the file that caused an error, which may be one of hundreds in the list.
 * @param {HTMLElement} field
 * @param {string} [name]
 */
export function highlightFile(field, name) {
  for (const row of field.querySelectorAll("li")) {
    const isInvalid = row.classList.toggle("invalid-file", name !== undefined && row.dataset.file === name);
    if (isInvalid) row.parentElement?.scrollTo(0, row.offsetTop);
  }
}

/** @param {string} path */
export const baseName = (path) => path.replace(/.*[/\\]/, "");

/**
 * Check whether a relative path stays inside its folder, as it must in the browser.
 * @param {string} path
 */
export const isInsideFolder = (path) => !/^\/|[:\\]|(^|\/)\.\.\//.test(path);

/** @param {string} path Its folder ends in a slash, unless it has none. */
export const folderOf = (path) => path.replace(/[^/]*$/, "");

/**
 * Return a path that is not taken: the wanted one, or else one such as "my-book (2).yaml".
 * @param {string} wanted
 * @param {string[]} taken
 */
export function freePath(wanted, taken) {
  let path = wanted;
  for (let copy = 2; taken.some((each) => each.toLowerCase() === path.toLowerCase()); copy += 1) {
    path = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
  }
  return path;
}

/**
 * Return the path by which a document names a dropped file, which has no folder of its own, or else its name.
 * @param {string} dropped
 * @param {string[]} named
 */
export function namedPath(dropped, named) {
  const alike = named.filter((path) => baseName(path) === baseName(dropped) && isInsideFolder(path));
  const path = alike.find((each) => dropped.endsWith(each)) ?? alike.at(0) ?? baseName(dropped);
  return path.replace(/^\.\//, "");
}

/**
 * Build a button that downloads the YAML file which `getFile` returns.
 * @param {string} label
 * @param {() => Promise<{name: string, text: string} | null>} getFile
 */
export function saveButton(label, getFile) {
  async function onclick() {
    const file = await getFile();
    if (!file) return;
    saveFile(file.name, new Blob([file.text], { type: "application/yaml" }));
    announce(t("Downloaded {name}", { name: file.name }));
  }
  return actionButton("download", label, onclick);
}
