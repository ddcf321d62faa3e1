/** The board on which a puzzle is composed, with the validator's verdict as a message. */

import { Board } from "../../board/board.js";
import { button, openDialog, setEnabled, toolButton } from "../../board/controls.js";
import { boardRoot, layOutBoard } from "../../board/layout.js";
import { MessageView } from "../../board/message.js";
import { bold, Translator } from "../../board/translator.js";
import { h } from "../core/dom.js";
import { choiceLabel } from "../core/labels.js";
import { noticeText } from "../core/notices.js";
import { joinList, t } from "../core/words.js";

/** @import { Appearance, Card, Kind, Message } from "../../board/types.js" */
/** @import { Draft, DraftHistory, Verdict } from "./drafts.js" */

const MAX_CELLS_NAMED = 6;
/** @type {Message} */
const OUT_OF_DATE = {
  tone: "bad",
  heading: t("The puzzle’s file has a mistake"),
  lines: [t("This is the grid as it was before. Mend the file to go on.")],
};

export class ComposeBoard {
  /** Whether a click in the tray puts a card in or out of the puzzle, and not on the grid. */
  choosingCards = false;

  /**
   * @param {{appearance: Appearance, kind: Kind}} board
   * @param {DraftHistory} drafts
   * @param {Draft} draft
   */
  constructor({ appearance, kind }, drafts, draft) {
    const translator = new Translator(appearance);
    this.kind = kind;
    this.translator = translator;
    this.drafts = drafts;
    this.draft = draft;
    /** @type {Board} */
    this.board = new Board(kind, translator, {
      put: (cell, card) =>
        drafts.change("set_given", { cell: kind.cells[cell], card: appearance.deck[card].code }),
      erase: (cell) => drafts.change("set_given", { cell: kind.cells[cell] }),
      onClue: (line) => this.openClueDialog(line),
      onTray: (card) => this.toggleCard(card),
    });
    this.tools = {
      undo: toolButton("undo", translator.say("tools.undo"), () => drafts.step(-1)),
      redo: toolButton("redo", translator.say("tools.redo"), () => drafts.step(1)),
      cards: toolButton("list", t("Choose cards to place"), () => this.toggleChoosingCards()),
    };
    this.count = h("span");
    this.verdict = new MessageView(translator);
    this.verdict.element.classList.add("verdict");
    const parts = {
      title: translator.say("cards_to_place"),
      count: this.count,
      above: this.verdict.element,
      tools: Object.values(this.tools),
    };
    const heading = h(
      "div",
      { class: "pk-heading" },
      h("h2", {}, h("span", { class: "pk-number" }, `${kind.size}×${kind.size}`), " ", kind.name),
    );
    this.element = boardRoot(
      appearance,
      h("div", { class: "pk-sheet composing" }, heading, layOutBoard(this.board, parts)),
    );
  }

  /**
   * Return the index in the deck of the card with this code.
   * @param {string} code Such as 10S.
   */
  cardIndex(code) {
    return this.translator.appearance.deck.findIndex((each) => each.code === code);
  }

  toggleChoosingCards() {
    this.choosingCards = !this.choosingCards;
    this.board.select(null, null);
    this.draw(this.draft);
  }

  /**
   * While cards are being chosen, add a card to the cards to place or leave it out. Return whether the click
   * was handled.
   * @param {Card} card
   */
  toggleCard(card) {
    const { code } = this.translator.appearance.deck[card];
    if (!this.choosingCards) return false;
    const cell = this.kind.cells[this.draft.grid.indexOf(code)];
    this.drafts.change(cell ? "set_given" : "toggle_card", cell ? { cell } : { card: code });
    return true;
  }

  /**
   * Open the dialog for choosing a line's clue.
   * @param {number} line
   */
  openClueDialog(line) {
    const { kind, drafts, translator } = this;
    /** @param {string | null} clue */
    const choose = (clue) => {
      dialog.close();
      drafts.change("set_clue", { line: kind.lines[line].name, clue });
    };
    const tiles = Object.entries(kind.clues).map(([clue, { name, meaning }]) => {
      const attributes = {
        type: "button",
        class: "pk-tile",
        "aria-current": clue === this.draft.clues[line],
        onclick: () => choose(clue),
      };
      return h("button", attributes, h("strong", {}, meaning), h("span", {}, name));
    });
    const dialog = openDialog(
      this.element,
      { title: kind.lines[line].spoken, close: translator.say("close"), className: "clue-choices" },
      h("div", { class: "pk-tiles" }, tiles),
      h(
        "div",
        { class: "pk-actions" },
        button(t("No clue"), () => choose(null)),
      ),
    );
  }

  /**
   * Show a draft and its verdict.
   * @param {Draft} draft
   */
  draw(draft) {
    const { kind, drafts, tools, choosingCards } = this;
    this.draft = draft;
    const verdict = drafts.hasMistake ? OUT_OF_DATE : verdictMessage(drafts.verdict, this);
    const toPlace = draft.cards.map((code) => this.cardIndex(code));
    const grid = draft.grid.map((code) => (code ? this.cardIndex(code) : null));
    const setAside = kind.deck.filter((card) => !toPlace.includes(card));
    /** @type {Message} */
    const instructions = {
      tone: "plain",
      lines: [t("Pick a card to put it among the cards to place, or to leave it out.")],
      action: { label: t("Use the whole deck"), act: () => drafts.change("toggle_card", {}) },
    };
    const view = { grid, cards: kind.deck, clues: draft.clues, setAside, marks: verdict.marks };
    this.board.show(view, choosingCards ? instructions : null);
    this.verdict.draw(verdict);
    const count = grid.filter((card) => card === null).length;
    this.count.textContent = t(
      { one: "{cards} for {count} empty cell", other: "{cards} for {count} empty cells" },
      { cards: toPlace.length, count },
    );
    setEnabled(tools.undo, Boolean(drafts.history?.canStep(-1)));
    setEnabled(tools.redo, Boolean(drafts.history?.canStep(1)));
    tools.cards.setAttribute("aria-pressed", String(choosingCards));
  }
}

/**
 * Turn the validator's verdict into a message, with the cells to mark.
 * @param {Verdict | null} verdict
 * @param {ComposeBoard} composeBoard
 * @returns {Message}
 */
function verdictMessage(verdict, composeBoard) {
  const { grid, clues } = composeBoard.draft;
  if (![...grid, ...clues].some(Boolean)) {
    const start = clues.length
      ? t("Put cards on the grid and choose clues, or let **Complete for me** begin.")
      : t("Put cards on the grid, or let **Complete for me** begin.");
    return {
      tone: "plain",
      heading: t("An empty grid"),
      lines: [start, t("Each change is checked for one solution.")],
    };
  }
  if (!verdict) return { tone: "plain", heading: t("Checking…"), lines: [] };
  switch (verdict.verdict) {
    case "unique":
      return uniqueMessage(verdict, grid.every(Boolean));
    case "ambiguous":
      return ambiguousMessage(verdict, composeBoard);
    case "impossible":
      return {
        tone: "bad",
        heading: t("No solution"),
        lines: [
          verdict.problem
            ? noticeText(verdict.problem)
            : t("No rule is broken yet, but the cards to place cannot all be fitted."),
        ],
      };
    case "undecided":
      return { tone: "hint", heading: t("Too open to tell"), lines: [t("Put more cards on the grid.")] };
  }
}

/**
 * @param {Verdict} verdict
 * @param {boolean} isFull
 * @returns {Message}
 */
function uniqueMessage({ problem, level }, isFull) {
  if (problem)
    return { tone: "hint", heading: t("One solution, but not finished"), lines: [noticeText(problem)] };
  if (isFull)
    return {
      tone: "hint",
      heading: t("A full grid"),
      lines: [t("It keeps every rule. Now take cards off it, or let **Complete for me** do so.")],
    };
  const grade =
    level === "beyond"
      ? t("It is harder than Expert: a solver would have to guess.")
      : t("Level: **{level}**.", { level: choiceLabel("level", level ?? "") });
  return {
    tone: "good",
    heading: t("Exactly one solution"),
    lines: [`${grade} ${t("It is ready to print.")}`],
  };
}

/**
 * @param {Verdict} verdict
 * @param {ComposeBoard} composeBoard
 * @returns {Message}
 */
function ambiguousMessage({ solutions, differences, settling }, composeBoard) {
  const { kind, translator, draft, drafts } = composeBoard;
  const emptyCells = draft.grid.filter((given) => !given).length;
  const differing = differences.map((name) => kind.cells.indexOf(name));
  const givens = Object.entries(settling);
  const difference =
    differences.length > MAX_CELLS_NAMED
      ? t("Two of them differ in the {total} shaded cells.", { total: differences.length })
      : t("Two of them differ in {cells}.", { cells: joinList(differences.map(bold)) });
  const named = givens.map(([cell, code]) =>
    t("{card} in {cell}", { card: translator.label(composeBoard.cardIndex(code)), cell: bold(cell) }),
  );
  const remedy =
    givens.length > MAX_CELLS_NAMED
      ? t("{total} more cards on the grid would settle it.", { total: givens.length })
      : t("Putting {cards} would settle it.", { cards: joinList(named) });
  // Cards that are chosen before the clues make lines that no clue describes.
  const lacksClues = draft.clues.includes(null);
  const action = lacksClues
    ? { label: t("Add them"), act: () => drafts.change("complete", {}) }
    : {
        label: givens.length > 1 ? t("Add them") : t("Add it"),
        act: () => drafts.change("add_givens", { givens: settling }),
      };
  // While nearly any card can go anywhere, two of the countless solutions say nothing.
  const isNearlySettled = draft.cards.length <= emptyCells || emptyCells < (kind.cells.length * 2) / 3;
  const alternatives = differing.map((cell) => [
    cell,
    solutions.map((rows) => composeBoard.cardIndex(rows.flat()[cell])),
  ]);
  return {
    tone: "hint",
    heading: t("More than one solution"),
    lines: [
      isNearlySettled ? difference : t("The grid is still wide open."),
      ...(lacksClues
        ? [t("The missing clues and some more cards would settle it.")]
        : givens.length
          ? [remedy]
          : []),
    ],
    action: lacksClues || givens.length ? action : undefined,
    marks: isNearlySettled
      ? {
          shaded: differing,
          offered: Object.fromEntries(alternatives),
          ringed: givens.map(([cell]) => kind.cells.indexOf(cell)),
        }
      : {},
  };
}
