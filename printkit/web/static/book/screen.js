/** The book screen, with its fields for the starter, the cover, the binding and the pages. */

import { callServer, toAppError } from "../core/api.js";
import { actionButton, announce, h, loadStyles, setChildren } from "../core/dom.js";
import { formatCount, toLabel } from "../core/labels.js";
import { newSeed, withPrefix } from "../core/project.js";
import { cropButton } from "../crop/cropper.js";
import { collapsible, Field, noticeBox, picker } from "../forms/controls.js";
import { themePicker } from "../forms/design-fields.js";
import {
  attach,
  baseName,
  dropZone,
  endsWithAny,
  namedPath,
  projectDropZone,
  saveButton,
  YAML_ENDINGS,
} from "../forms/files.js";
import { bindChoice, Form } from "../forms/form.js";
import { remainingFields } from "../forms/more-choices.js";
import { FormState, sharedChoices } from "../forms/state.js";
import { Preview } from "../preview/preview.js";
import { sampleBook, samplePuzzle, thumbnail } from "../preview/thumbnails.js";
import { fieldPair, printScreen, section } from "../screens/print-screen.js";
import { addNextVolumeButton } from "../screens/series.js";
import { BookDraft, NEW_BOOK } from "./draft.js";
import { BookKeys, PICTURE_KEYS } from "./keys.js";
import { BINDING_LABELS, FIELD_GROUPS, TEXT_KEYS } from "./labels.js";
import { SectionList } from "./sections.js";
import { syncYaml } from "./sync-yaml.js";

/** @import { Context } from "../core/router.js" */
/** @import { Catalogue, Job, Option, Request } from "../core/types.js" */
/** @import { Project } from "../core/project.js" */
/** @import { BookValues } from "./draft.js" */

/** @typedef {Form<BookKeys>} BookForm */
/** @typedef {Record<string, {puzzles: number, binding: string}>} Starters */

const SERIES_KEYS = ["volume", "first_volume", "exclude", "seed"];
const COVER_KEYS = [
  "title",
  "subtitle",
  "author",
  "binding",
  "cover",
  "cover_colour",
  "cover_picture",
  ...PICTURE_KEYS,
];

/**
 * Create the form state for the options that are not keys of the book, such as how to print the backs.
 * @param {Catalogue} catalogue
 * @param {Option[]} keys
 * @param {Project} project
 * @param {BookValues} firstKeys Those of a new project's book.
 */
function printingOptions(catalogue, keys, project, firstKeys) {
  const notOffered = ["book", "show_boxes", ...keys.map(({ name }) => name)];
  const fixed = catalogue.commands.book.filter(({ name }) => notOffered.includes(name));
  return new FormState(catalogue, {
    key: "book",
    commands: ["book"],
    fixed: Object.fromEntries(fixed.map(({ name }) => [name, null])),
    project,
    name: "My puzzle book",
    values: { "options/book": NEW_BOOK, ...withPrefix(`book/${NEW_BOOK}/`, firstKeys) },
    applies: (option, { view }) => !view.values.unused?.includes(option),
  });
}

/**
 * Count the book's own pages. A folded sheet has two on each side.
 * @param {Job} job
 * @param {BookKeys} keys
 */
function pageCount({ documents }, { binding }) {
  const sides = documents.reduce((sum, { part, pages }) => sum + (part === "cover" ? 0 : pages), 0);
  return sides * (binding?.folded ? 2 : 1);
}

/**
 * Return the printer's paper for a binding that has one. A book names it, to be the same on any computer.
 * @param {Catalogue} catalogue
 * @param {string} binding
 * @returns {string | undefined}
 */
function usualPaper({ bindings, printer }, binding) {
  return bindings[binding].unused.includes("paper")
    ? undefined
    : (sharedChoices().values.paper ?? printer.paper);
}

/** @param {Context} context */
export async function bookScreen({ catalogue, project, signal }) {
  /** @type {[{fields: Option[], starters: Starters}, unknown]} */
  const [{ fields, starters }] = await Promise.all([
    callServer("api/books/form", {}, { signal }),
    loadStyles(new URL("book.css", import.meta.url)),
  ]);
  /** @param {string} starter */
  const firstKeys = (starter) => ({
    extends: starter,
    language: sharedChoices().values.language,
    paper: usualPaper(catalogue, starters[starter].binding),
    seed: project.seed,
  });
  const state = printingOptions(catalogue, fields, project, firstKeys("booklet"));
  const draft = new BookDraft(
    project,
    fields.map(({ name }) => name),
  );
  await draft.writeYaml(signal).catch(toAppError);
  const keys = new BookKeys(catalogue, fields, draft);
  const [form, optionsForm] = [new Form(keys), new Form(state)];
  draft.watch(() => state.view.set({ unused: keys.binding?.unused }));

  const shuffle = actionButton("shuffle", "New puzzles", () =>
    draft.setKeys({ seed: newSeed() }, "New puzzles took the place of the earlier ones."),
  );
  const sections = form.add(new SectionList(keys, shuffle));
  const openBook = openBookField(keys);
  const size = h("span", { class: "book-size" });

  const preview = new Preview({
    key: state.key,
    project,
    choices: () => draft.book.keys,
    signal,
    showMessages(error, warnings) {
      const isOptionError = state.declared.has(error?.notice.option ?? "");
      const isMissingFile = error?.notice.path?.[0] === "files";
      const atOption = optionsForm.showMessages(isOptionError ? error : null, warnings);
      const atKey = form.showMessages(isOptionError || isMissingFile ? null : error, warnings);
      return isMissingFile ? openBook : (atKey ?? atOption);
    },
    onJob(job) {
      const pages = pageCount(job, keys);
      const most = keys.binding?.most;
      setChildren(
        size,
        formatCount(pages, "page"),
        pages > most / 2 && `, of at most ${most.toLocaleString("en")}`,
      );
      const cover = JSON.stringify([
        draft.book.name,
        draft.get("extends"),
        ...COVER_KEYS.map((name) => draft.get(name)),
      ]);
      const part = job.documents.find((each) => each.part === "cover")?.part ?? "";
      // After a reload, the page in view stays in view.
      if (cover !== state.view.values.cover) preview.viewer.goTo(part, 1);
      state.view.set({ cover });
    },
  });

  const synced = syncYaml(draft, state, preview, signal);
  addNextVolumeButton(preview, "The same book, with no puzzle from an earlier volume.");
  preview.extras.append(saveButton("Download the book's file", synced.file));

  const puzzles = section("The puzzles", "hearts", sections, form.field("hints"));
  puzzles.firstElementChild?.append(size);
  const screen = printScreen(
    {
      title: "A puzzle book",
      lead: "With a cover, lessons and solutions. Bind it at home, or have it printed.",
      preview,
    },
    starterField(keys, starters, firstKeys),
    openBook.element,
    form.field("title"),
    form.field("subtitle"),
    fieldPair(form.field("author"), form.field("language")),
    collapsible(
      "More words: back cover, dedication…",
      TEXT_KEYS.filter((name) => !COVER_KEYS.includes(name)).map((name) => form.field(name)),
    ),
    puzzles,
    section("The cover", "spades", coverFields(form, starters, synced.request)),
    section("The binding", "diamonds", bindingFields(form)),
    section("The pages", "clubs", bookThemeField(form), form.field("font")),
    collapsible("More choices", [
      remainingFields([form, optionsForm], FIELD_GROUPS),
      resetButton(draft, starters, firstKeys),
    ]),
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
 * Build the field for choosing a starter. The user's own words, and a series, carry over to it.
 * @param {BookKeys} keys
 * @param {Starters} starters
 * @param {(starter: string) => BookValues} firstKeys
 */
function starterField({ draft, catalogue }, starters, firstKeys) {
  const binding = {
    get: () => draft.book.keys.extends,
    /** @param {string} starter */
    set(starter) {
      const own = Object.entries({ ...draft.book.keys, ...draft.overruled });
      const kept = own.filter(([name]) => [...TEXT_KEYS, ...SERIES_KEYS, "language"].includes(name));
      const keys = { ...firstKeys(starter), ...Object.fromEntries(kept) };
      draft.replaceKeys(keys, "Another starter took the place of the book.").catch(toAppError);
    },
    watch: draft.watch.bind(draft),
  };
  const choices = catalogue.books.map(({ name, description }) => ({
    value: name,
    label: toLabel(name),
    note: description,
    picture: coverThumbnail(name, starters[name].puzzles),
  }));
  const about = h("span");
  draft.watch(() => {
    const { name, keys } = draft.book;
    const starter = catalogue.books.find((each) => each.name === keys.extends);
    setChildren(about, name === NEW_BOOK ? starter?.description : `You are editing ${name}.`);
  });
  const control = picker(binding, choices, { variant: "thumbnails" });
  control.style.setProperty("--columns", String(choices.length));
  return new Field("Start from", control, about).element;
}

/**
 * Build the drop zone that opens a book's file. While the book names files that are not added, it asks for
 * those.
 * @param {BookKeys} keys
 */
function openBookField({ draft, declared }) {
  const openZone = dropZone({ what: "a saved book", accept: YAML_ENDINGS }, async (file) => {
    const { name, content } = await attach(file);
    const { keys } = await callServer("api/books/read", { name, files: { [name]: content } });
    await draft.open(file, keys);
    announce(`Opened ${name}.`);
  });
  const endings = [...declared.values()]
    .flatMap((key) => [key, ...key.fields])
    .flatMap(({ accept }) => accept);
  const addZone = projectDropZone(
    {
      project: draft.project,
      place: (dropped) => ({ path: namedPath(dropped, draft.output.missing), replaces: true }),
      onAdded: (paths) => draft.shortenPaths(paths),
    },
    { what: "its files", accept: [...new Set(endings)], several: true },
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
      noticeBox(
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
 * Build the button that resets the book to its starter.
 * @param {BookDraft} draft
 * @param {Starters} starters
 * @param {(starter: string) => BookValues} firstKeys
 */
function resetButton(draft, starters, firstKeys) {
  return actionButton("undo", "Start again", () => {
    const starter = draft.book.keys.extends in starters ? draft.book.keys.extends : "booklet";
    draft.replaceKeys(firstKeys(starter), "You started again.").catch(toAppError);
  });
}

/**
 * Build the fields for the cover's design, colour and picture.
 * @param {BookForm} form
 * @param {Starters} starters
 * @param {() => Promise<Request>} request
 */
function coverFields(form, starters, request) {
  const { draft, declared } = form.state;
  const designs = (declared.get("cover")?.choices ?? []).map((name) => ({
    value: name,
    label: toLabel(name),
    picture: coverThumbnail("booklet", starters.booklet.puzzles, name),
  }));
  const control = picker(bindChoice(form.state, "cover"), designs, { variant: "thumbnails" });
  control.style.setProperty("--columns", String(designs.length));
  const pictureField = form.field("cover_picture");
  pictureField?.querySelector(".files")?.after(
    cropButton({
      title: "Crop the cover's picture",
      paths: () =>
        draft.project.files.filter((path) => path === draft.pathOf(draft.get("cover_picture") ?? "")),
      request,
      get: () => ({ fit: draft.get("cover_fit"), focus: draft.get("cover_focus") }),
      set(_, { fit, focus } = {}) {
        draft.bind("cover_fit").set(fit);
        draft.bind("cover_focus").set(focus);
      },
      watch: (listener) => draft.watch(listener),
    }),
  );
  return [
    form.field("cover", { control }),
    form.field("cover_colour"),
    pictureField,
    form.field("cover_picture_fills"),
    form.field("cover_text"),
  ];
}

/**
 * Build the fields for the binding and its paper.
 * @param {BookForm} form
 */
function bindingFields(form) {
  const { draft, catalogue } = form.state;
  const tiles = Object.entries(catalogue.bindings).map(([value, { title }]) => ({
    value,
    ...(BINDING_LABELS[value] ?? { label: toLabel(title) }),
  }));
  const pickerBinding = {
    ...bindChoice(form.state, "binding"),
    /** @param {string} binding */
    set(binding) {
      const unused = catalogue.bindings[binding].unused.map((name) => [name, undefined]);
      const paper = draft.get("paper") ?? usualPaper(catalogue, binding);
      const clearsAny = unused.some(
        ([name]) => name !== "paper" && draft.book.keys[String(name)] !== undefined,
      );
      const step = clearsAny ? "The choices that this binding cannot use were cleared." : undefined;
      draft.setKeys({ binding, paper, ...Object.fromEntries(unused) }, step);
    },
  };
  const help = h("span");
  const folding = "The sheets are shown as they print, so the pages come in order only when folded.";
  draft.watch(() => setChildren(help, form.state.binding?.folded && folding));
  return [
    form.field("binding", {
      help,
      label: "How it is held together",
      control: picker(pickerBinding, tiles, { variant: "tiles" }),
    }),
    fieldPair(form.field("page"), form.field("paper")),
    form.field("stock"),
    form.field("sheets"),
    form.field("fillable", { help: "To solve in a PDF viewer." }),
  ];
}

/** @param {BookForm} form */
function bookThemeField(form) {
  const { themes } = form.state.catalogue;
  const control = themePicker(bindChoice(form.state, "theme"), themes, (theme) =>
    thumbnail(samplePuzzle("cardoku", { theme })),
  );
  return form.field("theme", { control });
}
