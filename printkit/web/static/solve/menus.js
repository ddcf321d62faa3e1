/** The menus that say what sort of puzzle is wanted. */

import { menu } from "../parts/controls.js";
import { choiceLabel } from "../shell/wording.js";

/** @import { Choices } from "../parts/choices.js" */
/** @import { Binding } from "../shell/store.js" */
/** @import { Catalogue } from "../shell/types.js" */

/**
 * @param {Binding} binding
 * @param {Catalogue} catalogue
 */
export function kindMenu(binding, catalogue) {
  const kinds = catalogue.games.filter(({ maker }) => maker === "puzzles");
  return menu(
    binding,
    kinds.map(({ name, title }) => ({ value: name, label: title })),
  );
}

/**
 * @param {"grid" | "level"} option
 * @param {Choices} choices
 */
export function optionMenu(option, choices) {
  // One puzzle has one level.
  const values = (choices.declared.get(option)?.choices ?? []).filter((value) => value !== "mixed");
  return menu(
    choices.bind(option),
    values.map((value) => ({ value, label: choiceLabel(option, value) })),
  );
}

/**
 * Only a Cardoku comes in several sizes.
 * @param {string} option
 * @param {Choices} choices
 */
export function suitsKind(option, choices) {
  return option !== "grid" || choices.get("kind") === "cardoku";
}
