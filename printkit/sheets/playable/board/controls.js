/** The board's icons, buttons and dialogs. */

import { svgIcon, h, setAttribute } from "./dom.js";

const ICONS = {
  undo: "M8 4 3.5 8.5 8 13M4 8.5H14.5a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  notes: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  check: "M4.5 12.5l5 5L19.5 7",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  cross: "M6 6l12 12M18 6 6 18",
  alert: "M12 5v8M12 18.5v.1",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.2.7-1.7 1.4-1.7 2.9M12 19v.1",
  more: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  list: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svgIcon("pk-icon", "0 0 24 24", ICONS[name]);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {"" | "pk-primary"} [weight]
 */
export function button(label, onclick, weight = "") {
  return h("button", { type: "button", class: `pk-button ${weight}`, onclick }, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: "pk-round", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} act
 * @returns {HTMLElement}
 */
export function toolButton(name, label, act) {
  const onclick = () => element.hasAttribute("aria-disabled") || act();
  const element = h(
    "button",
    { type: "button", class: "pk-tool", onclick },
    icon(name),
    h("span", {}, label),
  );
  return element;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {Element} control
 * @param {boolean} usable
 */
export function setEnabled(control, usable) {
  setAttribute(control, "aria-disabled", !usable);
}

/**
 * Show a dialog, which leaves the page when it closes.
 * @param {Element} parent
 * @param {{title: string, close: string, className?: string}} details
 * @param {...import("./dom.js").Children} children
 */
export function openDialog(parent, { title, close, className = "" }, ...children) {
  const dialog = h("dialog", {
    class: `pk-dialog ${className}`,
    "aria-label": title,
    onclose: () => dialog.remove(),
  });
  const heading = h(
    "div",
    { class: "pk-dialog-heading" },
    h("h2", {}, title),
    iconButton("cross", close, () => dialog.close()),
  );
  dialog.append(h("div", { class: "pk-dialog-body" }, heading, ...children));

  // The finger that opened it by a long press must not also choose something as it lifts.
  let pressed = false;
  dialog.addEventListener("pointerdown", () => (pressed = true));
  dialog.addEventListener("click", (event) => event.detail && !pressed && event.stopPropagation(), {
    capture: true,
  });
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("contextmenu", (event) => pressed || event.preventDefault());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
