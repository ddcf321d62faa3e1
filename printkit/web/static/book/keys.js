/** A book's keys as the values of a form: which apply, their files, and which of them a notice is about. */

import { h, icon, setChildren } from "../core/dom.js";
import { withPlace } from "../core/notices.js";
import {
  baseName,
  endsWithAny,
  folderOf,
  namedPath,
  projectDropZone,
  removeButton,
  STEP_WORDS,
} from "../forms/files.js";
import { stringsIn } from "./draft.js";
import { describeKey, textAtKey } from "./labels.js";

/** @import { FieldSpec, Labels } from "../core/labels.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Notice, Option } from "../core/types.js" */
/** @import { BookDraft } from "./draft.js" */

// These mean nothing without a picture for the cover.
export const PICTURE_KEYS = ["cover_picture_fills", "cover_fit", "cover_focus", "cover_text"];

export class BookKeys {
  // A choice is written out even if it is the usual one, so that the file says what was meant.
  keepsDefaults = true;
  /** @type {string | undefined} */
  #lastChanged;

  /**
   * @param {Catalogue} catalogue
   * @param {Option[]} keys
   * @param {BookDraft} draft
   */
  constructor(catalogue, keys, draft) {
    this.catalogue = catalogue;
    this.declared = new Map(keys.map((key) => [key.name, key]));
    this.draft = draft;
    let before = draft.book.keys;
    draft.onEdit(() => {
      const now = draft.book.keys;
      const changed = [...this.declared.keys()].filter(
        (name) => JSON.stringify(now[name]) !== JSON.stringify(before[name]),
      );
      if (changed.length) this.#lastChanged = changed.includes("binding") ? "binding" : changed[0];
      if (now.extends !== before.extends) this.#lastChanged = undefined;
      before = now;
    });
  }

  /** The page limits and other facts of the book's binding. */
  get binding() {
    return this.catalogue.bindings[this.draft.get("binding") ?? this.declared.get("binding")?.default];
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.draft.watch(listener);
  }

  /** @param {string} name */
  bind(name) {
    return this.draft.bind(name);
  }

  /** @param {Option} key */
  describe(key) {
    /** @type {Record<string, Labels>} */
    const changing = {
      paper: { noChoice: `Usual (${this.catalogue.printer.paper})` },
      seed: { currentDefault: () => this.draft.output.seed },
    };
    return describeKey(key, this.catalogue, changing[key.name]);
  }

  /**
   * Check whether a key has any effect. One that the book sets is shown anyway, so that it can be cleared.
   * @param {string} name
   */
  applies(name) {
    const { draft } = this;
    // Only the sections' records have fields. Any others stay in the file as they are.
    if (this.declared.get(name)?.type === "records") return name === "sections";
    if ((draft.overruled[name] ?? draft.book.keys[name] ?? null) !== null) return true;
    if (["cover_picture_fills", "cover_fit", "cover_focus"].includes(name))
      return Boolean(draft.get("cover_picture"));
    if (name === "cover_text") return (draft.get("cover_picture_fills") ?? "frame") !== "frame";
    return !this.binding?.unused.includes(name);
  }

  /**
   * Find the key or section that a notice is about, by its line in the book's file or by the file that it names.
   * @param {Notice} notice
   * @returns {(string | number)[]} A key, or "sections" with a section's number and perhaps its key.
   */
  pathOf({ path, file, line }) {
    const { draft } = this;
    if (path || !file) return path ?? [];
    if (file === draft.book.name) return draft.output.paths[line ?? 0] ?? [];
    const namesFile = (/** @type {unknown} */ value) =>
      stringsIn(value).map(baseName).includes(baseName(file));
    const key = [...this.declared.keys()].find((name) => namesFile(draft.get(name)));
    if (key === "sections") return [key, draft.get(key).findIndex(namesFile), "from"];
    return key ? [key] : [];
  }

  /**
   * List the keys that a notice may be about. An error that names no place belongs to the change that caused it.
   * @param {Notice} notice
   * @param {boolean} isError
   */
  namesFor(notice, isError) {
    return [this.pathOf(notice)[0], isError && this.#lastChanged, notice.option];
  }

  /**
   * Word a notice for a key's field. Its place is left out if that is in the book's own file.
   * @param {Notice} notice
   * @param {string} name
   */
  textFor(notice, name) {
    const text = textAtKey(notice, name);
    return notice.file === this.draft.book.name ? text : withPlace(notice, text);
  }

  /**
   * Build a drop zone with a list of the files that a key names. A file that is not added yet is marked.
   * @param {FieldSpec} spec
   * @param {Binding} binding
   */
  fileControl({ name, what = "a file", accept, several, choices }, binding) {
    const { draft } = this;
    /** @type {() => string[]} */
    const paths = () =>
      [binding.get() || []].flat().filter((path) => !choices.length || endsWithAny(path, accept));
    /** @type {(kept: string[], words: string) => void} */
    function set(kept, words) {
      const value = several && kept.length ? kept : kept.at(-1);
      const unwanted = paths().filter((path) => ![value].flat().includes(path));
      draft.changeFiles(unwanted, words, () => {
        binding.set(value);
        // A crop belongs to one picture.
        const stale =
          name !== "cover_picture" || !unwanted.length ? [] : value ? ["cover_focus"] : PICTURE_KEYS;
        draft.setKeys(Object.fromEntries(stale.map((key) => [key, undefined])));
      });
    }
    const folder = () => folderOf(draft.book.name);
    const element = projectDropZone(
      {
        project: draft.project,
        place: (dropped) => ({ path: folder() + namedPath(dropped, paths().filter(isMissing)) }),
        onAdded(added) {
          draft.shortenPaths(added);
          const named = added.map((path) => path.slice(folder().length));
          set([...new Set([...paths(), ...named])], STEP_WORDS.replaced);
        },
      },
      { what, accept, several },
    );
    /** @param {string} path */
    const isMissing = (path) => draft.output.missing.includes(draft.pathOf(path));

    /** @param {string} path */
    function row(path) {
      function onclick() {
        set(
          paths().filter((each) => each !== path),
          STEP_WORDS.removed,
        );
        element.querySelector("input")?.focus();
      }
      const missing = isMissing(path);
      return h(
        "li",
        {},
        icon(missing ? "warning" : "sheet"),
        h("span", {}, path, missing && " (not here yet)"),
        removeButton(path, onclick),
      );
    }
    const list = element.appendChild(h("ul", { class: "files" }));
    let listed = "";
    binding.watch(() => {
      const now = JSON.stringify([paths(), draft.output.missing]);
      if (now !== listed) setChildren(list, paths().map(row));
      listed = now;
    });
    return element;
  }
}
