/** The book screen, with its fields for the starter, the pages, the cover and the binding. */

import { toAppError } from "../core/api.js";
import { h, setChildren } from "../core/dom.js";
import { nameLabel } from "../core/labels.js";
import { newStep } from "../core/project.js";
import { t, tLater, tParts } from "../core/words.js";
import { cropButton } from "../crop/cropper.js";
import { collapsible, Field, picker, toggle } from "../forms/controls.js";
import { bindChoice } from "../forms/form.js";
import { sampleBook, thumbnail } from "../preview/thumbnails.js";
import { fieldPair, section } from "../screens/print-screen.js";
import { addNextVolumeButton } from "../screens/series.js";
import { BookBuilder, COVER_KEYS, usualPaper } from "./builder.js";
import { CLASS_STARTER, classScreen } from "./class-week.js";
import { hintsField, lengthLabel, lessonsField, ownPagesFields } from "./contents.js";
import { NEW_BOOK } from "./draft.js";
import { BINDING_NOTES, keyChoiceLabel, STARTER_NOTES, TEXT_KEYS } from "./labels.js";
import { pagesText } from "./page-counts.js";
import { SectionList } from "./sections.js";

/** @import { Context } from "../core/router.js" */
/** @import { BookSchema } from "./builder.js" */

const BOOK_STARTER = "booklet";
// These stay, with the user's text, when another starter is chosen.
const KEPT_KEYS = ["volume", "first_volume", "exclude", "seed", "language", "front", "back"];

/**
 * Open `#/book`, or `#/book/class` for a class's week. A project's own book decides which it gets.
 * @param {Context} context
 */
export async function bookScreen(context) {
  const builder = await BookBuilder.open(
    context,
    context.args[0] === "class"
      ? { starter: CLASS_STARTER, name: t("My class") }
      : { starter: BOOK_STARTER, name: t("My puzzle book") },
  );
  // A file with a mistake has no keys to decide by.
  const isClass = builder.draft.mistake ? context.args[0] === "class" : builder.draft.isClass;
  return isClass ? classScreen(builder) : puzzleBookScreen(builder);
}

/** @param {BookBuilder} builder */
function puzzleBookScreen(builder) {
  const { counts, form, keys, preview } = builder;
  const sections = new SectionList(keys, "sections", { extraButton: builder.newPuzzlesButton() });
  const puzzles = section(t("The puzzles"), "hearts", form.add(sections));
  puzzles.firstElementChild?.append(
    counts.label((parts) => pagesText(parts.puzzles + parts.deals + parts.solutions)),
  );
  const otherPages = section(
    t("Other pages"),
    "clubs",
    lessonsField(builder),
    hintsField(builder),
    ["contents", "openers", "notes"].map((name) => counts.beside(form.field(name), name)),
    ownPagesFields(builder),
  );
  otherPages.firstElementChild?.append(lengthLabel(builder));
  preview.extras.append(sheetsSwitch(builder));
  addNextVolumeButton(preview, t("The same book, with no puzzle from an earlier volume."));
  return builder.screen(
    {
      title: t("A puzzle book"),
      lead: t("With a cover, lessons and solutions. Bind it at home, or have it printed."),
      starter: BOOK_STARTER,
    },
    [
      starterField(builder),
      builder.fileZone,
      form.field("title"),
      form.field("subtitle"),
      fieldPair(form.field("author"), form.field("language")),
      collapsible(
        t("More words: back cover, dedication…"),
        TEXT_KEYS.filter((name) => !COVER_KEYS.includes(name)).map((name) => form.field(name)),
      ),
      puzzles,
      otherPages,
      section(t("The cover"), "spades", coverFields(builder)),
      section(t("The binding"), "diamonds", bindingFields(builder)),
      section(t("The look"), "clubs", builder.themeField(), form.field("font")),
    ],
  );
}

/**
 * Build the switch between a folded book's pages in reading order and its sheets.
 * @param {BookBuilder} builder
 */
function sheetsSwitch({ keys, options }) {
  const { element } = new Field(t("Show the sheets as they print"), toggle(options.view.bind("showsSheets")));
  keys.watch(() => (element.hidden = !keys.binding?.folded));
  return element;
}

/**
 * Build a thumbnail of a starter's cover, from a sample that is quick to make.
 * @param {string} starter
 * @param {BookSchema} schema
 * @param {string} [cover]
 */
function coverThumbnail(starter, { starters }, cover) {
  const { count, game } = starters[starter];
  return thumbnail(sampleBook(starter, count, cover, game), { width: 200 });
}

/**
 * Build the field for choosing a starter. The user's own words and pages, and a series, carry over to it.
 * @param {BookBuilder} builder
 */
function starterField(builder) {
  const { draft, schema } = builder;
  /** @type {string | undefined} The choice, while the server is asked what it holds. */
  let coming;
  const binding = {
    get: () => coming ?? draft.book.keys.extends,
    /** @param {string} starter */
    async set(starter) {
      coming = starter;
      const own = Object.entries({ ...draft.book.keys, ...draft.overruled });
      const kept = own.filter(([name]) => [...TEXT_KEYS, ...KEPT_KEYS].includes(name));
      const keys = { ...builder.firstKeys(starter), language: undefined, ...Object.fromEntries(kept) };
      const step = newStep(tLater("The starter “{starter}” took the place of the book."), { starter });
      await draft.replaceKeys(keys, step).catch(toAppError);
      coming = undefined;
    },
    watch: draft.watch.bind(draft),
  };
  const choices = Object.entries(schema.starters)
    .filter(([, { isClass }]) => !isClass)
    .map(([value]) => ({
      value,
      label: nameLabel(value),
      note: STARTER_NOTES[value],
      picture: coverThumbnail(value, schema),
    }));
  const about = h("span");
  draft.watch(() => {
    const { name, keys } = draft.book;
    setChildren(
      about,
      name === NEW_BOOK ? STARTER_NOTES[keys.extends] : t("You are editing {name}.", { name }),
    );
  });
  const link = h("a", { href: "#/book/class" }, t("A week for a class"));
  const control = picker(binding, choices, { variant: "thumbnails" });
  control.classList.add("starters");
  return new Field(t("Start from"), control, [
    about,
    " ",
    ...tParts("For sheets to hand out, see {link}.", { link }),
  ]).element;
}

/**
 * Build the fields for the cover's design, colour and picture.
 * @param {BookBuilder} builder
 */
function coverFields({ form, schema, synced }) {
  const { draft, declared } = form.state;
  const designs = (declared.get("cover")?.choices ?? []).map((name) => ({
    value: name,
    label: keyChoiceLabel("cover", name),
    picture: coverThumbnail(BOOK_STARTER, schema, name),
  }));
  const control = picker(bindChoice(form.state, "cover"), designs, { variant: "thumbnails" });
  control.style.setProperty("--columns", String(designs.length));
  const pictureField = form.field("cover_picture");
  pictureField?.querySelector(".files")?.after(
    cropButton({
      title: t("Crop the cover's picture"),
      paths: () =>
        draft.project.files.filter((path) => path === draft.pathOf(draft.get("cover_picture") ?? "")),
      request: synced.request,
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
 * @param {BookBuilder} builder
 */
function bindingFields({ form }) {
  const { draft, catalogue } = form.state;
  const tiles = Object.keys(catalogue.bindings).map((value) => ({
    value,
    label: keyChoiceLabel("binding", value),
    note: BINDING_NOTES[value],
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
      const step = clearsAny ? tLater("The choices that this binding cannot use were cleared.") : undefined;
      draft.setKeys({ binding, paper, ...Object.fromEntries(unused) }, step);
    },
  };
  return [
    form.field("binding", {
      label: t("How it is held together"),
      control: picker(pickerBinding, tiles, { variant: "tiles" }),
    }),
    fieldPair(form.field("page"), form.field("paper")),
    form.field("stock"),
    form.field("sheets"),
    form.field("fillable", { help: t("To solve in a PDF viewer.") }),
  ];
}
