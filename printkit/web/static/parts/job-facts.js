/** What a job takes and how to print it, and the command that makes the same file. */

import { saveFile } from "../shell/api.js";
import { announce, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted, inPlainWords } from "../shell/wording.js";
import { notice } from "./field.js";

/** @import { Job, Request } from "../shell/types.js" */

const COPIED_MS = 2000;
// A note on what to give the next run is for a terminal: here the screen itself holds those choices.
const FOR_THE_NEXT_RUN = /`(seed|across)=/;

/** @param {Job} job */
export function tally({ sheets, documents }) {
  // A print service does not count its cover as a page.
  const pages = documents.reduce((sum, each) => sum + (each.part === "cover" ? 0 : each.pages), 0);
  if (sheets) return counted(sheets, "sheet");
  return pages ? counted(pages, "page") : "Ready";
}

/**
 * Whether a request's file is the pages in view, and not the same thing in another form.
 * @param {Request} request
 */
export function givesPages({ options }) {
  return !options.export && ["pdf", "png"].includes(options.format ?? "pdf");
}

/** @param {Job} job */
export function printingNotes({ notes: allNotes, warnings, checklist, sheets }) {
  const notes = allNotes.filter((note) => !FOR_THE_NEXT_RUN.test(note));
  const facts = checklist.map(({ fact, met }) =>
    h(
      "li",
      { class: met ? "met" : "unmet" },
      icon(met ? "tick" : "cross"),
      h("span", { class: "visually-hidden" }, met ? "Met: " : "Not met: "),
      fact,
    ),
  );
  return [
    ...warnings.map(({ message }) => notice(inPlainWords(message), "warning")),
    notes.length > 0 && h("h3", {}, sheets ? "How to print it" : "What you get"),
    notes.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        notes.map((note) => h("li", {}, inPlainWords(note))),
      ),
    facts.length > 0 && h("h3", {}, "The service's checklist"),
    facts.length > 0 && h("ul", { class: "checklist" }, facts),
  ];
}

/**
 * @param {Job} job
 * @param {Record<string, string>} texts The files that the app supplied, which a user may not have.
 */
export function commandBox({ command, needs }, texts) {
  // Lines break between flags where they can, and not between a flag and its value.
  const code = h(
    "code",
    {},
    command.split(/(?<= )(?=--)/).map((words) => h("span", {}, words)),
  );
  const button = h(
    "button",
    { type: "button", class: "button quiet small", "aria-label": "Copy the command" },
    icon("copy"),
    "Copy",
  );
  button.addEventListener("click", async () => {
    const copied = await navigator.clipboard.writeText(command).then(
      () => true,
      () => false,
    );
    if (!copied) getSelection()?.selectAllChildren(code);
    fill(button, icon("tick"), copied ? "Copied" : "Selected");
    announce(copied ? "Copied." : "The command is selected, for you to copy.");
    setTimeout(() => fill(button, icon("copy"), "Copy"), COPIED_MS);
  });
  const needed = needs.map((name) => {
    const onclick = () => saveFile(name, new Blob([texts[name]]));
    return h(
      "li",
      {},
      name in texts
        ? h("button", { type: "button", class: "link", title: "Download it", onclick }, name)
        : name,
    );
  });
  const where =
    needs.length > 0 && h("div", { class: "help" }, "Run it in a folder that holds:", h("ul", {}, needed));
  return [h("div", { class: "row" }, h("h3", {}, "The same, as a command"), button), code, where];
}
