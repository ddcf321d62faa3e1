/** The user's files: dropping or choosing them, and adding them to a project. */

import { AppError, saveFile, toAppError } from "../core/api.js";
import { actionButton, announce, h, icon, setChildren } from "../core/dom.js";
import { formatCount } from "../core/labels.js";
import { newStep } from "../core/project.js";
import { noticeBox } from "./controls.js";

/** @import { Project, Step } from "../core/project.js" */

const MAX_FILES_NAMED = 3;

// Files that an operating system adds to folders.
const SYSTEM_FILES = /^(\..*|thumbs\.db|desktop\.ini)$/i;

export const STEP_WORDS = {
  replaced: "A file was replaced.",
  removed: "A file was removed.",
  removedSeveral: "Several files were removed.",
};

export const YAML_ENDINGS = [".yaml", ".yml"];

// The table that gives the captions and crops of the pictures beside it.
export const PICTURE_TABLES = ["csv", "tsv", "xlsx", "xlsm", "ods"].map((ending) => `pictures.${ending}`);

/**
 * @typedef {object} FileSpec
 * @property {string} what Such as "a font" or "photos".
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
 * Find the drop zone for files that were dropped outside every zone: the one that accepts most of them. In a
 * tie, take one whose table lacks a picture, else the visible one with the fewest endings, or the only one.
 * Failing that, take the first, which will say why it refuses them.
 * @param {File[]} files
 */
function findDropZone(files) {
  const all = [...document.querySelectorAll(".drop-target")].filter((zone) => !zone.closest("[hidden]"));
  /** @param {Element} zone */
  const endings = (zone) => zones.get(zone)?.accept ?? [];
  const counts = all.map((zone) => files.filter((file) => zones.get(zone)?.takes(file)).length);
  const best = all.filter((_, at) => counts[at] === Math.max(1, ...counts));
  const inView = best.filter((zone) => !zone.closest("details:not([open])"));
  inView.sort((one, other) => endings(one).length - endings(other).length);
  const waiting = best.find((zone) => zone.closest(".lacks-picture"));
  return waiting ?? inView.at(0) ?? (best.length === 1 ? best[0] : all.at(0));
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
 * @param {string} reason
 * @returns {string[]} A sentence, if there are any.
 */
function describeSkipped(files, reason) {
  if (!files.length) return [];
  const names = files.slice(0, MAX_FILES_NAMED).map(({ name }) => name);
  if (files.length > names.length) names.push(formatCount(files.length - names.length, "other file"));
  return [
    `${new Intl.ListFormat("en-GB").format(names)} ${files.length > 1 ? "were" : "was"} left out: ${reason}.`,
  ];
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
  const zone = target ?? findDropZone(await withoutNotes(files));
  if (!zone) return;
  zone.closest("details")?.setAttribute("open", "");
  zone.scrollIntoView({ block: "nearest" });
  zones.get(zone)?.receive(files);
}

/**
 * Build a place to drop or choose files. It reports the files that it leaves out, and any `AppError` that
 * `onFile` throws. Once it has taken some, it sends a "files-added" event.
 * @param {FileSpec} wanted
 * @param {(file: File, all: File[]) => unknown} onFile Called for each file in turn.
 * @param {() => unknown} [onDone] Called after the last.
 */
export function dropZone({ what, accept, alsoNamed = [], several = false }, onFile, onDone) {
  /** @param {File} file */
  const takes = ({ name }) => endsWithAny(name, accept) || alsoNamed.includes(name.toLowerCase());
  const input = h("input", {
    type: "file",
    class: "visually-hidden",
    accept: [...accept, ...alsoNamed.map((name) => name.replace(/.*\./, "."))].join(","),
    multiple: several,
  });
  const prompt = [
    h("b", {}, `Choose ${what}`),
    h("span", { class: "drop-hint" }, ` or drop ${what.startsWith("a ") ? "it" : "them"} here`),
  ];
  const promptText = h("span", {}, prompt);
  const zone = h("label", { class: "drop-target" }, input, icon("upload"), promptText);
  const messages = h("div", { class: "messages", role: "alert" });

  /** @param {File[]} files */
  async function receive(files) {
    const suitable = files.filter(takes);
    const taken = several ? suitable : suitable.slice(0, 1);
    const unsuitable = files.filter((file) => !suitable.includes(file));
    // Someone who got most of a folder in has no need of the list of endings.
    const endings = taken.length ? "" : ` (${accept.join(", ")})`;
    const reasons = [
      ...(files.length ? [] : ["That folder holds no files."]),
      ...describeSkipped(unsuitable, `this takes ${what}${endings}`),
      ...describeSkipped(suitable.slice(taken.length), "this takes one file"),
    ];
    let isAnyAdded = false;
    let tone = /** @type {"warning" | "error"} */ (taken.length ? "warning" : "error");
    for (const [index, file] of taken.entries()) {
      setChildren(promptText, `Reading ${index + 1} of ${taken.length}…`);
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
    if (reasons.length) messages.scrollIntoView({ block: "nearest" });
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
    reader.onerror = () => reject(new AppError(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/**
 * Some of a project's files, and what to do when there are more or fewer.
 * @typedef {object} FileSource
 * @property {Pick<Project, "addFile" | "save">} project
 * @property {() => string[]} paths
 * @property {(listener: () => void) => void} watch
 * @property {() => void} [beforeAdding]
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
      beforeAdding?.();
    }
    const { path, replaces } = place(droppedPath(file), all.map(droppedPath));
    added.push(await project.addFile(file, path, replaces ? step : undefined));
  }

  async function finish() {
    const paths = added.splice(0);
    if (!paths.length) return;
    await project.save().catch(toAppError); // which lists them
    onAdded?.(paths, step);
    announce(`Added ${formatCount(paths.length, "file")}.`);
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
    setChildren(removeAll, `Remove all ${paths.length}`);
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
  const attributes = { type: "button", class: "button quiet small", "aria-label": `Remove ${name}`, onclick };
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
    announce(`Downloaded ${file.name}.`);
  }
  return actionButton("download", label, onclick);
}
