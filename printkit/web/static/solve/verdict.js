/** The validator's verdict in plain words, with the cells to mark. */

import { bold } from "../../board/wording.js";
import { asWords, counted } from "../shell/wording.js";

/** @import { Message } from "../../board/types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Verdict } from "./drafts.js" */

const MOST_TO_NAME = 6;
const LISTS = new Intl.ListFormat("en-GB");

/**
 * @param {Verdict | null} verdict
 * @param {Desk} desk
 * @returns {Message}
 */
export function verdictMessage(verdict, desk) {
  const { grid, clues } = desk.draft;
  if (![...grid, ...clues].some(Boolean)) {
    const start = `Put cards on the grid${clues.length ? " and choose clues" : ""}, or let **Complete for me** begin.`;
    return {
      tone: "plain",
      heading: "An empty grid",
      lines: [start, "Each change is checked for one solution."],
    };
  }
  if (!verdict) return { tone: "plain", heading: "Checking…", lines: [] };
  switch (verdict.verdict) {
    case "unique":
      return unique(verdict, grid.every(Boolean));
    case "ambiguous":
      return ambiguous(verdict, desk);
    case "impossible":
      return {
        tone: "bad",
        heading: "No solution",
        lines: [verdict.problem ?? "No rule is broken yet, but the cards to place cannot all be fitted."],
      };
    case "undecided":
      return { tone: "hint", heading: "Too open to tell", lines: ["Put more cards on the grid."] };
  }
}

/**
 * @param {Verdict} verdict
 * @param {boolean} isFull
 * @returns {Message}
 */
function unique({ problem, level }, isFull) {
  if (problem) return { tone: "hint", heading: "One solution, but not finished", lines: [problem] };
  if (isFull)
    return {
      tone: "hint",
      heading: "A full grid",
      lines: ["It keeps every rule. Now take cards off it, or let **Complete for me** do so."],
    };
  const grade =
    level === "beyond"
      ? "It is harder than Expert: a solver would have to guess."
      : `Level: **${asWords(level ?? "")}**.`;
  return { tone: "good", heading: "Exactly one solution", lines: [`${grade} It is ready to save or print.`] };
}

/**
 * @param {Verdict} verdict
 * @param {Desk} desk
 * @returns {Message}
 */
function ambiguous({ solutions, differences, settling }, desk) {
  const { kind, words, draft, drafts } = desk;
  const gaps = draft.grid.filter((given) => !given).length;
  const differing = differences.map((name) => kind.cells.indexOf(name));
  const givens = Object.entries(settling);
  const where =
    differences.length > MOST_TO_NAME
      ? `the ${differences.length} shaded cells`
      : LISTS.format(differences.map(bold));
  const named = givens.map(([cell, code]) => `${words.label(desk.card(code))} in ${bold(cell)}`);
  const remedy =
    givens.length > MOST_TO_NAME
      ? `${counted(givens.length, "more card")} on the grid`
      : `Putting ${LISTS.format(named)}`;
  const addThem = () => givens.forEach(([cell, card]) => drafts.change("give", { cell, card }));
  // While nearly any card can go anywhere, two of the countless solutions say nothing.
  const isNear = draft.cards.length <= gaps || gaps < (kind.cells.length * 2) / 3;
  const both = differing.map((cell) => [cell, solutions.map((rows) => desk.card(rows.flat()[cell]))]);
  return {
    tone: "hint",
    heading: "More than one solution",
    lines: [
      isNear ? `Two of them differ in ${where}.` : "The grid is still wide open.",
      ...(givens.length ? [`${remedy} would settle it.`] : []),
    ],
    action: givens.length ? { label: givens.length > 1 ? "Add them" : "Add it", act: addThem } : undefined,
    marks: isNear
      ? {
          shaded: differing,
          offered: Object.fromEntries(both),
          ringed: givens.map(([cell]) => kind.cells.indexOf(cell)),
        }
      : {},
  };
}
