/** The dialog that asks which deal to play. */

import { h } from "../../core/dom.js";
import { choiceLabel } from "../../core/labels.js";
import { t } from "../../core/words.js";
import { openDialog, plainButton } from "../dialog.js";

/** @import { GameInHand, SolitaireDesign } from "./types.js" */

/** @typedef {{level?: string, number?: number, resume?: GameInHand}} Choice With none of these, it is a plain shuffle. */

/**
 * Ask for a new game.
 * @param {HTMLElement} parent
 * @param {SolitaireDesign} design
 * @param {GameInHand | undefined} previous
 * @param {(choice: Choice) => unknown} onChoice
 */
export function askForGame(parent, { levels, lastDeal }, previous, onChoice) {
  /** @param {Choice} choice */
  function choose(choice) {
    dialog.close();
    onChoice(choice);
  }
  /** @type {(label: string, choice: Choice, className?: string) => HTMLElement} */
  const button = (label, choice, className = "") => plainButton(label, () => choose(choice), className);
  /** @type {(legend: string, ...controls: HTMLElement[]) => HTMLElement} */
  const group = (legend, ...controls) =>
    h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, controls));

  const range = { type: "number", min: 1, max: lastDeal, required: true };
  const number = h("input", { ...range, class: "input", "aria-label": t("Deal number") });
  const form = h(
    "form",
    { class: "stack" },
    levels.length > 0 &&
      group(
        t("A deal that can be won"),
        ...levels.map((level) => button(choiceLabel("level", level), { level }, "strong")),
      ),
    group(t("A deal by its number"), number, h("button", { class: "button" }, t("Deal#verb"))),
    group(t("Any deal, which may be impossible"), button(t("Shuffle"), {})),
    h(
      "div",
      { class: "row ending" },
      previous &&
        button(
          t("Back to deal {number}", { number: String(previous.number) }),
          { resume: previous },
          "quiet",
        ),
      plainButton(t("Cancel"), () => dialog.close()),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose({ number: number.valueAsNumber });
  });
  const dialog = openDialog(parent, "new-game", t("New game"), (heading) =>
    h("div", { class: "stack" }, heading, form),
  );
}
