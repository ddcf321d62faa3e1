/**
 * Form controls, and the `Field` that labels one. A control shows a `Binding`, and sets it to undefined when
 * it is emptied.
 */

import { h, icon, newId, setAttribute, setChildren } from "../core/dom.js";
import { nameLabel } from "../core/labels.js";
import { t } from "../core/words.js";

/** @import { Attributes, Children } from "../core/dom.js" */
/** @import { Binding } from "../core/store.js" */

// More letters than this do not fit side by side, and go in a drop-down list.
const LETTERS_IN_A_ROW = 36;

/**
 * Build a coloured box that holds an error, a warning or a success message.
 * @param {string} text
 * @param {"error" | "warning" | "good"} kind
 */
export function noticeBox(text, kind) {
  return h("p", { class: `notice ${kind}` }, icon(kind === "good" ? "tick" : "warning"), h("span", {}, text));
}

/** A control with its label, its help and a place for its error or warnings. */
export class Field {
  #messages = h("div", { class: "messages", id: newId() });
  #control;
  #describedElement;

  /**
   * A control of the class `group`, such as a set of radio buttons, is labelled as a whole.
   * @param {string} label
   * @param {HTMLElement} control
   * @param {Children} [help]
   */
  constructor(label, control, help) {
    this.label = label;
    this.#control = control;
    const helpText = help ? h("p", { class: "help", id: newId() }, help) : null;
    const inputs = "input, select, textarea";
    const input = control.matches(inputs) ? control : control.querySelector(inputs);
    if (!input || control.matches(".group")) {
      this.element = h(
        "fieldset",
        { class: "field" },
        h("legend", {}, label),
        control,
        this.#messages,
        helpText,
      );
      this.#describedElement = this.element;
    } else {
      input.id ||= newId();
      const kind = control.matches(".switch") ? "field inline" : "field";
      this.element = h(
        "div",
        { class: kind },
        h("label", { for: input.id }, label),
        control,
        this.#messages,
        helpText,
      );
      this.#describedElement = input;
    }
    this.#describedElement.setAttribute(
      "aria-describedby",
      `${this.#messages.id} ${helpText?.id ?? ""}`.trim(),
    );
  }

  /**
   * Show an error or warnings, or clear them if there are none. An error expands the panel that hides the
   * field.
   * @param {string | null} [error]
   * @param {string[]} [warnings]
   */
  showMessages(error, warnings = []) {
    setChildren(
      this.#messages,
      error && noticeBox(error, "error"),
      warnings.map((text) => noticeBox(text, "warning")),
    );
    this.element.classList.toggle("invalid", Boolean(error));
    if (this.#describedElement !== this.element)
      setAttribute(this.#describedElement, "aria-invalid", error ? "true" : null);
    if (error) this.element.closest("details")?.setAttribute("open", "");
  }

  /** Scroll to the field and focus its control. */
  focus() {
    this.element.closest("details")?.setAttribute("open", "");
    this.element.scrollIntoView({ block: "center" });
    const input =
      this.#control.querySelector(":checked:not(option)") ??
      this.element.querySelector("input, select, textarea");
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
  }
}

/**
 * @typedef {object} Choice
 * @property {any} value
 * @property {string} label
 * @property {Children} [picture]
 * @property {string} [note]
 * @property {() => boolean} [applies] One that does not is hidden, unless it has been chosen.
 */

/**
 * Keep a text input and a binding in step.
 * @template {HTMLInputElement | HTMLTextAreaElement} Input
 * @param {Input} input
 * @param {Binding} binding
 */
function bindText(input, binding) {
  input.dir = "auto";
  input.addEventListener("input", () => binding.set(input.value || undefined));
  binding.watch(() => {
    const text = String(binding.get() ?? "");
    if (input.value !== text) input.value = text;
  });
  return input;
}

/**
 * @param {Binding} binding
 * @param {Attributes} [attributes]
 */
export function textBox(binding, attributes = {}) {
  return bindText(h("input", { type: "text", class: "input", autocomplete: "off", ...attributes }), binding);
}

/**
 * @param {Binding} binding
 * @param {Attributes} [attributes]
 */
export function textArea(binding, attributes = {}) {
  return bindText(h("textarea", { class: "input", rows: 3, ...attributes }), binding);
}

/**
 * Build an input for a whole number, with buttons to step it. The value is kept as typed, so that the server
 * can say what is wrong with it.
 * @param {Binding} binding
 * @param {{least?: number | null, most?: number | null, defaultValue?: string | number}} [range]
 */
export function stepper(binding, { least, most, defaultValue = "" } = {}) {
  /** @param {number} by */
  function step(by) {
    const next = (parseInt(binding.get() ?? defaultValue) || 0) + by;
    binding.set(Math.min(Math.max(next, least ?? -Infinity), most ?? Infinity));
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  }
  /** @type {(by: number, name: string) => HTMLElement} */
  const button = (by, name) =>
    h(
      "button",
      { type: "button", tabindex: -1, "aria-label": name, onclick: () => step(by) },
      icon(by > 0 ? "plus" : "minus"),
    );
  const input = textBox(binding, { inputmode: "numeric", placeholder: defaultValue, onkeydown });
  return h("div", { class: "stepper" }, button(-1, t("Fewer")), input, button(1, t("More")));
}

/**
 * Build an input for a length. A bare number is taken as millimetres.
 * @param {Binding} binding
 * @param {string | number} [defaultValue]
 */
export function lengthBox(binding, defaultValue = "") {
  /** @type {(value: unknown) => string} */
  const withoutUnit = (value) => String(value ?? "").replace(/(?<=\d)mm$/, "");
  const input = h("input", {
    type: "text",
    class: "input",
    autocomplete: "off",
    placeholder: withoutUnit(defaultValue),
  });
  const typed = () => input.value.trim().replace(",", ".").replace(/\d$/, "$&mm") || undefined;
  input.addEventListener("input", () => binding.set(typed()));
  binding.watch(() => {
    if (typed() !== binding.get()) input.value = withoutUnit(binding.get());
  });
  return h("div", { class: "length" }, input, h("span", {}, "mm"));
}

/**
 * Build an on-off switch.
 * @param {Binding} binding
 */
export function toggle(binding) {
  const input = h("input", { type: "checkbox", class: "switch", onchange: () => binding.set(input.checked) });
  binding.watch(() => (input.checked = Boolean(binding.get())));
  return input;
}

/**
 * Build a drop-down list. If `other` is given, it is the placeholder of a box for typing any other value.
 * @param {Binding} binding
 * @param {Choice[]} choices
 * @param {string} [other]
 */
export function selectBox(binding, choices, other) {
  const labels = [...choices.map(({ label }) => label), ...(other ? [t("Another…")] : [])];
  const select = h(
    "select",
    { class: "input" },
    labels.map((label) => h("option", {}, label)),
  );
  const input = other ? textBox(binding, { "aria-label": other, placeholder: other, hidden: true }) : null;
  select.addEventListener("change", () => {
    const choice = choices[select.selectedIndex];
    if (input) input.hidden = Boolean(choice);
    if (choice) binding.set(choice.value);
  });
  let shown = {};
  binding.watch(() => {
    for (const [index, { value, applies }] of choices.entries())
      select.options[index].hidden = select.options[index].disabled =
        applies?.() === false && value !== binding.get();
    const unchanged = shown === binding.get();
    shown = binding.get();
    if (unchanged || document.activeElement === input) return;
    const index = choices.findIndex(({ value }) => value === shown);
    select.selectedIndex = index < 0 ? choices.length : index;
    if (input) input.hidden = index >= 0;
  });
  return h("div", { class: "select-box" }, select, input);
}

/**
 * Build radio buttons, or with `several` check boxes whose value is a list in the order of ticking.
 * @param {Binding} binding
 * @param {Choice[]} choices
 * @param {{several?: boolean, variant?: "pills" | "thumbnails" | "swatches" | "tiles"}} [options]
 */
export function picker(binding, choices, { several = false, variant = "pills" } = {}) {
  const name = newId();
  const inputs = choices.map(({ value }) => {
    const input = h("input", { type: several ? "checkbox" : "radio", name });
    input.addEventListener("change", () =>
      binding.set(several ? toggleInList(binding.get(), value, input.checked) : value),
    );
    return input;
  });
  const labels = choices.map(({ label, picture, note }, index) =>
    h(
      "label",
      { title: variant === "tiles" ? null : note },
      inputs[index],
      picture,
      h("span", { class: "name" }, label),
      variant === "tiles" && h("small", {}, note),
    ),
  );
  binding.watch(() => {
    const chosen = several ? [binding.get() ?? []].flat() : [binding.get()];
    for (const [index, { value, applies }] of choices.entries()) {
      inputs[index].checked = chosen.includes(value);
      labels[index].hidden = applies?.() === false && !chosen.includes(value);
    }
  });
  return h("div", { class: `group picker ${variant}` }, labels);
}

/**
 * Check whether some choices are short enough for a picker of one row.
 * @param {Choice[]} choices
 */
export function fitsInARow(choices) {
  return choices.map(({ label }) => label).join("  ").length <= LETTERS_IN_A_ROW;
}

/**
 * Return a list with a value added at its end or removed, or undefined if it is left empty.
 * @param {unknown} list Or its only value.
 * @param {unknown} value
 * @param {boolean} included
 */
function toggleInList(list, value, included) {
  const changed = [...[list ?? []].flat().filter((each) => each !== value), ...(included ? [value] : [])];
  return changed.length ? changed : undefined;
}

/**
 * Return a binding to the one entry of a list that is among `names`, such as the back among a deck's layouts.
 * Setting it puts that entry first.
 * @param {Binding} binding
 * @param {string[]} names
 * @returns {Binding}
 */
export function bindListEntry(binding, names) {
  /** @type {() => string[]} */
  const list = () => binding.get() ?? [];
  return {
    get: () => list().find((name) => names.includes(name)),
    set: (value) =>
      binding.set([...(value ? [value] : []), ...list().filter((name) => !names.includes(name))]),
    watch: binding.watch,
  };
}

/**
 * Return a binding that reads as `defaultValue` while it is unset, and is unset by choosing `defaultValue`.
 * @param {Binding} binding
 * @param {unknown} defaultValue
 * @returns {Binding}
 */
export function withDefault(binding, defaultValue) {
  return {
    get: () => binding.get() ?? defaultValue,
    set: (value) => binding.set(value === defaultValue ? undefined : value),
    watch: binding.watch,
  };
}

/**
 * Return a binding that shows a list as lines of text. Empty lines stay in the box, where the next title is
 * about to be typed.
 * @param {Binding} binding
 * @returns {Binding}
 */
export function bindLines(binding) {
  let typed = "";
  const lines = () => typed.split("\n").filter((line) => line.trim());
  return {
    get() {
      const stored = [binding.get() ?? []].flat().join("\n");
      return stored === lines().join("\n") ? typed : stored;
    },
    set(text = "") {
      typed = text;
      binding.set(lines().length ? lines() : undefined);
    },
    watch: binding.watch,
  };
}

/**
 * Return a binding to one entry of a mapping.
 * @param {Binding} binding
 * @param {string} name
 * @returns {Binding}
 */
export function bindMapEntry(binding, name) {
  return {
    get: () => binding.get()?.[name],
    set(value) {
      const entries = Object.entries({ ...binding.get(), [name]: value }).filter(
        ([, each]) => each !== undefined,
      );
      binding.set(entries.length ? Object.fromEntries(entries) : undefined);
    },
    watch: binding.watch,
  };
}

/**
 * Build a colour picker of the named inks and any custom colour. The value is an ink's name or a hex code, or
 * with `several` a list of them in the order of picking.
 * @param {Binding} binding
 * @param {{name: string, colour: string}[]} inks
 * @param {{several?: boolean}} [options]
 */
export function swatches(binding, inks, { several = false } = {}) {
  /** @type {() => string[]} */
  const chosen = () => [binding.get() ?? []].flat();
  /** @type {(name: string, wanted: boolean) => void} */
  const choose = (name, wanted) =>
    binding.set(several ? toggleInList(chosen(), name, wanted) : wanted ? name : undefined);

  /** @type {Map<string, HTMLInputElement>} */
  const inputs = new Map();
  const custom = h("input", { type: "color", value: "#2a9d8f", "aria-label": t("Another colour") });
  custom.addEventListener("change", () => choose(custom.value, true));
  const customLabel = h(
    "label",
    { class: "custom-colour", title: t("Another colour") },
    custom,
    h("span", { class: "swatch" }, icon("plus")),
  );
  const element = h("div", { class: "group picker swatches" }, customLabel);

  /** @param {{name: string, colour: string}} ink */
  function add({ name, colour }) {
    const input = h("input", {
      type: "checkbox",
      "aria-label": nameLabel(name),
      onchange: () => choose(name, input.checked),
    });
    inputs.set(name, input);
    const ink = h("span", { class: "swatch", style: { "--swatch-colour": colour }, "aria-hidden": true });
    customLabel.before(h("label", { title: nameLabel(name) }, input, ink));
  }

  inks.forEach(add);
  binding.watch(() => {
    for (const name of chosen()) if (!inputs.has(name)) add({ name, colour: name });
    for (const [name, input] of inputs) {
      const order = chosen().indexOf(name) + 1;
      input.checked = order > 0;
      setChildren(
        /** @type {Element} */ (input.nextElementSibling),
        input.checked && h("b", {}, several ? order : icon("tick")),
      );
    }
  });
  return element;
}

/**
 * Build a panel of fields that starts collapsed.
 * @param {string} title
 * @param {Children[]} fields
 * @param {HTMLElement} [badge] Shown after the title.
 */
export function collapsible(title, fields, badge) {
  const summary = h("summary", {}, h("span", {}, title), badge, icon("down"));
  return h("details", { class: "collapsible" }, summary, h("div", { class: "fields" }, ...fields));
}

/**
 * Build one titled group of fields, for a collapsible panel.
 * @param {string} title
 * @param {Children} fields
 */
export function fieldGroup(title, fields) {
  return h("div", { class: "fields field-group" }, h("h2", { class: "section-heading" }, title), fields);
}
