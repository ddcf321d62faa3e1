/** A book's keys as the values of a form: which apply, their files, and which of them a notice is about. */

import { h, icon, setChildren } from "../core/dom.js";
import { noticeText, withPlace } from "../core/notices.js";
import { t } from "../core/words.js";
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
import { describeKey, entryLabel, keyLabel, quoteKeyLabel } from "./labels.js";

/** @import { FieldSpec } from "../core/labels.js" */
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
    const usual = this.draft.isClass ? "loose" : this.declared.get("binding")?.default;
    return this.catalogue.bindings[this.draft.get("binding") ?? usual];
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.draft.watch(listener);
  }

  /** @param {string} name */
  bind(name) {
    const binding = this.draft.bind(name);
    if (this.declared.get(name)?.type !== "flag") return binding;
    // An option that overrules a flag is yes or no.
    return { ...binding, get: () => ({ yes: true, no: false })[String(binding.get())] ?? binding.get() };
  }

  /** @param {Option} key */
  describe(key) {
    /** @type {Record<string, Partial<FieldSpec>>} */
    const changing = {
      paper: { noChoice: t("Usual ({paper})", { paper: this.catalogue.printer.paper }) },
      pack: { default: "standard" },
      seed: { currentDefault: () => this.draft.output.seed },
    };
    return describeKey(key, this.catalogue, {
      label: keyLabel(key.name, this.draft.isClass),
      ...changing[key.name],
    });
  }

  /**
   * Check whether a key has any effect. One that the book sets is shown anyway, so that it can be cleared.
   * @param {string} name
   */
  applies(name) {
    const { draft } = this;
    // Each group has its own field for copies.
    if (name === "copies" && draft.isClass) return false;
    const isSet = (draft.overruled[name] ?? draft.book.keys[name] ?? null) !== null;
    return isSet || !draft.output.unavailable.includes(name);
  }

  /**
   * Put a notice in the screen's own terms: each key by its field's label, and its place by its field or section.
   * @param {Notice} notice
   * @returns {Notice}
   */
  reword(notice) {
    const { draft } = this;
    /** @param {string} name */
    const isKey = (name) =>
      [...this.declared.values()].some((key) => [key, ...key.fields].some((each) => each.name === name));
    /** @type {string[]} */
    const keys = [];
    const parts = notice.parts.map((part) => {
      if (typeof part === "string") return part;
      const name = "key" in part ? part.key : part.option;
      // A key in a layout or a theme has no field, whatever its name.
      if (!isKey(name) || ("key" in part && this.#isInOtherFile(notice))) return part;
      keys.push(name);
      return quoteKeyLabel(name, part.value, draft.isClass);
    });
    const option = notice.option && isKey(notice.option) ? notice.option : null;
    const path = this.#pathOf(notice);
    const [name = option, index] = path;
    let place = name && !keys.includes(String(name)) ? keyLabel(String(name), draft.isClass) : null;
    if (typeof index === "number") place = entryLabel(String(name), index, draft.isClass);
    return {
      ...notice,
      parts,
      path,
      keys: [notice.key, option, ...keys].flatMap((key) => key ?? []),
      option: option ? null : notice.option,
      place: this.#isInOtherFile(notice) ? notice.place : notice.path ? null : place,
    };
  }

  /** @param {Notice} notice */
  #isInOtherFile({ file }) {
    return Boolean(file) && file !== this.draft.book.name;
  }

  /**
   * Find the key or section that a notice is about, by its line in the book's file or by the file that it names.
   * @param {Notice} notice
   * @returns {(string | number)[]} A key, or a list's key with an entry's number and perhaps the entry's key.
   */
  #pathOf({ path, file, line }) {
    const { draft } = this;
    if (path || !file) return path ?? [];
    if (file === draft.book.name) return draft.output.paths[line ?? 0] ?? [];
    const namesFile = (/** @type {unknown} */ value) =>
      stringsIn(value).map(baseName).includes(baseName(file));
    const key = [...this.declared.values()].find(({ name }) => namesFile(draft.get(name)));
    if (key?.type === "records") return [key.name, [draft.get(key.name)].flat().findIndex(namesFile)];
    return key ? [key.name] : [];
  }

  /**
   * List the keys that a reworded notice may be about. An error that names no place belongs to the change that
   * caused it.
   * @param {Notice} notice
   * @param {boolean} isError
   */
  namesFor({ path = [], keys = [] }, isError) {
    const names = [path[0], isError && this.#lastChanged, ...keys];
    return names.map((name) => (name === "copies" && this.draft.isClass ? "sections" : name));
  }

  /**
   * Word a notice for a field. Its place is left out unless that is in another file.
   * @param {Notice} notice
   */
  textFor(notice) {
    return this.#isInOtherFile(notice) ? withPlace(notice) : noticeText(notice);
  }

  /**
   * Build a drop zone with a list of the files that a key names. A file that is not added yet is marked.
   * @param {FieldSpec} spec
   * @param {Binding} binding
   */
  fileControl({ name, prompt = t("Choose a file"), accept, several, choices }, binding) {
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
      { prompt, accept, several },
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
        h("span", {}, missing ? t("{path} (not here yet)", { path }) : path),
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
