/** The values of a screen's form, and the request that they make. */

import { Store } from "../core/store.js";

/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Request, Upload } from "../core/types.js" */

// Chosen once for every screen of the tab.
const SHARED_OPTIONS = ["language", "paper"];

// The options whose uploads go together, in a folder of this name.
/** @type {Record<string, string>} */
export const UPLOAD_FOLDERS = { face_image: "photos" };

/**
 * @typedef {object} FormSetup
 * @property {string} key The key that the values are stored under.
 * @property {string[]} makers The commands that can make it, the usual one first.
 * @property {Record<string, any>} [fixed] Options that the screen itself decides.
 * @property {Record<string, any>} [initial] Options that it opens with.
 * @property {(option: string, state: FormState) => boolean} [applies] An option that does not apply is hidden and not sent.
 * @property {(request: Request, state: FormState) => Request} [adjustRequest] Makes any last changes to the request.
 */

export class FormState {
  #values;
  #sharedValues = new Store("shared", /** @type {Record<string, any>} */ ({}));
  #setup;

  /**
   * @param {Catalogue} catalogue
   * @param {FormSetup} setup
   */
  constructor(catalogue, setup) {
    this.catalogue = catalogue;
    this.key = setup.key;
    this.#setup = setup;
    this.#values = new Store(
      `choices:${setup.key}`,
      /** @type {Record<string, any>} */ ({ maker: setup.makers[0], ...setup.initial }),
    );
    const options = setup.makers.flatMap((maker) => catalogue.makers[maker].options);
    const editable = options.filter(({ name }) => !(name in (setup.fixed ?? {})));
    /** The options that the user decides, by name. */
    this.declared = new Map(editable.map((option) => [option.name, option]));
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.#sharedValues.watch(listener);
    this.#values.watch(listener);
  }

  /**
   * Return a binding to an option's value, to the `maker`, or to anything else that the screen stores.
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return (SHARED_OPTIONS.includes(name) ? this.#sharedValues : this.#values).bind(name);
  }

  /** @param {string} name */
  get(name) {
    return this.bind(name).get();
  }

  /**
   * Return a binding to the files that were uploaded for an option.
   * @param {string} name
   */
  uploads(name) {
    return this.#values.bind(`uploads:${name}`);
  }

  /**
   * Check whether an option has any effect, given the other values.
   * @param {string} name
   */
  applies(name) {
    const { options } = this.catalogue.makers[this.get("maker")];
    return options.some((option) => option.name === name) && (this.#setup.applies?.(name, this) ?? true);
  }

  reset() {
    this.#values.reset();
  }

  /**
   * Build the request from the options that apply.
   * @returns {Request}
   */
  request() {
    const options = { ...this.#setup.fixed };
    /** @type {Record<string, string>} */
    const files = {};
    for (const { name, several } of this.declared.values()) {
      if (!this.applies(name)) continue;
      const [value, paths] = [this.get(name), this.#addUploads(name, files)];
      if (paths.length)
        options[name] = UPLOAD_FOLDERS[name] ?? (several ? [value ?? [], paths].flat() : paths[0]);
      else if (value !== undefined) options[name] = value;
    }
    const request = { maker: this.get("maker"), options, files };
    return this.#setup.adjustRequest?.(request, this) ?? request;
  }

  /**
   * Add an option's uploads to `files`, and return their paths.
   * @param {string} option
   * @param {Record<string, string>} files
   */
  #addUploads(option, files) {
    /** @type {Upload[]} */
    const uploads = this.uploads(option).get() ?? [];
    return uploads.map(({ id, name }) => {
      const folder = UPLOAD_FOLDERS[option] ?? (name in files && option);
      const path = folder ? `${folder}/${name}` : name;
      files[path] = id;
      return path;
    });
  }
}
