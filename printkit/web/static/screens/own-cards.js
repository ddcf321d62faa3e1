/** Cards from a spreadsheet or from photos. It opens on a starter, whose spreadsheet can be taken away to edit. */

import { Choices } from "../parts/choices.js";
import { picker, withUsual } from "../parts/controls.js";
import { endsWithAny, uploader } from "../parts/drop.js";
import { Field } from "../parts/field.js";
import { Form } from "../parts/form.js";
import { backField, cardPicture } from "../parts/looks.js";
import { fan } from "../parts/thumbnails.js";
import { languageAndPaper, previewOf, section, workbench } from "../parts/workbench.js";
import { saveFile } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { asWords } from "../shell/wording.js";
import { cardPrinting, deckThemeField, kitField } from "./deck-fields.js";
import { starterCard } from "./samples.js";

/** @import { Catalogue, Request, Starter } from "../shell/types.js" */

const YAML = [".yaml", ".yml"];
const PHOTO_PACK = { options: { game: "standard", only: "QH", layout: "face-picture" } };
const ONLY_FOR_PACKS = ["ranks", "jokers", "colours"];

/**
 * The starter in use. There is none for a pack of photos.
 * @param {Choices} choices
 */
function starterOf(choices) {
  const { starters } = choices.catalogue;
  return starters.find(({ name }) => name === (choices.get("starter") ?? starters[0].name));
}

/**
 * @param {Catalogue} catalogue
 * @param {string} option
 */
function endingsOf(catalogue, option) {
  return catalogue.makers.deck.options.find(({ name }) => name === option)?.accept ?? [];
}

/**
 * A file named as one of the starter's replaces it, and keeps the starter's design. Any other is a deck of its own.
 * @param {Request} request
 * @param {Choices} choices
 * @returns {Request}
 */
function withCards(request, choices) {
  const starter = starterOf(choices);
  if (!starter) {
    const layout = request.options.face_image ? [] : [PHOTO_PACK.options.layout];
    return { ...request, options: { ...request.options, game: "standard", layout: [...layout, ...(request.options.layout ?? [])] } };
  }
  /** @type {string[]} */
  const given = (choices.uploads("game").get() ?? []).map((/** @type {{name: string}} */ { name }) => name);
  const own = given.filter((name) => !(name in starter.texts) && endsWithAny(name, endingsOf(choices.catalogue, "game")));
  const game = own.find((name) => endsWithAny(name, YAML)) ?? own.at(-1) ?? starter.game;
  const texts = Object.entries(own.length ? {} : starter.texts).filter(([name]) => !given.includes(name));
  return { ...request, options: { ...request.options, game }, texts: Object.fromEntries(texts) };
}

/** @param {Choices} choices */
function starterField(choices) {
  const { starters } = choices.catalogue;
  const offered = starters.map((starter) => ({
    value: starter.name,
    label: asWords(starter.name),
    note: starter.description,
    picture: fan([cardPicture(starterCard(starter), "back"), cardPicture(starterCard(starter), "front")]),
  }));
  const photos = { value: "photos", label: "A pack of photos", picture: fan([cardPicture(PHOTO_PACK, "back"), cardPicture(PHOTO_PACK, "front")]) };
  const control = picker(withUsual(choices.bind("starter"), starters[0].name), [...offered, photos], { look: "thumbnails" });
  control.classList.add("themes");
  return new Field("Start from", control).element;
}

/** @param {Form} form */
function spreadsheetField(form) {
  const { choices } = form;
  function saveStarter() {
    const [name, text] = Object.entries(starterOf(choices)?.texts ?? {}).find(([each]) => !endsWithAny(each, YAML)) ?? [];
    // The mark at the start tells a spreadsheet program that the text is UTF-8.
    if (name) saveFile(name, new Blob([`\ufeff${text}`], { type: "text/csv" }));
  }
  const accept = [...endingsOf(choices.catalogue, "game"), ...endingsOf(choices.catalogue, "face_image")];
  const control = uploader(choices.uploads("game"), { what: "a spreadsheet", accept, several: true });
  control.prepend(h("button", { type: "button", class: "button before-drop", onclick: saveStarter }, icon("download"), "Get this one to edit"));
  const help = "Each row is a card. Columns such as front, back, text, colour, copies and picture fill it. Add any pictures that it names here too.";
  return form.field("game", { label: "Your spreadsheet", help, control });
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
  const sample = starterCard(catalogue.starters.at(-1) ?? catalogue.starters[0]);
  const help = "They are dealt over the cards. Name a photo after a card to put it on that one.";
  return workbench(
    { title: "Your own cards", lead: "Flash cards, a game of your own, or a pack of family photos.", preview: previewOf(form, signal) },
    starterField(choices),
    spreadsheetField(form),
    form.fileField("face_image", "photos", { help }),
    languageAndPaper(form),
    section("The look", "hearts",
      backField(form, sample),
      form.fileField("back_image", "a photo"),
      deckThemeField(form, sample, sample.options.only),
    ),
    section("Box it", "spades", kitField(form, "With any rules, and a box"), form.field("title")),
    cardPrinting(form),
    form.more(),
  );
}
