/** Unlimited undo and redo, kept over a reload. */

/** @template State */
export class History {
  /**
   * @param {State} start
   * @param {any} stored The value that `save` was last given, if anything.
   * @param {(past: {states: State[], at: number}) => void} save
   */
  constructor(start, stored, save) {
    const usable = Array.isArray(stored?.states) && stored.states[stored.at];
    this.save = save;
    /** @type {State[]} */
    this.states = usable ? stored.states : [start];
    /** @type {number} */
    this.at = usable ? stored.at : 0;
  }

  get now() {
    return this.states[this.at];
  }

  /**
   * Add a state after the current one, dropping any that could be redone.
   * @param {State} state
   */
  change(state) {
    if (JSON.stringify(state) === JSON.stringify(this.now)) return;
    this.states = [...this.states.slice(0, this.at + 1), state];
    this.step(1);
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    return this.at + direction in this.states;
  }

  /** @param {1 | -1} direction Forward to redo, or back to undo. */
  step(direction) {
    if (!this.canStep(direction)) return;
    this.at += direction;
    this.save({ states: this.states, at: this.at });
  }
}

/**
 * Return -1 if a key press asks for undo, 1 if it asks for redo, and otherwise undefined.
 * @param {KeyboardEvent} event
 * @returns {1 | -1 | undefined}
 */
export function undoDirection({ key, ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? 1 : -1;
  return key.toLowerCase() === "y" ? 1 : undefined;
}
