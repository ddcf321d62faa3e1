/** Below the table: each game, and what can be done on screen. */

import { fan, thumbnail } from "../../parts/thumbnails.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { card, tile } from "./tile.js";

/** @import { Catalogue, Game } from "../../shell/types.js" */

/**
 * @param {Game} game
 * @param {number} index
 * @param {Game[]} games
 */
function gameTile({ name, title, description, players, cards, maker }, index, games) {
  const rules = maker === "kit" ? { parts: ["rules"] } : {};
  const page = thumbnail({ maker, options: { game: name, paper: "A4", ...rules } }, { width: 400 });
  // Games with the same cards share their pictures, and neighbours show different ones.
  const pack = games.find((game) => String(game.cards) === String(cards))?.name ?? name;
  const hand = [index, index + 1].map((place) => card(pack, cards[place % cards.length]));
  return tile(
    `#/game/${name}`,
    title,
    [description, h("small", {}, players)],
    h("span", { class: "kit felt" }, page, fan(hand)),
  );
}

/**
 * The games, with those that use the same faces together, and the plain pack last.
 * @param {Catalogue} catalogue
 */
export function gameTiles({ games }) {
  const shown = games.filter(({ name, maker }) => maker !== "puzzles" && name !== "numbers");
  return shown.sort((one, other) => one.face.localeCompare(other.face)).map(gameTile);
}

/**
 * A corner of a puzzle, drawn from cells such as "7 hearts". A "?" marks the cell in hand.
 * @param {string[]} cells
 */
function miniBoard(cells) {
  const drawn = cells.map((cell) => {
    const [rank, suit] = /** @type {[string, "spades"]} */ (cell.split(" "));
    return h(
      "span",
      { class: suit ?? (rank && "chosen") },
      suit ? [rank, icon(suit)] : rank && icon("pencil"),
    );
  });
  return h("span", { class: "mini-board", "aria-hidden": true }, drawn);
}

export function onScreenTiles() {
  const lines = h(
    "span",
    { class: "mini-code", "aria-hidden": true },
    ["title:", "  size: 2em", "  colour: red", "  align: left"].join("\n"),
  );
  return [
    tile(
      "#/solve",
      "Solve on screen",
      "With notes and hints, or to check a filled-in PDF",
      miniBoard(["4 hearts", "", "A clubs", "8 spades", "?", "", "", "5 diamonds", "K spades"]),
    ),
    tile(
      "#/compose",
      "Compose a puzzle",
      "Place the cards, and see at once if it has one answer",
      miniBoard(["Q diamonds", "?", "", "", "", "", "", "", "3 clubs"]),
    ),
    tile("#/editor", "Edit a layout", "Move or restyle anything on a page, as you watch", lines),
  ];
}
