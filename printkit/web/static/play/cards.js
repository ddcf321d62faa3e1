/** The cards on a table: showing a position, moving each card to its place, and saying what has changed. */

import { h, setAttribute } from "../core/dom.js";
import { isSame } from "../core/project.js";
import { t } from "../core/words.js";

/** @import { Card, Design, Key, Position } from "./types.js" */

/** @typedef {{name: string, spot?: number, spread?: "down" | "across"}} PileSetup One on a `spot` lies on the mat. */
/** @typedef {PileSetup & {element: HTMLElement, place: HTMLElement}} Pile Its `place` stands for it while it is empty. */
/** @typedef {Card & {element: HTMLElement, pile: number, at: number}} PlacedCard */

// In milliseconds:
const FLIGHT = 230;
const FLIP = 170;
const BETWEEN_MOVES = 110;
const ALL_MOVES = 2400;
const ALL_DEALT = 450;

const FLYING = 500; // above any pile's own cards
const HIDDEN_SHARE = 0.4; // of the room that a face-up card takes in a column

export const allowsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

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
      const isColumn = setup.spot !== undefined && this.#design.spots[setup.spot].spread;
      const spread = setup.spread ?? (isColumn ? "down" : undefined);
      const place = h("button", { type: "button", class: "place", tabindex: -1, "aria-label": t("Empty") });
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
  stopsIn(pile) {
    const seen = this.inPile(pile).filter(({ face }) => face !== null && this.piles[pile].spread);
    return seen.length ? seen.map(({ element }) => element) : [this.topOf(pile)];
  }

  /** @param {number | null} face */
  nameOf(face) {
    if (face === null) return t("Face down");
    const { name, suit } = this.#design.faces[face];
    return suit ? t("{name} of {suit}", { name, suit }) : name;
  }

  /**
   * Show a position, and return sentences that tell what has changed.
   * @param {Position} position
   */
  show(position) {
    const before = this.byKey;
    const isAnimated = allowsMotion();
    const resting = [...before.values()].filter(({ element }) => !element.matches(".dragged"));
    const starts = new Map(isAnimated ? resting.map(({ key, element }) => [key, startOf(element)]) : []);
    for (const { animations } of starts.values()) for (const animation of animations) animation.cancel();
    for (const { element } of resting) element.style.translate = "";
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
    if (isAnimated) this.#animate(before, starts);
    return this.#describe(before);
  }

  /**
   * Send the shadows of some cards to where they could go. The cards themselves stay, ready to be picked up.
   * @param {HTMLElement[]} cards
   * @param {HTMLElement} target
   */
  rehearse(cards, target) {
    if (!cards.length || !allowsMotion()) return;
    const [from, to] = [cards[0], target].map((element) => element.getBoundingClientRect());
    const translate = `${to.x - from.x}px ${to.y - from.y}px`;
    const frames = [{ opacity: 0.9 }, { translate, opacity: 0.9, offset: 0.6 }, { translate, opacity: 0 }];
    for (const card of cards) {
      const { x, y } = card.getBoundingClientRect();
      const shadow = h("div", { class: "card shadow" });
      shadow.style.cssText = `${card.style.cssText} left: ${x}px; top: ${y}px;`;
      shadow.style.setProperty("--card-width", `${from.width}px`);
      card.closest(".play-table")?.append(shadow);
      shadow.animate(frames, { duration: 1200, easing: "ease-in-out" }).onfinish = () => shadow.remove();
    }
  }

  /** Have every card leap in turn. */
  celebrate() {
    if (!allowsMotion()) return;
    const cards = [...this.byKey.values()].sort((one, other) => other.at - one.at);
    for (const [index, { element }] of cards.entries()) {
      const [across, down] = [(Math.random() - 0.6) * 70, Math.random() * 55];
      const leap = { translate: `${across}vw ${down}vh`, rotate: `${across * 6}deg` };
      const landing = Math.max(0, ...element.getAnimations().map(timeLeft));
      element.animate([{}, { ...leap, easing: "ease-in-out" }, {}], {
        delay: Math.max(landing, FLIGHT) + index * 25,
        duration: 1900,
        easing: "ease-out",
      });
    }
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
        rotate: `${card.turn ?? 0}deg`,
      };
      for (const [property, value] of Object.entries(style)) element.style.setProperty(property, `${value}`);
      element.classList.toggle("face-down", card.face === null);
      element.ariaLabel = this.nameOf(card.face);
      // Putting an element where it is already would take its focus and its pointer.
      if (pileElement.children[at + 1] !== element) pileElement.children[at].after(element);
      if (at < cards.length - 1) offset += card.face === null && spread === "down" ? HIDDEN_SHARE : 1;
    }
    pileElement.style.setProperty("--last-offset", String(offset || 1));
    const hidden = cards.filter(({ face }) => face === null).length;
    const blanks = { name, count: hidden };
    const label = t({ one: "{name}, 1 card face down", other: "{name}, {count} cards face down" }, blanks);
    pileElement.ariaLabel = hidden ? label : name;
    setAttribute(pileElement, "data-count", hidden && !spread ? cards.length : null);
    const stops = this.stopsIn(pile);
    for (const element of [place, ...cards.map((card) => card.element)])
      setAttribute(element, "aria-hidden", stops.includes(element) ? null : "true");
  }

  /**
   * Send each card from where it was seen to where it lies. A new one comes from the top of the screen.
   * @param {Map<Key, PlacedCard>} before
   * @param {Map<Key, ReturnType<typeof startOf>>} starts
   */
  #animate(before, starts) {
    const moves = this.position.moved ?? [];
    const cards = [...this.byKey.values()].filter(({ element }) => !element.matches(".dragged"));
    const ends = cards.map(({ element }) => element.getBoundingClientRect());
    for (const [index, { key, element, face, pile, at }] of cards.entries()) {
      const [old, end] = [before.get(key), ends[index]];
      const start = starts.get(key)?.rect ?? new DOMRect(innerWidth / 2, -end.height, end.width, end.height);
      const turn = moves.findLastIndex((keys) => keys.includes(key));
      const delay = old
        ? Math.max(turn, 0) * Math.min(BETWEEN_MOVES, ALL_MOVES / (moves.length || 1))
        : (index / cards.length) * ALL_DEALT;
      if (old && old.face !== face) element.animate({ transform: ["scaleX(0)", "none"] }, FLIP);
      const [across, down] = [
        start.x - end.x + (start.width - end.width) / 2,
        start.y - end.y + (start.height - end.height) / 2,
      ];
      if (Math.hypot(across, down) < 1) continue;
      const from = { translate: `${across}px ${down}px`, scale: start.width / end.width || 1 };
      // A column that only closes up stays under the cards that land on it.
      const isFlying = old?.pile !== pile || starts.get(key)?.isAloft;
      const zIndex = isFlying ? FLYING + at : at + 1;
      const frames = [
        { ...from, zIndex: old && delay ? old.at + 1 : zIndex },
        { ...from, zIndex, offset: 0.001 },
        { translate: "0 0", scale: 1, zIndex },
      ];
      // A quick second tap is for the pile that the card has left.
      const untouchable = frames.map((frame) => ({ ...frame, pointerEvents: isFlying ? "none" : "auto" }));
      element.animate(untouchable, {
        id: isFlying ? "flight" : "",
        duration: FLIGHT,
        delay,
        easing: "ease-out",
        fill: "backwards",
      });
    }
  }

  /** @param {Map<Key, PlacedCard>} before */
  #describe(before) {
    /** @type {Map<string, PlacedCard[]>} */
    const moves = new Map();
    const turned = [];
    const order = this.position.moved?.flat() ?? [];
    const cards = [...this.byKey.values()].sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
    for (const card of cards) {
      const old = before.get(card.key);
      const way = `${old?.pile} ${card.pile}`;
      if (old && old.pile !== card.pile) moves.set(way, [...(moves.get(way) ?? []), card]);
      else if (old?.face === null && card.face !== null)
        turned.push(
          t("{pile}: {card} is turned up.", {
            pile: this.piles[card.pile].name,
            card: this.nameOf(card.face),
          }),
        );
    }
    const moved = [...moves.values()].map(([first, ...others]) => {
      const [source, target] = [before.get(first.key)?.pile ?? 0, first.pile].map(
        (at) => this.piles[at].name,
      );
      const blanks = { source, target, card: this.nameOf(first.face), count: others.length + 1 };
      return first.face === null
        ? t(
            {
              one: "1 card face down: from {source} to {target}.",
              other: "{count} cards face down: from {source} to {target}.",
            },
            blanks,
          )
        : t(
            {
              one: "{card}: from {source} to {target}.",
              other: "{count} cards, starting with {card}: from {source} to {target}.",
            },
            blanks,
          );
    });
    return [...moved, ...turned];
  }
}

/** @param {Animation} animation */
function timeLeft({ effect, currentTime }) {
  return Number(effect?.getComputedTiming().endTime) - Number(currentTime);
}

/**
 * Note where a card is seen, and whether it is off the table.
 * @param {HTMLElement} element
 */
function startOf(element) {
  const animations = element.getAnimations();
  const isAloft = Boolean(element.style.translate) || animations.some(({ id }) => id === "flight");
  return { rect: element.getBoundingClientRect(), animations, isAloft };
}
