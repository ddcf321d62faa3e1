/** The screen that lists the games to play, with those in hand and their wins. */

import { h, loadStyles } from "../core/dom.js";
import { noticeText } from "../core/notices.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { cardThumbnail } from "../forms/design-fields.js";
import { dropZone, openWithFiles, YAML_ENDINGS } from "../forms/files.js";
import { fan, thumbnail } from "../preview/thumbnails.js";
import { listKeptGames } from "./kept-games.js";

/** @import { Children } from "../core/dom.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Game } from "../core/types.js" */
/** @import { ListedGame } from "./kept-games.js" */

const MAT_PAGE = 2;

/** @param {Context} context */
export async function gameListScreen({ catalogue }) {
  await loadStyles(new URL("game-list.css", import.meta.url));
  const { games: kept, problems } = await listKeptGames();
  const games = catalogue.games.filter(({ command }) => command === "kit");
  games.sort((one, other) => other.face.localeCompare(one.face));
  const tiles = games.map((game, index) => {
    const played = kept.find(({ record }) => record === game.name);
    return tile(
      `#/play/${game.name}`,
      game.title,
      [game.description, progress(played)],
      picture(game, index, games),
    );
  });
  const fromProjects = kept.flatMap((played) => {
    const { project, title } = played;
    return project
      ? tile(`#/play/project/${encodeURIComponent(project)}`, title, [project, progress(played)])
      : [];
  });
  const element = h(
    "div",
    { class: "game-list stage" },
    h("h1", {}, t("Play")),
    h(
      "p",
      { class: "lead" },
      t(
        "Learn a game before you cut it out. To play with your own colours or photos, press Play on a deck's screen.",
      ),
    ),
    problems.map((problem) => noticeBox(noticeText(problem), "error")),
    fromProjects.length > 0 && [
      h("h2", {}, t("With your own cards")),
      h("ul", { class: "own" }, fromProjects),
    ],
    fromProjects.length > 0 && h("h2", {}, t("Card games")),
    h("ul", {}, tiles),
    h("h2", {}, t("A game of your own")),
    h("p", { class: "lead" }, t("It opens as a project. Press Play there.")),
    dropZone({ prompt: t("Choose a game's file"), accept: YAML_ENDINGS }, (file) =>
      openWithFiles("cards", [file]),
    ),
  );
  return { title: t("Play"), element };
}

/**
 * @param {string} href
 * @param {string} title
 * @param {Children} note
 * @param {HTMLElement} [image]
 */
function tile(href, title, note, image) {
  return h("li", {}, h("a", { href }, image, h("b", {}, title), h("span", { class: "note" }, note)));
}

/**
 * Picture a game by its mat and two of its cards.
 * @param {Game} game
 * @param {number} index
 * @param {Game[]} games
 */
function picture({ name, cards }, index, games) {
  const request = { command: "kit", options: { game: name }, table: true };
  // Games with the same cards share their pictures, and neighbours show different ones.
  const pack = games.find((game) => String(game.cards) === String(cards))?.name;
  const hand = [index, index + 1].map((at) =>
    cardThumbnail({ options: { game: pack, only: cards[at % cards.length] } }, "front"),
  );
  return h("span", { class: "picture" }, thumbnail(request, { page: MAT_PAGE, width: 700 }), fan(hand));
}

/** @param {ListedGame | undefined} played */
function progress(played) {
  const facts = [
    played?.inHand &&
      (played.number
        ? t("Deal {number} is in hand", { number: String(played.number) })
        : t("A game is in hand")),
    played?.wins && t("Wins: {wins}", { wins: played.wins }),
  ];
  return h("small", {}, facts.filter(Boolean).join(" · "));
}
