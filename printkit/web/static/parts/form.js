/** The fields of a screen's choices. It puts each mistake and warning at the field that it belongs to. */

import { helpOf, inPlainWords, labelOf } from "../shell/wording.js";
import { Field } from "./field.js";
import { moreChoices } from "./more.js";
import { fileControl, optionControl } from "./option-control.js";
import { markFile } from "./uploader.js";

/** @import { Problem } from "../shell/api.js" */
/** @import { Children } from "../shell/dom.js" */
/** @import { Warning } from "../shell/types.js" */
/** @import { Choices } from "./choices.js" */

/** @typedef {{label?: string, help?: Children, control?: HTMLElement}} Custom */

/** @param {string | null | undefined} path */
const nameOf = (path) => path?.split("/").pop();

export class Form {
  /** @type {{name: string, field: Field, takesFiles: boolean}[]} */
  #fields = [];
  /** @type {Field | undefined} */
  #lastUsed;
  /** @type {string | undefined} The option that the latest change was to, if it was to just one. */
  #lastChanged;
  /** @type {{text: string, field?: Field} | undefined} */
  #lastProblem;

  /** @param {Choices} choices */
  constructor(choices) {
    this.choices = choices;
    const names = [...choices.declared.keys()];
    const values = () =>
      names.map((name) => JSON.stringify([choices.get(name), choices.uploads(name).get()]));
    let before = values();
    choices.watch(() => {
      const now = values();
      const changed = names.filter((_, index) => now[index] !== before[index]);
      [before, this.#lastChanged] = [now, changed.length === 1 ? changed[0] : undefined];
    });
  }

  /**
   * An option's field. Whatever `custom` leaves out comes from its declaration.
   * @param {string} name
   * @param {Custom} [custom]
   * @returns {HTMLElement | null} Null if the command has no such option.
   */
  field(name, custom = {}) {
    const option = this.choices.declared.get(name);
    if (!option) return null;
    const {
      label = labelOf(name),
      help = helpOf(option),
      control = optionControl(option, this.choices),
    } = custom;
    const field = new Field(label, control, help);
    field.element.dataset.option = name;
    this.#fields.push({ name, field, takesFiles: control.matches(".drop-zone") });
    for (const type of ["input", "change", "click", "drop"]) {
      field.element.addEventListener(type, () => (this.#lastUsed = field), { capture: true });
    }
    this.choices.watch(() => (field.element.hidden = !this.choices.applies(name)));
    return field.element;
  }

  /**
   * A field for the files that an option can name.
   * @param {string} name
   * @param {string} [what] Such as "a font".
   * @param {Custom} [custom]
   */
  fileField(name, what, custom = {}) {
    const option = this.choices.declared.get(name);
    return option ? this.field(name, { control: fileControl(option, this.choices, what), ...custom }) : null;
  }

  /**
   * Whether an option has a field yet.
   * @param {string} name
   */
  has(name, { forFiles = false } = {}) {
    return this.#fields.some((each) => each.name === name && (each.takesFiles || !forFiles));
  }

  /** Every option that has no field yet, folded away. */
  more() {
    return moreChoices(this);
  }

  /**
   * Show what is wrong, and clear what no longer is.
   * @param {Problem | null} problem
   * @param {Warning[]} [warnings]
   * @returns {Field | undefined} The field that holds the problem.
   */
  explain(problem, warnings = []) {
    const blamed = problem ? this.#blame(problem) : undefined;
    this.#lastProblem = problem ? { text: problem.located, field: blamed } : undefined;
    for (const { field } of this.#fields) {
      const own = warnings.filter(({ option }) => this.#fieldOf(option) === field);
      field.explain(
        field === blamed ? problem?.located : null,
        own.map(({ message }) => inPlainWords(message)),
      );
      markFile(field.element, field === blamed ? nameOf(problem?.file) : undefined);
    }
    return blamed;
  }

  /**
   * A problem that names neither an option nor a file came from the change that first brought it.
   * @param {Problem} problem
   */
  #blame({ option, file, located }) {
    if (located === this.#lastProblem?.text && !this.#lastProblem.field?.element.hidden)
      return this.#lastProblem.field;
    return this.#fieldOf(option) ?? this.#fieldOf(this.#holderOf(file)) ?? this.#fieldOf(this.#lastChanged);
  }

  /**
   * Of an option's fields, the one last used, or else the one that holds its files, or else the first.
   * @param {string | null | undefined} option
   */
  #fieldOf(option) {
    const own = this.#fields.filter(
      ({ name, field }) => name === option && !field.element.closest("[hidden]"),
    );
    const holder = own.find(({ name, takesFiles }) => takesFiles && this.choices.uploads(name).get());
    return (own.find(({ field }) => field === this.#lastUsed) ?? holder ?? own[0])?.field;
  }

  /** @param {string | null} path */
  #holderOf(path) {
    const file = nameOf(path);
    return [...this.choices.declared.keys()].find((option) =>
      this.choices
        .uploads(option)
        .get()
        ?.some((/** @type {{name: string}} */ { name }) => name === file),
    );
  }
}
