/** The layout editor: a YAML file beside the page that it draws. The file lies in a project, with the command that shows it. */

import { callServer, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { announce, h, icon, loadStyles, setAttribute, setChildren } from "../core/dom.js";
import { noticeText } from "../core/notices.js";
import { withoutFiles, withPrefix } from "../core/project.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { t, tLater, tParts } from "../core/words.js";
import { Field, noticeBox, picker, selectBox, toggle, withDefault } from "../forms/controls.js";
import {
  attach,
  dropZone,
  endsWithAny,
  fileList,
  freePath,
  namedPath,
  saveButton,
  STEP_WORDS,
  YAML_ENDINGS,
} from "../forms/files.js";
import { labelledChoices } from "../forms/form.js";
import { FormState } from "../forms/state.js";
import { Preview } from "../preview/preview.js";
import { thumbnail } from "../preview/thumbnails.js";
import { printScreen } from "../screens/print-screen.js";
import { CodeEditor } from "./code-editor.js";
import { EXAMPLE_TEXTS, exampleRequest, EXAMPLES } from "./examples.js";
import { entryList, variableList } from "./name-lists.js";

/** @import { Context } from "../core/router.js" */
/** @import { Binding } from "../core/store.js" */
/** @import { Project } from "../core/project.js" */
/** @import { Mark } from "./code-editor.js" */

// The errors that adding a file would mend.
const MISSING_FILE_CODES = ["reading.not_added", "reading.missing", "templates.extends_missing"];
const FILES_TAB = t("Files");

/**
 * Build the Files tab: the pictures, fonts and layouts that the file names, and the language of the pages.
 * @param {Project} project
 * @param {FormState} state
 */
function filesPanel(project, state) {
  const accept = ["face_image", "font", "layout"].flatMap(
    (name) => state.catalogue.commands.deck.find((option) => option.name === name)?.accept ?? [],
  );
  const control = fileList(
    {
      project,
      paths: () => project.files.filter((path) => !project.get("app/documents")?.includes(path)),
      watch: (listener) => project.watch(listener),
      place(dropped) {
        const named = editedFile(project).text.match(/[^\s"'[{,]+\/[^\s"'\]},]+/g) ?? [];
        return { path: namedPath(dropped, named), replaces: true };
      },
      onRemoved: (paths) =>
        project.set(withoutFiles(paths), paths.length > 1 ? STEP_WORDS.removedSeveral : STEP_WORDS.removed),
    },
    { prompt: t("Choose pictures or fonts"), accept, several: true },
  );
  const help = tParts("Then name one in a box, as in {picture} or {font}.", {
    picture: h("code", {}, "picture: cat.jpg"),
    font: h("code", {}, "font: mine.ttf"),
  });
  const languages = state.catalogue.languages.map(({ name, title }) => ({ value: name, label: title }));
  const language = selectBox(withDefault(state.bind("language"), "en"), languages);
  return [
    new Field(t("Files that it names"), control, help).element,
    new Field(t("Language of the pages"), language).element,
  ];
}

/**
 * Build the fields that choose the game and the part of its kit on which a layout is shown.
 * @param {FormState} state
 */
function kitFields(state) {
  const games = state.catalogue.games
    .filter(({ command }) => command === "kit")
    .map(({ name, title }) => ({ value: name, label: title }));
  const parts = labelledChoices({ name: "parts", choices: state.declared.get("parts")?.choices ?? [] }).map(
    (part) => ({ ...part, applies: () => state.applies("parts", part.value) }),
  );
  const part = { ...state.bind("parts"), get: () => state.get("parts")?.[0] };
  return h(
    "div",
    { class: "pair kit-fields" },
    new Field(t("Game"), selectBox(state.bind("game"), games)).element,
    new Field(t("Part"), selectBox(part, [{ value: undefined, label: t("The whole kit") }, ...parts]))
      .element,
  );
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
  return { tabs: h("div", { role: "group", "aria-label": t("Help with") }, tabs), bodies };
}

/** @param {Context} context */
export async function editorScreen({ args: [id = Object.keys(EXAMPLES)[0]], catalogue, project, signal }) {
  if (!Object.hasOwn(EXAMPLES, id)) throw NO_SUCH_SCREEN;
  await loadStyles(new URL("editor.css", import.meta.url));
  const example = EXAMPLES[id];
  const file = () => editedFile(project);
  const isTheme = example.part === "theme";
  const { command, options } = exampleRequest(example, exampleFile(id).name, "");
  const state = new FormState(catalogue, {
    key: "editor",
    commands: [command],
    project,
    name: t("My layout"),
    initial: options,
    values: exampleValues(id, exampleFile(id)),
  });
  const text = {
    watch: project.watch.bind(project),
    get: () => file().text,
    set: (/** @type {string} */ typed) => project.set({ [`text/${file().name}`]: typed }),
  };
  const code = new CodeEditor(text, t("The layout, in YAML"));
  const generalMessages = h("div", { class: "messages" });

  function request() {
    const saved = state.request();
    return { ...saved, options: { ...saved.options, show_boxes: state.view.values.show_boxes } };
  }

  /** @type {(path: string, more?: object) => Promise<any>} */
  const callLayouts = (path, more) =>
    callServer(
      `api/layouts/${path}`,
      {
        ...request(),
        name: file().name,
        group: isTheme ? "themes" : "layouts",
        base: example.base,
        ...more,
      },
      { signal },
    );

  const entries = entryList(isTheme ? t("Find a colour") : t("Find a box"), async (entry) => {
    const before = file().text;
    try {
      const { text: added, line } = await callLayouts("add", { entry });
      if (file().text !== before) return;
      code.replaceText(added);
      code.goTo(line);
    } catch (caught) {
      if (toAppError(caught))
        setChildren(
          generalMessages,
          noticeBox(t("Mend the mistake first, and then choose {name} again.", { name: entry }), "error"),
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
    key: `${id} ${state.key}`,
    project,
    choices: () => file().text,
    editedFile: () => file().name,
    firstPage: example.page,
    signal,
    previewOnlyFlag: "show_boxes",
    onJob: refreshNames,
    showMessages(error, warnings) {
      const { name } = file();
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
      if (codes.some((each) => MISSING_FILE_CODES.includes(each))) state.view.bind("panel").set(FILES_TAB);
      return {
        label: line ? t("Line {line}", { line }) : name,
        focus: () => (line ? code.goTo(line) : generalMessages.scrollIntoView({ block: "center" })),
      };
    },
  });
  state.watch(() => (state.asking ? preview.waitFor(state.asking) : preview.show(request())));
  onReconnect(() => state.settle(), signal);
  preview.extras.append(saveButton(t("Download the YAML"), async () => file()));

  const entriesHelp = h("p", { class: "help" }, t("Choose one to add it to your file, as it is now."));
  const { tabs, bodies } = tabbedPanels(state.view.bind("panel"), {
    [isTheme ? t("Colours") : t("Boxes#layout")]: [
      h("div", { class: "search-row" }, entries.search, entriesHelp),
      entries.list,
    ],
    ...(!isTheme && {
      [t("Blanks")]: [
        h(
          "div",
          { class: "search-row" },
          variables.search,
          h("p", { class: "help" }, t("Choose one to type it at the caret.")),
        ),
        variables.list,
      ],
    }),
    [FILES_TAB]: filesPanel(project, state),
  });
  /** @param {DragEvent} event */
  function openFilesTab({ dataTransfer }) {
    const files = [...(dataTransfer?.files ?? [])];
    if (files.some(({ name }) => !endsWithAny(name, YAML_ENDINGS))) state.view.bind("panel").set(FILES_TAB);
  }
  addEventListener("drop", openFilesTab, { capture: true, signal });
  const showBoxesField = new Field(t("Box names on the page"), toggle(state.view.bind("show_boxes"))).element;
  const screen = printScreen(
    {
      title: t("Edit a layout"),
      lead: t("Every page is a set of named boxes. Change one, and watch."),
      preview,
      wide: true,
    },
    exampleLinks(id),
    command === "kit" && kitFields(state),
    h("div", { class: "file-editor" }, fileBar(id, project), code.element, generalMessages),
    h("div", { class: "help-panels" }, h("div", { class: "tabs" }, tabs, showBoxesField), bodies),
  );
  screen.element.classList.add("editor");
  // A card's names are in smaller type than a page's.
  if (example.card) screen.element.style.setProperty("--readable-width", "68rem");
  state.watch(() => {
    const showingBoxes = screen.element.classList.toggle(
      "showing-boxes",
      Boolean(state.view.values.show_boxes),
    );
    // The page is then too large for its place, and must be scrolled by keyboard too.
    const pageFrame = preview.element.querySelector(".page-frame");
    if (pageFrame) setAttribute(pageFrame, "tabindex", showingBoxes && "0");
  });
  return screen;
}

/** @typedef {{name: string, text: string}} NamedText */

/** @param {string} id */
const exampleFile = (id) => ({ name: `my-${id}.yaml`, text: EXAMPLE_TEXTS[id] });

/**
 * @param {Project} project
 * @returns {NamedText}
 */
function editedFile(project) {
  const name = String([project.get("app/documents")].flat()[0]);
  return { name, text: project.get(`text/${name}`) ?? "" };
}

/**
 * Return the values of a project that shows a file under an example.
 * @param {string} id
 * @param {NamedText} file
 */
function exampleValues(id, { name, text }) {
  const { command, options, texts } = exampleRequest(EXAMPLES[id], name, text);
  return {
    command,
    ...withPrefix("options/", options),
    ...withPrefix("text/", texts),
    "app/screen": `editor/${id}`,
    "app/documents": [...new Set([name, ...Object.keys(texts)])],
  };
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
  const strip = h("nav", { class: "examples", "aria-label": t("What to change") }, links);
  const chosen = links[Object.keys(EXAMPLES).indexOf(current)];
  new ResizeObserver(() => (strip.scrollLeft = chosen.offsetLeft - strip.clientWidth / 2)).observe(strip);
  return strip;
}

/**
 * Build a drop zone that opens a file under the example that suits it best. The earlier file stays in the project.
 * @param {string} current
 * @param {Project} project
 */
function openFileZone(current, project) {
  return dropZone({ prompt: t("Choose a file"), accept: YAML_ENDINGS }, async (dropped) => {
    const { name, content } = await attach(dropped);
    const read = await callServer("api/layouts/read", { name, files: { [name]: content } });
    const suitable = [current, ...Object.keys(EXAMPLES)].filter((each) => EXAMPLES[each].part === read.part);
    const [closest] = [...suitable.filter((each) => read.extends.includes(EXAMPLES[each].base)), ...suitable];
    const best = closest ?? (read.kit ? "kit" : current);
    const earlier = Object.keys(EXAMPLES[current].request("").options).map((option) => [option, undefined]);
    const values = exampleValues(best, {
      name: freePath(name, [...project.files, "project.yaml"]),
      text: read.text,
    });
    const paper = values.command === "book" && { "options/paper": undefined };
    const shownOn = !closest && withPrefix("options/", read.kit ?? {});
    project.set(
      { ...withPrefix("options/", Object.fromEntries(earlier)), ...paper, ...values, ...shownOn },
      tLater("Another layout was opened."),
    );
    announce(t("Opened {name}.", { name }));
  });
}

/**
 * Build the bar with the file's name and the buttons that reset it and open another.
 * @param {string} id
 * @param {Project} project
 */
function fileBar(id, project) {
  const name = h("b");
  const onclick = () =>
    project.set({ [`text/${editedFile(project).name}`]: EXAMPLE_TEXTS[id] }, tLater("You started again."));
  const reset = h("button", { type: "button", class: "button quiet small", onclick }, t("Start again"));
  project.watch(() => setChildren(name, editedFile(project).name));
  return h("div", { class: "file-bar" }, icon("sheet"), name, reset, openFileZone(id, project));
}
