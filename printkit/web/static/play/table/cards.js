/** The cards on a table: an element for each, in its pile. */

import { h, setAttribute } from "../../core/dom.js";
import { isSame } from "../../core/project.js";
import { t } from "../../core/words.js";
import { cardName, describeChanges } from "./card-words.js";
import { allowsMotion, flyCards, stopCards } from "./motion.js";

/** @import { Card, Design, Key, Position } from "./types.js" */

/** @typedef {{name: string, spot?: number, spread?: "down" | "across", isFixed?: boolean}} PileSetup One on a `spot` lies on the mat. No card can be picked up from a fixed one. */
/** @typedef {PileSetup & {element: HTMLElement, place: HTMLElement}} Pile Its `place` stands for it while it is empty. */
/** @typedef {Card & {element: HTMLElement, pile: number, at: number}} PlacedCard */

const HIDDEN_SHARE = 0.4; // of the room that a face-up card takes in a column

export class Cards {
  /** @type {Pile[]} */
  piles = [];
  /** @type {Position} */
  position = { piles: [], moves: [] };
  /** @type {Map<Key, PlacedCard>} */
  byKey = new Map();
  #design;

  /** @param {Design} design */
  constructor(design) {
    this.#design = design;
  }

  /** @param {PileSetup[]} setups */
  setPiles(setups) {
    [this.byKey, this.position] = [new Map(), { piles: [], moves: [] }];
    this.piles = setups.map((setup) => {
      const spot = setup.spot === undefined ? undefined : this.#design.spots[setup.spot];
      const spread = setup.spread ?? (spot?.spread ? "down" : undefined);
      const wanted = [spot?.rank, spot?.suit].filter(Boolean).join(", ");
      const label = wanted ? t("Empty, for: {wanted}", { wanted }) : t("Empty");
      const place = h("button", {
        type: "button",
        class: "place",
        tabindex: -1,
        "aria-label": label,
        "data-rank": spot?.rank || null,
      });
      const element = h("div", { class: `pile ${spread ?? "squared"}`, role: "group" }, place);
      return { ...setup, spread, element, place };
    });
  }

  /** @param {number} pile */
  inPile(pile) {
    return this.position.piles[pile].map(({ key }) => /** @type {PlacedCard} */ (this.byKey.get(key)));
  }

  /**
   * Return a pile's top card, or else its empty place.
   * @param {number} pile
   */
  topOf(pile) {
    return this.inPile(pile).at(-1)?.element ?? this.piles[pile].place;
  }

  /**
   * List what can be seen of a pile, and so can take the focus.
   * @param {number} pile
   */
  focusableIn(pile) {
    const seen = this.inPile(pile).filter(({ face }) => face !== null && this.piles[pile].spread);
    return seen.length ? seen.map(({ element }) => element) : [this.topOf(pile)];
  }

  /**
   * Show a position, and return sentences that tell what has changed.
   * @param {Position} position
   */
  show(position) {
    const before = this.byKey;
    const starts = stopCards([...before.values()]);
    const { piles } = this.position;
    this.position = position;
    this.byKey = new Map();
    for (const [pile, cards] of position.piles.entries()) {
      for (const [at, card] of cards.entries()) {
        const element =
          before.get(card.key)?.element ?? h("button", { type: "button", class: "card", tabindex: -1 });
        this.byKey.set(card.key, { ...card, element, pile, at });
      }
      if (!isSame(cards, piles[pile])) this.#showPile(pile);
    }
    for (const [key, { element }] of before) if (!this.byKey.has(key)) element.remove();
    const cards = [...this.byKey.values()];
    if (allowsMotion()) flyCards(cards, before, starts, position.moved ?? []);
    return describeChanges(this.#design, this.piles, cards, before, position.moved ?? []);
  }

  /** @param {number} pile */
  #showPile(pile) {
    const cards = this.inPile(pile);
    const { name, element: pileElement, place, spread } = this.piles[pile];
    const { sheet, faces } = this.#design;
    let offset = 0;
    for (const [at, card] of cards.entries()) {
      const { element } = card;
      const cell = card.face ?? faces.length;
      const style = {
        "--column": cell % sheet.columns,
        "--row": Math.floor(cell / sheet.columns),
        "--offset": offset,
        "z-index": at + 1,
        rotate: `${card.angle ?? 0}deg`,
      };
      for (const [property, value] of Object.entries(style)) element.style.setProperty(property, `${value}`);
      element.classList.toggle("face-down", card.face === null);
      element.ariaLabel = cardName(this.#design, card.face) + (card.note ? ` (${card.note})` : "");
      // Putting an element where it is already would take its focus and its pointer.
      if (pileElement.children[at + 1] !== element) pileElement.children[at].after(element);
      if (at < cards.length - 1) offset += card.face === null && spread === "down" ? HIDDEN_SHARE : 1;
    }
    // Setting it restyles every card of the pile, and a stock has many.
    if (spread) pileElement.style.setProperty("--last-offset", String(offset || 1));
    const hidden = cards.filter(({ face }) => face === null).length;
    const blanks = { name, count: hidden };
    const label = t({ one: "{name}, 1 card face down", other: "{name}, {count} cards face down" }, blanks);
    pileElement.ariaLabel = hidden ? label : name;
    setAttribute(pileElement, "data-count", hidden && !spread ? cards.length : null);
    const focusable = this.focusableIn(pile);
    for (const element of [place, ...cards.map((card) => card.element)])
      setAttribute(element, "aria-hidden", focusable.includes(element) ? null : "true");
  }
}
