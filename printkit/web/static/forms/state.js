/** The values of a command's options on one screen, and the request that they make. */

import { describeField } from "../core/labels.js";
import { withPlace } from "../core/notices.js";
import { Store } from "../core/store.js";
import { cardCropButton, chosenCrops } from "../crop/card-crops.js";
import { baseName, PICTURE_TABLES, uploader } from "./files.js";

/** @import { FieldSpec } from "../core/labels.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Catalogue, Notice, Option, Request, Upload } from "../core/types.js" */

// Chosen once for every screen of the tab.
const SHARED_OPTIONS = ["language", "paper"];

// The options whose uploads go together, in a folder of this name.
/** @type {Record<string, string>} */
const UPLOAD_FOLDERS = { face_image: "photos" };

/**
 * @typedef {object} FormSetup
 * @property {string} key The key that the values are stored under.
 * @property {string[]} commands The commands that can make it, the usual one first.
 * @property {Record<string, any>} [fixed] Options that the screen itself decides.
 * @property {Record<string, any>} [initial] Options that it opens with.
 * @property {(option: string, state: FormState) => boolean} [applies] An option that does not apply is hidden and not sent.
 * @property {(request: Request, state: FormState) => Request} [adjustRequest] Makes any last changes to the request.
 */

export class FormState {
  #values;
  #sharedValues = new Store("shared", /** @type {Record<string, any>} */ ({}));
  #setup;
  /** @type {string | undefined} The option that the latest change was to, if it was to just one. */
  #lastChanged;
  keepsDefaults = false;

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
      /** @type {Record<string, any>} */ ({ command: setup.commands[0], ...setup.initial }),
    );
    this.#values.set({ command: this.get("command") ?? setup.commands[0] });
    const options = setup.commands.flatMap((command) => catalogue.commands[command]);
    const editable = options.filter(({ name }) => !(name in (setup.fixed ?? {})));
    /** The options that the user decides, by name. */
    this.declared = new Map(editable.map((option) => [option.name, option]));
    this.#trackChanges();
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.#sharedValues.watch(listener);
    this.#values.watch(listener);
  }

  /**
   * Return a binding to an option's value, to the `command`, or to anything else that the screen stores.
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
    const options = this.catalogue.commands[this.get("command")];
    return options.some((option) => option.name === name) && (this.#setup.applies?.(name, this) ?? true);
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
   * Build the uploader for an option that names files.
   * @param {FieldSpec} spec
   */
  fileControl({ name, accept, several, what }) {
    const many = several || name in UPLOAD_FOLDERS;
    const control = uploader(this.uploads(name), {
      what: what ?? (many ? "files" : "a file"),
      accept,
      alsoNamed: name in UPLOAD_FOLDERS ? PICTURE_TABLES : [],
      several: many,
    });
    if (accept.includes(".jpg")) control.querySelector(".files")?.after(cardCropButton(this, name));
    return control;
  }

  /**
   * List the options that a notice may be about. An error that names neither an option nor an upload belongs
   * to the change that caused it.
   * @param {Notice} notice
   * @param {boolean} isError
   */
  namesFor({ option, file }, isError) {
    if (!isError) return [option];
    const isTheFile = (/** @type {Upload} */ { name }) => name === baseName(file ?? "");
    const uploadedFor = [...this.declared.keys()].find((name) => this.uploads(name).get()?.some(isTheFile));
    return [option, uploadedFor, this.#lastChanged];
  }

  /** @param {Notice} notice */
  textFor(notice) {
    return withPlace(notice);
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
    const { files, paths: pathsByOption } = this.#placeUploads();
    for (const { name, several } of this.declared.values()) {
      if (!this.applies(name)) continue;
      const [value, paths] = [this.get(name), pathsByOption.get(name) ?? []];
      if (paths.length)
        options[name] = UPLOAD_FOLDERS[name] ?? (several ? [value ?? [], paths].flat() : paths[0]);
      else if (value !== undefined) options[name] = value;
    }
    const request = { command: this.get("command"), options, files, crops: chosenCrops(this, files) };
    return this.#setup.adjustRequest?.(request, this) ?? request;
  }

  /**
   * Return the paths that an option's uploads have in the request.
   * @param {string} option
   */
  uploadPaths(option) {
    return this.#placeUploads().paths.get(option) ?? [];
  }

  #trackChanges() {
    const names = [...this.declared.keys()];
    const values = () => names.map((name) => JSON.stringify([this.get(name), this.uploads(name).get()]));
    let before = values();
    this.watch(() => {
      const now = values();
      const changed = names.filter((_, index) => now[index] !== before[index]);
      [before, this.#lastChanged] = [now, changed.length === 1 ? changed[0] : undefined];
    });
  }

  /** Give each upload its paths in the request. Return the uploads' ids by path, and the paths by option. */
  #placeUploads() {
    /** @type {Record<string, string>} */
    const files = {};
    /** @type {Map<string, string[]>} */
    const paths = new Map();
    for (const option of [...this.declared.keys()].filter((name) => this.applies(name))) {
      /** @type {Upload[]} */
      const uploads = this.uploads(option).get() ?? [];
      const placed = uploads.flatMap((upload) => {
        const free = pathsFor(option, upload, files);
        for (const path of free) files[path] = upload.id;
        return free;
      });
      paths.set(option, placed);
    }
    return { files, paths };
  }
}

/**
 * Return the paths for one of an option's uploads that are not among `files` yet.
 * @param {string} option
 * @param {Upload} upload
 * @param {Record<string, string>} files
 */
function pathsFor(option, { name, path = name }, files) {
  const inDroppedFolder = path.replace(/^[^/]*\//, "");
  const isFree = (/** @type {string} */ each) => !(each in files);
  const folder = UPLOAD_FOLDERS[option];
  if (folder) return [`${folder}/${isFree(`${folder}/${inDroppedFolder}`) ? inDroppedFolder : name}`];
  const byName = isFree(name) ? name : `${option}/${name}`;
  // A spreadsheet may lie in the dropped folder or beside it, and so name a picture in either way.
  const byFolders = option === "game" ? [inDroppedFolder, path].filter((each) => each.includes("/")) : [];
  return [byName, ...byFolders.filter(isFree)];
}
