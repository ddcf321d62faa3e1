/** The button on a deck's or kit's screen that plays its game, with the project's choices. */

import { callServer, toAppError } from "../core/api.js";
import { actionButton } from "../core/dom.js";
import { t } from "../core/words.js";
import { endsWithAny, YAML_ENDINGS } from "../forms/files.js";

/** @import { Project } from "../core/project.js" */
/** @import { FormState } from "../forms/state.js" */

/**
 * Build the button. It is hidden unless the game can be played.
 * @param {FormState} state
 * @param {AbortSignal} signal
 */
export function playButton(state, signal) {
  const project = /** @type {Project} */ (state.project);
  const isBuiltIn = () =>
    state.catalogue.games.some(({ name, command }) => name === state.get("game") && command === "kit");

  async function play() {
    if (isBuiltIn() && !project.id && !project.isSaving) {
      location.hash = `#/play/${state.get("game")}`;
      return;
    }
    // The project's bar says why, if it cannot be saved.
    await project.save().catch(toAppError);
    if (project.id) location.hash = `#/play/project/${encodeURIComponent(project.id)}`;
  }

  const button = actionButton("play", t("Play"), play, "strong play-button");
  let asked = "";
  state.watch(async () => {
    const body = { game: String(state.get("game")), ...project.sources };
    if (asked === JSON.stringify(body)) return;
    const question = (asked = JSON.stringify(body));
    const isOwn = endsWithAny(body.game, YAML_ENDINGS);
    if (!isOwn || !button.isConnected) button.hidden = !isBuiltIn();
    if (!isOwn) return;
    const canPlay = await callServer("api/table/can-play", body, { signal }).catch(
      (error) => void toAppError(error),
    );
    if (question === asked) button.hidden = !canPlay;
  });
  return button;
}
