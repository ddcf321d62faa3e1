/** One of each kind of thing that can be made, laid out on the felt. */

import { cardPicture } from "../../parts/looks.js";
import { fan, thumbnail } from "../../parts/thumbnails.js";
import { h } from "../../shell/dom.js";
import { pitchOf, sampleBook, samplePuzzle, starterCard } from "../samples.js";
import { card, tile } from "./tile.js";

/** @import { Catalogue } from "../../shell/types.js" */

/**
 * @param {string} kind
 * @param {HTMLElement[]} things
 */
function spread(kind, things) {
  const element = fan(things);
  element.classList.add(kind);
  return element;
}

/** @param {Catalogue} catalogue */
export function makerTiles({ games, starters }) {
  const puzzles = games
    .filter(({ maker }) => maker === "puzzles")
    .map(({ name, title, description }) => {
      const pages = [
        samplePuzzle(name, { library: "2-3", per_page: 2, theme: "four-colour" }),
        samplePuzzle(name),
      ].map((page) => thumbnail(page));
      return tile(`#/puzzles/${name}`, title, pitchOf(name) ?? description, spread("pages", pages));
    });
  const covers = ["booklet", "children"].map((starter) => thumbnail(sampleBook(starter)));
  const numbers = [
    ["7", "face-ten-frame", "red"],
    ["5", "face-pips", "green"],
    ["3", "face-numeral", "blue"],
  ].map(([only, layout, colours]) => card("numbers", only, { layout, colours }));
  const own = starters.flatMap((starter) =>
    [0, 1].map((index) => cardPicture(starterCard(starter, index), "front")),
  );
  const leaves = ["2", "1"].map((library) => thumbnail(samplePuzzle("cardoku", { library, paper: "A5" })));
  const testSheet = [1, 2].map((page) =>
    thumbnail({ maker: "calibrate", options: { paper: "A4" } }, { page }),
  );
  const kits = games.filter(({ maker }) => maker === "kit");
  const hand = ["nsolitaire", "mendicot", "freecell"].flatMap((name) =>
    kits.filter((game) => game.name === name),
  );
  const toGames = tile(
    "#/",
    "Card games",
    `${kits.length} games, with rules, mat and box`,
    spread(
      "cards",
      hand.map(({ name, cards }) => card(name, cards[cards.length - 1])),
    ),
  );
  toGames.addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("games")?.focus({ preventScroll: true });
    document.getElementById("games")?.scrollIntoView({ block: "start" });
  });
  return [
    toGames,
    ...puzzles,
    tile("#/book", "A puzzle book", "To staple at home, or to publish", spread("pages", covers)),
    tile("#/numbers", "Number cards", "For counting and sums", spread("cards", numbers)),
    tile("#/cards", "Your own cards", "From a spreadsheet or photos", spread("cards", own.slice(-3))),
    tile("#/bind", "Bind a PDF", "Fold any PDF into a booklet", h("span", { class: "booklet" }, leaves)),
    tile("#/printer", "Line up your printer", "So that backs meet their fronts", spread("pages", testSheet)),
  ];
}
