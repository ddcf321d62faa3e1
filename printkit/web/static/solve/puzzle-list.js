/** The screen that lists the puzzles in hand and those that are finished. */

import { h, icon, loadStyles } from "../core/dom.js";
import { choiceLabel } from "../core/labels.js";
import { noticeText } from "../core/notices.js";
import { locale, t } from "../core/words.js";
import { noticeBox } from "../forms/controls.js";
import { listKeptPuzzles, puzzleRecords } from "./kept-puzzles.js";

/** @import { KeptPuzzle } from "./kept-puzzles.js" */

const DATE_FORMAT = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

export async function puzzleListScreen() {
  const [{ puzzles, problems }] = await Promise.all([
    listKeptPuzzles(),
    loadStyles(new URL("puzzle-list.css", import.meta.url)),
  ]);
  /**
   * @param {string} heading
   * @param {KeptPuzzle["status"]} status
   */
  function section(heading, status) {
    const listed = puzzles.filter((puzzle) => puzzle.status === status);
    const count = h("span", { class: "muted" }, listed.length);
    return (
      listed.length > 0 && h("section", {}, h("h2", {}, heading, " ", count), h("ul", {}, listed.map(tile)))
    );
  }

  const errors = new Set([
    ...problems.map((each) => noticeText(each)),
    ...puzzleRecords.errors.map(({ message }) => message),
  ]);
  const lead = puzzles.length
    ? t("Every move is kept. Pick a puzzle to go on where you left off.")
    : t("A puzzle is listed here from your first move in it.");
  const element = h(
    "div",
    { class: "puzzle-list" },
    h(
      "header",
      {},
      h("div", {}, h("h1", {}, t("Your puzzles")), h("p", { class: "muted" }, lead)),
      h("a", { class: "button primary", href: "#/solve/new" }, icon("shuffle"), t("New puzzle")),
    ),
    [...errors].map((text) => noticeBox(text, "error")),
    section(t("In hand"), "in hand"),
    section(t("Solved"), "solved"),
    section(t("Solution shown"), "shown"),
  );
  return { title: t("Your puzzles"), element };
}

/**
 * Build the link to a puzzle, pictured by which of its cells are filled.
 * @param {KeptPuzzle} puzzle
 */
function tile({ id, title, size, level, number, grid, placed, status, changed }) {
  const cells = grid.map((given, cell) =>
    h("i", { "data-given": given !== null, "data-placed": cell in placed }),
  );
  const [count, total] = [Object.keys(placed).length, grid.filter((given) => given === null).length];
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/solve/${id}` },
      h(
        "span",
        { class: "puzzle-picture", style: { "--size": size } },
        cells,
        status === "solved" && icon("tick"),
      ),
      h("b", {}, number ? `${title} ${number}` : title),
      h("span", {}, `${size}×${size} · ${choiceLabel("level", level)}`),
      status === "in hand" && h("span", {}, t("{count} of {total} placed", { count, total })),
      h("small", {}, DATE_FORMAT.format(changed * 1000)),
    ),
  );
}
