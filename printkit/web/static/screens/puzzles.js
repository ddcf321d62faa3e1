/** The screen that prints sheets of one kind of puzzle. */

import { actionButton } from "../core/dom.js";
import { newSeed } from "../core/project.js";
import { NO_SUCH_SCREEN } from "../core/router.js";
import { themeField } from "../forms/design-fields.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { puzzleTagline, samplePuzzle, thumbnail } from "../preview/thumbnails.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";
import { addNextVolumeButton } from "./series.js";

/** @import { Context } from "../core/router.js" */
/** @import { Catalogue } from "../core/types.js" */

const GENERATOR_OPTIONS = ["level", "count", "grid", "seed"];

/**
 * Check whether an option applies, given where the puzzles come from.
 * @param {string} option
 * @param {FormState} state
 */
export function appliesToSource(option, state) {
  if (state.get("source")) return ![...GENERATOR_OPTIONS, "library", "kind"].includes(option);
  const library = String(state.get("library") ?? "")
    .trim()
    .toLowerCase();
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
export function puzzlesScreen({ args: [kind], catalogue, project, signal }) {
  const game = catalogue.games.find((each) => each.name === kind && each.command === "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: `puzzles/${kind}`,
    commands: ["puzzles"],
    project,
    name: game.title,
    fixed: { kind },
    initial: { seed: project.seed },
    applies: (option, current) => appliesToSource(option, current) && appliesToKind(option, kind, catalogue),
  });
  const form = new Form(state);
  state.watch(() => {
    // With no seed, a project would give other puzzles each time that it is made.
    if (
      state.applies("seed") &&
      state.get("seed") === undefined &&
      !document.activeElement?.closest("[data-option=seed]")
    )
      project.propose({ "options/seed": project.seed });
  });
  const onclick = () => state.change({ seed: newSeed() }, "New puzzles took the place of the earlier ones.");
  const shuffle = actionButton("shuffle", "New puzzles", onclick);
  state.watch(() => (shuffle.hidden = !state.applies("seed")));
  const preview = formPreview(form, signal);
  const next = addNextVolumeButton(
    preview,
    "The same sheets for next time, with no puzzle from an earlier volume.",
  );
  state.watch(() => (next.hidden = !state.applies("seed")));
  return printScreen(
    {
      title: game.title,
      lead: `${puzzleTagline(kind) ?? game.description}. Every puzzle has exactly one solution.`,
      preview,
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
      form.field("pack"),
      form.field("pieces"),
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
