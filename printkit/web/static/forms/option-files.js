/** The files that an option names: finding them among a project's, and adding and removing them. */

import { withoutFiles } from "../core/project.js";
import { t } from "../core/words.js";
import { cardCropButton } from "../crop/card-crops.js";
import { baseName, endsWithAny, fileList, freePath, PICTURE_TABLES, STEP_WORDS } from "./files.js";

/** @import { FieldSpec } from "../core/labels.js" */
/** @import { Values } from "../core/project.js" */
/** @import { FormState } from "./state.js" */

// The option whose files go together in a folder.
const PHOTOS = "face_image";

/**
 * Return the paths of the files that an option names, or of those in the folder that it names. A file that is
 * missing is listed too, so that it can be removed.
 * @param {FormState} state
 * @param {string} name
 * @returns {string[]}
 */
export function optionFiles(state, name) {
  const accept = state.declared.get(name)?.accept ?? [];
  if (!accept.length) return [];
  const { files } = state.project;
  return [state.get(name) ?? []].flat().flatMap((entry) => {
    if (files.includes(entry) || endsWithAny(entry, accept)) return entry;
    const inFolder = files.filter(
      (path) => name === PHOTOS && (entry === "." || path.startsWith(`${entry}/`)),
    );
    return inFolder.filter(
      (path) => endsWithAny(path, accept) || PICTURE_TABLES.includes(baseName(path).toLowerCase()),
    );
  });
}

/**
 * Have an option name other files. Those that no option names any more leave the project, as a step.
 * @param {FormState} state
 * @param {string} name
 * @param {unknown} value
 * @param {string[]} unwanted
 * @param {string} words
 */
function setFiles(state, name, value, unwanted, words) {
  const others = [...state.declared.keys()].flatMap((each) =>
    each === name ? [] : optionFiles(state, each),
  );
  function change() {
    state.change({ [name]: value, ...choicesThatFollow(state, name, value) });
    state.project.set(withoutFiles(unwanted.filter((path) => !others.includes(path))));
  }
  if (unwanted.length) state.project.asStep(words, change);
  else change();
}

/**
 * Remove all of an option's files, as a step.
 * @param {FormState} state
 * @param {string} name
 */
export function removeOptionFiles(state, name) {
  setFiles(state, name, undefined, optionFiles(state, name), STEP_WORDS.removed);
}

/**
 * Return the other choices that change with an option's file. A crop belongs to one photo, and a photo takes
 * the place of a pattern.
 * @param {FormState} state
 * @param {string} name
 * @param {unknown} value
 * @returns {Values}
 */
function choicesThatFollow(state, name, value) {
  if (name !== "back_image" || value === state.get(name)) return {};
  /** @param {string} layout */
  const stays = (layout) => !value || !state.catalogue.backs.some((back) => back.name === layout);
  return { back_fit: undefined, back_focus: undefined, layout: state.get("layout")?.filter(stays) };
}

/**
 * Build the drop zone and the list for an option's files.
 * @param {FormState} state
 * @param {FieldSpec} spec
 * @param {{hidden?: string, beforeAdding?: () => void}} [more] `hidden` is a sample's path, which is not listed.
 */
export function optionFileControl(state, { name, accept, several, prompt }, { hidden, beforeAdding } = {}) {
  const isPhotos = name === PHOTOS;
  const paths = () => optionFiles(state, name).filter((path) => path !== hidden);
  /** @type {() => string[]} */
  const entries = () => [state.get(name) ?? []].flat();
  let folder = "";

  /** @param {string} path */
  function place(path) {
    if (!isPhotos) return { path: baseName(path) };
    const inFolder = path.replace(/^[^/]*\//, "");
    const replaces = PICTURE_TABLES.includes(baseName(path).toLowerCase());
    return { path: folder === "." ? inFolder : `${folder}/${inFolder}`, replaces };
  }

  /** @param {string[]} added */
  function onAdded(added) {
    if (several) return setFiles(state, name, [...new Set([...entries(), ...added])], [], "");
    const value = isPhotos ? folder : added[0];
    const replaced = value === state.get(name) ? [] : optionFiles(state, name);
    return setFiles(state, name, value, replaced, STEP_WORDS.replaced);
  }

  /** @param {string[]} unwanted */
  function onRemoved(unwanted) {
    const isAnyLeft = paths().length > unwanted.length;
    const single = isAnyLeft ? state.get(name) : undefined;
    const value = several ? entries().filter((entry) => !unwanted.includes(entry)) : single;
    setFiles(
      state,
      name,
      value,
      unwanted,
      unwanted.length > 1 ? STEP_WORDS.removedSeveral : STEP_WORDS.removed,
    );
  }

  const many = several || isPhotos;
  const control = fileList(
    {
      project: state.project,
      paths,
      watch: (listener) => state.watch(listener),
      beforeAdding() {
        beforeAdding?.();
        const named = state.get(name);
        const taken = state.project.files.map((path) => path.split("/")[0]);
        if (isPhotos) folder = named && !endsWithAny(named, accept) ? named : freePath("photos", taken);
      },
      place,
      onAdded,
      onRemoved,
    },
    {
      prompt: prompt ?? (many ? t("Choose files") : t("Choose a file")),
      accept,
      alsoNamed: isPhotos ? PICTURE_TABLES : [],
      several: many,
    },
  );
  if (accept.includes(".jpg")) control.querySelector(".files")?.after(cardCropButton(state, name, paths));
  return control;
}
