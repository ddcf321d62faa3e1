/** The fields for a book's cover, its binding and its pages. */

import { menu, picker, withUsual } from "../parts/controls.js";
import { swatches } from "../parts/swatches.js";
import { thumbnail } from "../parts/thumbnails.js";
import { pair } from "../parts/workbench.js";
import { samplePuzzle } from "../screens/samples.js";
import { fill, h } from "../shell/dom.js";
import { asWords } from "../shell/wording.js";
import { choiceControl } from "./controls.js";
import { coverPicture } from "./starting.js";
import { BINDINGS } from "./wording.js";

/** @import { Catalogue } from "../shell/types.js" */
/** @import { BookForm } from "./form.js" */

/**
 * @param {BookForm} form
 * @param {string} name
 */
function orDefault({ draft, declared }, name) {
  return { ...draft.bind(name), get: () => draft.get(name) ?? declared.book[name].default };
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
export function coverFields(form, { inks }) {
  const { draft, declared } = form;
  const designs = declared.book.cover.choices.map((name) => ({
    value: name,
    label: asWords(name),
    picture: coverPicture("booklet", declared.starters.booklet.puzzles, name),
  }));
  const control = picker(orDefault(form, "cover"), designs, { look: "thumbnails" });
  control.style.setProperty("--columns", String(designs.length));
  let picture = draft.get("cover_picture");
  draft.onEdit(() => {
    const removed = picture && !draft.get("cover_picture");
    picture = draft.get("cover_picture");
    if (removed) draft.setKeys({ cover_picture_fills: undefined, cover_text: undefined });
  });
  return [
    form.field("cover", { control }),
    form.field("cover_colour", { control: swatches(draft.bind("cover_colour"), inks) }),
    form.field("cover_picture"),
    form.field("cover_picture_fills", { when: () => draft.get("cover_picture") }),
    form.field("cover_text", { when: () => (draft.get("cover_picture_fills") ?? "frame") !== "frame" }),
  ];
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
export function bindingFields(form, { printer }) {
  const { draft, declared } = form;
  const tiles = Object.entries(declared.bindings).map(([value, { title }]) => ({
    value,
    ...(BINDINGS[value] ?? { label: asWords(title) }),
  }));
  const chosen = {
    ...orDefault(form, "binding"),
    /** @param {string} binding */
    set(binding) {
      const idle = declared.bindings[binding].idle.map((name) => [name, undefined]);
      draft.setKeys({ binding, ...Object.fromEntries(idle) });
    },
  };
  const paper = choiceControl(declared.book.paper, draft.bind("paper"), `Usual (${printer.paper})`);
  const page = choiceControl(declared.book.page, draft.bind("page"), "Usual");
  const help = h("span");
  const folding = "The sheets are shown as they print, so the pages come in order only when folded.";
  draft.watch(() => fill(help, form.binding?.folded && folding));
  return [
    form.field("binding", {
      help,
      label: "How it is held together",
      control: picker(chosen, tiles, { look: "tiles" }),
    }),
    pair(form.field("page", { control: page }), form.field("paper", { control: paper })),
    form.field("stock"),
    form.field("sheets"),
    form.field("fillable", { help: "To solve in a PDF viewer." }),
  ];
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
export function themeField(form, { themes }) {
  const choices = themes.map(({ name, description }) => ({
    value: name,
    label: asWords(name),
    note: description,
    picture: thumbnail(samplePuzzle("cardoku", { theme: name })),
  }));
  const control = picker(orDefault(form, "theme"), choices, { look: "thumbnails" });
  control.classList.add("in-threes");
  return form.field("theme", { control });
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
export function languageField(form, { languages }) {
  const choices = languages.map(({ name, title }) => ({ value: name, label: title }));
  return form.field("language", {
    control: menu(withUsual(form.draft.bind("language"), form.declared.book.language.default), choices),
  });
}
