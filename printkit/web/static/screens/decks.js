/** The three screens that print cards: a built-in game, number cards, and the user's own cards. */

import { saveFile } from "../core/api.js";
import { actionButton, h, setChildren } from "../core/dom.js";
import { toLabel } from "../core/labels.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { cardCropButton } from "../crop/card-crops.js";
import { Field, picker } from "../forms/controls.js";
import { backField, cardThumbnail, faceField, themeField } from "../forms/design-fields.js";
import { endsWithAny, PICTURE_TABLES, uploader, YAML_ENDINGS } from "../forms/files.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { fan, PHOTO_CARD, PHOTO_PACK, sampleStarterCard } from "../preview/thumbnails.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";

/** @import { Context } from "../core/router.js" */
/** @import { Catalogue, Request, Starter, Upload } from "../core/types.js" */
/** @import { SampleCard } from "../forms/design-fields.js" */

const TABLE_OPTIONS = ["sheet", "columns", "encoding"];
const PACK_OPTIONS = ["ranks", "jokers", "colours"];
const WORKBOOK_ENDINGS = [".xlsx", ".xlsm", ".ods"];

/**
 * Check whether an option has what it acts on: a picture, or a table of the right kind.
 * @param {string} option
 * @param {FormState} state
 * @param {string[]} [cardFiles] The names of the files that the user's own cards come from.
 */
function hasSubject(option, state, cardFiles = []) {
  /** @param {string} name */
  const isUploaded = (name) => Boolean(state.uploads(name).get());
  if (["back_fit", "back_focus"].includes(option)) return isUploaded("back_image");
  if (["fit", "focus", "captions"].includes(option)) {
    const endings = acceptedEndings(state.catalogue, "face_image");
    return (
      ["face_image", "back_image"].some(isUploaded) || cardFiles.some((name) => endsWithAny(name, endings))
    );
  }
  if (!TABLE_OPTIONS.includes(option)) return true;
  const table = cardFiles.length ? (uploadedDeck(state) ?? currentStarter(state)?.game) : undefined;
  if (!table || endsWithAny(table, YAML_ENDINGS)) return false;
  return option === "columns" || (option === "sheet") === endsWithAny(table, WORKBOOK_ENDINGS);
}

/**
 * Build the screen for a built-in card game: its whole kit, or its cards.
 * @param {Context} context
 */
export function gameScreen({ args: [name], catalogue, signal }) {
  const game = catalogue.games.find((each) => each.name === name && each.command !== "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: `game/${name}`,
    commands: game.command === "kit" ? ["kit", "deck"] : ["deck", "kit"],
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
export function numbersScreen({ catalogue, signal }) {
  const state = new FormState(catalogue, {
    key: "numbers",
    commands: ["deck"],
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
 * Return the starter in use, or undefined for a pack of photos. Photos alone make a pack, unless a starter
 * was picked.
 * @param {FormState} state
 */
function currentStarter(state) {
  const { starters } = state.catalogue;
  const hasOnlyPhotos = state.uploads("face_image").get() && !uploadedNames(state).length;
  const wanted = state.get("starter") ?? (hasOnlyPhotos ? "photos" : starters[0].name);
  return starters.find(({ name }) => name === wanted);
}

/**
 * Return the file endings that a deck option accepts.
 * @param {Catalogue} catalogue
 * @param {string} option
 */
function acceptedEndings(catalogue, option) {
  return catalogue.commands.deck.find(({ name }) => name === option)?.accept ?? [];
}

/**
 * Return the name of the uploaded file that holds the cards, if any. A file named like one of the starter's
 * only replaces that file, and keeps the starter's design.
 * @param {FormState} state
 */
function uploadedDeck(state) {
  const texts = currentStarter(state)?.texts ?? {};
  const decks = uploadedNames(state).filter(
    (name) => !(name in texts) && endsWithAny(name, acceptedEndings(state.catalogue, "game")),
  );
  const hasOtherTable = decks.length > 1 || uploadedNames(state).some((name) => name in texts);
  const holdsCards = (/** @type {string} */ name) =>
    !(hasOtherTable && PICTURE_TABLES.includes(name.toLowerCase()));
  return decks.find((name) => endsWithAny(name, YAML_ENDINGS)) ?? decks.findLast(holdsCards);
}

/** @param {FormState} state */
function uploadedNames(state) {
  /** @type {Upload[]} */
  const uploads = state.uploads("game").get() ?? [];
  return uploads.map(({ name }) => name);
}

/**
 * Add the source of the cards to a request: an uploaded deck, a starter or the pack of photos.
 * @param {Request} request
 * @param {FormState} state
 * @returns {Request}
 */
function addCardSource(request, state) {
  const [{ options }, starter, uploaded] = [request, currentStarter(state), uploadedDeck(state)];
  if (!starter)
    return {
      ...request,
      options: { ...PHOTO_PACK.options, ...options },
      texts: options.face_image ? {} : PHOTO_PACK.texts,
    };
  const texts = Object.entries(uploaded ? {} : starter.texts).filter(
    ([name]) => !uploadedNames(state).includes(name),
  );
  return {
    ...request,
    options: { ...options, game: uploaded ?? starter.game },
    texts: Object.fromEntries(texts),
  };
}

/**
 * Build the field for choosing a starter.
 * @param {FormState} state
 */
function starterField(state) {
  /** @param {SampleCard} sample */
  const bothSides = (sample) => fan([cardThumbnail(sample, "back"), cardThumbnail(sample, "front")]);
  const starters = state.catalogue.starters.map((starter) => ({
    value: starter.name,
    label: toLabel(starter.name),
    note: starter.description,
    picture: bothSides(sampleStarterCard(starter)),
  }));
  const photos = { value: "photos", label: "A pack of photos", picture: bothSides(PHOTO_CARD) };
  const binding = {
    ...state.bind("starter"),
    get: () => (uploadedDeck(state) ? null : (currentStarter(state)?.name ?? photos.value)),
    /** @param {string} name */
    set(name) {
      state.bind("starter").set(name);
      state.uploads("game").set(undefined);
    },
  };
  const control = picker(binding, [...starters, photos], { variant: "thumbnails" });
  control.classList.add("three-columns");
  return new Field("Start from", control).element;
}

/**
 * Build the field for uploading a spreadsheet, with a button that downloads the starter's.
 * @param {Form} form
 */
function spreadsheetField(form) {
  const { state } = form;
  function saveStarter() {
    const [name, text] =
      Object.entries(currentStarter(state)?.texts ?? {}).find(([each]) => !endsWithAny(each, YAML_ENDINGS)) ??
      [];
    // The mark at the start tells a spreadsheet program that the text is UTF-8.
    if (name) saveFile(name, new Blob([`\ufeff${text}`], { type: "text/csv" }));
  }
  const accept = [
    ...acceptedEndings(state.catalogue, "game"),
    ...acceptedEndings(state.catalogue, "face_image"),
  ];
  const control = uploader(state.uploads("game"), { what: "a spreadsheet", accept, several: true });
  const example = actionButton("download", "Get the example, to edit", saveStarter, "example-button");
  control.prepend(example);
  control.querySelector(".files")?.after(cardCropButton(state, "game"));
  const help = h("span");
  state.watch(() => {
    const inUse = uploadedNames(state).length > 1 && uploadedDeck(state);
    setChildren(
      help,
      inUse && `The cards come from ${inUse}. `,
      "Each row is a card. Head the columns Front and Back, or add an export from Anki or Quizlet. If it names pictures, add those here too, or drop their folder here.",
    );
  });
  return form.field("game", { label: "Your spreadsheet", help, control });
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
export function ownCardsScreen({ catalogue, signal }) {
  const state = new FormState(catalogue, {
    key: "cards",
    commands: ["deck", "kit"],
    applies(option, current) {
      const starter = currentStarter(current);
      if (!starter) return option !== "game" && hasSubject(option, current);
      const files = [...uploadedNames(current), ...Object.keys(uploadedDeck(current) ? {} : starter.texts)];
      return !PACK_OPTIONS.includes(option) && hasSubject(option, current, files);
    },
    adjustRequest: addCardSource,
  });
  const form = new Form(state);
  const help = "They are dealt over the cards. Name a photo after a card to put it on that one.";
  return printScreen(
    {
      title: "Your own cards",
      lead: "Flash cards, your own game, or family photos.",
      preview: formPreview(form, signal),
    },
    starterField(state),
    spreadsheetField(form),
    form.fileField("face_image", "photos", { help }),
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
