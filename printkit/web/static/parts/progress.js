/** Work that may take long. Once it has, it shows how far it is and can be cancelled. */

import { announce, fill, h } from "../shell/dom.js";

/** @import { Progress } from "../shell/types.js" */

const QUIET_MS = 700;

export class ProgressCard {
  #words = h("span");
  #bar = h("progress", { "aria-label": "Progress" });
  #timer = 0;
  #onShow;

  /**
   * @param {() => void} onCancel
   * @param {() => void} [onShow] Called once the work proves to be long.
   */
  constructor(onCancel, onShow) {
    this.#onShow = onShow;
    const cancel = h("button", { type: "button", class: "button small", onclick: onCancel }, "Cancel");
    this.element = h(
      "div",
      { class: "progress panel", hidden: true },
      h("div", {}, this.#words, this.#bar),
      cancel,
    );
  }

  /** @param {string} doing */
  start(doing) {
    clearTimeout(this.#timer);
    fill(this.#words, doing);
    this.#bar.removeAttribute("value");
    this.#timer = setTimeout(() => {
      if (this.element.hidden) announce(doing);
      this.element.hidden = false;
      this.#onShow?.();
    }, QUIET_MS);
  }

  /** @param {Progress} progress */
  update({ doing, done, total }) {
    fill(this.#words, `${doing}: ${done} of ${total}`);
    this.#bar.max = total;
    this.#bar.value = done;
  }

  stop() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }
}
