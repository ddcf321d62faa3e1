/** After each change the server writes the book's YAML, and the preview is made from that very text. */

import { asProblem, Problem } from "../shell/api.js";
import { blankKey } from "./section-fields.js";

/** @import { Draft } from "./draft.js" */
/** @import { Remark } from "./form.js" */

/** Something that is still to be filled in. It needs no asking the server. */
export class Blank extends Problem {
  /**
   * @param {string} message
   * @param {Remark["place"]} place
   */
  constructor(message, ...place) {
    super({ message });
    this.remark = { place, message, wrong: true };
  }
}

/** @param {Draft} draft */
function firstBlank(draft) {
  /** @type {import("./draft.js").Keys[]} */
  const sections = draft.get("sections") ?? [];
  const at = sections.findIndex(blankKey);
  if (draft.written.missing.length) return new Blank(`Add ${draft.written.missing.join(", ")}.`, "files");
  if (draft.book.keys.title === null) return new Blank("Give the book a title.", "title");
  if (draft.get("sections")?.length === 0) return new Blank("A book needs at least one section.", "sections");
  if (at < 0) return undefined;
  return new Blank(
    blankKey(sections[at]) === "from" ? "Add a file of puzzles." : "Type some numbers.",
    "sections",
    at,
  );
}

/**
 * Keep the preview up to date. It gives a way to get the book's file as it now is.
 * @param {Draft} draft
 * @param {import("../parts/choices.js").Choices} choices
 * @param {import("../parts/preview.js").Preview} preview
 * @param {AbortSignal} signal
 */
export function follow(draft, choices, preview, signal) {
  let writing = new AbortController();
  let written = Promise.resolve(false);
  /** @param {AbortSignal} current */
  async function write(current) {
    try {
      await draft.write(current);
    } catch (error) {
      const problem = asProblem(error);
      if (problem) preview.fail(problem);
      return false;
    }
    const [blank, { name }] = [firstBlank(draft), draft.book];
    const options = { ...choices.request().options, book: name };
    if (blank) preview.fail(blank);
    else preview.show({ maker: "book", options, files: draft.files, texts: { [name]: draft.written.yaml } });
    return true;
  }
  let followed = "";
  function update() {
    const wanted = JSON.stringify([draft.book, choices.request()]);
    if (wanted === followed) return;
    followed = wanted;
    writing.abort();
    writing = new AbortController();
    preview.expect((written = write(AbortSignal.any([signal, writing.signal]))));
  }
  draft.onEdit(update);
  choices.watch(update);
  return async () => ((await written) ? { name: draft.book.name, text: draft.written.yaml } : null);
}
