/** The first screen: everything that can be made, as real pages laid out on the table. */

import { cardPicture } from "../parts/looks.js";
import { fan, thumbnail } from "../parts/thumbnails.js";
import { h, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { pitchOf, sampleBook, samplePuzzle, starterCard } from "./samples.js";

/** @import { Children } from "../shell/dom.js" */
/** @import { Catalogue, Game } from "../shell/types.js" */

/**
 * @param {string} href
 * @param {string} title
 * @param {Children} note
 * @param {HTMLElement} picture
 */
function tile(href, title, note, picture) {
  return h("li", {}, h("a", { class: "tile", href }, h("span", { class: "still" }, picture), h("b", {}, title), h("span", { class: "note" }, note)));
}

/**
 * @param {string} kind
 * @param {HTMLElement[]} things
 */
function spread(kind, things) {
  const element = fan(things);
  element.classList.add(kind);
  return element;
}

/**
 * @param {string} game
 * @param {string} only
 * @param {Record<string, unknown>} [changes]
 */
function card(game, only, changes) {
  return cardPicture({ options: { game, only } }, "front", changes);
}

/** @param {Catalogue} catalogue */
function makers({ games, starters }) {
  const puzzles = games.filter(({ maker }) => maker === "puzzles").map(({ name, title, description }) => {
    const pages = [samplePuzzle(name, { library: "2-3", per_page: 2, theme: "four-colour" }), samplePuzzle(name)].map((page) => thumbnail(page));
    return tile(`#/puzzles/${name}`, title, pitchOf(name) ?? description, spread("pages", pages));
  });
  const covers = [
    sampleBook("booklet", "[{kind: crosscards, library: 1-22}]"),
    sampleBook("children", "[{kind: cardoku, grid: 4, level: easy, count: 12}]"),
  ].map((book) => thumbnail(book));
  const numbers = [["3", "face-numeral", "blue"], ["5", "face-pips", "green"], ["8", "face-ten-frame", "red"]]
    .map(([only, layout, colours]) => card("numbers", only, { layout, colours }));
  const own = starters.flatMap((starter) => [0, 1].map((index) => cardPicture(starterCard(starter, index), "front")));
  const leaves = ["2", "1"].map((library) => thumbnail(samplePuzzle("cardoku", { library, paper: "A5" })));
  const testSheet = [1, 2].map((page) => thumbnail({ maker: "calibrate", options: { paper: "A4" } }, { page }));
  const kits = games.filter(({ maker }) => maker === "kit");
  const hand = ["nsolitaire", "mendicot", "freecell"].flatMap((name) => kits.filter((game) => game.name === name));
  const toGames = tile("#/", "Card games", `${kits.length} games, with rules, mat and box`, spread("cards", hand.map(({ name, cards }) => card(name, cards[cards.length - 1]))));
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
  return tile(`#/game/${name}`, title, [description, h("small", {}, players)], h("span", { class: "kit felt" }, page, fan(hand)));
}

/**
 * The games, with those that use the same faces together, and the plain pack last.
 * @param {Catalogue} catalogue
 */
function shelved({ games }) {
  const shown = games.filter(({ name, maker }) => maker !== "puzzles" && name !== "numbers");
  return shown.sort((one, other) => one.face.localeCompare(other.face));
}

/**
 * A corner of a puzzle, drawn from cells such as "7 hearts". A "?" marks the cell in hand.
 * @param {string[]} cells
 */
function miniBoard(cells) {
  const drawn = cells.map((cell) => {
    const [rank, suit] = /** @type {[string, "spades"]} */ (cell.split(" "));
    return h("span", { class: suit ?? (rank && "chosen") }, suit ? [rank, icon(suit)] : rank && icon("pencil"));
  });
  return h("span", { class: "mini-board", "aria-hidden": true }, drawn);
}

function onScreen() {
  const lines = h("span", { class: "mini-code", "aria-hidden": true }, ["title:", "  size: 2em", "  colour: red", "  align: left"].join("\n"));
  return [
    tile("#/solve", "Solve on screen", "With pencil notes, undo and hints that explain", miniBoard(["4 hearts", "", "A clubs", "8 spades", "?", "", "", "5 diamonds", "K spades"])),
    tile("#/compose", "Compose a puzzle", "Place the cards, and see at once if it has one answer", miniBoard(["Q diamonds", "?", "", "", "", "", "", "", "3 clubs"])),
    tile("#/editor", "Edit a layout", "Move or restyle anything on a page, as you watch", lines),
  ];
}

/** @param {import("../shell/router.js").Context} context */
export default async function homeScreen({ catalogue }) {
  await loadStyles(new URL("home.css", import.meta.url));
  const suits = /** @type {const} */ (["spades", "hearts", "clubs", "diamonds"]);
  const element = h("div", { class: "home" },
    h("section", { class: "table felt" },
      h("div", { class: "within" },
        h("h1", {}, "What shall we print?"),
        h("p", { class: "lead" }, "Games, puzzles and books, for a home printer and a pair of scissors."),
        h("ul", { class: "makers" }, makers(catalogue)),
      ),
    ),
    h("section", { class: "within shelf" },
      h("h2", { id: "games", tabindex: -1 }, "Card games"),
      h("p", { class: "lead" }, "Each kit has all that a new player needs. Or print just the cards."),
      h("ul", { class: "games" }, shelved(catalogue).map(gameTile)),
    ),
    h("section", { class: "within shelf" }, h("h2", {}, "Without the printer"), h("ul", { class: "on-screen" }, onScreen())),
    h("footer", {}, h("span", { class: "row" }, suits.map(icon)), `printkit ${catalogue.version} runs on this computer. Nothing that you give it goes anywhere else.`),
  );
  return { title: "What shall we print?", element };
}
