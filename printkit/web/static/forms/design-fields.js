/** Fields whose choices are thumbnails: themes, card faces and card backs. */

import { nameLabel, templateNote } from "../core/labels.js";
import { t, tLater } from "../core/words.js";
import { thumbnail } from "../preview/thumbnails.js";
import { bindListEntry, picker, withDefault } from "./controls.js";
import { removeOptionFiles } from "./option-files.js";

/** @import { Binding } from "../core/store.js" */
/** @import { Request, Template } from "../core/types.js" */
/** @import { Form } from "./form.js" */

/** @typedef {Omit<Request, "command">} SampleCard A deck of the one card that stands for the rest. */

const CARD_WIDTH = 200;

/**
 * Build a thumbnail of one side of a sample card.
 * @param {SampleCard} sample
 * @param {"front" | "back"} side
 * @param {Record<string, unknown>} [changes]
 */
export function cardThumbnail(sample, side, changes = {}) {
  const request = { ...sample, command: "deck", options: { ...sample.options, ...changes } };
  return thumbnail(request, { card: side, width: CARD_WIDTH });
}

/**
 * Build a picker of themes.
 * @param {Binding} binding
 * @param {Template[]} themes
 * @param {(theme: string) => HTMLElement} picture
 * @param {(theme: string) => boolean} [applies]
 */
export function themePicker(binding, themes, picture, applies = () => true) {
  const choices = themes.map(({ name, description }) => ({
    value: name,
    label: nameLabel(name),
    note: templateNote({ name, description }),
    applies: () => applies(name),
    picture: picture(name),
  }));
  const control = picker(binding, choices, { variant: "thumbnails" });
  control.classList.add("three-columns");
  return control;
}

/**
 * Build the field for choosing a theme.
 * @param {Form} form
 * @param {(theme: string) => HTMLElement} picture
 */
export function themeField(form, picture) {
  const { themes } = form.state.catalogue;
  const names = themes.map(({ name }) => name);
  const binding = withDefault(bindListEntry(form.state.bind("theme"), names), names[0]);
  return form.field("theme", {
    control: themePicker(binding, themes, picture, (name) => form.state.applies("theme", name)),
  });
}

/**
 * Build the field for choosing the cards' faces.
 * @param {Form} form
 * @param {SampleCard} sample
 * @param {string} [defaultLayout] The face that the deck has by default.
 */
export function faceField(form, sample, defaultLayout) {
  const faces = form.state.catalogue.faces.filter(({ name }) => name !== defaultLayout);
  return cardSideField(form, { label: t("Faces"), help: "" }, faces, (layout) =>
    cardThumbnail(sample, "front", { layout }),
  );
}

/**
 * Build the field for choosing the cards' backs.
 * @param {Form} form
 * @param {SampleCard} sample
 * @param {string} [defaultLayout] The back that the deck has by default.
 * @param {SampleCard} [plainSample] A card to show the patterns on, if the sample has words on its back.
 */
export function backField(form, sample, defaultLayout, plainSample = sample) {
  const backs = form.state.catalogue.backs.filter(({ name }) => name !== defaultLayout);
  const help = plainSample === sample ? "" : t("A card with words on its back keeps them.");
  /** @param {string} [layout] */
  const picture = (layout) => cardThumbnail(layout ? plainSample : sample, "back", { layout });
  const field = cardSideField(form, { label: t("Backs"), help }, backs, picture, "back_image");
  // A pattern applies wherever a photo does.
  form.state.watch(() => field && (field.hidden ||= !form.state.applies("back_image")));
  return field;
}

/**
 * Build a field that picks one of the layouts for one side of a card.
 * @param {Form} form
 * @param {{label: string, help: string}} labels
 * @param {Template[]} layouts
 * @param {(layout?: string) => HTMLElement} picture
 * @param {string} [photo] The option for a photo that takes the layouts' place. Picking one of them removes it.
 */
function cardSideField(form, labels, layouts, picture, photo) {
  const choices = layouts.map(({ name, description }) => ({
    value: name,
    label: nameLabel(name),
    note: templateNote({ name, description }),
    picture: picture(name),
  }));
  const chosen = bindListEntry(
    form.state.bind("layout"),
    layouts.map(({ name }) => name),
  );
  const { state } = form;
  /** @type {Binding} */
  const binding = {
    ...chosen,
    get: () => chosen.get() ?? (photo && state.get(photo) ? null : undefined),
    set(layout) {
      if (!photo || !state.get(photo)) return chosen.set(layout);
      return state.project.asStep(tLater("A pattern took the place of the photo on the backs."), () => {
        removeOptionFiles(state, photo);
        chosen.set(layout);
      });
    },
  };
  const control = picker(binding, [{ value: undefined, label: t("Usual"), picture: picture() }, ...choices], {
    variant: "thumbnails",
  });
  return form.field("layout", { ...labels, control });
}
