/** What the board keeps in the browser: its settings and, in the HTML file, the progress on each puzzle. */

import { isSame, mergeProgress } from "./progress.js";

/** @import { Page, Progress, Puzzle } from "./types.js" */

const PREFIX = "printkit.";

/** One puzzle's progress in localStorage, shared by every tab and file that has this puzzle. */
export class BrowserProgress {
  isRefused = false;
  onChange = () => {};

  /**
   * @param {Page} page
   * @param {Puzzle} puzzle
   */
  constructor(page, puzzle) {
    this.key = `puzzle.${puzzle.id}`;
    /** @type {Progress | undefined} */
    this.value = loadStored(this.key);
    const older = !this.value && progressByPlace(page, puzzle);
    if (older) this.set(older);
    addEventListener("storage", ({ key }) => {
      if (key !== PREFIX + this.key) return;
      this.value = loadStored(this.key);
      this.onChange();
    });
  }

  /** @param {Progress} progress */
  set(progress) {
    // A tab that was asleep has missed the events.
    const stored = loadStored(this.key);
    this.value =
      !stored || isSame(stored, this.value) ? progress : mergeProgress(this.value, progress, stored);
    this.isRefused = !saveStored(this.key, this.value);
  }
}

/**
 * Read the progress that a file from release 1.2.0 or before stored, under its page and the puzzle's place.
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @returns {Progress | undefined}
 */
function progressByPlace(page, puzzle) {
  const key = `${page.id}.${page.puzzles.indexOf(puzzle)}`;
  const [history, hinted] = [loadStored(key), loadStored(`${key}.hinted`)];
  if (!history && !hinted) return undefined;
  /** @type {Pick<Progress, "states" | "at">} */
  const { states, at } = history ?? { states: [{ cards: {}, notes: {} }], at: 0 };
  return { states, at, hinted: hinted ?? [], sawSolution: states.some(({ shown }) => shown) };
}

// What the browser refused to store. It lasts as long as the page.
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Read a value from localStorage.
 * @param {string} key
 * @returns {any} Undefined if there is nothing.
 */
export function loadStored(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Write a value to localStorage.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the browser kept it.
 */
export function saveStored(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
