/** The screen for solving a puzzle. */

import { Player } from "../../board/player.js";
import { ServerStoppedError, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { actionButton, h, setChildren } from "../core/dom.js";
import { newSeed } from "../core/project.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { removeOptionFiles } from "../forms/option-files.js";
import { FormState } from "../forms/state.js";
import { BoardScreen, dropDown, kindMenu, loadBoardStyles, optionMenu } from "./board-screen.js";
import { keepOnDisk, listKeptPuzzles, puzzleRecords } from "./kept-puzzles.js";
import { puzzleListScreen } from "./puzzle-list.js";

/** @import { Attempt } from "../../board/attempt.js" */
/** @import { Host, Page, Puzzle } from "../../board/types.js" */
/** @import { AppError } from "../core/api.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Request } from "../core/types.js" */

const STOPPED = t("Your latest moves wait in this browser. They will be saved when printkit is back.");
const WAITING = t("Your latest moves wait in this browser. They will be saved once this is mended.");

/** @param {Context} context Its argument may be "new", "all" for the list of kept puzzles, or the id of one. */
export async function solveScreen({ args: [wanted], catalogue, signal }) {
  if (wanted === "all") return puzzleListScreen();
  const state = new FormState(catalogue, {
    key: "solve",
    commands: ["puzzles"],
    initial: { kind: "cardoku", level: "easy", grid: 7, count: 1, seed: newSeed() },
  });
  const [form, screen] = [new Form(state), new BoardScreen(signal)];
  /** @type {{player: Player, request: Request} | undefined} */
  let playing;
  let lastRequest = "";

  /** @param {AppError} error */
  function showError(error) {
    // On a phone, the field at fault may be folded away.
    const isAtField =
      !(error instanceof ServerStoppedError) && form.showMessages(error)?.element.checkVisibility();
    screen.showMessages(isAtField ? null : error);
    if (error instanceof ServerStoppedError) lastRequest = "";
  }

  /** Fetch and show the kept puzzle, or else the one that the form asks for, unless it is already shown. */
  async function load() {
    if (state.asking) return;
    if (state.view.values.kept?.choices !== puzzleChoices(state)) state.view.set({ kept: undefined });
    const { kept } = state.view.values;
    const request = kept ? requestFor(kept, state) : state.request();
    // The board changes its own colours.
    const asked = JSON.stringify({ ...request, options: { ...request.options, theme: null } });
    if (asked === lastRequest) return;
    lastRequest = asked;
    const found = await screen.run(t("Making the puzzle…"), "api/solving/page", request, showError);
    if (!found) return;
    // One that came with answers from a PDF has an id of its own.
    if (kept) found.page.puzzles[0].id = kept.id;
    form.showMessages(null);
    try {
      const [damage] = await puzzleRecords.read(found.page.puzzles.map((/** @type {Puzzle} */ { id }) => id));
      if (asked !== lastRequest) return;
      showSaving(damage);
      play(found.page, request);
    } catch (caught) {
      const error = toAppError(caught);
      if (error) showError(error);
    }
  }

  /**
   * @param {Page} page
   * @param {Request} request
   */
  function play(page, request) {
    const isReplaced = (/** @type {Attempt} */ { puzzle, kept }) =>
      kept?.value && page.puzzles.every(({ id }) => id !== puzzle.id);
    if (playing?.player.attempts.some(isReplaced))
      screen.showBriefly(t("The puzzle that you were solving is kept under “Your puzzles”."));
    /** @type {Host} */
    const host = {
      keep: keepOnDisk,
      onTheme: ({ name }) => state.bind("theme").set(name),
      findHint: ({ text }, placed) =>
        screen.run(t("Finding a hint…"), "api/solving/hint", {
          source: "puzzle.txt",
          texts: { "puzzle.txt": text },
          cells: Object.keys(placed).map(Number),
          language: request.options.language,
        }),
    };
    playing = { player: new Player(page, host), request };
    if (request.options.source) screen.closePanels();
    setChildren(screen.boardArea, playing.player.element);
    if (screen.element.isConnected) playing.player.welcome();
  }

  /** @param {AppError} [damage] In a record that has just been read. */
  function showSaving(damage) {
    const error = puzzleRecords.errors[0];
    const text =
      error instanceof ServerStoppedError
        ? STOPPED
        : error
          ? `${error.message}\n${WAITING}`
          : damage?.message;
    setChildren(screen.saving, text && noticeBox(text, "error"));
  }

  function newPuzzle() {
    removeOptionFiles(state, "source");
    state.change({ seed: newSeed(), library: undefined });
  }

  /** @param {string} format */
  function download(format) {
    const { request } = playing ?? {};
    if (request)
      screen.download({ ...request, options: { ...request.options, theme: state.get("theme"), format } });
  }

  screen.setToolbar(
    [
      form.field("kind", { label: t("Puzzle"), help: "", control: kindMenu(state.bind("kind"), catalogue) }),
      form.field("grid", { control: optionMenu("grid", state) }),
      form.field("level", { control: optionMenu("level", state) }),
      form.field("language"),
    ],
    [
      actionButton("shuffle", t("New puzzle"), newPuzzle, "primary"),
      h("a", { class: "button", href: "#/solve/all" }, t("Your puzzles")),
    ],
    [
      dropDown(
        t("Open"),
        form.field("library", {
          label: t("A ready-made puzzle, by number"),
          help: t("From 1 to 20000, or several, such as 1-10."),
        }),
        form.fileField("source", t("Choose a puzzle file"), {
          label: t("Your own puzzles"),
          help: t("One saved from Compose, or a PDF from printkit. Answers typed in the PDF are checked."),
        }),
      ),
      actionButton("download", t("Download as a web page"), () => download("html")),
      actionButton("sheet", t("Print"), () => download("pdf")),
    ],
  );
  document.addEventListener("keydown", (event) => playing?.player.press(event), { signal });
  puzzleRecords.onError = () => showSaving();
  if (wanted === "new") newPuzzle();
  // A new tab goes on with the latest puzzle in hand.
  const resuming = wanted !== "new" && (wanted || !state.view.values.visited) && resume(state, wanted);
  await Promise.all([loadBoardStyles(), resuming]);
  await state.settle();
  signal.throwIfAborted();
  state.view.set({ visited: true });
  if (wanted) history.replaceState(null, "", "#/solve");
  state.watch(load);
  onReconnect(() => state.settle().then(load), signal);
  return { title: t("Solve"), element: screen.element };
}

/**
 * Choose a kept puzzle, and set the menus to its kind, size and level.
 * @param {FormState} state
 * @param {string} [id] Without one, the latest puzzle in hand, if there is any.
 */
async function resume(state, id) {
  const { puzzles } = await listKeptPuzzles();
  const puzzle = puzzles.find((each) => (id ? each.id === id : each.status === "in hand"));
  if (!puzzle && id) throw NO_SUCH_SCREEN;
  if (!puzzle) return;
  const { kind, size, level, text } = puzzle;
  removeOptionFiles(state, "source");
  const isOffered = state.declared.get("level")?.choices.includes(level);
  state.change({ kind, library: undefined, ...(isOffered && { level }) });
  if (state.catalogue.grids[kind].sizes.length > 1) state.change({ grid: size });
  state.view.set({ kept: { id: puzzle.id, kind, text, choices: puzzleChoices(state) } });
}

/**
 * Return the choices that decide the puzzle, as text. A change in them ends the turn of a kept puzzle.
 * @param {FormState} state
 */
function puzzleChoices(state) {
  return JSON.stringify(
    ["kind", "grid", "level", "seed", "library", "source"].map((name) => state.get(name)),
  );
}

/**
 * Build the request for a kept puzzle, which is sent as a puzzle file.
 * @param {{kind: string, text: string}} kept
 * @param {FormState} state
 * @returns {Request}
 */
function requestFor({ kind, text }, state) {
  const [source, { language, paper, theme }] = [`${kind}.txt`, state.request().options];
  return { command: "puzzles", options: { source, language, paper, theme }, texts: { [source]: text } };
}
