/** Shows the screen that the address names, as `#/name/argument`. A screen's code is loaded when it is first opened. */

import { asProblem, connected, loadCatalogue, Problem } from "./api.js";
import { fill, h, setAttribute } from "./dom.js";
import { Store } from "./store.js";

/** @import { Catalogue } from "./types.js" */

/** @typedef {{args: string[], catalogue: Catalogue, signal: AbortSignal}} Context `signal` aborts on leaving. */
/** @typedef {{title: string, element: HTMLElement}} Screen */
/** @typedef {() => Promise<{default: (context: Context) => Screen | Promise<Screen>}>} Loader */

export const NO_SUCH_SCREEN = new Problem({ message: "There is nothing at this address." });

/** @param {Record<string, Loader>} screens */
export function startRouter(screens) {
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const scrolled = new Store("scrolled", /** @type {Record<string, number>} */ ({}));
  /** @type {Catalogue | undefined} */
  let catalogue;
  let visit = new AbortController();

  /** @param {AbortSignal} signal */
  async function open(signal) {
    const [name = "", ...args] = location.hash.replace(/^#\/?/, "").split("/");
    if (!Object.hasOwn(screens, name)) throw NO_SUCH_SCREEN;
    const [module, loaded] = await Promise.all([connected(screens[name]), catalogue ?? loadCatalogue()]);
    catalogue = loaded;
    signal.throwIfAborted();
    return module.default({ args, catalogue, signal });
  }

  /** @param {HashChangeEvent} [event] */
  async function show(event) {
    if (event) scrolled.set({ [new URL(event.oldURL).hash || "#/"]: scrollY });
    visit.abort();
    const { signal } = (visit = new AbortController());
    const screen = await open(signal).catch((error) => deadEnd(asProblem(error)));
    if (signal.aborted) return;
    document.title = `${screen.title} · printkit`;
    fill(main, screen.element);
    markCurrentLink();
    scrollTo(0, scrolled.values[location.hash || "#/"] ?? 0);
    if (!event) return;
    const heading = main.querySelector("h1") ?? main;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  return show();
}

function markCurrentLink() {
  const links = [...document.querySelectorAll(".masthead nav a")];
  const current = links.findLast((link) =>
    (location.hash || "#/").startsWith(link.getAttribute("href") ?? ""),
  );
  for (const link of links) setAttribute(link, "aria-current", link === current ? "true" : null);
}

/** @param {Problem | null} problem */
function deadEnd(problem) {
  const title = "This page cannot be shown";
  const home = h("a", { class: "button", href: "#/" }, "See what you can print");
  const element = h(
    "div",
    { class: "dead-end panel stack" },
    h("h1", {}, title),
    h("p", {}, problem?.message),
    home,
  );
  return { title, element };
}
