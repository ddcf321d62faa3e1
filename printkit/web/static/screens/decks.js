/** The three screens that print cards: a built-in game, number cards, and the user's own cards. */

import { h } from "../core/dom.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { Field, picker } from "../forms/controls.js";
import { backField, cardThumbnail, faceField, themeField } from "../forms/design-fields.js";
import { endsWithAny, YAML_ENDINGS } from "../forms/files.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { fan, PHOTO_CARD, sampleStarterCard } from "../preview/thumbnails.js";
import {
  acceptedEndings,
  cardFiles,
  currentStarter,
  isOwnDeck,
  photosField,
  spreadsheetField,
  starterField,
  starterTexts,
} from "./card-source.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";

/** @import { Context } from "../core/router.js" */
/** @import { Starter } from "../core/types.js" */
/** @import { SampleCard } from "../forms/design-fields.js" */

const TABLE_OPTIONS = ["sheet", "columns", "encoding"];
const PACK_OPTIONS = ["ranks", "jokers", "colours"];
const WORKBOOK_ENDINGS = [".xlsx", ".xlsm", ".ods"];

/**
 * Check whether an option has what it acts on: a picture, or a table of the right kind.
 * @param {string} option
 * @param {FormState} state
 */
function hasSubject(option, state) {
  if (["back_fit", "back_focus"].includes(option)) return Boolean(state.get("back_image"));
  if (["fit", "focus", "captions"].includes(option)) {
    const endings = acceptedEndings(state.catalogue, "face_image");
    return (
      ["face_image", "back_image"].some((name) => state.get(name)) ||
      cardFiles(state).some((path) => endsWithAny(path, endings))
    );
  }
  if (!TABLE_OPTIONS.includes(option)) return true;
  const table = String(state.get("game"));
  if (!isOwnDeck(state) || endsWithAny(table, YAML_ENDINGS)) return false;
  return option === "columns" || (option === "sheet") === endsWithAny(table, WORKBOOK_ENDINGS);
}

/**
 * Build the screen for a built-in card game: its whole kit, or its cards.
 * @param {Context} context
 */
export function gameScreen({ args: [name], catalogue, project, signal }) {
  const game = catalogue.games.find((each) => each.name === name && each.command !== "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: `game/${name}`,
    commands: game.command === "kit" ? ["kit", "deck"] : ["deck", "kit"],
    project,
    name: game.title,
    fixed: { game: name },
    applies: (option, current) => !game.unused.includes(option) && hasSubject(option, current),
  });
  const form = new Form(state);
  const sample = { options: { game: name, only: game.cards[0] } };
  return printScreen(
    {
      title: game.title,
      lead: game.players ? `${game.description}. For ${game.players}.` : game.description,
      preview: formPreview(form, signal),
    },
    kitField(form, game.command === "kit" ? "With rules, mat and box" : "With a box"),
    languageAndPaperFields(form),
    section(
      "The look",
      "hearts",
      form.field("colours"),
      // The other faces are made for numbered cards.
      /^\d/.test(game.cards[0]) && faceField(form, sample, game.face),
      backField(form, sample, game.back),
      deckThemeField(form, sample, game.cards),
    ),
    section(
      "Make it yours",
      "spades",
      form.field("title"),
      form.fileField("face_image", "photos"),
      form.fileField("back_image", "a photo"),
      form.field("font"),
    ),
    cardPrintingSection(form),
    moreChoices(form),
  );
}

/**
 * Build the screen for number cards.
 * @param {Context} context
 */
export function numbersScreen({ catalogue, project, signal }) {
  const state = new FormState(catalogue, {
    key: "numbers",
    commands: ["deck"],
    project,
    name: "Number cards",
    fixed: { game: "numbers" },
    initial: { ranks: "0-20", layout: ["face-ten-frame"] },
    applies: (option, current) => option !== "jokers" && hasSubject(option, current),
  });
  const form = new Form(state);
  const game = catalogue.games.find(({ name }) => name === "numbers");
  const sample = { options: { game: "numbers", only: "7" } };
  return printScreen(
    {
      title: "Number cards",
      lead: "For counting, sums and number lines.",
      preview: formPreview(form, signal),
    },
    fieldPair(form.field("ranks", { label: "Numbers" }), form.field("copies")),
    languageAndPaperFields(form),
    section(
      "The look",
      "hearts",
      faceField(form, sample, game?.face),
      form.field("colours", { help: "You get a whole set of numbers in each colour." }),
      backField(form, sample, game?.back),
      deckThemeField(form, sample, ["7"]),
    ),
    cardPrintingSection(form),
    moreChoices(form),
  );
}

/**
 * Build the field that chooses between the whole kit and the cards alone.
 * @param {Form} form
 * @param {string} kitNote What a kit has besides its cards.
 */
function kitField({ state }, kitNote) {
  const commands = [
    { value: "kit", label: "The whole kit", note: kitNote },
    { value: "deck", label: "Just the cards", note: "Fronts and backs" },
  ];
  const field = new Field("What to print", picker(state.bind("command"), commands, { variant: "tiles" }));
  field.element.querySelector("legend")?.classList.add("visually-hidden");
  return field.element;
}

/**
 * Build the theme field, with each theme shown on two of the deck's cards.
 * @param {Form} form
 * @param {SampleCard} sample
 * @param {string[]} cards
 */
function deckThemeField(form, sample, cards) {
  return themeField(form, (theme) =>
    fan(cards.slice(0, 2).map((only) => cardThumbnail(sample, "front", { only, theme }))),
  );
}

/** @param {Form} form */
function cardPrintingSection(form) {
  return section("Printing", "clubs", form.field("size"), form.field("backs"), form.field("low_ink"));
}

/**
 * Build the back and theme fields for one starter. They are visible while it is in use.
 * @param {Form} form
 * @param {Starter} [starter]
 */
function designFields(form, starter) {
  const sample = starter ? sampleStarterCard(starter) : PHOTO_CARD;
  const element = h(
    "div",
    { class: "fields" },
    backField(form, sample, undefined, PHOTO_CARD),
    deckThemeField(form, sample, sample.options.only),
  );
  form.state.watch(() => (element.hidden = currentStarter(form.state) !== starter));
  return element;
}

/**
 * Build the screen for cards from a spreadsheet or photos. It opens on a starter.
 * @param {Context} context
 */
export function ownCardsScreen({ catalogue, project, signal }) {
  const state = new FormState(catalogue, {
    key: "cards",
    commands: ["deck", "kit"],
    project,
    name: "My cards",
    initial: { game: catalogue.starters[0].game, screen: "cards" },
    values: starterTexts(catalogue.starters[0]),
    applies: (option, current) =>
      !(isOwnDeck(current) && PACK_OPTIONS.includes(option)) && hasSubject(option, current),
  });
  const form = new Form(state);
  return printScreen(
    {
      title: "Your own cards",
      lead: "Flash cards, your own game, or family photos.",
      preview: formPreview(form, signal),
    },
    starterField(state),
    spreadsheetField(form),
    photosField(form),
    languageAndPaperFields(form),
    section(
      "The look",
      "hearts",
      [...catalogue.starters, undefined].map((starter) => designFields(form, starter)),
      form.fileField("back_image", "a photo"),
    ),
    section("Box it", "spades", kitField(form, "With any rules and a box"), form.field("title")),
    cardPrintingSection(form),
    moreChoices(form),
  );
}
