/** Typing a card: its rank, and then its suit. */

/** @import { Card, Appearance } from "./types.js" */

/**
 * What a key adds to what has been `typed`: a whole card, the start of one, or nothing.
 * Where one suit's letter begins another's, as K does KR, Enter ends the shorter.
 * @param {Appearance} look
 * @param {string} typed
 * @param {string} key
 * @returns {{typed: string, card?: Card} | null}
 */
export function type({ deck }, typed, key) {
  const spellings = deck.flatMap(({ keys }, card) => keys.map((spelling) => ({ spelling, card })));
  const ends = key === "Enter";
  for (const text of ends ? [typed] : [typed + key.toUpperCase(), key.toUpperCase()]) {
    const [first, ...others] = spellings.filter(({ spelling }) =>
      ends ? spelling === text : spelling.startsWith(text),
    );
    if (first)
      return first.spelling === text && !others.length ? { typed: "", card: first.card } : { typed: text };
  }
  return null;
}
