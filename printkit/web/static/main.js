import { startRouter } from "./shell/router.js";

// A file that misses its drop zone must not replace the app.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

startRouter({
  "": () => import("./screens/home.js"),
  game: () => import("./screens/game.js"),
  puzzles: () => import("./screens/puzzles.js"),
  numbers: () => import("./screens/numbers.js"),
  cards: () => import("./screens/own-cards.js"),
  solve: () => import("./solve/solve.js"),
  compose: () => import("./solve/compose.js"),
  bind: () => import("./screens/bind.js"),
  printer: () => import("./screens/printer.js"),
});
