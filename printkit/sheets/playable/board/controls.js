/** The board's icons, buttons and dialogs, and arrow-key movement within a group of controls. */

import { h, setAttribute, svgIcon } from "./dom.js";

/** @import { Children } from "./dom.js" */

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

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svgIcon("pk-icon", "0 0 24 24", ICONS[name]);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {"" | "pk-primary"} [className]
 */
export function button(label, onclick, className = "") {
  return h("button", { type: "button", class: `pk-button ${className}`, onclick }, label);
}

/**
 * Build a round button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: "pk-icon-button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/**
 * Build a button for the row of tools, with an icon and a label.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onActivate
 * @returns {HTMLElement}
 */
export function toolButton(name, label, onActivate) {
  const onclick = () => element.hasAttribute("aria-disabled") || onActivate();
  const element = h(
    "button",
    { type: "button", class: "pk-tool", onclick },
    icon(name),
    h("span", {}, label),
  );
  return element;
}

/**
 * Enable or disable a button. Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {Element} control
 * @param {boolean} usable
 */
export function setEnabled(control, usable) {
  setAttribute(control, "aria-disabled", !usable);
}

/**
 * Show a modal dialog, which is removed when it closes.
 * @param {Element} parent
 * @param {{title: string, close: string, className?: string}} details
 * @param {...Children} children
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

/**
 * Let the arrow keys move the focus within a group, which is then one stop for Tab. Movement follows the
 * controls' places on the screen, since those change with its width.
 * @param {HTMLElement} group
 * @param {string} selector Of its controls.
 * @param {(control: HTMLElement) => void} [onMove]
 */
export function enableArrowKeys(group, selector, onMove) {
  const controls = () => /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
  group.addEventListener("focusin", ({ target }) => {
    for (const control of controls()) control.tabIndex = control === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = /** @type {HTMLElement} */ (event.target);
    const next = nearestControl(from, direction, controls()) ?? from;
    next.focus();
    onMove?.(next);
  });
}

/**
 * Find the nearest control in a direction.
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 * @param {HTMLElement[]} controls
 */
function nearestControl(from, [across, down], controls) {
  const start = from.getBoundingClientRect();
  const ahead = controls.flatMap((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [(box.x - start.x) / start.width, (box.y - start.y) / start.height];
    const [along, sideways] = [x * across + y * down, Math.abs(x * down + y * across)];
    return along > 0.5 && (down || sideways < 0.5) ? [{ control, along: Math.round(along), sideways }] : [];
  });
  return ahead.sort((one, other) => one.along - other.along || one.sideways - other.sideways)[0]?.control;
}
