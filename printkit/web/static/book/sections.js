/** A list of a book's sections, or of its own pages, to add to, remove and reorder. The open one shows its fields. */

import { actionButton, announce, h, icon, setAttribute, setChildren } from "../core/dom.js";
import { Store } from "../core/store.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { entryLabel, keyChoiceLabel, keyLabel, removalStep } from "./labels.js";
import { gameTitle, isOwn, isRandom, sectionFields, SectionKeys, sourceOf } from "./section-keys.js";

/** @import { AppError } from "../core/api.js" */
/** @import { IconName } from "../core/dom.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Notice } from "../core/types.js" */
/** @import { ErrorHolder } from "../forms/form.js" */
/** @import { BookValues } from "./draft.js" */
/** @import { BookKeys } from "./keys.js" */

const NONE = -1;
/** @type {BookValues} */
const DEFAULT_SECTION = { kind: "cardoku", level: "easy", count: 4 };

/**
 * @typedef {object} ListSetup
 * @property {Pick<Binding, "get" | "set">} [entries] If they are not just the value of its key.
 * @property {string[]} [symbols] Those of a class's groups, which makes it a list of groups.
 * @property {HTMLElement} [extraButton]
 */

/** The part of a book's form that holds its `sections`, or its pages at the `front` or the `back`. */
export class SectionList {
  #list = h("ol", { class: "sections" });
  #messages = h("div", { class: "messages" });
  /** @type {AppError | null} */
  #error = null;
  /** @type {Notice[]} */
  #warnings = [];
  #dragged = NONE;
  #book;
  #entries;
  #symbols;
  #state;
  #add;
  #form;
  #fields;

  /**
   * @param {BookKeys} book
   * @param {string} name Its key.
   * @param {ListSetup} [setup]
   */
  constructor(book, name, { entries = book.bind(name), symbols = [], extraButton } = {}) {
    this.name = name;
    this.#book = book;
    this.#entries = entries;
    this.#symbols = symbols;
    this.#state = new Store(`book:${name} ${book.draft.project.viewKey}`, {
      open: NONE,
    });
    const addPages = actionButton("plus", t("Add pages of your own"), () => this.#append({ text: "" }));
    const addPuzzles = actionButton("plus", symbols.length ? t("Add a group") : t("Add a section"), () =>
      this.#append(this.#likeTheLast()),
    );
    const buttons = name === "sections" ? [addPuzzles, extraButton, !symbols.length && addPages] : [addPages];
    this.#add = name === "sections" ? addPuzzles : addPages;
    /** @param {() => void} listener */
    const watch = (listener) => {
      book.draft.watch(listener);
      this.#state.watch(listener);
    };
    const keys = new SectionKeys(book, name, {
      get: () => this.all[this.#open] ?? {},
      set: (section) => this.#open in this.all && entries.set(this.all.with(this.#open, section)),
      watch,
    });
    this.#form = new Form(keys);
    this.#fields = sectionFields(this.#form, symbols, () => this.#symbolOf(this.#open));
    this.element = h("div", {}, this.#list, this.#messages, h("div", { class: "list-buttons" }, buttons));
    watch(() => this.#draw());
  }

  /** @returns {BookValues[]} */
  get all() {
    // A file's name alone stands for its pages.
    return [this.#entries.get() ?? []]
      .flat()
      .map((entry) => (typeof entry === "string" ? { file: entry } : entry));
  }

  /** @param {number} index */
  #labelOf(index) {
    return entryLabel(this.name, index, this.#symbols.length > 0);
  }

  /**
   * Return a group's symbol. Those that name none get the spare ones in turn.
   * @param {number} index
   * @returns {string | undefined}
   */
  #symbolOf(index) {
    const { all } = this;
    if (!(index in all) || isOwn(all[index])) return undefined;
    const spare = this.#symbols.filter((symbol) => !all.some((group) => group.symbol === symbol));
    return (
      all[index].symbol ?? spare[all.slice(0, index).filter((group) => !group.symbol && !isOwn(group)).length]
    );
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
    if (index === undefined)
      return {
        label: keyLabel(this.name, this.#book.draft.isClass),
        element,
        focus: () => this.#add.focus(),
      };
    const focus = () => {
      this.#state.set({ open: index });
      this.#drawMessages()?.focus();
    };
    return { label: this.#labelOf(index), element, focus };
  }

  /**
   * Return the number of the section that a notice is about, if it is about one.
   * @param {Notice} notice
   */
  #sectionOf(notice) {
    const index = notice.path?.[1];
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
        error && noticeBox(this.#book.textFor(error.notice), "error"),
        ...warnings.map((warning) => noticeBox(this.#book.textFor(warning), "warning")),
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
      setAttribute(summary, "data-mark", this.#symbolOf(position) ?? String(position + 1));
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
    const item = this.#labelOf(index);
    const onclick = () => this.#state.set({ open: index === this.#open ? NONE : index });
    const head = h(
      "div",
      { class: "section-head", draggable: "true" },
      h("button", { type: "button", class: "summary", onclick }, h("b"), h("span"), icon("pencil")),
      button("up", t("Move up: {item}", { item }), () => this.#move(index, index - 1, ".up")),
      button("down", t("Move down: {item}", { item }), () => this.#move(index, index + 1, ".down")),
      button("cross", t("Remove: {item}", { item }), () => this.#remove(index)),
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
    announce(t("Moved to place {place} of {total}.", { place: to + 1, total: order.length }));
  }

  /** @param {number} index */
  #remove(index) {
    const [before, open] = [this.all, this.#open];
    this.#book.draft.project.asStep(removalStep(this.name, index, this.#symbols.length > 0), () =>
      this.#rearrange(before.toSpliced(index, 1), open === index ? NONE : open - Number(open > index)),
    );
    this.#focus(Math.min(index, this.all.length - 1));
  }

  /** Return a section of new puzzles or deals with the settings of the last one. */
  #likeTheLast() {
    const { kind, game, level, grid, count } =
      this.all.findLast((section) => sourceOf(section) === "generated") ?? DEFAULT_SECTION;
    return { kind, game, grid, level, count };
  }

  /**
   * Add a section, and open it.
   * @param {BookValues} section
   */
  #append(section) {
    this.#rearrange([...this.all, section], this.all.length);
    this.#focus(this.#open);
    this.#fields.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {BookValues[]} sections
   * @param {number} open
   */
  #rearrange(sections, open) {
    [this.#error, this.#warnings] = [null, []];
    this.#entries.set(sections.length || this.name === "sections" ? sections : undefined);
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
function summariseSection(section, keys) {
  const { kind, game, grid, library, number, from, file, text, copies, per_page: perPage } = section;
  if (isOwn(section)) return { name: t("Your own pages"), facts: [file ?? text] };
  const { grids } = keys.catalogue;
  const size =
    grids[kind]?.sizes.length > 1 &&
    sourceOf(section) === "generated" &&
    keyChoiceLabel("grid", grid ?? grids[kind].usual);
  const puzzles = kind
    ? [keyChoiceLabel("kind", kind), size].filter(Boolean).join(" ")
    : t("Your own puzzles");
  const level = section.level ?? (!game && keys.declared.get("level")?.default);
  const facts = isRandom(section)
    ? [level && keyChoiceLabel("level", level), describeCount(section, keys)]
    : [from ?? t("Numbers {numbers}", { numbers: String(library ?? number) })];
  return {
    name: game ? gameTitle(game, keys.catalogue) : puzzles,
    facts: [
      ...facts,
      perPage > 1 && t("{count} on a page", { count: perPage }),
      keys.isGroup && t({ one: "{count} copy", other: "{count} copies" }, { count: Number(copies) || 1 }),
    ],
  };
}

/**
 * Say how many puzzles or deals a section has. What is no number is given as it was typed.
 * @param {BookValues} section
 * @param {SectionKeys} keys
 */
function describeCount(section, keys) {
  const count = Number(section.count ?? keys.usualCount(section));
  if (!count) return section.count;
  if (keys.isGroup) return count > 1 && t("{count} a day", { count });
  return section.game
    ? t({ one: "{count} deal", other: "{count} deals" }, { count })
    : t({ one: "{count} puzzle", other: "{count} puzzles" }, { count });
}
