/**
 * The player for a page of puzzles, with its menus. It is the whole of the HTML file, and the app puts it in
 * a screen.
 */

import { Attempt } from "./attempt.js";
import { button, icon, iconButton, openDialog } from "./controls.js";
import { h, setChildren } from "./dom.js";
import { openHelp } from "./help.js";
import { applyTheme, boardRoot } from "./layout.js";
import { PuzzleView } from "./puzzle.js";
import { BrowserProgress, loadStored, saveStored } from "./storage.js";
import { Translator } from "./translator.js";

/** @import { Host, Page, Puzzle, Theme } from "./types.js" */

export class Player {
  /**
   * @param {Page} page
   * @param {Host} [host]
   */
  constructor(page, host = {}) {
    this.page = page;
    this.host = host;
    this.translator = new Translator(page.look);
    const keep = host.keep ?? ((puzzle) => new BrowserProgress(page, puzzle));
    this.attempts = page.puzzles.map((puzzle) => {
      const kept = page.revealed ? undefined : keep(puzzle);
      if (kept) kept.onChange = () => this.showOtherTabsMoves(puzzle);
      return new Attempt(page, puzzle, kept);
    });
    /** @type {{at?: number, theme?: string}} */
    this.settings = loadStored(page.id) ?? {};
    this.solvedCount = h("span");
    this.unsaved = h("p", { class: "pk-unsaved", role: "status" });
    this.sheet = h("div", { class: "pk-sheet" });
    this.element = boardRoot(page.look, this.titleBar(), this.sheet, this.unsaved);
    const theme = page.look.themes.find(({ name }) => name === this.settings.theme);
    if (theme) applyTheme(this.element, theme);
    const at = this.settings.at ?? page.puzzles.findIndex(({ filled }) => filled);
    this.puzzleView = this.open(this.attempts[at] ?? this.attempts[0]);
    this.updateStatus();
  }

  /** Show the rules to a newcomer, unless they are in view. Call this once the element is in the document. */
  welcome() {
    const key = `seen.${this.puzzleView.attempt.kind.name}`;
    if (this.page.revealed || this.puzzleView.attempt.puzzle.filled) return;
    if (loadStored(key) || this.sheet.querySelector(".pk-rules")?.getClientRects().length) return;
    saveStored(key, true);
    this.showHelp();
  }

  /**
   * Pass a key press to the current puzzle, unless something else has taken it.
   * @param {KeyboardEvent} event From anywhere in the document.
   */
  press(event) {
    const isTaken =
      event.defaultPrevented || /** @type {Element} */ (event.target).closest("dialog, input, select");
    if (!isTaken && !this.page.revealed) this.puzzleView.onKeyDown(event);
  }

  /** @param {Puzzle} puzzle */
  showOtherTabsMoves(puzzle) {
    if (puzzle.id === this.puzzleView.attempt.puzzle.id) this.puzzleView.play(() => {});
    else this.updateStatus();
  }

  /** Build the bar with the page's title and the button that lists its puzzles. */
  titleBar() {
    const { page, translator, attempts } = this;
    const onclick = () =>
      openPuzzleList(this.element, translator, attempts, this.puzzleView.attempt, (attempt) =>
        this.switchTo(attempt),
      );
    const list =
      attempts.length > 1 &&
      h("button", { type: "button", class: "pk-list-button", onclick }, icon("list"), this.solvedCount);
    return (
      (page.title || list) &&
      h("div", { class: "pk-title-bar" }, page.title && h("h1", { title: page.title }, page.title), list)
    );
  }

  /**
   * Show a puzzle, and return its view.
   * @param {Attempt} attempt
   */
  open(attempt) {
    const { translator } = this;
    const puzzleView = new PuzzleView(attempt, translator, {
      locked: this.page.revealed,
      finish: () => this.finishPanel(attempt),
      onChange: () => this.updateStatus(),
      findHint: this.host.findHint,
    });
    const name = [h("span", { class: "pk-number" }, attempt.puzzle.number), " ", attempt.kind.name];
    const heading = h(
      "div",
      { class: "pk-heading" },
      h(this.page.title ? "h2" : "h1", { tabindex: -1 }, name),
      levelBadge(attempt.puzzle),
      iconButton("help", translator.say("how_to_play"), () => this.showHelp()),
      iconButton("more", translator.say("more"), () => this.showSettings()),
    );
    setChildren(this.sheet, heading, puzzleView.element);
    return puzzleView;
  }

  /** @param {Attempt} attempt */
  switchTo(attempt) {
    this.saveSettings({ at: this.attempts.indexOf(attempt) });
    this.puzzleView = this.open(attempt);
    this.puzzleView.board.grid.focus();
    this.welcome();
  }

  /** @param {Player["settings"]} changes */
  saveSettings(changes) {
    saveStored(this.page.id, Object.assign(this.settings, changes));
  }

  /** Update the count of solved puzzles, and the warning that progress is not being saved. */
  updateStatus() {
    const { translator, attempts } = this;
    const count = attempts.filter(({ isWon }) => isWon).length;
    this.solvedCount.textContent = this.page.revealed
      ? translator.say("puzzles")
      : translator.say("puzzles_solved", { count, total: attempts.length });
    setChildren(this.unsaved, attempts.some(({ kept }) => kept?.isRefused) && translator.say("not_saved"));
  }

  /**
   * Build the panel that a solved puzzle shows.
   * @param {Attempt} attempt
   */
  finishPanel(attempt) {
    const { translator, attempts, page } = this;
    const at = attempts.indexOf(attempt);
    const next = [...attempts.slice(at + 1), ...attempts.slice(0, at)].find(
      ({ isSolved }) => page.revealed || !isSolved,
    );
    const nextButton = next && button(translator.say("next_puzzle"), () => this.switchTo(next), "pk-primary");
    const { hinted, sawSolution } = attempt.progress;
    const help = sawSolution ? "saw_solution" : hinted.length ? "hints" : "unaided";
    const fan = page.look.suits.map((_, suit) =>
      h("span", { style: { "--order": suit } }, translator.suitSymbol(suit)),
    );
    const praise = [
      h("h3", {}, translator.say("finish.heading")),
      h("p", {}, translator.say(`finish.${help}`, { count: hinted.length })),
      attempts.length > 1 && attempts.every(({ isWon }) => isWon) && h("p", {}, translator.say("finish.all")),
    ];
    return h(
      "div",
      { class: "pk-finish" },
      h("div", { class: "pk-fan", "aria-hidden": true }, fan),
      attempt.isWon ? praise : h("p", {}, translator.say("prompt.revealed")),
      nextButton,
    );
  }

  showHelp() {
    const { kind, puzzle } = this.puzzleView.attempt;
    openHelp(this.element, kind, this.translator, Boolean(puzzle.hints));
  }

  showSettings() {
    const { puzzleView, translator, page } = this;
    const { attempt } = puzzleView;
    const restart = () => puzzleView.play(() => attempt.restart(), translator.say("prompt.restarted"));
    const reveal = () => puzzleView.play(() => attempt.reveal());
    /** @param {Theme} theme */
    const onTheme = (theme) => {
      applyTheme(this.element, theme);
      this.saveSettings({ theme: theme.name });
      this.host.onTheme?.(theme);
    };
    const actions = [
      { label: translator.say("restart"), act: restart },
      ...(attempt.puzzle.hints ? [{ label: translator.say("reveal"), act: reveal }] : []),
    ];
    openSettings(
      this.element,
      translator,
      this.settings.theme ?? page.look.theme,
      onTheme,
      page.revealed ? [] : actions,
    );
  }
}

/**
 * Build a puzzle's level and its meter.
 * @param {Pick<Puzzle, "level" | "meter">} puzzle
 */
function levelBadge({ level, meter }) {
  const marks = meter.map((reached) => h("i", { "data-reached": reached }));
  return h("span", { class: "pk-level" }, h("span", {}, level), h("span", { class: "pk-meter" }, marks));
}

/**
 * Open the dialog that lists the page's puzzles with their progress.
 * @param {Element} parent
 * @param {Translator} translator
 * @param {Attempt[]} attempts
 * @param {Attempt} current
 * @param {(attempt: Attempt) => void} onChoose
 */
function openPuzzleList(parent, translator, attempts, current, onChoose) {
  const tiles = attempts.map((attempt) => {
    const { puzzle, kind, grid, isWon } = attempt;
    const cells = grid.map((card, cell) =>
      h("i", { "data-given": puzzle.grid[cell] !== null, "data-filled": card !== null }),
    );
    const onclick = () => {
      dialog.close();
      onChoose(attempt);
    };
    return h(
      "button",
      { type: "button", class: "pk-tile", "aria-current": attempt === current, onclick },
      h(
        "span",
        { class: "pk-thumbnail", style: { "--size": kind.size } },
        cells,
        isWon && h("span", { class: "pk-badge" }, icon("check")),
      ),
      h("strong", {}, translator.say("puzzle", { number: puzzle.number })),
      h("span", {}, puzzle.level),
      h(
        "span",
        {},
        isWon
          ? translator.say("finish.heading")
          : translator.say("progress", { count: attempt.filledCells.length, total: attempt.total }),
      ),
    );
  });
  const dialog = openDialog(
    parent,
    { title: translator.say("puzzles"), close: translator.say("close") },
    h("div", { class: "pk-tiles" }, tiles),
  );
  tiles[attempts.indexOf(current)].focus();
}

/**
 * Open the dialog of colour themes and other actions.
 * @param {Element} parent
 * @param {Translator} translator
 * @param {string} current The theme's name.
 * @param {(theme: Theme) => void} onTheme
 * @param {{label: string, act: () => void}[]} actions
 */
function openSettings(parent, translator, current, onTheme, actions) {
  const { themes, suits } = translator.appearance;
  const swatches = themes.map((theme) => {
    const radio = h("input", {
      type: "radio",
      name: "pk-theme",
      checked: theme.name === current,
      onchange: () => onTheme(theme),
    });
    const sample = h(
      "span",
      { class: "pk-theme-sample", "aria-hidden": true },
      suits.map((_, suit) => translator.suitSymbol(suit)),
    );
    applyTheme(sample, theme);
    return h("label", { class: "pk-swatch" }, radio, h("span", {}, theme.label), sample);
  });
  const buttons = actions.map(({ label, act }) =>
    button(label, () => {
      dialog.close();
      act();
    }),
  );
  const dialog = openDialog(
    parent,
    { title: translator.say("more"), close: translator.say("close"), className: "pk-narrow" },
    h("div", { class: "pk-swatches", role: "radiogroup", "aria-label": translator.say("colours") }, swatches),
    h("div", { class: "pk-actions" }, buttons),
  );
}
