/** Cards from a spreadsheet or from photos. It opens on a starter, whose spreadsheet can be taken away to edit. */

import { Choices } from "../parts/choices.js";
import { picker } from "../parts/controls.js";
import { endsWithAny } from "../parts/drop.js";
import { Field } from "../parts/field.js";
import { Form } from "../parts/form.js";
import { backField, cardPicture } from "../parts/looks.js";
import { fan } from "../parts/thumbnails.js";
import { uploader } from "../parts/uploader.js";
import { languageAndPaper, previewOf, section, workbench } from "../parts/workbench.js";
import { saveFile } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { asWords } from "../shell/wording.js";
import { cardPrinting, deckThemeField, kitField } from "./deck-fields.js";
import { PHOTO_CARD, PHOTO_PACK, starterCard } from "./samples.js";

/** @import { Catalogue, Request, Starter, Upload } from "../shell/types.js" */

const YAML = [".yaml", ".yml"];
const ONLY_FOR_PACKS = ["ranks", "jokers", "colours"];

/**
 * The starter in use. There is none for a pack of photos, which is what photos alone make if no starter was picked.
 * @param {Choices} choices
 */
function starterOf(choices) {
  const { starters } = choices.catalogue;
  const hasOnlyPhotos = choices.uploads("face_image").get() && !givenNames(choices).length;
  const wanted = choices.get("starter") ?? (hasOnlyPhotos ? "photos" : starters[0].name);
  return starters.find(({ name }) => name === wanted);
}

/**
 * @param {Catalogue} catalogue
 * @param {string} option
 */
function endingsOf(catalogue, option) {
  return catalogue.makers.deck.options.find(({ name }) => name === option)?.accept ?? [];
}

/**
 * The user's file that holds the cards, if any. One named as a starter's only replaces that, and keeps its design.
 * @param {Choices} choices
 */
function ownDeck(choices) {
  const texts = starterOf(choices)?.texts ?? {};
  const decks = givenNames(choices).filter(
    (name) => !(name in texts) && endsWithAny(name, endingsOf(choices.catalogue, "game")),
  );
  return decks.find((name) => endsWithAny(name, YAML)) ?? decks.at(-1);
}

/** @param {Choices} choices */
function givenNames(choices) {
  /** @type {Upload[]} */
  const uploads = choices.uploads("game").get() ?? [];
  return uploads.map(({ name }) => name);
}

/**
 * @param {Request} request
 * @param {Choices} choices
 * @returns {Request}
 */
function withCards(request, choices) {
  const [{ options }, starter, own] = [request, starterOf(choices), ownDeck(choices)];
  if (!starter)
    return {
      ...request,
      options: { ...PHOTO_PACK.options, ...options },
      texts: options.face_image ? {} : PHOTO_PACK.texts,
    };
  const texts = Object.entries(own ? {} : starter.texts).filter(
    ([name]) => !givenNames(choices).includes(name),
  );
  return { ...request, options: { ...options, game: own ?? starter.game }, texts: Object.fromEntries(texts) };
}

/** @param {Choices} choices */
function starterField(choices) {
  /** @param {import("../parts/looks.js").Sample} sample */
  const bothSides = (sample) => fan([cardPicture(sample, "back"), cardPicture(sample, "front")]);
  const starters = choices.catalogue.starters.map((starter) => ({
    value: starter.name,
    label: asWords(starter.name),
    note: starter.description,
    picture: bothSides(starterCard(starter)),
  }));
  const photos = { value: "photos", label: "A pack of photos", picture: bothSides(PHOTO_CARD) };
  const chosen = {
    ...choices.bind("starter"),
    get: () => (ownDeck(choices) ? null : (starterOf(choices)?.name ?? photos.value)),
    /** @param {string} name */
    set(name) {
      choices.bind("starter").set(name);
      choices.uploads("game").set(undefined);
    },
  };
  const control = picker(chosen, [...starters, photos], { look: "thumbnails" });
  control.classList.add("in-threes");
  return new Field("Start from", control).element;
}

/** @param {Form} form */
function spreadsheetField(form) {
  const { choices } = form;
  function saveStarter() {
    const [name, text] =
      Object.entries(starterOf(choices)?.texts ?? {}).find(([each]) => !endsWithAny(each, YAML)) ?? [];
    // The mark at the start tells a spreadsheet program that the text is UTF-8.
    if (name) saveFile(name, new Blob([`\ufeff${text}`], { type: "text/csv" }));
  }
  const accept = [...endingsOf(choices.catalogue, "game"), ...endingsOf(choices.catalogue, "face_image")];
  const control = uploader(choices.uploads("game"), { what: "a spreadsheet", accept, several: true });
  const example = h(
    "button",
    { type: "button", class: "button before-drop", onclick: saveStarter },
    icon("download"),
    "Get the example, to edit",
  );
  control.prepend(example);
  const help = h("span");
  choices.watch(() => {
    const inUse = givenNames(choices).length > 1 && ownDeck(choices);
    fill(
      help,
      inUse && `The cards come from ${inUse}. `,
      "Each row is a card. Head the columns Front and Back. If it names pictures, add those here too.",
    );
  });
  return form.field("game", { label: "Your spreadsheet", help, control });
}

/**
 * Backs and themes, pictured on one starter's cards and shown while it is in use.
 * @param {Form} form
 * @param {Starter} [starter]
 */
function lookFields(form, starter) {
  const sample = starter ? starterCard(starter) : PHOTO_CARD;
  const element = h(
    "div",
    { class: "fields" },
    backField(form, sample, undefined, PHOTO_CARD),
    deckThemeField(form, sample, sample.options.only),
  );
  form.choices.watch(() => (element.hidden = starterOf(form.choices) !== starter));
  return element;
}

/** @param {import("../shell/router.js").Context} context */
export default function ownCardsScreen({ catalogue, signal }) {
  const choices = new Choices(catalogue, {
    key: "cards",
    makers: ["deck", "kit"],
    applies: (option, chosen) => !(starterOf(chosen) ? ONLY_FOR_PACKS : ["game", "sheet"]).includes(option),
    finish: withCards,
  });
  const form = new Form(choices);
  const help = "They are dealt over the cards. Name a photo after a card to put it on that one.";
  return workbench(
    {
      title: "Your own cards",
      lead: "Flash cards, your own game, or family photos.",
      preview: previewOf(form, signal),
    },
    starterField(choices),
    spreadsheetField(form),
    form.fileField("face_image", "photos", { help }),
    languageAndPaper(form),
    section(
      "The look",
      "hearts",
      [...catalogue.starters, undefined].map((starter) => lookFields(form, starter)),
      form.fileField("back_image", "a photo"),
    ),
    section("Box it", "spades", kitField(form, "With any rules and a box"), form.field("title")),
    cardPrinting(form),
    form.more(),
  );
}
