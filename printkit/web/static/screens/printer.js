/** The printer calibration screen: print the test sheet, type its readings, and save them for later decks. */

import { callServer, toAppError } from "../core/api.js";
import { h, setChildren } from "../core/dom.js";
import { noticeText } from "../core/notices.js";
import { lengthBox, noticeBox } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen } from "./print-screen.js";

/** @import { Children } from "../core/dom.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Notice, Printer } from "../core/types.js" */

const READINGS = ["across", "down", "ruler_across", "ruler_down", "usual_paper"];
const PAGE_WITH_SCALES = 2;

/**
 * Build a numbered step, with its instructions and fields.
 * @param {number} number
 * @param {string} title
 * @param {string} text
 * @param {...Children} fields
 */
function numberedStep(number, title, text, ...fields) {
  const heading = h("h2", { class: "section-heading" }, h("span", { class: "step" }, number), title);
  return h("div", { class: "fields" }, h("div", {}, heading, h("p", { class: "help" }, text)), ...fields);
}

/**
 * Describe the printer's saved settings.
 * @param {Printer} printer
 * @param {string} flip
 */
function describeSaved({ offsets, rulers, paper }, flip) {
  const { across, down } = offsets[flip];
  return `Saved now: across ${across} mm and down ${down} mm, for the ${flip} edge. Rulers of ${rulers.across} and ${rulers.down} mm. ${paper} paper.`;
}

/** @param {Context} context */
export function printerScreen({ catalogue, signal }) {
  const setup = { key: "printer", commands: ["calibrate"] };
  // The sheet and the readings are two forms, so that an error in a reading does not hold up the sheet.
  const sheetForm = new Form(
    new FormState(catalogue, { ...setup, fixed: Object.fromEntries(READINGS.map((name) => [name, null])) }),
  );
  const readingsForm = new Form(
    new FormState(catalogue, { ...setup, key: "readings", applies: (name) => READINGS.includes(name) }),
  );
  const flip = () => sheetForm.state.get("flip") ?? sheetForm.state.declared.get("flip")?.default;
  const status = h("div", { class: "messages", role: "status" });
  const saved = h("p", { class: "help" });
  const showSaved = () => setChildren(saved, describeSaved(catalogue.printer, flip()));

  async function save() {
    try {
      const { notes, printer } = await callServer("api/printer", {
        options: { ...readingsForm.state.request().options, flip: flip() },
      });
      catalogue.printer = printer;
      readingsForm.showMessages(null);
      setChildren(
        status,
        notes.length
          ? noticeBox(notes.map((/** @type {Notice} */ note) => noticeText(note)).join("\n"), "good")
          : noticeBox("Type at least one reading first.", "warning"),
      );
      showSaved();
    } catch (caught) {
      const error = toAppError(caught);
      const field = error?.notice.option ? readingsForm.showMessages(error) : undefined;
      setChildren(status, noticeBox(field || !error ? "Nothing was saved." : error.withPlace, "error"));
      field?.focus();
    }
  }

  /** @param {string} name */
  const readingField = (name) =>
    readingsForm.field(name, { control: lengthBox(readingsForm.state.bind(name)) });
  sheetForm.state.watch(showSaved);
  readingsForm.state.watch(() => setChildren(status));
  return printScreen(
    {
      title: "Line up your printer",
      lead: "Do it once, and backs land behind their fronts.",
      preview: formPreview(sheetForm, signal, PAGE_WITH_SCALES),
    },
    numberedStep(
      1,
      "Print the test sheet",
      "Download it, and print both sides on the card that you will use.",
      languageAndPaperFields(sheetForm),
      sheetForm.field("flip"),
    ),
    numberedStep(
      2,
      "Hold it up to the light",
      "On each scale, find the tick that lies on the line showing through.",
      fieldPair(readingField("across"), readingField("down")),
    ),
    numberedStep(
      3,
      "Measure the two rulers",
      "Each should be 100 mm long. Leave these empty if they are.",
      fieldPair(readingField("ruler_across"), readingField("ruler_down")),
    ),
    numberedStep(
      4,
      "Save",
      "Every deck and kit will then be corrected.",
      readingsForm.field("usual_paper"),
      h(
        "div",
        {},
        h("button", { type: "button", class: "button strong", onclick: save }, "Save the readings"),
        status,
        saved,
      ),
    ),
    moreChoices(sheetForm),
  );
}
