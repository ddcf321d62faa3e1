/** What the screens that make cards have in common. */

import { picker } from "../parts/controls.js";
import { Field } from "../parts/field.js";
import { cardPicture, themeField } from "../parts/looks.js";
import { fan } from "../parts/thumbnails.js";
import { section } from "../parts/workbench.js";

/** @import { Form } from "../parts/form.js" */
/** @import { Sample } from "../parts/looks.js" */

/**
 * Whole kit, or cards alone.
 * @param {Form} form
 * @param {string} inKit What a kit has besides its cards.
 */
export function kitField({ choices }, inKit) {
  const makers = [
    { value: "kit", label: "The whole kit", note: inKit },
    { value: "deck", label: "Just the cards", note: "Fronts and backs" },
  ];
  const field = new Field("What to print", picker(choices.bind("maker"), makers, { look: "tiles" }));
  field.element.querySelector("legend")?.classList.add("visually-hidden");
  return field.element;
}

/**
 * Each theme, on two of the deck's cards.
 * @param {Form} form
 * @param {Sample} sample
 * @param {string[]} cards
 */
export function deckThemeField(form, sample, cards) {
  return themeField(form, (theme) =>
    fan(cards.slice(0, 2).map((only) => cardPicture(sample, "front", { only, theme }))),
  );
}

/** @param {Form} form */
export function cardPrinting(form) {
  return section("Printing", "clubs", form.field("size"), form.field("backs"), form.field("low_ink"));
}
