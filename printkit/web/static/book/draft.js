/** The book being edited: the keys of its file in the project, and what the server makes of them. */

import { callServer } from "../core/api.js";
import { isSame, underPrefix, withoutFiles, withPrefix } from "../core/project.js";
import { tLater } from "../core/words.js";
import { baseName, endsWithAny, folderOf, freePath, isInsideFolder, YAML_ENDINGS } from "../forms/files.js";

/** @import { Project, Step } from "../core/project.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Notice } from "../core/types.js" */

/** @typedef {Record<string, any>} BookValues As in the book's file. `{"!say": key}` stands for words of its language. */
/** @typedef {{name: string, keys: BookValues, original?: string}} Book `original` is the text that was last saved. */

export const NEW_BOOK = "my-book.yaml";
const CLASS_SCREEN = "book/class";

/**
 * The YAML that the server writes for a book, and what it learnt in doing so.
 * @typedef {object} BookYaml
 * @property {string} yaml
 * @property {string} seed The book's own, or one that it inherits.
 * @property {BookValues} inherited
 * @property {{key: string, value: unknown, text: string}[]} translations The values that are translated into the book's language.
 * @property {Record<number, (string | number)[]>} paths The key or section on each line.
 * @property {string[]} missing
 * @property {string[]} unavailable The keys and options that would have no effect.
 */

/**
 * Return every string in a value, however deeply it is nested.
 * @param {unknown} value
 * @returns {string[]}
 */
export function stringsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

/**
 * Return the entries of a key that takes a list, or one value with commas.
 * @param {unknown} value
 */
export function entriesOf(value) {
  const entries = [value ?? []].flat().map(String);
  return entries.length === 1 ? entries[0].split(",").map((entry) => entry.trim()) : entries;
}

export class BookDraft {
  #keyNames;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {BookYaml} */
  output = { yaml: "", seed: "", inherited: {}, translations: [], paths: {}, missing: [], unavailable: [] };

  /**
   * @param {Project} project
   * @param {string[]} keyNames All that a book may have.
   */
  constructor(project, keyNames) {
    this.project = project;
    this.#keyNames = keyNames;
    // A project that the command line saved may name a starter, and have no file of its own yet.
    const named = String(project.get("options/book") ?? "booklet");
    if (endsWithAny(named, YAML_ENDINGS)) return;
    const name = freePath(NEW_BOOK, project.files);
    project.propose({ "options/book": name, [`book/${name}/extends`]: named });
  }

  /** @returns {Book} */
  get book() {
    const { values } = this.project;
    const name = String(values["options/book"]);
    const keys = Object.entries(underPrefix(`book/${name}/`, values)).sort(([one], [other]) =>
      one.localeCompare(other),
    );
    return { name, keys: Object.fromEntries(keys), original: values[`text/${name}`] };
  }

  /** @returns {Notice | undefined} What keeps the book's file from being read as keys. */
  get mistake() {
    return this.project.get(`mistake/${this.book.name}`);
  }

  get isClass() {
    return this.get("days") !== undefined;
  }

  /** The keys that the project's options overrule, as one that the command line saved may. */
  get overruled() {
    const options = Object.entries(underPrefix("options/", this.project.values));
    return Object.fromEntries(options.filter(([name]) => this.#keyNames.includes(name)));
  }

  /** @param {() => void} listener Called now, and after each change to the book. */
  onEdit(listener) {
    let before = "";
    this.project.watch(() => {
      const now = JSON.stringify([this.book.name, this.book.keys, this.overruled]);
      if (before === now) return;
      before = now;
      listener();
    });
  }

  /** @param {() => void} listener Called now, and whenever there is something else to show. */
  watch(listener) {
    this.#listeners.add(listener);
    this.project.watch(listener);
  }

  /**
   * Have the server write the book as YAML, and update `output`.
   * @param {AbortSignal} signal
   */
  async writeYaml(signal) {
    if (this.mistake) return;
    this.output = await this.#requestYaml(this.book, signal);
    // The router opens the other screen when this changes.
    const screen = this.isClass ? CLASS_SCREEN : undefined;
    if (this.project.get("app/screen") !== screen) this.project.propose({ "app/screen": screen });
    for (const listener of this.#listeners) listener();
    // With no seed, it would have other puzzles each time that it is made.
    if (
      !this.output.seed &&
      !this.output.missing.length &&
      !this.get("seed") &&
      !document.activeElement?.closest("[data-option=seed]")
    )
      this.project.propose({ [`book/${this.book.name}/seed`]: this.project.seed });
  }

  /**
   * Put other keys in place of all the book's, as a step.
   * @param {BookValues} keys
   * @param {Step | string} step
   */
  async replaceKeys(keys, step) {
    const { name } = this.book;
    this.output = await this.#requestYaml({ name, keys });
    const unset = (/** @type {BookValues} */ values) =>
      Object.fromEntries(Object.keys(values).map((key) => [key, undefined]));
    this.project.set(
      {
        ...withPrefix("options/", unset(underPrefix("options/", this.project.values))),
        "options/book": name,
        ...withPrefix(`book/${name}/`, { ...unset(this.book.keys), ...keys }),
      },
      step,
    );
  }

  /**
   * Copy a book's file into the project, and edit it. The earlier book stays in the project.
   * @param {File} file
   * @param {BookValues} keys
   */
  async open(file, keys) {
    const name = await this.project.addFile(file, file.name);
    const overruled = Object.keys(this.overruled).map((key) => [`options/${key}`, undefined]);
    const { inherited } = await this.#requestYaml({ name, keys });
    const screen = (keys.days ?? inherited.days) ? CLASS_SCREEN : undefined;
    this.project.propose(withPrefix(`book/${name}/`, keys));
    this.project.set(
      { ...Object.fromEntries(overruled), "options/book": name, "app/screen": screen },
      tLater("Another book was opened."),
    );
    await this.project.save();
  }

  /**
   * @param {BookValues} changes A value of undefined leaves its key to whatever the book extends.
   * @param {Step | string} [step] Makes it a step that can be undone.
   */
  setKeys(changes, step) {
    const overruled = Object.keys(changes).map((name) => [`options/${name}`, undefined]);
    this.project.set(
      { ...Object.fromEntries(overruled), ...withPrefix(`book/${this.book.name}/`, changes) },
      step,
    );
  }

  /**
   * Return a key's value, whether the book's own or inherited.
   * @param {string} name
   */
  get(name) {
    const { values } = this.project;
    const own = values[`options/${name}`] ?? values[`book/${values["options/book"]}/${name}`];
    // This option adds to its key, where the others take its place.
    if (name === "exclude" && values["options/exclude"])
      return [this.book.keys.exclude ?? this.output.inherited.exclude ?? [], own].flat();
    return (own === undefined ? this.output.inherited[name] : own) ?? undefined;
  }

  /**
   * Return a value as it is printed, in the book's language.
   * @param {string} name Its key.
   * @param {any} value
   */
  printedValue(name, value) {
    const translation = this.output.translations.find(
      (each) => each.key === name && JSON.stringify(each.value) === JSON.stringify(value),
    );
    return translation?.text ?? (value?.["!say"] ? "" : (value ?? undefined));
  }

  /**
   * Return a binding to a key. A value that equals the inherited one is not stored.
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return {
      get: () => this.printedValue(name, this.get(name)),
      set: (value) => {
        const same = isSame(value, this.output.inherited[name] ?? undefined);
        this.setKeys({ [name]: same ? undefined : (value ?? null) });
      },
      watch: (listener) => this.watch(listener),
    };
  }

  /**
   * Return the path in the project of a file that the book names, which starts from the book's folder.
   * @param {string} named
   */
  pathOf(named) {
    return this.project.files.includes(named) ? named : folderOf(this.book.name) + named.replace(/^\.\//, "");
  }

  /**
   * Name some added files by their names alone, wherever the book names them by a path that leaves its project.
   * @param {string[]} paths
   */
  shortenPaths(paths) {
    const names = paths.map(baseName);
    /** @type {(key: string, value: any) => any} */
    const shorten = (_, value) =>
      typeof value === "string" && names.includes(baseName(value)) && !isInsideFolder(value)
        ? baseName(value)
        : value;
    this.project.set(
      withPrefix(`book/${this.book.name}/`, JSON.parse(JSON.stringify(this.book.keys), shorten)),
    );
  }

  /**
   * Make a change, and remove those of some files that the book then no longer names. If there are any, it is a step.
   * @param {string[]} named
   * @param {string} words
   * @param {() => void} change
   */
  changeFiles(named, words, change) {
    if (!named.length) return change();
    return this.project.asStep(words, () => {
      change();
      const kept = stringsIn([this.book.keys, this.overruled, this.output.inherited]).map((each) =>
        this.pathOf(each),
      );
      this.project.set(
        withoutFiles(named.map((each) => this.pathOf(each)).filter((path) => !kept.includes(path))),
      );
    });
  }

  /**
   * @param {Book} book
   * @param {AbortSignal} [signal]
   * @returns {Promise<BookYaml>}
   */
  #requestYaml(book, signal) {
    const { id, values } = this.project;
    const options = { ...values["app/unused"], ...underPrefix("options/", values) };
    return callServer("api/books/write", { ...book, options, project: id }, { signal });
  }
}
