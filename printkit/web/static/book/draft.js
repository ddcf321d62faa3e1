/**
 * The book being edited. Each starter and each opened file keeps its own draft, so switching loses nothing.
 */

import { callServer } from "../core/api.js";
import { Store } from "../core/store.js";
import { baseName, filesByPath, isInsideFolder } from "../forms/files.js";

/** @import { Binding } from "../core/store.js" */
/** @import { Upload } from "../core/types.js" */

/** @typedef {Record<string, any>} BookValues As in the book's file. `{"!say": key}` stands for words of its language. */
/** @typedef {{name: string, keys: BookValues, original?: string, uploads: Upload[]}} Book `original` is an opened file's text. */

/**
 * The YAML that the server writes for a book, and what it learnt in doing so.
 * @typedef {object} BookYaml
 * @property {string} yaml
 * @property {string} seed The book's own, or else the one that it is given.
 * @property {BookValues} inherited
 * @property {{key: string, value: unknown, text: string}[]} translations The values that are translated into the book's language.
 * @property {Record<number, (string | number)[]>} paths The key or section on each line.
 * @property {string[]} missing
 */

/**
 * Return every string in a value, however deeply it is nested.
 * @param {unknown} value
 * @returns {string[]}
 */
export function stringsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

export class BookDraft {
  #store = new Store("book", { current: "booklet", books: /** @type {Record<string, Book>} */ ({}) });
  #initialKeys;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #switchCall = new AbortController();
  /** @type {BookYaml} */
  output = { yaml: "", seed: "", inherited: {}, translations: [], paths: {}, missing: [] };

  /** @param {(starter: string) => BookValues} initialKeys What a starter's draft begins with. */
  constructor(initialKeys) {
    this.#initialKeys = initialKeys;
  }

  /** The name of the current starter or opened file. */
  get id() {
    return this.#store.values.current;
  }

  get book() {
    return this.#getBook(this.id);
  }

  /** The names of the files that have been opened. */
  get opened() {
    return Object.entries(this.#store.values.books).flatMap(([id, book]) => (book.original ? id : []));
  }

  get files() {
    return this.#filesOf(this.book);
  }

  /** @param {() => void} listener Called now, and after each change by the user. */
  onEdit(listener) {
    this.#store.watch(listener);
  }

  /** @param {() => void} listener Called now, and whenever there is something else to show. */
  watch(listener) {
    this.#listeners.add(listener);
    this.#store.watch(listener);
  }

  /**
   * Have the server write the book as YAML, and update `output`.
   * @param {AbortSignal} signal
   */
  async writeYaml(signal) {
    const files = JSON.stringify(this.files);
    this.output = await this.#requestYaml(this.book, signal);
    // What it extends may have turned out to name a file by its folder.
    if (JSON.stringify(this.files) !== files) this.output = await this.#requestYaml(this.book, signal);
    for (const listener of this.#listeners) listener();
  }

  /**
   * Switch to another starter or opened file.
   * @param {string} id
   * @param {Book} [book] What it is to hold from now on.
   */
  async switchTo(id, book = this.#getBook(id)) {
    this.#switchCall.abort();
    const { signal } = (this.#switchCall = new AbortController());
    this.output = await this.#requestYaml(book, signal);
    this.#store.set({ current: id, books: { ...this.#store.values.books, [id]: book } });
  }

  /**
   * Return a starter's draft with the named keys copied from the current book, unless that is an opened file.
   * @param {string} starter
   * @param {string[]} names
   */
  starterWith(starter, names) {
    const book = this.#getBook(starter);
    const copied = this.book.original ? [] : names.map((name) => [name, this.book.keys[name]]);
    return { ...book, keys: { ...book.keys, ...Object.fromEntries(copied) } };
  }

  /**
   * Return an unedited book that extends a starter.
   * @returns {Book}
   */
  newBook(starter = this.id) {
    return { name: "my-book.yaml", keys: { extends: starter, ...this.#initialKeys(starter) }, uploads: [] };
  }

  /** @param {Partial<Book>} changes */
  change(changes) {
    this.#store.set({ books: { ...this.#store.values.books, [this.id]: { ...this.book, ...changes } } });
  }

  /** @param {BookValues} changes A value of undefined leaves its key to whatever the book extends. */
  setKeys(changes) {
    this.change({ keys: { ...this.book.keys, ...changes } });
  }

  /**
   * Return a key's value, whether the book's own or inherited.
   * @param {string} name
   */
  get(name) {
    const own = this.book.keys[name];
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
        const same = JSON.stringify(value) === JSON.stringify(this.output.inherited[name] ?? undefined);
        this.setKeys({ [name]: same ? undefined : (value ?? null) });
      },
      watch: (listener) => this.watch(listener),
    };
  }

  /**
   * Add an uploaded file. A path to it that leaves the book's folder is shortened to its name, since the
   * browser cannot follow it.
   * @param {Upload} file
   */
  addUpload(file) {
    /** @type {(key: string, value: any) => any} */
    const shortenPath = (_, value) =>
      typeof value === "string" && baseName(value) === file.name && !isInsideFolder(value)
        ? file.name
        : value;
    const uploads = [...this.book.uploads.filter(({ name }) => name !== file.name), file];
    this.change({ uploads, keys: JSON.parse(JSON.stringify(this.book.keys), shortenPath) });
  }

  /**
   * Remove an uploaded file, unless the book still names it.
   * @param {string} path
   */
  removeUnusedUpload(path) {
    if (stringsIn(this.book.keys).map(baseName).includes(baseName(path))) return;
    this.change({ uploads: this.book.uploads.filter(({ name }) => name !== baseName(path)) });
  }

  /**
   * @param {string} id
   * @returns {Book}
   */
  #getBook(id) {
    return this.#store.values.books[id] ?? this.newBook(id);
  }

  /** @param {Book} book */
  #filesOf({ name, keys, uploads }) {
    return filesByPath(
      uploads.filter((file) => file.name !== name),
      stringsIn([keys, this.output.inherited]),
    );
  }

  /**
   * @param {Book} book
   * @param {AbortSignal} signal
   * @returns {Promise<BookYaml>}
   */
  #requestYaml(book, signal) {
    const { name, keys, original } = book;
    return callServer("api/books/write", { name, keys, original, files: this.#filesOf(book) }, { signal });
  }
}
