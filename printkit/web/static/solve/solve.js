/** Solving a puzzle on screen. */

import { Player } from "../../board/player.js";
import { Choices } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { hasASay, newSeed } from "../screens/puzzles.js";
import { fill } from "../shell/dom.js";
import { Frame, action, dropDown, loadBoardStyles } from "./frame.js";
import { kindMenu, optionMenu, suitsKind } from "./menus.js";

/** @import { Host } from "../../board/types.js" */
/** @import { Request } from "../shell/types.js" */

/** @param {import("../shell/router.js").Context} context */
export default async function solveScreen({ catalogue, signal }) {
  const choices = new Choices(catalogue, {
    key: "solve",
    makers: ["puzzles"],
    initial: { kind: "cardoku", level: "easy", grid: 7, count: 1, seed: newSeed() },
    applies: (option, chosen) => hasASay(option, chosen) && suitsKind(option, chosen),
  });
  const [form, frame] = [new Form(choices), new Frame(signal)];
  /** @type {{player: Player, request: Request} | undefined} */
  let shown;
  let asked = "";

  async function load() {
    const request = choices.request();
    // The board changes its own colours.
    const wanted = JSON.stringify({ ...request, options: { ...request.options, theme: null } });
    if (wanted === asked) return;
    asked = wanted;
    const found = await frame.work("Making the puzzle…", "api/solving/page", request, (problem) => {
      // On a phone, the field at fault may be folded away.
      if (!form.explain(problem)?.element.checkVisibility()) frame.explain(problem);
    });
    if (!found) return;
    form.explain(null);
    /** @type {Host} */
    const host = {
      onTheme: ({ name }) => choices.bind("theme").set(name),
      findHint: ({ text }, placed) =>
        frame.work("Finding a hint…", "api/solving/hint", {
          source: "puzzle.txt",
          texts: { "puzzle.txt": text },
          cells: Object.keys(placed).map(Number),
          language: request.options.language,
        }),
    };
    shown = { player: new Player(found.page, host), request };
    if (request.options.source) frame.closePanels();
    fill(frame.stage, shown.player.element);
    if (frame.element.isConnected) shown.player.welcome();
  }

  function anotherPuzzle() {
    choices.bind("seed").set(newSeed());
    choices.bind("library").set(undefined);
    choices.uploads("source").set(undefined);
  }

  /** @param {string} format */
  function download(format) {
    const { request } = shown ?? {};
    if (request)
      frame.download({ ...request, options: { ...request.options, theme: choices.get("theme"), format } });
  }

  frame.fillBar(
    [
      form.field("kind", { label: "Puzzle", help: "", control: kindMenu(choices.bind("kind"), catalogue) }),
      form.field("grid", { control: optionMenu("grid", choices) }),
      form.field("level", { control: optionMenu("level", choices) }),
      form.field("language"),
    ],
    action("shuffle", "New puzzle", anotherPuzzle, "primary"),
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
      action("download", "Download as a web page", () => download("html")),
      action("sheet", "Print", () => download("pdf")),
    ],
  );
  document.addEventListener("keydown", (event) => shown?.player.press(event), { signal });
  await loadBoardStyles();
  choices.watch(load);
  return { title: "Solve", element: frame.element };
}
