/** Fields that are picked by picture: themes, faces and backs. */

import { asWords } from "../shell/wording.js";
import { oneAmong, picker, withUsual } from "./controls.js";
import { thumbnail } from "./thumbnails.js";

/** @import { Request, Template } from "../shell/types.js" */
/** @import { Form } from "./form.js" */

/** @typedef {Omit<Request, "maker">} Sample A deck of the one card that stands for the rest. */

const CARD_WIDTH = 200;

/**
 * One side of a sample card.
 * @param {Sample} sample
 * @param {"front" | "back"} side
 * @param {Record<string, unknown>} [changes]
 */
export function cardPicture(sample, side, changes = {}) {
  const request = { ...sample, maker: "deck", options: { ...sample.options, ...changes } };
  return thumbnail(request, { card: side, width: CARD_WIDTH });
}

/**
 * @param {Form} form
 * @param {(theme: string) => HTMLElement} picture
 */
export function themeField(form, picture) {
  const { themes } = form.choices.catalogue;
  const choices = themes.map(({ name, description }) => ({
    value: name,
    label: asWords(name),
    note: description,
    picture: picture(name),
  }));
  const chosen = oneAmong(
    form.choices.bind("theme"),
    themes.map(({ name }) => name),
  );
  const control = picker(withUsual(chosen, themes[0].name), choices, { look: "thumbnails" });
  control.classList.add("in-threes");
  return form.field("theme", { control });
}

/**
 * @param {Form} form
 * @param {Sample} sample
 * @param {string} [own] The face that the deck has anyway.
 */
export function faceField(form, sample, own) {
  const faces = form.choices.catalogue.faces.filter(({ name }) => name !== own);
  return sideField(form, { label: "Faces", help: "" }, faces, (layout) =>
    cardPicture(sample, "front", { layout }),
  );
}

/**
 * @param {Form} form
 * @param {Sample} sample
 * @param {string} [own] The back that the deck has anyway.
 * @param {Sample} [plain] A card to show the patterns on, if the sample has words on its back.
 */
export function backField(form, sample, own, plain = sample) {
  const backs = form.choices.catalogue.backs.filter(({ name }) => name !== own);
  const help = plain === sample ? "" : "A card with words on its back keeps them.";
  return sideField(form, { label: "Backs", help }, backs, (layout) =>
    cardPicture(layout ? plain : sample, "back", { layout }),
  );
}

/**
 * @param {Form} form
 * @param {{label: string, help: string}} words
 * @param {Template[]} layouts
 * @param {(layout?: string) => HTMLElement} picture
 */
function sideField(form, words, layouts, picture) {
  const choices = layouts.map(({ name, description }) => ({
    value: name,
    label: asWords(name.replace(/^(face|back)-/, "")),
    note: description,
    picture: picture(name),
  }));
  const chosen = oneAmong(
    form.choices.bind("layout"),
    layouts.map(({ name }) => name),
  );
  const control = picker(chosen, [{ value: undefined, label: "Usual", picture: picture() }, ...choices], {
    look: "thumbnails",
  });
  return form.field("layout", { ...words, control });
}
