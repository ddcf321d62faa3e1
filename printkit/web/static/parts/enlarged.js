/** A page at the size of the window. */

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/**
 * Whether a picture could be fetched. It is then ready to be shown at once.
 * @param {string} src
 */
export function fetched(src) {
  return h("img", { src })
    .decode()
    .then(
      () => true,
      () => false,
    );
}

/**
 * @param {HTMLImageElement} page Stands in until the sharper picture comes.
 * @param {string} sharper
 */
export async function showEnlarged({ src, alt }, sharper) {
  const image = h("img", { src, alt });
  const close = h(
    "button",
    { type: "button", class: "button", onclick: () => dialog.close() },
    icon("cross"),
    "Close",
  );
  const pane = h("div", { tabindex: 0, role: "group", "aria-label": alt }, image);
  const dialog = h(
    "dialog",
    { class: "enlarged felt", "aria-label": "The page, enlarged", onclose: () => dialog.remove() },
    close,
    pane,
  );
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  if (await fetched(sharper)) image.src = sharper;
}
