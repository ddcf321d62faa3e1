/** The values of a command's options on one screen, and the request that they make. */

import { callServer, ServerStoppedError, toAppError } from "../core/api.js";
import { describeField } from "../core/labels.js";
import { withPlace } from "../core/notices.js";
import { isSame, underPrefix, withoutFiles, withPrefix } from "../core/project.js";
import { Store } from "../core/store.js";
import { language, tLater } from "../core/words.js";
import { attach } from "./files.js";
import { optionFileControl, optionFiles } from "./option-files.js";

/** @import { FieldSpec } from "../core/labels.js" */
/** @import { Project, Step, Values } from "../core/project.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Notice, Option, Request } from "../core/types.js" */

// The tab's latest choice of these is what its next screen opens with.
const SHARED_OPTIONS = ["language", "paper"];

/** Until the user chooses one, things are printed in the app's language. */
export const sharedChoices = () =>
  new Store(`shared:${language}`, /** @type {Values} */ (language === "en" ? {} : { language }));

/**
 * @typedef {object} FormSetup
 * @property {string} key Tells the screen from others.
 * @property {string[]} commands The commands that can make it, the usual one first.
 * @property {Project} [project] Where the values are kept. A screen that makes nothing to keep has none.
 * @property {string} [name] That of a new project.
 * @property {Values} [fixed] Options that the screen itself decides.
 * @property {Values} [initial] Options that it opens with.
 * @property {Values} [values] A new project's other values, by key.
 * @property {(option: string, state: FormState) => boolean} [applies] Decides in place of the server. An option
 *   that does not apply is hidden and set aside.
 * @property {boolean} [isTold] Whether the screen gets the server's answer in a call of its own, for `tell`.
 */

/**
 * Stands in for a project on a screen that has none. Its files go whole in each request.
 * @extends {Store<Values>}
 */
class TabValues extends Store {
  viewKey = "";

  get files() {
    return Object.keys(this.sources.files);
  }

  get sources() {
    const named = Object.values(underPrefix("options/", this.values)).flat();
    const files = Object.entries(underPrefix("file/", this.values)).filter(([name]) => named.includes(name));
    return { files: Object.fromEntries(files) };
  }

  /** @type {Project["addFile"]} */
  async addFile(file, path) {
    const { name, content } = await attach(new File([file], path.replace(/.*\//, "")));
    const unnamed = Object.keys(underPrefix("file/", this.values)).filter(
      (each) => !this.files.includes(each),
    );
    this.set({ ...withoutFiles(unnamed), [`file/${name}`]: content });
    return name;
  }

  /** @type {Project["asStep"]} */
  asStep(_, action) {
    action();
  }

  async save() {}
}

export class FormState {
  #setup;
  /** @type {Values | undefined} The choices as they will be, while a change is being worked out. */
  #next;
  /** @type {string | undefined} The option that the latest change was to, if it was to just one. */
  #lastChanged;
  #optionNames;
  /** @type {[name: string, choice: string | null][]} The options and choices that the server last ruled out. */
  #unavailable = [];
  /** @type {string | undefined} The question to which that was the answer. */
  #answered;
  /** @type {Promise<void> | undefined} */
  #asking;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  keepsDefaults = false;

  /**
   * @param {Catalogue} catalogue
   * @param {FormSetup} setup
   */
  constructor(catalogue, setup) {
    this.catalogue = catalogue;
    this.#setup = setup;
    /** @type {Project | TabValues} */
    this.project = setup.project ?? new TabValues(`choices:${setup.key}`, {});
    this.key = `${setup.key} ${this.project.viewKey}`;
    /** What the screen remembers that is no part of the work, such as the open panel. */
    this.view = new Store(`view:${this.key}`, /** @type {Values} */ ({}));
    const options = setup.commands.flatMap((command) => catalogue.commands[command]);
    this.#optionNames = new Set(options.map(({ name }) => name));
    const editable = options.filter(({ name }) => !(name in (setup.fixed ?? {})));
    /** The options that the user decides, by name. */
    this.declared = new Map(editable.map((option) => [option.name, option]));
    if (setup.project) setup.project.begin(setup.name ?? "", this.#firstValues());
    else this.project.set(this.get("command") ? this.#valuesFor(this.#sharedChoices()) : this.#firstValues());
    this.project.watch(() => this.settle());
  }

  /** The server's answer while it is awaited. Until it comes, a request may hold options that do not apply. */
  get asking() {
    return this.#asking;
  }

  /** Ask the server what applies, unless that is known, and set the rest aside. */
  async settle() {
    if (this.#setup.applies || this.#setup.isTold) return;
    if (!this.#asking && JSON.stringify(this.#question()) !== this.#answered)
      this.#asking = this.#ask().finally(() => {
        this.#asking = undefined;
        for (const listener of this.#listeners) listener();
      });
    await this.#asking;
  }

  /**
   * Take the server's word on which options have no effect, and set those aside.
   * @param {string[]} names
   */
  tell(names) {
    const [ours, answered] = [names.filter((name) => this.declared.has(name)), this.#answered];
    this.#answered = String(ours);
    if (this.#answered === answered) return;
    this.#setAside(
      ours.map((name) => [name, null]),
      answered === undefined,
    );
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.project.watch(listener);
    this.view.watch(listener);
    this.#listeners.add(listener);
  }

  /**
   * Return an option's value, even if it is set aside, the `command`, or anything else that the screen keeps.
   * @param {string} name
   */
  get(name) {
    const { values } = this.project;
    const stored = values[this.#keyOf(name)] ?? values["app/unused"]?.[name];
    const value = this.#next ? this.#next[name] : stored;
    const option = this.declared.get(name);
    const isPicked = option?.several && (option.choices.length || option.accept.length || name === "colours");
    if (!isPicked || value === undefined) return value;
    if (option.accept.length && this.project.files.includes(value)) return [value];
    const entries = (Array.isArray(value) ? value : String(value).split(/[,;]/)).map((entry) => {
      const text = String(entry).trim();
      return option.choices.find((choice) => String(choice) === text) ?? text;
    });
    return entries.length === 1 && !this.describe(option).several ? entries[0] : entries;
  }

  /**
   * Return a binding to anything that `get` returns.
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return {
      get: () => this.get(name),
      set: (value) => this.change({ [name]: value }),
      watch: (listener) => this.watch(listener),
    };
  }

  /**
   * Change some choices together.
   * @param {Values} choices By name.
   * @param {Step | string} [step] Makes it a step that can be undone.
   */
  change(choices, step) {
    const changed = Object.keys(choices).filter((name) => !isSame(choices[name], this.get(name)));
    this.#lastChanged = changed.length === 1 ? changed[0] : undefined;
    for (const name of SHARED_OPTIONS) if (name in choices) sharedChoices().set({ [name]: choices[name] });
    this.project.set(this.#valuesFor(choices), step);
  }

  /**
   * Check whether an option, or one of its choices, has any effect. An option that a project was given anyway is
   * shown, so that it can be cleared.
   * @param {string} name
   * @param {unknown} [choice]
   */
  applies(name, choice) {
    if (choice !== undefined) return !this.#isUnavailable(name, String(choice));
    return this.#hasEffect(name) || this.project.values[`options/${name}`] !== undefined;
  }

  /**
   * Join an option's declaration with its labels. The usual paper is this computer's.
   * @param {Option} option
   */
  describe(option) {
    const { paper } = this.catalogue.printer;
    return describeField(
      option,
      this.catalogue,
      option.name === "paper" ? { default: paper, unset: paper } : {},
    );
  }

  /**
   * Build the drop zone and the list for an option that names files.
   * @param {FieldSpec} spec
   */
  fileControl(spec) {
    return optionFileControl(this, spec);
  }

  /**
   * List the options that a notice may be about. An error that names neither an option nor one of its files
   * belongs to the change that caused it.
   * @param {Notice} notice
   * @param {boolean} isError
   */
  namesFor({ option, file }, isError) {
    if (!isError) return [option];
    const namedBy = [...this.declared.keys()].find((name) => optionFiles(this, name).includes(file ?? ""));
    const besideCards = this.project.files.includes(file ?? "") && "game";
    return [option, namedBy, besideCards, this.#lastChanged];
  }

  /** @param {Notice} notice */
  textFor(notice) {
    return withPlace(notice);
  }

  /** Go back to what the screen opens with, as one step. */
  reset() {
    const { values, files } = this.project;
    const chosen = Object.keys(values).filter((key) => /^(options|app)\//.test(key));
    const cleared = Object.fromEntries(chosen.map((key) => [key, undefined]));
    const kept = Object.fromEntries(SHARED_OPTIONS.map((name) => [name, this.get(name)]));
    this.project.set(
      { ...cleared, ...withoutFiles(files), ...this.#firstValues(kept) },
      tLater("You started again."),
    );
  }

  /**
   * Build the request from the options that apply.
   * @returns {Request}
   */
  request() {
    const { values, sources } = this.project;
    const options = Object.entries(underPrefix("options/", values));
    const order = [...this.#optionNames];
    options.sort(([one], [other]) => order.indexOf(one) - order.indexOf(other));
    return { command: values.command, options: Object.fromEntries(options), ...sources };
  }

  /** @param {string} name */
  #keyOf(name) {
    return name === "command" ? name : `${this.#optionNames.has(name) ? "options" : "app"}/${name}`;
  }

  /**
   * Return a value as its option takes it: a picker's list may have to be text with commas.
   * @param {string} name
   * @param {unknown} value
   */
  #asGiven(name, value) {
    const option = this.declared.get(name);
    if (!option || !Array.isArray(value)) return value;
    return value.length ? (option.list ? value : value.join(",")) : undefined;
  }

  /** Build a request with every choice, whether or not it is set aside. */
  #question() {
    const { values, sources } = this.project;
    const all = Object.entries({ ...values["app/unused"], ...underPrefix("options/", values) });
    const options = Object.fromEntries(all.filter(([name]) => this.#isInCommand(name)).sort());
    return { command: values.command, options, ...(this.#setup.project && sources) };
  }

  async #ask() {
    for (let question; JSON.stringify((question = this.#question())) !== this.#answered;) {
      const answer = await callServer("api/unavailable", question).catch(toAppError);
      if (answer instanceof ServerStoppedError) return;
      const isFirst = this.#answered === undefined;
      this.#answered = JSON.stringify(question);
      // Any other error is the preview's to tell.
      if (Array.isArray(answer) && isSame(question, this.#question())) this.#setAside(answer, isFirst);
    }
  }

  /**
   * Take the server's answer. The first one writes nothing, since the user has only looked.
   * @param {[string, string | null][]} unavailable
   * @param {boolean} isFirst
   */
  #setAside(unavailable, isFirst) {
    const givenAnyway = this.#givenAnyway();
    this.#unavailable = unavailable;
    const values = this.#valuesFor({}, givenAnyway);
    const { project } = this.#setup;
    if (project && isFirst) {
      if (!project.id) project.propose(values);
      return;
    }
    /** @param {Values} each */
    const unused = (each) => Object.keys(each["app/unused"] ?? {}).sort();
    const isOurs = (/** @type {string} */ name) => this.get(name) !== undefined;
    if (!isSame(unused(values).filter(isOurs), unused(this.project.values))) this.project.set(values);
  }

  /** @type {(name: string, choice: string | null) => boolean} */
  #isUnavailable(name, choice) {
    return this.#unavailable.some((each) => isSame(each, [name, choice]));
  }

  /** @param {string} name */
  #hasEffect(name) {
    return this.#isInCommand(name) && (this.#setup.applies?.(name, this) ?? !this.#isUnavailable(name, null));
  }

  #givenAnyway() {
    return Object.keys(underPrefix("options/", this.project.values)).filter((name) => !this.#hasEffect(name));
  }

  /** @param {string} name */
  #isInCommand(name) {
    return Boolean(this.catalogue.commands[this.get("command")]?.some((option) => option.name === name));
  }

  #sharedChoices() {
    const { values } = sharedChoices();
    const names = SHARED_OPTIONS.filter((name) => this.declared.has(name));
    return Object.fromEntries(names.map((name) => [name, values[name]]));
  }

  #firstValues(shared = this.#sharedChoices()) {
    const { commands, initial, values } = this.#setup;
    return { ...this.#place({ command: commands[0], ...shared, ...initial }), ...values };
  }

  /**
   * Return the project's values after a change.
   * @param {Values} changes By name.
   */
  #valuesFor(changes, givenAnyway = this.#givenAnyway()) {
    const { values } = this.project;
    const { unused, ...others } = underPrefix("app/", values);
    const options = underPrefix("options/", values);
    return this.#place(
      { command: values.command, ...others, ...unused, ...options, ...changes },
      givenAnyway,
    );
  }

  /**
   * Give each choice its key. An option with no effect is set aside, so that the command never sees it.
   * @param {Values} choices By name.
   * @param {string[]} [givenAnyway] Options that stay as long as the command has them.
   * @returns {Values}
   */
  #place(choices, givenAnyway = []) {
    const fixed = Object.entries(this.#setup.fixed ?? {}).filter(([, value]) => value !== null);
    this.#next = { ...Object.fromEntries(fixed), ...choices };
    // A project must give the same pages on a computer whose usual paper is another.
    if (this.#setup.project && this.declared.has("paper")) this.#next.paper ??= this.catalogue.printer.paper;
    /** @type {[string, unknown][]} */
    const entries = Object.entries(this.#next).map(([name, value]) => [name, this.#asGiven(name, value)]);
    /** @param {string} name */
    const isInUse = (name) =>
      this.#hasEffect(name) || (givenAnyway.includes(name) && this.#isInCommand(name));
    const unused = entries.filter(
      ([name, value]) => value !== undefined && this.#optionNames.has(name) && !isInUse(name),
    );
    this.#next = undefined;
    return {
      ...Object.fromEntries(entries.map(([name, value]) => [this.#keyOf(name), value])),
      ...withPrefix("options/", Object.fromEntries(unused.map(([name]) => [name, undefined]))),
      "app/unused": unused.length ? Object.fromEntries(unused.sort()) : undefined,
    };
  }
}
