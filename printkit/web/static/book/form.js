/** The fields of a book's keys. It finds the field that a mistake or a warning belongs to. */

import { Field } from "../parts/field.js";
import { atLine, baseName } from "../parts/own-files.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { inPlainWords } from "../shell/wording.js";
import { entryOf, fileControl, keyControl } from "./controls.js";
import { atField, labelOfChoice, TOPICS, wordsFor } from "./wording.js";

/** @import { Form } from "../parts/form.js" */
/** @import { Problem } from "../shell/api.js" */
/** @import { Children } from "../shell/dom.js" */
/** @import { Warning } from "../shell/types.js" */
/** @import { Key } from "./controls.js" */
/** @import { Draft } from "./draft.js" */

/**
 * All that there is to a book, as the server declares it.
 * @typedef {object} Declared
 * @property {Record<string, Key>} book
 * @property {Record<string, Key>} section
 * @property {Record<string, {title: string, folded: boolean, least: number, most: number, idle: string[]}>} bindings
 * @property {Record<string, {sizes: number[], usual: number}>} grids
 * @property {Record<string, {puzzles: number, binding: string}>} starters
 */

/** @typedef {{place: (string | number)[], message: string, wrong: boolean}} Remark `place` is a key, or leads into a section. */

export class BookForm {
  /** @type {{name: string, field: Field, takesFiles: boolean}[]} */
  #fields = [];
  /** @type {string | undefined} */
  #lastChanged;
  /** @type {Pick<Remark, "message" | "place"> | undefined} */
  #lastProblem;

  /**
   * @param {Declared} declared
   * @param {Draft} draft
   * @param {Form} printing For the command's own options, which are no part of a book's file.
   */
  constructor(declared, draft, printing) {
    this.declared = declared;
    this.draft = draft;
    this.printing = printing;
    let [id, before] = [draft.id, draft.book.keys];
    draft.onEdit(() => {
      const now = draft.book.keys;
      const changed = Object.keys(declared.book).filter(
        (name) => JSON.stringify(now[name]) !== JSON.stringify(before[name]),
      );
      if (changed.length) this.#lastChanged = changed.includes("binding") ? "binding" : changed[0];
      if (id !== draft.id) this.#lastChanged = undefined;
      [id, before] = [draft.id, now];
    });
  }

  /** The figures of the book's binding. */
  get binding() {
    return this.declared.bindings[this.draft.get("binding") ?? this.declared.book.binding.default];
  }

  /**
   * A key's field. It is hidden while it has no value and no use.
   * @param {string} name
   * @param {{label?: string, help?: Children, control?: HTMLElement, when?: () => unknown}} [custom]
   */
  field(name, custom = {}) {
    const { draft } = this;
    const { label, help, when = () => !this.binding?.idle.includes(name) } = { ...wordsFor(name), ...custom };
    const control = custom.control ?? keyControl(this.declared.book[name], draft.bind(name), draft);
    const field = new Field(label, control, help);
    this.#fields.push({ name, field, takesFiles: control.matches(".drop-zone") });
    draft.watch(() => (field.element.hidden = !when() && (draft.book.keys[name] ?? null) === null));
    return field.element;
  }

  /**
   * Every key and option that has no field yet, folded away.
   * @param {Children} last
   */
  more(last) {
    const names = [...Object.keys(this.declared.book), ...this.printing.choices.declared.keys()];
    const listed = Object.values(TOPICS).flat();
    const topics = Object.entries({ ...TOPICS, Other: names.filter((name) => !listed.includes(name)) });
    const fields = topics.map(([title, keys]) =>
      h(
        "div",
        { class: "fields topic" },
        h("h2", { class: "ruled" }, title),
        keys.flatMap((name) => this.#missingFields(name)),
      ),
    );
    return folded("More choices", fields, last);
  }

  /**
   * Where each remark belongs.
   * @param {Problem | null} problem
   * @param {Warning[]} warnings
   * @returns {Remark[]}
   */
  remarks(problem, warnings) {
    const { book, written } = this.draft;
    const cautions = warnings.map((warning) => {
      const { line, message } = atLine(warning, book.name);
      return {
        place: written.places[line ?? 0] ?? [warning.option ?? ""],
        message: inPlainWords(message),
        wrong: false,
      };
    });
    if (!problem) {
      this.#lastProblem = undefined;
      return cautions;
    }
    const atOwnLine = problem.file === book.name && written.places[problem.line ?? 0];
    // A problem that names no place came from the change that first brought it.
    const earlier = this.#lastProblem?.message === problem.message && this.#lastProblem.place;
    const place = atOwnLine ||
      this.#naming(problem.file) ||
      earlier || [this.#lastChanged ?? problem.option ?? ""];
    this.#lastProblem = { message: problem.message, place };
    return [{ place, message: problem.file === book.name ? problem.message : problem.located, wrong: true }];
  }

  /**
   * Show those that belong to a key's field, and clear the rest.
   * @param {Remark[]} remarks
   * @returns {Field | undefined} The field that holds an error.
   */
  explain(remarks) {
    const keys = Object.keys(this.declared.book);
    const fields = remarks.map(({ place }) => this.#fieldOf(String(place[0])));
    for (const { name, field } of this.#fields) {
      const own = remarks.filter((_, index) => fields[index] === field);
      const messages = own.map(({ message }) => atField(message, name, keys));
      field.explain(own[0]?.wrong ? messages[0] : null, own[0]?.wrong ? [] : messages);
    }
    return remarks[0]?.wrong ? fields[0] : undefined;
  }

  /**
   * Of a key's fields, the one that holds its file, or else the first.
   * @param {string} name
   */
  #fieldOf(name) {
    const own = this.#fields.filter((each) => each.name === name && !each.field.element.hidden);
    return (own.find(({ field }) => field.element.querySelector(".files li")) ?? own[0])?.field;
  }

  /**
   * The key or the section that names a file.
   * @param {string | null} path
   */
  #naming(path) {
    /** @type {(value: unknown) => boolean} */
    const names = (value) =>
      typeof value === "string"
        ? baseName(value) === baseName(path ?? "/") && Boolean(value)
        : Object.values(value ?? {}).some(names);
    const key = Object.keys(this.declared.book).find((name) => names(this.draft.get(name)));
    return key && (key === "sections" ? [key, this.draft.get(key).findIndex(names), "from"] : [key]);
  }

  /**
   * @param {string} name
   * @returns {(HTMLElement | false | null)[]}
   */
  #missingFields(name) {
    const { draft } = this;
    const key = this.declared.book[name];
    if (!key) return [this.printing.field(name)];
    const { label } = wordsFor(name);
    if (key.type === "mapping") {
      return key.choices.map((entry) => {
        const control = fileControl({ ...key, choices: [] }, entryOf(draft.bind(name), entry), draft);
        return this.field(name, { label: `${label} of ${labelOfChoice(name, entry)}`, control });
      });
    }
    const own = this.#fields.filter((each) => each.name === name);
    const alsoFromFile =
      key.accept.length > 0 && key.choices.length > 0 && !own.some(({ takesFiles }) => takesFiles);
    return [
      !own.length && key.type !== "sections" && this.field(name),
      alsoFromFile &&
        this.field(name, {
          label: `${label}, from a file`,
          control: fileControl(key, draft.bind(name), draft),
        }),
    ];
  }
}

/**
 * Fields that are one click away.
 * @param {string} title
 * @param {...Children} fields
 */
export function folded(title, ...fields) {
  const summary = h("summary", {}, h("span", {}, title), icon("down"));
  return h("details", { class: "more" }, summary, h("div", { class: "fields" }, ...fields));
}
