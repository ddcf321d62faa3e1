/** The fields that say which pages a book has besides its puzzles, each with its count of pages. */

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { Field, picker } from "../forms/controls.js";
import { bindChoice, labelledChoices } from "../forms/form.js";
import { entriesOf } from "./draft.js";
import { keyLabel } from "./labels.js";
import { pagesText } from "./page-counts.js";
import { SectionList } from "./sections.js";

/** @import { Binding } from "../core/store.js" */
/** @import { BookBuilder } from "./builder.js" */

/**
 * Build a label with the book's length, and its binding's limit once that is near.
 * @param {BookBuilder} builder
 */
export function lengthLabel({ counts, keys }) {
  const label = counts.label((parts) => {
    const [count, most] = [Object.values(parts).reduce((sum, pages) => sum + pages), keys.binding?.most];
    label.classList.toggle("too-long", count > most);
    return count > most / 2
      ? t("{count} pages in all, of at most {most}", { count, most })
      : t("{count} pages in all", { count });
  });
  label.classList.add("book-size");
  return label;
}

/**
 * @param {BookBuilder} builder
 * @param {string} [usual] The choice of a book that makes none.
 */
export function lessonsField({ counts, form, keys }, usual) {
  const spec = form.describe("lessons");
  const control = spec && picker(bindChoice(keys, "lessons", usual), labelledChoices(spec));
  return counts.beside(form.field("lessons", { control }), "lessons");
}

/**
 * Build the field with a box for each level. A book has hints for all of them, for none, or for a list.
 * @param {BookBuilder} builder
 */
export function hintsField({ counts, form, keys }) {
  const level = keys.declared.get("sections")?.fields.find(({ name }) => name === "level");
  const levels = level?.choices.filter((name) => name !== "mixed") ?? [];
  const hints = keys.bind("hints");
  /** @type {Binding} */
  const binding = {
    ...hints,
    get() {
      const named = entriesOf(hints.get()).map((name) => name.toLowerCase());
      return ["true", "all"].includes(named[0]) ? levels : levels.filter((name) => named.includes(name));
    },
    set(ticked = []) {
      const chosen = levels.filter((name) => ticked.includes(name));
      hints.set(chosen.length === levels.length || (chosen.length > 0 && chosen));
    },
  };
  const control = picker(binding, labelledChoices({ name: "level", choices: levels }), { several: true });
  return counts.beside(form.field("hints", { control }), "hints");
}

/**
 * Build the lists of the user's own pages at the front and at the back.
 * @param {BookBuilder} builder
 */
export function ownPagesFields({ counts, form, keys }) {
  const lists = ["front", "back"].map((name) => {
    const list = form.add(new SectionList(keys, name));
    list.classList.add("group");
    return new Field(keyLabel(name), list).element;
  });
  const count = counts.label(({ own }) =>
    own ? t("Your own pages and words: {pages}", { pages: pagesText(own) }) : "",
  );
  return [...lists, h("p", { class: "own-pages" }, count)];
}
