/** The screen that prints sheets of one kind of puzzle. */

import { actionButton } from "../core/dom.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { themeField } from "../forms/design-fields.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { puzzleTagline, samplePuzzle, thumbnail } from "../preview/thumbnails.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";

/** @import { Context } from "../core/router.js" */
/** @import { Catalogue } from "../core/types.js" */

const GENERATOR_OPTIONS = ["level", "count", "grid", "seed"];

export const newSeed = () => 100_000 + Math.floor(Math.random() * 900_000);

/**
 * Check whether an option applies, given where the puzzles come from.
 * @param {string} option
 * @param {FormState} state
 */
export function appliesToSource(option, state) {
  if (state.uploads("source").get()) return ![...GENERATOR_OPTIONS, "library", "kind"].includes(option);
  const library = state.get("library")?.trim().toLowerCase();
  return !library || library === "any" || !GENERATOR_OPTIONS.includes(option);
}

/**
 * Check whether an option applies to a kind of puzzle, which may come in only one size.
 * @param {string} option
 * @param {string} kind
 * @param {Catalogue} catalogue
 */
export function appliesToKind(option, kind, { grids }) {
  return option !== "grid" || grids[kind].sizes.length > 1;
}

/** @param {Context} context */
export function puzzlesScreen({ args: [kind], catalogue, signal }) {
  const game = catalogue.games.find((each) => each.name === kind && each.command === "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: `puzzles/${kind}`,
    commands: ["puzzles"],
    fixed: { kind },
    applies: (option, current) => appliesToSource(option, current) && appliesToKind(option, kind, catalogue),
    // A file says for itself what kind its puzzles are.
    adjustRequest: (request) =>
      request.options.source ? { ...request, options: { ...request.options, kind: null } } : request,
  });
  const form = new Form(state);
  const onclick = () => state.bind("seed").set(newSeed());
  const shuffle = actionButton("shuffle", "New puzzles", onclick);
  state.watch(() => (shuffle.hidden = !state.applies("seed")));
  return printScreen(
    {
      title: game.title,
      lead: `${puzzleTagline(kind) ?? game.description}. Every puzzle has exactly one solution.`,
      preview: formPreview(form, signal),
    },
    form.field("level"),
    form.field("grid"),
    fieldPair(form.field("count"), shuffle),
    languageAndPaperFields(form),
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
    moreChoices(form),
  );
}
