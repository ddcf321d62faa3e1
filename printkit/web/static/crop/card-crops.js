/** Where a deck keeps its crops: the shared back's in two options, and the others in a table of pictures. */

import { callServer } from "../core/api.js";
import { t } from "../core/words.js";
import { endsWithAny } from "../forms/files.js";
import { cropButton } from "./cropper.js";

/** @import { Crop, Request } from "../core/types.js" */
/** @import { FormState } from "../forms/state.js" */
/** @import { PictureWindow } from "./cropper.js" */

const TRIAL_ZOOM = 1.13; // which no row is likely to ask for

/**
 * Build the button that crops the pictures among an option's files.
 * @param {FormState} state
 * @param {string} option
 * @param {() => string[]} files
 */
export function cardCropButton(state, option, files) {
  const endings = state.declared.get("face_image")?.accept ?? [];
  /** @param {string} path A picture beside a table is on a card only if the table names it. */
  const isUsed = (path) => option !== "game" || state.view.values.needs?.includes(path.split("/")[0]);
  const paths = () => files().filter((path) => endsWithAny(path, endings) && isUsed(path));
  return cropButton({
    paths,
    overruled: option === "game" ? () => findOverruled(state.request(), paths()) : undefined,
    // The crops are read from the table in the project's folder.
    request: () =>
      state.project
        .save()
        .then(() => state.settle())
        .then(() => state.request()),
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
  const { project } = state;
  /** @param {string} path One photo on every face has no table, and is cropped by two options. */
  const isOnly = (path) => path === state.get("face_image");
  return {
    title: option === "game" ? t("Crop the cards' pictures") : t("Crop the photos"),
    /** @type {(path: string) => Crop | undefined} */
    get: (path) =>
      isOnly(path) ? { fit: state.get("fit"), focus: state.get("focus") } : project.values[`crop/${path}`],
    /** @type {(path: string, crop?: Crop) => void} */
    set: (path, crop) =>
      isOnly(path)
        ? state.change({ fit: crop?.fit, focus: crop?.focus })
        : project.set({ [`crop/${path}`]: crop?.fit || crop?.focus ? crop : undefined }),
  };
}

/** @param {FormState} state */
function backCrop(state) {
  return {
    title: t("Crop the back's photo"),
    get: () => ({ fit: state.get("back_fit"), focus: state.get("back_focus") }),
    /** @type {(path: string, crop?: Crop) => void} */
    set: (_, crop) => state.change({ back_fit: crop?.fit, back_focus: crop?.focus }),
  };
}
