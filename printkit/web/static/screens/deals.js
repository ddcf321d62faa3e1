/** The screen that prints numbered deals of a solitaire. */

import { NO_SUCH_SCREEN } from "../core/router.js";
import { t, tLater } from "../core/words.js";
import { selectBox } from "../forms/controls.js";
import { themeField } from "../forms/design-fields.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { sampleDeal, thumbnail } from "../preview/thumbnails.js";
import { dealOptionsIn } from "./addresses.js";
import { fieldPair, formPreview, languageAndPaperFields, printScreen, section } from "./print-screen.js";
import { addNextVolumeButton, newSeedButton } from "./series.js";

/** @import { Context } from "../core/router.js" */

/** @param {Context} context Its arguments may name the game, and hold some options. */
export async function dealsScreen({ args: [game = "freecell", query], catalogue, project, signal }) {
  const names = catalogue.commands.deals.find(({ name }) => name === "game")?.choices ?? [];
  if (!names.includes(game)) throw NO_SUCH_SCREEN;
  const state = new FormState(catalogue, {
    key: "deals",
    commands: ["deals"],
    project,
    name: t("Solitaire deals"),
    initial: { game, count: 6, seed: project.seed, ...dealOptionsIn(query) },
  });
  await state.settle();
  const form = new Form(state);
  const games = catalogue.games
    .filter(({ name }) => names.includes(name))
    .map(({ name, title }) => ({ value: name, label: title }));
  /** @param {string} chosen Another game may have other suits and levels. */
  const set = (chosen) => state.change({ game: chosen, colours: undefined, level: undefined });
  const shuffle = newSeedButton(state, project, {
    label: t("New deals"),
    step: tLater("New deals took the place of the earlier ones."),
  });
  const preview = formPreview(form, signal);
  const next = addNextVolumeButton(
    preview,
    t("The same sheets for next time, with no deal from an earlier volume."),
  );
  state.watch(() => (next.hidden = !state.applies("seed")));
  return printScreen(
    {
      title: t("Solitaire deals"),
      lead: t("Numbered deals to lay out with your own cards. Every one can be won."),
      preview,
    },
    form.field("game", { control: selectBox({ ...state.bind("game"), set }, games) }),
    form.field("level", { noChoice: t("Any") }),
    fieldPair(form.field("count"), shuffle),
    form.field("number"),
    languageAndPaperFields(form),
    section(
      t("On the sheet"),
      "diamonds",
      form.field("title"),
      form.field("per_page", { label: t("Deals on a page"), noChoice: t("Automatic") }),
      form.field("solutions"),
    ),
    section(
      t("The look"),
      "spades",
      form.field("colours"),
      themeField(form, (theme) => thumbnail(sampleDeal({ theme }), { page: 2 })),
    ),
    moreChoices(form, {
      seed: { help: t("The same number gives the same deals again.") },
      volume: { help: t("Its number in a series. No volume repeats another's deals.") },
      exclude: { label: t("Deals not to repeat"), help: t("Earlier sheets or books.") },
    }),
  );
}
