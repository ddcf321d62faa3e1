/** Where a deck keeps its crops: the shared back's in two options, and the others in a table of pictures. */

import { callServer } from "../core/api.js";
import { endsWithAny } from "../forms/files.js";
import { cropButton } from "./cropper.js";

/** @import { Crop, Request } from "../core/types.js" */
/** @import { FormState } from "../forms/state.js" */
/** @import { PictureWindow } from "./cropper.js" */

const TRIAL_ZOOM = 1.13; // which no row is likely to ask for

/**
 * Return the stored crops. Each is by its picture's path and upload, so another file of that name has none.
 * @param {FormState} state
 * @returns {Record<string, Crop>}
 */
const storedCrops = (state) => state.get("crops") ?? {};

/**
 * Return the crops of a request's files, by path.
 * @param {FormState} state
 * @param {Record<string, string>} files
 * @returns {Record<string, Crop>}
 */
export function chosenCrops(state, files) {
  const crops = Object.entries(files).map(([path, id]) => [path, storedCrops(state)[`${id} ${path}`]]);
  return Object.fromEntries(crops.filter(([, crop]) => crop));
}

/**
 * Build the button that crops the pictures among an option's uploads.
 * @param {FormState} state
 * @param {string} option
 */
export function cardCropButton(state, option) {
  const endings = state.declared.get("face_image")?.accept ?? [];
  /** @param {string} path A picture beside a table is on a card only if the table names it. */
  const isUsed = (path) => option !== "game" || state.get("needs")?.includes(path.split("/")[0]);
  const paths = () => state.uploadPaths(option).filter((path) => endsWithAny(path, endings) && isUsed(path));
  return cropButton({
    paths,
    overruled: option === "game" ? () => findOverruled(state.request(), paths()) : undefined,
    request: async () => state.request(),
    watch: (listener) => state.watch(listener),
    ...(option === "back_image" ? backCrop(state) : tableCrops(state, option)),
  });
}

/**
 * Find the pictures whose own row or layout decides their crop: those that ignore a trial zoom.
 * @param {Request} request
 * @param {string[]} paths
 */
async function findOverruled(request, paths) {
  const crops = Object.fromEntries(paths.map((path) => [path, { focus: `50% 50% ${TRIAL_ZOOM}x` }]));
  /** @type {PictureWindow[]} */
  const windows = await callServer("api/windows", { ...request, crops, paths });
  return windows
    .filter(({ placed }) => Math.abs(Math.min(placed.width, placed.height) - TRIAL_ZOOM) > 0.001)
    .map(({ path }) => path);
}

/**
 * @param {FormState} state
 * @param {string} option
 */
function tableCrops(state, option) {
  /** @param {string} path */
  const key = (path) => `${state.request().files?.[path]} ${path}`;
  return {
    title: option === "game" ? "Crop the cards' pictures" : "Crop the photos",
    /** @param {string} path */
    get: (path) => storedCrops(state)[key(path)],
    /** @type {(path: string, crop?: Crop) => void} */
    set: (path, crop) => state.bind("crops").set({ ...storedCrops(state), [key(path)]: crop }),
  };
}

/** @param {FormState} state */
function backCrop(state) {
  /** @type {(path: string, crop?: Crop) => void} */
  function set(_, crop) {
    state.bind("back_fit").set(crop?.fit);
    state.bind("back_focus").set(crop?.focus);
  }
  const upload = () => state.uploads("back_image").get()?.[0].id;
  let shown = upload();
  state.watch(() => {
    if (shown === upload()) return;
    shown = upload();
    set("");
  });
  return {
    title: "Crop the back's photo",
    get: () => ({ fit: state.get("back_fit"), focus: state.get("back_focus") }),
    set,
  };
}
