/** The book screen, with its fields for the starter, the cover, the binding and the pages. */

import { callServer, toAppError, upload } from "../core/api.js";
import { actionButton, announce, h, icon, loadStyles, setChildren } from "../core/dom.js";
import { formatCount, toLabel } from "../core/labels.js";
import { collapsible, Field, notice, picker, selectBox, swatches, withDefault } from "../forms/controls.js";
import { themePicker } from "../forms/design-fields.js";
import { baseName, dropZone, endsWithAny, saveButton, YAML_ENDINGS } from "../forms/files.js";
import { Form } from "../forms/form.js";
import { FormState } from "../forms/state.js";
import { Preview } from "../preview/preview.js";
import { sampleBook, samplePuzzle, thumbnail } from "../preview/thumbnails.js";
import { fieldPair, printScreen, section } from "../screens/print-screen.js";
import { newSeed } from "../screens/puzzles.js";
import { BookDraft } from "./draft.js";
import { BookForm, choiceControl } from "./form.js";
import { BINDING_LABELS, TEXT_KEYS } from "./labels.js";
import { SectionList } from "./sections.js";
import { IncompleteBookError, syncYaml } from "./sync-yaml.js";

/** @import { Context } from "../core/router.js" */
/** @import { Catalogue, Job } from "../core/types.js" */
/** @import { Book } from "./draft.js" */
/** @import { BookSchema } from "./form.js" */

const COVER_KEYS = [
  "title",
  "subtitle",
  "author",
  "binding",
  "cover",
  "cover_colour",
  "cover_picture",
  "cover_picture_fills",
  "cover_text",
];

/**
 * Create the form state for the options that are not keys of the book, such as how to print the backs.
 * @param {Catalogue} catalogue
 * @param {BookSchema} schema
 * @param {(option: string) => boolean} applies
 */
function printingOptions(catalogue, schema, applies) {
  const taken = catalogue.makers.book.options.filter(
    ({ name }) => name in schema.book || ["book", "show_boxes"].includes(name),
  );
  return new FormState(catalogue, {
    key: "book",
    makers: ["book"],
    fixed: Object.fromEntries(taken.map(({ name }) => [name, null])),
    applies,
  });
}

/**
 * Count the book's own pages. A folded sheet has two on each side.
 * @param {Job} job
 * @param {BookForm} form
 */
function pageCount({ documents }, { binding }) {
  const sides = documents.reduce((sum, { part, pages }) => sum + (part === "cover" ? 0 : pages), 0);
  return sides * (binding?.folded ? 2 : 1);
}

/** @param {Context} context */
export async function bookScreen({ catalogue, signal }) {
  /** @type {[BookSchema, unknown]} */
  const [schema] = await Promise.all([
    callServer("api/books/form", {}, { signal }),
    loadStyles(new URL("book.css", import.meta.url)),
  ]);
  const state = printingOptions(catalogue, schema, (option) => !state.get("idle")?.includes(option));
  const draft = new BookDraft((starter) => ({
    language: state.get("language"),
    paper: schema.bindings[schema.starters[starter].binding].idle.includes("paper")
      ? undefined
      : state.get("paper"),
  }));
  await draft.writeYaml(signal).catch(toAppError);
  const form = new BookForm(schema, draft, new Form(state));
  draft.watch(() => state.bind("idle").set(form.binding?.idle));

  const shuffle = actionButton("shuffle", "New puzzles", () => draft.setKeys({ seed: newSeed() }));
  const sections = new SectionList(form, shuffle);
  const openBook = openBookField(form);
  const size = h("span", { class: "book-size" });

  const preview = new Preview({
    key: "book",
    signal,
    showMessages(error, warnings) {
      const isOptionError = error?.option && state.declared.has(error.option);
      const fieldMessages =
        error instanceof IncompleteBookError
          ? [error.fieldMessage]
          : form.locateMessages(isOptionError ? null : error, warnings);
      const errorFields = [
        form.showMessages(fieldMessages),
        sections.showMessages(fieldMessages),
        form.optionsForm.showMessages(isOptionError ? error : null, warnings),
      ];
      return fieldMessages[0]?.place[0] === "files" ? openBook : errorFields.find(Boolean);
    },
    onJob(job) {
      const pages = pageCount(job, form);
      const most = form.binding?.most;
      setChildren(
        size,
        formatCount(pages, "page"),
        pages > most / 2 && `, of at most ${most.toLocaleString("en")}`,
      );
      const cover = JSON.stringify([draft.id, ...COVER_KEYS.map((name) => draft.get(name))]);
      const part = job.documents.find((each) => each.part === "cover")?.part ?? "";
      // After a reload, the page in view stays in view.
      if (cover !== state.get("cover shown")) preview.viewer.goTo(part, 1);
      state.bind("cover shown").set(cover);
    },
  });

  preview.extras.append(saveButton("Save to edit later", syncYaml(draft, state, preview, signal)));

  const puzzles = section("The puzzles", "hearts", sections.element, form.field("hints"));
  puzzles.firstElementChild?.append(size);
  const screen = printScreen(
    {
      title: "A puzzle book",
      lead: "With a cover, lessons and solutions. Bind it at home, or have it printed.",
      preview,
    },
    starterField(form, catalogue),
    openBook.element,
    form.field("title"),
    form.field("subtitle"),
    fieldPair(form.field("author"), languageField(form, catalogue)),
    collapsible(
      "More words: back cover, dedication…",
      TEXT_KEYS.filter((name) => !COVER_KEYS.includes(name)).map((name) => form.field(name)),
    ),
    puzzles,
    section("The cover", "spades", coverFields(form, catalogue)),
    section("The binding", "diamonds", bindingFields(form, catalogue)),
    section("The pages", "clubs", bookThemeField(form, catalogue), form.field("font")),
    form.more(resetButton(draft)),
  );
  screen.element.classList.add("book");
  return screen;
}

/**
 * Build a thumbnail of a sample book's cover.
 * @param {string} starter
 * @param {number} count
 * @param {string} [cover]
 */
function coverThumbnail(starter, count, cover) {
  return thumbnail(sampleBook(starter, count, cover), { width: 200 });
}

/**
 * Build the field for choosing a starter, or a file that was opened earlier.
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
function starterField({ draft, schema }, catalogue) {
  const binding = {
    get: () => draft.id,
    /** @param {string} id */
    set: (id) =>
      draft
        .switchTo(id, id in schema.starters ? draft.starterWith(id, [...TEXT_KEYS, "language"]) : undefined)
        .catch(toAppError),
    watch: draft.watch.bind(draft),
  };
  const starters = catalogue.books.map(({ name, description }) => ({
    value: name,
    label: toLabel(name),
    note: description,
    picture: coverThumbnail(name, schema.starters[name].puzzles),
  }));
  const opened = h("div", { class: "opened-files" });
  const about = h("span");
  draft.watch(() => {
    setChildren(about, catalogue.books.find(({ name }) => name === draft.id)?.description);
    if (opened.dataset.listed === String(draft.opened)) return;
    opened.dataset.listed = String(draft.opened);
    const files = draft.opened.map((name) => ({ value: name, label: name, picture: icon("sheet") }));
    setChildren(opened, files.length > 0 && picker(binding, files));
  });
  const control = h("div", { class: "group" }, picker(binding, starters, { variant: "thumbnails" }), opened);
  return new Field("Start from", control, about).element;
}

/**
 * Build the drop zone that opens a book's file. While the book names files that are not uploaded, it asks for
 * those.
 * @param {BookForm} form
 */
function openBookField({ draft, schema }) {
  const openZone = dropZone({ what: "a saved book", accept: YAML_ENDINGS }, async (file) => {
    const { name, id } = await upload(file);
    const read = await callServer("api/books/read", { name, files: { [name]: id } });
    // A book that was saved from here names the files that are here already.
    const uploads = draft.book.uploads.filter((each) => read.original.includes(each.name));
    await draft.switchTo(name, { name, ...read, uploads });
    announce(`Opened ${name}.`);
  });
  const endings = [...Object.values(schema.book), ...Object.values(schema.section)].flatMap(
    ({ accept }) => accept,
  );
  const addZone = dropZone(
    { what: "its files", accept: [...new Set(endings)], several: true },
    async (file) => draft.addUpload(await upload(file)),
  );
  const prompt = h("div");
  const missing = h("div", { class: "missing-files stack" }, prompt, addZone);
  draft.watch(() => {
    const names = draft.output.missing.map(baseName);
    [missing.hidden, openZone.hidden] = [
      !names.length,
      names.some((name) => endsWithAny(name, YAML_ENDINGS)),
    ];
    setChildren(
      prompt,
      notice(
        `This book uses ${names.join(", ")}. A browser cannot fetch files by itself, so add ${names.length > 1 ? "them" : "it"} here.`,
        "warning",
      ),
    );
  });
  const focus = () => addZone.querySelector("input")?.focus();
  return {
    element: h("div", { class: "open-book stack" }, missing, openZone),
    label: "Files that the book uses",
    focus,
  };
}

/**
 * Build the button that resets the book to its starter, and then undoes that.
 * @param {BookDraft} draft
 */
function resetButton(draft) {
  /** @type {Book | undefined} */
  let before;
  function onclick() {
    const [earlier, now] = [before, draft.book];
    draft.change(earlier ?? draft.newBook());
    before = earlier ? undefined : now;
    show();
  }
  const button = h("button", { type: "button", class: "button", onclick });
  const show = () => setChildren(button, icon("undo"), before ? "Bring my book back" : "Start again");
  draft.onEdit(() => {
    [before, button.hidden] = [undefined, Boolean(draft.book.original)];
    show();
  });
  return button;
}

/**
 * Return a binding to a key that reads as the key's default while it is unset.
 * @param {BookForm} form
 * @param {string} name
 */
function bindWithDefault({ draft, schema }, name) {
  return { ...draft.bind(name), get: () => draft.get(name) ?? schema.book[name].default };
}

/**
 * Build the fields for the cover's design, colour and picture.
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
function coverFields(form, { inks }) {
  const { draft, schema } = form;
  const designs = schema.book.cover.choices.map((name) => ({
    value: name,
    label: toLabel(name),
    picture: coverThumbnail("booklet", schema.starters.booklet.puzzles, name),
  }));
  const control = picker(bindWithDefault(form, "cover"), designs, { variant: "thumbnails" });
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
 * Build the fields for the binding and its paper.
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
function bindingFields(form, { printer }) {
  const { draft, schema } = form;
  const tiles = Object.entries(schema.bindings).map(([value, { title }]) => ({
    value,
    ...(BINDING_LABELS[value] ?? { label: toLabel(title) }),
  }));
  const pickerBinding = {
    ...bindWithDefault(form, "binding"),
    /** @param {string} binding */
    set(binding) {
      const idle = schema.bindings[binding].idle.map((name) => [name, undefined]);
      draft.setKeys({ binding, ...Object.fromEntries(idle) });
    },
  };
  const paper = choiceControl(schema.book.paper, draft.bind("paper"), `Usual (${printer.paper})`);
  const page = choiceControl(schema.book.page, draft.bind("page"), "Usual");
  const help = h("span");
  const folding = "The sheets are shown as they print, so the pages come in order only when folded.";
  draft.watch(() => setChildren(help, form.binding?.folded && folding));
  return [
    form.field("binding", {
      help,
      label: "How it is held together",
      control: picker(pickerBinding, tiles, { variant: "tiles" }),
    }),
    fieldPair(form.field("page", { control: page }), form.field("paper", { control: paper })),
    form.field("stock"),
    form.field("sheets"),
    form.field("fillable", { help: "To solve in a PDF viewer." }),
  ];
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
function bookThemeField(form, { themes }) {
  const control = themePicker(bindWithDefault(form, "theme"), themes, (theme) =>
    thumbnail(samplePuzzle("cardoku", { theme })),
  );
  return form.field("theme", { control });
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
function languageField(form, { languages }) {
  const choices = languages.map(({ name, title }) => ({ value: name, label: title }));
  return form.field("language", {
    control: selectBox(withDefault(form.draft.bind("language"), form.schema.book.language.default), choices),
  });
}
