/** The first screen: everything that can be made, as real pages. */

import { h, loadStyles } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gameTiles, onScreenTiles } from "./shelves.js";
import { makerTiles } from "./table.js";

/** @param {import("../../shell/router.js").Context} context */
export default async function homeScreen({ catalogue }) {
  await Promise.all(["home.css", "shelves.css"].map((name) => loadStyles(new URL(name, import.meta.url))));
  const suits = /** @type {const} */ (["spades", "hearts", "clubs", "diamonds"]);
  const element = h(
    "div",
    { class: "home" },
    h(
      "section",
      { class: "table felt" },
      h(
        "div",
        { class: "within" },
        h("h1", {}, "What shall we print?"),
        h("p", { class: "lead" }, "Games, puzzles and books, for a home printer and a pair of scissors."),
        h("ul", { class: "makers" }, makerTiles(catalogue)),
      ),
    ),
    h(
      "section",
      { class: "within shelf" },
      h("h2", { id: "games", tabindex: -1 }, "Card games"),
      h("p", { class: "lead" }, "Each kit has all that a new player needs. Or print just the cards."),
      h("ul", { class: "games" }, gameTiles(catalogue)),
    ),
    h(
      "section",
      { class: "within shelf" },
      h("h2", {}, "Without the printer"),
      h("ul", { class: "on-screen" }, onScreenTiles()),
    ),
    h(
      "footer",
      {},
      h("span", { class: "row" }, suits.map(icon)),
      `printkit ${catalogue.version} runs on this computer. Nothing that you give it goes anywhere else.`,
    ),
  );
  return { title: "What shall we print?", element };
}
