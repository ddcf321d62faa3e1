/** A progress bar with a Cancel button, which appears only when work takes long. */

import { announce, h, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import { Progress } from "../core/types.js" */

const SHOW_AFTER_MS = 700;

export class ProgressPanel {
  #label = h("span");
  #bar = h("progress", { "aria-label": t("Progress") });
  #timer = 0;
  /** @type {HTMLElement | undefined} */
  #announcement;
  #onShow;

  /**
   * @param {() => void} onCancel
   * @param {() => void} [onShow] Called once the work proves to be long.
   */
  constructor(onCancel, onShow) {
    this.#onShow = onShow;
    const cancel = h("button", { type: "button", class: "button small", onclick: onCancel }, t("Cancel"));
    this.element = h(
      "div",
      { class: "progress panel", hidden: true },
      h("div", {}, this.#label, this.#bar),
      cancel,
    );
  }

  /**
   * Show the panel after a short delay, unless `stop` is called first.
   * @param {string} doing
   */
  start(doing) {
    clearTimeout(this.#timer);
    setChildren(this.#label, doing);
    this.#bar.removeAttribute("value");
    this.#timer = setTimeout(() => {
      if (this.element.hidden) this.#announcement = announce(doing);
      this.element.hidden = false;
      this.#onShow?.();
    }, SHOW_AFTER_MS);
  }

  /** @param {Progress} progress */
  update({ doing, done, total }) {
    setChildren(this.#label, t("{doing}: {done} of {total}", { doing, done, total }));
    this.#bar.max = total;
    this.#bar.value = done;
  }

  stop() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.#announcement?.remove();
  }
}
