/** The list of a book's sections, to add, remove and reorder, and the fields of the one that is open. */

import { actionButton, announce, h, icon, setChildren } from "../core/dom.js";
import { formatCount } from "../core/labels.js";
import { Store } from "../core/store.js";
import { Field, notice, picker } from "../forms/controls.js";
import { fieldPair } from "../screens/print-screen.js";
import { keyControl } from "./form.js";
import { keyChoiceLabel, keyLabels, rewordForField } from "./labels.js";

/** @import { IconName } from "../core/dom.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { BookValues } from "./draft.js" */
/** @import { BookForm, BookSchema, FieldMessage } from "./form.js" */

const NONE = -1;
/** @type {BookValues} */
const DEFAULT_SECTION = { kind: "cardoku", level: "easy", count: 4 };

/** The places that a section's puzzles can come from, and the keys that each starts with. */
const SOURCES = {
  generated: { label: "New", keys: {} },
  library: { label: "Ready-made", keys: { library: "1-10" } },
  from: { label: "From a file", keys: { from: "" } },
};

export class SectionList {
  #list = h("ol", { class: "sections" });
  #messages = h("div", { class: "messages" });
  #undo = h("p", { class: "undo", role: "status" });
  #state = new Store("book:sections", { open: NONE });
  #add = actionButton("plus", "Add a section", () => this.#append());
  /** @type {FieldMessage[]} */
  #fieldMessages = [];
  #dragged = NONE;
  #form;
  #fields;

  /**
   * @param {BookForm} form
   * @param {HTMLElement} extraButton Another button, to go beside Add.
   */
  constructor(form, extraButton) {
    this.#form = form;
    /** @param {() => void} listener */
    const watch = (listener) => {
      form.draft.watch(listener);
      this.#state.watch(listener);
    };
    this.#fields = new SectionFields(form, {
      get: () => this.all[this.#open] ?? {},
      set: (section) => this.#open in this.all && this.#set(this.all.with(this.#open, section)),
      watch,
    });
    this.element = h(
      "div",
      {},
      this.#list,
      this.#messages,
      this.#undo,
      h("div", { class: "pair" }, this.#add, extraButton),
    );
    form.draft.onEdit(() => setChildren(this.#undo));
    watch(() => this.#draw());
  }

  /** @returns {BookValues[]} */
  get all() {
    return this.#form.draft.get("sections") ?? [];
  }

  get #open() {
    return this.#state.values.open;
  }

  /**
   * Show the messages that are about sections.
   * @param {FieldMessage[]} fieldMessages
   * @returns {{label: string, focus: () => void} | undefined} What holds an error.
   */
  showMessages(fieldMessages) {
    this.#fieldMessages = fieldMessages.filter(({ place }) => place[0] === "sections");
    this.#drawMessages();
    if (!this.#fieldMessages[0]?.isError) return undefined;
    const index = this.#fieldMessages[0].place[1];
    if (typeof index !== "number") return { label: "The puzzles", focus: () => this.#add.focus() };
    const focus = () => {
      this.#state.set({ open: index });
      this.#drawMessages()?.focus();
    };
    return { label: `Section ${index + 1}`, focus };
  }

  #drawMessages() {
    const keys = Object.keys(this.#form.schema.section);
    /** @type {(index?: number) => FieldMessage[]} */
    const of = (index) => this.#fieldMessages.filter(({ place }) => place[1] === index);
    /** @type {(fieldMessage: FieldMessage) => HTMLElement} */
    const shown = ({ message, isError }) =>
      notice(rewordForField(message, "sections", keys), isError ? "error" : "warning");
    setChildren(this.#messages, of().map(shown));
    for (const [index, row] of [...this.#list.children].entries()) {
      setChildren(row.children[1], index !== this.#open && of(index).map(shown));
    }
    return this.#fields.showMessages(of(this.#open));
  }

  /** Update the rows. They stay in place and show other sections, so that the focus is never lost. */
  #draw() {
    const { all } = this;
    while (this.#list.children.length < all.length) this.#list.append(this.#row(this.#list.children.length));
    while (this.#list.children.length > all.length) this.#list.lastElementChild?.remove();
    for (const [position, section] of all.entries()) {
      const row = this.#list.children[position];
      const [summary, up, down] = row.querySelectorAll(".section-head button");
      const { name, facts } = summariseSection(section, this.#form.schema);
      const title = this.#form.draft.printedValue("title", section.title);
      const words = [title || name, [title && name, ...facts].filter(Boolean).join(" · ")];
      for (const [index, text] of words.entries()) summary.children[index].textContent = text;
      summary.setAttribute("aria-expanded", String(position === this.#open));
      up.setAttribute("aria-disabled", String(position === 0));
      down.setAttribute("aria-disabled", String(position === all.length - 1));
      if (position === this.#open && !row.contains(this.#fields.element)) row.append(this.#fields.element);
    }
    if (!(this.#open in all)) this.#fields.element.remove();
    this.#drawMessages();
  }

  /**
   * Build a row, with its buttons and its dragging.
   * @param {number} index
   */
  #row(index) {
    /** @type {(name: IconName, label: string, onclick: () => void) => HTMLElement} */
    const button = (name, label, onclick) =>
      h(
        "button",
        { type: "button", class: `button quiet ${name}`, "aria-label": label, title: label, onclick },
        icon(name),
      );
    const onclick = () => this.#state.set({ open: index === this.#open ? NONE : index });
    const head = h(
      "div",
      { class: "section-head", draggable: "true" },
      h("button", { type: "button", class: "summary", onclick }, h("b"), h("span"), icon("pencil")),
      button("up", `Move section ${index + 1} up`, () => this.#move(index, index - 1, ".up")),
      button("down", `Move section ${index + 1} down`, () => this.#move(index, index + 1, ".down")),
      button("cross", `Remove section ${index + 1}`, () => this.#remove(index)),
    );
    head.addEventListener("keydown", (event) => {
      if (!event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      this.#move(index, index + (event.key === "ArrowUp" ? -1 : 1));
    });
    head.addEventListener("dragstart", () => (this.#dragged = index));
    head.addEventListener("dragend", () => (this.#dragged = NONE));
    /** @param {DragEvent} event */
    const ondragover = (event) => {
      if (this.#dragged === NONE) return;
      event.preventDefault();
      if (this.#dragged !== index) this.#move(this.#dragged, (this.#dragged = index));
    };
    head.addEventListener("dragover", ondragover);
    return h("li", {}, head, h("div", { class: "messages" }));
  }

  /** @param {BookValues[]} sections */
  #set(sections) {
    this.#form.draft.setKeys({ sections });
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} [button] The one that has the focus, which goes with its section.
   */
  #move(from, to, button) {
    if (!(to in this.all)) return;
    const order = [...this.all.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
    this.#rearrange(
      order.map((index) => this.all[index]),
      order.indexOf(this.#open),
    );
    this.#focus(to, button);
    announce(`Moved to place ${to + 1} of ${order.length}.`);
  }

  /** @param {number} index */
  #remove(index) {
    const [before, open] = [this.all, this.#open];
    this.#rearrange(before.toSpliced(index, 1), open === index ? NONE : open - Number(open > index));
    const onclick = () => {
      this.#rearrange(before, open);
      this.#focus(index);
    };
    setChildren(
      this.#undo,
      `Section ${index + 1} was removed. `,
      h("button", { type: "button", class: "link", onclick }, "Put it back"),
    );
    this.#focus(Math.min(index, this.all.length - 1));
  }

  /** Add a section with the settings of the last one, and open it. */
  #append() {
    const { kind, level, grid, count } =
      this.all.findLast((section) => section.count && section.kind) ?? DEFAULT_SECTION;
    this.#rearrange([...this.all, { kind, grid, level, count }], this.all.length);
    this.#focus(this.#open);
    this.#fields.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {BookValues[]} sections
   * @param {number} open
   */
  #rearrange(sections, open) {
    this.#fieldMessages = [];
    this.#set(sections);
    this.#state.set({ open });
  }

  /** @param {number} index */
  #focus(index, button = ".summary") {
    const found = this.#list.children[index]?.querySelector(button);
    (found instanceof HTMLElement ? found : this.#add).focus();
  }
}

/**
 * Return where a section's puzzles come from, as a key of `SOURCES`.
 * @param {BookValues} section
 */
function sourceOf(section) {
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
function isRandom(section) {
  return sourceOf(section) === "generated" || /^\s*any\s*$/i.test(section.library ?? "");
}

/**
 * Return a section's source key if it is still empty.
 * @param {BookValues} section
 */
export function emptySourceKey(section) {
  return ["from", "library"].find((name) => section[name] === "");
}

/**
 * Return a section's name and a few facts about it, for its row in the list.
 * @param {BookValues} section
 * @param {BookSchema} schema
 */
function summariseSection(section, { section: keys, grids }) {
  const { kind, grid, library, from, per_page: perPage } = section;
  const count = section.count ?? keys.count.default;
  const size =
    grids[kind]?.sizes.length > 1 &&
    sourceOf(section) === "generated" &&
    keyChoiceLabel("grid", grid ?? grids[kind].usual);
  const facts = isRandom(section)
    ? [
        keyChoiceLabel("level", section.level ?? keys.level.default),
        Number(count) ? formatCount(Number(count), "puzzle") : count,
      ]
    : [from ?? `Numbers ${library}`];
  const name = kind ? [keyChoiceLabel("kind", kind), size].filter(Boolean).join(" ") : "Your own puzzles";
  return { name, facts: [...facts, perPage > 1 && `${perPage} on a page`] };
}

/** The fields of the open section. */
class SectionFields {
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
    const { grids, section: keys } = form.schema;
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
        picker(kind, labelledChoices("kind", keys.kind.choices)),
      ),
      this.#field("library", (open) => sourceOf(open) === "library"),
      this.#field("from", (open) => sourceOf(open) === "from"),
      this.#field("level", isRandom),
      this.#field(
        "grid",
        (open) => sourceOf(open) === "generated" && grids[open.kind]?.sizes.length > 1,
        picker(grid, labelledChoices("grid", sizes)),
      ),
      fieldPair(this.#field("count", isRandom), this.#field("per_page")),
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
   * Show messages at their fields, and clear the other fields.
   * @param {FieldMessage[]} fieldMessages The open section's.
   * @returns {Field | undefined} The field that holds an error.
   */
  showMessages(fieldMessages) {
    const keys = [...this.#fields.keys(), ...Object.keys(this.#form.schema.book)];
    const names = fieldMessages.map((fieldMessage) => this.#keyForMessage(fieldMessage));
    for (const [name, field] of this.#fields) {
      const messages = fieldMessages.flatMap(({ message }, index) =>
        names[index] === name ? rewordForField(message, name, keys) : [],
      );
      field.showMessages(
        fieldMessages[0]?.isError ? messages[0] : null,
        fieldMessages[0]?.isError ? [] : messages,
      );
    }
    return fieldMessages[0]?.isError ? this.#fields.get(names[0]) : undefined;
  }

  /**
   * Choose the key for a message: the one on its line, or else the first that it mentions, or else the one
   * that picks the puzzles.
   * @param {FieldMessage} fieldMessage
   */
  #keyForMessage({ place, message }) {
    const mentioned = [...message.matchAll(/'(\w+)'/g)].map(([, name]) => name);
    const candidates = [String(place[2]), ...mentioned, "from", "library", "count", "title"];
    return candidates.find((name) => this.#fields.get(name)?.element.hidden === false) ?? "";
  }

  /**
   * Build the field for one of a section's keys.
   * @param {string} name
   * @param {(section: BookValues) => boolean} [applies] It is shown anyway if the section has it.
   * @param {HTMLElement} [control]
   */
  #field(name, applies = () => true, control) {
    const { schema, draft } = this.#form;
    const { label, help } =
      name === "title" ? { label: "Heading of its chapter", help: "" } : keyLabels(name);
    const field = new Field(
      label,
      control ?? keyControl(schema.section[name], this.#bind(name), draft),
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
      get: () => this.#form.draft.printedValue(name, this.#section.get()[name]),
      // An emptied source is still the section's source.
      set: (value) => this.#change({ [name]: value ?? (name in SOURCES ? "" : undefined) }),
      watch: this.#section.watch,
    };
  }

  /** @param {BookValues} changes */
  #change(changes) {
    const before = this.#section.get();
    const after = { ...before, ...changes };
    const idle = isRandom(before) && !isRandom(after) && { level: undefined, count: undefined };
    this.#section.set({ ...after, ...idle });
  }

  /** @param {keyof typeof SOURCES} source */
  #setSource(source) {
    const { kind = this.#form.schema.section.kind.choices[0], title, per_page, from } = this.#section.get();
    this.#section.set({
      title,
      kind: source === "from" ? undefined : kind,
      ...SOURCES[source].keys,
      per_page,
    });
    if (from) this.#form.draft.removeUnusedUpload(from);
  }
}

/**
 * @param {string} name
 * @param {(string | number)[]} values
 */
function labelledChoices(name, values) {
  return values.map((value) => ({ value, label: keyChoiceLabel(name, value) }));
}
