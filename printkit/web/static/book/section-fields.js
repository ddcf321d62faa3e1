/** The fields of whichever section is open, and a section in a few words. */

import { picker } from "../parts/controls.js";
import { Field } from "../parts/field.js";
import { pair } from "../parts/workbench.js";
import { h } from "../shell/dom.js";
import { counted } from "../shell/wording.js";
import { keyControl } from "./controls.js";
import { atField, labelOfChoice, wordsFor } from "./wording.js";

/** @import { Binding } from "../shell/store.js" */
/** @import { Keys } from "./draft.js" */
/** @import { BookForm, Declared, Remark } from "./form.js" */

/** Where a section's puzzles come from, and what each way begins with. */
const SOURCES = {
  generated: { label: "New", keys: {} },
  library: { label: "Ready-made", keys: { library: "1-10" } },
  from: { label: "From a file", keys: { from: "" } },
};

/** @param {Keys} section */
function sourceOf(section) {
  return typeof section.from === "string"
    ? "from"
    : typeof section.library === "string"
      ? "library"
      : "generated";
}

/** @param {Keys} section */
function isLeftToTheSeed(section) {
  return sourceOf(section) === "generated" || /^\s*any\s*$/i.test(section.library ?? "");
}

/**
 * The key that has yet to be filled in, if any.
 * @param {Keys} section
 */
export function blankKey(section) {
  return ["from", "library"].find((name) => section[name] === "");
}

/**
 * A section's name, and its facts.
 * @param {Keys} section
 * @param {Declared} declared
 */
export function summaryOf(section, { section: keys, grids }) {
  const { kind, grid, library, from, per_page: perPage } = section;
  const count = section.count ?? keys.count.default;
  const size =
    grids[kind]?.sizes.length > 1 &&
    sourceOf(section) === "generated" &&
    labelOfChoice("grid", grid ?? grids[kind].usual);
  const facts = isLeftToTheSeed(section)
    ? [
        labelOfChoice("level", section.level ?? keys.level.default),
        Number(count) ? counted(Number(count), "puzzle") : count,
      ]
    : [from ?? `Numbers ${library}`];
  const name = kind ? [labelOfChoice("kind", kind), size].filter(Boolean).join(" ") : "Your own puzzles";
  return { name, facts: [...facts, perPage > 1 && `${perPage} on a page`] };
}

export class SectionFields {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  #form;
  #section;

  /**
   * @param {BookForm} form
   * @param {Binding} section The open one.
   */
  constructor(form, section) {
    this.#form = form;
    this.#section = section;
    const { grids, section: keys } = form.declared;
    const sizes = [...new Set(Object.values(grids).flatMap((each) => each.sizes))].sort();
    const grid = { ...this.#bind("grid"), get: () => section.get().grid ?? grids[section.get().kind]?.usual };
    const kind = {
      ...this.#bind("kind"),
      set: (/** @type {string} */ name) => this.#change({ kind: name, grid: undefined }),
    };
    const sources = Object.entries(SOURCES).map(([value, { label }]) => ({ value, label }));
    const source = {
      ...section,
      get: () => sourceOf(section.get()),
      set: (/** @type {keyof typeof SOURCES} */ name) => this.#setSource(name),
    };
    const main = [
      new Field("Where they come from", picker(source, sources)).element,
      this.#field(
        "kind",
        (open) => sourceOf(open) !== "from",
        picker(kind, choices("kind", keys.kind.choices)),
      ),
      this.#field("library", (open) => sourceOf(open) === "library"),
      this.#field("from", (open) => sourceOf(open) === "from"),
      this.#field("level", isLeftToTheSeed),
      this.#field(
        "grid",
        (open) => sourceOf(open) === "generated" && grids[open.kind]?.sizes.length > 1,
        picker(grid, choices("grid", sizes)),
      ),
      pair(this.#field("count", isLeftToTheSeed), this.#field("per_page")),
    ];
    const rest = Object.keys(keys).filter((name) => !this.#fields.has(name));
    this.element = h(
      "div",
      { class: "fields section-fields" },
      main,
      rest.map((name) => this.#field(name)),
    );
  }

  /**
   * @param {Remark[]} remarks The open section's.
   * @returns {Field | undefined} The field that holds an error.
   */
  explain(remarks) {
    const keys = [...this.#fields.keys(), ...Object.keys(this.#form.declared.book)];
    const names = remarks.map((remark) => this.#blame(remark));
    for (const [name, field] of this.#fields) {
      const messages = remarks.flatMap(({ message }, index) =>
        names[index] === name ? atField(message, name, keys) : [],
      );
      field.explain(remarks[0]?.wrong ? messages[0] : null, remarks[0]?.wrong ? [] : messages);
    }
    return remarks[0]?.wrong ? this.#fields.get(names[0]) : undefined;
  }

  /**
   * The key on the remark's line, or else the first that it mentions, or else the one that says which puzzles.
   * @param {Remark} remark
   */
  #blame({ place, message }) {
    const mentioned = [...message.matchAll(/'(\w+)'/g)].map(([, name]) => name);
    const suspects = [String(place[2]), ...mentioned, "from", "library", "count", "title"];
    return suspects.find((name) => this.#fields.get(name)?.element.hidden === false) ?? "";
  }

  /**
   * @param {string} name
   * @param {(section: Keys) => boolean} [applies] It is shown anyway if the section has it.
   * @param {HTMLElement} [control]
   */
  #field(name, applies = () => true, control) {
    const { declared, draft } = this.#form;
    const { label, help } = name === "title" ? { label: "Heading of its chapter", help: "" } : wordsFor(name);
    const field = new Field(
      label,
      control ?? keyControl(declared.section[name], this.#bind(name), draft),
      help,
    );
    this.#fields.set(name, field);
    this.#section.watch(
      () => (field.element.hidden = !applies(this.#section.get()) && !this.#section.get()[name]),
    );
    return field.element;
  }

  /**
   * @param {string} name
   * @returns {Binding}
   */
  #bind(name) {
    return {
      get: () => this.#form.draft.spoken(name, this.#section.get()[name]),
      // An emptied source is still the section's source.
      set: (value) => this.#change({ [name]: value ?? (name in SOURCES ? "" : undefined) }),
      watch: this.#section.watch,
    };
  }

  /** @param {Keys} changes */
  #change(changes) {
    const before = this.#section.get();
    const after = { ...before, ...changes };
    const idle = isLeftToTheSeed(before) && !isLeftToTheSeed(after) && { level: undefined, count: undefined };
    this.#section.set({ ...after, ...idle });
  }

  /** @param {keyof typeof SOURCES} source */
  #setSource(source) {
    const { kind = this.#form.declared.section.kind.choices[0], title, per_page, from } = this.#section.get();
    this.#section.set({
      title,
      kind: source === "from" ? undefined : kind,
      ...SOURCES[source].keys,
      per_page,
    });
    if (from) this.#form.draft.release(from);
  }
}

/**
 * @param {string} name
 * @param {(string | number)[]} values
 */
function choices(name, values) {
  return values.map((value) => ({ value, label: labelOfChoice(name, value) }));
}
