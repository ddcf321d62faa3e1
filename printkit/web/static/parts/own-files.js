/** For screens whose work is a YAML file: the files that it names, its warnings, and saving it. */

import { saveFile } from "../shell/api.js";
import { announce, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { Upload, Warning } from "../shell/types.js" */

export const YAML = [".yaml", ".yml"];

/** @param {string} path */
export const baseName = (path) => path.replace(/.*[/\\]/, "");

/**
 * Whether a path stays within its file's folder, as it must in the browser.
 * @param {string} path
 */
export const isWithinReach = (path) => !/^\/|[:\\]|(^|\/)\.\.\//.test(path);

/**
 * A request's `files`. A dropped file has no folder, so it stands for each of `paths` that ends in its name.
 * @param {Upload[]} uploads
 * @param {string[]} paths
 * @returns {Record<string, string>}
 */
export function filesAt(uploads, paths) {
  const entries = uploads.flatMap(({ name, id }) => {
    const own = paths.filter((path) => baseName(path) === name && isWithinReach(path));
    return (own.length ? own : [name]).map((path) => [path.replace(/^\.\//, ""), id]);
  });
  return Object.fromEntries(entries);
}

/**
 * A warning without its file and line, if it is about the file called `name`.
 * @param {Warning} warning
 * @param {string} name
 */
export function atLine({ message }, name) {
  const found = message.startsWith(name) && /^, line (\d+): (.)(.*)/s.exec(message.slice(name.length));
  return found
    ? { line: Number(found[1]), message: found[2].toUpperCase() + found[3] }
    : { line: null, message };
}

/**
 * @param {string} label
 * @param {() => Promise<{name: string, text: string} | null>} latest
 */
export function saveButton(label, latest) {
  async function onclick() {
    const file = await latest();
    if (!file) return;
    saveFile(file.name, new Blob([file.text], { type: "application/yaml" }));
    announce(`Downloaded ${file.name}.`);
  }
  return h("button", { type: "button", class: "button", onclick }, icon("download"), label);
}
