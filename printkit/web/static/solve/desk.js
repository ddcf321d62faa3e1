/** The board on which a draft is composed. */

import { Board } from "../../board/board.js";
import { button, openDialog, setUsable, tool } from "../../board/controls.js";
import { MessageView } from "../../board/message.js";
import { frame, layOut } from "../../board/sheet.js";
import { Wording } from "../../board/wording.js";
import { h } from "../shell/dom.js";
import { counted } from "../shell/wording.js";
import { verdictMessage } from "./verdict.js";

/** @import { Card, Kind, Look, Message } from "../../board/types.js" */
/** @import { Draft, Drafts } from "./drafts.js" */

export class Desk {
  /** Whether a click in the tray puts a card in or out of the puzzle, and not on the grid. */
  choosingCards = false;

  /**
   * @param {{look: Look, kind: Kind}} board
   * @param {Drafts} drafts
   * @param {Draft} draft
   */
  constructor({ look, kind }, drafts, draft) {
    const words = new Wording(look);
    this.kind = kind;
    this.words = words;
    this.drafts = drafts;
    this.draft = draft;
    /** @type {Board} */
    this.board = new Board(kind, words, {
      put: (cell, card) => drafts.change("give", { cell: kind.cells[cell], card: look.deck[card].code }),
      erase: (cell) => drafts.change("give", { cell: kind.cells[cell] }),
      onClue: (line) => this.askClue(line),
      onTray: (card) => this.toggle(card),
    });
    this.tools = {
      undo: tool("undo", words.say("tools.undo"), () => drafts.step(-1)),
      redo: tool("redo", words.say("tools.redo"), () => drafts.step(1)),
      cards: tool("list", "Choose cards to place", () => this.switchMode()),
    };
    this.count = h("span");
    this.verdict = new MessageView(words);
    this.verdict.element.classList.add("verdict");
    for (const part of [this.count, this.verdict.element, this.tools.cards]) part.lang = "en";
    const parts = {
      title: words.say("cards_to_place"),
      count: this.count,
      above: this.verdict.element,
      tools: Object.values(this.tools),
    };
    const heading = h(
      "div",
      { class: "pk-heading" },
      h("h2", {}, h("span", { class: "pk-number" }, `${kind.size}×${kind.size}`), " ", kind.name),
    );
    this.element = frame(look, h("div", { class: "pk-sheet composing" }, heading, layOut(this.board, parts)));
  }

  /** @param {string} code Such as 10S. */
  card(code) {
    return this.words.look.deck.findIndex((each) => each.code === code);
  }

  switchMode() {
    this.choosingCards = !this.choosingCards;
    this.board.select(null, null);
    this.draw(this.draft);
  }

  /** @param {Card} card */
  toggle(card) {
    const { code } = this.words.look.deck[card];
    if (!this.choosingCards) return false;
    const cell = this.kind.cells[this.draft.grid.indexOf(code)];
    this.drafts.change(cell ? "give" : "toggle_card", cell ? { cell } : { card: code });
    return true;
  }

  /** @param {number} line */
  askClue(line) {
    const { kind, drafts, words } = this;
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
      { title: kind.lines[line].spoken, close: words.say("close"), className: "clue-choices" },
      h("div", { class: "pk-tiles" }, tiles),
      h(
        "div",
        { class: "pk-actions", lang: "en" },
        button("No clue", () => choose(null)),
      ),
    );
  }

  /** @param {Draft} draft */
  draw(draft) {
    const { kind, drafts, tools, choosingCards } = this;
    this.draft = draft;
    const verdict = verdictMessage(drafts.verdict, this);
    const toPlace = draft.cards.map((code) => this.card(code));
    const grid = draft.grid.map((code) => (code ? this.card(code) : null));
    const setAside = kind.deck.filter((card) => !toPlace.includes(card));
    /** @type {Message} */
    const advice = {
      tone: "plain",
      lines: ["Pick a card to put it among the cards to place, or to leave it out."],
      action: { label: "Use the whole deck", act: () => drafts.change("toggle_card", {}) },
    };
    const view = { grid, cards: kind.deck, clues: draft.clues, setAside, marks: verdict.marks };
    this.board.show(view, choosingCards ? advice : null);
    this.verdict.draw(verdict);
    this.count.textContent = `${toPlace.length} for ${counted(grid.filter((card) => card === null).length, "empty cell")}`;
    setUsable(tools.undo, Boolean(drafts.history?.canStep(-1)));
    setUsable(tools.redo, Boolean(drafts.history?.canStep(1)));
    tools.cards.setAttribute("aria-pressed", String(choosingCards));
  }
}
