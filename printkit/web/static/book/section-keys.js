/** The keys of a book's open section as the values of a form, and their fields. */

import { h } from "../core/dom.js";
import { Field, picker } from "../forms/controls.js";
import { STEP_WORDS } from "../forms/files.js";
import { labelledChoices } from "../forms/form.js";
import { fieldPair } from "../screens/print-screen.js";
import { describeKey, keyChoiceLabel } from "./labels.js";

/** @import { FieldSpec } from "../core/labels.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Notice, Option } from "../core/types.js" */
/** @import { Form } from "../forms/form.js" */
/** @import { BookValues } from "./draft.js" */
/** @import { BookKeys } from "./keys.js" */

/** The places that a section's puzzles can come from, and the keys that each starts with. */
const SOURCES = {
  generated: { label: "New", keys: {} },
  library: { label: "Ready-made", keys: { library: "1-10" } },
  from: { label: "From a file", keys: { from: "" } },
};

/**
 * Return where a section's puzzles come from, as a key of `SOURCES`.
 * @param {BookValues} section
 */
export function sourceOf(section) {
  return typeof section.from === "string"
    ? "from"
    : typeof section.library === "string"
      ? "library"
      : "generated";
}

/**
 * Check whether the seed picks a section's puzzles.
 * @param {BookValues} section
 */
export function isRandom(section) {
  return sourceOf(section) === "generated" || /^\s*any\s*$/i.test(section.library ?? "");
}

/**
 * Return a section's source key if it is still empty.
 * @param {BookValues} section
 */
export function emptySourceKey(section) {
  return ["from", "library"].find((name) => section[name] === "");
}

export class SectionKeys {
  keepsDefaults = true;
  #book;

  /**
   * @param {BookKeys} book
   * @param {Binding} section The open one.
   */
  constructor(book, section) {
    this.#book = book;
    this.section = section;
    this.catalogue = book.catalogue;
    this.declared = new Map(book.declared.get("sections")?.fields.map((key) => [key.name, key]));
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.section.watch(listener);
  }

  /**
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return {
      get: () => this.#book.draft.printedValue(name, this.section.get()[name]),
      // An emptied source is still the section's source.
      set: (value) => this.change({ [name]: value ?? (name in SOURCES ? "" : undefined) }),
      watch: this.section.watch,
    };
  }

  /** @param {Option} key */
  describe(key) {
    return describeKey(key, this.catalogue, key.name === "title" ? { label: "Heading of its chapter" } : {});
  }

  /**
   * Check whether a key has any effect. One that the section sets is shown anyway.
   * @param {string} name
   */
  applies(name) {
    const section = this.section.get();
    const source = sourceOf(section);
    /** @type {Record<string, boolean>} */
    const hasEffect = {
      kind: source !== "from",
      library: source === "library",
      from: source === "from",
      level: isRandom(section),
      count: isRandom(section),
      grid: source === "generated" && this.catalogue.grids[section.kind]?.sizes.length > 1,
    };
    return Boolean(section[name]) || (hasEffect[name] ?? true);
  }

  /**
   * List the keys that a notice may be about: the one on its line, those that it names, and then those that pick
   * the puzzles.
   * @param {Notice} notice
   */
  namesFor(notice) {
    const mentioned = notice.parts.map((part) => typeof part !== "string" && "key" in part && part.key);
    return [this.#book.pathOf(notice)[2], notice.key, ...mentioned, "from", "library", "count", "title"];
  }

  /**
   * @param {Notice} notice
   * @param {string} name
   */
  textFor(notice, name) {
    return this.#book.textFor(notice, name);
  }

  /**
   * @param {FieldSpec} spec
   * @param {Binding} binding
   */
  fileControl(spec, binding) {
    return this.#book.fileControl(spec, binding);
  }

  /** @param {BookValues} changes */
  change(changes) {
    const before = this.section.get();
    const after = { ...before, ...changes };
    const unused = isRandom(before) && !isRandom(after) && { level: undefined, count: undefined };
    this.section.set({ ...after, ...unused });
  }

  /** @param {keyof typeof SOURCES} source */
  setSource(source) {
    const { kind = Object.keys(this.catalogue.grids)[0], title, per_page, from } = this.section.get();
    this.#book.draft.changeFiles(from ? [from] : [], STEP_WORDS.removed, () =>
      this.section.set({
        title,
        kind: source === "from" ? undefined : kind,
        ...SOURCES[source].keys,
        per_page,
      }),
    );
  }
}

/**
 * Build the fields of the open section.
 * @param {Form<SectionKeys>} form
 */
export function sectionFields(form) {
  const { state } = form;
  const [{ section }, { grids }] = [state, state.catalogue];
  const sources = Object.entries(SOURCES).map(([value, { label }]) => ({ value, label }));
  const kinds = Object.keys(grids).map((value) => ({ value, label: keyChoiceLabel("kind", value) }));
  const sizes = [...new Set(Object.values(grids).flatMap((each) => each.sizes))].sort();
  /** @type {Record<string, Binding>} */
  const { source, kind, grid } = {
    source: { ...section, get: () => sourceOf(section.get()), set: (name) => state.setSource(name) },
    kind: { ...state.bind("kind"), set: (name) => state.change({ kind: name, grid: undefined }) },
    grid: { ...state.bind("grid"), get: () => section.get().grid ?? grids[section.get().kind]?.usual },
  };
  const main = [
    new Field("Where they come from", picker(source, sources)).element,
    form.field("kind", { control: picker(kind, kinds) }),
    form.field("library"),
    form.field("from"),
    form.field("level"),
    form.field("grid", { control: picker(grid, labelledChoices({ name: "grid", choices: sizes })) }),
    fieldPair(form.field("count"), form.field("per_page")),
  ];
  const others = [...state.declared.keys()].filter((name) => !form.has(name)).map((name) => form.field(name));
  return h("div", { class: "fields section-fields" }, main, others);
}
