/** A match's table: the players round the mat, each with a hand and a score, and what there is to decide. */

import { svgIcon } from "../../board/dom.js";
import { h, setAttribute, setChildren } from "../core/dom.js";
import { t } from "../core/words.js";
import { MatchWords, signed } from "./match-words.js";
import { Table } from "./table.js";

/** @import { Children } from "../core/dom.js" */
/** @import { CardMove, MatchDesign, MatchEvent, MatchPosition, Player } from "./match-types.js" */
/** @import { Handlers } from "./table.js" */
/** @import { Key } from "./types.js" */

/** @type {Record<string, string>} The place to which each kind of event brings a guest. */
const ARRIVALS = { seats: "chairs", swaps: "chairs", goes_to_bar: "stools" };

/**
 * Build a suit's symbol, in its colour.
 * @param {MatchDesign["suits"][string]} suit
 */
export function suitSymbol({ colour, path }) {
  const symbol = svgIcon("suit-symbol", "0 0 100 100", path);
  symbol.style.fill = colour;
  return symbol;
}

export class MatchTable {
  #design;
  #others = h("div", { class: "other-seats" });
  #own = h("div", { class: "own-seat" });
  #stock = h("div", { class: "spare-stock" });
  #suit = h("p", { class: "current-suit" });
  #prompt = h("p", { class: "prompt" });
  #buttons = h("div", { class: "row" });
  /** @type {HTMLElement[]} */ #piles = [];
  /** @type {{element: HTMLElement, score: HTMLElement, count: HTMLElement, pile: number}[]} */ #seats = [];
  /** @type {Map<Key, Key>} The keys that the table knows cards by, where two copies have changed places. */
  #keys = new Map();

  /**
   * @param {MatchDesign} design
   * @param {Handlers} handlers
   * @param {AbortSignal} signal
   */
  constructor(design, handlers, signal) {
    this.#design = design;
    this.table = new Table(design, handlers, signal);
    this.words = new MatchWords(design, []);
    const { element, matArea } = this.table;
    element.classList.add("match", design.kind);
    matArea.append(this.#suit);
    matArea.before(this.#others);
    element.append(h("div", { class: "decision" }, this.#stock, this.#prompt, this.#buttons), this.#own);
  }

  /**
   * Clear the table for a match.
   * @param {Player[]} players
   * @param {MatchPosition["places"]} places
   */
  seat(players, places) {
    const words = (this.words = new MatchWords(this.#design, players));
    const spots = places.map(([place, at]) => words.spotOf(place, at));
    this.#keys.clear();
    this.#piles = this.table.setPiles(
      places.map(([place, at], pile) => ({
        name: words.pileName(place, at),
        ...(place === "hands" ? { spread: "across" } : spots[pile] >= 0 && { spot: spots[pile] }),
      })),
    );
    const hands = [...places.keys()].filter((pile) => places[pile][0] === "hands");
    this.#seats = hands.map((pile, seat) => {
      const [score, count] = [
        h("span", { class: "score" }),
        h("span", { class: "count", "aria-hidden": true }),
      ];
      const name = h("p", {}, h("b", {}, words.names[seat]), score);
      return { element: h("div", { class: "seat" }, name, this.#piles[pile], count), score, count, pile };
    });
    setChildren(
      this.#stock,
      this.#piles.filter((_, pile) => spots[pile] < 0 && !hands.includes(pile)),
    );
  }

  /**
   * Let the copy of a card that the player took be the one that is seen to move.
   * @param {MatchPosition} position
   * @param {CardMove} move
   */
  followCopy({ piles }, { source, at, leaves = at }) {
    const [taken, played] = [piles[source][at]?.key, piles[source][leaves]?.key];
    const [one, other] = [taken, played].map((key) => this.#keys.get(key) ?? key);
    this.#keys.set(taken, other).set(played, one);
  }

  /**
   * @param {MatchPosition} position
   * @param {MatchEvent[]} news What has happened since the viewer last chose a move.
   */
  show(position, news) {
    const { viewer, awaited, turn, scores, winners, moves, suit, direction = 1 } = position;
    const piles = position.piles.map((pile) =>
      pile.map((card) => ({ ...card, key: this.#keys.get(card.key) ?? card.key })),
    );
    this.#arrangeSeats(viewer ?? awaited ?? 0);
    this.table.show({ piles, moves });
    for (const [seat, { element, score, count, pile }] of this.#seats.entries()) {
      setAttribute(element, "aria-current", seat === turn && !winners.length);
      score.textContent = signed(scores[seat]).replace("+", "");
      count.textContent = piles[pile][0]?.face === null ? String(piles[pile].length) : "";
    }
    for (const [pile, cards] of piles.entries()) {
      for (const [at, element] of this.#piles[pile].querySelectorAll("button.card").entries()) {
        const { countsAs } = cards[at];
        const isInHand = viewer !== null && pile === this.#seats[viewer].pile;
        const canMove = moves.some((move) => move.source === pile && move.at === at);
        element.classList.toggle("playable", isInHand && canMove);
        if (countsAs) element.ariaLabel += ` (${this.#design.suits[countsAs].name})`;
      }
    }
    this.#markPoints(position.places, news);
    const follows = suit && this.#design.suits[suit];
    const way = direction > 0 ? t("Play goes clockwise") : t("Play goes anticlockwise");
    const arrow = h("span", { role: "img", "aria-label": way, title: way }, direction > 0 ? "↻" : "↺");
    setChildren(this.#suit, follows && [suitSymbol(follows), follows.name, scores.length > 2 && arrow]);
  }

  /**
   * Show what there is to decide. The focus goes back to the cards from a button that is gone.
   * @param {string} prompt
   * @param {Children} buttons
   */
  ask(prompt, buttons) {
    const hadFocus = this.#buttons.contains(document.activeElement);
    this.#prompt.textContent = prompt;
    setChildren(this.#buttons, buttons);
    if (hadFocus) this.table.focus();
  }

  /**
   * Show on each guest who has just arrived what they scored.
   * @param {MatchPosition["places"]} places
   * @param {MatchEvent[]} news
   */
  #markPoints(places, news) {
    /** @type {Map<string, number>} */
    const scored = new Map();
    let where = "";
    for (const { kind, place, points } of news) {
      if (kind in ARRIVALS) where = `${ARRIVALS[kind]} ${place}`;
      if (place !== null) scored.set(where, (scored.get(where) ?? 0) + points);
    }
    for (const [pile, place] of places.entries()) {
      const points = scored.get(place.join(" "));
      setAttribute(this.#piles[pile], "data-points", points !== undefined && signed(points));
    }
  }

  /** @param {number} own The seat that is nearest. The others follow it clockwise. */
  #arrangeSeats(own) {
    const [first, ...others] = [...this.#seats.slice(own), ...this.#seats.slice(0, own)];
    if (this.#own.firstChild === first.element) return;
    setChildren(this.#own, first.element);
    setChildren(
      this.#others,
      others.map(({ element }) => element),
    );
  }
}
