/** The layout of every screen that prints something: a form on the left and its preview on the right. */

import { onReconnect } from "../core/connection.js";
import { h, icon } from "../core/dom.js";
import { Project } from "../core/project.js";
import { projectBar } from "../core/project-bar.js";
import { t } from "../core/words.js";
import { Preview } from "../preview/preview.js";

/** @import { Children } from "../core/dom.js" */
/** @import { Screen } from "../core/router.js" */
/** @import { Form } from "../forms/form.js" */

/**
 * Build a screen with a heading, a form's controls and a preview.
 * @param {{title: string, lead: string, preview: Preview, wide?: boolean, action?: HTMLElement, fieldLabel?: (name: string) => string}} setup
 *   `wide` gives the form half the screen, and `action` is a button for the heading. `fieldLabel` is for fields that are no options.
 * @param {...Children} controls
 * @returns {Screen}
 */
export function printScreen({ title, lead, preview, wide = false, action, fieldLabel }, ...controls) {
  const back = h("a", { class: "back", href: "#/" }, icon("left"), t("Everything to print"));
  const skip = h(
    "button",
    { type: "button", class: "button small skip", onclick: () => preview.focus() },
    t("Skip to Download"),
  );
  const heading = h("div", { class: "heading" }, back, action, h("h1", {}, title), h("p", {}, lead), skip);
  const bar = preview.project && projectBar(preview.project, fieldLabel);
  const formPanel = h(
    "section",
    { class: "form-panel fields", "aria-label": t("Choices") },
    bar,
    ...controls,
  );
  return {
    title,
    element: h(
      "div",
      { class: wide ? "print-screen wide" : "print-screen" },
      heading,
      formPanel,
      preview.element,
    ),
  };
}

/**
 * Create a preview that updates with a form, and shows errors at its fields.
 * @param {Form} form
 * @param {AbortSignal} signal
 * @param {number} [firstPage]
 */
export function formPreview(form, signal, firstPage) {
  const { state } = form;
  const preview = new Preview({
    key: state.key,
    project: state.project instanceof Project ? state.project : undefined,
    firstPage,
    signal,
    showMessages: (error, warnings) => form.showMessages(error, warnings),
    onJob: ({ needs }) => state.view.set({ needs }),
  });
  state.watch(() => (state.asking ? preview.waitFor(state.asking) : preview.show(state.request())));
  onReconnect(() => state.settle(), signal);
  return preview;
}

/**
 * Group fields under a heading.
 * @param {string} title
 * @param {"spades" | "hearts" | "clubs" | "diamonds"} suit
 * @param {...Children} fields
 */
export function section(title, suit, ...fields) {
  return h("div", { class: "fields" }, h("h2", { class: "section-heading" }, icon(suit), title), ...fields);
}

/**
 * Put two fields side by side.
 * @param {...Children} fields
 */
export function fieldPair(...fields) {
  return h("div", { class: "pair" }, ...fields);
}

/** @param {Form} form */
export function languageAndPaperFields(form) {
  return fieldPair(form.field("language"), form.field("paper"));
}
