/** The app's entry point. A screen's code is loaded when the screen is first opened. */

import { showHeader } from "./core/header.js";
import { startRouter } from "./core/router.js";
import { t } from "./core/words.js";
import { handleWindowDrops } from "./forms/files.js";

document.querySelector("#loading p")?.append(t("One moment…"));
showHeader();
handleWindowDrops();
startRouter({
  "": async () => (await import("./screens/home.js")).homeScreen,
  game: async () => (await import("./screens/decks.js")).gameScreen,
  puzzles: async () => (await import("./screens/puzzles.js")).puzzlesScreen,
  deals: async () => (await import("./screens/deals.js")).dealsScreen,
  numbers: async () => (await import("./screens/decks.js")).numbersScreen,
  cards: async () => (await import("./screens/decks.js")).ownCardsScreen,
  play: async () => (await import("./play/screen.js")).playScreen,
  solve: async () => (await import("./solve/solve.js")).solveScreen,
  compose: async () => (await import("./solve/compose.js")).composeScreen,
  book: async () => (await import("./book/screen.js")).bookScreen,
  editor: async () => (await import("./editor/screen.js")).editorScreen,
  bind: async () => (await import("./screens/bind.js")).bindScreen,
  printer: async () => (await import("./screens/printer.js")).printerScreen,
});
