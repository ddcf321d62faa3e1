/** The home screen: the user's projects, and a tile for everything that can be made, pictured with real pages. */

import { h, icon, loadStyles } from "../core/dom.js";
import { t } from "../core/words.js";
import { cardThumbnail } from "../forms/design-fields.js";
import {
  fan,
  puzzleTagline,
  sampleBook,
  sampleDeal,
  samplePuzzle,
  sampleStarterCard,
  thumbnail,
} from "../preview/thumbnails.js";
import { handleHomeDrops } from "./home-drops.js";
import { ProjectList } from "./home-projects.js";

/** @import { Children } from "../core/dom.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Catalogue, Game } from "../core/types.js" */

/** @param {Context} context */
export async function homeScreen({ catalogue, signal }) {
  const projects = new ProjectList(catalogue, signal);
  const styles = ["home.css", "home-projects.css"].map((name) => loadStyles(new URL(name, import.meta.url)));
  await Promise.all([projects.load(), ...styles]);
  handleHomeDrops(projects, catalogue, signal);
  const suits = /** @type {const} */ (["spades", "hearts", "clubs", "diamonds"]);
  const element = h(
    "div",
    { class: "home" },
    projects.element,
    h(
      "section",
      { class: "hero stage" },
      h(
        "div",
        { class: "container" },
        h("h1", {}, t("What shall we print?")),
        h("p", { class: "lead" }, t("Games, puzzles and books, for a home printer and a pair of scissors.")),
        h("ul", { class: "print-tiles" }, printTiles(catalogue)),
        h(
          "p",
          { class: "drop-advice" },
          h(
            "span",
            { class: "drop-hint" },
            t("Or drop a spreadsheet, photos or a PDF anywhere on this page."),
          ),
          projects.importButton("small"),
        ),
      ),
    ),
    h(
      "section",
      { class: "container home-section" },
      h("h2", { id: "games", tabindex: -1 }, t("Card games")),
      h("p", { class: "lead" }, t("Each kit has all that a new player needs. Or print just the cards.")),
      h("ul", { class: "game-tiles" }, gameTiles(catalogue)),
    ),
    h(
      "section",
      { class: "container home-section" },
      h("h2", {}, t("Without the printer")),
      h("ul", { class: "on-screen-tiles" }, onScreenTiles()),
    ),
    h(
      "footer",
      {},
      h("span", { class: "row" }, suits.map(icon)),
      t("printkit {version} runs on this computer. Nothing that you give it goes anywhere else.", {
        version: catalogue.version,
      }),
    ),
  );
  return { title: t("What shall we print?"), element };
}

/**
 * Build a link with a picture, a title and a note.
 * @param {string} href
 * @param {string} title
 * @param {Children} note
 * @param {HTMLElement} picture
 */
function tile(href, title, note, picture) {
  return h(
    "li",
    {},
    h(
      "a",
      { class: "tile", href },
      h("span", { class: "tile-picture" }, picture),
      h("b", {}, title),
      h("span", { class: "note" }, note),
    ),
  );
}

/**
 * Build a thumbnail of one card of a game.
 * @param {string} game
 * @param {string} only
 * @param {Record<string, unknown>} [changes]
 */
function gameCard(game, only, changes) {
  return cardThumbnail({ options: { game, only } }, "front", changes);
}

/**
 * Fan out a tile's thumbnails. The class is "pages" or "cards".
 * @param {string} className
 * @param {HTMLElement[]} thumbnails
 */
function tileFan(className, thumbnails) {
  const element = fan(thumbnails);
  element.classList.add(className);
  return element;
}

/**
 * Build a tile for each kind of thing that can be printed.
 * @param {Catalogue} catalogue
 */
function printTiles({ games, starters }) {
  const puzzles = games
    .filter(({ command }) => command === "puzzles")
    .map(({ name, title, description }) => {
      const pages = [
        samplePuzzle(name, { library: "2-3", per_page: 2, theme: "four-colour" }),
        samplePuzzle(name),
      ].map((page) => thumbnail(page));
      return tile(`#/puzzles/${name}`, title, puzzleTagline(name) ?? description, tileFan("pages", pages));
    });
  const covers = ["booklet", "children"].map((starter) => thumbnail(sampleBook(starter)));
  const deals = ["nsolitaire", "freecell"].map((game) =>
    thumbnail(sampleDeal({ game, number: "2" }), { page: 2 }),
  );
  const week = [2, 1].map((page) =>
    thumbnail({ command: "book", options: { book: "class-week", days: 1, seed: 1, paper: "A4" } }, { page }),
  );
  const numbers = [
    ["7", "face-ten-frame", "red"],
    ["5", "face-pips", "green"],
    ["3", "face-numeral", "blue"],
  ].map(([only, layout, colours]) => gameCard("numbers", only, { layout, colours }));
  const ownCards = starters.flatMap((starter) =>
    [0, 1].map((index) => cardThumbnail(sampleStarterCard(starter, index), "front")),
  );
  const bookletPages = ["2", "1"].map((library) =>
    thumbnail(samplePuzzle("cardoku", { library, paper: "A5" })),
  );
  const testSheet = [1, 2].map((page) =>
    thumbnail({ command: "calibrate", options: { paper: "A4" } }, { page }),
  );
  const kits = games.filter(({ command }) => command === "kit");
  const hand = ["nsolitaire", "mendicot", "freecell"].flatMap((name) =>
    kits.filter((game) => game.name === name),
  );
  const toGames = tile(
    "#/",
    t("Card games"),
    t("{total} games, with rules, mat and box", { total: kits.length }),
    tileFan(
      "cards",
      hand.map(({ name, cards }) => gameCard(name, cards[cards.length - 1])),
    ),
  );
  toGames.addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("games")?.focus({ preventScroll: true });
    document.getElementById("games")?.scrollIntoView({ block: "start" });
  });
  return [
    toGames,
    tile("#/deals", t("Solitaire deals"), t("Numbered, and sure to be winnable"), tileFan("pages", deals)),
    ...puzzles,
    tile("#/book", t("A puzzle book"), t("To staple at home, or to publish"), tileFan("pages", covers)),
    tile("#/book/class", t("A week for a class"), t("Each group at its own level"), tileFan("pages", week)),
    tile("#/numbers", t("Number cards"), t("For counting and sums"), tileFan("cards", numbers)),
    tile(
      "#/cards",
      t("Your own cards"),
      t("From a spreadsheet or photos"),
      tileFan("cards", ownCards.slice(-3)),
    ),
    tile(
      "#/bind",
      t("Bind a PDF"),
      t("Fold any PDF into a booklet"),
      h("span", { class: "booklet" }, bookletPages),
    ),
    tile(
      "#/printer",
      t("Line up your printer"),
      t("So that backs meet their fronts"),
      tileFan("pages", testSheet),
    ),
  ];
}

/**
 * Build a game's tile, pictured with one page and two of its cards.
 * @param {Game} game
 * @param {number} index
 * @param {Game[]} games
 */
function gameTile({ name, title, description, players, cards, command }, index, games) {
  const rules = command === "kit" ? { parts: ["rules"] } : {};
  const page = thumbnail({ command, options: { game: name, paper: "A4", ...rules } }, { width: 400 });
  // Games with the same cards share their pictures, and neighbours show different ones.
  const pack = games.find((game) => String(game.cards) === String(cards))?.name ?? name;
  const hand = [index, index + 1].map((place) => gameCard(pack, cards[place % cards.length]));
  return tile(
    `#/game/${name}`,
    title,
    [description, h("small", {}, players)],
    h("span", { class: "kit-picture stage" }, page, fan(hand)),
  );
}

/**
 * Build the games' tiles, with those that use the same faces together, and the plain pack last.
 * @param {Catalogue} catalogue
 */
function gameTiles({ games }) {
  const shown = games.filter(({ name, command }) => command !== "puzzles" && name !== "numbers");
  return shown.sort((one, other) => one.face.localeCompare(other.face)).map(gameTile);
}

/**
 * Draw a corner of a puzzle from cells such as "7 hearts". A "?" marks the selected cell.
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

/** Build the tiles for Play, Solve, the puzzles in hand, Compose and the layout editor. */
function onScreenTiles() {
  const lines = h(
    "span",
    { class: "mini-code", "aria-hidden": true },
    ["title:", "  size: 2em", "  colour: red", "  align: left"].join("\n"),
  );
  const hand = ["QH", "KS"].map((card) => gameCard("freecell", card));
  return [
    tile(
      "#/play",
      t("Play a card game"),
      t("Learn one on screen before you cut it out"),
      tileFan("cards", hand),
    ),
    tile(
      "#/solve",
      t("Solve on screen"),
      t("With notes and hints, or to check a filled-in PDF"),
      miniBoard(["4 hearts", "", "A clubs", "8 spades", "?", "", "", "5 diamonds", "K spades"]),
    ),
    tile(
      "#/solve/all",
      t("Your puzzles"),
      t("Those that you have begun, and those that you have solved"),
      miniBoard([
        "2 clubs",
        "9 diamonds",
        "J spades",
        "6 hearts",
        "K clubs",
        "3 diamonds",
        "7 spades",
        "A hearts",
        "?",
      ]),
    ),
    tile(
      "#/compose",
      t("Compose a puzzle"),
      t("Place the cards, and see at once if it has one answer"),
      miniBoard(["Q diamonds", "?", "", "", "", "", "", "", "3 clubs"]),
    ),
    tile("#/editor", t("Edit a layout"), t("Move or restyle anything on a page, as you watch"), lines),
  ];
}
