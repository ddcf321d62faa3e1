/** The list of a book's sections, to add, remove and reorder. The open one shows its fields. */

import { actionButton, announce, h, icon, setChildren } from "../core/dom.js";
import { formatCount } from "../core/labels.js";
import { Store } from "../core/store.js";
import { noticeBox } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { keyChoiceLabel } from "./labels.js";
import { isRandom, sectionFields, SectionKeys, sourceOf } from "./section-keys.js";

/** @import { AppError } from "../core/api.js" */
/** @import { IconName } from "../core/dom.js" */
/** @import { Notice } from "../core/types.js" */
/** @import { ErrorHolder } from "../forms/form.js" */
/** @import { BookValues } from "./draft.js" */
/** @import { BookKeys } from "./keys.js" */

const NONE = -1;
/** @type {BookValues} */
const DEFAULT_SECTION = { kind: "cardoku", level: "easy", count: 4 };

/** The part of a book's form that holds its `sections`. */
export class SectionList {
  name = "sections";
  #list = h("ol", { class: "sections" });
  #messages = h("div", { class: "messages" });
  #state = new Store("book:sections", { open: NONE });
  #add = actionButton("plus", "Add a section", () => this.#append());
  /** @type {AppError | null} */
  #error = null;
  /** @type {Notice[]} */
  #warnings = [];
  #dragged = NONE;
  #book;
  #form;
  #fields;

  /**
   * @param {BookKeys} book
   * @param {HTMLElement} extraButton Another button, to go beside Add.
   */
  constructor(book, extraButton) {
    this.#book = book;
    /** @param {() => void} listener */
    const watch = (listener) => {
      book.draft.watch(listener);
      this.#state.watch(listener);
    };
    const keys = new SectionKeys(book, {
      get: () => this.all[this.#open] ?? {},
      set: (section) => this.#open in this.all && this.#set(this.all.with(this.#open, section)),
      watch,
    });
    this.#form = new Form(keys);
    this.#fields = sectionFields(this.#form);
    this.element = h(
      "div",
      {},
      this.#list,
      this.#messages,
      h("div", { class: "pair" }, this.#add, extraButton),
    );
    watch(() => this.#draw());
  }

  /** @returns {BookValues[]} */
  get all() {
    return this.#book.draft.get("sections") ?? [];
  }

  get #open() {
    return this.#state.values.open;
  }

  /**
   * Show an error and warnings at their sections.
   * @param {AppError | null} error
   * @param {Notice[]} warnings
   * @returns {ErrorHolder | undefined}
   */
  showMessages(error, warnings) {
    [this.#error, this.#warnings] = [error, warnings];
    this.#drawMessages();
    if (!error) return undefined;
    const [{ element }, index] = [this, this.#sectionOf(error.notice)];
    if (index === undefined) return { label: "The puzzles", element, focus: () => this.#add.focus() };
    const focus = () => {
      this.#state.set({ open: index });
      this.#drawMessages()?.focus();
    };
    return { label: `Section ${index + 1}`, element, focus };
  }

  /**
   * Return the number of the section that a notice is about, if it is about one.
   * @param {Notice} notice
   */
  #sectionOf(notice) {
    const index = this.#book.pathOf(notice)[1];
    return typeof index === "number" ? index : undefined;
  }

  /** Show each message under the list, in its section's row, or at a field of the open section. */
  #drawMessages() {
    /** @type {(index?: number) => [AppError | null, Notice[]]} */
    const messagesOf = (index) => [
      this.#error && this.#sectionOf(this.#error.notice) === index ? this.#error : null,
      this.#warnings.filter((warning) => this.#sectionOf(warning) === index),
    ];
    /** @param {number} [index] */
    const boxes = (index) => {
      const [error, warnings] = messagesOf(index);
      return [
        error && noticeBox(this.#book.textFor(error.notice, this.name), "error"),
        ...warnings.map((warning) => noticeBox(this.#book.textFor(warning, this.name), "warning")),
      ];
    };
    setChildren(this.#messages, boxes());
    for (const [index, row] of [...this.#list.children].entries()) {
      setChildren(row.children[1], index !== this.#open && boxes(index));
    }
    return this.#form.showMessages(...messagesOf(this.#open));
  }

  /** Update the rows. They stay in place and show other sections, so that the focus is never lost. */
  #draw() {
    const { all } = this;
    while (this.#list.children.length < all.length) this.#list.append(this.#row(this.#list.children.length));
    while (this.#list.children.length > all.length) this.#list.lastElementChild?.remove();
    for (const [position, section] of all.entries()) {
      const row = this.#list.children[position];
      const [summary, up, down] = row.querySelectorAll(".section-head button");
      const { name, facts } = summariseSection(section, this.#form.state);
      const title = this.#book.draft.printedValue("title", section.title);
      const words = [title || name, [title && name, ...facts].filter(Boolean).join(" · ")];
      for (const [index, text] of words.entries()) summary.children[index].textContent = text;
      summary.setAttribute("aria-expanded", String(position === this.#open));
      up.setAttribute("aria-disabled", String(position === 0));
      down.setAttribute("aria-disabled", String(position === all.length - 1));
      if (position === this.#open && !row.contains(this.#fields)) row.append(this.#fields);
    }
    if (!(this.#open in all)) this.#fields.remove();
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
    this.#book.draft.setKeys({ sections });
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
    this.#book.draft.project.asStep("A section was removed.", () =>
      this.#rearrange(before.toSpliced(index, 1), open === index ? NONE : open - Number(open > index)),
    );
    this.#focus(Math.min(index, this.all.length - 1));
  }

  /** Add a section with the settings of the last one, and open it. */
  #append() {
    const { kind, level, grid, count } =
      this.all.findLast((section) => section.count && section.kind) ?? DEFAULT_SECTION;
    this.#rearrange([...this.all, { kind, grid, level, count }], this.all.length);
    this.#focus(this.#open);
    this.#fields.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {BookValues[]} sections
   * @param {number} open
   */
  #rearrange(sections, open) {
    [this.#error, this.#warnings] = [null, []];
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
 * Return a section's name and a few facts about it, for its row in the list.
 * @param {BookValues} section
 * @param {SectionKeys} keys
 */
function summariseSection(section, { declared, catalogue: { grids } }) {
  const { kind, grid, library, from, per_page: perPage } = section;
  const count = section.count ?? declared.get("count")?.default;
  const size =
    grids[kind]?.sizes.length > 1 &&
    sourceOf(section) === "generated" &&
    keyChoiceLabel("grid", grid ?? grids[kind].usual);
  const facts = isRandom(section)
    ? [
        keyChoiceLabel("level", section.level ?? declared.get("level")?.default),
        Number(count) ? formatCount(Number(count), "puzzle") : count,
      ]
    : [from ?? `Numbers ${library}`];
  const name = kind ? [keyChoiceLabel("kind", kind), size].filter(Boolean).join(" ") : "Your own puzzles";
  return { name, facts: [...facts, perPage > 1 && `${perPage} on a page`] };
}
