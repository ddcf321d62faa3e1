/** Check and Hint: what they say about an attempt. */

import { bold } from "./translator.js";

/** @import { Game } from "./game.js" */
/** @import { Hint, Message } from "./types.js" */

/**
 * @param {Game} game
 * @returns {Message | null} Null where the board's own account of the broken rules is all there is to say.
 */
export function check(game) {
  const { attempt, words } = game;
  const count = attempt.filled.length;
  if (!count) return { tone: "plain", lines: [words.say("check.nothing")] };
  if (attempt.puzzle.hints)
    return wrongCards(game) ?? { tone: "good", lines: [words.say("check.right", { count })] };
  return attempt.breaksRules ? null : { tone: "good", lines: [words.say("check.by_rules")] };
}

/**
 * The first hint whose cell is empty. The cards of those before it are all in place, so its reasoning holds.
 * It makes no use of cards placed out of that order, so the app's solver is then asked for a better one.
 * @param {Game} game
 */
export async function giveHint(game) {
  const { attempt, page } = game;
  const position = attempt.history.now;
  const wrong = wrongCards(game);
  let next = attempt.puzzle.hints?.find(({ cell }) => attempt.grid[cell] === null);
  if (wrong || !next) return game.tell(wrong);
  if (page.findHint && placedAhead(game, next).length) {
    next = (await page.findHint(attempt.puzzle, position.cards)) ?? next;
    if (position !== attempt.history.now) return;
  }
  attempt.hinted = [...attempt.hinted, next.cell];
  game.tell(stage(game, next, 0));
}

/**
 * The filled cells that a hint takes to be empty. One that was found for this very position has none.
 * @param {Game} game
 * @param {Hint} given
 */
function placedAhead({ attempt }, given) {
  const hints = attempt.puzzle.hints ?? [];
  const later = hints.includes(given) ? hints.slice(hints.indexOf(given)) : [];
  return later.map(({ cell }) => cell).filter((cell) => attempt.grid[cell] !== null);
}

/**
 * @param {Game} game
 * @returns {Message | null}
 */
function wrongCards(game) {
  const { attempt, words } = game;
  const { wrong } = attempt;
  if (!wrong.length) return null;
  const blanks = {
    count: wrong.length,
    cells: words.listed(wrong.map((cell) => bold(attempt.kind.cells[cell]))),
  };
  return {
    tone: "bad",
    lines: [words.say("check.wrong", blanks)],
    marks: { wrong },
    action: { label: words.say("check.take_back", blanks), act: () => game.play(() => attempt.erase(wrong)) },
  };
}

/**
 * Each step in turn, and only after the last of them the card.
 * @param {Game} game
 * @param {Hint} given
 * @param {number} at
 * @returns {Message}
 */
function stage(game, given, at) {
  const { attempt, words } = game;
  const { cell, card, steps, conclusion } = given;
  const faded = placedAhead(game, given);
  const { technique: heading, text, ...marks } = steps[Math.min(at, steps.length - 1)];
  if (at === steps.length) {
    return {
      tone: "hint",
      heading,
      lines: [conclusion],
      marks: { ...marks, faded, ringed: [cell], offered: { [cell]: [card] } },
      action: { label: words.say("hint.place"), act: () => game.play(() => attempt.place(cell, card)) },
    };
  }
  const label = words.say(at + 1 < steps.length ? "hint.next" : "hint.tell");
  return {
    tone: "hint",
    heading,
    lines: [text || words.say("hint.look"), ...(faded.length ? [words.say("hint.faded")] : [])],
    marks: { ...marks, faded },
    action: { label, act: () => game.tell(stage(game, given, at + 1)) },
  };
}
