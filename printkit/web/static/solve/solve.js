/** The screen for solving a puzzle. */

import { Player } from "../../board/player.js";
import { actionButton, setChildren } from "../core/dom.js";
import { Form } from "../forms/form.js";
import { FormState } from "../forms/state.js";
import { appliesToKind, appliesToSource, newSeed } from "../screens/puzzles.js";
import { BoardScreen, dropDown, kindMenu, loadBoardStyles, optionMenu } from "./board-screen.js";

/** @import { Host } from "../../board/types.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Request } from "../core/types.js" */

/** @param {Context} context */
export async function solveScreen({ catalogue, signal }) {
  const state = new FormState(catalogue, {
    key: "solve",
    commands: ["puzzles"],
    initial: { kind: "cardoku", level: "easy", grid: 7, count: 1, seed: newSeed() },
    applies: (option, current) =>
      appliesToSource(option, current) && appliesToKind(option, current.get("kind"), catalogue),
  });
  const [form, screen] = [new Form(state), new BoardScreen(signal)];
  /** @type {{player: Player, request: Request} | undefined} */
  let playing;
  let lastRequest = "";

  /** Fetch and show the puzzle that the form asks for, unless it is already shown. */
  async function load() {
    const request = state.request();
    // The board changes its own colours.
    const wanted = JSON.stringify({ ...request, options: { ...request.options, theme: null } });
    if (wanted === lastRequest) return;
    lastRequest = wanted;
    const found = await screen.run("Making the puzzle…", "api/solving/page", request, (error) => {
      // On a phone, the field at fault may be folded away.
      if (!form.showMessages(error)?.element.checkVisibility()) screen.showMessages(error);
    });
    if (!found) return;
    form.showMessages(null);
    /** @type {Host} */
    const host = {
      onTheme: ({ name }) => state.bind("theme").set(name),
      findHint: ({ text }, placed) =>
        screen.run("Finding a hint…", "api/solving/hint", {
          source: "puzzle.txt",
          texts: { "puzzle.txt": text },
          cells: Object.keys(placed).map(Number),
          language: request.options.language,
        }),
    };
    playing = { player: new Player(found.page, host), request };
    if (request.options.source) screen.closePanels();
    setChildren(screen.boardArea, playing.player.element);
    if (screen.element.isConnected) playing.player.welcome();
  }

  function newPuzzle() {
    state.bind("seed").set(newSeed());
    state.bind("library").set(undefined);
    state.uploads("source").set(undefined);
  }

  /** @param {string} format */
  function download(format) {
    const { request } = playing ?? {};
    if (request)
      screen.download({ ...request, options: { ...request.options, theme: state.get("theme"), format } });
  }

  screen.setToolbar(
    [
      form.field("kind", { label: "Puzzle", help: "", control: kindMenu(state.bind("kind"), catalogue) }),
      form.field("grid", { control: optionMenu("grid", state) }),
      form.field("level", { control: optionMenu("level", state) }),
      form.field("language"),
    ],
    actionButton("shuffle", "New puzzle", newPuzzle, "primary"),
    [
      dropDown(
        "Open",
        form.field("library", {
          label: "A ready-made puzzle, by number",
          help: "From 1 to 20000, or several, such as 1-10.",
        }),
        form.fileField("source", "a puzzle file", {
          label: "Your own puzzles",
          help: "One saved from Compose, or a PDF from printkit. Answers typed in the PDF are checked.",
        }),
      ),
      actionButton("download", "Download as a web page", () => download("html")),
      actionButton("sheet", "Print", () => download("pdf")),
    ],
  );
  document.addEventListener("keydown", (event) => playing?.player.press(event), { signal });
  await loadBoardStyles();
  state.watch(load);
  return { title: "Solve", element: screen.element };
}
