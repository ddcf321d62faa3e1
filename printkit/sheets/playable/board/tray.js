/** A table of cards to choose from: a row for each suit where there is room, as on the printed sheet. */

import { moveByArrows } from "./arrows.js";
import { h, setAttribute, setChildren } from "./dom.js";

/** @import { Translator } from "./translator.js" */
/** @import { Card, Kind, View } from "./types.js" */

export class Tray {
  /**
   * @param {Kind} kind
   * @param {Translator} words
   * @param {(card: Card) => void} onChoose
   */
  constructor(kind, words, onChoose) {
    this.kind = kind;
    this.words = words;
    this.onChoose = onChoose;
    /** @type {Map<Card, HTMLElement>} */
    this.buttons = new Map();
    this.ranks = [...new Set(kind.deck.map((card) => words.look.deck[card].rank))];
    this.table = h("div", { class: "pk-table", style: { "--ranks": this.ranks.length } });
    this.element = h("div", { class: "pk-tray" }, this.table);
    moveByArrows(this.table, ".pk-card");
  }

  /**
   * @param {View} view
   * @param {Card[]} chosen
   */
  draw({ cards, grid, setAside = [], marks }, chosen) {
    if (String(cards) !== String([...this.buttons.keys()])) this.lay(cards);
    for (const [card, button] of this.buttons) {
      const [cell, spoken] = [grid.indexOf(card), this.words.spoken(card)];
      const used = cell >= 0 && !marks?.faded?.includes(cell);
      setAttribute(button, "data-used", used);
      setAttribute(button, "data-aside", setAside.includes(card));
      button.setAttribute("aria-pressed", String(chosen.includes(card)));
      const label = used
        ? this.words.say("spoken.used", { card: spoken, cell: this.kind.cells[cell] })
        : spoken;
      button.setAttribute("aria-label", label);
    }
  }

  /** @param {Card[]} cards */
  lay(cards) {
    const { deck, suits } = this.words.look;
    this.buttons.clear();
    for (const card of cards) {
      const { code, rank, suit } = deck[card];
      const place = cards.filter((other) => deck[other].suit === suit).indexOf(card);
      const attributes = {
        type: "button",
        class: "pk-card",
        tabindex: this.buttons.size ? -1 : 0,
        "data-card": code,
        style: { "--row": suit + 1, "--column": this.ranks.indexOf(rank) + 1, "--place": place + 1 },
        onclick: () => this.onChoose(card),
      };
      this.buttons.set(card, h("button", attributes, this.words.face(card)));
    }
    const rails = suits.map((_, suit) => h("span", { class: "pk-rail", style: { "--row": suit + 1 } }));
    this.table.style.setProperty("--in-three-rows", String(Math.ceil(cards.length / 3)));
    setChildren(this.table, rails, [...this.buttons.values()]);
  }
}
