/** The printer calibration screen: print the test sheet, type its readings, and save them for later decks. */

import { callServer, toAppError } from "../core/api.js";
import { h, setChildren } from "../core/dom.js";
import { noticeText } from "../core/notices.js";
import { t } from "../core/words.js";
import { lengthBox, noticeBox } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen } from "./print-screen.js";

/** @import { Children } from "../core/dom.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Notice, Printer } from "../core/types.js" */

// What each reading is with no correction, and so what an empty box means.
/** @type {Record<string, string>} */
const UNCORRECTED = {
  across: "0mm",
  down: "0mm",
  ruler_across: "100mm",
  ruler_down: "100mm",
  usual_paper: "auto",
};
const READINGS = Object.keys(UNCORRECTED);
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
 * Return the readings that are in force.
 * @param {Printer} printer
 * @param {string} flip
 * @returns {Record<string, string>}
 */
function readingsOf({ offsets, rulers, savedPaper }, flip) {
  return {
    across: `${offsets[flip].across}mm`,
    down: `${offsets[flip].down}mm`,
    ruler_across: `${rulers.across}mm`,
    ruler_down: `${rulers.down}mm`,
    usual_paper: savedPaper ?? UNCORRECTED.usual_paper,
  };
}

/**
 * Describe the printer's saved settings.
 * @param {Printer} printer
 * @param {string} flip
 */
function describeSaved({ offsets, rulers, paper }, flip) {
  const offset =
    flip === "long"
      ? t("In force: across {across} mm and down {down} mm, for the long edge.", offsets[flip])
      : t("In force: across {across} mm and down {down} mm, for the short edge.", offsets[flip]);
  return `${offset} ${t("Rulers of {across} and {down} mm. {paper} paper.", { ...rulers, paper })}`;
}

/** @param {Context} context */
export async function printerScreen({ catalogue, signal }) {
  // A command or another tab may have saved readings since the app was opened.
  catalogue.printer = (await callServer("api/printer", {})).printer;
  const setup = { key: "printer", commands: ["calibrate"] };
  // The sheet and the readings are two forms, so that an error in a reading does not hold up the sheet.
  const sheetForm = new Form(
    new FormState(catalogue, { ...setup, fixed: Object.fromEntries(READINGS.map((name) => [name, null])) }),
  );
  const readingsForm = new Form(
    new FormState(catalogue, { ...setup, key: "readings", applies: (name) => READINGS.includes(name) }),
  );
  await sheetForm.state.settle();
  const flip = () => sheetForm.state.get("flip") ?? sheetForm.state.declared.get("flip")?.default;
  const status = h("div", { class: "messages", role: "status" });
  const saved = h("p", { class: "help" });
  /** @type {Record<string, string>} */
  let inForce = {};

  /** Fill the boxes with what is in force, apart from those that the user has changed since. */
  function showSaved() {
    const [{ state }, before] = [readingsForm, inForce];
    inForce = readingsOf(catalogue.printer, flip());
    const untouched = READINGS.filter(
      (name) => !(name in before) || (state.get(name) ?? UNCORRECTED[name]) === before[name],
    );
    state.change(Object.fromEntries(untouched.map((name) => [name, inForce[name]])));
    setChildren(saved, describeSaved(catalogue.printer, flip()));
  }

  async function save() {
    try {
      const readings = Object.entries({ ...UNCORRECTED, ...readingsForm.state.request().options });
      const changed = Object.fromEntries(readings.filter(([name, value]) => value !== inForce[name]));
      const { notes, printer } = await callServer("api/printer", { options: { ...changed, flip: flip() } });
      [catalogue.printer, inForce] = [printer, {}];
      showSaved();
      readingsForm.showMessages(null);
      setChildren(
        status,
        notes.length
          ? noticeBox(notes.map((/** @type {Notice} */ note) => noticeText(note)).join("\n"), "good")
          : noticeBox(t("These readings are in force already."), "good"),
      );
    } catch (caught) {
      const error = toAppError(caught);
      const field = error?.notice.option ? readingsForm.showMessages(error) : undefined;
      setChildren(status, noticeBox(field || !error ? t("Nothing was saved.") : error.withPlace, "error"));
      field?.focus();
    }
  }

  /** @param {string} name */
  const readingField = (name) =>
    readingsForm.field(name, { control: lengthBox(readingsForm.state.bind(name), UNCORRECTED[name]) });
  sheetForm.state.watch(showSaved);
  readingsForm.state.watch(() => {
    setChildren(status);
    readingsForm.showMessages(null);
  });
  return printScreen(
    {
      title: t("Line up your printer"),
      lead: t("Do it once, and backs land behind their fronts."),
      preview: formPreview(sheetForm, signal, PAGE_WITH_SCALES),
    },
    numberedStep(
      1,
      t("Print the test sheet"),
      t("Download it, and print both sides on the card that you will use."),
      languageAndPaperFields(sheetForm),
      sheetForm.field("flip"),
    ),
    numberedStep(
      2,
      t("Hold it up to the light"),
      t("On each scale, find the tick that lies on the line showing through."),
      fieldPair(readingField("across"), readingField("down")),
    ),
    numberedStep(
      3,
      t("Measure the two rulers"),
      t("Each should be 100 mm long. An empty box means that it is."),
      fieldPair(readingField("ruler_across"), readingField("ruler_down")),
    ),
    numberedStep(
      4,
      t("Save"),
      t("Every deck and kit will then be corrected."),
      readingsForm.field("usual_paper", { default: UNCORRECTED.usual_paper }),
      h(
        "div",
        {},
        h("button", { type: "button", class: "button strong", onclick: save }, t("Save the readings")),
        status,
        saved,
      ),
    ),
    moreChoices(sheetForm),
  );
}
