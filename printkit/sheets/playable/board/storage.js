/** What outlasts a reload. A browser may refuse to store it, and then it lasts as long as the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Undefined or null if there is nothing.
 */
export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`printkit.${key}`) ?? "null");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the browser kept it.
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`printkit.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
