/** The router, which shows the screen that the URL names as `#/name/argument`. */

import { AppError, loadCatalogue, toAppError, withConnectionCheck } from "./api.js";
import { h, setAttribute, setChildren } from "./dom.js";
import { Store } from "./store.js";

/** @import { Catalogue } from "./types.js" */

/** @typedef {{args: string[], catalogue: Catalogue, signal: AbortSignal}} Context `signal` aborts on leaving. */
/** @typedef {{title: string, element: HTMLElement}} Screen */
/** @typedef {() => Promise<(context: Context) => Screen | Promise<Screen>>} ScreenLoader */

export const NO_SUCH_SCREEN = new AppError("There is nothing at this address.");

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

  /** @param {AbortSignal} signal */
  async function open(signal) {
    const [name = "", ...args] = location.hash.replace(/^#\/?/, "").split("/");
    if (!Object.hasOwn(screens, name)) throw NO_SUCH_SCREEN;
    const [buildScreen, loaded] = await Promise.all([
      withConnectionCheck(screens[name]),
      catalogue ?? loadCatalogue(),
    ]);
    catalogue = loaded;
    signal.throwIfAborted();
    return buildScreen({ args, catalogue, signal });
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
    markCurrentLink();
    scrollTo(0, scrollPositions.values[location.hash || "#/"] ?? 0);
    if (!event) return;
    const heading = main.querySelector("h1") ?? main;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  return show();
}

/** Mark the header's link to the current screen. */
function markCurrentLink() {
  const links = [...document.querySelectorAll(".site-header nav a")];
  const current = links.findLast((link) =>
    (location.hash || "#/").startsWith(link.getAttribute("href") ?? ""),
  );
  for (const link of links) setAttribute(link, "aria-current", link === current ? "true" : null);
}

/**
 * Build the screen that is shown in place of one that cannot be opened.
 * @param {AppError | null} error
 */
function errorScreen(error) {
  const title = "This page cannot be shown";
  const home = h("a", { class: "button", href: "#/" }, "See what you can print");
  const element = h(
    "div",
    { class: "error-screen panel stack" },
    h("h1", {}, title),
    h("p", {}, error?.message),
    home,
  );
  return { title, element };
}
