/**
 * Keeps the book's YAML and preview in step with the form. The server writes the YAML, and the preview is
 * made from that text.
 */

import { AppError, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { pageNotice } from "../core/notices.js";
import { baseName } from "../forms/files.js";
import { emptySourceKey } from "./section-keys.js";

/** @import { FormState } from "../forms/state.js" */
/** @import { Preview } from "../preview/preview.js" */
/** @import { BookDraft, BookValues } from "./draft.js" */

/**
 * Make an error for something that is not filled in yet, which is found without asking the server.
 * @param {string} message
 * @param {...(string | number)} path The key or section that it is about.
 */
function incompleteError(message, ...path) {
  return new AppError({ ...pageNotice(message), path });
}

/**
 * Return an error for the first thing that is not filled in, if any.
 * @param {BookDraft} draft
 */
function findIncomplete(draft) {
  /** @type {BookValues[]} */
  const sections = draft.get("sections") ?? [];
  const at = sections.findIndex(emptySourceKey);
  if (draft.output.missing.length) return incompleteError(`Add ${draft.output.missing.join(", ")}.`, "files");
  if (draft.book.keys.title === null) return incompleteError("Give the book a title.", "title");
  if (draft.get("sections")?.length === 0)
    return incompleteError("A book needs at least one section.", "sections");
  if (at < 0) return undefined;
  return incompleteError(
    emptySourceKey(sections[at]) === "from" ? "Add a file of puzzles." : "Type some numbers.",
    "sections",
    at,
  );
}

/**
 * Rewrite the YAML and update the preview after each change. Return functions that get the current file and
 * the current request.
 * @param {BookDraft} draft
 * @param {FormState} state
 * @param {Preview} preview
 * @param {AbortSignal} signal
 */
export function syncYaml(draft, state, preview, signal) {
  let writing = new AbortController();
  let written = Promise.resolve(false);
  function request() {
    const { name } = draft.book;
    return { ...state.request(), texts: { [name]: draft.output.yaml } };
  }
  /** @type {(current: AbortSignal) => Promise<boolean>} */
  async function write(current) {
    try {
      await draft.writeYaml(current);
    } catch (caught) {
      const error = toAppError(caught);
      if (error) preview.fail(error);
      return !error && !signal.aborted && written;
    }
    if (current.aborted) return written;
    const incomplete = findIncomplete(draft);
    if (incomplete) preview.fail(incomplete);
    else preview.show(request());
    return true;
  }
  let lastSynced = "";
  function update() {
    // The saved text follows the keys, so it is no news.
    const wanted = JSON.stringify([draft.book.keys, { ...state.request(), texts: null }]);
    if (wanted === lastSynced) return;
    lastSynced = wanted;
    writing.abort();
    writing = new AbortController();
    preview.waitFor((written = write(AbortSignal.any([signal, writing.signal]))));
  }
  state.watch(update);
  onReconnect(() => {
    lastSynced = "";
    update();
  }, signal);
  return {
    file: async () => ((await written) ? { name: baseName(draft.book.name), text: draft.output.yaml } : null),
    request: () => written.then(request),
  };
}
