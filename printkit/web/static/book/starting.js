/** Where a book starts: a starter, picked by its cover, or a file that was saved earlier. */

import { picker } from "../parts/controls.js";
import { dropZone, endsWithAny } from "../parts/drop.js";
import { Field, notice } from "../parts/field.js";
import { baseName, YAML } from "../parts/own-files.js";
import { thumbnail } from "../parts/thumbnails.js";
import { sampleBook } from "../screens/samples.js";
import { asProblem, call, upload } from "../shell/api.js";
import { announce, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { asWords } from "../shell/wording.js";
import { OWN_WORDS } from "./wording.js";

/** @import { Catalogue } from "../shell/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { BookForm } from "./form.js" */

/**
 * The front of a book that is quick to make.
 * @param {string} starter
 * @param {number} count
 * @param {string} [cover]
 */
export function coverPicture(starter, count, cover) {
  return thumbnail(sampleBook(starter, count, cover), { width: 200 });
}

/**
 * @param {BookForm} form
 * @param {Catalogue} catalogue
 */
export function startField({ draft, declared }, catalogue) {
  const chosen = {
    get: () => draft.id,
    /** @param {string} id */
    set: (id) =>
      draft
        .turnTo(id, id in declared.starters ? draft.starterWith(id, [...OWN_WORDS, "language"]) : undefined)
        .catch(asProblem),
    watch: draft.watch.bind(draft),
  };
  const starters = catalogue.books.map(({ name, description }) => ({
    value: name,
    label: asWords(name),
    note: description,
    picture: coverPicture(name, declared.starters[name].puzzles),
  }));
  const opened = h("div", { class: "opened" });
  const about = h("span");
  draft.watch(() => {
    fill(about, catalogue.books.find(({ name }) => name === draft.id)?.description);
    if (opened.dataset.listed === String(draft.opened)) return;
    opened.dataset.listed = String(draft.opened);
    const files = draft.opened.map((name) => ({ value: name, label: name, picture: icon("sheet") }));
    fill(opened, files.length > 0 && picker(chosen, files));
  });
  const control = h("div", { class: "group" }, picker(chosen, starters, { look: "thumbnails" }), opened);
  return new Field("Start from", control, about).element;
}

/**
 * Opens a book's file. While the book names files that are not here, it asks for those instead.
 * @param {BookForm} form
 */
export function openField({ draft, declared }) {
  const opening = dropZone({ what: "a saved book", accept: YAML }, async (file) => {
    const { name, id } = await upload(file);
    const read = await call("api/books/read", { name, files: { [name]: id } });
    // A book that was saved from here names the files that are here already.
    const uploads = draft.book.uploads.filter((each) => read.original.includes(each.name));
    await draft.turnTo(name, { name, ...read, uploads });
    announce(`Opened ${name}.`);
  });
  const endings = [...Object.values(declared.book), ...Object.values(declared.section)].flatMap(
    ({ accept }) => accept,
  );
  const adding = dropZone({ what: "its files", accept: [...new Set(endings)], several: true }, async (file) =>
    draft.keep(await upload(file)),
  );
  const asking = h("div");
  const missing = h("div", { class: "missing stack" }, asking, adding);
  draft.watch(() => {
    const names = draft.written.missing.map(baseName);
    [missing.hidden, opening.hidden] = [!names.length, names.some((name) => endsWithAny(name, YAML))];
    fill(
      asking,
      notice(
        `This book uses ${names.join(", ")}. A browser cannot fetch files by itself, so add ${names.length > 1 ? "them" : "it"} here.`,
        "warning",
      ),
    );
  });
  const focus = () => adding.querySelector("input")?.focus();
  return {
    element: h("div", { class: "opening stack" }, missing, opening),
    label: "Files that the book uses",
    focus,
  };
}

/**
 * Go back to the starter as it was, with a way back from that.
 * @param {Draft} draft
 */
export function startAgain(draft) {
  /** @type {import("./draft.js").Book | undefined} */
  let before;
  function onclick() {
    const [earlier, now] = [before, draft.book];
    draft.change(earlier ?? draft.fresh());
    before = earlier ? undefined : now;
    show();
  }
  const button = h("button", { type: "button", class: "button", onclick });
  const show = () => fill(button, icon("undo"), before ? "Bring my book back" : "Start again");
  draft.onEdit(() => {
    [before, button.hidden] = [undefined, Boolean(draft.book.original)];
    show();
  });
  return button;
}
