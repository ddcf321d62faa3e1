/** Lining up a printer: print the test sheet, type what it shows, and save that for every later deck. */

import { Choices } from "../parts/choices.js";
import { lengthBox } from "../parts/controls.js";
import { notice } from "../parts/field.js";
import { Form } from "../parts/form.js";
import { languageAndPaper, pair, previewOf, workbench } from "../parts/workbench.js";
import { asProblem, call } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { inPlainWords } from "../shell/wording.js";

/** @import { Children } from "../shell/dom.js" */
/** @import { Printer } from "../shell/types.js" */

const READINGS = ["across", "down", "ruler_across", "ruler_down", "usual_paper"];
const PAGE_WITH_SCALES = 2;

/**
 * @param {number} number
 * @param {string} title
 * @param {string} text
 * @param {...Children} fields
 */
function step(number, title, text, ...fields) {
  const heading = h("h2", { class: "ruled" }, h("span", { class: "step" }, number), title);
  return h("div", { class: "fields" }, h("div", {}, heading, h("p", { class: "help" }, text)), ...fields);
}

/**
 * @param {Printer} printer
 * @param {string} flip
 */
function savedNow({ offsets, rulers, paper }, flip) {
  const { across, down } = offsets[flip];
  return `Saved now: across ${across} mm and down ${down} mm, for the ${flip} edge. Rulers of ${rulers.across} and ${rulers.down} mm. ${paper} paper.`;
}

/** @param {import("../shell/router.js").Context} context */
export default function printerScreen({ catalogue, signal }) {
  const setup = { key: "printer", makers: ["calibrate"] };
  // The sheet and the readings are two forms, so that a slip in a reading does not hold up the sheet.
  const sheet = new Form(
    new Choices(catalogue, { ...setup, fixed: Object.fromEntries(READINGS.map((name) => [name, null])) }),
  );
  const readings = new Form(
    new Choices(catalogue, { ...setup, key: "readings", applies: (name) => READINGS.includes(name) }),
  );
  const flip = () => sheet.choices.get("flip") ?? sheet.choices.declared.get("flip")?.default;
  const outcome = h("div", { class: "messages", role: "status" });
  const saved = h("p", { class: "help" });
  const showSaved = () => fill(saved, savedNow(catalogue.printer, flip()));

  async function save() {
    try {
      const { notes, printer } = await call("api/printer", {
        options: { ...readings.choices.request().options, flip: flip() },
      });
      catalogue.printer = printer;
      readings.explain(null);
      fill(
        outcome,
        notes.length
          ? notice(notes.map(inPlainWords).join("\n"), "good")
          : notice("Type at least one reading first.", "warning"),
      );
      showSaved();
    } catch (error) {
      const problem = asProblem(error);
      const field = problem?.option ? readings.explain(problem) : undefined;
      fill(outcome, notice(field || !problem ? "Nothing was saved." : problem.located, "error"));
      field?.focus();
    }
  }

  /** @param {string} name */
  const reading = (name) => readings.field(name, { control: lengthBox(readings.choices.bind(name)) });
  sheet.choices.watch(showSaved);
  readings.choices.watch(() => fill(outcome));
  return workbench(
    {
      title: "Line up your printer",
      lead: "Do it once, and backs land behind their fronts.",
      preview: previewOf(sheet, signal, PAGE_WITH_SCALES),
    },
    step(
      1,
      "Print the test sheet",
      "Download it, and print both sides on the card that you will use.",
      languageAndPaper(sheet),
      sheet.field("flip"),
    ),
    step(
      2,
      "Hold it up to the light",
      "On each scale, find the tick that lies on the line showing through.",
      pair(reading("across"), reading("down")),
    ),
    step(
      3,
      "Measure the two rulers",
      "Each should be 100 mm long. Leave these empty if they are.",
      pair(reading("ruler_across"), reading("ruler_down")),
    ),
    step(
      4,
      "Save",
      "Every deck and kit will then be corrected.",
      readings.field("usual_paper"),
      h(
        "div",
        {},
        h("button", { type: "button", class: "button strong", onclick: save }, "Save the readings"),
        outcome,
        saved,
      ),
    ),
    sheet.more(),
  );
}
