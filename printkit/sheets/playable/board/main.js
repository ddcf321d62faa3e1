/** The entry point of the HTML file. */

import { Player } from "./player.js";

const player = new Player(JSON.parse(document.getElementById("page")?.textContent ?? ""));
document.querySelector("main")?.replaceChildren(player.element);
document.addEventListener("keydown", (event) => player.press(event));
player.welcome();
