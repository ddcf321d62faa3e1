/** A screen's choices, and the request that they come to. */

import { Store } from "../shell/store.js";

/** @import { Binding } from "../shell/store.js" */
/** @import { Catalogue, Request, Upload } from "../shell/types.js" */

// Chosen once for every screen of the tab.
const SHARED = ["language", "paper"];

// The options whose uploads go together, in a folder of this name.
/** @type {Record<string, string>} */
export const FOLDERS = { face_image: "photos" };

/**
 * @typedef {object} Setup
 * @property {string} key What the choices are stored under.
 * @property {string[]} makers The commands that can make it, the usual one first.
 * @property {Record<string, any>} [fixed] Options that the screen itself decides.
 * @property {Record<string, any>} [initial] Options that it opens with.
 * @property {(option: string, choices: Choices) => boolean} [applies] One that does not is hidden and not sent.
 * @property {(request: Request, choices: Choices) => Request} [finish] Any last changes to the request.
 */

export class Choices {
  #own;
  #shared = new Store("shared", /** @type {Record<string, any>} */ ({}));
  #setup;

  /**
   * @param {Catalogue} catalogue
   * @param {Setup} setup
   */
  constructor(catalogue, setup) {
    this.catalogue = catalogue;
    this.key = setup.key;
    this.#setup = setup;
    this.#own = new Store(
      `choices:${setup.key}`,
      /** @type {Record<string, any>} */ ({ maker: setup.makers[0], ...setup.initial }),
    );
    const options = setup.makers.flatMap((maker) => catalogue.makers[maker].options);
    const open = options.filter(({ name }) => !(name in (setup.fixed ?? {})));
    /** The options that the user decides, by name. */
    this.declared = new Map(open.map((option) => [option.name, option]));
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.#shared.watch(listener);
    this.#own.watch(listener);
  }

  /**
   * An option's value, or the `maker`, or anything else that the screen wants kept.
   * @param {string} name
   * @returns {Binding}
   */
  bind(name) {
    return (SHARED.includes(name) ? this.#shared : this.#own).bind(name);
  }

  /** @param {string} name */
  get(name) {
    return this.bind(name).get();
  }

  /**
   * The files that were given for an option.
   * @param {string} name
   */
  uploads(name) {
    return this.#own.bind(`uploads:${name}`);
  }

  /** @param {string} name */
  applies(name) {
    const { options } = this.catalogue.makers[this.get("maker")];
    return options.some((option) => option.name === name) && (this.#setup.applies?.(name, this) ?? true);
  }

  reset() {
    this.#own.reset();
  }

  /** @returns {Request} */
  request() {
    const options = { ...this.#setup.fixed };
    /** @type {Record<string, string>} */
    const files = {};
    for (const { name, several } of this.declared.values()) {
      if (!this.applies(name)) continue;
      const [value, paths] = [this.get(name), this.#addUploads(name, files)];
      if (paths.length) options[name] = FOLDERS[name] ?? (several ? [value ?? [], paths].flat() : paths[0]);
      else if (value !== undefined) options[name] = value;
    }
    const request = { maker: this.get("maker"), options, files };
    return this.#setup.finish?.(request, this) ?? request;
  }

  /**
   * Add an option's uploads to `files`, and give their paths.
   * @param {string} option
   * @param {Record<string, string>} files
   */
  #addUploads(option, files) {
    /** @type {Upload[]} */
    const uploads = this.uploads(option).get() ?? [];
    return uploads.map(({ id, name }) => {
      const folder = FOLDERS[option] ?? (name in files && option);
      const path = folder ? `${folder}/${name}` : name;
      files[path] = id;
      return path;
    });
  }
}
