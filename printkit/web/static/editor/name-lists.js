/** Searchable lists of a layout's boxes and variables. Choosing a name writes it into the file. */

import { h, icon, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import { CodeEditor } from "./code-editor.js" */

/** @typedef {{name: string, written: boolean, colour: string | null}} Entry A box, or a theme's colour. */
/** @typedef {{kind: string, name: string, about: string, within: string}} Variable */

/** @type {Record<string, {title: string, use: string}>} */
const VARIABLE_KINDS = {
  blanks: { title: t("Blanks"), use: t("to put in text") },
  flags: { title: t("Flags#layout"), use: t("for when, unless and cases") },
  looks: { title: t("Looks#layout"), use: t("flags that a game sets") },
  lists: { title: t("Lists"), use: t("for each") },
  drawings: { title: t("Drawings"), use: t("for drawing") },
};

/**
 * Build a list with a search box.
 * @template {{name: string, about?: string}} Item
 * @param {string} label
 * @param {(items: Item[]) => HTMLElement[]} draw
 */
function searchableList(label, draw) {
  /** @type {Item[]} */
  let items = [];
  const search = h("input", {
    type: "search",
    class: "input",
    "aria-label": label,
    placeholder: label,
    oninput: show,
  });
  const list = h("div", { class: "names" });
  function show() {
    const wanted = search.value.trim().toLowerCase().replaceAll("_", " ");
    const found = items.filter(({ name, about }) =>
      `${name} ${about ?? ""}`.replaceAll("_", " ").includes(wanted),
    );
    setChildren(
      list,
      found.length ? draw(found) : wanted && h("p", { class: "help" }, t("Nothing has such a name.")),
    );
  }
  /** @param {Item[]} latest */
  function update(latest) {
    if (JSON.stringify(latest) === JSON.stringify(items)) return;
    items = latest;
    show();
  }
  return { search, list, update };
}

/**
 * Build the list of a layout's boxes, or of a theme's colours.
 * @param {string} label
 * @param {(name: string) => void} choose
 */
export function entryList(label, choose) {
  return searchableList(label, (/** @type {Entry[]} */ entries) =>
    entries.map(({ name, written, colour }) =>
      h(
        "button",
        { type: "button", class: written ? "chip in-file" : "chip", onclick: () => choose(name) },
        colour && h("i", { style: { background: colour } }),
        name,
        written && [icon("tick"), h("span", { class: "visually-hidden" }, `, ${t("in your file")}`)],
      ),
    ),
  );
}

/**
 * Build the list of the variables that a layout can use, grouped by kind.
 * @param {CodeEditor} code
 */
export function variableList(code) {
  /** @param {Variable} variable */
  function row({ kind, name, about, within }) {
    const written = kind === "blanks" ? `{${name}}` : name;
    // A value that begins with a brace needs quotes.
    const onclick = () =>
      code.type(kind === "blanks" && /:\s*$/.test(code.textBeforeCaret) ? `"${written}"` : written);
    const scope = within && h("span", { class: "muted" }, " ", t("(in each of {list})", { list: within }));
    return h(
      "li",
      {},
      h("button", { type: "button", class: "chip", onclick }, written),
      h("span", {}, h("span", { lang: "en" }, about), scope),
    );
  }
  return searchableList(t("Find a blank"), (/** @type {Variable[]} */ all) =>
    Object.entries(VARIABLE_KINDS).flatMap(([kind, { title, use }]) => {
      const rows = all.filter((variable) => variable.kind === kind).map(row);
      return rows.length
        ? [h("h2", {}, title, h("span", { class: "muted" }, ` · ${use}`)), h("ul", {}, rows)]
        : [];
    }),
  );
}
