/**
 * A form built from declared options, with each error and warning shown at its field. Its values may be a
 * command's options, a book's keys or those of one of its sections.
 */

import { choiceLabel, nameLabel } from "../core/labels.js";
import { t } from "../core/words.js";
import {
  bindLines,
  Field,
  fitsInARow,
  lengthBox,
  picker,
  selectBox,
  stepper,
  swatches,
  textArea,
  textBox,
  toggle,
  withDefault,
} from "./controls.js";
import { baseName, endsWithAny, highlightFile } from "./files.js";

/** @import { AppError } from "../core/api.js" */
/** @import { Children } from "../core/dom.js" */
/** @import { FieldSpec } from "../core/labels.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Notice, Option } from "../core/types.js" */
/** @import { FormState } from "./state.js" */

const MISSING_PICTURE_CODES = ["decks.no_picture", "decks.back_as_text"];

/**
 * What a form shows and changes.
 * @typedef {object} FormValues
 * @property {Catalogue} catalogue
 * @property {Map<string, Option>} declared
 * @property {boolean} keepsDefaults Whether a choice is stored even if it is the default.
 * @property {(option: Option) => FieldSpec} describe
 * @property {(name: string) => Binding} bind
 * @property {(listener: () => void) => void} watch
 * @property {(name: string, choice?: unknown) => boolean} applies An option or a choice that does not apply is hidden.
 * @property {(spec: FieldSpec, binding: Binding) => HTMLElement} fileControl
 * @property {(notice: Notice, isError: boolean) => unknown[]} namesFor The options that it may be about, the likeliest first.
 * @property {(notice: Notice, name: string) => string} textFor Its words under that option's field.
 */

/** @typedef {Partial<Omit<FieldSpec, "help">> & {help?: Children, control?: HTMLElement}} FieldOverrides */
/** @typedef {{label: string, element: HTMLElement, focus: () => void}} ErrorHolder Where an error is shown. */

/**
 * A field, or anything else that shows one option and its messages.
 * @typedef {object} FormPart
 * @property {string} name
 * @property {HTMLElement} element
 * @property {boolean} [takesFiles]
 * @property {(error: AppError | null, warnings: Notice[]) => ErrorHolder | undefined} showMessages
 */

/** @template {FormValues} [State=FormState] */
export class Form {
  /** @type {FormPart[]} */
  #parts = [];
  /** @type {FormPart | undefined} */
  #lastUsed;
  /** @type {{json: string, part?: FormPart} | undefined} */
  #lastError;
  /** @type {Notice[]} Those on show that tell of a picture that a table names in vain. */
  missingPictures = [];
  /** @type {(() => void) | undefined} Called once such a picture is found, after files have been added. */
  onPicturesMissing;
  #hasNewFiles = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * Return an option's declaration with its labels, or undefined if there is no such option.
   * @param {string} name
   */
  describe(name) {
    const option = this.state.declared.get(name);
    return option && this.state.describe(option);
  }

  /**
   * Build an option's field. Whatever `overrides` leaves out comes from its declaration.
   * @param {string} name
   * @param {FieldOverrides} [overrides]
   * @returns {HTMLElement | null} Null if there is no such option.
   */
  field(name, overrides = {}) {
    const [{ state }, described] = [this, this.describe(name)];
    if (!described) return null;
    const { help = described.help, control: customControl, ...changes } = overrides;
    const spec = { ...described, ...changes };
    const control = customControl ?? buildControl(spec, state);
    const field = new Field(spec.label, control, help);
    field.element.dataset.option = name;
    state.watch(() => (field.element.hidden = !state.applies(name)));
    return this.add({
      name,
      element: field.element,
      takesFiles: control.matches(".drop-zone"),
      showMessages(error, warnings) {
        const textOf = (/** @type {Notice} */ notice) => state.textFor(notice, name);
        field.showMessages(error && textOf(error.notice), warnings.map(textOf));
        highlightFile(field.element, error?.notice.file ? baseName(error.notice.file) : undefined);
        return field;
      },
    });
  }

  /**
   * Build a field for the files that an option can name.
   * @param {string} name
   * @param {string} [prompt] Such as "Choose a font".
   * @param {FieldOverrides} [overrides]
   */
  fileField(name, prompt, overrides = {}) {
    const spec = this.describe(name);
    if (!spec) return null;
    if (spec.installedFonts) return this.field(name, overrides);
    const control = this.state.fileControl({ ...spec, prompt: prompt ?? spec.prompt }, this.state.bind(name));
    return this.field(name, { control, ...overrides });
  }

  /**
   * Give an option's messages to a part of the form, and return its element.
   * @param {FormPart} part
   */
  add(part) {
    this.#parts.push(part);
    for (const type of ["input", "change", "click", "drop"]) {
      part.element.addEventListener(type, () => (this.#lastUsed = part), { capture: true });
    }
    part.element.addEventListener("files-added", () => (this.#hasNewFiles = true));
    return part.element;
  }

  /**
   * Check whether an option already has a field.
   * @param {string} name
   */
  has(name, { forFiles = false } = {}) {
    return this.#parts.some((part) => part.name === name && (part.takesFiles || !forFiles));
  }

  /**
   * Show an error and warnings at their fields, and clear the other fields.
   * @param {AppError | null} error
   * @param {Notice[]} [warnings]
   * @returns {ErrorHolder | undefined}
   */
  showMessages(error, warnings = []) {
    const errorPart = this.#partForError(error);
    const warningParts = warnings.map((warning) => this.#partFor(warning, false));
    this.#markMissingPictures(error ? [error.notice] : warnings);
    const holders = this.#parts.map((part) =>
      part.showMessages(
        part === errorPart ? error : null,
        warnings.filter((_, index) => warningParts[index] === part),
      ),
    );
    return errorPart && holders[this.#parts.indexOf(errorPart)];
  }

  /**
   * Mark each part whose files name a missing picture, so that dropped pictures go there.
   * @param {Notice[]} notices
   */
  #markMissingPictures(notices) {
    this.missingPictures = notices.filter(({ code, causes }) =>
      [code, ...causes].some((each) => MISSING_PICTURE_CODES.includes(each)),
    );
    const lacking = this.missingPictures.map((notice) => this.#partFor(notice, true));
    for (const part of this.#parts) part.element.classList.toggle("lacks-picture", lacking.includes(part));
    if (!this.#hasNewFiles || !lacking.length) return;
    this.#hasNewFiles = false;
    this.onPicturesMissing?.();
  }

  /**
   * Find the part for an error. One that comes again stays where it was, whatever has changed since.
   * @param {AppError | null} error
   */
  #partForError(error) {
    const [json, last] = [JSON.stringify(error?.notice), this.#lastError];
    const stays = json === last?.json && last?.part && !last.part.element.hidden;
    if (!stays) this.#lastError = error ? { json, part: this.#partFor(error.notice, true) } : undefined;
    return this.#lastError?.part;
  }

  /**
   * Find the visible part for a notice. Of an option's several, prefer the one last used, and then the one
   * that holds its files.
   * @param {Notice} notice
   * @param {boolean} isError
   */
  #partFor(notice, isError) {
    const visible = this.#parts.filter(({ element }) => !element.closest("[hidden]"));
    const name = this.state
      .namesFor(notice, isError)
      .find((each) => visible.some((part) => part.name === each));
    const matching = visible.filter((part) => part.name === name);
    return (
      matching.find((part) => part === this.#lastUsed) ??
      matching.find(({ element }) => element.querySelector(".files li")) ??
      matching.at(0)
    );
  }
}

/**
 * Return an option's choices with their labels.
 * @param {Pick<FieldSpec, "name" | "choices" | "choiceLabels">} spec
 */
export function labelledChoices({ name, choices, choiceLabels }) {
  return choices.map((value) => ({ value, label: choiceLabels?.[value] ?? choiceLabel(name, value) }));
}

/**
 * Return a binding to an option's choice, which reads as its default while it is unset.
 * @param {FormValues} state
 * @param {string} name
 * @returns {Binding}
 */
export function bindChoice(state, name, defaultValue = state.declared.get(name)?.default) {
  const binding = withDefault(state.bind(name), defaultValue ?? undefined);
  return state.keepsDefaults ? { ...binding, set: state.bind(name).set } : binding;
}

/**
 * Build the control that suits an option's declaration.
 * @param {FieldSpec} spec
 * @param {FormValues} state
 * @returns {HTMLElement}
 */
function buildControl(spec, state) {
  const { name, type, least, most, several, rows } = spec;
  const binding = state.bind(name);
  const defaultValue = spec.default ?? spec.unset;
  if (spec.swatches) return swatches(binding, state.catalogue.inks, { several });
  if (type === "flag") return toggle(withDefault(binding, spec.default));
  if (type === "length") return lengthBox(binding, defaultValue);
  if (spec.installedFonts) return fontControl(spec, state);
  if (spec.choices.length) return choiceControl(spec, state);
  if (spec.accept.length) return state.fileControl(spec, binding);
  if (type === "integer" && most !== null)
    return stepper(binding, { least, most, defaultValue: spec.example ?? defaultValue });
  const placeholder = spec.example ?? nameLabel(String(defaultValue));
  if (rows) return textArea(several ? bindLines(binding) : binding, { rows, placeholder });
  const box = textBox(binding, { inputmode: type === "integer" && "numeric" });
  binding.watch(() => (box.placeholder = spec.currentDefault?.() ?? placeholder));
  return box;
}

/**
 * Build a drop zone for fonts' files, under a list of the installed families. A family comes before any file, so
 * adding a file unpicks it.
 * @param {FieldSpec} spec
 * @param {FormValues} state
 */
function fontControl(spec, state) {
  const { get, set, watch } = state.bind(spec.name);
  /** @type {(areFiles: boolean) => string[]} */
  const entries = (areFiles) =>
    [get() ?? []].flat().filter((entry) => endsWithAny(entry, spec.accept) === areFiles);
  /** @param {string[]} list */
  const store = (list) => set(list.length ? list : undefined);

  const zone = state.fileControl(spec, {
    get: () => entries(true),
    set: (files = []) => store([...entries(false), ...files]),
    watch,
  });
  zone.addEventListener("files-added", () => store(entries(true)));
  const families = [...new Set([...state.catalogue.fonts, ...entries(false)])];
  const list = selectBox(
    {
      get: () => entries(false).at(0),
      set: (family) => store([...(family ? [family] : []), ...entries(true)]),
      watch,
    },
    [
      { value: undefined, label: t("Pick an installed font…") },
      ...families.map((value) => ({ value, label: value })),
    ],
  );
  list.querySelector("select")?.setAttribute("aria-label", t("Installed font"));
  zone.prepend(list);
  return zone;
}

/**
 * Build a picker for an option with fixed choices, or a drop-down list if they are too long.
 * @param {FieldSpec} spec
 * @param {FormValues} state
 */
function choiceControl(spec, state) {
  const { name, several, example } = spec;
  const choices = labelledChoices(spec).map((choice) => ({
    ...choice,
    applies: () => state.applies(name, choice.value),
  }));
  if (several) return picker(state.bind(name), choices, { several });
  const hasDefault = spec.choices.includes(spec.default);
  const noChoice = { value: undefined, label: spec.noChoice ?? nameLabel(spec.unset || "none") };
  const all = hasDefault ? choices : [noChoice, ...choices];
  const binding = bindChoice(state, name, hasDefault ? spec.default : null);
  return fitsInARow(all) && !example && !spec.dropDown
    ? picker(binding, all)
    : selectBox(binding, all, example);
}
