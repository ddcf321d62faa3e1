/** Observable values that belong to one tab and survive a reload, such as the page in view. Work goes in a project. */

/**
 * One value that a control shows and changes. `watch` calls `show` now, and after any change.
 * @typedef {{get: () => any, set: (value: any) => void, watch: (show: () => void) => void}} Binding
 */

/**
 * A record of values that is saved, and tells its listeners, after each change.
 * @template {Record<string, any>} Values
 */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #key;

  /**
   * @param {string} key
   * @param {Values} initial
   */
  constructor(key, initial) {
    this.#key = `printkit:${key}`;
    /** @type {Values} */
    this.values = readStorage(this.#key) ?? initial;
    // Kept at once, since a first value may be a random one.
    writeStorage(this.#key, this.values);
  }

  /** @param {Partial<Values>} changes A value of undefined removes its key. */
  set(changes) {
    const entries = Object.entries({ ...this.values, ...changes }).filter(([, value]) => value !== undefined);
    const values = /** @type {Values} */ (Object.fromEntries(entries));
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    writeStorage(this.#key, values);
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /**
   * Return a binding to one of the values.
   * @param {keyof Values & string} name
   * @returns {Binding}
   */
  bind(name) {
    return {
      get: () => this.values[name],
      set: (value) => this.set(/** @type {Partial<Values>} */ ({ [name]: value })),
      watch: (show) => this.watch(show),
    };
  }
}

/** @param {string} key */
function readStorage(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} values
 */
function writeStorage(key, values) {
  try {
    sessionStorage.setItem(key, JSON.stringify(values));
  } catch {
    // Storage is full or turned off. The screen still works, until it is left.
  }
}
