/** Colours to pick by eye: the named inks, and any other. */

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { asWords } from "../shell/wording.js";
import { toggled } from "./controls.js";

/** @import { Binding } from "../shell/store.js" */

/**
 * The value is an ink's name or a hex code, or with `several` a list of them in the order of picking.
 * @param {Binding} binding
 * @param {{name: string, colour: string}[]} inks
 * @param {{several?: boolean}} [options]
 */
export function swatches(binding, inks, { several = false } = {}) {
  /** @type {() => string[]} */
  const chosen = () => [binding.get() ?? []].flat();
  /** @type {(name: string, wanted: boolean) => void} */
  const choose = (name, wanted) =>
    binding.set(several ? toggled(chosen(), name, wanted) : wanted ? name : undefined);

  /** @type {Map<string, HTMLInputElement>} */
  const boxes = new Map();
  const custom = h("input", { type: "color", value: "#2a9d8f", "aria-label": "Another colour" });
  custom.addEventListener("change", () => choose(custom.value, true));
  const another = h(
    "label",
    { class: "another", title: "Another colour" },
    custom,
    h("span", { class: "ink" }, icon("plus")),
  );
  const element = h("div", { class: "group picker swatches" }, another);

  /** @param {{name: string, colour: string}} ink */
  function add({ name, colour }) {
    const box = h("input", {
      type: "checkbox",
      "aria-label": asWords(name),
      onchange: () => choose(name, box.checked),
    });
    boxes.set(name, box);
    const ink = h("span", { class: "ink", style: { "--ink-colour": colour }, "aria-hidden": true });
    another.before(h("label", { title: asWords(name) }, box, ink));
  }

  inks.forEach(add);
  binding.watch(() => {
    for (const name of chosen()) if (!boxes.has(name)) add({ name, colour: name });
    for (const [name, box] of boxes) {
      const place = chosen().indexOf(name) + 1;
      box.checked = place > 0;
      fill(
        /** @type {Element} */ (box.nextElementSibling),
        box.checked && h("b", {}, several ? place : icon("tick")),
      );
    }
  });
  return element;
}
