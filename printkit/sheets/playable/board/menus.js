/** The page's two menus: its puzzles with their progress, and its colours. */

import { button, icon, openDialog } from "./controls.js";
import { h } from "./dom.js";
import { paint } from "./layout.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Puzzle, Theme } from "./types.js" */

/** @param {Pick<Puzzle, "level" | "meter">} puzzle */
export function levelOf({ level, meter }) {
  const marks = meter.map((reached) => h("i", { "data-reached": reached }));
  return h("span", { class: "pk-level" }, h("span", {}, level), h("span", { class: "pk-meter" }, marks));
}

/**
 * @param {Element} parent
 * @param {Translator} words
 * @param {Attempt[]} attempts
 * @param {Attempt} current
 * @param {(attempt: Attempt) => void} onChoose
 */
export function openPuzzles(parent, words, attempts, current, onChoose) {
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
        isWon && h("span", { class: "pk-flag" }, icon("check")),
      ),
      h("strong", {}, words.say("puzzle", { number: puzzle.number })),
      h("span", {}, puzzle.level),
      h(
        "span",
        {},
        isWon
          ? words.say("finish.heading")
          : words.say("progress", { count: attempt.filled.length, total: attempt.total }),
      ),
    );
  });
  const dialog = openDialog(
    parent,
    { title: words.say("puzzles"), close: words.say("close") },
    h("div", { class: "pk-tiles" }, tiles),
  );
  tiles[attempts.indexOf(current)].focus();
}

/**
 * @param {Element} parent
 * @param {Translator} words
 * @param {string} current The theme's name.
 * @param {(theme: Theme) => void} onTheme
 * @param {{label: string, act: () => void}[]} actions
 */
export function openMore(parent, words, current, onTheme, actions) {
  const { themes, suits } = words.look;
  const swatches = themes.map((theme) => {
    const radio = h("input", {
      type: "radio",
      name: "pk-theme",
      checked: theme.name === current,
      onchange: () => onTheme(theme),
    });
    const sample = h(
      "span",
      { class: "pk-sample", "aria-hidden": true },
      suits.map((_, suit) => words.suited(suit)),
    );
    paint(sample, theme);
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
    { title: words.say("more"), close: words.say("close"), className: "pk-narrow" },
    h("div", { class: "pk-swatches", role: "radiogroup", "aria-label": words.say("colours") }, swatches),
    h("div", { class: "pk-actions" }, buttons),
  );
}
