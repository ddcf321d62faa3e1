/** The three screens that print cards: a built-in game, number cards, and the user's own cards. */

import { h, icon } from "../core/dom.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { t } from "../core/words.js";
import { Field, picker } from "../forms/controls.js";
import { backField, cardThumbnail, faceField, themeField } from "../forms/design-fields.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { playButton } from "../play/play-button.js";
import { fan, PHOTO_CARD, sampleStarterCard } from "../preview/thumbnails.js";
import { dealsAddress } from "./addresses.js";
import { currentStarter, photosField, spreadsheetField, starterField, starterTexts } from "./card-source.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";

/** @import { Context } from "../core/router.js" */
/** @import { Starter } from "../core/types.js" */
/** @import { SampleCard } from "../forms/design-fields.js" */

// Cards as large as these are for holding up in class.
const PAPER_SIZES = ["A6", "A5"];
const COUNTING_FACES = ["face-ten-frame", "face-pips"];
const RANK_SETS = [
  { value: "0-20", label: "0–20", isCounted: true },
  { value: "0-100", label: "0–100", isCounted: true },
  { value: "-10 to 10", label: "−10…10" },
  { value: "A-Z", label: "A–Z" },
  { value: "1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 1/6, 1/8, 1/10", label: t("Fractions") },
];

/**
 * Build the screen for a built-in card game: its whole kit, or its cards.
 * @param {Context} context
 */
export async function gameScreen({ args: [name], catalogue, project, signal }) {
  const game = catalogue.games.find((each) => each.name === name && each.command !== "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: `game/${name}`,
    commands: game.command === "kit" ? ["kit", "deck"] : ["deck", "kit"],
    project,
    name: game.title,
    fixed: { game: name },
  });
  await state.settle();
  const form = new Form(state);
  const sample = { options: { game: name, only: game.cards[0] } };
  const preview = formPreview(form, signal);
  if (catalogue.commands.deals.some((option) => option.name === "game" && option.choices.includes(name)))
    preview.extras.append(dealsLink(state, name));
  return printScreen(
    {
      title: game.title,
      lead: game.players
        ? t("{description}. For {players}.", { description: game.description, players: game.players })
        : game.description,
      preview,
      action: playButton(state, signal),
    },
    kitField(form, game.command === "kit" ? t("With rules, mat and box") : t("With a box")),
    languageAndPaperFields(form),
    section(
      t("The look"),
      "hearts",
      form.field("colours"),
      // The other faces are made for numbered cards.
      /^\d/.test(game.cards[0]) && faceField(form, sample, game.face),
      backField(form, sample, game.back),
      deckThemeField(form, sample, game.cards),
    ),
    section(
      t("Make it yours"),
      "spades",
      form.field("title"),
      form.fileField("face_image", t("Choose photos")),
      form.fileField("back_image", t("Choose a photo")),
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
export async function numbersScreen({ catalogue, project, signal }) {
  const state = new FormState(catalogue, {
    key: "numbers",
    commands: ["deck"],
    project,
    name: t("Number cards"),
    fixed: { game: "numbers" },
    initial: { ranks: "0-20", layout: ["face-ten-frame"] },
  });
  await state.settle();
  const form = new Form(state);
  const game = catalogue.games.find(({ name }) => name === "numbers");
  const sample = { options: { game: "numbers", only: "7" } };
  return printScreen(
    {
      title: t("Number cards"),
      lead: t("For counting, sums and number lines."),
      preview: formPreview(form, signal),
    },
    rankSetField(state),
    fieldPair(form.field("ranks", { label: t("Numbers") }), form.field("copies")),
    languageAndPaperFields(form),
    section(
      t("The look"),
      "hearts",
      faceField(form, sample, game?.face),
      form.field("colours", { help: t("You get a whole set of numbers in each colour.") }),
      backField(form, sample, game?.back),
      deckThemeField(form, sample, ["7"]),
    ),
    cardPrintingSection(form),
    moreChoices(form),
  );
}

/**
 * Build the link to a solitaire's deals, in this deck's look.
 * @param {FormState} state
 * @param {string} game
 */
function dealsLink(state, game) {
  const link = h("a", { class: "button" }, icon("sheet"), t("Deals that can be won"));
  state.watch(() => (link.href = dealsAddress(game, state.request().options)));
  return link;
}

/**
 * Build the field that fills in a usual set of ranks. One with nothing to count takes the plain face.
 * @param {FormState} state
 */
function rankSetField(state) {
  /** @param {string} ranks */
  function set(ranks) {
    const { isCounted } = RANK_SETS.find(({ value }) => value === ranks) ?? {};
    const layout = state
      .get("layout")
      ?.filter((/** @type {string} */ name) => isCounted || !COUNTING_FACES.includes(name));
    state.change({ ranks, layout });
  }
  return new Field(t("Start from"), picker({ ...state.bind("ranks"), set }, RANK_SETS)).element;
}

/**
 * Build the field that chooses between the whole kit and the cards alone.
 * @param {Form} form
 * @param {string} kitNote What a kit has besides its cards.
 */
function kitField({ state }, kitNote) {
  const commands = [
    { value: "kit", label: t("The whole kit"), note: kitNote },
    { value: "deck", label: t("Just the cards"), note: t("Fronts and backs") },
  ];
  const field = new Field(t("What to print"), picker(state.bind("command"), commands, { variant: "tiles" }));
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
  const choices = [...(form.describe("size")?.choices ?? []), ...PAPER_SIZES];
  return section(
    t("Printing"),
    "clubs",
    form.field("size", { choices }),
    form.field("backs"),
    form.field("low_ink"),
  );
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
export async function ownCardsScreen({ catalogue, project, signal }) {
  const state = new FormState(catalogue, {
    key: "cards",
    commands: ["deck", "kit"],
    project,
    name: t("My cards"),
    initial: { game: catalogue.starters[0].game, screen: "cards" },
    values: starterTexts(catalogue.starters[0]),
  });
  await state.settle();
  const form = new Form(state);
  return printScreen(
    {
      title: t("Your own cards"),
      lead: t("Flash cards, your own game, or family photos."),
      preview: formPreview(form, signal),
      action: playButton(state, signal),
    },
    starterField(state),
    spreadsheetField(form),
    photosField(form),
    languageAndPaperFields(form),
    section(
      t("The look"),
      "hearts",
      [...catalogue.starters, undefined].map((starter) => designFields(form, starter)),
      form.fileField("back_image", t("Choose a photo")),
    ),
    section(t("Box it"), "spades", kitField(form, t("With any rules and a box")), form.field("title")),
    cardPrintingSection(form),
    moreChoices(form),
  );
}
