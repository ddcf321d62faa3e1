/** The button that turns a book or some sheets into the next volume of their series. */

import { toAppError } from "../core/api.js";
import { actionButton, h } from "../core/dom.js";

/** @import { Preview } from "../preview/preview.js" */

/**
 * Put the button under a preview's Download.
 * @param {Preview} preview
 * @param {string} help
 * @returns {HTMLElement}
 */
export function addNextVolumeButton(preview, help) {
  async function onclick() {
    const step = "You went on to the next volume.";
    const volume = await preview.runOnProject("Recording these puzzles…", "api/project/next-volume", {
      step,
    });
    if (volume) await preview.project?.save().catch(toAppError); // which reads the new number
  }
  const element = h(
    "div",
    { class: "stack next-volume" },
    actionButton("plus", "Next volume", onclick),
    h("p", { class: "help" }, help),
  );
  preview.extras.append(element);
  return element;
}
