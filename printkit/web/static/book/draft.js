/** The book being built. Each starter and each opened file keeps a draft of its own, so changing loses nothing. */

import { baseName, filesAt, isWithinReach } from "../parts/own-files.js";
import { call } from "../shell/api.js";
import { Store } from "../shell/store.js";

/** @import { Binding } from "../shell/store.js" */
/** @import { Upload } from "../shell/types.js" */

/** @typedef {Record<string, any>} Keys As in the book's file. `{"!say": key}` stands for words of its language. */
/** @typedef {{name: string, keys: Keys, original?: string, uploads: Upload[]}} Book `original` is an opened file's text. */

/**
 * What the server makes of a book.
 * @typedef {object} Written
 * @property {string} yaml
 * @property {string} seed The book's own, or else the one that it is given.
 * @property {Keys} inherited
 * @property {{key: string, value: unknown, text: string}[]} words What follows the book's language.
 * @property {Record<number, (string | number)[]>} places The key or section on each line.
 * @property {string[]} missing
 */

/**
 * Every text in a value.
 * @param {unknown} value
 * @returns {string[]}
 */
function textsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);
}

export class Draft {
  #store = new Store("book", { current: "booklet", books: /** @type {Record<string, Book>} */ ({}) });
  #usual;
  /** @type {Set<() => void>} */
  #views = new Set();
  #switching = new AbortController();
  /** @type {Written} */
  written = { yaml: "", seed: "", inherited: {}, words: [], places: {}, missing: [] };

  /** @param {(starter: string) => Keys} usual What a starter's draft begins with. */
  constructor(usual) {
    this.#usual = usual;
  }

  /** A starter's name, or an opened file's. */
  get id() {
    return this.#store.values.current;
  }

  get book() {
    return this.#bookAt(this.id);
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

  /** @param {() => void} view Called now, and whenever there is something else to show. */
  watch(view) {
    this.#views.add(view);
    this.#store.watch(view);
  }

  /**
   * Have the book written as YAML.
   * @param {AbortSignal} signal
   */
  async write(signal) {
    const files = JSON.stringify(this.files);
    this.written = await this.#write(this.book, signal);
    // What it extends may have turned out to name a file by its folder.
    if (JSON.stringify(this.files) !== files) this.written = await this.#write(this.book, signal);
    for (const view of this.#views) view();
  }

  /**
   * Turn to another starter or file.
   * @param {string} id
   * @param {Book} [book] What it is to hold from now on.
   */
  async turnTo(id, book = this.#bookAt(id)) {
    this.#switching.abort();
    const { signal } = (this.#switching = new AbortController());
    this.written = await this.#write(book, signal);
    this.#store.set({ current: id, books: { ...this.#store.values.books, [id]: book } });
  }

  /**
   * A starter's draft, with some of this book's keys brought along unless they belong to a file.
   * @param {string} starter
   * @param {string[]} names
   */
  starterWith(starter, names) {
    const book = this.#bookAt(starter);
    const brought = this.book.original ? [] : names.map((name) => [name, this.book.keys[name]]);
    return { ...book, keys: { ...book.keys, ...Object.fromEntries(brought) } };
  }

  /**
   * A starter as it comes.
   * @returns {Book}
   */
  fresh(starter = this.id) {
    return { name: "my-book.yaml", keys: { extends: starter, ...this.#usual(starter) }, uploads: [] };
  }

  /** @param {Partial<Book>} changes */
  change(changes) {
    this.#store.set({ books: { ...this.#store.values.books, [this.id]: { ...this.book, ...changes } } });
  }

  /** @param {Keys} changes A value of undefined leaves its key to whatever the book extends. */
  setKeys(changes) {
    this.change({ keys: { ...this.book.keys, ...changes } });
  }

  /**
   * A key's value, whether the book's own or inherited.
   * @param {string} name
   */
  get(name) {
    const own = this.book.keys[name];
    return (own === undefined ? this.written.inherited[name] : own) ?? undefined;
  }

  /**
   * A value as it is printed.
   * @param {string} name Its key.
   * @param {any} value
   */
  spoken(name, value) {
    const worded = this.written.words.find(
      (each) => each.key === name && JSON.stringify(each.value) === JSON.stringify(value),
    );
    return worded?.text ?? (value?.["!say"] ? "" : (value ?? undefined));
  }

  /**
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return {
      get: () => this.spoken(name, this.get(name)),
      set: (value) => {
        const same = JSON.stringify(value) === JSON.stringify(this.written.inherited[name] ?? undefined);
        this.setKeys({ [name]: same ? undefined : (value ?? null) });
      },
      watch: (view) => this.watch(view),
    };
  }

  /**
   * Keep a dropped file. Where the book names it by a path that the browser cannot follow, it now lies beside the book.
   * @param {Upload} file
   */
  keep(file) {
    /** @type {(key: string, value: any) => any} */
    const beside = (_, value) =>
      typeof value === "string" && baseName(value) === file.name && !isWithinReach(value) ? file.name : value;
    const uploads = [...this.book.uploads.filter(({ name }) => name !== file.name), file];
    this.change({ uploads, keys: JSON.parse(JSON.stringify(this.book.keys), beside) });
  }

  /**
   * Let go of a file, unless the book still names it.
   * @param {string} path
   */
  release(path) {
    if (textsIn(this.book.keys).map(baseName).includes(baseName(path))) return;
    this.change({ uploads: this.book.uploads.filter(({ name }) => name !== baseName(path)) });
  }

  /**
   * @param {string} id
   * @returns {Book}
   */
  #bookAt(id) {
    return this.#store.values.books[id] ?? this.fresh(id);
  }

  /** @param {Book} book */
  #filesOf({ name, keys, uploads }) {
    return filesAt(
      uploads.filter((file) => file.name !== name),
      textsIn([keys, this.written.inherited]),
    );
  }

  /**
   * @param {Book} book
   * @param {AbortSignal} signal
   * @returns {Promise<Written>}
   */
  #write(book, signal) {
    const { name, keys, original } = book;
    return call("api/books/write", { name, keys, original, files: this.#filesOf(book) }, { signal });
  }
}
