/** What every game's screen has round its table: the title, controls, messages, the rule sheet and printing. */

import { callServer, saveFile, ServerStoppedError, toAppError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { actionButton, announce, h, icon, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { ProgressPanel } from "../preview/progress.js";
import { showRules } from "./rules-dialog.js";

/** @import { AppError, CallOptions } from "../core/api.js" */
/** @import { Children } from "../core/dom.js" */
/** @import { Catalogue, Request } from "../core/types.js" */
/** @import { Design } from "./table/types.js" */

/** One piece of long work at a time, with a bar that can cancel it. */
class LongWork {
  #call = new AbortController();
  #onError;
  progress = new ProgressPanel(() => this.cancel());

  /** @param {(error: AppError | null) => void} onError */
  constructor(onError) {
    this.#onError = onError;
  }

  /**
   * Do some work, in place of any that is under way.
   * @template Result
   * @param {string} doing
   * @param {(options: CallOptions) => Promise<Result>} work
   * @returns {Promise<Result | undefined>} Undefined if it failed or was cancelled.
   */
  async run(doing, work) {
    this.cancel();
    const { signal } = (this.#call = new AbortController());
    this.progress.start(doing);
    try {
      const result = await work({ signal });
      return signal.aborted ? undefined : result;
    } catch (caught) {
      this.#onError(toAppError(caught));
    } finally {
      if (!signal.aborted) this.progress.stop();
    }
  }

  cancel() {
    this.#call.abort();
    this.progress.stop();
  }
}

export class PlayFrame {
  #facts = h("ul", { class: "play-facts" });
  #controls = h("div", { class: "play-controls" });
  #extras = h("div", { class: "play-extras" });
  #message = h("div", { class: "play-message", role: "status" });
  #saving = h("div", { class: "play-saving", role: "alert" });
  #result = h("div", { class: "play-result panel", hidden: true });
  #stage = h("div", { class: "play-stage" });
  #printing = new LongWork((error) => this.showError(error));
  /** For a hint or a deal. A move may cancel it, and must not cancel printing. */
  search = new LongWork((error) => this.showError(error));
  /** @type {AppError | null} */
  #error = null;
  #design;
  #request;
  #catalogue;

  /**
   * @param {Design} design
   * @param {Request} request The deck's or the kit's.
   * @param {Catalogue} catalogue
   * @param {{href: string, label: string}} back
   * @param {AbortSignal} signal
   */
  constructor(design, request, catalogue, back, signal) {
    this.#design = design;
    this.#request = request;
    this.#catalogue = catalogue;
    const work = [this.search, this.#printing];
    const link = h("a", { href: back.href }, icon("left"), h("span", {}, back.label));
    this.element = h(
      "div",
      { class: "play-screen stage" },
      h("div", { class: "play-heading" }, link, h("h1", {}, design.title), this.#facts),
      this.#stage,
      h(
        "div",
        { class: "play-panel" },
        this.#controls,
        h(
          "div",
          { class: "play-notices" },
          work.map(({ progress }) => progress.element),
          this.#message,
          this.#saving,
        ),
        this.#extras,
      ),
    );
    signal.addEventListener("abort", () => work.forEach((each) => each.cancel()));
    onReconnect(() => this.#error instanceof ServerStoppedError && this.say(""), signal);
  }

  /** @param {HTMLElement} table */
  setTable(table) {
    // A live region is read out only if it was there before its content.
    setChildren(this.#stage, table, h("div", { role: "status" }, this.#result));
  }

  /** @param {Children[]} facts Such as the deal's number and the score. */
  setFacts(...facts) {
    setChildren(this.#facts, ...facts.map((fact) => Boolean(fact) && h("li", {}, fact)));
  }

  /**
   * Show a game's own buttons, before Rules, and its lesser controls, after Print this deck.
   * @param {Children} buttons
   * @param {Children} [extras]
   */
  setControls(buttons, extras) {
    const sheet = this.#requestFor("kit", { parts: "rules", split: false });
    const openRules = () => showRules(this.element, this.#design, sheet);
    const rules = this.#design.rules.length > 0 && actionButton("sheet", t("Rules"), openRules);
    setChildren(this.#controls, buttons, rules);
    const print = () => this.print(this.#request.command, { parts: "cards" });
    setChildren(this.#extras, actionButton("download", t("Print this deck"), print, "quiet"), extras);
  }

  /**
   * Show a message, which a screen reader is told too, or with no text clear it.
   * @param {string} text
   * @param {...Children} buttons
   */
  say(text, ...buttons) {
    this.#error = null;
    setChildren(this.#message, text && h("div", { class: "notice" }, h("p", {}, text), ...buttons));
  }

  /** @param {AppError | null} error */
  showError(error) {
    if (!error) return;
    this.#error = error;
    setChildren(this.#message, noticeBox(error.withPlace, "error"));
  }

  /** @param {AppError | null} error Why the game is not saved, if it is not. */
  showSaving(error) {
    const text = error && t("This game is not saved yet. {reason}", { reason: error.message });
    setChildren(this.#saving, text && noticeBox(text, "error"));
  }

  /**
   * Show over the table how a game has ended, or with no heading clear that.
   * @param {string} heading
   * @param {...Children} content
   */
  showResult(heading, ...content) {
    this.#result.hidden = !heading;
    setChildren(this.#result, heading && h("h2", {}, heading), ...content);
  }

  /** Put the focus on the result's button, unless a dialog has it. Say whether there is one. */
  focusResult() {
    const button = this.#result.querySelector("button");
    if (!document.querySelector("dialog[open]")) button?.focus({ preventScroll: true });
    return Boolean(button);
  }

  /**
   * Download what a command makes with this deck's choices.
   * @param {string} command
   * @param {Record<string, unknown>} options
   * @param {(error: unknown) => never} [reword] It throws an error in this screen's words.
   */
  async print(command, options, reword) {
    const request = this.#requestFor(command, options);
    const file = await this.#printing.run(t("Making the file…"), (call) =>
      callServer("api/download", request, call).catch(reword),
    );
    if (!file) return;
    // Of a kit, only the cards are printed here.
    const name = file.name.replace(/-kit(?=\.\w+$)/, "-deck");
    saveFile(name, `${file.url.split("?")[0]}?${new URLSearchParams({ name })}`);
    announce(t("The file {name} is ready.", { name }));
  }

  /**
   * Make a request of a command, with those of this deck's choices that it takes.
   * @param {string} command
   * @param {Record<string, unknown>} more
   */
  #requestFor(command, more) {
    const taken = this.#catalogue.commands[command].map(({ name }) => name);
    const options = Object.entries({ ...this.#request.options, ...more });
    return {
      ...this.#request,
      command,
      options: Object.fromEntries(options.filter(([name]) => taken.includes(name))),
    };
  }
}
