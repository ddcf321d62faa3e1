/** A job's pages, one at a time. A picture is swapped in only once it is ready, so nothing flickers. */

import { announce, fill, h, setAttribute } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { Store } from "../shell/store.js";
import { asWords } from "../shell/wording.js";
import { fetched, showEnlarged } from "./enlarged.js";

/** @import { Job } from "../shell/types.js" */

const ENLARGED_WIDTH = 1800;
// Widths come in steps, so that a picture already fetched can serve again.
const WIDTH_STEP = 300;

export class Viewer {
  #image = h("img", { class: "page", alt: "", hidden: true, onclick: () => this.enlarge() });
  #small = h("img", { alt: "", hidden: true });
  #sheet = h(
    "div",
    { class: "sheet" },
    this.#image,
    h("div", { class: "page blank" }),
    h("p", { class: "stamp" }, "Out of date"),
  );
  #jumps = h("div", { class: "jumps", role: "group", "aria-label": "Go to" });
  #number = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": "Page" });
  #total = h("span");
  #previous = this.#button("Previous page", "left", () => this.#turn(-1));
  #next = this.#button("Next page", "right", () => this.#turn(1));
  #pager;
  #state;
  #onFailure;
  #wanted = "";

  /**
   * @param {string} key What the page and the last good job are stored under.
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
    const enlarge = this.#button("Enlarge the page", "enlarge", () => this.enlarge());
    const place = h(
      "span",
      { class: "place" },
      h("span", { "aria-hidden": true }, "Page"),
      this.#number,
      this.#total,
    );
    this.#pager = h("div", { class: "pager", hidden: true }, this.#previous, place, this.#next, enlarge);
    this.#number.addEventListener("change", () =>
      this.goTo(this.place.part, parseInt(this.#number.value) || 1),
    );
    this.element = h("div", { class: "viewer" }, this.#jumps, this.#sheet, this.#pager);
    this.element.addEventListener("keydown", ({ key: pressed, target }) => {
      if (target !== this.#number && ["ArrowLeft", "ArrowRight"].includes(pressed))
        this.#turn(pressed === "ArrowLeft" ? -1 : 1);
    });
    /** The same page in miniature, for where the large one may be out of sight. */
    this.miniature = h(
      "button",
      { type: "button", class: "miniature", "aria-label": "See the page", onclick: () => this.enlarge() },
      this.#small,
    );
  }

  /** The page to ask for with the next job. */
  get place() {
    const { part, page } = this.#state.values;
    const pixels =
      (Math.min(this.#sheet.clientWidth, this.#sheet.clientHeight * 1.42) || 700) * devicePixelRatio;
    return { part, page, width: Math.min(Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP, ENLARGED_WIDTH) };
  }

  /**
   * Show a new job, at the page that the server drew unless the user has turned to another meanwhile.
   * @param {Job} job
   * @param {{part: string, page: number}} asked
   */
  show(job, asked) {
    const turned = asked.part !== this.place.part || asked.page !== this.place.page;
    const { part, page } = turned || !job.shown ? this.place : job.shown;
    this.#state.set({ job });
    return this.#draw(part, page, turned ? undefined : job.shown?.url);
  }

  /** After a reload, bring back the last good page. */
  restore() {
    if (this.#image.hidden) this.#draw(this.place.part, this.place.page);
  }

  /**
   * @param {string} part
   * @param {number} page
   */
  async goTo(part, page) {
    if (await this.#draw(part, page)) announce(this.#image.alt);
    else this.#onFailure();
  }

  enlarge() {
    if (this.#image.hidden) return;
    showEnlarged(this.#image, this.#address(ENLARGED_WIDTH));
  }

  /** @param {number} by */
  #turn(by) {
    this.goTo(this.place.part, this.place.page + by);
  }

  /** @param {number} width */
  #address(width) {
    const { part, page, job } = this.#state.values;
    return `api/jobs/${job?.id}/page?${new URLSearchParams({ part, page: String(page), width: String(width) })}`;
  }

  /**
   * @param {string} wantedPart
   * @param {number} wantedPage
   * @param {string} [address]
   * @returns {Promise<boolean>} False if the page could not be fetched.
   */
  async #draw(wantedPart, wantedPage, address) {
    const documents = this.#state.values.job?.documents ?? [];
    const file = documents.find(({ part }) => part === wantedPart) ?? documents[0];
    this.#pager.hidden = !file;
    if (!file) {
      this.#image.hidden = this.#small.hidden = true;
      return true;
    }
    const page = Math.min(Math.max(wantedPage, 1), file.pages);
    this.#state.set({ part: file.part, page });
    this.#number.value = String(page);
    fill(this.#total, `of ${file.pages}`);
    setAttribute(this.#previous, "aria-disabled", page === 1 ? "true" : null);
    setAttribute(this.#next, "aria-disabled", page === file.pages ? "true" : null);
    this.#showJumps(documents);

    const wanted = (this.#wanted = address ?? this.#address(this.place.width));
    const ready = await fetched(wanted);
    if (wanted !== this.#wanted) return true;
    if (!ready) return false;
    this.#image.alt = `Page ${page} of ${file.pages} of ${file.name}`;
    this.#image.src = this.#small.src = wanted;
    this.#image.hidden = this.#small.hidden = false;
    return true;
  }

  /** @param {Job["documents"]} documents */
  #showJumps(documents) {
    const coverFirst = documents.toSorted(
      (one, other) => Number(other.part === "cover") - Number(one.part === "cover"),
    );
    const jumps = coverFirst.flatMap(({ part, contents }) => {
      const start = { page: 1, title: contents.length ? "Start" : asWords(part || "pages") };
      return [...(contents[0]?.page === 1 ? [] : [start]), ...contents].map((entry) => ({ part, ...entry }));
    });
    const { part, page } = this.place;
    const current = jumps.findLastIndex((jump) => jump.part === part && jump.page <= page);
    // The buttons are made again only if they differ, so that the one in use keeps the focus.
    if (this.#jumps.dataset.listed !== JSON.stringify(jumps)) {
      this.#jumps.dataset.listed = JSON.stringify(jumps);
      const buttons = jumps.map((jump) =>
        h("button", { type: "button", onclick: () => this.goTo(jump.part, jump.page) }, jump.title),
      );
      fill(this.#jumps, jumps.length > 1 && buttons);
    }
    for (const [index, button] of [...this.#jumps.children].entries()) {
      setAttribute(button, "aria-current", index === current ? "true" : null);
    }
  }

  /**
   * @param {string} label
   * @param {import("../shell/icons.js").IconName} drawing
   * @param {() => void} onclick
   */
  #button(label, drawing, onclick) {
    return h(
      "button",
      { type: "button", class: "button quiet round", "aria-label": label, title: label, onclick },
      icon(drawing),
    );
  }
}
