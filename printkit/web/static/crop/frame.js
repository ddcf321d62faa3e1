/** A picture behind its window, to drag and zoom with a mouse, fingers or keys. */

import { h } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Rect In shares of the window. */

export const MOST_ZOOM = 10;

const KEY_STEP = 0.02; // of the window
const KEY_ZOOM = 1.1;
const WHEEL_PIXELS = 500; // that zoom by a factor of e
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM };

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 */
function place({ style }, { x, y, width, height }) {
  [style.left, style.top, style.width, style.height] = [x, y, width, height].map(
    (share) => `${share * 100}%`,
  );
}

export class CropFrame {
  #picture = h("img", { alt: "", draggable: "false" });
  #surround = h("div", { class: "crop-surround" });
  #trim = h("div", { class: "crop-trim" });
  #window = h(
    "div",
    { class: "crop-window" },
    this.#surround,
    this.#picture,
    h("div", { class: "crop-bleed" }, this.#trim),
    h("div", { class: "crop-edge" }),
  );
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #onMove;
  /** @type {Rect} Where all of the picture lies. */
  placed = { x: 0, y: 0, width: 1, height: 1 };

  /**
   * @param {string} helpId The element that says how to use it.
   * @param {() => void} onMove Called each time that the user moves or zooms the picture.
   */
  constructor(helpId, onMove) {
    this.#onMove = onMove;
    this.element = h(
      "div",
      { class: "crop-frame", tabindex: 0, role: "application", "aria-describedby": helpId },
      this.#window,
    );
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("pointermove", (event) => this.#drag(event));
    this.element.addEventListener("lostpointercapture", (event) => this.#release(event));
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.element.addEventListener("keydown", (event) => this.#key(event));
  }

  /** How much larger the picture is than it must be to cover the window. It is less than 1 if it does not. */
  get zoom() {
    return Math.min(this.placed.width, this.placed.height);
  }

  /** The crop as printkit reads it: the point of the picture that is in the window's middle, and the zoom. */
  get focus() {
    const { x, y, width, height } = this.placed;
    const [across, down] = [(0.5 - x) / width, (0.5 - y) / height].map((share) => +(share * 100).toFixed(1));
    return `${across}% ${down}% ${+this.zoom.toFixed(2)}x`;
  }

  /**
   * Show a picture in a window.
   * @param {string} name
   * @param {{url: string, thumbnail: string, shape: number, trim: Rect, placed: Rect}} picture
   */
  show(name, { url, thumbnail, shape, trim, placed }) {
    this.element.setAttribute("aria-label", t("{name}, in its window", { name }));
    if (this.#picture.getAttribute("src") !== url) {
      // Emptied first, or the last picture would stay until this one comes. Its thumbnail stands in.
      this.#picture.removeAttribute("src");
      this.#picture.src = url;
    }
    this.#window.style.setProperty("--thumbnail", `url("${new URL(thumbnail, location.href)}")`);
    this.#window.style.setProperty("--shape", String(shape));
    place(this.#trim, trim);
    this.#trim.hidden = !hasBleed(trim);
    place(this.#picture, (this.placed = placed));
  }

  /**
   * Zoom about a point of the window and then move, as far as the picture still covers the window.
   * @param {number} factor
   */
  move(factor, by = { x: 0, y: 0 }, about = { x: 0.5, y: 0.5 }) {
    const { x, y, width, height } = this.placed;
    const scale = clamp(Math.max(this.zoom, 1) * factor, 1, MOST_ZOOM) / this.zoom;
    this.placed = {
      x: clamp(about.x + (x - about.x) * scale + by.x, 1 - width * scale, 0),
      y: clamp(about.y + (y - about.y) * scale + by.y, 1 - height * scale, 0),
      width: width * scale,
      height: height * scale,
    };
    place(this.#picture, this.placed);
    this.#onMove();
  }

  /** @param {{x: number, y: number}} point On the screen. */
  #inWindow({ x, y }) {
    const { left, top, width, height } = this.#window.getBoundingClientRect();
    return { x: (x - left) / width, y: (y - top) / height };
  }

  /** Return the point between the first two pointers, and how far apart they are. */
  #grip() {
    const [one, other = one] = this.#pointers.values();
    const middle = this.#inWindow({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
    return { middle, spread: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
  }

  /** @param {PointerEvent} event */
  #press({ button, pointerId, x, y }) {
    if (button) return;
    this.element.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, { x, y });
    this.element.classList.add("held");
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, x, y }) {
    const last = this.#pointers.get(pointerId);
    if (!last || (last.x === x && last.y === y)) return;
    const from = this.#grip();
    this.#pointers.set(pointerId, { x, y });
    const to = this.#grip();
    const by = { x: to.middle.x - from.middle.x, y: to.middle.y - from.middle.y };
    this.move(to.spread / from.spread, by, from.middle);
  }

  /** @param {PointerEvent} event */
  #release({ pointerId }) {
    this.#pointers.delete(pointerId);
    this.element.classList.toggle("held", this.#pointers.size > 0);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl held.
    const pixels = clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150);
    this.move(Math.exp(-pixels / WHEEL_PIXELS), undefined, this.#inWindow(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(key in ARROWS || key in ZOOM_KEYS)) return;
    event.preventDefault();
    const [x, y] = (ARROWS[key] ?? [0, 0]).map((sign) => sign * KEY_STEP * (shiftKey ? 5 : 1));
    this.move(ZOOM_KEYS[key] ?? 1, { x, y });
  }
}

/**
 * Check whether some of a window is cut away.
 * @param {Rect} trim
 */
export function hasBleed({ width, height }) {
  return width * height < 0.999;
}
