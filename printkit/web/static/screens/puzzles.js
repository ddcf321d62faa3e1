/** Sheets of one kind of puzzle. */

import { Choices } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { themeField } from "../parts/looks.js";
import { thumbnail } from "../parts/thumbnails.js";
import { languageAndPaper, pair, previewOf, section, workbench } from "../parts/workbench.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { NO_SUCH_SCREEN } from "../shell/router.js";
import { pitchOf, samplePuzzle } from "./samples.js";

const GENERATING = ["level", "count", "grid", "seed"];

export const newSeed = () => 100_000 + Math.floor(Math.random() * 900_000);

/**
 * Whether an option has a say, given where the puzzles come from.
 * @param {string} option
 * @param {Choices} choices
 */
export function hasASay(option, choices) {
  if (choices.uploads("source").get()) return ![...GENERATING, "library", "kind"].includes(option);
  const library = choices.get("library")?.trim().toLowerCase();
  return !library || library === "any" || !GENERATING.includes(option);
}

/** @param {import("../shell/router.js").Context} context */
export default function puzzlesScreen({ args: [kind], catalogue, signal }) {
  const game = catalogue.games.find((each) => each.name === kind && each.maker === "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const choices = new Choices(catalogue, {
    key: `puzzles/${kind}`,
    makers: ["puzzles"],
    fixed: { kind },
    applies: (option, chosen) => hasASay(option, chosen) && (option !== "grid" || kind === "cardoku"),
    // A file says for itself what kind its puzzles are.
    finish: (request) =>
      request.options.source ? { ...request, options: { ...request.options, kind: null } } : request,
  });
  const form = new Form(choices);
  const onclick = () => choices.bind("seed").set(newSeed());
  const shuffle = h("button", { type: "button", class: "button", onclick }, icon("shuffle"), "New puzzles");
  choices.watch(() => (shuffle.hidden = !choices.applies("seed")));
  return workbench(
    {
      title: game.title,
      lead: `${pitchOf(kind) ?? game.description}. Every puzzle has exactly one solution.`,
      preview: previewOf(form, signal),
    },
    form.field("level"),
    form.field("grid"),
    pair(form.field("count"), shuffle),
    languageAndPaper(form),
    form.field("format", { help: "A web page can be sent to a class, and works with no internet." }),
    section(
      "On the sheet",
      "diamonds",
      form.field("title"),
      form.field("per_page"),
      form.field("solutions"),
      form.field("lesson"),
      form.field("hints"),
      form.field("name_line"),
    ),
    section(
      "The look",
      "spades",
      themeField(form, (theme) => thumbnail(samplePuzzle(kind, { theme }))),
    ),
    section(
      "Your own puzzles",
      "hearts",
      form.fileField("source", "a puzzle file", {
        label: "Print them from a file",
        help: "One saved from Compose, or an earlier PDF from printkit.",
      }),
    ),
    form.more(),
  );
}
