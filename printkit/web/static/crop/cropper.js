/** The dialog in which the user crops pictures. Like any field, it stores each change as it is made. */

import { callServer, toAppError } from "../core/api.js";
import { actionButton, h, icon, newId, setAttribute, setChildren } from "../core/dom.js";
import { FIT_LABELS } from "../core/labels.js";
import { t } from "../core/words.js";
import { noticeBox, picker } from "../forms/controls.js";
import { baseName } from "../forms/files.js";
import { CropFrame, hasBleed, MOST_ZOOM } from "./frame.js";

/** @import { Binding } from "../core/store.js" */
/** @import { Crop, Request } from "../core/types.js" */
/** @import { Rect } from "./frame.js" */

/**
 * Some of a screen's pictures, and where their crops are kept.
 * @typedef {object} CropSource
 * @property {string} title
 * @property {() => string[]} paths Among the request's files.
 * @property {() => Promise<Request>} request
 * @property {() => Promise<string[]>} [overruled] The paths whose crop is decided elsewhere.
 * @property {(path: string) => Crop | undefined} get
 * @property {(path: string, crop?: Crop) => void} set
 * @property {(listener: () => void) => void} watch
 */

/** @typedef {"auto" | "crop" | "whole"} Mode */

/**
 * A picture in its window, as the server lays it out.
 * @typedef {object} PictureWindow
 * @property {string} path
 * @property {string} url
 * @property {string} thumbnail
 * @property {string} page A picture of the card or page that it is on.
 * @property {number} shape The window's width over its height.
 * @property {Rect} trim What is left after cutting.
 * @property {Rect} placed
 * @property {Mode} mode
 */

const REST_MS = 200; // after a move, until the crop is stored
const ZOOM_STEP = 1.25;
const MODES = [
  { value: "auto", label: FIT_LABELS.auto },
  { value: "crop", label: t("Crop") },
  { value: "whole", label: FIT_LABELS.whole },
];
const NOT_SHOWN = t("No card or page shows these pictures, so there is nothing to crop.");
const OVERRULED = t(
  "This picture's row in your spreadsheet, or your layout, decides how it is shown. To choose here, empty its fit and focus there.",
);

/**
 * Build the button that opens the cropper. It is visible while there are pictures.
 * @param {CropSource} source
 */
export function cropButton(source) {
  const button = actionButton("crop", t("Crop"), () => new Cropper(source), "small crop-button");
  button.setAttribute("aria-label", source.title);
  source.watch(() => (button.hidden = !source.paths().length));
  return button;
}

class Cropper {
  #source;
  /** @type {PictureWindow[]} */
  #windows = [];
  #isCurrent = false; // whether the windows show every change so far
  #path = "";
  /** @type {string[] | undefined} */
  #overruled;
  /** @type {Map<string, {mode: Mode, before?: Crop}>} Each picture that was changed, with its crop until then. */
  #changes = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #call = new AbortController();
  /** @type {number | undefined} */
  #restTimer;

  #help = h("p", { class: "crop-help", id: newId() });
  #frame = new CropFrame(this.#help.id, () => this.#moved());
  #slider = h("input", { type: "range", "aria-label": t("Zoom"), min: 0, max: 1, step: 0.01 });
  #page = h("img", { alt: t("The result, as it will print") });
  #undo = actionButton("undo", t("Undo"), () => this.#revert(), "quiet");
  #strip = h("div", { class: "crop-strip", role: "radiogroup", "aria-label": t("Picture") });
  #message = h("div", { class: "crop-message", role: "alert" });
  #status = h("p", { class: "visually-hidden", role: "status" });
  #dialog;

  /** @param {CropSource} source */
  constructor(source) {
    this.#source = source;
    const title = h("h2", { id: newId() }, source.title);
    const done = actionButton("tick", t("Done"), () => this.#dialog.close(), "crop-done");
    const modes = picker(
      this.#bind(
        () => this.#mode,
        (mode) => this.#choose(mode),
      ),
      MODES,
    );
    Object.assign(modes, { role: "radiogroup", ariaLabel: t("How the picture fits") });
    this.#dialog = h(
      "dialog",
      { class: "cropper on-stage loading", "aria-labelledby": title.id, onclose: () => this.#closed() },
      h("div", { class: "crop-heading" }, title, this.#undo, done),
      h("p", { class: "crop-waiting" }, t("One moment…")),
      this.#frame.element,
      this.#message,
      h("figure", { class: "crop-result" }, this.#page, h("figcaption", {}, t("As it prints"))),
      h("div", { class: "crop-controls" }, this.#zoomControl(), modes, this.#help),
      this.#strip,
      this.#status,
    );
    document.getElementById("screen")?.append(this.#dialog);
    this.#dialog.showModal();
    this.#load();
  }

  get #window() {
    return this.#windows.find(({ path }) => path === this.#path);
  }

  get #mode() {
    return this.#changes.get(this.#path)?.mode ?? this.#window?.mode;
  }

  /** @type {(get: Binding["get"], set: Binding["set"]) => Binding} */
  #bind(get, set) {
    return { get, set, watch: (listener) => this.#listeners.push(listener) };
  }

  /** The slider is logarithmic, so that each step looks as large as the last. */
  #zoomControl() {
    const frame = this.#frame;
    this.#slider.addEventListener("input", () =>
      frame.move(MOST_ZOOM ** this.#slider.valueAsNumber / Math.max(frame.zoom, 1)),
    );
    /** @type {(name: "plus" | "minus", label: string, factor: number) => HTMLElement} */
    const button = (name, label, factor) =>
      h(
        "button",
        {
          type: "button",
          class: "button quiet round",
          "aria-label": label,
          onclick: () => frame.move(factor),
        },
        icon(name),
      );
    const [out, into] = [
      button("minus", t("Zoom out"), 1 / ZOOM_STEP),
      button("plus", t("Zoom in"), ZOOM_STEP),
    ];
    return h("div", { class: "crop-zoom" }, out, this.#slider, into);
  }

  /** Ask the server where each picture lies, and show the chosen one. */
  async #load() {
    this.#call.abort();
    const { signal } = (this.#call = new AbortController());
    this.#isCurrent = false;
    try {
      const body = { ...(await this.#source.request()), paths: this.#source.paths() };
      this.#windows = await callServer("api/windows", body, { signal });
      this.#overruled ??= await this.#source.overruled?.();
    } catch (caught) {
      const error = toAppError(caught);
      if (error) this.#say(error.withPlace);
      return;
    }
    if (!this.#windows.length) return this.#say(NOT_SHOWN);
    this.#isCurrent = true;
    this.#dialog.classList.remove("loading");
    if (this.#path) return this.#showPicture();
    this.#path = this.#windows[0].path;
    this.#listPictures();
    this.#showPicture();
    this.#frame.element.focus();
  }

  /** @param {string | false} text */
  #say(text) {
    setChildren(this.#message, text && noticeBox(text, "warning"));
  }

  #listPictures() {
    this.#strip.hidden = this.#windows.length < 2;
    const names = this.#windows.map(({ path }) => baseName(path));
    const choices = this.#windows.map(({ path, thumbnail }, at) => ({
      value: path,
      label:
        names.indexOf(names[at]) === names.lastIndexOf(names[at])
          ? names[at]
          : path.split("/").slice(-2).join("/"),
      picture: h("img", { loading: "lazy", src: thumbnail, alt: "" }),
    }));
    const binding = this.#bind(
      () => this.#path,
      (path) => {
        this.#storeMove();
        this.#path = path;
        this.#showPicture();
      },
    );
    this.#strip.append(picker(binding, choices, { variant: "thumbnails" }));
  }

  #showPicture() {
    const [shown, wanted] = [this.#window, this.#changes.get(this.#path)?.mode];
    if (!shown) return;
    const isOverruled = wanted !== undefined && wanted !== "auto" && !this.#isAsChosen(shown, wanted);
    this.#say((this.#overruled?.includes(shown.path) || (this.#isCurrent && isOverruled)) && OVERRULED);
    this.#frame.show(baseName(shown.path), shown);
    this.#page.src = shown.page;
    setChildren(
      this.#help,
      t("Drag the picture to move it."),
      " ",
      h("span", { class: "for-mouse" }, t("Scroll to zoom, or use the arrow keys, + and −."), " "),
      h("span", { class: "for-touch" }, t("Pinch to zoom."), " "),
      hasBleed(shown.trim) && t("The striped edge is bleed, which is cut off."),
    );
    this.#showControls();
  }

  /**
   * Check whether the server shows a picture as the user chose.
   * @param {PictureWindow} shown
   * @param {Mode} wanted
   */
  #isAsChosen({ path, mode, placed }, wanted) {
    if (mode !== wanted || mode === "whole") return mode === wanted;
    const [across, down, zoom] = (this.#source.get(path)?.focus ?? "").split(" ").map(parseFloat);
    const differences = [
      (0.5 - placed.x) / placed.width - across / 100,
      (0.5 - placed.y) / placed.height - down / 100,
      Math.min(placed.width, placed.height) - zoom,
    ];
    return differences.every((difference) => Math.abs(difference) < 0.02);
  }

  #showControls() {
    const zoom = Math.max(this.#frame.zoom, 1);
    this.#slider.valueAsNumber = Math.log(zoom) / Math.log(MOST_ZOOM);
    this.#slider.setAttribute("aria-valuetext", `${Math.round(zoom * 100)}%`);
    setAttribute(this.#undo, "aria-disabled", this.#changes.has(this.#path) ? null : "true");
    for (const listener of this.#listeners) listener();
  }

  /** @param {Mode} mode */
  #noteChange(mode) {
    const { before } = this.#changes.get(this.#path) ?? { before: this.#source.get(this.#path) };
    this.#changes.set(this.#path, { mode, before });
    this.#showControls();
  }

  #moved() {
    // An answer that is on its way would put the picture back.
    this.#call.abort();
    this.#noteChange("crop");
    if (this.#window) this.#window.placed = this.#frame.placed;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#storeMove(), REST_MS);
  }

  #storeMove() {
    if (this.#restTimer === undefined) return;
    this.#store({ focus: this.#frame.focus });
    const [across, down, zoom] = this.#frame.focus.split(" ");
    setChildren(
      this.#status,
      t("Centred {across} across and {down} down, zoomed {zoom}.", { across, down, zoom }),
    );
  }

  /** @param {Mode} mode */
  #choose(mode) {
    if (mode === "crop") return this.#frame.move(1);
    this.#noteChange(mode);
    this.#store(mode === "whole" ? { fit: "whole" } : {});
  }

  #revert() {
    const change = this.#changes.get(this.#path);
    if (!change) return;
    this.#changes.delete(this.#path);
    this.#store(change.before);
  }

  /** @param {Crop} [crop] */
  #store(crop) {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
    this.#source.set(this.#path, crop);
    if (this.#dialog.open) this.#load();
  }

  #closed() {
    this.#storeMove();
    this.#call.abort();
    this.#dialog.remove();
  }
}
