/** The mat: fitting it to its room, and fetching it and the cards at the size at which they are seen. */

import { AppError, toAppError, withConnectionCheck } from "../../core/api.js";
import { onReconnect } from "../../core/connection.js";
import { h } from "../../core/dom.js";

/** @import { Design } from "./types.js" */

// Widths of a card, in pixels.
const AMPLE = 92; // Beyond this, longer columns are worth more than larger cards.
const SMALL = 72; // Below this, the title gives way to the cards.
const TINY = 56; // Below this, a card's corner is magnified, and both of a covered one's if its column is long enough.
const LARGEST = 190;

const WIDTH_STEP = 400; // Pictures are fetched in few sizes, so that resizing a window seldom needs another.

/** A picture of the server's, kept in the page so that it outlasts a restart. */
class Picture {
  #wanted = { url: "", width: 0 };
  #shown = "";

  /**
   * @param {HTMLElement} element
   * @param {string} property The custom property that gets its URL.
   * @param {AbortSignal} signal
   */
  constructor(element, property, signal) {
    this.element = element;
    this.property = property;
    this.signal = signal;
    signal.addEventListener("abort", () => URL.revokeObjectURL(this.#shown));
  }

  /**
   * @param {string} url
   * @param {number} cssWidth
   */
  async load(url, cssWidth) {
    const width = Math.ceil((cssWidth * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP;
    if (url === this.#wanted.url && width <= this.#wanted.width) return;
    const wanted = (this.#wanted = { url, width });
    try {
      const answer = await withConnectionCheck(() => fetch(`${url}&width=${width}`, { signal: this.signal }));
      if (!answer.ok) throw new AppError((await answer.json()).error);
      const src = URL.createObjectURL(await answer.blob());
      await h("img", { src }).decode();
      if (wanted !== this.#wanted) return URL.revokeObjectURL(src);
      URL.revokeObjectURL(this.#shown);
      this.element.style.setProperty(this.property, `url(${(this.#shown = src)})`);
    } catch (caught) {
      this.#wanted = { url: "", width: 0 };
      throw caught;
    }
  }
}

export class MatView {
  element = h("div", { class: "mat" });
  /** It fills whatever room it is given. */
  area = h("div", { class: "mat-area" }, this.element);
  /** @type {Map<HTMLElement, number>} The piles that lie on it, each with its spot. */
  #piles = new Map();
  #design;
  #table;
  #pictures;
  #onError;

  /**
   * @param {Design} design
   * @param {HTMLElement} table It is given the cards' size and picture.
   * @param {(error: AppError) => void} onError
   * @param {AbortSignal} signal
   */
  constructor(design, table, onError, signal) {
    this.#design = design;
    this.#table = table;
    this.#onError = onError;
    this.#pictures = [new Picture(this.element, "--mat", signal), new Picture(table, "--sheet", signal)];
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.area);
    signal.addEventListener("abort", () => observer.disconnect());
    onReconnect(() => this.#fit(), signal);
  }

  /** @param {Map<HTMLElement, number>} piles */
  setPiles(piles) {
    this.#piles = piles;
    this.element.replaceChildren(...piles.keys());
    this.#fit();
  }

  async #fit() {
    const { clientWidth: width, clientHeight: height } = this.area;
    if (!width || !height) return;
    const { mats, card, sheet, hasShortRanks } = this.#design;
    /** @type {(mat: Design["mats"][0], cut?: number) => number} */
    const scaleOf = (mat, cut = 0) =>
      Math.min(width / mat.width, height / (mat.height - cut), LARGEST / card.width);
    const least = Math.min(scaleOf(mats[0]), AMPLE / card.width);
    const mat = mats.findLast((each) => scaleOf(each) >= least) ?? mats[0];
    const isCramped = scaleOf(mat) * card.width < SMALL && scaleOf(mat, mat.titleHeight) > scaleOf(mat);
    const cut = isCramped ? mat.titleHeight : 0;
    const scale = scaleOf(mat, cut);
    /** @type {(element: HTMLElement, lengths: Record<string, number>) => void} */
    const setLengths = (element, lengths) => {
      for (const [name, points] of Object.entries(lengths))
        element.style.setProperty(name, `${Math.round(points * scale)}px`);
    };
    setLengths(this.#table, { "--card-width": card.width });
    setLengths(this.element, { width: mat.width, height: mat.height - cut });
    for (const [pile, spot] of this.#piles) {
      const area = mat.areas[spot];
      setLengths(pile, { left: area.x, top: area.y - cut, width: area.width, height: area.height });
    }
    const isTall = mat.areas.some((area) => area.height > card.height * 4);
    const isTiny = hasShortRanks && card.width * scale < TINY;
    this.#table.classList.toggle("tiny", isTiny);
    this.#table.classList.toggle("magnified", isTiny && isTall);
    // A card in a hand may be larger than those on the mat.
    const widths = [...this.#table.querySelectorAll(".place")].map((place) => place.clientWidth);
    try {
      await Promise.all([
        this.#pictures[1].load(
          sheet.url,
          Math.max(card.width * scale, TINY * 1.5, ...widths) * sheet.columns,
        ),
        this.#pictures[0].load(mat.url, mat.width * scale),
      ]);
      this.#table.classList.add("drawn");
    } catch (caught) {
      const error = toAppError(caught);
      if (error) this.#onError(error);
    }
  }
}
