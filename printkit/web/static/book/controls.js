/** The control that suits a key of a book, from its declaration alone. */

import { menu, picker, stepper, textArea, textBox, toggle, withUsual } from "../parts/controls.js";
import { dropZone, endsWithAny } from "../parts/drop.js";
import { baseName } from "../parts/own-files.js";
import { upload } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { labelOfChoice, wordsFor } from "./wording.js";

/** @import { Binding } from "../shell/store.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {"flag" | "integer" | "choice" | "text" | "mapping" | "yaml" | "sections"} type
 * @property {any} default
 * @property {any[]} choices
 * @property {number | null} least
 * @property {number | null} most
 * @property {boolean} several
 * @property {string[]} accept
 */

// More letters than this do not fit side by side, and go in a drop-down list.
const LETTERS_IN_A_ROW = 36;

/**
 * @param {Key} key
 * @param {Binding} binding
 * @param {Draft} draft
 * @returns {HTMLElement}
 */
export function keyControl(key, binding, draft) {
  const { name, type, least, most } = key;
  const { rows, example } = wordsFor(name);
  if (type === "flag") return toggle(withUsual(binding, key.default));
  if (key.choices.length) return choiceControl(key, binding);
  if (key.accept.length) return fileControl(key, binding, draft);
  if (type === "integer" && most) return stepper(binding, { least, most, usual: key.default ?? "" });
  if (name === "seed") return seedBox(binding, draft);
  const placeholder = example ?? key.default;
  if (key.several) return textArea(byLines(binding), { rows, placeholder });
  return rows ? textArea(binding, { rows, placeholder }) : textBox(binding, { placeholder });
}

/**
 * @param {Key} key
 * @param {Binding} binding
 * @param {string} [unset] What no value comes to, if the key has no default.
 */
export function choiceControl(key, binding, unset = "As suits the binding") {
  const offered = key.choices.map((value) => ({ value, label: labelOfChoice(key.name, value) }));
  const all = key.default === null ? [{ value: undefined, label: unset }, ...offered] : offered;
  const { example } = wordsFor(key.name);
  // A choice is written out even if it is the usual one, so that the file says what was meant.
  const shown = { ...binding, get: () => binding.get() ?? key.default ?? undefined };
  const fits = all.map(({ label }) => label).join("  ").length <= LETTERS_IN_A_ROW;
  return fits && !example ? picker(shown, all) : menu(shown, all, example);
}

/**
 * A drop zone, and the files that the key names. One that has not been dropped in yet says so.
 * @param {Key} key
 * @param {Binding} binding
 * @param {Draft} draft
 */
export function fileControl({ name, accept, several, choices }, binding, draft) {
  /** @type {() => string[]} */
  const paths = () =>
    [binding.get() || []].flat().filter((path) => !choices.length || endsWithAny(path, accept));
  /** @param {string[]} kept */
  function set(kept) {
    const before = paths();
    binding.set(several && kept.length ? kept : kept.at(-1));
    for (const path of before) draft.release(path);
  }
  const element = dropZone({ what: wordsFor(name).what ?? "a file", accept, several }, async (file) => {
    const kept = await upload(file);
    draft.keep(kept);
    if (!paths().map(baseName).includes(kept.name)) set([...paths(), kept.name]);
  });

  /** @param {string} path */
  function row(path) {
    function onclick() {
      set(paths().filter((each) => each !== path));
      element.querySelector("input")?.focus();
    }
    const remove = h(
      "button",
      { type: "button", class: "button quiet small", "aria-label": `Remove ${path}`, onclick },
      icon("cross"),
    );
    const missing = draft.written.missing.includes(path);
    return h(
      "li",
      {},
      icon(missing ? "warning" : "sheet"),
      h("span", {}, path, missing && " (not here yet)"),
      remove,
    );
  }
  const list = element.appendChild(h("ul", { class: "files" }));
  let shown = "";
  binding.watch(() => {
    const now = JSON.stringify([paths(), draft.written.missing]);
    if (now !== shown) fill(list, paths().map(row));
    shown = now;
  });
  return element;
}

/**
 * @param {Binding} binding
 * @param {Draft} draft
 */
function seedBox(binding, draft) {
  const box = textBox(binding, { inputmode: "numeric" });
  draft.watch(() => (box.placeholder = draft.written.seed));
  return box;
}

/**
 * A list as lines of text. Empty lines stay in the box, where the next title is about to be typed.
 * @param {Binding} binding
 * @returns {Binding}
 */
function byLines(binding) {
  let typed = "";
  const lines = () => typed.split("\n").filter((line) => line.trim());
  return {
    get() {
      const held = [binding.get() ?? []].flat().join("\n");
      return held === lines().join("\n") ? typed : held;
    },
    set(text = "") {
      typed = text;
      binding.set(lines().length ? lines() : undefined);
    },
    watch: binding.watch,
  };
}

/**
 * One entry of a mapping.
 * @param {Binding} binding
 * @param {string} name
 * @returns {Binding}
 */
export function entryOf(binding, name) {
  return {
    get: () => binding.get()?.[name],
    set(value) {
      const entries = Object.entries({ ...binding.get(), [name]: value }).filter(
        ([, each]) => each !== undefined,
      );
      binding.set(entries.length ? Object.fromEntries(entries) : undefined);
    },
    watch: binding.watch,
  };
}
