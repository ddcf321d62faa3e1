/** The names that a layout can use: its boxes, and all that it is given. Choosing one writes it. */

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { CodeBox } from "./code-box.js" */

/** @typedef {{name: string, written: boolean, colour: string | null}} Entry A box, or a theme's colour. */
/** @typedef {{kind: string, name: string, about: string, within: string}} Given */

/** @type {Record<string, {title: string, use: string}>} */
const KINDS = {
  blanks: { title: "Blanks", use: "to put in text" },
  flags: { title: "Flags", use: "for when, unless and cases" },
  looks: { title: "Looks", use: "flags that a game sets" },
  lists: { title: "Lists", use: "for each" },
  drawings: { title: "Drawings", use: "for drawing" },
};

/**
 * A list that can be searched.
 * @template {{name: string, about?: string}} Item
 * @param {string} label
 * @param {(items: Item[]) => HTMLElement[]} draw
 */
function searchable(label, draw) {
  /** @type {Item[]} */
  let items = [];
  const search = h("input", {
    type: "search",
    class: "box",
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
    fill(list, found.length ? draw(found) : wanted && h("p", { class: "help" }, "Nothing has such a name."));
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
 * @param {string} label
 * @param {(name: string) => void} choose
 */
export function entryList(label, choose) {
  return searchable(label, (/** @type {Entry[]} */ entries) =>
    entries.map(({ name, written, colour }) =>
      h(
        "button",
        { type: "button", class: written ? "chip written" : "chip", onclick: () => choose(name) },
        colour && h("i", { style: { background: colour } }),
        name,
        written && [icon("tick"), h("span", { class: "visually-hidden" }, ", in your file")],
      ),
    ),
  );
}

/** @param {CodeBox} code */
export function givenList(code) {
  /** @param {Given} given */
  function row({ kind, name, about, within }) {
    const written = kind === "blanks" ? `{${name}}` : name;
    // A value that begins with a brace needs quotes.
    const onclick = () =>
      code.type(kind === "blanks" && /:\s*$/.test(code.lineSoFar) ? `"${written}"` : written);
    const place = within && h("span", { class: "muted" }, ` (in each of ${within})`);
    return h(
      "li",
      {},
      h("button", { type: "button", class: "chip", onclick }, written),
      h("span", {}, about, place),
    );
  }
  return searchable("Find a blank", (/** @type {Given[]} */ all) =>
    Object.entries(KINDS).flatMap(([kind, { title, use }]) => {
      const rows = all.filter((given) => given.kind === kind).map(row);
      return rows.length
        ? [h("h2", {}, title, h("span", { class: "muted" }, `: ${use}`)), h("ul", {}, rows)]
        : [];
    }),
  );
}
