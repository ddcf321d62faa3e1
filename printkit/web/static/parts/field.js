/** A control with its label, its help, and a place for what is wrong with it. */

import { fill, h, newId, setAttribute } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { Children } from "../shell/dom.js" */

/**
 * @param {string} text
 * @param {"error" | "warning" | "good"} kind
 */
export function notice(text, kind) {
  return h("p", { class: `notice ${kind}` }, icon(kind === "good" ? "tick" : "warning"), h("span", {}, text));
}

export class Field {
  #messages = h("div", { class: "messages", id: newId() });
  #control;
  #described;

  /**
   * A control of the class `group`, such as a set of radio buttons, is labelled as a whole.
   * @param {string} label
   * @param {HTMLElement} control
   * @param {Children} [help]
   */
  constructor(label, control, help) {
    this.label = label;
    this.#control = control;
    const hint = help ? h("p", { class: "help", id: newId() }, help) : null;
    const inputs = "input, select, textarea";
    const input = control.matches(inputs) ? control : control.querySelector(inputs);
    if (!input || control.matches(".group")) {
      this.element = h("fieldset", { class: "field" }, h("legend", {}, label), control, this.#messages, hint);
      this.#described = this.element;
    } else {
      input.id ||= newId();
      const kind = control.matches(".switch") ? "field beside" : "field";
      this.element = h(
        "div",
        { class: kind },
        h("label", { for: input.id }, label),
        control,
        this.#messages,
        hint,
      );
      this.#described = input;
    }
    this.#described.setAttribute("aria-describedby", `${this.#messages.id} ${hint?.id ?? ""}`.trim());
  }

  /**
   * Show an error or warnings, or with neither clear them. An error opens whatever hides the field.
   * @param {string | null} [error]
   * @param {string[]} [warnings]
   */
  explain(error, warnings = []) {
    fill(
      this.#messages,
      error && notice(error, "error"),
      warnings.map((text) => notice(text, "warning")),
    );
    this.element.classList.toggle("wrong", Boolean(error));
    if (this.#described !== this.element)
      setAttribute(this.#described, "aria-invalid", error ? "true" : null);
    if (error) this.element.closest("details")?.setAttribute("open", "");
  }

  focus() {
    this.element.closest("details")?.setAttribute("open", "");
    this.element.scrollIntoView({ block: "center" });
    const within =
      this.#control.querySelector(":checked:not(option)") ??
      this.element.querySelector("input, select, textarea");
    if (within instanceof HTMLElement) within.focus({ preventScroll: true });
  }
}
