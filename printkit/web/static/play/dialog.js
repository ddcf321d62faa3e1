/** The dialogs over a game, and their buttons. */

import { h, newId } from "../core/dom.js";

/** @import { Children } from "../core/dom.js" */

/**
 * Open a dialog, which is removed when it closes.
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {string} title
 * @param {(heading: HTMLElement) => Children} content It places the heading.
 */
export function openDialog(parent, className, title, content) {
  const heading = h("h2", { id: newId() }, title);
  const dialog = h(
    "dialog",
    { class: `${className} panel`, "aria-labelledby": heading.id, onclose: () => dialog.remove() },
    content(heading),
  );
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Build a button that has no icon of the app's.
 * @param {Children} label
 * @param {() => unknown} onclick
 */
export function plainButton(label, onclick, className = "") {
  return h("button", { type: "button", class: `button ${className}`, onclick }, label);
}
