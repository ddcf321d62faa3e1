/** A form built from the keys of a book's file, with each error and warning shown at its field. */

import { upload } from "../core/api.js";
import { h, icon, setChildren } from "../core/dom.js";
import { replaceOptionNames } from "../core/labels.js";
import {
  collapsible,
  Field,
  fieldGroup,
  fitsInARow,
  picker,
  selectBox,
  stepper,
  textArea,
  textBox,
  toggle,
  withDefault,
} from "../forms/controls.js";
import { baseName, dropZone, endsWithAny, parseWarningLine, removeButton } from "../forms/files.js";
import { FIELD_GROUPS, keyChoiceLabel, keyLabels, rewordForField } from "./labels.js";

/** @import { AppError } from "../core/api.js" */
/** @import { Children } from "../core/dom.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Warning } from "../core/types.js" */
/** @import { Form } from "../forms/form.js" */
/** @import { BookDraft } from "./draft.js" */

/**
 * A book's keys, bindings, grids and starters, as the server declares them.
 * @typedef {object} BookSchema
 * @property {Record<string, KeySchema>} book
 * @property {Record<string, KeySchema>} section
 * @property {Record<string, {title: string, folded: boolean, least: number, most: number, idle: string[]}>} bindings
 * @property {Record<string, {sizes: number[], usual: number}>} grids
 * @property {Record<string, {puzzles: number, binding: string}>} starters
 */

/** @typedef {{place: (string | number)[], message: string, isError: boolean}} FieldMessage `place` is a key, or leads into a section. */

export class BookForm {
  /** @type {{name: string, field: Field, takesFiles: boolean}[]} */
  #fields = [];
  /** @type {string | undefined} */
  #lastChanged;
  /** @type {Pick<FieldMessage, "message" | "place"> | undefined} */
  #lastError;

  /**
   * @param {BookSchema} schema
   * @param {BookDraft} draft
   * @param {Form} optionsForm For the command's own options, which are no part of a book's file.
   */
  constructor(schema, draft, optionsForm) {
    this.schema = schema;
    this.draft = draft;
    this.optionsForm = optionsForm;
    let [id, before] = [draft.id, draft.book.keys];
    draft.onEdit(() => {
      const now = draft.book.keys;
      const changed = Object.keys(schema.book).filter(
        (name) => JSON.stringify(now[name]) !== JSON.stringify(before[name]),
      );
      if (changed.length) this.#lastChanged = changed.includes("binding") ? "binding" : changed[0];
      if (id !== draft.id) this.#lastChanged = undefined;
      [id, before] = [draft.id, now];
    });
  }

  /** The page limits and other facts of the book's binding. */
  get binding() {
    return this.schema.bindings[this.draft.get("binding") ?? this.schema.book.binding.default];
  }

  /**
   * Build a key's field. It is hidden while it has no value and does not apply.
   * @param {string} name
   * @param {{label?: string, help?: Children, control?: HTMLElement, when?: () => unknown}} [overrides]
   */
  field(name, overrides = {}) {
    const { draft } = this;
    const {
      label,
      help,
      when = () => !this.binding?.idle.includes(name),
    } = { ...keyLabels(name), ...overrides };
    const control = overrides.control ?? keyControl(this.schema.book[name], draft.bind(name), draft);
    const field = new Field(label, control, help);
    this.#fields.push({ name, field, takesFiles: control.matches(".drop-zone") });
    draft.watch(() => (field.element.hidden = !when() && (draft.book.keys[name] ?? null) === null));
    return field.element;
  }

  /**
   * Build the More choices panel, with every key and option that has no field yet.
   * @param {Children} last
   */
  more(last) {
    const names = [...Object.keys(this.schema.book), ...this.optionsForm.state.declared.keys()];
    const listed = Object.values(FIELD_GROUPS).flat();
    const groups = Object.entries({ ...FIELD_GROUPS, Other: names.filter((name) => !listed.includes(name)) });
    const fields = groups.map(([title, keys]) =>
      fieldGroup(
        title,
        keys.flatMap((name) => this.#missingFields(name)),
      ),
    );
    return collapsible("More choices", [fields, last]);
  }

  /**
   * Find the key or section that an error, or else each warning, belongs to.
   * @param {AppError | null} error
   * @param {Warning[]} warnings
   * @returns {FieldMessage[]}
   */
  locateMessages(error, warnings) {
    const { book, output } = this.draft;
    const warningMessages = warnings.map((warning) => {
      const { line, message } = parseWarningLine(warning, book.name);
      return {
        place: output.places[line ?? 0] ?? [warning.option ?? ""],
        message: replaceOptionNames(message),
        isError: false,
      };
    });
    if (!error) {
      this.#lastError = undefined;
      return warningMessages;
    }
    const atOwnLine = error.file === book.name && output.places[error.line ?? 0];
    // An error that names no place came from the change that first brought it.
    const earlier = this.#lastError?.message === error.message && this.#lastError.place;
    const place = atOwnLine ||
      this.#placeOfFile(error.file) ||
      earlier || [this.#lastChanged ?? error.option ?? ""];
    this.#lastError = { message: error.message, place };
    return [{ place, message: error.file === book.name ? error.message : error.withLocation, isError: true }];
  }

  /**
   * Show messages at their keys' fields, and clear the other fields.
   * @param {FieldMessage[]} fieldMessages
   * @returns {Field | undefined} The field that holds an error.
   */
  showMessages(fieldMessages) {
    const keys = Object.keys(this.schema.book);
    const fields = fieldMessages.map(({ place }) => this.#fieldForKey(String(place[0])));
    for (const { name, field } of this.#fields) {
      const matching = fieldMessages.filter((_, index) => fields[index] === field);
      const messages = matching.map(({ message }) => rewordForField(message, name, keys));
      field.showMessages(matching[0]?.isError ? messages[0] : null, matching[0]?.isError ? [] : messages);
    }
    return fieldMessages[0]?.isError ? fields[0] : undefined;
  }

  /**
   * Find a key's field. Of several, prefer the one that holds its file.
   * @param {string} name
   */
  #fieldForKey(name) {
    const matching = this.#fields.filter((each) => each.name === name && !each.field.element.hidden);
    return (matching.find(({ field }) => field.element.querySelector(".files li")) ?? matching[0])?.field;
  }

  /**
   * Find the key or the section that names a file.
   * @param {string | null} path
   */
  #placeOfFile(path) {
    /** @type {(value: unknown) => boolean} */
    const namesFile = (value) =>
      typeof value === "string"
        ? baseName(value) === baseName(path ?? "/") && Boolean(value)
        : Object.values(value ?? {}).some(namesFile);
    const key = Object.keys(this.schema.book).find((name) => namesFile(this.draft.get(name)));
    return key && (key === "sections" ? [key, this.draft.get(key).findIndex(namesFile), "from"] : [key]);
  }

  /**
   * Build the fields that a key or option still lacks.
   * @param {string} name
   * @returns {(HTMLElement | false | null)[]}
   */
  #missingFields(name) {
    const { draft } = this;
    const key = this.schema.book[name];
    if (!key) return [this.optionsForm.field(name)];
    const { label } = keyLabels(name);
    if (key.type === "mapping") {
      return key.choices.map((entry) => {
        const control = fileControl({ ...key, choices: [] }, bindMapEntry(draft.bind(name), entry), draft);
        return this.field(name, { label: `${label} of ${keyChoiceLabel(name, entry)}`, control });
      });
    }
    const matching = this.#fields.filter((each) => each.name === name);
    const alsoFromFile =
      key.accept.length > 0 && key.choices.length > 0 && !matching.some(({ takesFiles }) => takesFiles);
    return [
      !matching.length && key.type !== "sections" && this.field(name),
      alsoFromFile &&
        this.field(name, {
          label: `${label}, from a file`,
          control: fileControl(key, draft.bind(name), draft),
        }),
    ];
  }
}

/**
 * @typedef {object} KeySchema
 * @property {string} name
 * @property {"flag" | "integer" | "choice" | "text" | "mapping" | "yaml" | "sections"} type
 * @property {any} default
 * @property {any[]} choices
 * @property {number | null} least
 * @property {number | null} most
 * @property {boolean} several
 * @property {string[]} accept
 */

/**
 * Build the control that suits a key's schema.
 * @param {KeySchema} key
 * @param {Binding} binding
 * @param {BookDraft} draft
 * @returns {HTMLElement}
 */
export function keyControl(key, binding, draft) {
  const { name, type, least, most } = key;
  const { rows, example } = keyLabels(name);
  if (type === "flag") return toggle(withDefault(binding, key.default));
  if (key.choices.length) return choiceControl(key, binding);
  if (key.accept.length) return fileControl(key, binding, draft);
  if (type === "integer" && most) return stepper(binding, { least, most, defaultValue: key.default ?? "" });
  if (name === "seed") return seedBox(binding, draft);
  const placeholder = example ?? key.default;
  if (key.several) return textArea(bindLines(binding), { rows, placeholder });
  return rows ? textArea(binding, { rows, placeholder }) : textBox(binding, { placeholder });
}

/**
 * Build a picker for a key with fixed choices, or a drop-down list if they are too long.
 * @param {KeySchema} key
 * @param {Binding} binding
 * @param {string} [unset] The label for no value, if the key has no default.
 */
export function choiceControl(key, binding, unset = "As suits the binding") {
  const offered = key.choices.map((value) => ({ value, label: keyChoiceLabel(key.name, value) }));
  const all = key.default === null ? [{ value: undefined, label: unset }, ...offered] : offered;
  const { example } = keyLabels(key.name);
  // A choice is written out even if it is the usual one, so that the file says what was meant.
  const shown = { ...binding, get: () => binding.get() ?? key.default ?? undefined };
  return fitsInARow(all) && !example ? picker(shown, all) : selectBox(shown, all, example);
}

/**
 * Build a drop zone with a list of the files that a key names. A file that is not uploaded yet is marked.
 * @param {KeySchema} key
 * @param {Binding} binding
 * @param {BookDraft} draft
 */
function fileControl({ name, accept, several, choices }, binding, draft) {
  /** @type {() => string[]} */
  const paths = () =>
    [binding.get() || []].flat().filter((path) => !choices.length || endsWithAny(path, accept));
  /** @param {string[]} kept */
  function set(kept) {
    const before = paths();
    binding.set(several && kept.length ? kept : kept.at(-1));
    for (const path of before) draft.removeUnusedUpload(path);
  }
  const element = dropZone({ what: keyLabels(name).what ?? "a file", accept, several }, async (file) => {
    const kept = await upload(file);
    draft.addUpload(kept);
    if (!paths().map(baseName).includes(kept.name)) set([...paths(), kept.name]);
  });

  /** @param {string} path */
  function row(path) {
    function onclick() {
      set(paths().filter((each) => each !== path));
      element.querySelector("input")?.focus();
    }
    const missing = draft.output.missing.includes(path);
    return h(
      "li",
      {},
      icon(missing ? "warning" : "sheet"),
      h("span", {}, path, missing && " (not here yet)"),
      removeButton(path, onclick),
    );
  }
  const list = element.appendChild(h("ul", { class: "files" }));
  let shown = "";
  binding.watch(() => {
    const now = JSON.stringify([paths(), draft.output.missing]);
    if (now !== shown) setChildren(list, paths().map(row));
    shown = now;
  });
  return element;
}

/**
 * Build the seed's input, whose placeholder is the seed that the server chose.
 * @param {Binding} binding
 * @param {BookDraft} draft
 */
function seedBox(binding, draft) {
  const box = textBox(binding, { inputmode: "numeric" });
  draft.watch(() => (box.placeholder = draft.output.seed));
  return box;
}

/**
 * Return a binding that shows a list as lines of text. Empty lines stay in the box, where the next title is
 * about to be typed.
 * @param {Binding} binding
 * @returns {Binding}
 */
function bindLines(binding) {
  let typed = "";
  const lines = () => typed.split("\n").filter((line) => line.trim());
  return {
    get() {
      const stored = [binding.get() ?? []].flat().join("\n");
      return stored === lines().join("\n") ? typed : stored;
    },
    set(text = "") {
      typed = text;
      binding.set(lines().length ? lines() : undefined);
    },
    watch: binding.watch,
  };
}

/**
 * Return a binding to one entry of a mapping.
 * @param {Binding} binding
 * @param {string} name
 * @returns {Binding}
 */
function bindMapEntry(binding, name) {
  return {
    get: () => binding.get()?.[name],
    set(value) {
      const entries = Object.entries({ ...binding.get(), [name]: value }).filter(
        ([, each]) => each !== undefined,
      );
      binding.set(entries.length ? Object.fromEntries(entries) : undefined);
    },
    watch: binding.watch,
  };
}
