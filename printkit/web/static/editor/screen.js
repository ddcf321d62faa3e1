/** The layout editor: YAML beside the page that it draws. */

import { Choices } from "../parts/choices.js";
import { menu, picker, toggle, withUsual } from "../parts/controls.js";
import { endsWithAny } from "../parts/drop.js";
import { Field, notice } from "../parts/field.js";
import { atLine, filesAt, saveButton, YAML } from "../parts/own-files.js";
import { Preview } from "../parts/preview.js";
import { uploader } from "../parts/uploader.js";
import { workbench } from "../parts/workbench.js";
import { asProblem, call } from "../shell/api.js";
import { fill, h, loadStyles, setAttribute } from "../shell/dom.js";
import { NO_SUCH_SCREEN } from "../shell/router.js";
import { inPlainWords } from "../shell/wording.js";
import { CodeBox } from "./code-box.js";
import { fileBar, fileFor, startLinks } from "./file.js";
import { entryList, givenList } from "./names.js";
import { requestFor, STARTS } from "./starts.js";

/** @import { OwnFile } from "./file.js" */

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
  await Promise.all(
    ["editor.css", "code-box.css", "names.css"].map((name) => loadStyles(new URL(name, import.meta.url))),
  );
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
      if (problem && /There is no file/.test(problem.message)) choices.bind("panel").set("Files");
      return {
        label: line ? `Line ${line}` : name,
        focus: () => (line ? code.goTo(line) : unplaced.scrollIntoView({ block: "center" })),
      };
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
  /** @param {DragEvent} event */
  function showWhereFilesGo({ dataTransfer }) {
    const files = [...(dataTransfer?.files ?? [])];
    if (files.some(({ name }) => !endsWithAny(name, YAML))) choices.bind("panel").set("Files");
  }
  addEventListener("drop", showWhereFilesGo, { capture: true, signal });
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
  // A card's names are in smaller type than a page's.
  if (start.card) screen.element.style.setProperty("--legible", "68rem");
  choices.watch(() => {
    const naming = screen.element.classList.toggle("naming", Boolean(choices.get("show_boxes")));
    // The page is then too large for its place, and must be scrolled by keyboard too.
    const sheet = preview.element.querySelector(".sheet");
    if (sheet) setAttribute(sheet, "tabindex", naming && "0");
  });
  return screen;
}
