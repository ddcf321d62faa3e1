/**
 * The project on screen: its values, which are saved at every change and follow changes that are made elsewhere.
 * A new project has no folder until its first change.
 *
 * Each value has a key: `command`, `options/NAME`, `app/NAME`, `text/PATH` for a text file, `book/PATH/KEY` for
 * a key of a book's file, `crop/PATH` for a picture, and `file/PATH`, which can only be removed.
 */

import { callServer, ServerStoppedError, toAppError } from "./api.js";
import { Store } from "./store.js";

/** @import { AppError } from "./api.js" */
/** @import { Binding } from "./store.js" */

/** @typedef {Record<string, any>} Values By key. A value of undefined removes its key. */
/**
 * @typedef {object} Step Changes that are undone together.
 * @property {string} id It starts with the time.
 * @property {string} words A sentence that tells of them, from `tLater`.
 * @property {Values} [blanks] Of that sentence.
 */
/** @typedef {Step & {keys: string[], values: Values, files: string[], undone: boolean, overwritten: string[], conflict: boolean, tab: string}} SavedStep */
/** @typedef {{keys: string[], before: Values, after: Values, step?: Step, undo?: string, sent?: boolean}} Change */

const SAVE_MS = 250; // after a change, so that its preview goes first
const CHECK_MS = 1000; // between checks for changes elsewhere, and between tries to save

export const newSeed = () => 100_000 + Math.floor(Math.random() * 900_000);

/** Tells this tab's conflicts from those of others. */
export const TAB = String(newSeed());

/** @type {(words: string, blanks?: Values) => Step} */
export const newStep = (words, blanks) => ({ id: `${Date.now()}-${newSeed()}`, words, blanks });

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Turn values by name into values by key.
 * @param {string} prefix Such as "options/".
 * @param {Values} values
 * @returns {Values}
 */
export function withPrefix(prefix, values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, value]));
}

/**
 * Return the values whose keys start with a prefix, by the rest of their keys.
 * @param {string} prefix
 * @param {Values} values
 * @returns {Values}
 */
export function underPrefix(prefix, values) {
  const found = Object.entries(values).filter(
    ([key, value]) => key.startsWith(prefix) && value !== undefined,
  );
  return Object.fromEntries(found.map(([key, value]) => [key.slice(prefix.length), value]));
}

/**
 * Return the changes that remove some files, whether or not they have been saved yet.
 * @param {string[]} paths
 * @returns {Values}
 */
export function withoutFiles(paths) {
  return Object.fromEntries(
    paths.flatMap((path) => [`file/${path}`, `text/${path}`]).map((key) => [key, undefined]),
  );
}

/**
 * Check whether an error is about a project's folder or its project.yaml, and so about none of its fields.
 * @param {AppError} error
 */
export function isAboutProject({ notice }) {
  return notice.file === "project.yaml" || /^projects(_folder)?\./.test(notice.code);
}

/** @type {Map<string, Project>} Those with unsaved changes, by address. They go on trying when their screen is left. */
const unsavedProjects = new Map();
const unsavedChanges = () => new Store("unsaved", /** @type {Record<string, Change[] | undefined>} */ ({}));
// The seed of the tab's next project, and those that its projects began with.
const seeds = () => new Store("seeds", /** @type {Record<string, number>} */ ({ "": newSeed() }));

/** Save what screens that were left have not saved yet, and say whether there was any such thing. */
export async function saveUnsaved() {
  const saving = [...unsavedProjects.values()].map((project) => project.save());
  return (await Promise.allSettled(saving)).length > 0;
}

addEventListener("pagehide", () => unsavedProjects.forEach((project) => project.saveAsTabCloses()));
addEventListener("beforeunload", (event) => {
  if ([...unsavedProjects.values()].some(({ error, id }) => error || !id)) event.preventDefault();
});

export class Project {
  /** @type {string | undefined} The name of its folder. */
  id;
  #firstName = "";
  folder = "";
  /** @type {Values} */
  values = {};
  /** @type {SavedStep[]} The newest first. */
  steps = [];
  /** @type {AppError | null} Why it could not be saved or read. */
  error = null;

  /** @type {string} */
  #address;
  /** @type {Values} As they were last read from the folder. */
  #read = {};
  /** @type {Values} Shown, but saved only with the next change. */
  #proposed = {};
  /** @type {Change[]} */
  #unsaved;
  /** @type {Step | undefined} */
  #step;
  #revision = "";
  #filesVersion = "";
  #uploads = 0;
  #timer = 0;
  #dueAt = 0;
  #isOnScreen = false;
  /** @type {Promise<void>} */
  #latestSync = Promise.resolve();
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * Open the project at an address: a saved one if it has an `id`, and else a new one.
   * @param {string} address
   * @param {string | undefined} id
   * @param {AbortSignal} signal Aborts when its screen is left.
   */
  static async open(address, id, signal) {
    const project = unsavedProjects.get(address) ?? new Project(address, id);
    // It is read before anything is saved, so that it opens even if that fails.
    if (id && !project.#revision) project.#adopt(await callServer("api/project/sync", { project: id }), []);
    signal.throwIfAborted();
    project.#isOnScreen = true;
    signal.addEventListener("abort", () => {
      project.#isOnScreen = false;
      project.#listeners.clear();
    });
    project.#syncAfter(project.#unsaved.length ? SAVE_MS : CHECK_MS);
    return project;
  }

  /**
   * @param {string} address
   * @param {string} [id]
   */
  constructor(address, id) {
    [this.#address, this.id] = [address, id];
    this.#unsaved = (unsavedChanges().values[address] ?? []).map((change) => ({ ...change, sent: true }));
    this.#showUnsaved();
    /** A seed for it to begin with. It stays while the user only looks, and no other project has it. */
    this.seed = seeds().values[id ?? ""] ?? newSeed();
    /** Tells it from the tab's other projects, before and after it is first saved. */
    this.viewKey = String(seeds().values[id ?? ""] ?? id);
  }

  get isSaving() {
    return this.#unsaved.length > 0 || this.#uploads > 0;
  }

  /** Why its folder cannot be read, if it cannot. */
  get damage() {
    return this.error && isAboutProject(this.error) ? this.error : null;
  }

  /** The paths of its files. */
  get files() {
    return Object.keys({ ...underPrefix("file/", this.values), ...underPrefix("text/", this.values) });
  }

  /** What a request needs in order to read its files. `version` changes whenever one of them does. */
  get sources() {
    return { project: this.id, version: this.#filesVersion, texts: underPrefix("text/", this.values) };
  }

  /** @param {string} key */
  get(key) {
    return this.values[key];
  }

  /** @param {() => void} listener Called now, and after each change, wherever it was made. */
  watch(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /**
   * @param {string} key
   * @returns {Binding}
   */
  bind(key) {
    return {
      get: () => this.get(key),
      set: (value) => this.set({ [key]: value }),
      watch: (listener) => this.watch(listener),
    };
  }

  /**
   * Give a new project its name and its first values. A saved one keeps its own.
   * @param {string} name
   * @param {Values} values
   */
  begin(name, values) {
    this.#firstName = name;
    if (!this.id && !this.#unsaved.length) this.propose(values);
  }

  /**
   * Show values that the user did not choose. They are saved with the next change, so looking writes nothing.
   * @param {Values} values
   */
  propose(values) {
    Object.assign(this.#proposed, values);
    this.values = { ...this.values, ...values };
    this.#notify();
  }

  /**
   * Change some values, and save them.
   * @param {Values} values
   * @param {Step | string} [step] Makes it a step that can be undone.
   */
  set(values, step = this.#step) {
    const changed = Object.entries(values).filter(([key, value]) => !isSame(value, this.values[key]));
    if (!changed.length) return;
    this.#queueProposed();
    this.#queue(Object.fromEntries(changed), typeof step === "string" ? newStep(step) : step);
    this.#syncAfter(this.id ? SAVE_MS : 0);
    this.#notify();
  }

  /**
   * Make all the changes of an action one step.
   * @param {Step | string} step
   * @param {() => void} action
   */
  asStep(step, action) {
    const outer = this.#step;
    this.#step ??= typeof step === "string" ? newStep(step) : step;
    try {
      action();
    } finally {
      this.#step = outer;
    }
  }

  /**
   * Bring back what a step replaced. What that replaces in turn becomes a step too.
   * @param {string} id
   */
  undo(id) {
    this.#unsaved.push({ keys: [], before: {}, after: {}, undo: id });
    return this.#sync();
  }

  /** Save everything now, even if the user has changed nothing. Throw the error if that fails. */
  async save() {
    this.#queueProposed();
    await this.#sync();
    if (this.error) throw this.error;
  }

  /**
   * Copy a file into the project, and return its path there. It waits while printkit is stopped.
   * @param {Blob} file
   * @param {string} path
   * @param {Step} [step] With one, it replaces a file of that path. Otherwise it takes another name.
   * @returns {Promise<string>}
   */
  async addFile(file, path, step) {
    this.#uploads += 1;
    try {
      for (;;) {
        try {
          if (!this.id || this.#unsaved.length || Object.keys(this.#proposed).length) await this.save();
          const query = new URLSearchParams({
            project: this.id ?? "",
            path,
            ...(step && { id: step.id, words: step.words }),
          });
          return await callServer(`api/project/file?${query}`, file);
        } catch (error) {
          if (!(error instanceof ServerStoppedError)) throw error;
          this.error = error;
          unsavedProjects.set(this.#address, this);
          this.#notify();
          await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
        }
      }
    } finally {
      this.#uploads -= 1;
    }
  }

  /** Send the unsaved changes in a request that outlives the page. */
  saveAsTabCloses() {
    // While printkit is stopped, another program may have its address.
    if (!this.id || this.error instanceof ServerStoppedError) return;
    navigator.sendBeacon("api/project/sync", JSON.stringify({ project: this.id, changes: this.#unsaved }));
  }

  #queueProposed() {
    const proposed = this.#proposed;
    this.#proposed = {};
    for (const key of Object.keys(proposed)) this.values[key] = this.#read[key];
    if (Object.keys(proposed).length) this.#queue(proposed);
  }

  /**
   * Add values to the unsaved changes, each with the one that it replaces, by which the server sees a conflict.
   * @param {Values} after
   * @param {Step} [step]
   */
  #queue(after, step) {
    let change = this.#unsaved.at(-1);
    if (!change || change.sent || change.undo || change.step?.id !== step?.id)
      this.#unsaved.push((change = { keys: [], before: {}, after: {}, step }));
    for (const key of Object.keys(after)) {
      if (change.keys.includes(key)) continue;
      const isUnsaved = this.#unsaved.some(({ keys }) => keys.includes(key));
      change.before[key] = (isUnsaved ? this.values : this.#read)[key];
      change.keys.push(key);
    }
    Object.assign(change.after, after);
    this.values = { ...this.values, ...after };
    this.#keepInTab();
  }

  #keepInTab() {
    const isUnsaved = this.#unsaved.length > 0;
    unsavedChanges().set({ [this.#address]: isUnsaved ? this.#unsaved : undefined });
    if (isUnsaved) unsavedProjects.set(this.#address, this);
    else unsavedProjects.delete(this.#address);
  }

  /** @param {number} delay An earlier time that is already set stands, so that steady typing is saved too. */
  #syncAfter(delay) {
    const due = performance.now() + delay;
    if (this.#timer && this.#dueAt <= due) return;
    clearTimeout(this.#timer);
    this.#dueAt = due;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      const isWatched = this.#isOnScreen && this.id && !document.hidden && !this.#uploads;
      if (this.#unsaved.length || isWatched) this.#sync();
      else if (this.#isOnScreen) this.#syncAfter(CHECK_MS);
    }, delay);
  }

  /** Send the unsaved changes and read the project, after any such call that is on its way. */
  #sync() {
    return (this.#latestSync = this.#latestSync.then(() => this.#exchange()));
  }

  async #exchange() {
    const [changes, errorBefore] = [[...this.#unsaved], this.error];
    for (const change of changes) change.sent = true;
    let isNews = changes.length > 0;
    try {
      const body = { project: this.id, name: this.#firstName, revision: this.#revision, tab: TAB, changes };
      const state = await callServer("api/project/sync", body);
      this.#unsaved.splice(0, changes.length);
      this.error = null;
      if (state) this.#adopt(state, changes);
      isNews ||= Boolean(state);
    } catch (caught) {
      this.error = toAppError(caught);
      // A change that was refused may be mended by the next.
      if (!(caught instanceof ServerStoppedError)) for (const change of changes) change.sent = false;
    }
    this.#keepInTab();
    this.#syncAfter(this.#unsaved.length && !this.error ? SAVE_MS : CHECK_MS);
    if (isNews || this.error?.message !== errorBefore?.message) this.#notify();
  }

  /**
   * Take the values that were read from the folder. One that is being typed keeps its spelling.
   * @param {{id: string, folder: string, revision: string, version: string, values: Values, steps: SavedStep[], conflicts: string[], merged: string[]}} state
   * @param {Change[]} saved
   */
  #adopt({ id, folder, revision, version, values, steps, conflicts, merged }, saved) {
    const justSaved = new Set(saved.flatMap(({ keys }) => keys));
    const wasUndone = saved.some(({ undo }) => undo);
    /** @param {string} key */
    const isOurs = (key) =>
      !wasUndone &&
      ![...conflicts, ...merged].includes(key) &&
      (justSaved.has(key) ? !/^(file|text)\//.test(key) : isSame(values[key], this.#read[key]));
    for (const key of Object.keys(this.#proposed))
      if (!isSame(values[key], this.#read[key])) delete this.#proposed[key];
    const current = Object.keys(values).map((key) => [key, (isOurs(key) && this.values[key]) || values[key]]);
    this.values = { ...Object.fromEntries(current), ...this.#proposed };
    this.#showUnsaved();
    if (id !== this.id) this.#moveTo(id);
    Object.assign(this, { folder, steps });
    [this.#read, this.#revision, this.#filesVersion] = [values, revision, version];
  }

  #showUnsaved() {
    for (const { keys, after } of this.#unsaved) for (const key of keys) this.values[key] = after[key];
  }

  /**
   * Give a project that has just been created or renamed its own address.
   * @param {string} id
   */
  #moveTo(id) {
    unsavedChanges().set({ [this.#address]: undefined });
    unsavedProjects.delete(this.#address);
    seeds().set({ [id]: this.seed, ...(!this.id && { "": newSeed() }) });
    const wasAt = this.#address;
    [this.id, this.#address] = [id, `#/project/${encodeURIComponent(id)}`];
    if (this.#isOnScreen && location.hash === wasAt) history.replaceState(null, "", this.#address);
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
