/** Opening a game to play: a built-in one at `#/play/NAME`, or a project's at `#/play/project/ID`. */

import { AppError, callServer, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { h, loadStyles, setChildren } from "../core/dom.js";
import { isSame, Project, underPrefix } from "../core/project.js";
import { decodeId, NO_SUCH_SCREEN } from "../core/router.js";
import { t } from "../core/words.js";
import { sharedChoices } from "../forms/state.js";
import { PlayFrame } from "./frame.js";

/** @import { CallOptions } from "../core/api.js" */
/** @import { Context } from "../core/router.js" */
/** @import { Request } from "../core/types.js" */

/**
 * What a game is started with.
 * @typedef {object} GameSetup
 * @property {any} design A `Design`, with whatever its kind adds.
 * @property {PlayFrame} frame
 * @property {Request} request That of its deck or kit.
 * @property {(route: string, body: object, call?: CallOptions) => Promise<any>} ask Calls a route that needs its rules.
 * @property {AbortSignal} signal
 */

/** @type {Record<string, () => Promise<(setup: GameSetup) => Promise<void>>>} By a design's `kind`. */
const GAMES = {
  solitaire: async () => (await import("./solitaire/solitaire.js")).startSolitaire,
  mendicot: async () => (await import("./match/match.js")).startMatch,
  globalcafe: async () => (await import("./match/match.js")).startMatch,
};

// These choose what is printed, and a game needs all its cards.
const PRINTING_OPTIONS = ["only", "export", "format", "parts"];

/** @param {Context} context */
export async function playScreen(context) {
  const { args, catalogue, signal } = context;
  if (!args[0]) return (await import("./game-list.js")).gameListScreen(context);
  await Promise.all(
    ["frame.css", "table/table.css"].map((name) => loadStyles(new URL(name, import.meta.url))),
  );
  const address = `#/project/${args[1]}`;
  const project = args[0] === "project" ? await Project.open(address, decodeId(args[1] ?? ""), signal) : null;
  if (!project && !catalogue.games.some(({ name, command }) => name === args[0] && command === "kit"))
    throw NO_SUCH_SCREEN;
  const element = h("div", { class: "play" });
  let [shown, game] = [requestOf(project, args[0]), new AbortController()];
  /** @type {PlayFrame} */
  let frame;
  const openTable = () => callServer("api/table", shown, { signal });

  async function start() {
    const request = shown;
    const design = await openTable();
    const startGame = await GAMES[design.kind]();
    if (request !== shown) return "";
    game.abort();
    game = new AbortController();
    const playing = AbortSignal.any([signal, game.signal]);
    const back = project?.id
      ? { href: `#/project/${encodeURIComponent(project.id)}`, label: project.id }
      : { href: "#/play", label: t("All games") };
    frame = new PlayFrame(design, request, catalogue, back, playing);
    const ask = withRules(design.rulesId, openTable, playing);
    await startGame({ design, frame, request, ask, signal: playing });
    setChildren(element, frame.element);
    return design.title;
  }

  const title = await start();
  /** @param {unknown} caught */
  const showError = (caught) => frame.showError(toAppError(caught));
  onReconnect(() => openTable().catch(showError), signal);
  const advice = t("To play a game of your own, drop its file on the list of games.");
  addEventListener("drop", (event) => event.dataTransfer?.types.includes("Files") && frame.say(advice), {
    signal,
  });
  // A designer may change the game in an editor, and see it here.
  project?.watch(() => {
    const request = requestOf(project, args[0]);
    if (isSame(request, shown)) return;
    shown = request;
    start().catch(showError);
  });
  return { title, element };
}

/**
 * Make a game's `ask`. The server forgets the rules when it stops, and is then made to open the table again.
 * @param {string} rules Their id.
 * @param {() => Promise<{rulesId: string}>} openTable
 * @param {AbortSignal} signal
 * @returns {GameSetup["ask"]}
 */
function withRules(rules, openTable, signal) {
  return async (route, body, call = { signal }) => {
    const send = () => callServer(`api/${route}`, { rules, ...body }, call);
    try {
      return await send();
    } catch (caught) {
      if (!(caught instanceof AppError) || caught.notice.code !== "moves.table_closed") throw caught;
      rules = (await openTable()).rulesId;
      return send();
    }
  };
}

/**
 * Make the request for a project's deck or kit, or else for a built-in game's deck.
 * @param {Project | null} project
 * @param {string} game
 * @returns {Request}
 */
function requestOf(project, game) {
  if (!project) return { command: "kit", options: { game, ...sharedChoices().values } };
  const options = underPrefix("options/", project.values);
  for (const name of PRINTING_OPTIONS) delete options[name];
  return { command: project.get("command"), options, ...project.sources };
}
