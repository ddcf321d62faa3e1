/** The list of a book's sections: adding, removing and ordering them, with one open at a time. */

import { notice } from "../parts/field.js";
import { announce, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { Store } from "../shell/store.js";
import { SectionFields, summaryOf } from "./section-fields.js";
import { atField } from "./wording.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Keys } from "./draft.js" */
/** @import { BookForm, Remark } from "./form.js" */

const NONE = -1;
/** @type {Keys} */
const FIRST = { kind: "cardoku", level: "easy", count: 4 };

export class Sections {
  #list = h("ol", { class: "sections" });
  #messages = h("div", { class: "messages" });
  #undo = h("p", { class: "undo", role: "status" });
  #state = new Store("book:sections", { open: NONE });
  #add = h(
    "button",
    { type: "button", class: "button", onclick: () => this.#append() },
    icon("plus"),
    "Add a section",
  );
  /** @type {Remark[]} */
  #remarks = [];
  #dragged = NONE;
  #form;
  #fields;

  /**
   * @param {BookForm} form
   * @param {HTMLElement} beside Another button, to go beside Add.
   */
  constructor(form, beside) {
    this.#form = form;
    /** @param {() => void} view */
    const watch = (view) => {
      form.draft.watch(view);
      this.#state.watch(view);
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
      h("div", { class: "pair" }, this.#add, beside),
    );
    form.draft.onEdit(() => fill(this.#undo));
    watch(() => this.#show());
  }

  /** @returns {Keys[]} */
  get all() {
    return this.#form.draft.get("sections") ?? [];
  }

  get #open() {
    return this.#state.values.open;
  }

  /**
   * Show the remarks that are about sections.
   * @param {Remark[]} remarks
   * @returns {{label: string, focus: () => void} | undefined} What holds an error.
   */
  explain(remarks) {
    this.#remarks = remarks.filter(({ place }) => place[0] === "sections");
    this.#showRemarks();
    if (!this.#remarks[0]?.wrong) return undefined;
    const at = this.#remarks[0].place[1];
    if (typeof at !== "number") return { label: "The puzzles", focus: () => this.#add.focus() };
    const focus = () => {
      this.#state.set({ open: at });
      this.#showRemarks()?.focus();
    };
    return { label: `Section ${at + 1}`, focus };
  }

  #showRemarks() {
    const keys = Object.keys(this.#form.declared.section);
    /** @type {(at?: number) => Remark[]} */
    const of = (at) => this.#remarks.filter(({ place }) => place[1] === at);
    /** @type {(remark: Remark) => HTMLElement} */
    const shown = ({ message, wrong }) =>
      notice(atField(message, "sections", keys), wrong ? "error" : "warning");
    fill(this.#messages, of().map(shown));
    for (const [at, row] of [...this.#list.children].entries()) {
      fill(row.children[1], at !== this.#open && of(at).map(shown));
    }
    return this.#fields.explain(of(this.#open));
  }

  /** Rows stay where they are and show other sections, so that the focus is never lost. */
  #show() {
    const { all } = this;
    while (this.#list.children.length < all.length) this.#list.append(this.#row(this.#list.children.length));
    while (this.#list.children.length > all.length) this.#list.lastElementChild?.remove();
    for (const [at, section] of all.entries()) {
      const row = this.#list.children[at];
      const [summary, up, down] = row.querySelectorAll(".section-head button");
      const { name, facts } = summaryOf(section, this.#form.declared);
      const title = this.#form.draft.spoken("title", section.title);
      const words = [title || name, [title && name, ...facts].filter(Boolean).join(" · ")];
      for (const [index, text] of words.entries()) summary.children[index].textContent = text;
      summary.setAttribute("aria-expanded", String(at === this.#open));
      up.setAttribute("aria-disabled", String(at === 0));
      down.setAttribute("aria-disabled", String(at === all.length - 1));
      if (at === this.#open && !row.contains(this.#fields.element)) row.append(this.#fields.element);
    }
    if (!(this.#open in all)) this.#fields.element.remove();
    this.#showRemarks();
  }

  /** @param {number} at */
  #row(at) {
    /** @type {(name: IconName, label: string, onclick: () => void) => HTMLElement} */
    const button = (name, label, onclick) =>
      h(
        "button",
        { type: "button", class: `button quiet ${name}`, "aria-label": label, title: label, onclick },
        icon(name),
      );
    const onclick = () => this.#state.set({ open: at === this.#open ? NONE : at });
    const head = h(
      "div",
      { class: "section-head", draggable: "true" },
      h("button", { type: "button", class: "summary", onclick }, h("b"), h("span"), icon("pencil")),
      button("up", `Move section ${at + 1} up`, () => this.#move(at, at - 1, ".up")),
      button("down", `Move section ${at + 1} down`, () => this.#move(at, at + 1, ".down")),
      button("cross", `Remove section ${at + 1}`, () => this.#remove(at)),
    );
    head.addEventListener("keydown", (event) => {
      if (!event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      this.#move(at, at + (event.key === "ArrowUp" ? -1 : 1));
    });
    head.addEventListener("dragstart", () => (this.#dragged = at));
    head.addEventListener("dragend", () => (this.#dragged = NONE));
    /** @param {DragEvent} event */
    const ondragover = (event) => {
      if (this.#dragged === NONE) return;
      event.preventDefault();
      if (this.#dragged !== at) this.#move(this.#dragged, (this.#dragged = at));
    };
    head.addEventListener("dragover", ondragover);
    return h("li", {}, head, h("div", { class: "messages" }));
  }

  /** @param {Keys[]} sections */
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
      order.map((at) => this.all[at]),
      order.indexOf(this.#open),
    );
    this.#focus(to, button);
    announce(`Moved to place ${to + 1} of ${order.length}.`);
  }

  /** @param {number} at */
  #remove(at) {
    const [before, open] = [this.all, this.#open];
    this.#rearrange(before.toSpliced(at, 1), open === at ? NONE : open - Number(open > at));
    const onclick = () => {
      this.#rearrange(before, open);
      this.#focus(at);
    };
    fill(
      this.#undo,
      `Section ${at + 1} was removed. `,
      h("button", { type: "button", class: "link", onclick }, "Put it back"),
    );
    this.#focus(Math.min(at, this.all.length - 1));
  }

  /** A new section carries on from the last. */
  #append() {
    const { kind, level, grid, count } =
      this.all.findLast((section) => section.count && section.kind) ?? FIRST;
    this.#rearrange([...this.all, { kind, grid, level, count }], this.all.length);
    this.#focus(this.#open);
    this.#fields.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Keys[]} sections
   * @param {number} open
   */
  #rearrange(sections, open) {
    this.#remarks = [];
    this.#set(sections);
    this.#state.set({ open });
  }

  /** @param {number} at */
  #focus(at, button = ".summary") {
    const found = this.#list.children[at]?.querySelector(button);
    (found instanceof HTMLElement ? found : this.#add).focus();
  }
}
