/** Plain controls. Each shows a `Binding`, and sets it to undefined when it is emptied. */

import { h, newId } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { Attributes, Children } from "../shell/dom.js" */
/** @import { Binding } from "../shell/store.js" */

/** @typedef {{value: any, label: string, picture?: Children, note?: string}} Choice */

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Box} box
 * @param {Binding} binding
 */
function bindText(box, binding) {
  box.addEventListener("input", () => binding.set(box.value || undefined));
  binding.watch(() => {
    const text = String(binding.get() ?? "");
    if (box.value !== text) box.value = text;
  });
  return box;
}

/**
 * @param {Binding} binding
 * @param {Attributes} [attributes]
 */
export function textBox(binding, attributes = {}) {
  return bindText(h("input", { type: "text", class: "box", autocomplete: "off", ...attributes }), binding);
}

/**
 * @param {Binding} binding
 * @param {Attributes} [attributes]
 */
export function textArea(binding, attributes = {}) {
  return bindText(h("textarea", { class: "box", rows: 3, ...attributes }), binding);
}

/**
 * A whole number, kept as it was typed so that the server can say what is wrong with it.
 * @param {Binding} binding
 * @param {{least?: number | null, most?: number | null, usual?: string | number}} [range]
 */
export function stepper(binding, { least, most, usual = "" } = {}) {
  /** @param {number} by */
  function step(by) {
    const next = (parseInt(binding.get() ?? usual) || 0) + by;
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
  const box = textBox(binding, { inputmode: "numeric", placeholder: usual, onkeydown });
  return h("div", { class: "stepper" }, button(-1, "Fewer"), box, button(1, "More"));
}

/**
 * A length. A bare number is taken as millimetres.
 * @param {Binding} binding
 * @param {string | number} [usual]
 */
export function lengthBox(binding, usual = "") {
  /** @type {(value: unknown) => string} */
  const bare = (value) => String(value ?? "").replace(/(?<=\d)mm$/, "");
  const box = h("input", { type: "text", class: "box", autocomplete: "off", placeholder: bare(usual) });
  const typed = () => box.value.trim().replace(",", ".").replace(/\d$/, "$&mm") || undefined;
  box.addEventListener("input", () => binding.set(typed()));
  binding.watch(() => {
    if (typed() !== binding.get()) box.value = bare(binding.get());
  });
  return h("div", { class: "length" }, box, h("span", {}, "mm"));
}

/** @param {Binding} binding */
export function toggle(binding) {
  const box = h("input", { type: "checkbox", class: "switch", onchange: () => binding.set(box.checked) });
  binding.watch(() => (box.checked = Boolean(binding.get())));
  return box;
}

/**
 * A drop-down list. With `other`, which describes it, anything else may be typed.
 * @param {Binding} binding
 * @param {Choice[]} choices
 * @param {string} [other]
 */
export function menu(binding, choices, other) {
  const labels = [...choices.map(({ label }) => label), ...(other ? ["Another…"] : [])];
  const select = h(
    "select",
    { class: "box" },
    labels.map((label) => h("option", {}, label)),
  );
  const box = other ? textBox(binding, { "aria-label": other, placeholder: other, hidden: true }) : null;
  select.addEventListener("change", () => {
    const choice = choices[select.selectedIndex];
    if (box) box.hidden = Boolean(choice);
    if (choice) binding.set(choice.value);
  });
  let shown = {};
  binding.watch(() => {
    const unchanged = shown === binding.get();
    shown = binding.get();
    if (unchanged || document.activeElement === box) return;
    const index = choices.findIndex(({ value }) => value === shown);
    select.selectedIndex = index < 0 ? choices.length : index;
    if (box) box.hidden = index >= 0;
  });
  return h("div", { class: "menu" }, select, box);
}

/**
 * Radio buttons, or with `several` check boxes whose value is a list in the order of ticking.
 * @param {Binding} binding
 * @param {Choice[]} choices
 * @param {{several?: boolean, look?: "pills" | "thumbnails" | "swatches" | "tiles"}} [options]
 */
export function picker(binding, choices, { several = false, look = "pills" } = {}) {
  const name = newId();
  const inputs = choices.map(({ value }) => {
    const input = h("input", { type: several ? "checkbox" : "radio", name });
    input.addEventListener("change", () =>
      binding.set(several ? toggled(binding.get(), value, input.checked) : value),
    );
    return input;
  });
  binding.watch(() => {
    const chosen = several ? (binding.get() ?? []) : [binding.get()];
    for (const [index, { value }] of choices.entries()) inputs[index].checked = chosen.includes(value);
  });
  const labels = choices.map(({ label, picture, note }, index) =>
    h(
      "label",
      { title: look === "tiles" ? null : note },
      inputs[index],
      picture,
      h("span", { class: "name" }, label),
      look === "tiles" && h("small", {}, note),
    ),
  );
  return h("div", { class: `group picker ${look}` }, labels);
}

/**
 * @param {unknown[] | undefined} list
 * @param {unknown} value
 * @param {boolean} included
 */
export function toggled(list, value, included) {
  const changed = [...(list ?? []).filter((each) => each !== value), ...(included ? [value] : [])];
  return changed.length ? changed : undefined;
}

/**
 * The one entry of a list that is among `names`, such as the back among a deck's layouts. It goes first.
 * @param {Binding} binding
 * @param {string[]} names
 * @returns {Binding}
 */
export function oneAmong(binding, names) {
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
 * Shows `usual` while nothing is chosen, and chooses nothing in place of it.
 * @param {Binding} binding
 * @param {unknown} usual
 * @returns {Binding}
 */
export function withUsual(binding, usual) {
  return {
    get: () => binding.get() ?? usual,
    set: (value) => binding.set(value === usual ? undefined : value),
    watch: binding.watch,
  };
}
