/** The layout editor: YAML beside the page that it draws. Each starting point keeps its own file. */

import { Choices } from "../parts/choices.js";
import { menu, picker, toggle, withUsual } from "../parts/controls.js";
import { dropZone, uploader } from "../parts/drop.js";
import { Field, notice } from "../parts/field.js";
import { atLine, filesAt, saveButton, YAML } from "../parts/own-files.js";
import { Preview } from "../parts/preview.js";
import { thumbnail } from "../parts/thumbnails.js";
import { workbench } from "../parts/workbench.js";
import { asProblem, call, upload } from "../shell/api.js";
import { announce, fill, h, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { NO_SUCH_SCREEN } from "../shell/router.js";
import { Store } from "../shell/store.js";
import { inPlainWords } from "../shell/wording.js";
import { CodeBox } from "./code-box.js";
import { entryList, givenList } from "./names.js";
import { requestFor, STARTS } from "./starts.js";

/** @import { Catalogue, Upload } from "../shell/types.js" */

/** @typedef {{name: string, text: string}} Text */
/** @typedef {Store<Text & {earlier?: Text, uploads?: Upload[]}>} OwnFile `earlier` is what it replaced. */

/** @param {string} id */
const firstText = (id) => ({ name: `my-${id}.yaml`, text: STARTS[id].text });

/** @type {(id: string) => OwnFile} */
const fileFor = (id) => new Store(`editor:${id}`, firstText(id));

/**
 * @param {OwnFile} file
 * @param {Text} latest
 */
function replace(file, { name, text }) {
  const earlier = { name: file.values.name, text: file.values.text };
  if (earlier.text !== text || earlier.name !== name) file.set({ name, text, earlier });
}

/** @param {string} current */
function startLinks(current) {
  const links = Object.entries(STARTS).map(([id, start]) => {
    const request = requestFor(start, firstText(id).name, start.text);
    const options = { ...request.options, only: start.card?.only };
    const view = start.card ? { card: start.card.card } : { page: start.page ?? 1 };
    const picture = h(
      "span",
      { class: "picture" },
      thumbnail({ ...request, options }, { ...view, width: 160 }),
    );
    return h("a", { href: `#/editor/${id}`, "aria-current": id === current && "page" }, picture, start.label);
  });
  return h("nav", { class: "starts", "aria-label": "What to change" }, links);
}

/**
 * Opens a file at the starting point that suits it best.
 * @param {string} current
 * @param {OwnFile} file
 */
function opener(current, file) {
  return dropZone({ what: "a layout", accept: YAML }, async (dropped) => {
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
function fileBar(id, file) {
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

/**
 * Pictures, fonts and other layouts that the file names, and the language that it is shown in.
 * @param {OwnFile} file
 * @param {Choices} choices
 */
function filesPanel(file, choices) {
  const accept = ["face_image", "font", "layout"].flatMap((name) => choices.declared.get(name)?.accept ?? []);
  const control = uploader(file.bind("uploads"), { what: "pictures or fonts", accept, several: true });
  const help = [
    "Then name one in a box, as in ",
    h("code", {}, "picture: cat.jpg"),
    " or ",
    h("code", {}, "font: mine.ttf"),
    ".",
  ];
  const languages = choices.catalogue.languages.map(({ name, title }) => ({ value: name, label: title }));
  const language = menu(withUsual(choices.bind("language"), "en"), languages);
  return [
    new Field("Files that it names", control, help).element,
    new Field("Language of the pages", language).element,
  ];
}

/**
 * Panels, one at a time.
 * @param {import("../shell/store.js").Binding} chosen
 * @param {Record<string, HTMLElement[]>} panels
 */
function oneOf(chosen, panels) {
  const titles = Object.keys(panels);
  const shown = { ...chosen, get: () => (titles.includes(chosen.get()) ? chosen.get() : titles[0]) };
  const tabs = picker(
    shown,
    titles.map((title) => ({ value: title, label: title })),
  );
  const bodies = titles.map((title) => h("div", { class: "panel-body" }, panels[title]));
  shown.watch(() => bodies.forEach((body, index) => (body.hidden = titles[index] !== shown.get())));
  return { tabs: h("div", { role: "group", "aria-label": "Help with" }, tabs), bodies };
}

/** @param {import("../shell/router.js").Context} context */
export default async function editorScreen({ args: [id = Object.keys(STARTS)[0]], catalogue, signal }) {
  if (!Object.hasOwn(STARTS, id)) throw NO_SUCH_SCREEN;
  await loadStyles(new URL("editor.css", import.meta.url));
  const [start, file] = [STARTS[id], fileFor(id)];
  const isTheme = start.part === "theme";
  const choices = new Choices(catalogue, { key: "editor", makers: ["deck"] });
  const code = new CodeBox(file.bind("text"), "The layout, in YAML");
  const unplaced = h("div", { class: "messages" });

  function request() {
    const { name, text, uploads = [] } = file.values;
    const usual = requestFor(start, name, text);
    const chosen = Object.fromEntries(
      ["language", "paper", "show_boxes"].map((option) => [option, choices.get(option)]),
    );
    const files = filesAt(
      uploads.filter((each) => each.name !== name),
      text.match(/[^\s"'[{,]+\/[^\s"'\]},]+/g) ?? [],
    );
    return {
      ...usual,
      options: { ...usual.options, ...chosen, ...(usual.maker === "book" && { paper: null }) },
      files,
    };
  }

  /** @type {(path: string, more?: object) => Promise<any>} */
  const ask = (path, more) =>
    call(
      `api/layouts/${path}`,
      {
        ...request(),
        name: file.values.name,
        group: isTheme ? "themes" : "layouts",
        base: start.base,
        ...more,
      },
      { signal },
    );

  const entries = entryList(isTheme ? "Find a colour" : "Find a box", async (entry) => {
    const before = file.values.text;
    try {
      const { text, line } = await ask("add", { entry });
      if (file.values.text !== before) return;
      code.rewrite(text);
      code.goTo(line);
    } catch (error) {
      if (asProblem(error))
        fill(unplaced, notice(`Mend the mistake first, and then choose ${entry} again.`, "error"));
    }
  });
  const given = givenList(code);
  // While the file cannot be read, the names stay as they were.
  const listNames = () =>
    ask("names").then((names) => [entries.update(names.listed), given.update(names.given)], asProblem);

  const preview = new Preview({
    key: `editor/${id}`,
    firstPage: start.page,
    signal,
    aid: "show_boxes",
    onJob: listNames,
    explain(problem, warnings) {
      const { name } = file.values;
      const line = problem?.file === name && problem.line;
      const cautions = warnings.map((warning) => atLine(warning, name));
      /** @type {import("./code-box.js").Mark[]} */
      const marks = cautions.flatMap((each) =>
        each.line ? { line: each.line, message: inPlainWords(each.message), kind: "warning" } : [],
      );
      code.mark(problem && line ? [{ line, message: problem.message, kind: "error" }] : marks);
      fill(unplaced, problem && !line && notice(problem.located, "error"));
      if (problem) listNames();
      return line ? { label: `Line ${line}`, focus: () => code.goTo(line) } : undefined;
    },
  });
  file.watch(() => preview.show(request()));
  choices.watch(() => preview.show(request()));
  preview.extras.append(saveButton("Download the YAML", async () => file.values));

  const choosing = h("p", { class: "help" }, "Choose one to add it to your file, as it is now.");
  const { tabs, bodies } = oneOf(choices.bind("panel"), {
    [isTheme ? "Colours" : "Boxes"]: [h("div", { class: "finding" }, entries.search, choosing), entries.list],
    ...(!isTheme && {
      Blanks: [
        h(
          "div",
          { class: "finding" },
          given.search,
          h("p", { class: "help" }, "Choose one to type it at the caret."),
        ),
        given.list,
      ],
    }),
    Files: filesPanel(file, choices),
  });
  const outlines = new Field("Box names on the page", toggle(choices.bind("show_boxes"))).element;
  const screen = workbench(
    {
      title: "Edit a layout",
      lead: "Every page is a set of named boxes. Change one, and watch.",
      preview,
      wide: true,
    },
    startLinks(id),
    h("div", { class: "desk" }, fileBar(id, file), code.element, unplaced),
    h("div", { class: "helps" }, h("div", { class: "tabs" }, tabs, outlines), bodies),
  );
  screen.element.classList.add("editor");
  return screen;
}
