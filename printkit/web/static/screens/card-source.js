/** Where the user's own cards come from: a starter, a spreadsheet with its pictures, or a pack of photos. */

import { callServer, saveFile, toAppError } from "../core/api.js";
import { actionButton, h, setChildren } from "../core/dom.js";
import { nameLabel, templateNote } from "../core/labels.js";
import { noticeText } from "../core/notices.js";
import { newStep, withoutFiles, withPrefix } from "../core/project.js";
import { t, tLater } from "../core/words.js";
import { cardCropButton } from "../crop/card-crops.js";
import { Field, picker } from "../forms/controls.js";
import { cardThumbnail } from "../forms/design-fields.js";
import {
  baseName,
  optionForYaml,
  endsWithAny,
  fileList,
  folderOf,
  PICTURE_TABLES,
  STEP_WORDS,
  YAML_ENDINGS,
} from "../forms/files.js";
import { optionFileControl, optionFiles } from "../forms/option-files.js";
import { fan, PHOTO_CARD, PHOTO_PACK, sampleStarterCard } from "../preview/thumbnails.js";

/** @import { Step } from "../core/project.js" */
/** @import { Catalogue, Starter } from "../core/types.js" */
/** @import { SampleCard } from "../forms/design-fields.js" */
/** @import { Form } from "../forms/form.js" */
/** @import { FormState } from "../forms/state.js" */

const PHOTOS = "photos"; // the choice beside the starters
const SAMPLE_PHOTO = PHOTO_PACK.options.face_image;
const UTF8_MARK = "\ufeff"; // tells a spreadsheet program the encoding

/**
 * Return the file endings that a deck option accepts.
 * @param {Catalogue} catalogue
 * @param {string} option
 */
function acceptedEndings(catalogue, option) {
  return catalogue.commands.deck.find(({ name }) => name === option)?.accept ?? [];
}

/**
 * Check whether the cards come from a file, and not from a built-in pack.
 * @param {FormState} state
 */
function isOwnDeck(state) {
  return endsWithAny(String(state.get("game")), acceptedEndings(state.catalogue, "game"));
}

/** @param {FormState} state */
export function currentStarter(state) {
  return state.catalogue.starters.find(({ game }) => game === state.get("game"));
}

/**
 * Return the project's files that no other option names: the cards, and whatever they name.
 * @param {FormState} state
 */
function cardFiles(state) {
  const others = new Set(
    [...state.declared.keys()].flatMap((name) => (name === "game" ? [] : optionFiles(state, name))),
  );
  return state.project.files.filter((path) => !others.has(path));
}

/**
 * Return a starter's files, as a project's values.
 * @param {Starter} starter
 */
export function starterTexts({ texts }) {
  const marked = Object.entries(texts).map(([name, text]) => [
    name,
    endsWithAny(name, YAML_ENDINGS) ? text : UTF8_MARK + text,
  ]);
  return withPrefix("text/", Object.fromEntries(marked));
}

/**
 * Return the files of the starter in use, if it is there only because the screen opened on it.
 * @param {FormState} state
 */
function unusedStarterFiles(state) {
  const starter = currentStarter(state);
  if (!starter || state.get("starter")) return [];
  const { values } = state.project;
  const texts = Object.entries(starterTexts(starter));
  const isUnedited = texts.every(
    ([key, text]) =>
      values[key] === text || values[key.replace("text/", "file/")]?.size === new Blob([text]).size,
  );
  return isUnedited ? Object.keys(starter.texts) : [];
}

/**
 * Put a starter, or else the pack of photos, in place of the cards.
 * @param {FormState} state
 * @param {Starter | undefined} starter
 * @param {Step | string} step
 */
function startFrom(state, starter, step) {
  const photos = state.get("face_image") === SAMPLE_PHOTO ? undefined : state.get("face_image");
  const old = [...cardFiles(state), ...(photos ? [] : optionFiles(state, "face_image"))];
  const sample = photos ? {} : withPrefix("text/", PHOTO_PACK.texts);
  state.project.asStep(step, () => {
    state.project.set({ ...withoutFiles(old), ...(starter ? starterTexts(starter) : sample) });
    state.change({
      screen: "cards",
      starter: starter?.name,
      game: starter?.game ?? PHOTO_PACK.options.game,
      face_image: photos ?? (starter ? undefined : SAMPLE_PHOTO),
    });
  });
}

/**
 * Build the field for choosing a starter.
 * @param {FormState} state
 */
export function starterField(state) {
  const { starters } = state.catalogue;
  /** @param {SampleCard} sample */
  const bothSides = (sample) => fan([cardThumbnail(sample, "back"), cardThumbnail(sample, "front")]);
  const choices = starters.map((starter) => ({
    value: starter.name,
    label: nameLabel(starter.name),
    note: templateNote(starter),
    picture: bothSides(sampleStarterCard(starter)),
  }));
  const photos = { value: PHOTOS, label: t("A pack of photos"), picture: bothSides(PHOTO_CARD) };
  const binding = {
    ...state.bind("starter"),
    get: () => currentStarter(state)?.name ?? (isOwnDeck(state) ? null : PHOTOS),
    /** @param {string} chosen */
    set(chosen) {
      const starter = starters.find(({ name }) => name === chosen);
      const words = starter
        ? tLater("The starter “{starter}” took the place of the cards.")
        : tLater("A pack of photos took the place of the cards.");
      startFrom(state, starter, newStep(words, { starter: chosen }));
    },
  };
  const control = picker(binding, [...choices, photos], { variant: "thumbnails" });
  control.classList.add("three-columns");
  return new Field(t("Start from"), control).element;
}

/**
 * Build the field for the faces' photos. Photos alone make a pack, unless a starter was picked.
 * @param {Form} form
 */
export function photosField(form) {
  const [{ state }, spec] = [form, form.describe("face_image")];
  if (!spec) return null;
  function beforeAdding() {
    const unused = unusedStarterFiles(state);
    if (!unused.length) return;
    state.project.asStep(tLater("Your photos took the place of the starter."), () => {
      state.project.set(withoutFiles(unused));
      state.change({ game: PHOTO_PACK.options.game });
    });
  }
  const control = optionFileControl(
    state,
    { ...spec, prompt: t("Choose photos") },
    { hidden: SAMPLE_PHOTO, beforeAdding },
  );
  const help = t("They are dealt over the cards. Name a photo after a card to put it on that one.");
  return form.field("face_image", { control, help });
}

/**
 * Find the file that holds the cards among some: a YAML file, or else the last table.
 * @param {FormState} state
 * @param {string[]} paths
 */
function findDeck(state, paths) {
  const decks = paths.filter((path) => endsWithAny(path, acceptedEndings(state.catalogue, "game")));
  const isOnlyTable = decks.length === 1 && (!isOwnDeck(state) || unusedStarterFiles(state).length > 0);
  const holdsCards = (/** @type {string} */ path) =>
    isOnlyTable || !PICTURE_TABLES.includes(baseName(path).toLowerCase());
  const yaml = decks.filter((path) => endsWithAny(path, YAML_ENDINGS));
  // A game's layouts are named after it, as wizards-face.yaml is after wizards.yaml.
  return yaml.sort((one, other) => one.length - other.length).at(0) ?? decks.findLast(holdsCards);
}

/**
 * Choose where a dropped file goes, so that the table finds its pictures. The folder that holds the cards is
 * the project's own, and a folder of pictures keeps its name only if the table uses it.
 * @param {Form} form
 * @param {string} dropped
 * @param {string[]} all
 */
function placeCardFile({ state, missingPictures }, dropped, all) {
  const deck = findDeck(state, all);
  if (deck) return dropped.startsWith(folderOf(deck)) ? dropped.slice(folderOf(deck).length) : dropped;
  const missing = missingPictures.map((notice) => noticeText(notice)).join("\n");
  const steps = dropped.split("/");
  const keepsFolder = !missing || missing.includes(`${steps[0]}/`);
  const path = keepsFolder
    ? dropped
    : missing.includes("/")
      ? steps.slice(-Math.max(steps.length - 1, 1)).join("/")
      : baseName(dropped);
  return folderOf(String(state.get("game"))) + path;
}

/**
 * Move the faces' photos to where the table looks for them, if it names one of them.
 * @param {Form} form
 */
async function givePhotosToTable({ state, missingPictures }) {
  const { project } = state;
  const photos = optionFiles(state, "face_image");
  /** @param {string} path */
  const nameOf = (path) => baseName(path).normalize().toLowerCase();
  const missing = missingPictures
    .flatMap(({ parts }) => parts.filter((part) => typeof part === "string"))
    .find((part) => photos.some((photo) => nameOf(photo) === nameOf(part)));
  const found = photos.find((photo) => missing && nameOf(photo) === nameOf(missing));
  if (!missing || !found) return;
  const step = newStep(tLater("Your photos went to the table that names them."));
  const moving = photos.filter((photo) => photo.startsWith(folderOf(found)));
  for (const path of moving) {
    const content = await callServer("api/project/original", { ...project.sources, path });
    const bytes = Uint8Array.from(atob(content), (char) => char.charCodeAt(0));
    await project.addFile(new Blob([bytes]), folderOf(missing) + path.slice(folderOf(found).length), step);
  }
  project.asStep(step, () => {
    project.set(withoutFiles(moving));
    if (moving.length === photos.length) state.change({ face_image: undefined });
  });
}

/**
 * Build the field for the spreadsheet and the files that it names, with a button that downloads the starter's.
 * @param {Form} form
 */
export function spreadsheetField(form) {
  const { state } = form;
  const { project, catalogue } = state;

  /** @type {Map<string, "layout" | "theme">} The options that the files being added are for, by their names. */
  const designs = new Map();
  /** @type {(name: string) => boolean} */
  let isNamed = () => false;

  /** @param {File[]} files */
  async function beforeAdding(files) {
    designs.clear();
    for (const file of files) {
      const option = await optionForYaml(file, catalogue);
      if (option === "layout" || option === "theme") designs.set(file.name, option);
    }
    // A game's YAML file names its own layouts: those that come with it, that it has, or that it waits for.
    const hasGame = files.some(({ name }) => endsWithAny(name, YAML_ENDINGS) && !designs.has(name));
    const message = control.closest(".field")?.querySelector(".notice")?.textContent ?? "";
    const known = project.files.map(baseName);
    isNamed = (name) => hasGame || known.includes(name) || message.includes(name);
  }

  /** @type {(added: string[], step: Step) => void} */
  function onAdded(added, step) {
    const paths = added.filter(
      (path) => !designs.has(baseName(path)) || path in (currentStarter(state)?.texts ?? {}),
    );
    for (const path of added) {
      const [name, option] = [baseName(path), designs.get(baseName(path))];
      if (!option || isNamed(name)) continue;
      const words = tLater("{name} gives the cards their look. It is listed under More choices.");
      state.change({ [option]: [...(state.get(option) ?? []), path] }, newStep(words, { name }));
    }
    const starter = currentStarter(state);
    // A file that is named like one of the starter's replaces only that file, and keeps the starter's design.
    const others = paths.filter((path) => !(path in (starter?.texts ?? {})));
    // A game's own YAML file names its table and its layouts, which may be added after it.
    const isOwnGame = !starter && endsWithAny(String(state.get("game")), YAML_ENDINGS);
    const deck = isOwnGame ? undefined : findDeck(state, others);
    if (!deck || deck === state.get("game"))
      return state.change(starter && others.length < paths.length ? { starter: starter.name } : {});
    const unused = unusedStarterFiles(state).filter((path) => !paths.includes(path));
    const sample = state.get("face_image") === SAMPLE_PHOTO ? [SAMPLE_PHOTO] : [];
    return project.asStep({ ...step, words: tLater("The cards come from another file.") }, () => {
      project.set(withoutFiles([...unused, ...sample]));
      state.change({ game: deck, starter: undefined, ...(sample.length > 0 && { face_image: undefined }) });
    });
  }

  /** @param {string[]} unwanted */
  function onRemoved(unwanted) {
    const words = unwanted.length > 1 ? STEP_WORDS.removedSeveral : STEP_WORDS.removed;
    project.asStep(words, () => {
      project.set(withoutFiles(unwanted));
      if (!unwanted.includes(state.get("game"))) return;
      const game = findDeck(state, cardFiles(state));
      const [first] = catalogue.starters;
      if (!game) project.set(starterTexts(first));
      state.change({ game: game ?? first.game, starter: undefined });
    });
  }

  function saveStarter() {
    const starter = currentStarter(state) ?? catalogue.starters[0];
    const [name, text] =
      Object.entries(starter.texts).find(([each]) => !endsWithAny(each, YAML_ENDINGS)) ?? [];
    if (name) saveFile(name, new Blob([UTF8_MARK + text], { type: "text/csv" }));
  }

  const paths = () => cardFiles(state).filter((path) => project.values[`file/${path}`]);
  const accept = [...acceptedEndings(catalogue, "game"), ...acceptedEndings(catalogue, "face_image")];
  const control = fileList(
    {
      project,
      paths,
      watch: (listener) => state.watch(listener),
      beforeAdding,
      place: (dropped, all) => ({
        path: placeCardFile(
          form,
          dropped,
          all.filter((path) => !designs.has(baseName(path))),
        ),
        replaces: true,
      }),
      onAdded,
      onRemoved,
    },
    { prompt: t("Choose a spreadsheet"), accept, several: true },
  );
  control.prepend(actionButton("download", t("Get the example, to edit"), saveStarter, "example-button"));
  control.querySelector(".files")?.after(cardCropButton(state, "game", paths));
  form.onPicturesMissing = () => givePhotosToTable(form).catch(toAppError);
  const help = h("span");
  state.watch(() =>
    setChildren(
      help,
      paths().length > 1 &&
        isOwnDeck(state) && [t("The cards come from {name}.", { name: state.get("game") }), " "],
      t(
        "Each row is a card. Head the columns Front and Back, or add an export from Anki or Quizlet. If it names pictures, add those here too, or drop their folder here.",
      ),
    ),
  );
  return form.field("game", { label: t("Your spreadsheet"), help, control });
}
