/** Formats messages and cards in the page's language. */

import { h, svgIcon } from "./dom.js";

/** @import { Appearance, Card } from "./types.js" */

// A run such as K-A-2
const RUN = String.raw`(?:[\p{Lu}\d]{1,2}-){2}[\p{Lu}\d]{1,2}`;

export class Translator {
  /** @param {Appearance} appearance */
  constructor(appearance) {
    this.appearance = appearance;
    // The English of the printed pages is British.
    const locale = appearance.language === "en" ? "en-GB" : appearance.language;
    this.plurals = new Intl.PluralRules(locale);
    this.lists = new Intl.ListFormat(locale);
    const card = String.raw`[\p{L}\d]{0,2}(?:${appearance.suits.map(({ symbol }) => symbol).join("|")})`;
    this.cardPattern = new RegExp(`(${card})`, "u");
    // Cards that no-break spaces join, or a run.
    this.togetherPattern = new RegExp(`((?:\u00a0?${card})+[.,]?|${RUN})`, "u");
    this.suitKeys = appearance.suits.map(({ key, symbol }) => `${bold(key)}\u00a0${symbol}`).join("\u2003");
  }

  /**
   * Return a message with its blanks filled in.
   * @param {string} key
   * @param {Record<string, string | number>} [blanks] `count` also picks the plural form.
   */
  say(key, blanks = {}) {
    const forms = this.appearance.words[key];
    const message =
      typeof forms === "string" ? forms : (forms[this.plurals.select(Number(blanks.count))] ?? forms.other);
    return message.replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
  }

  /** @param {string[]} items */
  formatList(items) {
    return this.lists.format(items);
  }

  /**
   * Return a card as text, such as 10♠.
   * @param {Card} card
   */
  label(card) {
    const { rank, suit } = this.appearance.deck[card];
    return rank + this.appearance.suits[suit].symbol;
  }

  /**
   * Return a card's name for a screen reader.
   * @param {Card} card
   */
  spoken(card) {
    return this.appearance.deck[card].spoken;
  }

  /**
   * Build a card's rank and suit.
   * @param {Card} card
   */
  face(card) {
    const { rank, suit } = this.appearance.deck[card];
    return this.suitSymbol(suit, rank);
  }

  /**
   * Build a suit's symbol, after any rank. It is drawn, since phones turn the character into an emoji of
   * their own colour.
   * @param {number} suit
   * @param {string} [rank]
   */
  suitSymbol(suit, rank = "") {
    const { name, symbol, outline } = this.appearance.suits[suit];
    const hiddenSymbol = h("span", { class: "pk-visually-hidden" }, symbol);
    return h(
      "span",
      { class: `pk-face pk-${name}` },
      rank,
      svgIcon("pk-suit", "0 0 100 100", outline),
      hiddenSymbol,
    );
  }

  /**
   * Turn a sentence into nodes, with its **bold** words and its cards styled.
   * @param {string} text
   * @returns {(Node | string)[]}
   */
  richText(text) {
    return text.split("**").flatMap((run, at) => {
      const pieces = run
        .split(this.togetherPattern)
        .map((piece, place) => (place % 2 ? this.cardRun(piece) : piece));
      return at % 2 ? [h("strong", {}, pieces)] : pieces;
    });
  }

  /**
   * Build a run of cards that stays on one line. A browser would break the line at a hyphen, or at a drawing
   * even beside a no-break space.
   * @param {string} cards
   */
  cardRun(cards) {
    const pieces = cards.split(this.cardPattern).map((piece) => {
      const suit = this.appearance.suits.findIndex(({ symbol }) => piece.endsWith(symbol));
      if (suit < 0) return piece;
      return this.suitSymbol(suit, piece.slice(0, -this.appearance.suits[suit].symbol.length));
    });
    return h("span", { class: "pk-no-break" }, pieces);
  }
}

/**
 * Mark text as bold. A cell's name is set in bold, so that A4 is not read as a card.
 * @param {string} name
 */
export function bold(name) {
  return `**${name}**`;
}
