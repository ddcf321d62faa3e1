/** The keys of a book's open section as the values of a form, and their fields. */

import { h } from "../core/dom.js";
import { t, tLater } from "../core/words.js";
import { Field, picker, selectBox, stepper } from "../forms/controls.js";
import { endsWithAny, STEP_WORDS } from "../forms/files.js";
import { labelledChoices } from "../forms/form.js";
import { fieldPair } from "../screens/print-screen.js";
import { describeKey, keyChoiceLabel } from "./labels.js";

/** @import { Children } from "../core/dom.js" */
/** @import { FieldSpec } from "../core/labels.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Notice, Option } from "../core/types.js" */
/** @import { Form } from "../forms/form.js" */
/** @import { BookValues } from "./draft.js" */
/** @import { BookKeys } from "./keys.js" */

/** @typedef {"puzzles" | "deals" | "own"} Holding What a section holds: "own" is the user's own pages. */

/**
 * The places that a section can come from. Each but the first is named for its key, and has the value that this
 * starts with and a `prompt` for while it is empty.
 * @type {Record<string, {label: string, of: Holding[], first?: string, prompt?: string}>}
 */
const SOURCES = {
  generated: { label: t("New#puzzles"), of: ["puzzles", "deals"] },
  library: { label: t("Ready-made"), of: ["puzzles"], first: "1-10", prompt: t("Type some numbers.") },
  from: { label: t("From a file"), of: ["puzzles"], first: "", prompt: t("Add a file of puzzles.") },
  number: { label: t("By number"), of: ["deals"], first: "1-10", prompt: t("Type some numbers.") },
  text: {
    label: t("Typed here"),
    of: ["own"],
    first: "",
    prompt: t("Type your text, or take it from a file."),
  },
  file: { label: t("From a file"), of: ["own"], first: "", prompt: t("Add a PDF or a text file.") },
};
// This stands among the kinds of puzzle for a section of deals.
const SOLITAIRE = "solitaire";
const FIRST_GAME = "freecell";
// The largest Cardoku that number cards have enough ranks for.
const NUMBERS_GRID = 6;

/**
 * Return where a section comes from, as a key of `SOURCES`.
 * @param {BookValues} section
 */
export function sourceOf(section) {
  return Object.keys(SOURCES).findLast((name) => (section[name] ?? null) !== null) ?? "generated";
}

/**
 * @param {BookValues} section
 * @returns {Holding}
 */
export function holdingOf(section) {
  return section.game ? "deals" : SOURCES[sourceOf(section)].of[0];
}

/** @param {BookValues} section */
export const isOwn = (section) => holdingOf(section) === "own";

/**
 * Check whether the seed picks a section's puzzles.
 * @param {BookValues} section
 */
export function isRandom(section) {
  return sourceOf(section) === "generated" || /^\s*any\s*$/i.test(section.library ?? "");
}

/**
 * Say what a section still lacks, if its source is empty.
 * @param {BookValues} section
 */
export function promptForSource(section) {
  const source = sourceOf(section);
  return (String(section[source]).trim() === "" && SOURCES[source].prompt) || "";
}

export class SectionKeys {
  keepsDefaults = true;
  #book;

  /**
   * @param {BookKeys} book
   * @param {string} list The key of the list that it is in.
   * @param {Binding} section The open one.
   */
  constructor(book, list, section) {
    this.#book = book;
    this.section = section;
    this.catalogue = book.catalogue;
    this.isGroup = list === "sections" && book.draft.isClass;
    const copies = this.isGroup ? (book.declared.get("copies") ?? []) : [];
    const keys = [book.declared.get(list)?.fields ?? [], copies].flat();
    this.declared = new Map(keys.map((key) => [key.name, key]));
  }

  /** The cards of a section that names none. */
  get bookPack() {
    return this.#book.draft.get("pack") ?? "standard";
  }

  /**
   * Return how many puzzles a section has if it does not say. A group has a page of them each day.
   * @param {BookValues} section
   */
  usualCount(section) {
    return this.isGroup ? (section.per_page ?? 1) : this.declared.get("count")?.default;
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.section.watch(listener);
  }

  /**
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return {
      get: () => this.#book.draft.printedValue(name, this.section.get()[name]),
      // An emptied source is still the section's source.
      set: (value) => this.change({ [name]: value ?? (name in SOURCES ? "" : undefined) }),
      watch: this.section.watch,
    };
  }

  /** @param {Option} key */
  describe(key) {
    /** @type {Record<string, Partial<FieldSpec>>} */
    const labels = this.isGroup
      ? { title: { label: t("Its name, for the answer key") }, count: { label: t("Puzzles a day") } }
      : { title: { label: t("Heading"), help: t("It is also listed in the contents.") } };
    return describeKey(key, this.catalogue, labels[key.name]);
  }

  /**
   * Check whether a key has any effect. One that the section sets is shown anyway.
   * @param {string} name
   */
  applies(name) {
    const section = this.section.get();
    const [source, holding] = [sourceOf(section), holdingOf(section)];
    const { sizes = [], usual = 0 } = this.catalogue.grids[section.kind] ?? {};
    /** @type {Record<string, boolean>} */
    const hasEffect = {
      title: true,
      kind: !isOwn(section) && source !== "from",
      game: holding === "deals",
      level: isRandom(section),
      count: isRandom(section),
      grid: source === "generated" && sizes.length > 1,
      pack: source === "from" || (sizes.length > 1 && (section.grid ?? usual) <= NUMBERS_GRID),
      pieces: holding === "puzzles" && Number(section.per_page ?? 1) === 1,
      symbol: this.isGroup && !isOwn(section),
      pages: endsWithAny(section.file ?? "", [".pdf"]),
    };
    return (
      Boolean(section[name]) || (hasEffect[name] ?? (name in SOURCES ? name === source : !isOwn(section)))
    );
  }

  /**
   * List the keys that a notice may be about: the one on its line, those that it names, and then those that say
   * what the section holds.
   * @param {Notice} notice
   */
  namesFor({ path = [], keys = [] }) {
    return [path[2], ...keys, ...Object.keys(SOURCES), "game", "count", "title"];
  }

  /** @param {Notice} notice */
  textFor(notice) {
    return this.#book.textFor(notice);
  }

  /**
   * @param {FieldSpec} spec
   * @param {Binding} binding
   */
  fileControl(spec, binding) {
    return this.#book.fileControl(spec, binding);
  }

  /** @param {BookValues} changes */
  change(changes) {
    const before = this.section.get();
    const after = { ...before, ...changes };
    const unused = isRandom(before) && !isRandom(after) && { level: undefined, count: undefined };
    const otherFile = after.file !== before.file && { pages: undefined };
    this.section.set({ ...after, ...unused, ...otherFile });
  }

  /** @param {string} kind A kind of puzzle, or `SOLITAIRE`. */
  setKind(kind) {
    const { title, count, game } = this.section.get();
    if (kind === SOLITAIRE) this.section.set({ title, game: FIRST_GAME, level: "mixed", count });
    else if (game) this.section.set({ title, kind, count });
    else this.change({ kind, grid: undefined, pack: undefined });
  }

  /** @param {string} source */
  setSource(source) {
    const before = this.section.get();
    const {
      kind = Object.keys(this.catalogue.grids)[0],
      game,
      title,
      per_page,
      symbol,
      copies,
      pieces,
    } = before;
    const kept = {
      puzzles: { kind: source === "from" ? undefined : kind, per_page, symbol, copies, pieces },
      deals: { game, per_page },
      own: {},
    }[holdingOf(before)];
    const change = () => this.section.set({ title, ...kept, [source]: SOURCES[source].first });
    const { draft } = this.#book;
    if (before.text) draft.project.asStep(tLater("Your text gave way to a file."), change);
    else draft.changeFiles([before.from || before.file || []].flat(), STEP_WORDS.removed, change);
  }
}

/**
 * Return a game's title. A file of the user's goes by its name.
 * @param {string} game
 * @param {Catalogue} catalogue
 */
export function gameTitle(game, { games }) {
  return games.find(({ name }) => name === game)?.title ?? game;
}

/**
 * Group fields that show only while the open section holds one kind of thing.
 * @param {SectionKeys} state
 * @param {Holding} holding
 * @param {...Children} fields
 */
function onlyFor({ section }, holding, ...fields) {
  const element = h("div", { class: "fields" }, ...fields);
  section.watch(() => (element.hidden = holdingOf(section.get()) !== holding));
  return element;
}

/**
 * Build the field that picks a source, and the field of each source.
 * @param {Form<SectionKeys>} form
 * @param {Holding} holding
 */
function sourceFields(form, holding) {
  const { state } = form;
  const { section } = state;
  const names = Object.keys(SOURCES).filter((name) => SOURCES[name].of.includes(holding));
  const choices = names.map((value) => ({ value, label: SOURCES[value].label }));
  /** @type {Binding} */
  const binding = { ...section, get: () => sourceOf(section.get()), set: (name) => state.setSource(name) };
  const label = holding === "own" ? t("The pages are") : t("Where they come from");
  return [new Field(label, picker(binding, choices)).element, ...names.map((name) => form.field(name))];
}

/** @param {Form<SectionKeys>} form */
function countField(form) {
  const { state } = form;
  const defaultValue = state.usualCount({});
  const control = stepper(state.bind("count"), { ...state.declared.get("count"), defaultValue });
  state.watch(() =>
    control.querySelector("input")?.setAttribute("placeholder", state.usualCount(state.section.get())),
  );
  return form.field("count", { control });
}

/**
 * Build the fields of a section of puzzles, apart from its kind and its source.
 * @param {Form<SectionKeys>} form
 */
function puzzleFields(form) {
  const { state } = form;
  const [{ section }, { grids }] = [state, state.catalogue];
  const sizes = [...new Set(Object.values(grids).flatMap((each) => each.sizes))].sort();
  const grid = { ...state.bind("grid"), get: () => section.get().grid ?? grids[section.get().kind]?.usual };
  const pack = { ...state.bind("pack"), get: () => section.get().pack ?? state.bookPack };
  const packs = form.describe("pack");
  return [
    form.field("level"),
    form.field("grid", { control: picker(grid, labelledChoices({ name: "grid", choices: sizes })) }),
    fieldPair(countField(form), form.field("per_page")),
    packs && form.field("pack", { control: picker(pack, labelledChoices(packs)) }),
    form.field("pieces"),
  ];
}

/**
 * Build the fields of a section of deals, apart from its kind.
 * @param {Form<SectionKeys>} form
 */
function dealFields(form) {
  const { state } = form;
  const spec = form.describe("game");
  if (!spec) return [];
  const game = state.bind("game");
  const games = spec.choices.map((value) => ({ value, label: gameTitle(value, state.catalogue) }));
  const ownGame = state.fileControl(spec, { ...game, set: (path) => game.set(path ?? FIRST_GAME) });
  const levels = state.declared.get("level")?.choices.filter((level) => level !== "expert");
  return [
    form.field("game", { control: selectBox(game, games) }),
    ...sourceFields(form, "deals"),
    form.field("level", { choices: levels, default: null, noChoice: t("Any#level") }),
    fieldPair(
      countField(form),
      form.field("per_page", { default: null, noChoice: t("Usual#count"), dropDown: true }),
    ),
    form.field("game", { label: t("Or a solitaire of your own"), control: ownGame }),
  ];
}

/**
 * Build the fields of the open section.
 * @param {Form<SectionKeys>} form
 * @param {string[]} symbols Those to offer to a group.
 * @param {() => string | undefined} symbolInUse
 */
export function sectionFields(form, symbols, symbolInUse) {
  const { state } = form;
  const { section, isGroup } = state;
  const kinds = [...Object.keys(state.catalogue.grids), ...(isGroup ? [] : [SOLITAIRE])];
  /** @type {Binding} */
  const kind = {
    ...section,
    get: () => (section.get().game ? SOLITAIRE : section.get().kind),
    set: (name) => state.setKind(name),
  };
  const symbol = selectBox(
    { ...state.bind("symbol"), get: symbolInUse },
    symbols.map((value) => ({ value, label: value })),
    t("A sign, an emoji or a short word"),
  );
  const copies = stepper(state.bind("copies"), { least: 1, defaultValue: 1 });
  const puzzles = [sourceFields(form, "puzzles"), puzzleFields(form)];
  return h(
    "div",
    { class: "fields section-fields" },
    fieldPair(form.field("symbol", { control: symbol }), form.field("copies", { control: copies })),
    form.field("kind", {
      control: picker(
        kind,
        kinds.map((value) => ({ value, label: keyChoiceLabel("kind", value) })),
      ),
    }),
    // A teacher seldom changes where the puzzles come from.
    onlyFor(state, "puzzles", ...(isGroup ? puzzles.toReversed() : puzzles)),
    onlyFor(state, "deals", dealFields(form)),
    onlyFor(state, "own", sourceFields(form, "own"), form.field("pages")),
    [...state.declared.keys()].map((name) => !form.has(name) && form.field(name)),
  );
}
