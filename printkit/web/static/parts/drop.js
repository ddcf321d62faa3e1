/** Taking files, dropped or chosen by a button. */

import { asProblem, upload } from "../shell/api.js";
import { announce, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { notice } from "./field.js";

/** @import { Binding } from "../shell/store.js" */
/** @import { Upload } from "../shell/types.js" */

/** @typedef {{what: string, accept: string[], several?: boolean}} Wanted `what` is such as "a font" or "photos". */

/** @type {WeakMap<Element, {accept: string[], receive: (files: File[]) => void}>} */
const zones = new WeakMap();

/**
 * The files in a dropped entry, which may be a folder.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/** @param {DataTransfer} dropped */
async function droppedFiles(dropped) {
  const items = [...dropped.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(items)).flat();
}

/**
 * @param {string} name
 * @param {string[]} endings
 */
export function endsWithAny(name, endings) {
  return endings.some((ending) => name.toLowerCase().endsWith(ending));
}

/**
 * Where files belong that were dropped on no zone: the most particular one in view that takes them,
 * or the only one that does, or else the first, which will explain.
 * @param {File[]} files
 */
function zoneFor(files) {
  const all = [...document.querySelectorAll(".drop")].filter((zone) => !zone.closest("[hidden]"));
  /** @param {Element} zone */
  const endings = (zone) => zones.get(zone)?.accept ?? [];
  const able = all.filter((zone) => files.every(({ name }) => endsWithAny(name, endings(zone))));
  const inView = able.filter((zone) => !zone.closest("details:not([open])"));
  inView.sort((one, other) => endings(one).length - endings(other).length);
  return inView.at(0) ?? (able.length === 1 ? able[0] : all.at(0));
}

/** Take files that are dropped anywhere. Left to itself, the browser would open them in place of the app. */
export function takeDroppedFiles() {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer);
    const zone = (event.target instanceof Element && event.target.closest(".drop")) || zoneFor(files);
    if (!zone) return;
    zone.closest("details")?.setAttribute("open", "");
    zone.scrollIntoView({ block: "nearest" });
    zones.get(zone)?.receive(files);
  });
}

/**
 * A place to drop files. It explains those that it leaves out, and any `Problem` that `take` throws.
 * @param {Wanted} wanted
 * @param {(file: File) => unknown} take Called for each file in turn.
 * @param {() => void} [onDone] Called after the last.
 */
export function dropZone({ what, accept, several = false }, take, onDone) {
  const input = h("input", {
    type: "file",
    class: "visually-hidden",
    accept: accept.join(","),
    multiple: several,
  });
  const invitation = [
    h("b", {}, `Choose ${what}`),
    h("span", { class: "or-drop" }, ` or drop ${what.startsWith("a ") ? "it" : "them"} here`),
  ];
  const words = h("span", {}, invitation);
  const zone = h("label", { class: "drop" }, input, icon("upload"), words);
  const refusals = h("div", { class: "messages", role: "alert" });

  /** @param {File[]} files */
  async function receive(files) {
    const suitable = files.filter(({ name }) => endsWithAny(name, accept));
    const taken = several ? suitable : suitable.slice(0, 1);
    const refused = files
      .filter((file) => !taken.includes(file))
      .map((file) => {
        const reason = suitable.includes(file) ? "this takes one file" : `this takes ${accept.join(", ")}`;
        return `${file.name} was left out: ${reason}.`;
      });
    for (const [index, file] of taken.entries()) {
      fill(words, `Reading ${index + 1} of ${taken.length}…`);
      try {
        await take(file);
      } catch (error) {
        refused.push(asProblem(error)?.located ?? "");
      }
    }
    fill(words, invitation);
    fill(refusals, refused.length > 0 && notice([...new Set(refused)].join("\n"), "error"));
    onDone?.();
  }

  input.addEventListener("change", () => {
    receive([...(input.files ?? [])]);
    // The same file may then be chosen again, after it has been edited.
    input.value = "";
  });
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", () => zone.classList.remove("over"));
  zones.set(zone, { accept, receive });
  return h("div", { class: "group drop-zone" }, zone, refusals);
}

/**
 * A drop zone that uploads its files and lists them. The value is a list of `Upload`.
 * @param {Binding} binding
 * @param {Wanted} wanted
 */
export function uploader(binding, wanted) {
  /** @type {() => Upload[]} */
  const held = () => binding.get() ?? [];
  /** @type {Upload[]} */
  const arrived = [];

  function keep() {
    const added = arrived.splice(0);
    if (!added.length) return;
    const kept = wanted.several ? held().filter(({ name }) => !added.some((each) => each.name === name)) : [];
    binding.set([...kept, ...added]);
    announce(`Added ${counted(added.length, "file")}.`);
  }

  /** @param {Upload[]} unwanted */
  function remove(unwanted) {
    const kept = held().filter((each) => !unwanted.includes(each));
    binding.set(kept.length ? kept : undefined);
    element.querySelector("input")?.focus();
  }

  /** @param {Upload} file */
  function row(file) {
    const button = { type: "button", class: "button quiet small", "aria-label": `Remove ${file.name}` };
    return h(
      "li",
      {},
      icon("sheet"),
      h("span", {}, file.name),
      h("button", { ...button, onclick: () => remove([file]) }, icon("cross")),
    );
  }

  const element = dropZone(wanted, async (file) => arrived.push(await upload(file)), keep);
  const list = h("ul", { class: "files" });
  const removeAll = h("button", {
    type: "button",
    class: "button quiet small",
    onclick: () => remove(held()),
  });
  element.append(list, removeAll);
  binding.watch(() => {
    fill(list, held().map(row));
    fill(removeAll, `Remove all ${held().length}`);
    removeAll.hidden = held().length < 2;
  });
  return element;
}
