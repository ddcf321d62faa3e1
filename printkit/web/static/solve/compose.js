/** Composing a puzzle on the board that solves them. */

import { stepAskedBy } from "../../board/history.js";
import { Choices } from "../parts/choices.js";
import { textBox } from "../parts/controls.js";
import { dropZone } from "../parts/drop.js";
import { Field } from "../parts/field.js";
import { Form } from "../parts/form.js";
import { Problem, upload } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { Desk } from "./desk.js";
import { Drafts } from "./drafts.js";
import { Frame, action, dropDown, loadBoardStyles } from "./frame.js";
import { kindMenu, optionMenu, suitsKind } from "./menus.js";

/** @param {import("../shell/router.js").Context} context */
export default async function composeScreen({ catalogue, signal }) {
  const choices = new Choices(catalogue, {
    key: "compose",
    makers: ["puzzles"],
    initial: { kind: "cardoku", grid: 7, level: "easy" },
    applies: suitsKind,
  });
  const [form, frame] = [new Form(choices), new Frame(signal)];
  const drafts = new Drafts(frame, signal, draw);
  /** @type {{desk: Desk, sort: string} | undefined} */
  let shown;

  /** Another kind, size or language needs another board. */
  async function draw() {
    const [draft, language] = [drafts.history?.now, choices.get("language")];
    if (!draft) return;
    const sort = String([draft.kind, draft.grid.length, language]);
    if (shown?.sort === sort) return shown.desk.draw(draft);
    const board = await frame.work("Laying out the board…", "api/composing/board", {
      ...drafts.file,
      language,
    });
    if (!board) return;
    shown = { desk: new Desk(board, drafts, draft), sort };
    fill(frame.stage, shown.desk.element);
    await draw();
  }

  function begin() {
    const { kind, grid } = choices.request().options;
    newGrid.open = false;
    drafts.change("begin", { kind, grid });
  }

  /** @param {File} file */
  async function open(file) {
    const { id, name } = await upload(file);
    let refusal;
    const number = Number(choices.get("number")) || null;
    await drafts.change(
      "begin",
      { source: name, files: { [name]: id }, number },
      (problem) => (refusal = problem),
    );
    if (refusal) throw refusal;
    opener.open = false;
  }

  /** @param {string} format */
  function download(format) {
    // An error must not name this file, which the user has never seen.
    const { source, texts } = drafts.file;
    const options = { source, format, language: choices.get("language"), paper: choices.get("paper") };
    return frame.download({ maker: "puzzles", options, texts }, "api/download", ({ message }) =>
      frame.explain(new Problem({ message })),
    );
  }

  const newGrid = dropDown(
    "New",
    form.field("kind", { label: "Puzzle", help: "", control: kindMenu(choices.bind("kind"), catalogue) }),
    form.field("grid", { control: optionMenu("grid", choices) }),
    action("plus", "Begin an empty grid", begin, "strong"),
  );
  const opener = dropDown(
    "Open",
    new Field(
      "Number",
      textBox(choices.bind("number"), { inputmode: "numeric" }),
      "Which puzzle to take, if the file holds several.",
    ).element,
    dropZone({ what: "a puzzle file", accept: choices.declared.get("source")?.accept ?? [] }, open),
  );
  frame.fillBar(
    [
      newGrid,
      opener,
      form.field("language"),
      form.field("level", { label: "Level to aim for", control: optionMenu("level", choices) }),
    ],
    action(
      "shuffle",
      "Complete for me",
      () => drafts.change("complete", { level: choices.get("level") }),
      "primary",
    ),
    [
      action("download", "Save", () =>
        drafts.afterChanges(() => frame.download(drafts.file, "api/composing/save")),
      ),
      action("download", "Download as a web page", () => drafts.afterChanges(() => download("html"))),
      action("sheet", "Print", () => drafts.afterChanges(() => download("pdf"))),
    ],
  );

  /** @param {KeyboardEvent} event */
  function press(event) {
    const way = stepAskedBy(event);
    if (way && !(event.target instanceof HTMLInputElement)) drafts.step(way);
  }

  document.addEventListener("keydown", press, { signal });
  await loadBoardStyles();
  choices.bind("language").watch(draw);
  if (drafts.history) drafts.judge();
  else begin();
  return {
    title: "Compose",
    element: h("div", {}, h("h1", { class: "visually-hidden" }, "Compose"), frame.element),
  };
}
