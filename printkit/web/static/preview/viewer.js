/** The viewer of a job's pages. A picture is swapped in only once it has loaded, so nothing flickers. */

import { actionButton, announce, h, icon, setAttribute, setChildren } from "../core/dom.js";
import { nameLabel } from "../core/labels.js";
import { Store } from "../core/store.js";
import { t } from "../core/words.js";

/** @import { IconName } from "../core/dom.js" */
/** @import { Job } from "../core/types.js" */

const ENLARGED_WIDTH = 1800;
// Widths come in steps, so that a picture already fetched can serve again.
const WIDTH_STEP = 300;

export class Viewer {
  #image = h("img", { class: "page", alt: "", hidden: true, onclick: () => this.enlarge() });
  #miniImage = h("img", { alt: "", hidden: true });
  #pageFrame = h(
    "div",
    { class: "page-frame" },
    this.#image,
    h("div", { class: "page blank" }),
    h("p", { class: "stale-label" }, t("Out of date")),
  );
  #pageLinks = h("div", { class: "page-links", role: "group", "aria-label": t("Go to") });
  #number = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": t("Page") });
  #total = h("span");
  #previous = this.#button(t("Previous page"), "left", () => this.#turn(-1));
  #next = this.#button(t("Next page"), "right", () => this.#turn(1));
  #pager;
  #state;
  #onFailure;
  #latestUrl = "";

  /**
   * @param {string} key The key that the page and the last good job are stored under.
   * @param {number} firstPage
   * @param {() => void} onFailure Called when a page cannot be fetched.
   */
  constructor(key, firstPage, onFailure) {
    this.#onFailure = onFailure;
    this.#state = new Store(`viewer:${key}`, {
      part: "",
      page: firstPage,
      job: /** @type {Job | null} */ (null),
    });
    const enlarge = this.#button(t("Enlarge the page"), "enlarge", () => this.enlarge());
    const pageNumber = h(
      "span",
      { class: "page-number" },
      h("span", { "aria-hidden": true }, t("Page")),
      this.#number,
      this.#total,
    );
    this.#pager = h("div", { class: "pager", hidden: true }, this.#previous, pageNumber, this.#next, enlarge);
    this.#number.addEventListener("change", () =>
      this.goTo(this.position.part, parseInt(this.#number.value) || 1),
    );
    this.element = h("div", { class: "viewer" }, this.#pageLinks, this.#pageFrame, this.#pager);
    this.element.addEventListener("keydown", ({ key: pressed, target }) => {
      if (target !== this.#number && ["ArrowLeft", "ArrowRight"].includes(pressed))
        this.#turn(pressed === "ArrowLeft" ? -1 : 1);
    });
    /** The same page in miniature, for where the large one may be out of sight. */
    this.miniPage = h(
      "button",
      { type: "button", class: "mini-page", "aria-label": t("See the page"), onclick: () => this.enlarge() },
      this.#miniImage,
    );
  }

  /** The part, page and pixel width to ask for with the next job. */
  get position() {
    const { part, page } = this.#state.values;
    const pixels =
      (Math.min(this.#pageFrame.clientWidth, this.#pageFrame.clientHeight * 1.42) || 700) * devicePixelRatio;
    return { part, page, width: Math.min(Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP, ENLARGED_WIDTH) };
  }

  /**
   * Show a new job, at the page that the server drew unless the user has turned to another meanwhile.
   * @param {Job} job
   * @param {{part: string, page: number}} asked
   */
  show(job, asked) {
    const turned = asked.part !== this.position.part || asked.page !== this.position.page;
    const { part, page } = turned || !job.image ? this.position : job.image;
    this.#state.set({ job });
    return this.#showPage(part, page, turned ? undefined : job.image?.url);
  }

  /** Show the last good page again after a reload. */
  restore() {
    if (this.#image.hidden) this.#showPage(this.position.part, this.position.page);
  }

  /**
   * Turn to a page of one of the job's documents.
   * @param {string} part
   * @param {number} page
   */
  async goTo(part, page) {
    if (await this.#showPage(part, page)) announce(this.#image.alt);
    else this.#onFailure();
  }

  enlarge() {
    if (this.#image.hidden) return;
    showEnlarged(this.#image, this.#pageUrl(ENLARGED_WIDTH));
  }

  /** @param {number} by */
  #turn(by) {
    this.goTo(this.position.part, this.position.page + by);
  }

  /** @param {number} width */
  #pageUrl(width) {
    const { part, page, job } = this.#state.values;
    return `api/jobs/${job?.id}/page?${new URLSearchParams({ part, page: String(page), width: String(width) })}`;
  }

  /**
   * Load a page's picture and show it.
   * @param {string} wantedPart
   * @param {number} wantedPage
   * @param {string} [url]
   * @returns {Promise<boolean>} False if the page could not be fetched.
   */
  async #showPage(wantedPart, wantedPage, url) {
    const documents = this.#state.values.job?.documents ?? [];
    const file = documents.find(({ part }) => part === wantedPart) ?? documents[0];
    this.#pager.hidden = !file;
    if (!file) {
      this.#image.hidden = this.#miniImage.hidden = true;
      return true;
    }
    const page = Math.min(Math.max(wantedPage, 1), file.pages);
    this.#state.set({ part: file.part, page });
    this.#number.value = String(page);
    setChildren(this.#total, t("of {total}", { total: file.pages }));
    setAttribute(this.#previous, "aria-disabled", page === 1 ? "true" : null);
    setAttribute(this.#next, "aria-disabled", page === file.pages ? "true" : null);
    this.#showPageLinks(documents);

    const wanted = (this.#latestUrl = url ?? this.#pageUrl(this.position.width));
    const ready = await preloadImage(wanted);
    if (wanted !== this.#latestUrl) return true;
    if (!ready) return false;
    this.#image.alt = t("Page {page} of {total} of {name}", { page, total: file.pages, name: file.name });
    this.#image.src = this.#miniImage.src = wanted;
    this.#image.hidden = this.#miniImage.hidden = false;
    return true;
  }

  /**
   * Show a button for each document and chapter, and mark the current one.
   * @param {Job["documents"]} documents
   */
  #showPageLinks(documents) {
    const coverFirst = documents.toSorted(
      (one, other) => Number(other.part === "cover") - Number(one.part === "cover"),
    );
    const links = coverFirst.flatMap(({ part, contents }) => {
      const start = { page: 1, title: contents.length ? t("Start#book") : nameLabel(part || "pages") };
      return [...(contents[0]?.page === 1 ? [] : [start]), ...contents].map((entry) => ({ part, ...entry }));
    });
    const { part, page } = this.position;
    const current = links.findLastIndex((link) => link.part === part && link.page <= page);
    // The buttons are made again only if they differ, so that the one in use keeps the focus.
    if (this.#pageLinks.dataset.listed !== JSON.stringify(links)) {
      this.#pageLinks.dataset.listed = JSON.stringify(links);
      const buttons = links.map((link) =>
        h(
          "button",
          { type: "button", onclick: () => this.goTo(link.part, link.page) },
          nameLabel(link.title, link.title),
        ),
      );
      setChildren(this.#pageLinks, links.length > 1 && buttons);
    }
    for (const [index, button] of [...this.#pageLinks.children].entries()) {
      setAttribute(button, "aria-current", index === current ? "true" : null);
    }
  }

  /**
   * @param {string} label
   * @param {IconName} iconName
   * @param {() => void} onclick
   */
  #button(label, iconName, onclick) {
    return h(
      "button",
      { type: "button", class: "button quiet round", "aria-label": label, title: label, onclick },
      icon(iconName),
    );
  }
}

/**
 * Load an image into the browser's cache, and return whether that worked.
 * @param {string} src
 */
function preloadImage(src) {
  return h("img", { src })
    .decode()
    .then(
      () => true,
      () => false,
    );
}

/**
 * Show a page in a dialog that fills the window.
 * @param {HTMLImageElement} page Stands in until the sharper picture comes.
 * @param {string} largeUrl
 */
async function showEnlarged({ src, alt }, largeUrl) {
  const image = h("img", { src, alt });
  const close = actionButton("cross", t("Close"), () => dialog.close());
  const pane = h("div", { tabindex: 0, role: "group", "aria-label": alt }, image);
  const dialog = h(
    "dialog",
    { class: "enlarged stage", "aria-label": t("The page, enlarged"), onclose: () => dialog.remove() },
    close,
    pane,
  );
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  if (await preloadImage(largeUrl)) image.src = largeUrl;
}
