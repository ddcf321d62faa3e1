/**
 * Keeps the book's YAML and preview in step with the form. The server writes the YAML, and the preview is
 * made from that text.
 */

import { AppError, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { pageNotice, withPlace } from "../core/notices.js";
import { joinList, t } from "../core/words.js";
import { baseName } from "../forms/files.js";
import { promptForSource } from "./section-keys.js";

/** @import { BookBuilder } from "./builder.js" */
/** @import { BookDraft } from "./draft.js" */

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
  const { missing } = draft.output;
  if (draft.mistake) return incompleteError(withPlace(draft.mistake), "file");
  if (missing.length) return incompleteError(t("Add {names}.", { names: joinList(missing) }), "files");
  if (draft.book.keys.title === null) return incompleteError(t("Type a title."), "title");
  if (draft.get("sections")?.length === 0) return incompleteError(t("Add some puzzles."), "sections");
  for (const list of ["front", "sections", "back"]) {
    const prompts = [draft.get(list) ?? []].flat().map(promptForSource);
    const at = prompts.findIndex(Boolean);
    if (at >= 0) return incompleteError(prompts[at], list, at);
  }
  return undefined;
}

/**
 * Return functions that get the current file and the current request, and one that starts to rewrite the YAML
 * and update the preview after each change.
 * @param {Pick<BookBuilder, "context" | "counts" | "draft" | "options" | "preview">} builder
 */
export function syncYaml({ context: { signal }, counts, draft, options, preview }) {
  let writing = new AbortController();
  let written = Promise.resolve(false);
  const request = () => ({
    ...options.request(),
    texts: { [draft.book.name]: draft.output.yaml },
    unfolded: !options.view.values.showsSheets,
  });
  /** @type {(current: AbortSignal) => Promise<boolean>} */
  async function write(current) {
    try {
      await draft.writeYaml(current);
    } catch (caught) {
      const error = toAppError(caught);
      if (error) fail(error);
      return !error && !signal.aborted && written;
    }
    if (current.aborted) return !signal.aborted && written;
    const incomplete = findIncomplete(draft);
    if (incomplete) fail(incomplete);
    else {
      preview.show(request());
      counts.countSoon(request(), current);
    }
    return !draft.mistake;
  }
  /** @param {AppError} error */
  function fail(error) {
    counts.show();
    preview.fail(error);
  }
  let lastSynced = "";
  function update() {
    // The saved text follows the keys, so it is no news.
    const wanted = JSON.stringify([draft.book.keys, draft.mistake, { ...request(), texts: null }]);
    if (wanted === lastSynced) return;
    lastSynced = wanted;
    counts.markStale();
    writing.abort();
    writing = new AbortController();
    preview.waitFor((written = write(AbortSignal.any([signal, writing.signal]))));
  }
  return {
    start() {
      options.watch(update);
      onReconnect(() => {
        lastSynced = "";
        update();
      }, signal);
    },
    file: async () => ((await written) ? { name: baseName(draft.book.name), text: draft.output.yaml } : null),
    request: () => written.then(request),
  };
}
