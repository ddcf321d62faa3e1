/** The layout editor: a YAML file beside the page that it draws. Each example keeps a file of its own. */

import { callServer, toAppError, upload } from "../core/api.js";
import { announce, h, icon, loadStyles, setAttribute, setChildren } from "../core/dom.js";
import { noticeText } from "../core/notices.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { Store } from "../core/store.js";
import { Field, noticeBox, picker, selectBox, toggle, withDefault } from "../forms/controls.js";
import { dropZone, endsWithAny, filesByPath, saveButton, uploader, YAML_ENDINGS } from "../forms/files.js";
import { FormState } from "../forms/state.js";
import { Preview } from "../preview/preview.js";
import { thumbnail } from "../preview/thumbnails.js";
import { printScreen } from "../screens/print-screen.js";
import { CodeEditor } from "./code-editor.js";
import { EXAMPLE_TEXTS, exampleRequest, EXAMPLES } from "./examples.js";
import { entryList, variableList } from "./name-lists.js";

/** @import { Context } from "../core/router.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Upload } from "../core/types.js" */
/** @import { Mark } from "./code-editor.js" */

// The errors that adding a file would mend.
const MISSING_FILE_CODES = ["reading.not_added", "templates.extends_missing"];

/**
 * Build the Files tab: the pictures, fonts and layouts that the file names, and the language of the pages.
 * @param {EditedFile} file
 * @param {FormState} state
 */
function filesPanel(file, state) {
  const accept = ["face_image", "font", "layout"].flatMap((name) => state.declared.get(name)?.accept ?? []);
  const control = uploader(file.bind("uploads"), { what: "pictures or fonts", accept, several: true });
  const help = [
    "Then name one in a box, as in ",
    h("code", {}, "picture: cat.jpg"),
    " or ",
    h("code", {}, "font: mine.ttf"),
    ".",
  ];
  const languages = state.catalogue.languages.map(({ name, title }) => ({ value: name, label: title }));
  const language = selectBox(withDefault(state.bind("language"), "en"), languages);
  return [
    new Field("Files that it names", control, help).element,
    new Field("Language of the pages", language).element,
  ];
}

/**
 * Build tabs that show one panel at a time.
 * @param {Binding} chosen
 * @param {Record<string, HTMLElement[]>} panels
 */
function tabbedPanels(chosen, panels) {
  const titles = Object.keys(panels);
  const current = { ...chosen, get: () => (titles.includes(chosen.get()) ? chosen.get() : titles[0]) };
  const tabs = picker(
    current,
    titles.map((title) => ({ value: title, label: title })),
  );
  const bodies = titles.map((title) => h("div", { class: "panel-body" }, panels[title]));
  current.watch(() => bodies.forEach((body, index) => (body.hidden = titles[index] !== current.get())));
  return { tabs: h("div", { role: "group", "aria-label": "Help with" }, tabs), bodies };
}

/** @param {Context} context */
export async function editorScreen({ args: [id = Object.keys(EXAMPLES)[0]], catalogue, signal }) {
  if (!Object.hasOwn(EXAMPLES, id)) throw NO_SUCH_SCREEN;
  await loadStyles(new URL("editor.css", import.meta.url));
  const [example, file] = [EXAMPLES[id], editedFile(id)];
  const isTheme = example.part === "theme";
  const state = new FormState(catalogue, { key: "editor", commands: ["deck"] });
  const code = new CodeEditor(file.bind("text"), "The layout, in YAML");
  const generalMessages = h("div", { class: "messages" });

  function request() {
    const { name, text, uploads = [] } = file.values;
    const base = exampleRequest(example, name, text);
    const chosen = Object.fromEntries(
      ["language", "paper", "show_boxes"].map((option) => [option, state.get(option)]),
    );
    const files = filesByPath(
      uploads.filter((each) => each.name !== name),
      text.match(/[^\s"'[{,]+\/[^\s"'\]},]+/g) ?? [],
    );
    return {
      ...base,
      options: { ...base.options, ...chosen, ...(base.command === "book" && { paper: null }) },
      files,
    };
  }

  /** @type {(path: string, more?: object) => Promise<any>} */
  const callLayouts = (path, more) =>
    callServer(
      `api/layouts/${path}`,
      {
        ...request(),
        name: file.values.name,
        group: isTheme ? "themes" : "layouts",
        base: example.base,
        ...more,
      },
      { signal },
    );

  const entries = entryList(isTheme ? "Find a colour" : "Find a box", async (entry) => {
    const before = file.values.text;
    try {
      const { text, line } = await callLayouts("add", { entry });
      if (file.values.text !== before) return;
      code.replaceText(text);
      code.goTo(line);
    } catch (caught) {
      if (toAppError(caught))
        setChildren(
          generalMessages,
          noticeBox(`Mend the mistake first, and then choose ${entry} again.`, "error"),
        );
    }
  });
  const variables = variableList(code);
  // While the file cannot be read, the names stay as they were.
  const refreshNames = () =>
    callLayouts("names").then(
      (names) => [entries.update(names.entries), variables.update(names.variables)],
      toAppError,
    );

  const preview = new Preview({
    key: `editor/${id}`,
    firstPage: example.page,
    signal,
    previewOnlyFlag: "show_boxes",
    onJob: refreshNames,
    showMessages(error, warnings) {
      const { name } = file.values;
      const line = error?.notice.file === name && error.notice.line;
      /** @type {Mark[]} */
      const marks = warnings.flatMap((warning) =>
        warning.file === name && warning.line
          ? { line: warning.line, message: noticeText(warning), kind: "warning" }
          : [],
      );
      code.mark(error && line ? [{ line, message: error.message, kind: "error" }] : marks);
      setChildren(generalMessages, error && !line && noticeBox(error.withPlace, "error"));
      if (error) refreshNames();
      const codes = error ? [error.notice.code, ...error.notice.causes] : [];
      if (codes.some((each) => MISSING_FILE_CODES.includes(each))) state.bind("panel").set("Files");
      return {
        label: line ? `Line ${line}` : name,
        focus: () => (line ? code.goTo(line) : generalMessages.scrollIntoView({ block: "center" })),
      };
    },
  });
  file.watch(() => preview.show(request()));
  state.watch(() => preview.show(request()));
  preview.extras.append(saveButton("Download the YAML", async () => file.values));

  const entriesHelp = h("p", { class: "help" }, "Choose one to add it to your file, as it is now.");
  const { tabs, bodies } = tabbedPanels(state.bind("panel"), {
    [isTheme ? "Colours" : "Boxes"]: [
      h("div", { class: "search-row" }, entries.search, entriesHelp),
      entries.list,
    ],
    ...(!isTheme && {
      Blanks: [
        h(
          "div",
          { class: "search-row" },
          variables.search,
          h("p", { class: "help" }, "Choose one to type it at the caret."),
        ),
        variables.list,
      ],
    }),
    Files: filesPanel(file, state),
  });
  /** @param {DragEvent} event */
  function openFilesTab({ dataTransfer }) {
    const files = [...(dataTransfer?.files ?? [])];
    if (files.some(({ name }) => !endsWithAny(name, YAML_ENDINGS))) state.bind("panel").set("Files");
  }
  addEventListener("drop", openFilesTab, { capture: true, signal });
  const showBoxesField = new Field("Box names on the page", toggle(state.bind("show_boxes"))).element;
  const screen = printScreen(
    {
      title: "Edit a layout",
      lead: "Every page is a set of named boxes. Change one, and watch.",
      preview,
      wide: true,
    },
    exampleLinks(id),
    h("div", { class: "file-editor" }, fileBar(id, file), code.element, generalMessages),
    h("div", { class: "help-panels" }, h("div", { class: "tabs" }, tabs, showBoxesField), bodies),
  );
  screen.element.classList.add("editor");
  // A card's names are in smaller type than a page's.
  if (example.card) screen.element.style.setProperty("--readable-width", "68rem");
  state.watch(() => {
    const showingBoxes = screen.element.classList.toggle("showing-boxes", Boolean(state.get("show_boxes")));
    // The page is then too large for its place, and must be scrolled by keyboard too.
    const pageFrame = preview.element.querySelector(".page-frame");
    if (pageFrame) setAttribute(pageFrame, "tabindex", showingBoxes && "0");
  });
  return screen;
}

/** @typedef {{name: string, text: string}} NamedText */
/** @typedef {Store<NamedText & {earlier?: NamedText, uploads?: Upload[]}>} EditedFile `earlier` is what it replaced. */

/** @param {string} id */
const exampleFile = (id) => ({ name: `my-${id}.yaml`, text: EXAMPLE_TEXTS[id] });

/** @type {(id: string) => EditedFile} */
const editedFile = (id) => new Store(`editor:${id}`, exampleFile(id));

/**
 * Replace the file's name and text, keeping the earlier ones for "What I had before".
 * @param {EditedFile} file
 * @param {NamedText} latest
 */
function replaceFile(file, { name, text }) {
  const earlier = { name: file.values.name, text: file.values.text };
  if (earlier.text !== text || earlier.name !== name) file.set({ name, text, earlier });
}

/**
 * Build the strip of links to the examples.
 * @param {string} current
 */
function exampleLinks(current) {
  const links = Object.entries(EXAMPLES).map(([id, example]) => {
    const request = exampleRequest(example, exampleFile(id).name, EXAMPLE_TEXTS[id]);
    const options = { ...request.options, only: example.card?.only };
    const view = example.card ? { card: example.card.card } : { page: example.page ?? 1 };
    const picture = h(
      "span",
      { class: "picture" },
      thumbnail({ ...request, options }, { ...view, width: 160 }),
    );
    return h(
      "a",
      { href: `#/editor/${id}`, "aria-current": id === current && "page" },
      picture,
      example.label,
    );
  });
  const strip = h("nav", { class: "examples", "aria-label": "What to change" }, links);
  const chosen = links[Object.keys(EXAMPLES).indexOf(current)];
  new ResizeObserver(() => (strip.scrollLeft = chosen.offsetLeft - strip.clientWidth / 2)).observe(strip);
  return strip;
}

/**
 * Build a drop zone that opens a file under the example that suits it best.
 * @param {string} current
 * @param {EditedFile} file
 */
function openFileZone(current, file) {
  return dropZone({ what: "a file", accept: YAML_ENDINGS }, async (dropped) => {
    const { name, id } = await upload(dropped);
    const read = await callServer("api/layouts/read", {
      name,
      files: { ...filesByPath(file.values.uploads ?? [], []), [name]: id },
    });
    const suitable = [current, ...Object.keys(EXAMPLES)].filter((each) => EXAMPLES[each].part === read.part);
    const best =
      suitable.find((each) => read.extends.includes(EXAMPLES[each].base)) ?? suitable[0] ?? current;
    replaceFile(best === current ? file : editedFile(best), { name, text: read.text });
    if (best !== current) location.hash = `#/editor/${best}`;
    announce(`Opened ${name}.`);
  });
}

/**
 * Build the bar with the file's name and the buttons that reset, restore and open it.
 * @param {string} id
 * @param {EditedFile} file
 */
function fileBar(id, file) {
  const name = h("b");
  const button = { type: "button", class: "button quiet small" };
  const reset = h("button", { ...button, onclick: () => replaceFile(file, exampleFile(id)) }, "Start again");
  const undo = h(
    "button",
    { ...button, onclick: () => file.values.earlier && replaceFile(file, file.values.earlier) },
    icon("undo"),
    "What I had before",
  );
  file.watch(() => {
    setChildren(name, file.values.name);
    undo.hidden = !file.values.earlier;
  });
  return h("div", { class: "file-bar" }, icon("sheet"), name, undo, reset, openFileZone(id, file));
}
