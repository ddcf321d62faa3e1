/** The screen for composing a puzzle, which is kept as a project. */

import { undoDirection } from "../../board/history.js";
import { AppError, toAppError } from "../core/api.js";
import { actionButton, h, setChildren } from "../core/dom.js";
import { projectBar } from "../core/project-bar.js";
import { language as appLanguage, t } from "../core/words.js";
import { Field, textBox } from "../forms/controls.js";
import { attach, dropZone } from "../forms/files.js";
import { Form } from "../forms/form.js";
import { FormState } from "../forms/state.js";
import { BoardScreen, dropDown, kindMenu, loadBoardStyles, optionMenu } from "./board-screen.js";
import { ComposeBoard } from "./compose-board.js";
import { DRAFT_FILE, DraftHistory } from "./drafts.js";

/** @import { Context } from "../core/router.js" */
/** @import { Draft } from "./drafts.js" */

const ADDRESS = "#/compose";
const UNTITLED = t("A puzzle of my own");

/** @typedef {{draft: Draft, name?: string}} Start The first draft of a project. One from a file has a name. */

/** @type {Start | undefined} What New or Open leaves for the screen of the next project. */
let nextStart;

/** @param {Context} context */
export async function composeScreen({ catalogue, project, signal }) {
  const state = new FormState(catalogue, {
    key: "compose",
    commands: ["puzzles"],
    project,
    name: UNTITLED,
    fixed: { source: DRAFT_FILE },
    values: { "app/screen": "compose", "app/documents": [DRAFT_FILE] },
  });
  // What the menus offer is no part of the work.
  const menus = new FormState(catalogue, {
    key: "compose menus",
    commands: ["puzzles"],
    initial: { kind: "cardoku", grid: 7, level: "easy" },
  });
  const [form, screen] = [new Form(menus), new BoardScreen(signal)];
  const drafts = new DraftHistory(project, screen, signal, draw);
  /** @type {{composeBoard: ComposeBoard, boardKey: string} | undefined} */
  let current;

  /** Draw the current draft. Another kind, size or language needs a new board. */
  async function draw() {
    const [draft, language] = [drafts.history?.now, state.get("language")];
    if (!draft) return;
    const boardKey = String([draft.kind, draft.grid.length, language]);
    if (current?.boardKey === boardKey) return current.composeBoard.draw(draft);
    const file = { source: DRAFT_FILE, texts: { [DRAFT_FILE]: draft.text } };
    const board = await screen.run(t("Laying out the board…"), "api/composing/board", {
      ...file,
      language,
      app_language: appLanguage,
    });
    if (!board) return;
    current = { composeBoard: new ComposeBoard(board, drafts, draft), boardKey };
    setChildren(screen.boardArea, current.composeBoard.element);
    await draw();
  }

  /**
   * Begin a project with a draft. If this screen holds work, that stays in its own project.
   * @param {Start} first
   */
  async function start(first) {
    screen.closePanels();
    if (project.id || project.isSaving) {
      await project.save();
      nextStart = first;
      location.hash = ADDRESS;
      return;
    }
    project.begin(first.name ?? UNTITLED, {});
    drafts.start(first.draft, Boolean(first.name));
    await drafts.afterChanges(() => screen.showMessages(null, first.draft.warnings));
  }

  /** Start an empty grid. */
  async function begin() {
    await menus.settle();
    const { kind, grid } = menus.request().options;
    const draft = await screen.run(t("Laying out the board…"), "api/composing/begin", { kind, grid });
    if (draft) await start({ draft }).catch(toAppError); // The project's bar shows the error.
  }

  /**
   * Start from a puzzle in a file.
   * @param {File} file
   */
  async function open(file) {
    const { name, content } = await attach(file);
    const body = { source: name, files: { [name]: content }, number: Number(menus.get("number")) || null };
    const draft = await screen.run(t("Opening the puzzle…"), "api/composing/begin", body, (error) => {
      throw error;
    });
    if (draft) await drafts.afterChanges(() => start({ draft, name: name.replace(/\.\w+$/, "") }));
  }

  /**
   * Download the draft as a PDF or a web page.
   * @param {string} format
   */
  function download(format) {
    const request = state.request();
    // The error is about the board in view, so it need not name the file.
    return screen.download({ ...request, options: { ...request.options, format } }, "api/download", (error) =>
      screen.showMessages(error.notice.place ? new AppError(error.message) : error),
    );
  }

  const newMenu = dropDown(
    t("New"),
    form.field("kind", { label: t("Puzzle"), help: "", control: kindMenu(menus.bind("kind"), catalogue) }),
    form.field("grid", { control: optionMenu("grid", menus) }),
    actionButton("plus", t("Begin an empty grid"), () => drafts.afterChanges(begin), "strong"),
  );
  const openMenu = dropDown(
    t("Open"),
    new Field(
      t("Number"),
      textBox(menus.bind("number"), { inputmode: "numeric" }),
      t("Which puzzle to take, if the file holds several."),
    ).element,
    dropZone({ prompt: t("Choose a puzzle file"), accept: menus.declared.get("source")?.accept ?? [] }, open),
  );
  screen.setToolbar(
    [
      newMenu,
      openMenu,
      new Form(state).field("language"),
      form.field("level", { label: t("Level to aim for"), control: optionMenu("level", menus) }),
    ],
    actionButton(
      "shuffle",
      t("Complete for me"),
      () => drafts.change("complete", { level: menus.request().options.level }),
      "primary",
    ),
    [
      actionButton("download", t("Text file"), () =>
        drafts.afterChanges(() => screen.download(drafts.file, "api/composing/save")),
      ),
      actionButton("download", t("Download as a web page"), () =>
        drafts.afterChanges(() => download("html")),
      ),
      actionButton("sheet", t("Print"), () => drafts.afterChanges(() => download("pdf"))),
    ],
  );
  screen.saving.replaceWith(projectBar(project));

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const direction = undoDirection(event);
    if (direction && !(event.target instanceof HTMLInputElement)) drafts.step(direction);
  }

  document.addEventListener("keydown", onKeyDown, { signal });
  await loadBoardStyles();
  const first = nextStart;
  nextStart = undefined;
  if (first) {
    screen.showBriefly(t("The puzzle that you were composing is kept among your projects."));
    await start(first);
  } else if (!project.id && !project.isSaving) await begin();
  drafts.follow();
  state.bind("language").watch(draw);
  return {
    title: t("Compose"),
    element: h("div", {}, h("h1", { class: "visually-hidden" }, t("Compose")), screen.element),
  };
}
