/** The shape of every making screen: choices on paper at the left, and their result on the felt. */

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { Preview } from "./preview.js";

/** @import { Children } from "../shell/dom.js" */
/** @import { Screen } from "../shell/router.js" */
/** @import { Form } from "./form.js" */

/**
 * @param {{title: string, lead: string, preview: Preview, wide?: boolean}} setup `wide` gives the choices half the screen.
 * @param {...Children} controls
 * @returns {Screen}
 */
export function workbench({ title, lead, preview, wide = false }, ...controls) {
  const back = h("a", { class: "back", href: "#/" }, icon("left"), "Everything to print");
  const skip = h(
    "button",
    { type: "button", class: "button small skip", onclick: () => preview.focus() },
    "Skip to Download",
  );
  const heading = h("div", { class: "heading" }, back, h("h1", {}, title), h("p", {}, lead), skip);
  const choices = h("section", { class: "choices fields", "aria-label": "Choices" }, ...controls);
  return {
    title,
    element: h("div", { class: wide ? "workbench wide" : "workbench" }, heading, choices, preview.element),
  };
}

/**
 * A preview that follows a form, and explains mistakes at its fields.
 * @param {Form} form
 * @param {AbortSignal} signal
 * @param {number} [firstPage]
 */
export function previewOf(form, signal, firstPage) {
  const { choices } = form;
  const preview = new Preview({
    key: choices.key,
    firstPage,
    signal,
    explain: (problem, warnings) => form.explain(problem, warnings),
  });
  choices.watch(() => preview.show(choices.request()));
  return preview;
}

/**
 * Fields under a heading.
 * @param {string} title
 * @param {"spades" | "hearts" | "clubs" | "diamonds"} suit
 * @param {...Children} fields
 */
export function section(title, suit, ...fields) {
  return h("div", { class: "fields" }, h("h2", { class: "ruled" }, icon(suit), title), ...fields);
}

/**
 * Two fields side by side.
 * @param {...Children} fields
 */
export function pair(...fields) {
  return h("div", { class: "pair" }, ...fields);
}

/** @param {Form} form */
export function languageAndPaper(form) {
  return pair(form.field("language"), form.field("paper"));
}
