/** A drop zone that uploads its files and lists them. */

import { upload } from "../shell/api.js";
import { announce, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { dropZone } from "./drop.js";

/** @import { Binding } from "../shell/store.js" */
/** @import { Upload } from "../shell/types.js" */
/** @import { Wanted } from "./drop.js" */

/**
 * @param {Binding} binding Its value is a list of `Upload`.
 * @param {Wanted} wanted
 */
export function uploader(binding, wanted) {
  /** @type {() => Upload[]} */
  const held = () => binding.get() ?? [];
  /** @type {Upload[]} */
  const arrived = [];

  function keep() {
    const added = arrived.splice(0);
    if (!added.length) return;
    const kept = wanted.several ? held().filter(({ name }) => !added.some((each) => each.name === name)) : [];
    binding.set([...kept, ...added]);
    announce(`Added ${counted(added.length, "file")}.`);
  }

  /** @param {Upload[]} unwanted */
  function remove(unwanted) {
    const kept = held().filter((each) => !unwanted.includes(each));
    binding.set(kept.length ? kept : undefined);
    element.querySelector("input")?.focus();
  }

  /** @param {Upload} file */
  function row(file) {
    const button = { type: "button", class: "button quiet small", "aria-label": `Remove ${file.name}` };
    return h(
      "li",
      { "data-file": file.name },
      icon("sheet"),
      h("span", {}, file.name),
      h("button", { ...button, onclick: () => remove([file]) }, icon("cross")),
    );
  }

  const element = dropZone(wanted, async (file) => arrived.push(await upload(file)), keep);
  const list = h("ul", { class: "files" });
  const removeAll = h("button", {
    type: "button",
    class: "button quiet small",
    onclick: () => remove(held()),
  });
  element.append(list, removeAll);
  binding.watch(() => {
    fill(list, held().map(row));
    fill(removeAll, `Remove all ${held().length}`);
    removeAll.hidden = held().length < 2;
  });
  return element;
}

/**
 * Pick out the file that is at fault, which may be one of hundreds in the list.
 * @param {HTMLElement} field
 * @param {string} [name]
 */
export function markFile(field, name) {
  for (const row of field.querySelectorAll("li")) {
    const isWrong = row.classList.toggle("at-fault", name !== undefined && row.dataset.file === name);
    if (isWrong) row.parentElement?.scrollTo(0, row.offsetTop);
  }
}
