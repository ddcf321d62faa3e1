/** A card game: its whole kit, or its cards. */

import { Choices } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { backField, faceField } from "../parts/looks.js";
import { languageAndPaper, previewOf, section, workbench } from "../parts/workbench.js";
import { NO_SUCH_SCREEN } from "../shell/router.js";
import { cardPrinting, deckThemeField, kitField } from "./deck-fields.js";

/** @param {import("../shell/router.js").Context} context */
export default function gameScreen({ args: [name], catalogue, signal }) {
  const game = catalogue.games.find((each) => each.name === name && each.maker !== "puzzles");
  if (!game) throw NO_SUCH_SCREEN;
  const choices = new Choices(catalogue, {
    key: `game/${name}`,
    makers: game.maker === "kit" ? ["kit", "deck"] : ["deck", "kit"],
    fixed: { game: name },
    applies: (option) => option !== "sheet" && (option !== "colours" || game.coloured),
  });
  const form = new Form(choices);
  const sample = { options: { game: name, only: game.cards[0] } };
  return workbench(
    {
      title: game.title,
      lead: game.players ? `${game.description}. For ${game.players}.` : game.description,
      preview: previewOf(form, signal),
    },
    kitField(form, game.maker === "kit" ? "With rules, mat and box" : "With a box"),
    languageAndPaper(form),
    section(
      "The look",
      "hearts",
      form.field("colours"),
      // The other faces are made for numbered cards.
      /^\d/.test(game.cards[0]) && faceField(form, sample, game.face),
      backField(form, sample, game.back),
      deckThemeField(form, sample, game.cards),
    ),
    section(
      "Make it yours",
      "spades",
      form.field("title"),
      form.fileField("face_image", "photos"),
      form.fileField("back_image", "a photo"),
      form.fileField("font", "a font"),
    ),
    cardPrinting(form),
    form.more(),
  );
}
