/** A form built from a command's options, with each error and warning shown at its field. */

import { actionButton, h, setChildren } from "../core/dom.js";
import {
  choiceLabel,
  FIELD_GROUPS,
  optionHelp,
  optionLabel,
  replaceOptionNames,
  toLabel,
} from "../core/labels.js";
import {
  collapsible,
  Field,
  fieldGroup,
  fitsInARow,
  lengthBox,
  picker,
  selectBox,
  stepper,
  swatches,
  textBox,
  toggle,
  withDefault,
} from "./controls.js";
import { baseName, highlightFile, uploader } from "./files.js";
import { UPLOAD_FOLDERS } from "./state.js";

/** @import { AppError } from "../core/api.js" */
/** @import { Children } from "../core/dom.js" */
/** @import { Option, Warning } from "../core/types.js" */
/** @import { FormState } from "./state.js" */

// The options that take a size of your own as well as a named one.
/** @type {Record<string, string>} */
const CUSTOM_SIZE_HINTS = {
  paper: "Such as 6x9in",
  usual_paper: "Such as 6x9in",
  page: "Such as 6x9in",
  size: "Such as 60x90mm",
};

/** @typedef {{label?: string, help?: Children, control?: HTMLElement}} FieldOverrides */

export class Form {
  /** @type {{name: string, field: Field, takesFiles: boolean}[]} */
  #fields = [];
  /** @type {Field | undefined} */
  #lastUsed;
  /** @type {string | undefined} The option that the latest change was to, if it was to just one. */
  #lastChanged;
  /** @type {{text: string, field?: Field} | undefined} */
  #lastError;

  /** @param {FormState} state */
  constructor(state) {
    this.state = state;
    const names = [...state.declared.keys()];
    const values = () => names.map((name) => JSON.stringify([state.get(name), state.uploads(name).get()]));
    let before = values();
    state.watch(() => {
      const now = values();
      const changed = names.filter((_, index) => now[index] !== before[index]);
      [before, this.#lastChanged] = [now, changed.length === 1 ? changed[0] : undefined];
    });
  }

  /**
   * Build an option's field. Whatever `overrides` leaves out comes from its declaration.
   * @param {string} name
   * @param {FieldOverrides} [overrides]
   * @returns {HTMLElement | null} Null if the command has no such option.
   */
  field(name, overrides = {}) {
    const option = this.state.declared.get(name);
    if (!option) return null;
    const {
      label = optionLabel(name),
      help = optionHelp(option),
      control = optionControl(option, this.state),
    } = overrides;
    const field = new Field(label, control, help);
    field.element.dataset.option = name;
    this.#fields.push({ name, field, takesFiles: control.matches(".drop-zone") });
    for (const type of ["input", "change", "click", "drop"]) {
      field.element.addEventListener(type, () => (this.#lastUsed = field), { capture: true });
    }
    this.state.watch(() => (field.element.hidden = !this.state.applies(name)));
    return field.element;
  }

  /**
   * Build a field for the files that an option can name.
   * @param {string} name
   * @param {string} [what] Such as "a font".
   * @param {FieldOverrides} [overrides]
   */
  fileField(name, what, overrides = {}) {
    const option = this.state.declared.get(name);
    return option ? this.field(name, { control: fileControl(option, this.state, what), ...overrides }) : null;
  }

  /**
   * Check whether an option already has a field.
   * @param {string} name
   */
  has(name, { forFiles = false } = {}) {
    return this.#fields.some((each) => each.name === name && (each.takesFiles || !forFiles));
  }

  /** Build the More choices panel, with every option that has no field yet. */
  more() {
    return moreChoicesPanel(this);
  }

  /**
   * Show an error and warnings at their fields, and clear the other fields.
   * @param {AppError | null} error
   * @param {Warning[]} [warnings]
   * @returns {Field | undefined} The field that holds the error.
   */
  showMessages(error, warnings = []) {
    const errorField = error ? this.#fieldForError(error) : undefined;
    this.#lastError = error ? { text: error.withLocation, field: errorField } : undefined;
    for (const { field } of this.#fields) {
      const matching = warnings.filter(({ option }) => this.#fieldForOption(option) === field);
      field.showMessages(
        field === errorField ? error?.withLocation : null,
        matching.map(({ message }) => replaceOptionNames(message)),
      );
      highlightFile(field.element, field === errorField && error?.file ? baseName(error.file) : undefined);
    }
    return errorField;
  }

  /**
   * Find the field for an error. One that names neither an option nor a file belongs to the change that first
   * caused it.
   * @param {AppError} error
   */
  #fieldForError({ option, file, withLocation }) {
    if (withLocation === this.#lastError?.text && !this.#lastError.field?.element.hidden)
      return this.#lastError.field;
    return (
      this.#fieldForOption(option) ??
      this.#fieldForOption(this.#optionForFile(file)) ??
      this.#fieldForOption(this.#lastChanged)
    );
  }

  /**
   * Find an option's field. Of several, prefer the one last used, and then the one that holds its files.
   * @param {string | null | undefined} option
   */
  #fieldForOption(option) {
    const matching = this.#fields.filter(
      ({ name, field }) => name === option && !field.element.closest("[hidden]"),
    );
    const withUploads = matching.find(({ name, takesFiles }) => takesFiles && this.state.uploads(name).get());
    return (matching.find(({ field }) => field === this.#lastUsed) ?? withUploads ?? matching[0])?.field;
  }

  /**
   * Find the option for which a file was uploaded.
   * @param {string | null} path
   */
  #optionForFile(path) {
    const file = path && baseName(path);
    return [...this.state.declared.keys()].find((option) =>
      this.state
        .uploads(option)
        .get()
        ?.some((/** @type {{name: string}} */ { name }) => name === file),
    );
  }
}

/**
 * Build the control that suits an option's declaration.
 * @param {Option} option
 * @param {FormState} state
 * @returns {HTMLElement}
 */
function optionControl(option, state) {
  const { name, type, least, most, several } = option;
  const binding = state.bind(name);
  const defaultValue = option.default ?? option.unset;
  if (name === "colours") return swatches(binding, state.catalogue.inks, { several });
  if (type === "flag") return toggle(withDefault(binding, option.default));
  if (type === "length") return lengthBox(binding, defaultValue);
  if (option.choices.length) return choiceControl(option, state);
  if (option.accept.length) return fileControl(option, state);
  if (type === "integer" && most !== null) return stepper(binding, { least, most, defaultValue });
  return textBox(binding, {
    placeholder: toLabel(String(defaultValue)),
    inputmode: type === "integer" && "numeric",
  });
}

/**
 * Build the uploader for an option that names files.
 * @param {Option} option
 * @param {FormState} state
 * @param {string} [what]
 */
function fileControl({ name, accept, several }, state, what) {
  const many = several || name in UPLOAD_FOLDERS;
  return uploader(state.uploads(name), {
    what: what ?? (many ? "files" : "a file"),
    accept,
    several: many,
  });
}

/**
 * Build a picker for an option with fixed choices, or a drop-down list if they are too long.
 * @param {Option} option
 * @param {FormState} state
 */
function choiceControl(option, state) {
  const { name, several } = option;
  const { languages, printer } = state.catalogue;
  const titles = new Map(name === "language" ? languages.map((each) => [each.name, each.title]) : []);
  const offered = option.choices.map((value) => ({
    value,
    label: titles.get(value) ?? choiceLabel(name, value),
  }));
  if (several) return picker(state.bind(name), offered, { several });

  const unset = name === "paper" ? printer.paper : option.unset;
  const defaultChoice = offered.find(({ value, label }) =>
    [String(value), label].includes(String(option.default ?? unset)),
  );
  const all = defaultChoice ? offered : [{ value: undefined, label: toLabel(unset || "none") }, ...offered];
  const binding = withDefault(state.bind(name), defaultChoice?.value);
  if (name in CUSTOM_SIZE_HINTS) return selectBox(binding, all, CUSTOM_SIZE_HINTS[name]);
  return fitsInARow(all) && !titles.size ? picker(binding, all) : selectBox(binding, all);
}

/**
 * Build the fields that an option still lacks: one for its value, and one for its files if it can name any.
 * @param {Option} option
 * @param {Form} form
 */
function missingFields({ name, accept, choices }, form) {
  // Most built-in layouts are parts of others, and not worth offering.
  const hasValue = !accept.length || (choices.length > 0 && name !== "layout");
  const fromFile = hasValue ? { label: `${optionLabel(name)}, from a file`, help: "" } : {};
  return [
    // Themes are picked by picture one at a time, but can also be combined.
    name === "theme" &&
      form.has(name) &&
      form.field(name, { label: "Themes to combine", help: "Such as large print in black ink alone." }),
    hasValue && !form.has(name) && form.field(name),
    accept.length > 0 && !form.has(name, { forFiles: true }) && form.fileField(name, undefined, fromFile),
  ];
}

/**
 * Build the collapsed panel of every option that the screen gave no field, grouped under headings.
 * @param {Form} form
 */
function moreChoicesPanel(form) {
  const { state } = form;
  const unlisted = [...state.declared.keys()].filter(
    (name) => !Object.values(FIELD_GROUPS).flat().includes(name),
  );
  const collapsed = [...state.declared.keys()].filter((name) => !form.has(name));
  const groups = Object.entries({ ...FIELD_GROUPS, Other: unlisted }).map(([title, names]) => {
    const options = names.flatMap((name) => state.declared.get(name) ?? []);
    const fields = options.flatMap((option) => missingFields(option, form));
    return fieldGroup(title, fields);
  });

  const badge = h("span", { class: "badge" });
  state.watch(() => {
    const changed = collapsed.filter(
      (name) => state.applies(name) && (state.get(name) ?? state.uploads(name).get()) !== undefined,
    );
    setChildren(badge, changed.length > 0 && `${changed.length} made`);
  });
  const reset = actionButton("undo", "Start again", () => state.reset());
  return collapsible("More choices", [groups, reset], badge);
}
