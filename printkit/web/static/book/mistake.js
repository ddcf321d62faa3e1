/** The panel that takes the fields' place while a book's file has a mistake which no field could show. */

import { actionButton, h, loadStyles, setChildren } from "../core/dom.js";
import { noticeText, withPlace } from "../core/notices.js";
import { t } from "../core/words.js";
import { CodeEditor } from "../editor/code-editor.js";
import { noticeBox } from "../forms/controls.js";

/** @import { BookDraft } from "./draft.js" */

/**
 * Build the panel, with the file's text to mend. Once the user types in it, it stays until they close it, since
 * half-typed text may be right for a moment.
 * @param {BookDraft} draft
 */
export function mistakePanel(draft) {
  const { project } = draft;
  let isEditing = false;
  const text = {
    get: () => draft.book.original ?? "",
    /** @param {string} typed */
    set(typed) {
      isEditing = true;
      project.set({ [`text/${draft.book.name}`]: typed });
    },
    watch: project.watch.bind(project),
  };
  const code = new CodeEditor(text, t("The book, in YAML"));
  const message = h("div", { role: "status" });
  const close = actionButton("tick", t("Back to the choices"), () => {
    isEditing = false;
    update();
  });
  const help = t("Mend it here, or in any other editor. The choices come back once it is right.");
  const element = h(
    "div",
    { class: "book-mistake stack", hidden: true },
    message,
    code.element,
    h("p", { class: "help" }, help),
    close,
  );

  const focus = () => code.goTo(draft.mistake?.line ?? 1);

  function update() {
    const [{ mistake }, wasHidden] = [draft, element.hidden];
    [element.hidden, close.hidden] = [!mistake && !isEditing, Boolean(mistake)];
    if (element.hidden) return;
    if (wasHidden)
      loadStyles(new URL("../editor/editor.css", import.meta.url))?.then(() => requestAnimationFrame(focus));
    const words = mistake ? withPlace(mistake) : t("The mistake is mended.");
    if (message.textContent !== words) setChildren(message, noticeBox(words, mistake ? "error" : "good"));
    code.mark(mistake?.line ? [{ line: mistake.line, message: noticeText(mistake), kind: "error" }] : []);
  }
  project.watch(update);
  return { element, label: t("The book's file"), focus };
}
