/** The buttons that give other puzzles or deals: from a new seed, or as the next volume of their series. */

import { actionButton, h } from "../core/dom.js";
import { newSeed } from "../core/project.js";
import { t, tLater } from "../core/words.js";

/** @import { Project } from "../core/project.js" */
/** @import { FormState } from "../forms/state.js" */
/** @import { Preview } from "../preview/preview.js" */

/**
 * Build the button that draws a new seed, and see that the project always has one. Without it, each making would
 * give other pages.
 * @param {FormState} state
 * @param {Project} project
 * @param {{label: string, step: string}} words
 */
export function newSeedButton(state, project, { label, step }) {
  const button = actionButton("shuffle", label, () => state.change({ seed: newSeed() }, step));
  state.watch(() => {
    button.hidden = !state.applies("seed");
    const isBeingTyped = document.activeElement?.closest("[data-option=seed]");
    if (!button.hidden && !state.asking && state.get("seed") === undefined && !isBeingTyped)
      project.propose({ "options/seed": project.seed });
  });
  return button;
}

/**
 * Put the button under a preview's Download.
 * @param {Preview} preview
 * @param {string} help
 * @param {{label: string, step: string}} [words] For the button and for its step, if a volume has another name.
 * @returns {HTMLElement}
 */
export function addNextVolumeButton(preview, help, words) {
  const step = words?.step ?? tLater("You went on to volume {number}.");
  const onclick = () =>
    preview.changeProject(t("Recording these puzzles…"), "api/project/next-volume", { step });
  const element = h(
    "div",
    { class: "stack next-volume" },
    actionButton("plus", words?.label ?? t("Next volume"), onclick),
    h("p", { class: "help" }, help),
  );
  preview.extras.append(element);
  return element;
}
