/** The file being edited. Each starting point keeps its own, and whatever that last replaced. */

import { dropZone } from "../parts/drop.js";
import { filesAt, YAML } from "../parts/own-files.js";
import { thumbnail } from "../parts/thumbnails.js";
import { call, upload } from "../shell/api.js";
import { announce, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { Store } from "../shell/store.js";
import { TEXTS } from "./first-texts.js";
import { requestFor, STARTS } from "./starts.js";

/** @import { Upload } from "../shell/types.js" */

/** @typedef {{name: string, text: string}} Text */
/** @typedef {Store<Text & {earlier?: Text, uploads?: Upload[]}>} OwnFile `earlier` is what it replaced. */

/** @param {string} id */
const firstText = (id) => ({ name: `my-${id}.yaml`, text: TEXTS[id] });

/** @type {(id: string) => OwnFile} */
export const fileFor = (id) => new Store(`editor:${id}`, firstText(id));

/**
 * @param {OwnFile} file
 * @param {Text} latest
 */
function replace(file, { name, text }) {
  const earlier = { name: file.values.name, text: file.values.text };
  if (earlier.text !== text || earlier.name !== name) file.set({ name, text, earlier });
}

/** @param {string} current */
export function startLinks(current) {
  const links = Object.entries(STARTS).map(([id, start]) => {
    const request = requestFor(start, firstText(id).name, TEXTS[id]);
    const options = { ...request.options, only: start.card?.only };
    const view = start.card ? { card: start.card.card } : { page: start.page ?? 1 };
    const picture = h(
      "span",
      { class: "picture" },
      thumbnail({ ...request, options }, { ...view, width: 160 }),
    );
    return h("a", { href: `#/editor/${id}`, "aria-current": id === current && "page" }, picture, start.label);
  });
  const strip = h("nav", { class: "starts", "aria-label": "What to change" }, links);
  const chosen = links[Object.keys(STARTS).indexOf(current)];
  new ResizeObserver(() => (strip.scrollLeft = chosen.offsetLeft - strip.clientWidth / 2)).observe(strip);
  return strip;
}

/**
 * Opens a file at the starting point that suits it best.
 * @param {string} current
 * @param {OwnFile} file
 */
function opener(current, file) {
  return dropZone({ what: "a file", accept: YAML }, async (dropped) => {
    const { name, id } = await upload(dropped);
    const read = await call("api/layouts/read", {
      name,
      files: { ...filesAt(file.values.uploads ?? [], []), [name]: id },
    });
    const able = [current, ...Object.keys(STARTS)].filter((each) => STARTS[each].part === read.part);
    const best = able.find((each) => read.extends.includes(STARTS[each].base)) ?? able[0] ?? current;
    replace(best === current ? file : fileFor(best), { name, text: read.text });
    if (best !== current) location.hash = `#/editor/${best}`;
    announce(`Opened ${name}.`);
  });
}

/**
 * The file's name, and the ways to another text.
 * @param {string} id
 * @param {OwnFile} file
 */
export function fileBar(id, file) {
  const name = h("b");
  const button = { type: "button", class: "button quiet small" };
  const again = h("button", { ...button, onclick: () => replace(file, firstText(id)) }, "Start again");
  const back = h(
    "button",
    { ...button, onclick: () => file.values.earlier && replace(file, file.values.earlier) },
    icon("undo"),
    "What I had before",
  );
  file.watch(() => {
    fill(name, file.values.name);
    back.hidden = !file.values.earlier;
  });
  return h("div", { class: "file-bar" }, icon("sheet"), name, back, again, opener(id, file));
}
