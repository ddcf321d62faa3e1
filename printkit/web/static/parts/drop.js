/** Taking files, dropped or chosen by a button. */

import { asProblem } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { droppedFiles } from "./dropped-files.js";
import { notice } from "./field.js";

/** @typedef {{what: string, accept: string[], several?: boolean}} Wanted `what` is such as "a font" or "photos". */

const MOST_NAMED = 3;

/** @type {WeakMap<Element, {accept: string[], receive: (files: File[]) => void}>} */
const zones = new WeakMap();

/**
 * @param {string} name
 * @param {string[]} endings
 */
export function endsWithAny(name, endings) {
  return endings.some((ending) => name.toLowerCase().endsWith(ending));
}

/**
 * Where files belong that were dropped on no zone: the one that takes most of them. Of equals, the most particular
 * one in view, or the only one. Failing that, the first, which will explain.
 * @param {File[]} files
 */
function zoneFor(files) {
  const all = [...document.querySelectorAll(".drop")].filter((zone) => !zone.closest("[hidden]"));
  /** @param {Element} zone */
  const endings = (zone) => zones.get(zone)?.accept ?? [];
  const counts = all.map((zone) => files.filter(({ name }) => endsWithAny(name, endings(zone))).length);
  const able = all.filter((_, at) => counts[at] === Math.max(1, ...counts));
  const inView = able.filter((zone) => !zone.closest("details:not([open])"));
  inView.sort((one, other) => endings(one).length - endings(other).length);
  return inView.at(0) ?? (able.length === 1 ? able[0] : all.at(0));
}

/**
 * @param {File[]} files
 * @param {string} reason
 * @returns {string[]} A sentence, if there are any.
 */
function leftOut(files, reason) {
  if (!files.length) return [];
  const names = files.slice(0, MOST_NAMED).map(({ name }) => name);
  if (files.length > names.length) names.push(counted(files.length - names.length, "other file"));
  return [
    `${new Intl.ListFormat("en-GB").format(names)} ${files.length > 1 ? "were" : "was"} left out: ${reason}.`,
  ];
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
    const unsuitable = files.filter((file) => !suitable.includes(file));
    // Someone who got most of a folder in has no need of the list of endings.
    const endings = taken.length ? "" : ` (${accept.join(", ")})`;
    const refused = [
      ...(files.length ? [] : ["That folder holds no files."]),
      ...leftOut(unsuitable, `this takes ${what}${endings}`),
      ...leftOut(suitable.slice(taken.length), "this takes one file"),
    ];
    let tone = /** @type {"warning" | "error"} */ (taken.length ? "warning" : "error");
    for (const [index, file] of taken.entries()) {
      fill(words, `Reading ${index + 1} of ${taken.length}…`);
      try {
        await take(file);
      } catch (error) {
        refused.push(asProblem(error)?.located ?? "");
        tone = "error";
      }
    }
    fill(words, invitation);
    fill(refusals, refused.length > 0 && notice([...new Set(refused)].join("\n"), tone));
    onDone?.();
  }

  input.addEventListener("change", () => {
    if (input.files?.length) receive([...input.files]);
    // The same file may then be chosen again, after it has been edited.
    input.value = "";
  });
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", () => zone.classList.remove("over"));
  zones.set(zone, { accept, receive });
  return h("div", { class: "group drop-zone" }, zone, refusals);
}
