/** What the screens of a book and of a class's week share: the book's file, its forms, and its preview. */

import { callServer, toAppError } from "../core/api.js";
import { actionButton, announce, h, loadStyles, setChildren } from "../core/dom.js";
import { newSeed, withPrefix } from "../core/project.js";
import { joinList, t, tLater } from "../core/words.js";
import { collapsible, noticeBox } from "../forms/controls.js";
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
import { samplePuzzle, thumbnail } from "../preview/thumbnails.js";
import { printScreen } from "../screens/print-screen.js";
import { BookDraft, NEW_BOOK } from "./draft.js";
import { BookKeys, PICTURE_KEYS } from "./keys.js";
import { FIELD_GROUPS, keyLabel } from "./labels.js";
import { mistakePanel } from "./mistake.js";
import { PageCounts } from "./page-counts.js";
import { syncYaml } from "./sync-yaml.js";

/** @import { AppError } from "../core/api.js" */
/** @import { Children } from "../core/dom.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Catalogue, Job, Notice, Option } from "../core/types.js" */

/**
 * @typedef {object} BookSchema
 * @property {Option[]} fields
 * @property {string[]} symbols Those that a class's groups get, in order.
 * @property {Record<string, {count: number, game?: string, binding: string, isClass: boolean}>} starters
 */

export const COVER_KEYS = [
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
 * Return the printer's paper for a binding that has one. A book names it, to be the same on any computer.
 * @param {Catalogue} catalogue
 * @param {string} binding
 * @returns {string | undefined}
 */
export function usualPaper({ bindings, printer }, binding) {
  return bindings[binding].unused.includes("paper")
    ? undefined
    : (sharedChoices().values.paper ?? printer.paper);
}

export class BookBuilder {
  counts = new PageCounts();
  #optionsForm;
  #mistake;
  #openBook;

  /**
   * Open a project's book, or begin one.
   * @param {Context} context
   * @param {{starter: string, name: string}} first A new project's.
   */
  static async open(context, first) {
    const { signal } = context;
    const [schema] = await Promise.all([
      callServer("api/books/form", {}, { signal }),
      loadStyles(new URL("book.css", import.meta.url)),
    ]);
    const builder = new BookBuilder(context, schema, first);
    await builder.draft.writeYaml(signal).catch(toAppError);
    return builder;
  }

  /**
   * @param {Context} context
   * @param {BookSchema} schema
   * @param {{starter: string, name: string}} first
   */
  constructor(context, schema, first) {
    const { catalogue, project, signal } = context;
    this.context = context;
    this.schema = schema;
    const keyNames = schema.fields.map(({ name }) => name);
    const fixed = catalogue.commands.book.filter(({ name }) =>
      ["book", "show_boxes", ...keyNames].includes(name),
    );
    /** The options that are not keys of the book, such as how to print the backs. */
    this.options = new FormState(catalogue, {
      key: "book",
      commands: ["book"],
      fixed: Object.fromEntries(fixed.map(({ name }) => [name, null])),
      project,
      name: first.name,
      values: { "options/book": NEW_BOOK, ...withPrefix(`book/${NEW_BOOK}/`, this.firstKeys(first.starter)) },
      isTold: true,
    });
    this.draft = new BookDraft(project, keyNames);
    this.keys = new BookKeys(catalogue, schema.fields, this.draft);
    this.form = new Form(this.keys);
    this.#optionsForm = new Form(this.options);
    this.#mistake = mistakePanel(this.draft);
    this.#openBook = openBookField(this.keys);
    this.draft.watch(() => this.draft.output.yaml && this.options.tell(this.draft.output.unavailable));
    this.preview = new Preview({
      key: this.options.key,
      project,
      choices: () => this.draft.book.keys,
      editedFile: () => this.draft.book.name,
      signal,
      reword: (notice) => this.keys.reword(notice),
      showMessages: (error, warnings) => this.#showMessages(error, warnings),
      onJob: (job) => this.#showJob(job),
    });
    this.synced = syncYaml(this);
  }

  /**
   * Return the keys that a book from a starter begins with.
   * @param {string} starter
   */
  firstKeys(starter) {
    const { catalogue, project } = this.context;
    return {
      extends: starter,
      language: sharedChoices().values.language,
      paper: usualPaper(catalogue, this.schema.starters[starter].binding),
      seed: project.seed,
    };
  }

  newPuzzlesButton() {
    return actionButton("shuffle", t("New puzzles"), () =>
      this.draft.setKeys({ seed: newSeed() }, tLater("New puzzles took the place of the earlier ones.")),
    );
  }

  themeField() {
    const control = themePicker(bindChoice(this.keys, "theme"), this.keys.catalogue.themes, (theme) =>
      thumbnail(samplePuzzle("cardoku", { theme })),
    );
    return this.form.field("theme", { control });
  }

  /** The drop zone that opens a book's file, or asks for the files that it names. */
  get fileZone() {
    return this.#openBook.element;
  }

  /**
   * Build a screen from its fields, with all the others under More choices, and start its preview.
   * @param {{title: string, lead: string, starter: string}} setup `starter` is for starting a book again that extends none.
   * @param {Children[]} fields
   * @param {Children} [more] Fields to come first under More choices.
   */
  screen({ title, lead, starter }, fields, more) {
    const { draft, preview } = this;
    const reset = actionButton("undo", t("Start again"), () => {
      const named = draft.book.keys.extends;
      const keys = this.firstKeys(named in this.schema.starters ? named : starter);
      draft.replaceKeys(keys, tLater("You started again.")).catch(toAppError);
    });
    const others = remainingFields([this.form, this.#optionsForm], FIELD_GROUPS);
    const choices = h(
      "div",
      { class: "fields" },
      ...fields,
      collapsible(t("More choices"), [more, others, reset]),
    );
    preview.extras.append(saveButton(t("Download the book's file"), this.synced.file));
    const screen = printScreen(
      { title, lead, preview, fieldLabel: (name) => keyLabel(name, draft.isClass) },
      this.#mistake.element,
      choices,
    );
    screen.element.classList.add("book");
    this.synced.start();
    return screen;
  }

  /**
   * @param {AppError | null} error
   * @param {Notice[]} warnings
   */
  #showMessages(error, warnings) {
    const holder = { file: this.#mistake, files: this.#openBook }[String(error?.notice.path?.[0])];
    const isOptionError = this.options.declared.has(error?.notice.option ?? "");
    const atOption = this.#optionsForm.showMessages(isOptionError ? error : null, warnings);
    const atKey = this.form.showMessages(isOptionError || holder ? null : error, warnings);
    return holder ?? atKey ?? atOption;
  }

  /**
   * Show a job's counts, and turn to its cover if that has changed.
   * @param {Job} job
   */
  #showJob({ documents, pageCounts }) {
    const { draft } = this;
    const { view } = this.options;
    this.counts.show(pageCounts);
    const cover = JSON.stringify([
      draft.book.name,
      view.values.showsSheets,
      ...["extends", ...COVER_KEYS].map((name) => draft.get(name)),
    ]);
    // After a reload, the page in view stays in view.
    if (cover !== view.values.cover)
      this.preview.viewer.goTo(documents.find(({ part }) => part === "cover")?.part ?? "", 1);
    view.set({ cover });
  }
}

/**
 * Build the drop zone that opens a book's file. While the book names files that are not added, it asks for
 * those.
 * @param {BookKeys} keys
 */
function openBookField({ draft, declared }) {
  const openZone = dropZone({ prompt: t("Choose a saved book"), accept: YAML_ENDINGS }, async (file) => {
    const { name, content } = await attach(file);
    const { keys } = await callServer("api/books/read", { name, files: { [name]: content } });
    await draft.open(file, keys);
    announce(t("Opened {name}.", { name }));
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
    { prompt: t("Choose its files"), accept: [...new Set(endings)], several: true },
  );
  const prompt = h("div");
  const missing = h("div", { class: "missing-files stack" }, prompt, addZone);
  draft.watch(() => {
    const names = draft.output.missing.map(baseName);
    missing.hidden = !names.length;
    openZone.hidden = names.some((name) => endsWithAny(name, YAML_ENDINGS));
    const text = t(
      {
        one: "This book uses {names}. A browser cannot fetch files by itself, so add it here.",
        other: "This book uses {names}. A browser cannot fetch files by itself, so add them here.",
      },
      { names: joinList(names), count: names.length },
    );
    setChildren(prompt, noticeBox(text, "warning"));
  });
  return {
    element: h("div", { class: "open-book stack" }, missing, openZone),
    label: t("Files that the book uses"),
    focus: () => addZone.querySelector("input")?.focus(),
  };
}
