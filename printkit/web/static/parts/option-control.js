/** The control that suits an option, from its declaration alone. */

import { asWords, choiceLabel } from "../shell/wording.js";
import { FOLDERS } from "./choices.js";
import { lengthBox, menu, picker, stepper, textBox, toggle, withUsual } from "./controls.js";
import { swatches } from "./swatches.js";
import { uploader } from "./uploader.js";

/** @import { Choices } from "./choices.js" */
/** @import { Option } from "../shell/types.js" */

// More letters than this do not fit side by side, and go in a drop-down list.
const LETTERS_IN_A_ROW = 36;

// The options that take a size of your own as well as a named one.
/** @type {Record<string, string>} */
const OTHER_SIZES = {
  paper: "Such as 6x9in",
  usual_paper: "Such as 6x9in",
  page: "Such as 6x9in",
  size: "Such as 60x90mm",
};

/**
 * @param {Option} option
 * @param {Choices} choices
 * @returns {HTMLElement}
 */
export function optionControl(option, choices) {
  const { name, type, least, most, several } = option;
  const binding = choices.bind(name);
  const usual = option.default ?? option.unset;
  if (name === "colours") return swatches(binding, choices.catalogue.inks, { several });
  if (type === "flag") return toggle(withUsual(binding, option.default));
  if (type === "length") return lengthBox(binding, usual);
  if (option.choices.length) return choiceControl(option, choices);
  if (option.accept.length) return fileControl(option, choices);
  if (type === "integer" && most !== null) return stepper(binding, { least, most, usual });
  return textBox(binding, {
    placeholder: asWords(String(usual)),
    inputmode: type === "integer" && "numeric",
  });
}

/**
 * @param {Option} option
 * @param {Choices} choices
 * @param {string} [what]
 */
export function fileControl({ name, accept, several }, choices, what) {
  const many = several || name in FOLDERS;
  return uploader(choices.uploads(name), {
    what: what ?? (many ? "files" : "a file"),
    accept,
    several: many,
  });
}

/**
 * @param {Option} option
 * @param {Choices} choices
 */
function choiceControl(option, choices) {
  const { name, several } = option;
  const { languages, printer } = choices.catalogue;
  const titles = new Map(name === "language" ? languages.map((each) => [each.name, each.title]) : []);
  const offered = option.choices.map((value) => ({
    value,
    label: titles.get(value) ?? choiceLabel(name, value),
  }));
  if (several) return picker(choices.bind(name), offered, { several });

  const unset = name === "paper" ? printer.paper : option.unset;
  const usual = offered.find(({ value, label }) =>
    [String(value), label].includes(String(option.default ?? unset)),
  );
  const all = usual ? offered : [{ value: undefined, label: asWords(unset || "none") }, ...offered];
  const binding = withUsual(choices.bind(name), usual?.value);
  if (name in OTHER_SIZES) return menu(binding, all, OTHER_SIZES[name]);
  const fits = all.map(({ label }) => label).join("  ").length <= LETTERS_IN_A_ROW && !titles.size;
  return fits ? picker(binding, all) : menu(binding, all);
}
