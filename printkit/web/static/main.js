import { takeDroppedFiles } from "./parts/drop.js";
import { startRouter } from "./shell/router.js";

takeDroppedFiles();
startRouter({
  "": () => import("./screens/home/screen.js"),
  game: () => import("./screens/game.js"),
  puzzles: () => import("./screens/puzzles.js"),
  numbers: () => import("./screens/numbers.js"),
  cards: () => import("./screens/own-cards.js"),
  solve: () => import("./solve/solve.js"),
  compose: () => import("./solve/compose.js"),
  book: () => import("./book/screen.js"),
  editor: () => import("./editor/screen.js"),
  bind: () => import("./screens/bind.js"),
  printer: () => import("./screens/printer.js"),
});
