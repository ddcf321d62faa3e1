/**
 * Records that the server keeps on disk, such as the progress in a puzzle. Each change is saved at once. Until
 * the server has it, a copy waits in localStorage, so that it outlasts the tab while printkit is stopped.
 */

import { isSame } from "../../board/progress.js";
import { AppError, callServer, toAppError } from "./api.js";

const RETRY_MS = 1000;

/**
 * Combines this tab's changes since `base` with another tab's.
 * @template Content
 * @typedef {(base: Content | undefined, mine: Content, theirs: Content) => Content} Merge
 */

/**
 * The records of one kind. Make one for the whole page, so that saving goes on when a screen is left.
 * @template Content
 */
export class Records {
  /** @type {Map<string, KeptRecord<Content>>} */
  #records = new Map();
  /** Called when any record's `error` changes. */
  onError = () => {};

  /**
   * @param {string} name
   * @param {Merge<Content>} merge
   */
  constructor(name, merge) {
    this.merge = merge;
    this.route = `api/records/${name}`;
    this.unsavedPrefix = `printkit:unsaved:${name}:`;
    this.otherTabs = new BroadcastChannel(this.route);
    this.otherTabs.onmessage = ({ data: { key, saved } }) => this.#records.get(key)?.follow(saved);
  }

  /** The errors of the records whose changes are not on disk. */
  get errors() {
    return [...this.#records.values()].flatMap(({ error }) => error ?? []);
  }

  /**
   * Return a record as this tab knows it. Nothing is on disk until it is first set.
   * @param {string} key
   */
  get(key) {
    const record = this.#records.get(key) ?? new KeptRecord(this, key);
    this.#records.set(key, record);
    return record;
  }

  /**
   * Bring some records up to date with the disk.
   * @param {string[]} keys
   * @returns {Promise<AppError[]>} An error for each that is damaged.
   */
  async read(keys) {
    await this.saveLeftovers();
    const versions = keys.map((key) => this.get(key).saved.version);
    const found = await callServer(`${this.route}/read`, { keys });
    return keys.flatMap((key, at) => {
      if (found[key].error) return [new AppError(found[key].error)];
      // A save may have overtaken this answer.
      if (this.get(key).saved.version === versions[at]) this.get(key).follow(found[key]);
      return [];
    });
  }

  /** Save the changes that wait in localStorage from a tab that was closed or reloaded. */
  async saveLeftovers() {
    const open = (await navigator.locks.query()).held?.map(({ name }) => name) ?? [];
    const names = withStorage((storage) => Object.keys(storage)) ?? [];
    for (const name of names.filter((each) => each.startsWith(this.unsavedPrefix))) {
      const left = withStorage((storage) => JSON.parse(storage.getItem(name) ?? "null"));
      if (!left || open.includes(left.tab)) continue;
      withStorage((storage) => storage.removeItem(name));
      await this.get(left.key).take(left.saved, left.content);
    }
  }
}

// A tab holds a lock of its own name for as long as it lives, which tells the others that it is open.
const TAB = crypto.randomUUID();
navigator.locks.request(TAB, () => new Promise(() => {}));

/**
 * A record as it is on disk. Both are missing if there is none.
 * @template Content
 * @typedef {{content?: Content, version?: string}} Saved
 */

/** @template Content */
class KeptRecord {
  /** @type {Content | undefined} */ content;
  /** @type {Saved<Content>} */ saved = {};
  /** @type {AppError | null} Why the latest change is not on disk. */ error = null;
  /** Called when `content` has changed elsewhere. */
  onChange = () => {};
  #isSaving = false;
  #retry = 0;
  /** @type {Content[]} What was sent with no answer. It may be on disk, and is then no other tab's work. */
  #unanswered = [];

  /**
   * @param {Records<Content>} records
   * @param {string} key
   */
  constructor(records, key) {
    this.records = records;
    this.key = key;
  }

  get #isSaved() {
    return this.content === this.saved.content;
  }

  /** @param {Content} content */
  set(content) {
    this.content = content;
    this.#updateCopy();
    return this.#save();
  }

  /**
   * Take over a closed tab's changes.
   * @param {Saved<Content>} saved What it last saw on disk.
   * @param {Content} content
   */
  take(saved, content) {
    if (this.content) content = this.records.merge(saved.content, content, this.content);
    else this.saved = saved;
    const saving = this.set(content);
    this.onChange();
    return saving;
  }

  /**
   * Show what is on disk, unless this tab has changes of its own. Saving those will merge the two.
   * @param {Saved<Content>} saved
   */
  follow(saved) {
    if (!this.#isSaved || saved.version === this.saved.version) return;
    [this.saved, this.content] = [saved, saved.content];
    this.onChange();
  }

  async #save() {
    if (this.#isSaving) return;
    const before = this.error;
    this.#isSaving = true;
    clearTimeout(this.#retry);
    try {
      while (!this.#isSaved) await this.#send(/** @type {Content} */ (this.content));
      this.error = null;
    } catch (caught) {
      this.error = toAppError(caught);
      this.#retry = setTimeout(() => this.#save(), RETRY_MS);
    } finally {
      this.#isSaving = false;
    }
    if (this.error?.message !== before?.message) this.records.onError();
  }

  /** @param {Content} content */
  async #send(content) {
    const { key, records } = this;
    if (!this.#unanswered.includes(content)) this.#unanswered.push(content);
    const body = { key, content, version: this.saved.version };
    const { version, newer } = await callServer(`${records.route}/save`, body);
    const isOwn = !newer?.content || this.#unanswered.some((sent) => isSame(sent, newer.content));
    const base = this.saved.content;
    [this.saved, this.#unanswered] = [newer ?? { content, version }, []];
    if (!newer) records.otherTabs.postMessage({ key, saved: this.saved });
    if (!isOwn) {
      this.content = records.merge(base, /** @type {Content} */ (this.content), newer.content);
      this.onChange();
    }
    this.#updateCopy();
  }

  /** Keep a copy in localStorage for as long as the disk lacks it. */
  #updateCopy() {
    const { key, saved, content } = this;
    const name = `${this.records.unsavedPrefix}${key}:${TAB}`;
    withStorage((storage) =>
      this.#isSaved
        ? storage.removeItem(name)
        : storage.setItem(name, JSON.stringify({ tab: TAB, key, saved, content })),
    );
  }
}

/**
 * Use localStorage, unless it is full or turned off.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
