/** A page of puzzles to solve. The HTML file is this alone, and the app puts it in a screen. */

import { Attempt } from "./attempt.js";
import { button, icon, iconButton } from "./controls.js";
import { h, setChildren } from "./dom.js";
import { Game } from "./game.js";
import { openHelp } from "./help.js";
import { boardRoot, paint } from "./layout.js";
import { levelOf, openMore, openPuzzles } from "./menus.js";
import { keep, recall } from "./storage.js";
import { Translator } from "./translator.js";

/** @import { Host, Page, Theme } from "./types.js" */

export class Player {
  /**
   * @param {Page} page
   * @param {Host} [host]
   */
  constructor(page, host = {}) {
    this.page = page;
    this.host = host;
    this.words = new Translator(page.look);
    this.attempts = page.puzzles.map((puzzle) => new Attempt(page, puzzle));
    /** @type {{at?: number, theme?: string}} */
    this.chosen = recall(page.id) ?? {};
    this.tally = h("span");
    this.unsaved = h("p", { class: "pk-unsaved", role: "status" });
    this.sheet = h("div", { class: "pk-sheet" });
    this.element = boardRoot(page.look, this.top(), this.sheet, this.unsaved);
    const theme = page.look.themes.find(({ name }) => name === this.chosen.theme);
    if (theme) paint(this.element, theme);
    const at = this.chosen.at ?? page.puzzles.findIndex(({ begun }) => begun);
    this.game = this.open(this.attempts[at] ?? this.attempts[0]);
    this.update();
  }

  /** Call this once the element is in the document. A newcomer is shown the rules, if they are not in view. */
  welcome() {
    const key = `seen.${this.game.attempt.kind.name}`;
    if (this.page.revealed || this.game.attempt.puzzle.begun) return;
    if (recall(key) || this.sheet.querySelector(".pk-rules")?.getClientRects().length) return;
    keep(key, true);
    this.help();
  }

  /** @param {KeyboardEvent} event From anywhere in the document. */
  press(event) {
    const isTaken =
      event.defaultPrevented || /** @type {Element} */ (event.target).closest("dialog, input, select");
    if (!isTaken && !this.page.revealed) this.game.press(event);
  }

  top() {
    const { page, words, attempts } = this;
    const onclick = () =>
      openPuzzles(this.element, words, attempts, this.game.attempt, (attempt) => this.turnTo(attempt));
    const list =
      attempts.length > 1 &&
      h("button", { type: "button", class: "pk-list", onclick }, icon("list"), this.tally);
    return (
      (page.title || list) &&
      h("div", { class: "pk-title-bar" }, page.title && h("h1", { title: page.title }, page.title), list)
    );
  }

  /** @param {Attempt} attempt */
  open(attempt) {
    const { words } = this;
    const game = new Game(attempt, words, {
      locked: this.page.revealed,
      finish: () => this.finish(attempt),
      onChange: () => this.update(),
      findHint: this.host.findHint,
    });
    const name = [h("span", { class: "pk-number" }, attempt.puzzle.number), " ", attempt.kind.name];
    const heading = h(
      "div",
      { class: "pk-heading" },
      h(this.page.title ? "h2" : "h1", { tabindex: -1 }, name),
      levelOf(attempt.puzzle),
      iconButton("help", words.say("how_to_play"), () => this.help()),
      iconButton("more", words.say("more"), () => this.more()),
    );
    setChildren(this.sheet, heading, game.element);
    return game;
  }

  /** @param {Attempt} attempt */
  turnTo(attempt) {
    this.choose({ at: this.attempts.indexOf(attempt) });
    this.game = this.open(attempt);
    this.game.board.grid.focus();
    this.welcome();
  }

  /** @param {Player["chosen"]} choice */
  choose(choice) {
    keep(this.page.id, Object.assign(this.chosen, choice));
  }

  update() {
    const { words, attempts } = this;
    const count = attempts.filter(({ isWon }) => isWon).length;
    this.tally.textContent = this.page.revealed
      ? words.say("puzzles")
      : words.say("puzzles_solved", { count, total: attempts.length });
    setChildren(this.unsaved, attempts.some(({ isKept }) => !isKept) && words.say("not_saved"));
  }

  /** @param {Attempt} attempt */
  finish(attempt) {
    const { words, attempts, page } = this;
    const at = attempts.indexOf(attempt);
    const next = [...attempts.slice(at + 1), ...attempts.slice(0, at)].find(
      ({ isSolved }) => page.revealed || !isSolved,
    );
    const onward = next && button(words.say("next_puzzle"), () => this.turnTo(next), "pk-primary");
    const count = attempt.hinted.length;
    const fan = page.look.suits.map((_, suit) =>
      h("span", { style: { "--order": suit } }, words.suited(suit)),
    );
    const praise = [
      h("h3", {}, words.say("finish.heading")),
      h("p", {}, count ? words.say("finish.hints", { count }) : words.say("finish.unaided")),
      attempts.length > 1 && attempts.every(({ isWon }) => isWon) && h("p", {}, words.say("finish.all")),
    ];
    return h(
      "div",
      { class: "pk-finish" },
      h("div", { class: "pk-fan", "aria-hidden": true }, fan),
      attempt.isWon ? praise : h("p", {}, words.say("prompt.revealed")),
      onward,
    );
  }

  help() {
    const { kind, puzzle } = this.game.attempt;
    openHelp(this.element, kind, this.words, Boolean(puzzle.hints));
  }

  more() {
    const { game, words, page } = this;
    const { attempt } = game;
    const restart = () => game.play(() => attempt.restart(), words.say("prompt.restarted"));
    const reveal = () => game.play(() => attempt.reveal());
    /** @param {Theme} theme */
    const onTheme = (theme) => {
      paint(this.element, theme);
      this.choose({ theme: theme.name });
      this.host.onTheme?.(theme);
    };
    const actions = [
      { label: words.say("restart"), act: restart },
      ...(attempt.puzzle.hints ? [{ label: words.say("reveal"), act: reveal }] : []),
    ];
    openMore(
      this.element,
      words,
      this.chosen.theme ?? page.look.theme,
      onTheme,
      page.revealed ? [] : actions,
    );
  }
}
