/** The router, which shows the screen that the URL names as `#/name/argument`, or as `#/project/id`. */

import { AppError, loadCatalogue, toAppError, withConnectionCheck } from "./api.js";
import { onReconnect } from "./connection.js";
import { h, setAttribute, setChildren } from "./dom.js";
import { Project } from "./project.js";
import { Store } from "./store.js";
import { t } from "./words.js";

/** @import { Catalogue } from "./types.js" */

/** @typedef {{args: string[], catalogue: Catalogue, project: Project, signal: AbortSignal}} Context `signal` aborts on leaving. */
/** @typedef {{title: string, element: HTMLElement}} Screen */
/** @typedef {() => Promise<(context: Context) => Screen | Promise<Screen>>} ScreenLoader */

export const NO_SUCH_SCREEN = new AppError(t("There is nothing at this address."));

/**
 * Show the screen that the URL names, at once and whenever the URL changes.
 * @param {Record<string, ScreenLoader>} screens
 */
export function startRouter(screens) {
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const scrollPositions = new Store("scrolled", /** @type {Record<string, number>} */ ({}));
  /** @type {Catalogue | undefined} */
  let catalogue;
  let navigation = new AbortController();

  let route = "";

  /** @param {AbortSignal} signal */
  async function open(signal) {
    route = location.hash.replace(/^#\/?/, "");
    const id = route.startsWith("project/") ? decodeId(route.slice("project/".length)) : undefined;
    const [project, loaded] = await Promise.all([
      Project.open(location.hash, id, signal),
      catalogue ?? loadCatalogue(),
    ]);
    catalogue = loaded;
    if (id) route = screenOf(project, loaded);
    const [name = "", ...args] = route.split("/");
    if (!Object.hasOwn(screens, name)) throw NO_SUCH_SCREEN;
    const buildScreen = await withConnectionCheck(screens[name]);
    signal.throwIfAborted();
    const screen = await buildScreen({ args, catalogue, project, signal });
    // An edit of its file, or an undone step, may make it a project of another kind.
    const builtFor = screenOf(project, loaded);
    project.watch(() => project.id && !project.isSaving && screenOf(project, loaded) !== builtFor && show());
    return screen;
  }

  /** @param {HashChangeEvent} [event] */
  async function show(event) {
    if (event) scrollPositions.set({ [new URL(event.oldURL).hash || "#/"]: scrollY });
    navigation.abort();
    const { signal } = (navigation = new AbortController());
    const screen = await open(signal).catch((caught) => errorScreen(toAppError(caught)));
    if (signal.aborted) return;
    document.title = `${screen.title} · printkit`;
    setChildren(main, screen.element);
    markCurrentLink(`#/${route}`);
    scrollTo(0, scrollPositions.values[location.hash || "#/"] ?? 0);
    if (!event) return;
    const heading = main.querySelector("h1") ?? main;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  onReconnect(() => main.querySelector(".error-screen") && show());
  return show();
}

/** @param {string} encoded */
export function decodeId(encoded) {
  return new URLSearchParams(`id=${encoded.replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
}

/**
 * Return the route of the screen that shows a project. One that the command line saved names no screen.
 * @param {Project} project
 * @param {Catalogue} catalogue
 * @returns {string}
 */
function screenOf({ values }, { games, grids }) {
  const { command, "app/screen": named, "options/game": game } = values;
  if (typeof named === "string") return named;
  if (command === "puzzles") {
    const kind = values["options/kind"] ?? values["app/unused"]?.kind;
    return `puzzles/${kind in grids ? kind : Object.keys(grids)[0]}`;
  }
  if (command !== "deck" && command !== "kit") return String(command);
  if (game === "numbers" && command === "deck") return "numbers";
  return games.some((each) => each.name === game && each.command !== "puzzles") ? `game/${game}` : "cards";
}

/**
 * Mark the header's link to the current screen.
 * @param {string} address
 */
function markCurrentLink(address) {
  const links = [...document.querySelectorAll(".site-header nav a")];
  const current = links.findLast((link) => address.startsWith(link.getAttribute("href") ?? ""));
  for (const link of links) setAttribute(link, "aria-current", link === current ? "true" : null);
}

/**
 * Build the screen that is shown in place of one that cannot be opened.
 * @param {AppError | null} error
 */
function errorScreen(error) {
  const title = t("This page cannot be shown");
  const home = h("a", { class: "button", href: "#/" }, t("See what you can print"));
  const element = h(
    "div",
    { class: "error-screen panel stack" },
    h("h1", {}, title),
    h("p", {}, error?.withPlace),
    home,
  );
  return { title, element };
}
