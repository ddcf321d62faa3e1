/** The screen that prints sheets of one kind of puzzle. */

import { NO_SUCH_SCREEN } from "../core/router.js";
import { t, tLater } from "../core/words.js";
import { picker } from "../forms/controls.js";
import { themeField } from "../forms/design-fields.js";
import { bindChoice, Form, labelledChoices } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { puzzleTagline, samplePuzzle, thumbnail } from "../preview/thumbnails.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";
import { addNextVolumeButton, newSeedButton } from "./series.js";

/** @import { Context } from "../core/router.js" */

/**
 * Build the field for the pack. One with few ranks takes the smallest grid in place of the usual one.
 * @param {Form} form
 * @param {{sizes: number[], usual: number}} grids
 */
function packField(form, { sizes, usual }) {
  const [{ state }, spec] = [form, form.describe("pack")];
  if (!spec) return null;
  /** @param {string} pack */
  function set(pack) {
    if (pack === spec?.default) return state.change({ pack: undefined });
    const fitting = [state.get("grid") ?? []].flat().filter((size) => size !== usual);
    return state.change({ pack, grid: fitting.length ? fitting : sizes[0] });
  }
  return form.field("pack", {
    control: picker({ ...bindChoice(state, "pack"), set }, labelledChoices(spec)),
  });
}

/** @param {Context} context */
export async function puzzlesScreen({ args: [kind], catalogue, project, signal }) {
  const game = catalogue.games.find((each) => each.name === kind && each.command === "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: `puzzles/${kind}`,
    commands: ["puzzles"],
    project,
    name: game.title,
    fixed: { kind },
    initial: { seed: project.seed },
  });
  await state.settle();
  const form = new Form(state);
  const shuffle = newSeedButton(state, project, {
    label: t("New puzzles"),
    step: tLater("New puzzles took the place of the earlier ones."),
  });
  const preview = formPreview(form, signal);
  const next = addNextVolumeButton(
    preview,
    t("The same sheets for next time, with no puzzle from an earlier volume."),
  );
  state.watch(() => (next.hidden = !state.applies("seed")));
  return printScreen(
    {
      title: game.title,
      lead: t("{tagline}. Every puzzle has exactly one solution.", {
        tagline: puzzleTagline(kind) ?? game.description,
      }),
      preview,
    },
    form.field("level"),
    form.field("grid"),
    fieldPair(form.field("count"), shuffle),
    languageAndPaperFields(form),
    form.field("format", { help: t("A web page can be sent to a class, and works with no internet.") }),
    section(
      t("On the sheet"),
      "diamonds",
      form.field("title"),
      form.field("per_page"),
      form.field("solutions"),
      form.field("lesson"),
      form.field("hints"),
      form.field("name_line"),
      packField(form, catalogue.grids[kind]),
      form.field("pieces"),
    ),
    section(
      t("The look"),
      "spades",
      themeField(form, (theme) => thumbnail(samplePuzzle(kind, { theme }))),
    ),
    section(
      t("Your own puzzles"),
      "hearts",
      form.fileField("source", t("Choose a puzzle file"), {
        label: t("Print them from a file"),
        help: t("One saved from Compose, or an earlier PDF from printkit."),
      }),
    ),
    moreChoices(form),
  );
}
