/** Number cards, for counting and sums. */

import { Choices } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { backField, faceField } from "../parts/looks.js";
import { languageAndPaper, pair, previewOf, section, workbench } from "../parts/workbench.js";
import { cardPrinting, deckThemeField } from "./deck-fields.js";

/** @param {import("../shell/router.js").Context} context */
export default function numbersScreen({ catalogue, signal }) {
  const choices = new Choices(catalogue, {
    key: "numbers",
    makers: ["deck"],
    fixed: { game: "numbers" },
    initial: { ranks: "0-20", layout: ["face-ten-frame"] },
    applies: (option) => !["sheet", "jokers"].includes(option),
  });
  const form = new Form(choices);
  const game = catalogue.games.find(({ name }) => name === "numbers");
  const sample = { options: { game: "numbers", only: "7" } };
  return workbench(
    { title: "Number cards", lead: "For counting, sums and number lines.", preview: previewOf(form, signal) },
    pair(form.field("ranks", { label: "Numbers" }), form.field("copies")),
    languageAndPaper(form),
    section(
      "The look",
      "hearts",
      faceField(form, sample, game?.face),
      form.field("colours", { help: "You get a whole set of numbers in each colour." }),
      backField(form, sample, game?.back),
      deckThemeField(form, sample, ["7"]),
    ),
    cardPrinting(form),
    form.more(),
  );
}
