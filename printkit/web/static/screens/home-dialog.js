/** A question that the first screen asks in a dialog. */

import { toAppError } from "../core/api.js";
import { h, newId, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";

/** @import { Children } from "../core/dom.js" */

/**
 * Ask a question, and do what the chosen answer does. If that fails, the dialog stays open and says why.
 * @param {string} question
 * @param {Children} content
 * @param {Record<string, () => unknown>} answers By their labels. Enter in a text box gives the first.
 * @returns {Promise<boolean>} False if it was cancelled.
 */
export function ask(question, content, answers) {
  const heading = h("h2", { id: newId() }, question);
  const messages = h("div", { class: "messages", role: "alert" });
  const buttons = Object.keys(answers).map((label) =>
    h("button", { class: "button strong", value: label }, label),
  );
  const cancel = h("button", { type: "button", class: "button", onclick: () => dialog.close() }, t("Cancel"));
  const form = h(
    "form",
    { class: "stack" },
    heading,
    content,
    messages,
    h("div", { class: "row" }, cancel, buttons),
  );
  const dialog = h("dialog", { class: "question panel", "aria-labelledby": heading.id }, form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const label = /** @type {HTMLButtonElement} */ (event.submitter).value;
    try {
      await answers[label]();
      dialog.close(label);
    } catch (caught) {
      setChildren(messages, noticeBox(toAppError(caught)?.message ?? "", "error"));
    }
  });
  form.addEventListener("input", () => setChildren(messages));
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(Boolean(dialog.returnValue));
    });
  });
}
