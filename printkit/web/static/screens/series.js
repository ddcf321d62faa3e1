/** The button that turns a book or some sheets into the next volume of their series. */

import { toAppError } from "../core/api.js";
import { actionButton, h } from "../core/dom.js";

/** @import { Preview } from "../preview/preview.js" */

/**
 * Put the button under a preview's Download.
 * @param {Preview} preview
 * @param {{label: string, help: string, step: string}} words
 * @returns {HTMLElement}
 */
export function addNextVolumeButton(preview, { label, help, step }) {
  async function onclick() {
    const { project } = preview;
    const volume = await preview.runOnProject("Recording these puzzles…", "api/project/next-volume", {
      step,
    });
    if (volume) await project?.save().catch(toAppError); // which reads the new number
  }
  const element = h(
    "div",
    { class: "stack next-volume" },
    actionButton("plus", label, onclick),
    h("p", { class: "help" }, help),
  );
  preview.extras.append(element);
  return element;
}
