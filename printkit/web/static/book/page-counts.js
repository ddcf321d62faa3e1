/** How many pages a book has, and each of its parts, shown beside the choices that decide them. */

import { callServer, toAppError } from "../core/api.js";
import { h, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import { Request } from "../core/types.js" */

/** @typedef {Record<string, number>} Counts By part. */

// A preview brings its counts with it. They are asked for only if it fails, or takes longer than this.
const PREVIEW_MS = 1500;

/** @param {number} count */
export const pagesText = (count) => t({ one: "{count} page", other: "{count} pages" }, { count });

export class PageCounts {
  /** @type {Map<HTMLElement, (counts: Counts) => string>} */
  #labels = new Map();
  #counting = new AbortController();

  /**
   * Build a label that is written again from each new count.
   * @param {(counts: Counts) => string} write
   */
  label(write) {
    const element = h("span", { class: "pages-label" });
    this.#labels.set(element, write);
    return element;
  }

  /**
   * Put a part's count beside a field's label, and return the field.
   * @param {HTMLElement | null} field
   * @param {string} part
   */
  beside(field, part) {
    field?.classList.add("counted");
    field?.append(this.label((counts) => (counts[part] ? pagesText(counts[part]) : "")));
    return field;
  }

  /** Mark the counts as those of a book that has changed. */
  markStale() {
    this.#counting.abort();
    for (const element of this.#labels.keys()) element.classList.add("stale");
  }

  /**
   * Count a request's pages, unless its preview brings them first.
   * @param {Request} request
   * @param {AbortSignal} outdated
   */
  countSoon(request, outdated) {
    this.#counting = new AbortController();
    const signal = AbortSignal.any([outdated, this.#counting.signal]);
    setTimeout(async () => {
      if (signal.aborted) return;
      const counts = await callServer("api/books/pages", request, { signal }).catch((caught) => {
        toAppError(caught); // The preview reports it.
      });
      if (!signal.aborted) this.show(counts);
    }, PREVIEW_MS);
  }

  /** @param {Counts} [counts] None, if they cannot be known. */
  show(counts) {
    this.#counting.abort();
    const isKnown = counts && Object.keys(counts).length > 0;
    for (const [element, write] of this.#labels) {
      element.classList.remove("stale");
      setChildren(element, isKnown && write(counts));
    }
  }
}
