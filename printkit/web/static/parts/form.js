/** The fields of a screen's choices. It puts each mistake and warning at the field that it belongs to. */

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { helpOf, inPlainWords, labelOf } from "../shell/wording.js";
import { Field } from "./field.js";
import { fileControl, optionControl } from "./option-control.js";

/** @import { Problem } from "../shell/api.js" */
/** @import { Children } from "../shell/dom.js" */
/** @import { Option, Warning } from "../shell/types.js" */
/** @import { Choices } from "./choices.js" */

/** @typedef {{label?: string, help?: Children, control?: HTMLElement}} Custom */

export class Form {
  /** @type {{name: string, field: Field, takesFiles: boolean}[]} */
  #fields = [];
  /** @type {Field | undefined} */
  #lastUsed;

  /** @param {Choices} choices */
  constructor(choices) {
    this.choices = choices;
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
    const { label = labelOf(name), help = helpOf(option), control = optionControl(option, this.choices) } = custom;
    const field = new Field(label, control, help);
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

  /** Every option that has no field yet, folded away. Those that can name a file also get a place to drop one. */
  more() {
    const options = [...this.choices.declared.values()];
    /** @type {(option: Option, takesFiles?: boolean) => boolean} */
    const lacksField = ({ name }, takesFiles = false) =>
      !this.#fields.some((each) => each.name === name && (each.takesFiles || !takesFiles));
    // Layouts and the like have too many built-in names to list, and most are parts of others.
    const plain = options.filter((each) => lacksField(each) && !(each.accept.length && (each.name === "layout" || !each.choices.length)));
    const [flags, others] = [true, false].map((wanted) =>
      plain.filter(({ type }) => (type === "flag") === wanted).map(({ name }) => this.field(name)),
    );
    const files = options.filter((each) => each.accept.length && lacksField(each, true)).map(({ name, choices }) => {
      const hasOtherField = choices.length && name !== "layout";
      return this.fileField(name, undefined, hasOtherField ? { label: `${labelOf(name)}, from a file`, help: "" } : {});
    });
    const reset = h("button", { type: "button", class: "button", onclick: () => this.choices.reset() }, icon("undo"), "Start again");
    const summary = h("summary", {}, "More choices", icon("down"));
    return h("details", { class: "more" }, summary, h("div", { class: "fields" }, others, flags, files, reset));
  }

  /**
   * Show what is wrong, and clear what no longer is.
   * @param {Problem | null} problem
   * @param {Warning[]} [warnings]
   * @returns {Field | undefined} The field that holds the problem.
   */
  explain(problem, warnings = []) {
    // A problem that names no option came from the latest change.
    const blamed = problem ? (this.#fieldOf(problem.option ?? this.#holderOf(problem.file)) ?? this.#lastUsed) : undefined;
    for (const { field } of this.#fields) {
      const own = warnings.filter(({ option }) => this.#fieldOf(option) === field);
      field.explain(field === blamed ? problem?.located : null, own.map(({ message }) => inPlainWords(message)));
    }
    return blamed;
  }

  /**
   * Of an option's fields, the one last used, or else the one that holds its files, or else the first.
   * @param {string | null | undefined} option
   */
  #fieldOf(option) {
    const own = this.#fields.filter(({ name, field }) => name === option && !field.element.hidden);
    const holder = own.find(({ name, takesFiles }) => takesFiles && this.choices.uploads(name).get());
    return (own.find(({ field }) => field === this.#lastUsed) ?? holder ?? own[0])?.field;
  }

  /** @param {string | null} path */
  #holderOf(path) {
    const file = path?.split("/").pop();
    return [...this.choices.declared.keys()].find((option) =>
      this.choices.uploads(option).get()?.some((/** @type {{name: string}} */ { name }) => name === file),
    );
  }
}
