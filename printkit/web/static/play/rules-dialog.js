/** The dialog with a game's rule sheet. */

import { callServer, toAppError } from "../core/api.js";
import { actionButton, h, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";
import { openDialog, plainButton } from "./dialog.js";

/** @import { Request } from "../core/types.js" */
/** @import { Design } from "./table/types.js" */

const WIDTH = 1600; // in pixels

/**
 * Show the rules in words at once, and the printed sheet in their place where there is room to read it.
 * @param {HTMLElement} parent
 * @param {Design} design
 * @param {Request} request For the printed sheet.
 */
export async function showRules(parent, { title, rules }, request) {
  const close = actionButton("cross", t("Close"), () => dialog.close(), "small");
  const sections = rules.flatMap((section) => [
    h("h3", {}, section.heading),
    ...section.paragraphs.map((text) => h("p", {}, text)),
  ]);
  const pages = h("div", { class: "rule-pages", tabindex: 0 });
  const toPictures = plainButton(t("See the pictures"), () => pages.scrollIntoView(), "small to-pictures");
  const dialog = openDialog(parent, "play-rules", t("The rules of {title}", { title }), (heading) => [
    h("div", { class: "row" }, heading, close),
    h(
      "div",
      { class: "rule-sheet", tabindex: 0 },
      pages,
      h("div", { class: "rule-words" }, toPictures, sections),
    ),
  ]);
  // If the sheet cannot be drawn, the words stay.
  const job = await callServer("api/preview", { ...request, view: { width: WIDTH } }).catch(
    (caught) => void toAppError(caught),
  );
  const images = Array.from({ length: job?.documents[0].pages ?? 0 }, (_, at) =>
    h("img", { alt: "", src: `api/jobs/${job.id}/page?page=${at + 1}&width=${WIDTH}` }),
  );
  await Promise.all(images.map((image) => image.decode())).then(
    () => setChildren(pages, images),
    () => {},
  );
}
