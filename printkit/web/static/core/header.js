/** The bar at the top of every screen: the menu, and the choice of the app's language. */

import { h, setChildren } from "./dom.js";
import { chooseLanguage, language, LANGUAGES, t } from "./words.js";

export function showHeader() {
  const links = {
    "": t("Print"),
    play: t("Play"),
    solve: t("Solve"),
    compose: t("Compose"),
    editor: t("Layouts"),
  };
  const nav = /** @type {HTMLElement} */ (document.querySelector(".site-header nav"));
  nav.setAttribute("aria-label", t("Main"));
  setChildren(nav, ...Object.entries(links).map(([route, label]) => h("a", { href: `#/${route}` }, label)));
  const choices = Object.entries(LANGUAGES).map(([value, name]) => h("option", { value, lang: value }, name));
  const select = h("select", { class: "app-language", "aria-label": t("Language of the app") }, ...choices);
  select.value = document.documentElement.lang = language;
  select.addEventListener("change", () => chooseLanguage(select.value));
  nav.after(select);
}
